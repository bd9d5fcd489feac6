"""A file or a paste of several lists, as it was read, before it becomes a term."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from controller.library import OPENED, LibraryList
from controller.lists.editor import EditorPage
from controller.lists.rereading import Rereading
from controller.options import ReadOptions
from controller.pages.controls import Command
from controller.pages.dialogs import Option, choose
from controller.pages.files import open_file
from controller.pages.jobs import Progress
from controller.pages.page import pasted
from controller.storage.disk import naming
from controller.storage.lists.list_files import bytes_of, name_of, unless_settings
from controller.teacher.term_plan import TermPlanPage
from controller.teacher.visit import Visit
from model.puzzles.editing import ListChange
from model.puzzles.puzzle import PASTED_LIST, PuzzleList
from model.school.term_holidays import weeks_after_holidays

Found = tuple[LibraryList, set[int]]  # With the number of each week that follows a holiday.


def ask_for_lists(visit: Visit) -> None:
    options: list[Option] = [
        ("Open a file", partial(open_lists, visit)),
        ("Paste the lists that I copied", partial(paste_lists, visit)),
    ]
    text = "Each week becomes a lesson. Weeks may be in columns, rows or sheets, or under headings."
    choose(visit.nav, "Add lists", text, options)


def paste_lists(visit: Visit) -> None:
    data = pasted(visit.nav, "the lists")
    _read(visit, "The clipboard", PASTED_LIST, partial(unless_settings, data))


def open_lists(visit: Visit) -> None:
    def chosen(path: Path) -> None:
        _read(visit, path.name, name_of(path), partial(bytes_of, path))

    open_file(visit.nav, chosen, "Open a term's lists")


def use_as_term(visit: Visit, one: LibraryList) -> None:
    """A list from Puzzles, where totals, holidays and the class's groups were not looked for."""

    def read(progress: Progress) -> Found:
        if one.data and not one.was_edited:
            return _as_term(visit, one, progress)
        return one, weeks_after_holidays(one.data)

    def show(found: Found) -> None:
        lists, after_holidays = found
        if lists.sections == one.sections:
            visit.nav.open(TermPlanPage(visit, one.for_lessons(), after_holidays))
        else:
            visit.nav.open(TermListsPage(visit, lists, after_holidays))

    visit.nav.in_background("Reading the lists.", read, show)


def _read(visit: Visit, origin: str, name: str, get_bytes: Callable[[], bytes]) -> None:
    read_options = ReadOptions(language=visit.room.library.language)

    def read(progress: Progress) -> Found:
        with naming(origin):
            one = LibraryList(OPENED, name, data=get_bytes(), read_options=read_options)
            return _as_term(visit, one, progress)

    def show(found: Found) -> None:
        visit.nav.open(page := TermListsPage(visit, *found))
        page.rereading.ask_about_guesses()

    visit.nav.in_background("Reading the lists.", read, show)


def _as_term(visit: Visit, one: LibraryList, progress: Progress) -> Found:
    read_options = one.read_options._replace(as_term=True, groups=visit.school.all_groups)
    return one.read_with(read_options, progress), weeks_after_holidays(one.data)


class TermListsPage(EditorPage):
    main = "use"
    back_label = "Cancel"
    help = (
        "Each section becomes a lesson. Section shows one at a time.",
        "The remarks say how the lists were read, and name each line that was left out. If that is "
        "wrong, Read as offers every other way.",
        "Swap sides has pupils spell the other column, and Both ways has them spell each.",
    )

    def __init__(self, visit: Visit, lists: LibraryList, after_holidays: set[int]) -> None:
        super().__init__(visit.nav, needs_pin=False)
        self.cover.show_for_proofreading()
        self._visit, self._versions, self._after_holidays = visit, [lists], after_holidays
        self.title, self.focus = lists.name, "use" if lists.puzzles else "read as"
        self.rereading = Rereading(self.nav, self.cover, lambda: self._versions[-1], self._become)
        self.fill()

    @property
    def sections(self) -> Sequence[PuzzleList]:
        return self._versions[-1].sections

    def commands(self) -> list[Command]:
        none = "" if self._versions[-1].puzzles else "No words were found. Try Read as."
        return [
            Command("use", "Choose the weeks", self._plan, "U", none, once=True),
            *self.rereading.commands(""),
            *self.editing_commands(can_undo=len(self._versions) > 1),
        ]

    def fill(self) -> None:
        names = [section.name for section in self.sections]
        self.status = f"{len(names):,} lists, from {names[0]} to {names[-1]}."
        if len(names) == 1:
            self.status = "No weeks were found, so it is one lesson. If it has some, try Read as."
        super().fill()
        self.remarks = self.rereading.remarks() or ("No remarks.",)

    def change(self, change: ListChange, message: str) -> None:
        self._become(self._versions[-1].with_sections(change.made_in(self.sections)), message)

    def undo(self) -> None:
        self._versions.pop()
        self.fill()
        self.nav.notify("Undone.")

    def _become(self, lists: LibraryList, message: str) -> None:
        self._versions.append(lists)
        self.fill()
        self.nav.notify(message)

    def _plan(self) -> None:
        lists = self._versions[-1].for_lessons()
        self.nav.open(TermPlanPage(self._visit, lists, self._after_holidays))
