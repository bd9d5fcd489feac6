"""The folders of the classes that this account teaches, and the lessons in them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from controller.storage.disk import exactly
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.classroom import Classroom
from controller.storage.school.lesson_files import (
    LessonFile,
    Shelf,
    file_name_for,
    open_lesson,
    read_file,
    together,
)
from controller.storage.store import Store
from model.game import Refusal
from model.school.hand_in import read_hand_in
from model.school.lesson import LONGEST_TITLE

TAUGHT = "classes/taught.json"


class Taught:
    def __init__(self, home: Store, classroom: Classroom, searched: Iterable[Path]) -> None:
        """`searched` are the folders in which the game room looks anyway."""
        self._home, self._classroom = home, classroom
        self._searched = list(searched)
        self._chosen = home.read(TAUGHT, _decode) or []
        self._missing: list[Path] = []

    def remember(self, folder: Path) -> None:
        self._chosen = [*self._chosen, folder]
        self._home.merge(TAUGHT, {str(folder): True})

    def forget_missing(self) -> None:
        self._home.merge(TAUGHT, {str(folder): False for folder in self._missing})
        self._chosen = [folder for folder in self._chosen if folder not in self._missing]
        self._missing = []

    def look(self) -> tuple[Shelf, list[Path]]:
        """The lessons, and the chosen folders that are not there. This blocks."""
        if last := self._classroom.last_set():  # It may have been set from the command line.
            self._searched.append(last.path.parent)
        for folder in dict.fromkeys(map(self._classroom.folder, self._searched + self._chosen)):
            folder.lessons.visit()
        return self.so_far()

    def so_far(self) -> tuple[Shelf, list[Path]]:
        folders = dict.fromkeys(map(self._classroom.folder, self._searched + self._chosen))
        shelves = {folder: folder.lessons.so_far() for folder in folders}
        chosen = set(map(self._classroom.folder, self._chosen))
        self._missing = [at.folder for at in chosen if _is_absent(at, shelves[at])]
        # The lab's results folder, say, need not be there yet.
        wanted = (
            shelf for at, shelf in shelves.items() if at in chosen or not _is_absent(at, shelf)
        )
        return together(wanted), self._missing

    def take_hand_in(self, path: Path) -> str:
        """Add a hand-in to whichever class has its lesson. This blocks."""
        work = read_file(path, read_hand_in)
        for file in self.look()[0].lessons:
            if file.lesson.id == work.lesson:
                return self._classroom.folder(file.path.parent).take_hand_in(path)
        raise Refusal(f"{path.name} is for {work.title}. Add its folder first, by Another folder.")


def free_place(folder: Path, title: str) -> tuple[Path, str, LessonFile | None]:
    """A file and a title that are not taken, and any lesson that has the wanted one's place."""
    wanted, old = folder / file_name_for(title), None
    with suppress(Refusal):
        old = open_lesson(wanted)
    path, free, number = wanted, title, 1
    while os.path.lexists(path):
        number += 1
        free = f"{title[: LONGEST_TITLE - 10]} ({number})"
        path = wanted.with_stem(f"{wanted.stem} ({number})")
    return path, free, old


def _is_absent(folder: ClassFolder, shelf: Shelf) -> bool:
    return isinstance(shelf.unreachable.get(folder.folder), FileNotFoundError)


def _decode(data: Any) -> list[Path]:
    return [Path(folder) for folder, is_kept in exactly(dict, data).items() if is_kept]
