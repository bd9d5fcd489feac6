"""The lessons that the game room offers, and how the pupil stands with the first of them.

Their folders may be slow shares, so all is found out on threads, and shown when it comes.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from controller.pages.jobs import Job
from controller.pages.page import Pages
from controller.room import Room
from controller.storage.lookout import holds_lessons
from controller.storage.personal.opened import keep_opened, opened_lessons

if TYPE_CHECKING:
    from controller.storage.records import LessonFile, Shelf, Work

T = TypeVar("T")

FIRST_LOOK_SECONDS = 0.03  # A disk answers within this, so its lessons are on the first screen.
POLL_SECONDS, SLOWEST_POLL_SECONDS = 0.02, 1.0
AGAIN_SECONDS = 10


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
        self._found: dict[Path, list[LessonFile]] = {}
        self._asked: set[object] = set()
        self._told: set[str] = set()
        self._standings: dict[Work, Standing] = {}
        # Opened by hand at an earlier start. Each has its place before it has been read.
        self._earlier: dict[Path, LessonFile | None] = dict.fromkeys(opened_lessons(room.store))
        for file in self._chosen:
            self.remember(file)

    @property
    def first(self) -> LessonFile | None:
        return self._room.lessons[0] if self._room.lessons else None

    @property
    def work(self) -> Work | None:
        """The pupil's on the first lesson, if they are of its class."""
        file = self.first
        if file and file.lesson.takes(self._room.pupil):
            return self._room.work_on(file, wait=False)
        return None

    @property
    def standing(self) -> Standing:
        work = self.work
        return self._standings.get(work, Standing()) if work else Standing()

    def put_first(self, file: LessonFile) -> None:
        self._chosen.insert(0, file)
        self._arrange()

    def remember(self, file: LessonFile) -> None:
        """Offer it at later starts too, for as long as its file is there."""
        if file.path.parent not in self._room.lesson_folders:
            keep_opened(self._room.store, file.path)

    def fetch(self, read: Callable[[], LessonFile]) -> None:
        """Put a lesson first once it has been read, whichever page is showing by then."""
        self._ask(read, read, self.put_first, FIRST_LOOK_SECONDS)

    def look(self, at_start: bool = False) -> None:
        """Bring all up to date: a teacher may have set or changed a lesson meanwhile."""
        wait = FIRST_LOOK_SECONDS if at_start else 0
        for folder in self._room.lesson_folders:
            self._ask(
                folder, partial(holds_lessons, folder), partial(self._read, folder, wait), wait
            )
            wait = 0  # The lab's folders are shares, and the program has just come from its own.
        for path in self._earlier:
            self._ask(path, partial(os.path.isfile, path), partial(self._recall, path))
        self.look_at_work()

    def look_at_work(self) -> None:
        if (work := self.work) and (file := self.first):
            classroom = self._room.classroom

            def fetch() -> bool:
                work.fetch()
                return classroom.stays_waiting(file)

            self._note(work, self.standing.is_waiting)
            self._ask(work, fetch, partial(self._fetched, work, file))

    def _recall(self, path: Path, is_there: bool) -> None:
        def take(file: LessonFile | None) -> None:
            self._earlier[path] = file or self._earlier[path]
            self._arrange()

        if is_there:
            self._ask(path, partial(self._room.classroom.lesson_at, path), take)

    def _read(self, folder: Path, wait: float, holds_any: bool) -> None:
        # What a folder held stays on offer while it is away, since answers can wait for it.
        if holds_any:
            visit = self._room.classroom.folder(folder).lessons.visit
            self._ask(folder, visit, partial(self._take, folder), wait)

    def _take(self, folder: Path, shelf: Shelf) -> None:
        if shelf.lessons or not shelf.late:
            self._found[folder] = shelf.lessons
            self._arrange()
        if shelf.late:
            self._nav.later(SLOWEST_POLL_SECONDS, partial(self._read, folder, 0, True))
        new = [each for each in shelf.unusable if each not in self._told]
        if new and len(self._nav.pages) == 1:
            self._told.update(new)
            self._room.troubles += new
            more = " About, in the Help menu, lists the others." if len(new) > 1 else ""
            self._nav.notify(new[0] + more, stays=True)

    def _arrange(self) -> None:
        before = self.first
        found = [file for files in self._found.values() for file in files]
        found.sort(key=lambda file: file.lesson.set_at, reverse=True)
        # The class's own lessons come before those, and in place of copies of them.
        ids = {file.lesson.id for file in found}
        found += [file for file in self._earlier.values() if file and file.lesson.id not in ids]
        # Each has the place of its first mention, and the contents that were read last.
        latest = {file.path: file for file in (*reversed(self._chosen), *found)}
        paths = dict.fromkeys(file.path for file in (*self._chosen, *found))
        self._room.recalled = self._earlier.keys() - {file.path for file in self._chosen}
        self._room.lessons = [latest[path] for path in paths]
        if self.first != before:
            self.look_at_work()
            if not before:
                self._came()

    def _fetched(self, work: Work, file: LessonFile, is_waiting: bool) -> None:
        self._note(work, is_waiting)
        # An answer may have been given while that was being found out.
        if (is_waiting or self._room.classroom.is_waiting(file)) and "again" not in self._asked:
            self._asked.add("again")
            self._nav.later(AGAIN_SECONDS, self._try_again)

    def _try_again(self) -> None:
        self._asked.discard("again")
        if len(self._nav.pages) == 1:
            self.look_at_work()

    def _note(self, work: Work, is_waiting: bool) -> None:
        has_answers = bool(work.answers)
        self._standings[work] = Standing(*work.progress(), has_answers, is_waiting and has_answers)

    def _ask(
        self, about: object, work: Callable[[], T], then: Callable[[T], object], wait: float = 0
    ) -> None:
        """Do `work` on a thread. A folder that hangs is not asked a second time."""
        if about in self._asked:
            return
        self._asked.add(about)
        job = Job("", lambda _: work())

        def check(wait: float, pause: float) -> None:
            if job.wait(wait):
                self._asked.discard(about)
                then(job.result())
            else:
                self._nav.later(pause, partial(check, 0, min(1.5 * pause, SLOWEST_POLL_SECONDS)))

        check(wait, POLL_SECONDS)
