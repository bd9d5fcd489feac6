"""A register as it was read, to be checked before its pupils make a class."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from controller.pages.controls import Command
from controller.pages.page import Page, Pages
from controller.pages.tables import TablePage
from controller.storage.lists.list_files import naming
from model.game import Refusal
from model.register import Entry, Register, read_register
from model.wording import counted

Then = Callable[[Sequence[Entry]], object]


def check_register(nav: Pages, origin: str, get_bytes: Callable[[], bytes], then: Then) -> None:
    read_names(nav, origin, get_bytes, partial(NamesReadPage, nav, then=then))


def read_names(
    nav: Pages, origin: str, get_bytes: Callable[[], bytes], page: Callable[[bytes, Register], Page]
) -> None:
    def read(_: object) -> tuple[bytes, Register]:
        with naming(origin):
            data = get_bytes()
            return data, read_register(data)

    nav.in_background("Reading the names.", read, lambda it: nav.open(page(*it)))


class NamesReadPage(TablePage):
    title = "The class's names"
    default = "use"
    back_label = "Cancel"
    columns: tuple[tuple[str, int], ...] = (("Name", 1), ("Group", 1))
    help: tuple[str, ...] = (
        "These are the names that pupils choose from. Only names and groups are kept.",
        "If surnames have come first, Other way round reads the same names again.",
    )

    def __init__(self, nav: Pages, data: bytes, register: Register, then: Then) -> None:
        super().__init__(nav, "Names", dict(self.columns))
        self._data, self._then = data, then
        self.show(register)

    def commands(self) -> list[Command]:
        turn = partial(self.nav.in_background, "Reading the names.", self._other_way, self.show)
        return [
            Command("use", "Use these names", self._use, once=True),
            Command("turn", "Other way round", turn, "W"),
        ]

    def _other_way(self, _: object) -> Register:
        readings = (read_register(self._data, first) for first in (True, False))
        if other := next((each for each in readings if each.pupils != self.pupils), None):
            return other
        raise Refusal("These names can be read in only one way.")

    def show(self, register: Register) -> None:
        self.pupils: Sequence[Entry] = register.pupils
        self.status = f"{counted(len(self.pupils), 'name')}, as pupils will see them."
        self.note = " ".join(register.remarks[:3])
        self.show_rows([(name, ", ".join(groups)) for name, groups in self.pupils])

    def _use(self) -> None:
        self.nav.close()
        self._then(self.pupils)
