"""What every widget that can take the focus has in common."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Any

from controller.pages.controls import Field
from view.layout.description import Description, Edges

KEYS_TAG = "LameGameKeys"
CLICK_SLACK_PIXELS = 24


def give_focus(widget: tk.Misc) -> None:
    """On X11 an open menu needs the keyboard, so the widget gets it when that closes."""
    if widget.tk.eval("expr {[llength [grab current]] && $::tk::Priv(focus) ne {}}") == "1":
        widget.tk.call("set", "::tk::Priv(focus)", widget)
    else:
        widget.focus_set()


def edges_of(widget: tk.Misc) -> Edges:
    left, top = widget.winfo_rootx(), widget.winfo_rooty()
    return left, top, left + widget.winfo_width(), top + widget.winfo_height()


def send_input_to_keyboard(widget: tk.Misc) -> None:
    """Let `view.input.keyboard` see this widget's keys and clicks first."""
    widget.bindtags((KEYS_TAG, *(tag for tag in widget.bindtags() if tag != KEYS_TAG)))


def on_click(widget: tk.Misc, act: Callable[[tk.Event[tk.Misc]], object]) -> None:
    """Act on a press once it is released, so that moving the mouse away first calls it off."""
    presses: list[tk.Event[tk.Misc]] = []

    def pressed(press: tk.Event[tk.Misc]) -> None:
        presses[:] = [press]

    def released(release: tk.Event[tk.Misc]) -> None:
        press = presses.pop() if presses else None
        if press and max(abs(release.x - press.x), abs(release.y - press.y)) <= CLICK_SLACK_PIXELS:
            act(press)

    widget.bind("<Button-1>", pressed)
    widget.bind("<ButtonRelease-1>", released)


class Control(tk.Widget):
    """Mixed into a widget, which has its screen `enlist` it once it has been made."""

    control_name: str
    tab_place: int
    hidden: set[tk.Misc]  # The parts of its screen that take no room just now.
    command = ""  # The one that Enter and Space run.
    focus_on_click = True
    in_header = False
    is_overlay = False  # Whether it lies over the screen, and is there only for a while.
    in_form = False  # Whether Enter goes on from it to a field that is still to be filled.
    field: Field | None = None  # What is typed into it.
    group: tk.Misc | None = None  # Its label and its messages, to be kept in view with it.

    @property
    def is_field(self) -> bool:
        return self.field is not None

    def describe(self) -> Description:
        raise NotImplementedError

    def spoken(self) -> str:
        return self.describe().spoken()

    def parts(self) -> Sequence[Description]:
        """Its rows, keys or the like, in reading order. Of very many, those near the view."""
        return ()

    def move_to_part(self, place: Any) -> None:
        """Put its cursor on one of its parts."""

    def handle(self, key: str) -> bool:
        """Act on a key, if it is one of this control's own."""
        return False

    def takes_for_typing(self, key: str) -> bool:
        """Whether the key is text, or edits text, and so is no shortcut."""
        return False

    def type_in(self, text: str) -> None:
        """Type text as the keyboard would. Typing nothing erases, as Backspace would."""

    def open_keys(self) -> None:
        """Put keys on screen for it, if it is typed into."""

    def close_keys(self) -> None:
        """Take them away again."""

    def arrive(self) -> None:
        """The keyboard, or the page, has sent the focus here."""

    def is_showing(self) -> bool:
        part: tk.Misc | None = self
        while part and part not in self.hidden:
            part = part.master
        return part is None

    def edges(self) -> Edges:
        return edges_of(self)
