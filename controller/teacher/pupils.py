"""The class's one list of pupils, and what the teacher does to one of them or to several."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.pages.controls import Command, Field, Listing
from controller.pages.dialogs import ask, confirm
from controller.storage.places import today
from controller.storage.school.erasing import erase_pupils
from controller.teacher.groups import ask_for_groups, rename_a_group
from controller.teacher.merging import ask_to_merge, ask_to_part, merged_into
from controller.teacher.pupil_settings import PupilSettingsPage, class_settings, in_words
from controller.teacher.pupil_year import open_pupil
from controller.teacher.register import (
    RegisterPage,
    ask_for_register,
    open_register,
    paste_register,
)
from controller.teacher.visit import Tab, Visit
from model.school.enrolment import read_name, with_each, with_groups, with_newcomer
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import counted, some_of

COLUMNS = {"Name": 4, "Groups": 3, "Notes": 6}
NOBODY = "There are no pupils yet. Press Enter to paste or open your register."


class PupilsPage(Tab):
    label = "Pupils"
    help = (
        "Register takes the names and groups from a paste or a file. It shows who is new and who "
        "is missing before anything changes.",
        "Space ticks a pupil. Groups, Settings, Has left and Erase are for all who are ticked.",
        "A pupil's own settings follow them to any computer.",
        "One who is renamed or has left keeps their work. Erase takes name and work away for good.",
        "Merge is for one pupil who has two names.",
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.listing = Listing("pupils", "Pupils", COLUMNS, NOBODY, self._toggle)
        self.focus = self.listing.name
        self._pupils: list[Pupil] = []
        self._ticked: set[str] = set()

    @property
    def default(self) -> str:  # type: ignore[override]
        return "own" if self._pupils else "register"

    @property
    def status(self) -> str:
        school = self.visit.school
        sizes = [
            f"{it} {sum(it in one.groups for one in school.present)}" for it in school.all_groups
        ]
        ticked = f" {len(self._ticked):,} ticked." if self._ticked else ""
        groups = f": {some_of(sizes, 6)}" if sizes else ""
        return f"{counted(len(school.present), 'pupil')}{groups}.{ticked}"

    def describe(self) -> tuple[str, ...]:
        return (self.status,)

    def hints(self) -> list[tuple[str, str]]:
        return [*([("Space", "Tick")] if self._pupils else []), *super().hints()]

    def update(self) -> None:
        current = [pupil.id for pupil in self._pupils[self.listing.cursor :][:1]]
        pupils = self._pupils = sorted(self.visit.school.pupils, key=_place_in_the_list)
        ids = [pupil.id for pupil in pupils]
        self._ticked &= set(ids)
        self.listing.fill(len(ids), self._cells, lambda row: ids[row] in self._ticked)
        for id in set(current) & set(ids):
            self.listing.move_to(ids.index(id))

    def commands(self) -> list[Command]:
        visit, preview = self.visit, partial(RegisterPage, self.visit)
        commands = [
            Command("register", "Register", partial(ask_for_register, visit), "E"),
            Command(
                "paste", "Paste a register", partial(paste_register, self.nav, preview), "Ctrl+V"
            ),
            Command("open", "Open a register", partial(open_register, self.nav, preview), "Ctrl+O"),
            Command("add", "Add a pupil", self._add, "A"),
            *(self._commands_for_pupils() if self._pupils else ()),
            Command("class", "Class settings", partial(class_settings, visit), "C"),
        ]
        if visit.school.all_groups:
            commands.append(Command("group", "Rename a group", partial(rename_a_group, visit)))
        return [*commands, *super().commands()]

    def _commands_for_pupils(self) -> list[Command]:
        are_here = any(it.is_listed and not it.has_left for it in self._chosen)
        school, leave = self.visit.school, partial(self._set_left, are_here)
        merge, part = (
            partial(how, self.nav, school, self._current, self._change)
            for how in (ask_to_merge, ask_to_part)
        )
        marks = partial(open_pupil, self.visit, self._current)
        alone = "" if len(self._pupils) > 1 else "There is no other name."
        commands = [
            Command("own", "Settings", self._settings, "S"),
            Command("groups", "Groups", self._regroup, "G", hint=True),
            Command("marks", "Marks", marks, "P"),
            Command("rename", "Rename", self._rename, "R"),
            Command("merge", "Merge", merge, "M", alone),
            Command("left", "Has left" if are_here else "Put on the list", leave, "L", once=True),
            Command(
                "erase", "Erase", partial(self.visit.unlock, "erase work", self._erase), "Delete"
            ),
            Command("tick", "Untick all" if self._ticked else "Tick all", self._tick_all, "T"),
        ]
        if merged_into(school, self._current):
            commands.append(Command("part", "Undo merge", part, "U", once=True))
        return commands

    @property
    def _current(self) -> Pupil:
        return self._pupils[self.listing.cursor]

    @property
    def _chosen(self) -> list[Pupil]:
        return [pupil for pupil in self._pupils if pupil.id in self._ticked] or [self._current]

    @property
    def _names(self) -> str:
        return some_of([self.visit.school.label(pupil) for pupil in self._chosen], 3)

    def _cells(self, row: int) -> tuple[str, str, str]:
        pupil = self._pupils[row]
        notes = (
            "Has left" if pupil.has_left else "",
            "" if pupil.is_listed else "Typed, and not on the list",
            *(f"Also {other.name}" for other in merged_into(self.visit.school, pupil)),
            *in_words(self.room, pupil.settings),
        )
        return (
            self.visit.school.label(pupil),
            ", ".join(pupil.groups),
            ". ".join(filter(None, notes)),
        )

    def _toggle(self, row: int) -> None:
        self._ticked ^= {self._pupils[row].id}
        self.update()

    def _tick_all(self) -> None:
        self._ticked = set() if self._ticked else {pupil.id for pupil in self._pupils}
        self.update()
        self.nav.display.say(self.status)

    def _change(self, how: Callable[[SchoolClass], SchoolClass], told: str) -> None:
        self.visit.change_class("Saving.", how, partial(self._done, told))

    def _done(self, told: str) -> None:
        self._ticked = set()
        self.update()
        self.nav.notify(told)

    def _add(self) -> None:
        def add(groups: tuple[str, ...]) -> None:
            name = read_name(field.text)
            self._change(lambda it: with_newcomer(it, name, groups, today()), f"{name} is added.")

        field = Field("name", "Name")
        ask_for_groups(self.visit, "Add a pupil", (), add, field)

    def _rename(self) -> None:
        def rename(name: str) -> None:
            how = partial(with_each, pupils=[pupil], how=lambda it: it._replace(name=name))
            self._change(how, f"{pupil.name} is now {name}.")

        pupil = self._current
        field = Field("name", "Name", pupil.name)
        ask(self.nav, f"Rename {pupil.name}", "Their work stays theirs.", field, read_name, rename)

    def _regroup(self) -> None:
        def regroup(groups: tuple[str, ...]) -> None:
            told = f"Now in {some_of(groups, 4) or 'no group'}: {names}."
            self._change(lambda it: with_groups(it, pupils, groups, today()), told)

        pupils, names = self._chosen, self._names
        ask_for_groups(self.visit, f"Groups of {names}", pupils[0].groups, regroup)

    def _settings(self) -> None:
        def save(how: Callable[[Pupil], Pupil]) -> None:
            self._change(partial(with_each, pupils=pupils, how=how), f"Saved for {names}.")

        pupils, names = self._chosen, self._names
        self.nav.open(PupilSettingsPage(self.nav, self.room, names, pupils, save))

    def _set_left(self, has_left: bool) -> None:
        def mark(pupil: Pupil) -> Pupil:
            return pupil._replace(has_left=has_left, is_listed=True)

        told = (
            f"{'Marked as left' if has_left else 'On the list'}: {self._names}. Their work is kept."
        )
        self._change(partial(with_each, pupils=self._chosen, how=mark), told)

    def _erase(self) -> None:
        def done(left_over: str) -> None:
            self.nav.notify(f"Erased: {names}. {left_over}".strip(), stays=True)

        names, visit = self._names, self.visit
        erase = partial(erase_pupils, self.room.classes, visit.folder, self._chosen)
        start = partial(visit.change, "Erasing.", erase, done)
        text = "Their name, answers and marks go for good. To keep the work, choose Has left."
        confirm(self.nav, f"Erase {names}?", text, "Erase", start)


def _place_in_the_list(pupil: Pupil) -> tuple[bool, bool]:
    """Otherwise the register's order holds, as in the reports and the mark book."""
    return pupil.has_left, not pupil.is_listed
