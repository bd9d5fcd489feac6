"""Whom a lesson is for: the whole class, some groups, or some pupils."""

from __future__ import annotations

from collections.abc import Callable

from controller.pages.controls import Choice, Command
from controller.pages.page import Pages
from controller.pages.tables import TablePage
from model.school.lesson import Lesson
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import counted, some_of

GroupsAndPupils = tuple[tuple[str, ...], tuple[str, ...]]  # Groups, and pupils' ids.
EVERYONE: GroupsAndPupils = ((), ())


def audience_of(school: SchoolClass, groups: tuple[str, ...], ids: tuple[str, ...]) -> str:
    pupils = [school.label(pupil) for pupil in map(school.owner, ids) if pupil]
    names = pupils if len(pupils) <= 2 else [counted(len(pupils), "pupil")]
    return some_of([*groups, *names], 4) or ("Nobody" if ids else "The whole class")


class AudienceChoice(Choice):
    """The whole class and each group are a step apart. Any other mix joins them once it is made."""

    def __init__(self, school: SchoolClass, lesson: Lesson) -> None:
        super().__init__("for whom", "For whom", {}, "")
        self.offer(school, (lesson.groups, lesson.pupils))

    def offer(self, school: SchoolClass, chosen: GroupsAndPupils) -> None:
        groups: list[GroupsAndPupils] = [((group,), ()) for group in school.groups]
        self._all = list(dict.fromkeys((EVERYONE, *groups, chosen)))
        self.options = {str(at): audience_of(school, *each) for at, each in enumerate(self._all)}
        self.value = str(self._all.index(chosen))

    @property
    def chosen(self) -> GroupsAndPupils:
        return self._all[int(self.value)]


class AudiencePage(TablePage):
    title = "For whom"
    default = "use"
    back_label = "Cancel"
    help = (
        "Space ticks a group or a pupil. With nothing ticked, the lesson is for the whole class.",
        "A pupil who joins a ticked group later gets the lesson too.",
    )

    def __init__(
        self,
        nav: Pages,
        school: SchoolClass,
        chosen: GroupsAndPupils,
        then: Callable[[GroupsAndPupils], object],
    ) -> None:
        super().__init__(nav, "Groups and pupils", {"Name": 1, "Group": 1})
        self._school, self._then = school, then
        self._groups, self._ids = map(set, chosen)
        self._rows: list[str | Pupil] = [*school.groups, *school.present]
        self.listing.toggle = self._toggle
        self._fill()

    def quotes(self) -> tuple[str, ...]:
        return ()

    def hints(self) -> list[tuple[str, str]]:
        return [("Space", "Tick")]

    def commands(self) -> list[Command]:
        return [
            Command("use", "Use these", self._use, once=True),
            Command("clear", "Untick all", self._clear, "U"),
        ]

    @property
    def _chosen(self) -> GroupsAndPupils:
        groups = tuple(group for group in self._school.groups if group in self._groups)
        return groups, tuple(pupil.id for pupil in self._school.present if pupil.id in self._ids)

    def _is_ticked(self, at: int) -> bool:
        row = self._rows[at]
        if isinstance(row, str):
            return row in self._groups
        return row.id in self._ids or not self._groups.isdisjoint(row.groups)

    def _toggle(self, at: int) -> None:
        row = self._rows[at]
        if isinstance(row, str):
            self._groups ^= {row}
        elif self._is_ticked(at):  # Their group gives way to the rest of its pupils.
            theirs = self._groups.intersection(row.groups)
            self._ids |= {it.id for it in self._school.present if not theirs.isdisjoint(it.groups)}
            self._groups -= theirs
            self._ids.discard(row.id)
        else:
            self._ids.add(row.id)
        self._fill()

    def _clear(self) -> None:
        self._groups, self._ids = set(), set()
        self._fill()

    def _cells(self, at: int) -> tuple[str, str]:
        row = self._rows[at]
        if isinstance(row, str):
            return f"Everyone in {row}", ""
        return self._school.label(row), ", ".join(row.groups)

    def _fill(self) -> None:
        self.status = f"{audience_of(self._school, *self._chosen)}."
        self.listing.fill(len(self._rows), self._cells, self._is_ticked)

    def _use(self) -> None:
        self.nav.close()
        self._then(self._chosen)
