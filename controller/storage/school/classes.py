"""All the classes that one running copy knows, and the folders that this account remembers."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from controller.storage import disk, journal
from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.school.answer_files import WHOSE, AnswerReader
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.endings import ANSWERS
from controller.storage.school.pupil_work import PupilWork, folders_played_in_1_1, places_of
from controller.storage.school.sealed_files import read_file
from controller.storage.store import Store
from model.game import Refusal
from model.school.answers import Answer
from model.school.formats import read_lesson
from model.school.lesson import Lesson
from model.school.pupils import Pupil, id_for_name
from model.school.school_class import SchoolClass

if TYPE_CHECKING:
    from controller.storage.school.class_work import ClassWork

# Paths that this account's user chose. None ever comes from a lesson.
TAUGHT, LAST_SET = "classes/taught.json", "classes/last-set.json"


class LessonFile(NamedTuple):
    """A lesson, and the class in whose folder it is."""

    folder: ClassFolder
    lesson: Lesson

    @property
    def school(self) -> SchoolClass:
        return self.folder.found.school

    @property
    def path(self) -> Path:
        return self.folder.found.paths.get(self.lesson.id, self.folder.path)

    @property
    def title(self) -> str:
        return self.lesson.full_title

    def as_it_is_now(self) -> LessonFile:
        """As of the last look. One that has been deleted can still be played to its end."""
        return self._replace(lesson=self.school.lesson(self.lesson.id) or self.lesson)


def lessons_in(folders: Iterable[ClassFolder], today: str, name: str = "") -> list[LessonFile]:
    """Those that have begun, the latest first. In a class that knows the name, only theirs."""
    files = []
    for folder in folders:
        school = folder.found.school
        pupil = school.pupil_called(name)
        begun = (lesson for lesson in reversed(school.lessons) if lesson.has_begun(today))
        files += [
            LessonFile(folder, it) for it in (school.lessons_of(pupil, today) if pupil else begun)
        ]
    return sorted(files, key=lambda file: (file.lesson.day, file.lesson.set_at), reverse=True)


class Classes:
    def __init__(self, home: Store) -> None:
        self.home = home
        self._run = disk.new_id()
        self._lock = threading.RLock()
        self._folders: dict[str, ClassFolder] = {}
        self._works: dict[tuple[str, ClassFolder | None], PupilWork] = {}
        self._class_works: dict[ClassFolder, ClassWork] = {}
        self._couriers: dict[ClassFolder | None, threading.Thread] = {}
        self._told: set[ClassFolder | None] = set()

    def folder(self, path: Path) -> ClassFolder:
        path = Path(os.path.abspath(path))
        with self._lock:
            if (key := os.path.normcase(path)) not in self._folders:
                self._folders[key] = ClassFolder(path)
            return self._folders[key]

    def open_lesson(self, path: Path) -> LessonFile:
        """This blocks."""
        path = Path(os.path.abspath(path))
        lesson, folder = read_file(path, read_lesson), self.folder(path.parent)
        folder.expect(path)
        folder.look()
        return LessonFile(folder, lesson).as_it_is_now()

    def open_class(self, path: Path) -> ClassFolder:
        """This blocks."""
        folder = self.folder(path)
        found = folder.look(LONG_WAIT_SECONDS)
        if not (found.school.id or found.school.lessons):
            raise Refusal(next(iter(found.problems), f"{path} holds no class and no lesson."))
        return folder

    def own_practice(self, name: str) -> PupilWork:
        return self.work(Pupil(id_for_name(name), name))

    def work(self, pupil: Pupil, folder: ClassFolder | None = None) -> PupilWork:
        """A pupil's work in a class or, with none, their own practice. Call its `fetch` next."""
        with self._lock:
            if (pupil.id, folder) not in self._works:
                work = PupilWork(self.home, self._run, pupil, folder, self.folder)
                self._works[pupil.id, folder] = work
            return self._works[pupil.id, folder]

    def class_work(self, folder: ClassFolder) -> ClassWork:
        from controller.storage.school.class_work import ClassWork  # No pupil's start needs it.

        with self._lock:
            if folder not in self._class_works:
                self._class_works[folder] = ClassWork(folder, self.home)
            return self._class_works[folder]

    def forget_who_answered(self) -> None:
        """Somebody else has sat down, and must not see what the last pupil typed."""
        for work in self._all_works:
            work.given_here = set()

    def deliver(self, folder: ClassFolder | None = None) -> None:
        """Start to send what anybody left waiting: to this class, or to where each one's was."""
        with self._lock:
            if not (folder in self._couriers and self._couriers[folder].is_alive()):
                courier = threading.Thread(target=self._deliver, args=[folder], daemon=True)
                self._couriers[folder] = courier
                courier.start()

    def taught(self) -> list[Path]:
        """The folders in which this account has set a lesson, or that it has added."""
        last = self.home.read(LAST_SET, lambda data: Path(disk.exactly(str, data["path"])))
        chosen = self.home.read(TAUGHT, _decode_taught) or {}
        # A script of 1.1.0 noted only the lesson that it set last.
        folders = ({last.parent: True} if last else {}) | chosen
        return [folder for folder, is_kept in folders.items() if is_kept]

    def teach(self, folder: Path, is_kept: bool = True) -> None:
        self.home.merge(TAUGHT, {str(folder): is_kept})

    @property
    def busy(self) -> bool:
        return any(work.journal.busy for work in self._all_works)

    def take_troubles(self) -> list[str]:
        """Why answers are waiting, once for each class."""
        troubles = []
        for work in self._all_works:
            if (error := work.journal.trouble) and work.folder and work.folder not in self._told:
                self._told.add(work.folder)
                troubles.append(
                    f"Answers cannot be kept in {work.folder.results}, because "
                    f"{disk.cause_of(error)}. Play goes on, and they will be sent when it is back."
                )
        return troubles

    def close(self, seconds: float) -> bool:
        """Wait at most so long. Returns whether every answer has arrived."""
        deadline = time.monotonic() + seconds
        for courier in list(self._couriers.values()):
            courier.join(max(0, deadline - time.monotonic()))
        for work in list(self._class_works.values()):
            work.cache.flush(max(0, deadline - time.monotonic()))
        arrived = [work.journal.close(deadline - time.monotonic()) for work in self._all_works]
        return all(arrived)

    @property
    def _all_works(self) -> list[PupilWork]:
        with self._lock:
            return list(self._works.values())

    def _deliver(self, only: ClassFolder | None) -> None:
        waiting = AnswerReader(journal.waiting_folder(self.home, ANSWERS), is_class=False)
        own = {path for work in self._all_works for path in work.journal.own_files}
        played = folders_played_in_1_1(self.home)
        due: dict[ClassFolder, dict[str, Answer]] = {only: {}} if only else {}
        for path, file in waiting.look().files.items():
            for folder in [only] if only else map(self.folder, places_of(path, file, played)):
                answers = (it for it in file.records if isinstance(it, Answer) and path not in own)
                due.setdefault(folder, {}).update((answer.pupil, answer) for answer in answers)
        for folder, answers_by_pupil in due.items():
            school = folder.found.school if only else folder.look().school
            pupils = [
                school.owner(id) or Pupil(id, answer.name, is_listed=False)
                for id, answer in answers_by_pupil.items()
                if school.lesson(answer.lesson)
            ]
            for pupil in (*pupils, *self._erased_but_kept(school.erased)):
                self.work(pupil, folder).fetch()

    def _erased_but_kept(self, erased: Iterable[str]) -> list[Pupil]:
        """Fetching their work takes it out of this account's copy."""
        kept: set[str] = set()
        with suppress(OSError):
            names = os.listdir(self.home.folder / ANSWERS) if erased else []
            kept = {whose[1] for whose in map(WHOSE.search, names) if whose}
            if any(name.endswith(".json") for name in names):  # From 1.1.0, and anybody's.
                kept.update(erased)
        return [Pupil(id, "") for id in kept.intersection(erased)]


def _decode_taught(data: Any) -> dict[Path, bool]:
    return {Path(folder): bool(is_kept) for folder, is_kept in disk.exactly(dict, data).items()}
