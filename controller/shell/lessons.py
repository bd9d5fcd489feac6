"""The lessons that the game room offers, and how the pupil stands with the first of them.

Their folders may be slow shares, so all is found out on threads, and shown when it comes.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from controller.pages.jobs import Job, watch
from controller.pages.page import Pages
from controller.room import Room
from controller.storage.personal.opened import keep_opened, opened_lessons
from controller.storage.places import today
from controller.storage.school.endings import holds_a_class
from model.wording import counted

if TYPE_CHECKING:
    from controller.storage.school.class_folder import ClassFolder, FoundClass
    from controller.storage.school.classes import LessonFile
    from controller.storage.school.pupil_work import PupilWork

T = TypeVar("T")

FIRST_LOOK_SECONDS = 0.03  # A disk answers within this, so its lessons are on the first screen.
SOON_SECONDS, AGAIN_SECONDS = 1, 10


class Standing(NamedTuple):
    words: str = ""
    learned: int = 0
    total: int = 0  # Of the words to learn. A lesson with no spelling has none.
    has_answers: bool = False
    is_waiting: bool = False  # Some answers have not reached the lesson's folder.


class Lessons:
    def __init__(self, nav: Pages, room: Room, came: Callable[[], object]) -> None:
        """`came` is called when there is a lesson for the first time."""
        self._nav, self._room, self._came = nav, room, came
        self._chosen = list(room.lessons)  # Opened or picked by hand, the latest first.
        self._folders: list[ClassFolder] = []  # Those of the lab's that hold a class.
        self._asked: set[object] = set()
        self._told: set[str] = set()
        # Opened by hand at an earlier start. Each has its place before it has been read.
        self._earlier: dict[Path, LessonFile | None] = dict.fromkeys(opened_lessons(room.store))
        self._given = room.opened[0] if room.options.class_folder is not None else None
        for file in self._chosen:
            self.remember(file)

    @property
    def first(self) -> LessonFile | None:
        return self._room.lessons[0] if self._room.lessons else None

    @property
    def work(self) -> PupilWork | None:
        """The pupil's in the first lesson's class, if that lesson is theirs."""
        file, name = self.first, self._room.pupil
        if file and file.school.pupil_called(name, file.lesson):
            return self._room.work_of(name, file)
        return None

    @property
    def standing(self) -> Standing:
        if not (self.first and (work := self.work)):
            return Standing()
        own = work.progress.on(self.first.lesson)
        total, has_answers = len(own.words), bool(own.answers)
        facts = Standing(has_answers=has_answers, is_waiting=work.is_waiting and has_answers)
        if own.test_is_due(today()):
            return facts._replace(
                words=f"{len(own.test.answers):,} of {counted(total, 'word')} done"
            )
        words = f"{own.learned:,} of {counted(total, 'word')} learned" if total else ""
        return facts._replace(words=words, learned=own.learned, total=total)

    def is_chosen(self, file: LessonFile) -> bool:
        return any(each.lesson.id == file.lesson.id for each in self._chosen)

    def put_first(self, file: LessonFile) -> None:
        self._chosen.insert(0, file)
        self.arrange()

    def remember(self, file: LessonFile) -> None:
        """Offer it at later starts too, for as long as its file is there."""
        if file.folder.path not in self._room.lesson_folders:
            keep_opened(self._room.store, file.path)

    def open(self, path: Path) -> None:
        """Put a lesson first once it has been read, whichever page is showing by then."""
        read = partial(self._room.classes.open_lesson, path)
        self._ask(read, read, self.put_first, FIRST_LOOK_SECONDS)

    def look(self, at_start: bool = False) -> None:
        """Bring all up to date: a teacher may have set or changed a lesson meanwhile."""
        wait = FIRST_LOOK_SECONDS if at_start else 0
        for path in self._room.lesson_folders:
            self._ask(path, partial(holds_a_class, path), partial(self._found, path, wait), wait)
            wait = 0  # The lab's folders are shares, and the program has just come from its own.
        for folder in self._room.opened:
            self._read(folder)
        for path in self._earlier:
            self._ask(path, path.is_file, partial(self._recall, path))
        self.arrange()
        self.look_at_work()

    def look_at_work(self) -> None:
        if work := self.work:
            self._ask(work, work.fetch, lambda _: self._fetched(work))

    def arrange(self) -> None:
        """Those chosen by hand come first, then the class's, then any from an earlier start."""
        folders = [self._given] if self._given else self._folders
        if not (folders or self._chosen or any(self._earlier.values())):
            return
        from controller.storage.school.classes import lessons_in

        before, day = self.first, today()
        found = lessons_in(folders, day, self._room.pupil)
        ids = {file.lesson.id for file in found}
        earlier = (file for file in self._earlier.values() if file and file.lesson.id not in ids)
        files = (file.as_it_is_now() for file in (*self._chosen, *found, *earlier))
        once = {(file.folder, file.lesson.id): file for file in files}
        self._room.lessons = [
            file
            for file in once.values()
            if file.school.lesson(file.lesson.id) and file.lesson.has_begun(day)
        ]
        if self.first != before:
            self.look_at_work()
            if not before:
                self._came()

    def _recall(self, path: Path, is_there: bool) -> None:
        def take(file: LessonFile | None) -> None:
            self._earlier[path] = file or self._earlier[path]
            self.arrange()

        if is_there and not self._given:
            self._ask(path, partial(self._room.classes.lesson_at, path), take)

    def _found(self, path: Path, wait: float, holds_any: bool) -> None:
        if holds_any or any(folder.path == path for folder in self._folders):
            folder = self._room.classes.folder(path)
            self._folders = list(dict.fromkeys((*self._folders, folder)))
            self._read(folder, wait)

    def _read(self, folder: ClassFolder, wait: float = 0) -> None:
        self._ask(folder, folder.look, partial(self._take, folder), wait)

    def _take(self, folder: ClassFolder, found: FoundClass) -> None:
        self.arrange()
        self._room.classes.deliver(folder)
        if found.contents.late:
            self._nav.later(SOON_SECONDS, partial(self._read, folder))
        new = [each for each in found.unusable if each not in self._told]
        if new and len(self._nav.pages) == 1:
            self._told.update(new)
            self._room.troubles += new
            more = " About, in the Help menu, lists the others." if len(new) > 1 else ""
            self._nav.notify(new[0] + more, stays=True)

    def _fetched(self, work: PupilWork) -> None:
        self.arrange()
        if (work.is_waiting or work.journal.is_waiting) and "again" not in self._asked:
            self._asked.add("again")
            self._nav.later(AGAIN_SECONDS, self._try_again)

    def _try_again(self) -> None:
        self._asked.discard("again")
        if len(self._nav.pages) == 1:
            self.look_at_work()

    def _ask(
        self, about: object, work: Callable[[], T], then: Callable[[T], object], wait: float = 0
    ) -> None:
        """Do `work` on a thread. A folder that hangs is not asked a second time."""

        def done(result: T) -> None:
            self._asked.discard(about)
            then(result)

        if about not in self._asked:
            self._asked.add(about)
            watch(self._nav, Job("", lambda _: work()), done, patience=wait)
