"""The teacher's visit to one class: what is known of it, changing it, and the PINs she typed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import TypeVar

from controller.locks import Pins, lesson_lock
from controller.pages.controls import Command
from controller.pages.jobs import Job, Progress
from controller.pages.page import Page, Pages
from controller.pages.pins import is_unlocked, unlock
from controller.room import Room
from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.class_work import Findings
from model.school.lesson import Lesson
from model.school.school_class import SchoolClass
from model.wording import first_few

T = TypeVar("T")
Action = Callable[[], object]
REFRESH_SECONDS = 2


class Visit:
    def __init__(
        self, nav: Pages, room: Room, folder: ClassFolder, tabs: Sequence[type[Tab]] = ()
    ) -> None:
        self.nav, self.room, self.folder, self.tabs = nav, room, folder, tabs
        self.work = room.classes.class_work(folder)
        Job("", lambda _: self.work.recall()).wait(0)  # While she types the PIN.
        self.findings = Findings(folder.found.school, {}, [])
        self.has_looked = False  # Until then the findings have no pupil's work.
        self.pins: set[str] = set()
        self.group = ""  # The one that she is looking at, if not the whole class.
        self.draft: Lesson | None = None  # A new lesson whose words she has gone to fetch.
        self.last_saved = ""  # The id of a lesson that she has just set or edited.
        self.other_classes: Action = nav.close

    @property
    def school(self) -> SchoolClass:
        return self.findings.school

    @property
    def today(self) -> date:
        return date.fromisoformat(today())

    @property
    def caution(self) -> str:
        """For a page of marks, if not every file could be read."""
        problems = self.findings.problems
        return f"Some answers may be missing. {first_few(problems, 1)}" if problems else ""

    def has_begun(self, lesson: Lesson) -> bool:
        return lesson.has_begun(today())

    def take_in_changes(self) -> None:
        """Show the class as it was last read, since a page may have saved a change to it."""
        typed = (each.pupil for each in self.findings.pupils.values() if not each.pupil.is_listed)
        self.findings = self.findings._replace(school=self.folder.found.school.with_any_new(typed))

    def show_tab(self, label: str) -> None:
        """Open this tab in place of every page that is open."""
        self.take_in_changes()
        self.nav.open_alone(*(tab(self) for tab in self.tabs if tab.label == label))

    def keep_fresh(self, page: Page, changed: Action) -> None:
        """For a page's `enter`. `changed` is called whenever there are new findings."""
        shown = self.findings

        def look_soon() -> None:
            before = self.findings
            page.watch(lambda _: self.work.look(), partial(seen, before), REFRESH_SECONDS)

        def seen(before: Findings, findings: Findings) -> None:
            nonlocal shown
            if self.findings is before and not page.job:  # Or this look is older than a change.
                self.findings, self.has_looked = findings, True
            look_soon()
            if self.findings.pupils is not shown.pupils or self.findings.problems != shown.problems:
                shown = self.findings
                changed()

        def first_seen(findings: Findings) -> None:
            nonlocal shown
            shown = self.findings = findings
            self.has_looked = True
            changed()

        look_soon()
        if not (self.has_looked or page.job):
            self.nav.in_background("Reading the class's work", self._look_patiently, first_seen)

    def _look_patiently(self, show: Progress) -> Findings:
        """She sees its progress and can cancel it, so a share that pauses is waited for."""
        return self.work.look(show, LONG_WAIT_SECONDS)

    def change(
        self, label: str, work: Callable[[], T], done: Callable[[T], object] = lambda _: None
    ) -> None:
        """Do `work` in the background and look again. Then update the front page, and be `done`."""

        def work_and_look(show: Progress) -> tuple[T, Findings]:
            return work(), self._look_patiently(show)

        def finish(result: tuple[T, Findings]) -> None:
            value, self.findings = result
            self.has_looked = True
            if isinstance(page := self.nav.pages[-1], VisitPage):
                page.update()
            done(value)

        self.nav.in_background(label, work_and_look, finish)

    def change_and_tell(self, work: Action, news: str, label: str = "Making the change.") -> None:
        self.change(label, work, lambda _: self.nav.notify(news))

    def change_class(
        self, label: str, how: Callable[[SchoolClass], SchoolClass], done: Action = lambda: None
    ) -> None:
        self.change(label, partial(self.folder.change, how), lambda _: done())

    def lock_of(self, lesson: Lesson | None = None) -> Pins:
        """With no lesson, what opens the class's pages."""
        school = self.folder.found.school
        return lesson_lock(self.room.lab, *(school.pins_of(lesson) if lesson else school.pins))

    def may_see(self, lesson: Lesson) -> bool:
        """Only a lesson from 1.1.0 can have a PIN that differs from its class's."""
        return is_unlocked(self.nav, self.lock_of(lesson))

    def unlock(self, purpose: str, then: Action, lessons: Iterable[Lesson] | None = None) -> None:
        """Ask for each PIN that these lessons, or else all the class's, still need."""
        wanted = self.school.lessons if lessons is None else list(lessons)
        if locked := next((lesson for lesson in wanted if not self.may_see(lesson)), None):
            go_on = partial(self.unlock, purpose, then, wanted)
            unlock(self.nav, purpose, go_on, self.lock_of(locked), f"The PIN of {locked.title}")
        else:
            then()


class VisitPage(Page):
    """A page about the class, which keeps itself up to date."""

    keeps_pin = is_the_teachers = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.nav)
        self.visit, self.room, self.pins = visit, visit.room, visit.pins

    def update(self) -> None:
        """Work out what is shown, from `visit.findings`."""

    def enter(self) -> None:
        self.visit.take_in_changes()
        self.update()
        self.visit.keep_fresh(self, self.update)

    def unlocked(self) -> None:
        self.update()


class Tab(VisitPage):
    """One of the pages that a class opens on. Each takes the last one's place."""

    label = ""
    shows_every_lesson = False  # If so, it needs the PIN of each.

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.title = f"{visit.school.name}: {self.label}"

    def enter(self) -> None:
        self.visit.draft = None
        super().enter()

    def commands(self) -> list[Command]:
        return [
            Command(tab.label, tab.label, partial(self.turn_to, tab), str(number), menu="")
            for number, tab in enumerate(self.visit.tabs, 1)
        ]

    def hints(self) -> list[tuple[str, str]]:
        return [(f"1-{len(self.visit.tabs)}", "Pages")]

    def turn_to(self, tab: type[Tab]) -> None:
        def turn() -> None:
            self.nav.close()
            self.nav.open(tab(self.visit))

        if not isinstance(self, tab):
            lessons = None if tab.shows_every_lesson else ()
            self.visit.unlock(f"open {tab.label}", turn, lessons)
