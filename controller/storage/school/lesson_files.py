"""Finding, opening and writing lessons. A folder may be a slow share, or a stick that has gone."""

from __future__ import annotations

import errno
import os
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from controller.storage import disk
from controller.storage.exports import write_file
from controller.storage.folder_reader import FolderReader
from controller.storage.lookout import HAND_IN as HAND_IN
from controller.storage.lookout import LESSON as LESSON
from controller.storage.lookout import has_ending as has_ending
from controller.storage.places import is_device
from model.game import Refusal
from model.school.lesson import Lesson, lesson_bytes, read_lesson
from model.school.sealing import MOST_BYTES

T = TypeVar("T")

RESULTS = "Lame Game results"


class LessonFile(NamedTuple):
    path: Path
    lesson: Lesson

    def day_set(self, pattern: str) -> str:
        try:
            return time.strftime(pattern, time.localtime(self.lesson.set_at))
        except (OverflowError, OSError, ValueError):  # It was set on a computer with a wrong clock.
            return ""


class Shelf(NamedTuple):
    lessons: list[LessonFile]  # Newest first.
    unusable: list[str]  # A sentence for each file that cannot be used.
    unreachable: dict[Path, OSError]  # The folders that could not be looked through.
    late: list[Path]  # The files and folders that have not answered yet.
    copies: tuple[LessonFile, ...] = ()  # Further files of those lessons, as Explorer makes them.

    @property
    def problems(self) -> list[str]:
        """Why some lessons may be missing."""
        failures = (unread(folder, error) for folder, error in self.unreachable.items())
        return [*self.unusable, *failures, *map(unanswered, self.late)]


class LessonFinder:
    """The lessons in one folder. A file is read once, and again only when it has changed."""

    def __init__(self, folder: Path) -> None:
        self._files = FolderReader(folder, self._read)

    def visit(self, patience: float | None = None) -> Shelf:
        """With no patience at all this only starts the search: see `so_far`."""
        self._files.visit(lambda path: has_ending(path, LESSON), patience=patience)
        return self.so_far()

    def so_far(self) -> Shelf:
        files = self._files.so_far()
        lessons = [LessonFile(at, one) for at, one in files.found.items() if type(one) is Lesson]
        failed, folder = files.failed, self._files.folder
        unusable = [one for one in files.found.values() if isinstance(one, str)]
        unusable += [unread(at, error) for at, error in failed.items() if at != folder]
        unreachable = {folder: failed[folder]} if folder in failed else {}
        originals, copies = _part_from_copies(lessons)
        return Shelf(newest_first(originals), unusable, unreachable, files.late, copies)

    def _read(self, path: Path) -> Lesson | str:
        try:
            return read_lesson(bytes_of(path))
        except Refusal as refusal:
            return f"{path.name}: {refusal}"


def together(shelves: Iterable[Shelf]) -> Shelf:
    whole = Shelf([], [], {}, [])
    for shelf in shelves:
        whole = whole._replace(copies=whole.copies + shelf.copies)
        whole.lessons.extend(shelf.lessons)
        whole.unusable.extend(shelf.unusable)
        whole.unreachable.update(shelf.unreachable)
        whole.late.extend(shelf.late)
    return whole._replace(lessons=newest_first(whole.lessons))


def newest_first(files: Iterable[LessonFile]) -> list[LessonFile]:
    return sorted(files, key=lambda each: (each.lesson.set_at, each.path.name), reverse=True)


def _part_from_copies(files: list[LessonFile]) -> tuple[list[LessonFile], tuple[LessonFile, ...]]:
    """Of one folder's files with one id, the original is the one named after its title.

    Failing that it has the shortest name. Dates would not do, since copying keeps or resets them.
    """

    def rank(file: LessonFile) -> tuple[bool, int, str]:
        name = file.path.name
        return name.lower() != file_name_for(file.lesson.title).lower(), len(name), name

    originals = {file.lesson.id: file for file in sorted(files, key=rank, reverse=True)}
    copies = tuple(file for file in files if originals[file.lesson.id] is not file)
    return list(originals.values()), copies


def _is_a_copy(path: Path) -> bool:
    files = []
    with suppress(OSError):
        for other in path.parent.iterdir() if path.exists() else ():
            if has_ending(other, LESSON):
                with suppress(Refusal):
                    files.append(open_lesson(other))
    return any(file.path.name == path.name for file in _part_from_copies(files)[1])


def open_lesson(path: Path) -> LessonFile:
    """This blocks."""
    return LessonFile(Path(os.path.abspath(path)), read_file(path, read_lesson))


def read_file(path: Path, read: Callable[[bytes], T]) -> T:
    """What a lesson or a hand-in holds, or a refusal that names the file. This blocks."""
    try:
        return read(bytes_of(path))
    except OSError as error:
        raise Refusal(unread(path, error)) from error
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from refusal


def write_lesson(path: Path, lesson: Lesson) -> LessonFile:
    """A new lesson that is written over another is an edit of it, so its answers still count.

    But a copy that is edited becomes a new lesson, and leaves the answers with its original.
    """
    if _is_a_copy(path):
        lesson = lesson._replace(id=disk.new_id(), set_at=int(time.time()))
    elif not lesson.id:
        lesson = lesson._replace(id=disk.new_id(), set_at=int(time.time()))
        with suppress(Refusal):
            lesson = lesson._replace(id=open_lesson(path).lesson.id)
    write_file(path, lesson_bytes(lesson))
    return LessonFile(Path(os.path.abspath(path)), lesson)


def why_no_results(folder: Path) -> str:
    """Try to write results beside the lessons in this folder. Empty if this account can."""
    trial = folder / RESULTS / f"trial-{disk.new_id()}{disk.HALF_WRITTEN}"
    try:
        trial.parent.mkdir(exist_ok=True)
        disk.replace(trial, b"")
        disk.remove(trial)
    except OSError as error:
        return (
            f"Results cannot be written in {trial.parent}, because {disk.cause_of(error)}. "
            "Choose another folder, or have pupils use Hand in."
        )
    return ""


def check_holds_lessons(folder: Path) -> None:
    """Raises `OSError` for the empty place that a drive leaves when it is away."""
    if not (folder / RESULTS).is_dir():
        names = os.listdir(folder)
        if not any(has_ending(Path(name), LESSON) for name in names):
            raise FileNotFoundError(errno.ENOENT, "no lesson is there", str(folder))


def file_name_for(title: str, ending: str = LESSON) -> str:
    """A name that any system takes, and that cannot lead to another folder."""
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())[:80].strip(". ")
    return (f"Lesson {name}".strip() if is_device(name) or not name else name) + ending


def bytes_of(path: Path) -> bytes:
    """Enough of a lesson or a hand-in to read it, or to tell that it is too large."""
    if path.exists() and not path.is_file():
        raise Refusal("This is not a file.")
    with open(path, "rb") as file:
        return file.read(MOST_BYTES + 1)


def unanswered(path: Path) -> str:
    return f"{path} has not answered yet."


def unread(path: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return f"{path} cannot be read, because it is not there."
    return f"{path} cannot be read, because {disk.cause_of(error)}."
