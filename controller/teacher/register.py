"""Reading a register, and showing its names and what they would change before anything does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.dialogs import choose
from controller.pages.files import open_file
from controller.pages.page import Pages, pasted
from controller.pages.tables import TablePage
from controller.storage.disk import naming
from controller.storage.lists.list_files import bytes_of
from controller.storage.places import today
from controller.teacher.visit import Visit
from model.game import Refusal
from model.register import Register, RegisterEntry, read_register
from model.school.enrolment import enrolled, with_each
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import counted

Preview = Callable[[bytes, Register], "NamesReadPage"]  # Makes the page that shows the names.


def ask_for_register(visit: Visit) -> None:
    preview = partial(RegisterPage, visit)
    options = [
        ("Open a file", partial(open_register, visit.nav, preview)),
        ("Paste the names that I copied", partial(paste_register, visit.nav, preview)),
    ]
    text = "Your school system's export will do. Only the names and groups are kept."
    choose(visit.nav, "The register", text, options)


def paste_register(nav: Pages, preview: Preview) -> None:
    data = pasted(nav, "the names")
    _read(nav, preview, "The clipboard", lambda: data)


def open_register(nav: Pages, preview: Preview) -> None:
    def chosen(path: Path) -> None:
        _read(nav, preview, path.name, partial(bytes_of, path))

    open_file(nav, chosen, "Open a register")


def _read(nav: Pages, preview: Preview, origin: str, get_bytes: Callable[[], bytes]) -> None:
    def read(_: object) -> tuple[bytes, Register]:
        with naming(origin):
            data = get_bytes()
            return data, read_register(data)

    nav.in_background("Reading the names.", read, lambda it: nav.open(preview(*it)))


class NamesReadPage(TablePage):
    """For a class that has no pupils yet."""

    title = "The class's names"
    default = "use"
    back_label = "Cancel"
    columns: tuple[tuple[str, int], ...] = (("Name", 1), ("Group", 1))
    help: tuple[str, ...] = (
        "These are the names that pupils choose from. Only names and groups are kept.",
        "If surnames have come first, Other way round reads the same names again.",
    )

    def __init__(
        self,
        nav: Pages,
        data: bytes,
        register: Register,
        then: Callable[[Sequence[RegisterEntry]], object],
    ) -> None:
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
        self.pupils: Sequence[RegisterEntry] = register.pupils
        self.status = f"{counted(len(self.pupils), 'name')}, as pupils will see them."
        self.note = " ".join(register.remarks[:3])
        self.show_rows([(name, ", ".join(groups)) for name, groups in self.pupils])

    def _use(self) -> None:
        self.nav.close()
        self._then(self.pupils)


class RegisterPage(NamesReadPage):
    """For a class that is there: who is new, and who is missing."""

    title = "The register"
    columns = (("Name", 4), ("Group", 3), ("Change", 4))
    help = (
        *NamesReadPage.help,
        "Those who are missing stay in the class, unless you mark them as left.",
        "A pupil whose name has changed is both new and missing. Merge the two afterwards.",
    )

    def __init__(self, visit: Visit, data: bytes, register: Register) -> None:
        self._visit = visit
        super().__init__(visit.nav, data, register, lambda _: self._enrol([]))

    def commands(self) -> list[Command]:
        use, *others = super().commands()
        leave = Command("left", "Use them, and mark the missing as left", self._use_all, "L")
        return [use, *([leave._replace(once=True)] if self._missing else []), *others]

    def show(self, register: Register) -> None:
        """Those with a change come first."""
        super().show(register)
        before = self._visit.school
        after, listed, new, regrouped, self._missing = enrolled(before, self.pupils, today())
        changes = {pupil.id: "Not in this register" for pupil in self._missing}
        changes |= {pupil.id: "New" for pupil in new}
        for pupil in regrouped:
            changes[pupil.id] = (
                f"Was in {', '.join((before.owner(pupil.id) or pupil).groups) or 'no group'}"
            )
        pupils = sorted([*self._missing, *listed], key=lambda pupil: pupil.id not in changes)
        self.show_rows(
            [(after.label(it), ", ".join(it.groups), changes.get(it.id, "")) for it in pupils]
        )
        news = f"{len(new):,} new"
        if before.present:
            news += f", {len(regrouped):,} in another group and {len(self._missing):,} missing"
        self.status = f"{counted(len(listed), 'name')}: {news}. Nothing has changed yet."

    def _use_all(self) -> None:
        self.nav.close()
        self._enrol(self._missing)

    def _enrol(self, left: list[Pupil]) -> None:
        def enrol(school: SchoolClass) -> SchoolClass:
            school = enrolled(school, self.pupils, today()).school
            return with_each(school, left, lambda pupil: pupil._replace(has_left=True))

        def told() -> None:
            school = self._visit.school
            self.nav.notify(f"{school.name} has {counted(len(school.present), 'pupil')}.")

        self._visit.change_class("Adding the pupils.", enrol, told)
