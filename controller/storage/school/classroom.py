"""All that one running copy knows of lessons and answers. The pages and the console start here."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from controller.storage.disk import exactly
from controller.storage.outbox import share_key
from controller.storage.school.answer_files import AnswerFolder
from controller.storage.school.class_folder import WAITING, ClassFolder
from controller.storage.school.lesson_files import (
    RESULTS,
    LessonFile,
    Shelf,
    open_lesson,
    together,
    write_lesson,
)
from controller.storage.school.work import OWN, Work
from controller.storage.store import Store
from model.game import Refusal
from model.school.lesson import Lesson

# Paths that this account's user chose. None ever comes from a lesson.
FOLDERS, LAST_SET = "classes/folders.json", "classes/last-set.json"
SENDING_SECONDS = 2


class Classroom:
    def __init__(self, home: Store, lesson_folders: Iterable[Path] = ()) -> None:
        """Lessons are looked for in `lesson_folders`: the program's, and the lab's."""
        self._home = home
        self._own = AnswerFolder(home.folder / OWN)
        self._lock = threading.Lock()
        self._folders: dict[str, ClassFolder] = {}
        self._searched = list(dict.fromkeys(map(self.folder, lesson_folders)))
        self._tidying: dict[ClassFolder | None, threading.Thread] = {}

    def folder(self, path: Path) -> ClassFolder:
        """The class whose lessons are in this folder."""
        path = Path(os.path.abspath(path))
        with self._lock:
            if (key := os.path.normcase(path)) not in self._folders:
                self._folders[key] = ClassFolder(path, self._home, self._own)
            return self._folders[key]

    def lessons(self, patience: float | None = None) -> Shelf:
        """Look afresh. A folder that is slower than `patience` is named as late."""
        return together(folder.lessons.visit(patience) for folder in self._searched)

    def set_lesson(self, path: Path, lesson: Lesson) -> LessonFile:
        """Write a new lesson or an edited one, and remember it for next week. This blocks."""
        written = write_lesson(path, lesson)
        self._home.write(LAST_SET, {"path": str(written.path)})
        return written

    def last_set(self) -> LessonFile | None:
        """The lesson that this account set last, as it is now. This blocks."""
        path = self._home.read(LAST_SET, lambda data: exactly(str, data["path"]))
        return self.lesson_at(Path(path)) if path else None

    def lesson_at(self, path: Path) -> LessonFile | None:
        """None if it has gone, or cannot be used. This blocks."""
        with suppress(Refusal):
            return open_lesson(path)
        return None

    def work(self, pupil: str, file: LessonFile | None = None) -> Work:
        """A pupil's work on a lesson or, with none, their own practice. Call its `fetch` next."""
        folder = self.folder(file.path.parent) if file else None
        if folder not in self._tidying:
            if folder:
                self._home.merge(FOLDERS, {str(folder.folder): True})
                folder.outbox.send_backlog()
            self._tidying[folder] = threading.Thread(target=self._tidy, args=[folder], daemon=True)
            self._tidying[folder].start()
        return Work(pupil, file.lesson if file else None, folder, self._home, self._own)

    def deliver(self) -> None:
        """Start to send whatever waits, to any class. This never waits for a class's folder."""
        if parcels := self._home.names(WAITING):
            for path in self._home.read(FOLDERS, _decode_folders) or ():
                if any(share_key(path / RESULTS) in parcel for parcel in parcels):
                    self.folder(path).outbox.flush(0)

    def is_waiting(self, file: LessonFile) -> bool:
        """Whether answers have yet to reach the lesson's folder, so that Hand in is of use."""
        key = self.folder(file.path.parent).outbox.shared.key
        leaving = {name for name, data in self._home.unsaved(WAITING).items() if data is None}
        return any(key in name for name in self._home.names(WAITING) if name not in leaving)

    def stays_waiting(self, file: LessonFile) -> bool:
        """`is_waiting`, after one more try at sending. This blocks."""
        self.folder(file.path.parent).outbox.flush(SENDING_SECONDS)
        return self.is_waiting(file)

    @property
    def busy(self) -> bool:
        return self._home.busy or any(folder.outbox.busy for folder in self._classes)

    def take_notices(self) -> list[str]:
        return [notice for each in self._classes for notice in each.outbox.shared.take_notices()]

    def flush(self, seconds: float) -> bool:
        """Wait at most so long, as at closing. Returns whether every answer has arrived."""
        deadline = time.monotonic() + seconds
        self._home.flush(seconds)
        arrived = [each.outbox.flush(deadline - time.monotonic()) for each in self._classes]
        for thread in self._tidying.values():
            thread.join(max(0, deadline - time.monotonic()))
        return self._home.flush(deadline - time.monotonic()) and all(arrived)

    @property
    def _classes(self) -> list[ClassFolder]:
        with self._lock:
            return list(self._folders.values())

    def _tidy(self, folder: ClassFolder | None) -> None:
        """Drop this account's copy of what the teacher deleted, and keep the files few."""
        if folder:
            if erased := AnswerFolder(folder.results.folder).look(()).erased:
                own = AnswerFolder(self._own.folder)
                own.scrub(own.look(None), erased)
            folder.results.pack()
        self._own.pack()


def _decode_folders(data: Any) -> list[Path]:
    return [Path(folder) for folder in exactly(dict, data)]
