"""What a page puts before the player, as plain data. The view makes a widget of each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from model.game import Refusal
from model.language import _
from model.wording import show_number

if TYPE_CHECKING:
    from model.columns import DataTable

LONGEST_TEXT = 2000
CHOOSE_LANGUAGE, LANGUAGE_KEY = "choose language", "Ctrl+L"  # This command is shown with a globe.


class Command(NamedTuple):
    """Something the player can do. Its button, menu item, key hint and help all come from this."""

    name: str
    label: str
    run: Callable[[], object]
    key: str = ""  # As the hints show it: "S", "F2", "Ctrl+Z".
    blocked: str = ""  # Why it cannot be done just now. Trying it anyway says so.
    menu: str = "Game"  # Empty for none.
    hint: bool = False  # Whether the bar at the foot of the window shows its key.
    once: bool = False  # It stakes something, so a hammered key must not repeat it.
    repeats: bool = False  # It is meant to be done several times running, as in counting coins.


class Field:
    """A line of text. It keeps what was typed, whatever becomes of its widget."""

    hints: Sequence[tuple[str, str]] = ()  # Of any keys of its own.

    def __init__(
        self,
        name: str,
        label: str,
        text: str = "",
        secret: bool = False,
        changed: Callable[[], object] | None = None,
        is_amount: bool = False,
    ) -> None:
        self.name = name
        self.label = label
        self.text = text
        self.secret = secret
        self.is_amount = is_amount  # If so, its keys on screen have no letters.
        self.error = ""
        self.one_letter = False  # Each letter that is typed takes the place of the last.
        self.at_once: Callable[[str], object] | None = None  # Takes a letter key, with no Enter.
        self.up_and_down: Callable[[int], object] | None = None  # Takes those keys, as -1 and 1.
        self.visited = False
        self._changed = changed

    @property
    def is_seen_to(self) -> bool:
        """Whether Enter may pass it by, on the way to submitting its form."""
        return bool(self.text) or self.visited

    def type(self, text: str) -> None:
        """Take the whole text as it stands after a key or a paste."""
        if len(text) > LONGEST_TEXT:
            self.error = _("That is too long: this field holds {most} characters.").format(
                most=show_number(LONGEST_TEXT)
            )
            return
        if self.one_letter and self.text and len(text) == len(self.text) + 1:
            text = text.replace(self.text, "", 1)
        self.text = "".join(" " if each < " " else each for each in text)
        self.error = ""
        if self._changed:
            self._changed()


class Choice:
    """One value out of a few."""

    def __init__(
        self,
        name: str,
        label: str,
        options: dict[str, str],
        value: str,
        changed: Callable[[str], object] | None = None,
    ) -> None:
        self.name = name
        self.label = label
        self.options = options  # Each value, with its label.
        self.value = value
        self.blocked = ""  # Why it cannot be changed. Trying it anyway says so.
        self._changed = changed

    def step(self, places: int) -> None:
        values = list(self.options)
        self.pick(values[(values.index(self.value) + places) % len(values)])

    def pick(self, value: str) -> None:
        if self.blocked:
            raise Refusal(self.blocked)
        self.value = value
        if self._changed:
            self._changed(self.value)


class Listing:
    """A table with a cursor. A row is worded only when it is shown, so it may have very many."""

    def __init__(
        self,
        name: str,
        label: str,
        columns: dict[str, int],
        empty: str = "",
        toggle: Callable[[int], object] | None = None,
    ) -> None:
        self.name = name
        self.label = label
        self.columns = columns  # Each heading, with its share of the width.
        self.empty = empty  # What is shown in place of no rows.
        self.toggle = toggle  # With this, each row has a tick box.
        self.cursor = 0
        self.edition = 0  # How the view knows that the rows have changed.
        self.fill(0, lambda _unused: ())

    def fill(
        self,
        count: int,
        row: Callable[[int], Sequence[str]],
        ticked: Callable[[int], bool] = lambda _unused: False,
    ) -> None:
        self.edition += 1
        self.count = count
        self.row = row
        self.ticked = ticked
        self.move_to(self.cursor)

    def show(self, table: DataTable[Any]) -> None:
        """Take its columns too. The first time, do so before the screen is built."""
        self.columns = {column.heading: column.width for column in table.columns}
        self.fill(len(table.rows), lambda at: [str(cell) for cell in table.cells(table.rows[at])])

    def move_to(self, row: int) -> None:
        self.cursor = max(0, min(row, self.count - 1))
