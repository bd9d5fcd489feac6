"""The class's names as they were read, to be checked and corrected before they are used."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.pages.controls import Command, Field
from controller.pages.dialogs import ask, closing
from controller.pages.files import open_file
from controller.pages.page import pasted
from controller.storage.lists.list_files import bytes_of, naming
from controller.teacher.teacher import TablePage, Teacher, first_few
from model.game import Refusal
from model.school.pupils import read_new_name
from model.school.roster import Roster, read_roster
from model.wording import counted


class NamesPage(TablePage):
    title = "The class's names"
    default = "use"
    back_label = "Cancel"
    help = (
        "These are the names that pupils choose from. Nothing else of a register is kept.",
        "If surnames have come first, Other way round reads the same names again.",
        "Work stays with the name that it was done under. After changing a name, merge the two "
        "on that pupil's page of the report.",
    )

    def __init__(
        self, teacher: Teacher, names: tuple[str, ...], then: Callable[[tuple[str, ...]], object]
    ) -> None:
        super().__init__(teacher, "Names", {"Name": 1})
        self.listing.empty = "No names. Each pupil will type their own."
        self._use = closing(self.nav, lambda: then(self.names))
        self._register = b""  # What the names were read from, until one is changed by hand.
        self._show(names)

    def commands(self) -> list[Command]:
        none = "" if self.names else "There are no names."
        unread = "" if self._register else "This is for names that were just pasted or opened."
        return [
            Command("use", "Use these names", self._use, once=True),
            Command("turn", "Other way round", self._turn, "W", unread),
            Command("add", "Add", partial(self._ask, len(self.names)), "A", hint=True),
            Command("edit", "Edit", lambda: self._ask(self.listing.cursor), "E", none, hint=True),
            Command("delete", "Delete", self._delete, "Delete", none, hint=True),
            Command("clear", "Delete all", partial(self._change, ()), blocked=none),
        ]

    def paste(self) -> None:
        data = pasted(self.nav, "the names")
        self._read("The clipboard", lambda: data)

    def open(self) -> None:
        def chosen(path: Path) -> None:
            self._read(path.name, partial(bytes_of, path))

        open_file(self.nav, chosen, "Open a register")

    def _read(self, origin: str, get_bytes: Callable[[], bytes]) -> None:
        def read(_: object) -> tuple[bytes, Roster]:
            with naming(origin):
                data = get_bytes()
                return data, read_roster(data)

        def done(outcome: tuple[bytes, Roster]) -> None:
            self._register, roster = outcome
            self._show(*roster)
            self.nav.open(self)

        self.nav.in_background("Reading the names.", read, done)

    def _turn(self) -> None:
        def read(_: object) -> Roster:
            readings = (read_roster(register, first) for first in (True, False))
            if other := next((each for each in readings if each.names != names), None):
                return other
            raise Refusal("These names can be read in only one way. Edit changes one.")

        def done(roster: Roster) -> None:
            self._show(*roster)
            self.nav.focus("rows")

        register, names = self._register, self.names
        self.nav.in_background("Reading the names.", read, done)

    def _show(self, names: tuple[str, ...], remarks: tuple[str, ...] = ()) -> None:
        self.names = names
        self.status = f"{counted(len(names), 'name')}, as pupils will see them."
        self.note = first_few(remarks)
        self.show_rows([(name,) for name in names])

    def _change(self, names: tuple[str, ...]) -> None:
        self._register = b""
        self._show(names)
        self.nav.focus("rows")

    def _ask(self, place: int) -> None:
        before, after = self.names[:place], self.names[place + 1 :]

        def take(name: str) -> None:
            self._change((*before, name, *after))
            self.listing.move_to(place)

        field = Field("name", "Name", "".join(self.names[place : place + 1]))
        read = partial(read_new_name, others=before + after)
        ask(self.nav, "A pupil's name", "As the pupil will see it.", field, read, take)

    def _delete(self) -> None:
        place = self.listing.cursor
        self._change(self.names[:place] + self.names[place + 1 :])
