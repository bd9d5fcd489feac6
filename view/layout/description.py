"""What a control is, as plain data. Our voice and a screen reader are both told from this."""

from __future__ import annotations

from typing import Any, NamedTuple

from controller.pages.key_names import name_of_key
from model.language import N_, _, ngettext
from model.wording import show_number

Edges = tuple[int, int, int, int]  # Left, top, right and bottom.


# Screens give these in English, as ids. They are translated as they are spoken.
# Translators: the voice says these after a control's name, to tell what it is or how it stands.
ROLES = (N_("button"), N_("edit"), N_("choice"), N_("list"), N_("text"), N_("grid"), N_("chart"))
ROWS = (N_("row of pieces"), N_("row of spins"))
STATES = (N_("unavailable"), N_("guessed"), N_("ticked"), N_("not ticked"))
# Translators: what a screen reader calls the action of a control.
ACTIONS = (N_("Press"), N_("Next"), N_("Open"), N_("Add"), N_("Tick"), N_("Untick"))


class Description(NamedTuple):
    """Of a control, or of one of its parts: a row, a cell, a key, a line or an item."""

    name: str
    role: str  # As the voice says it: "button", "edit", "choice", "list", "grid".
    value: str = ""
    state: str = ""  # "unavailable", "hidden", "guessed", "ticked" or "not ticked".
    key: str = ""  # Its shortcut.
    position: str = ""  # "2 of 5".
    note: str = ""
    error: str = ""
    action: str = ""  # What it does when `press` is pressed on it.
    press: str = "Enter"
    current: Description | None = None  # The part that its cursor is on.
    place: Any = None  # Of a part: what `Control.move_to_part` knows it by.
    edges: Edges | None = None  # Of a part, from its control's corner. None if out of view.

    def spoken(self) -> str:
        key = self.key and _("key {key}").format(key=name_of_key(self.key))
        if self.role in ("row", "cell", "line"):
            return _joined("\n", self.name, _(self.state), self.note, self.position)
        if self.role in ("key", "item"):
            return _joined(", ", self.name, _(self.state), key)
        value, state = self.value, self.state
        if state == "hidden":
            value, state = value and _hidden(len(value)), ""
        if self.role == "edit":
            value = value or _("empty")
        head = f"{self.name}, {_joined(', ', _(self.role), value, self.position, _(state), key)}"
        # A line of text may be long, so it waits for an arrow key.
        part = self.current.spoken() if self.current and self.current.role != "line" else ""
        error = self.error and _("Error: {error}").format(error=self.error)
        return _joined("\n", error, _joined(". ", head, _joined(" ", self.note, part)))


def place_among(place: int, count: int) -> str:
    """`2 of 5`, for the place 1."""
    return _("{number} of {total}").format(number=show_number(place + 1), total=show_number(count))


def _hidden(count: int) -> str:
    told = ngettext("{count} hidden character", "{count} hidden characters", count)
    return told.format(count=count)


def _joined(between: str, *words: str) -> str:
    return between.join(filter(None, words))
