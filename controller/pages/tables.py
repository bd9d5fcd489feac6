"""Pages that are mostly one table: with a button for each command, or to pick a row from."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from controller.pages.controls import Command, Field, Listing
from controller.pages.page import Page, Pages
from model.language import N_, _


class TablePage(Page):
    """A table, above a note and a button for each command. The first button is the main one."""

    status = ""
    note = ""
    search: Field | None = None  # A field above the table.
    sample: Callable[[], Sequence[str]] | None = None  # More about the current row.

    def __init__(self, nav: Pages, label: str, columns: dict[str, int]) -> None:
        super().__init__(nav)
        self.listing = Listing("rows", label, columns)
        self.focus = self.listing.name
        self.languages: dict[str, str] = {}  # Of any words in the first column.

    @property
    def enlarged(self) -> str:
        """Any part of the current row that has to be looked at closely."""
        return ""

    @property
    def button_rows(self) -> list[list[str]]:
        return [[command.name for command in self.commands()]]

    @property
    def language(self) -> str:
        return "".join(self.languages.get(word, "") for word in self.quotes())

    def quotes(self) -> tuple[str, ...]:
        return tuple(self.listing.row(self.listing.cursor)[:1]) if self.listing.count else ()

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.note)))

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self.listing.fill(len(rows), rows.__getitem__)


class PickPage(TablePage):
    """One row out of many. The page closes, and `then` is given the row's place."""

    default = "pick"
    back_label = N_("Cancel")

    def __init__(
        self,
        nav: Pages,
        title: str,
        status: str,
        columns: dict[str, int],
        rows: Sequence[Sequence[str]] = (),
        then: Callable[[int], object] = lambda _unused: None,
    ) -> None:
        super().__init__(nav, title, columns)
        self.title, self.status, self.help = title, status, (status, *self.help)
        self._then = then
        self.show_rows(rows)

    def hints(self) -> list[tuple[str, str]]:
        return [("Up/Down", _("Choose"))]

    def commands(self) -> list[Command]:
        blocked = (
            "" if self.listing.count else self.listing.empty or _("There is nothing to choose.")
        )
        return [Command("pick", _("Choose"), self.pick, blocked=blocked, once=True)]

    def pick(self) -> None:
        self.nav.close()
        self._then(self.listing.cursor)
