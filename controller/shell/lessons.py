"""The class in which the program was started, who is sitting there, and so which screen is home.

A class's folder may be a slow share, so it is read on threads, and shown when it comes.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from controller.pages.jobs import Job, watch
from controller.pages.page import Pages
from controller.room import Room
from controller.storage.personal.opened import keep_opened, opened_lessons
from controller.storage.personal.settings import ClassSettings
from controller.storage.places import today
from controller.storage.school.endings import CLASS_FILE, holds_a_class
from model.game import Refusal
from model.language import _

if TYPE_CHECKING:
    from controller.storage.school.class_folder import ClassFolder, FoundClass
    from controller.storage.school.classes import LessonFile
    from model.school.glimpse import Glimpse
    from model.school.pupils import Pupil
    from model.school.school_class import SchoolClass

T = TypeVar("T")
Home = Literal["game room", "names", "week"]

WAIT_SECONDS = 0.05  # At the start, for the listing of one of the lab's folders.
SOON_SECONDS = 1


class Lessons:
    def __init__(self, nav: Pages, room: Room) -> None:
        self._nav, self._room = nav, room
        options = room.options
        self.wants_game_room = bool(options.game or options.puzzles or options.resume)
        self.wants_game_room &= not room.opened
        self.by_hand = room.lessons[0] if room.lessons else None  # The lesson that was opened.
        self.elsewhere: list[Path] = []  # Lessons that were opened before, as at home.
        self._folders = room.opened[:1]
        self._glimpse: Glimpse | None = None  # Until the class has been read in full.
        self._glanced_at = Path()
        self._asked: set[object] = set()
        self._just_set: list[Path] = []

    @property
    def schools(self) -> list[SchoolClass]:
        """Nearly always one, or none. A lab may keep a class in each of its folders."""
        schools = [folder.found.school for folder in self._folders]
        return [school for school in schools if school.present or school.lessons]

    @property
    def has_class(self) -> bool:
        return bool(self._glimpse or self.schools)

    @property
    def home(self) -> Home:
        if self.wants_game_room or not self.has_class:
            return "game room"
        return "week" if self._find(self._room.pupil) else "names"

    @property
    def names(self) -> list[str]:
        """Those that are there to be picked. With none, a pupil types their own."""
        if self._glimpse:
            return self._glimpse.names
        if file := self.by_hand:
            return [file.school.label(pupil) for pupil in file.school.pupils_of(file.lesson)]
        return [school.label(pupil) for school in self.schools for pupil in school.present]

    @property
    def paths(self) -> list[Path]:
        return [folder.path for folder in self._folders]

    def glance(self) -> None:
        """Learn enough to choose the first screen, before there is a window."""
        room = self._room
        if self.by_hand:
            self._remember(self.by_hand.path)
        for path in () if room.opened else room.lesson_folders:
            # The program has just come from its own folder, so that needs no thread. One that is
            # started before Tk slows it, since the C library then locks every file that it reads.
            if holds_a_class(path) if path == room.program else _soon_shows_a_class(path):
                self._glance_at(path)
                break
        self.arrange()

    def look(self) -> None:
        """Bring all up to date: a teacher may have set or changed a lesson meanwhile."""
        for path in self._room.lesson_folders:
            self._ask(path, partial(holds_a_class, path), partial(self._found, path))
        for folder in self._folders:
            self._read(folder)
        if paths := [*self._just_set, *opened_lessons(self._room.store)]:
            there = partial(filter, Path.is_file, dict.fromkeys(paths))
            self._ask("elsewhere", lambda: list(there()), partial(setattr, self, "elsewhere"))

    def once_read(self, then: Callable[[], object]) -> None:
        """The names show before the class's lessons and its PIN are known. This waits for those."""

        def read(_progress: object) -> ClassFolder:
            try:
                return self._room.classes.open_class(self._glanced_at)
            except Refusal as refusal:
                self._room.troubles.append(str(refusal))
                raise Refusal(_("Your class cannot be reached. Tell your teacher.")) from refusal

        def go_on(folder: ClassFolder) -> None:
            self._folders = list(dict.fromkeys((folder, *self._folders)))
            self._glimpse = None
            self.arrange()
            self._room.classes.deliver(folder)
            then()

        if self._glimpse:
            self._nav.in_background(_("One moment."), read, go_on)
        else:
            then()

    def name_for(self, typed: str) -> str:
        """As the class has it. Refuses one that it does not take."""
        if found := self._find(typed):
            return found[0].label(found[1])
        raise Refusal(_("That name is not here.") if typed.strip() else _("Type your name."))

    def seat(self, name: str) -> None:
        """Somebody sits down or, with no name, gets up."""
        self._room.seat(name)
        self.wants_game_room &= not self.schools
        self.arrange()

    def open(self, file: LessonFile) -> None:
        """From now on this lesson's class is the one, and the lesson comes first."""
        self.open_class(file.folder, file)

    def open_class(self, folder: ClassFolder, file: LessonFile | None = None) -> None:
        self._remember(file.path if file else folder.path / CLASS_FILE)
        self._room.opened.insert(0, folder)
        self.by_hand, self._folders, self._glimpse = file, [folder], None
        self.wants_game_room = False
        self.arrange()

    def offer(self, path: Path) -> None:
        self._just_set.insert(0, path)

    def arrange(self) -> None:
        """Give the room the pupil's lessons, the current one first, and their settings."""
        room = self._room
        if self._folders:
            from controller.storage.school.classes import lessons_in

            self.by_hand = self.by_hand and self.by_hand.as_it_is_now()
            first = self.by_hand.lesson.id if self.by_hand else ""
            theirs = [it for it in self._folders if it.found.school.pupil_called(room.pupil)]
            files = lessons_in(theirs or self._folders, today(), room.pupil)
            room.lessons = sorted(files, key=lambda file: file.lesson.id != first)
        if found := self._find(room.pupil):
            room.pupil = found[0].label(found[1])
            room.settings.follow(ClassSettings(found[0].settings, found[1].id, found[1].settings))
        else:
            known = self._glimpse or next(iter(self.schools), None)
            room.settings.follow(ClassSettings(known.settings if known else None))

    def _find(self, name: str) -> tuple[SchoolClass, Pupil] | None:
        lesson = self.by_hand.lesson if self.by_hand else None
        for school in self.schools if name else ():
            if pupil := school.pupil_called(name, lesson):
                return school, pupil
        return None

    def _glance_at(self, path: Path) -> None:
        """The names alone are one small file, and a year's lessons are a hundred."""
        from controller.storage.school.sealed_files import read_file
        from model.school.glimpse import read_glimpse

        with suppress(Refusal):
            are_names_first = not (self._room.pupil or self.wants_game_room)
            if are_names_first and (glimpse := read_file(path / CLASS_FILE, read_glimpse)).names:
                self._glimpse, self._glanced_at = glimpse, path
                return
        self._folders = [self._room.classes.folder(path)]
        self._folders[0].look()

    def _remember(self, path: Path) -> None:
        if path.parent not in self._room.lesson_folders:
            keep_opened(self._room.store, path)

    def _found(self, path: Path, holds_any: bool) -> None:
        """The lab's class is read even while another is open, since its PIN guards the room."""
        if holds_any:
            folder = self._room.classes.folder(path)
            if not self._room.opened:
                self._folders = list(dict.fromkeys((*self._folders, folder)))
            self._read(folder)

    def _read(self, folder: ClassFolder) -> None:
        self._ask(folder, folder.look, partial(self._take, folder))

    def _take(self, folder: ClassFolder, found: FoundClass) -> None:
        if found.contents.late:
            self._nav.later(SOON_SECONDS, partial(self._read, folder))
        elif found.school.id and folder.path == self._glanced_at:
            self._glimpse = None
        self.arrange()
        self._room.classes.deliver(folder)
        new = [each for each in found.unusable if each not in self._room.troubles]
        if new and len(self._nav.pages) == 1:
            self._room.troubles += new
            self._nav.notify(_("A lesson cannot be opened. Tell your teacher."), stays=True)

    def _ask(self, about: object, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do `work` on a thread. A folder that hangs is not asked a second time."""

        def done(result: T) -> None:
            self._asked.discard(about)
            then(result)

        if about not in self._asked:
            self._asked.add(about)
            watch(self._nav, _job(work), done)


def _soon_shows_a_class(path: Path) -> bool:
    listing = _job(partial(holds_a_class, path))
    return listing.wait(WAIT_SECONDS) and bool(listing.result())


def _job(work: Callable[[], object]) -> Job:
    return Job("", lambda _progress: work())
