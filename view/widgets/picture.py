"""A canvas that draws itself afresh whenever its size or what it shows has changed."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from view.widgets.box import Box
from view.widgets.control import send_input_to_keyboard


class Picture(tk.Canvas):
    """A subclass sets up what `draw` needs, and then calls `follow`."""

    def __init__(self, box: Box, least_height: int) -> None:
        super().__init__(box, width=1, height=least_height, highlightthickness=0)
        self.configure(background=box.background, takefocus=False)
        self.screen = box.screen
        self.look = box.look
        self.colours = box.look.colours
        self.width, self.height = box.width, 0
        self.bind("<Configure>", self._on_resize)
        send_input_to_keyboard(self)

    def follow(self, shown: Callable[[], object]) -> None:
        self.screen.watch(shown, lambda _: self.redraw())

    def draw(self) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        if self.height:
            self.delete("all")
            self.draw()

    def _on_resize(self, event: tk.Event[tk.Misc]) -> None:
        if (event.width, event.height) != (self.width, self.height) and event.width > 1:
            self.width, self.height = event.width, event.height
            self.redraw()
