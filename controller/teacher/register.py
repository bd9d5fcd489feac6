"""A register for a class that is there: who is new and who is missing, before anything changes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.dialogs import Option, choose
from controller.pages.files import open_file
from controller.pages.page import pasted
from controller.storage.lists.list_files import bytes_of
from controller.storage.places import today
from controller.teacher.first_register import NamesReadPage, read_names
from controller.teacher.visit import Visit
from model.register import Register
from model.school.enrolment import enrolled, with_each
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import counted


def ask_for_register(visit: Visit) -> None:
    options: list[Option] = [
        ("Open a file", partial(open_register, visit)),
        ("Paste the names that I copied", partial(paste_register, visit)),
    ]
    text = "Your school system's export will do. Only the names and groups are kept."
    choose(visit.nav, "The register", text, options)


def paste_register(visit: Visit) -> None:
    data = pasted(visit.nav, "the names")
    _check(visit, "The clipboard", lambda: data)


def open_register(visit: Visit) -> None:
    def chosen(path: Path) -> None:
        _check(visit, path.name, partial(bytes_of, path))

    open_file(visit.nav, chosen, "Open a register")


def _check(visit: Visit, origin: str, get_bytes: Callable[[], bytes]) -> None:
    read_names(visit.nav, origin, get_bytes, partial(RegisterPage, visit))


class RegisterPage(NamesReadPage):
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
        self._news = f"{len(new):,} new"
        if before.present:
            self._news += (
                f", {len(regrouped):,} in another group and {len(self._missing):,} missing"
            )
        self.status = f"{counted(len(listed), 'name')}: {self._news}. Nothing has changed yet."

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
