"""From the game room to a class: finding it, picking or making it, and getting past its PIN."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from controller.locks import lesson_lock
from controller.pages.controls import Command
from controller.pages.dialogs import Dialog
from controller.pages.files import choose_folder
from controller.pages.jobs import Job
from controller.pages.page import Pages
from controller.pages.pins import unlock
from controller.pages.tables import TablePage
from controller.room import Room
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder, FoundClass
from controller.storage.school.teaching import (
    TaughtClasses,
    classes_to_teach,
    has_a_class,
    has_only_copies,
    look_as_teacher,
)
from controller.teacher.class_pin import ask_for_pin, choose_pin
from controller.teacher.mark_book import MarkBookPage
from controller.teacher.new_lesson import ask_for_words
from controller.teacher.pupils import PupilsPage
from controller.teacher.results import results_command
from controller.teacher.term import TermPage
from controller.teacher.this_week import ThisWeekPage
from controller.teacher.visit import Visit
from model.game import Refusal
from model.register import RegisterEntry
from model.school.enrolment import enrolled
from model.school.school_class import SchoolClass
from model.wording import counted

TABS = (ThisWeekPage, PupilsPage, TermPage, MarkBookPage)  # Their keys are 1, 2, 3 and 4.
PATIENCE_SECONDS = 0.3
COLUMNS = {"Class": 3, "Pupils": 1, "Lessons": 1, "Folder": 7}


class WayIn:
    """`then` is given the visit, once the class's PIN has been typed or chosen."""

    def __init__(
        self, nav: Pages, room: Room, purpose: str, then: Callable[[Visit], object]
    ) -> None:
        self.nav, self.room, self._purpose, self._then = nav, room, purpose, then
        nav.in_english = True

    def find(self, done: Callable[[TaughtClasses], object]) -> None:
        room, classes = self.room, self.room.classes
        others = [*(folder.path for folder in room.opened), *room.lesson_folders]
        look = partial(classes_to_teach, classes, others, lesson_lock(room.lab).has_pin)
        nav, job = self.nav, Job("Looking for classes.", lambda _: look())

        def found(_ended: bool) -> None:
            nav.close()
            done(job.result())

        if job.wait(PATIENCE_SECONDS):
            done(job.result())
        else:  # Or a PIN that is typed too soon would show in whatever is on screen.
            text, cancel = "A class's folder is slow to answer.", Command("no", "Cancel", nav.close)
            nav.open(Dialog(nav, "For teachers", text, [cancel], leave=""))
            nav.in_background(job.label, lambda _: job.wait(None), found)

    def choose_among(self, taught: TaughtClasses) -> None:
        if len(taught.folders) == 1 and not taught.missing:
            self.enter(taught.folders[0])
        else:
            self.show(taught)

    def show(self, taught: TaughtClasses) -> None:
        self.nav.open(ClassesPage(self, taught))

    def as_teacher(self, purpose: str, then: Callable[[], object]) -> None:
        """Anybody may make a class, unless the lab has a PIN."""
        unlock(self.nav, purpose, then, lesson_lock(self.room.lab))

    def make_class(self, pupils: Sequence[RegisterEntry] = ()) -> None:
        def chosen(path: Path) -> None:
            self._look(path, lambda found: self._enter_and_keep(found, pupils))

        title = "A folder that the class can reach"
        ask = partial(choose_folder, self.nav, title, chosen, self.room.lab.puzzles)
        self.as_teacher("make a class", ask)

    def add_folder(self) -> None:
        def looked(found: FoundClass) -> None:
            if not has_a_class(found):
                none = f"{found.folder} holds no class. To make one there, choose New class."
                raise Refusal(next(iter(found.problems), none))
            self._enter_and_keep(found)

        chosen = partial(self._look, done=looked)
        self.as_teacher(
            "add a class", partial(choose_folder, self.nav, "The folder of a class", chosen)
        )

    def enter(
        self, folder: ClassFolder, pupils: Sequence[RegisterEntry] = (), keep: bool = False
    ) -> None:
        """Any `pupils` join the class. With `keep`, this account remembers it."""
        visit = Visit(self.nav, self.room, folder, TABS)
        visit.other_classes = partial(open_the_classes, self.nav, self.room)
        school = folder.found.school

        def bring_up_to_date(pin: str = "") -> None:
            def changed(school: SchoolClass) -> SchoolClass:
                if pin and school.pins:
                    raise Refusal(f"Somebody else has just given {school.name} a PIN.")
                school = enrolled(school, pupils, today()).school if pupils else school
                return school.with_pin(pin, today()) if pin else school

            change = partial(folder.change, changed, has_own_names=bool(pupils))
            self.nav.in_background("Saving the class.", lambda _: change(), lambda _: arrive(pin))

        def arrive(pin: str = "") -> None:
            if pin:
                visit.pins.add(pin)
            if keep or pin:
                self.room.classes.teach(folder.path)
            visit.take_in_changes()
            if isinstance(self.nav.pages[-1], ClassesPage):
                self.nav.close()
            self._then(visit)

        def unlocked() -> None:
            if school.pins and pupils:
                bring_up_to_date()
            elif school.pins:
                arrive()
            else:
                title, text = f"A PIN for {school.name}", "You choose it once for the year."
                text = "The PIN has been reset, so choose a new one." if school.had_pin else text
                choose_pin(self.nav, title, text, bring_up_to_date)

        ask_for_pin(visit, self._purpose, unlocked, partial(self._elsewhere, keep))

    def _elsewhere(self, was_browsing: bool) -> None:
        if not (was_browsing or isinstance(self.nav.pages[-1], ClassesPage)):
            self.find(self.show)

    def _look(self, path: Path, done: Callable[[FoundClass], object]) -> None:
        folder = self.room.classes.folder(path)
        self.nav.in_background("Looking in the folder.", lambda _: look_as_teacher(folder), done)

    def _enter_and_keep(self, found: FoundClass, pupils: Sequence[RegisterEntry] = ()) -> None:
        if has_only_copies(found) and not lesson_lock(self.room.lab).has_pin:
            raise Refusal(
                f"{found.folder} has copies of another class's lessons, so it cannot be given a "
                "PIN. Open that class's own folder, or choose an empty one for a new class."
            )
        self.enter(self.room.classes.folder(found.folder), pupils, keep=True)


class ClassesPage(TablePage):
    title = "For teachers"
    keeps_pin = True
    help = (
        "A class is a folder that its pupils can reach, such as one on a shared drive. It has the "
        "folder's name, and holds the pupils, the lessons and their answers.",
        "New lesson starts from your words, and New class from the folder.",
        "Another folder adds a class that is not listed here.",
    )

    def __init__(self, way_in: WayIn, taught: TaughtClasses) -> None:
        super().__init__(way_in.nav, "Classes", COLUMNS)
        self._way_in, self._room, self._taught = way_in, way_in.room, taught
        self.status = "Choose a class." if taught.folders else "You have no class yet."
        self.listing.empty = "Press Enter to set your first lesson. Its class is made on the way."
        self.note = " ".join(taught.problems[:3])
        self.default = "open" if taught.folders else "new lesson"
        self.show_rows([_cells(folder) for folder in taught.folders])

    def quotes(self) -> tuple[str, ...]:
        return ()

    def commands(self) -> list[Command]:
        way_in, nav, room = self._way_in, self.nav, self._room
        first = Command("open", "Open", self._open, "O", once=True)
        if not self._taught.folders:
            first = Command("new lesson", "New lesson", partial(ask_for_words, nav, room), "N")
        forget = Command("forget", "Forget missing folders", self._forget)
        return [
            first,
            Command("new class", "New class", way_in.make_class, "C", hint=True),
            Command("folder", "Another folder", way_in.add_folder, "F", hint=True),
            results_command(nav, room),
            *([forget] if self._taught.missing else []),
        ]

    def _open(self) -> None:
        self._way_in.enter(self._taught.folders[self.listing.cursor])

    def _forget(self) -> None:
        for path in self._taught.missing:
            self._room.classes.teach(path, is_kept=False)
        self.nav.notify(f"{counted(len(self._taught.missing), 'folder')} forgotten.")
        self._taught, self.note = self._taught._replace(missing=[]), ""


def way_to_this_week(nav: Pages, room: Room) -> WayIn:
    return WayIn(nav, room, "open it", lambda visit: nav.open(ThisWeekPage(visit)))


def open_the_classes(nav: Pages, room: Room) -> None:
    """In place of the class that is open, which locks again."""

    def show(taught: TaughtClasses) -> None:
        nav.open_alone(ClassesPage(way_in, taught))

    way_in = way_to_this_week(nav, room)
    way_in.find(show)


def _cells(folder: ClassFolder) -> tuple[str, ...]:
    school = folder.found.school
    return school.name, f"{len(school.present):,}", f"{len(school.lessons):,}", str(folder.path)
