"""A canvas that draws itself afresh whenever its size or what it shows has changed."""

from __future__ import annotations

import time
import tkinter as tk
from collections.abc import Callable, Iterator

from view.layout.box import Box
from view.layout.control import send_input_to_keyboard

FINISHING_MILLISECONDS = 60
FINISHING_SLICE_SECONDS = 0.004
DONE = object()


class Picture(tk.Canvas):
    """A subclass sets up what `draw` needs, and then calls `follow`."""

    is_cropped = False  # Whether its shapes are meant to run off its edges.

    def __init__(self, box: Box, least_height: int) -> None:
        super().__init__(box, width=1, height=least_height, highlightthickness=0)
        self.configure(background=box.background, takefocus=False)
        self.screen = box.screen
        self.look = box.look
        self.colours = box.look.colours
        self.width, self.height = box.width, 0
        self.background = box.background
        self.own_images: list[object] = []  # Those that are of use to this drawing alone.
        self._unfinished: list[tuple[int, Iterator[object]]] = []
        self._timer = ""
        self.bind("<Configure>", self._on_resize)
        self.screen.pictures.append(self)
        send_input_to_keyboard(self)

    def follow(self, shown: Callable[[], object]) -> None:
        self.screen.watch(shown, lambda _: self.redraw())

    def draw(self) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        if self.height and self.screen.is_laid_out and self in self.screen.pictures:
            self.delete("all")
            self._drop_images()
            self.draw()

    def finish_later(self, sketch: int, steps: Iterator[object]) -> None:
        """Improve on an item in steps once it has been shown, unless it is deleted meanwhile."""
        self._unfinished.append((sketch, steps))
        self._timer = self._timer or self.after(FINISHING_MILLISECONDS, self._finish)

    def hurry(self) -> None:
        """Take the next of those steps now, if any is waiting."""
        if self._timer:
            self.after_cancel(self._timer)
            self._finish()

    def replace(self, sketches: list[int], finished: list[int]) -> None:
        for item in finished:
            self.tag_raise(item, sketches[-1])
        self.delete(*sketches)

    def stop(self) -> None:
        """Its screen has gone, so nothing more is drawn."""
        if self._timer:
            self.after_cancel(self._timer)
        self._timer = ""
        self._drop_images()

    def _drop_images(self) -> None:
        """Now, because the garbage collector might do it on another thread."""
        self._unfinished.clear()
        self.own_images.clear()

    def _finish(self) -> None:
        # A few at a time, so that a key which is pressed meanwhile is not kept waiting.
        deadline, self._timer = time.perf_counter() + FINISHING_SLICE_SECONDS, ""
        while self._unfinished and time.perf_counter() < deadline:
            sketch, steps = self._unfinished[0]
            if not self.find_withtag(sketch) or next(steps, DONE) is DONE:
                self._unfinished.pop(0)
        if self._unfinished:
            self._timer = self.after(1, self._finish)

    def _on_resize(self, event: tk.Event[tk.Misc]) -> None:
        if (event.width, event.height) != (self.width, self.height) and event.width > 1:
            self.width, self.height = event.width, event.height
            self.redraw()
