"""The folder that is a class: reading what its files add up to, and changing its pupils or PIN.

    Class.lameclass            the pupils
    Teacher's PIN.lamepin      a file of its own, so that deleting it resets only the PIN
    TITLE.lamegame             a lesson
    Lame Game results/         the answers

Reading writes nothing. So a folder from 1.1.0 opens as it is, for any pupil and any number of
copies at once, and gets the first two files only when the teacher changes something.
Every method blocks.
"""

from __future__ import annotations

import errno
import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from controller.storage import disk, journal
from controller.storage.exports import writing
from controller.storage.folder_reader import LONG_WAIT_SECONDS, FolderContents, FolderReader
from controller.storage.school.endings import (
    CLASS,
    CLASS_FILE,
    LESSON,
    PIN_FILE,
    RESULTS,
    file_name_for,
    has_ending,
    holds_a_class,
    is_results_folder,
)
from controller.storage.school.sealed_files import text_of, unanswered
from controller.storage.store import WRONG_SHAPE
from model.game import Refusal
from model.school import formats
from model.school.lesson import Lesson
from model.school.pupils import NOTHING, Pupil, id_for_name
from model.school.school_class import SchoolClass, class_of
from model.school.sealing import FromNewerRelease, plain

if TYPE_CHECKING:
    from controller.storage.school.media_files import MediaFiles


MAKING_SECONDS = 2
MERGE = re.compile(r"names-[0-9a-f]{16}.*\.json")
UNKNOWN_PIN = "\0"  # For a PIN whose file cannot be read. Nothing that is typed matches it.


class Merge(NamedTuple):
    """From 1.1.0: the work that was done as `other` is that of `name`."""

    other: str
    name: str


ClassFile = Lesson | SchoolClass | Merge | str | Refusal  # The text is the PIN.


class FoundClass(NamedTuple):
    folder: Path
    school: SchoolClass
    paths: dict[str, Path]  # Of each lesson, by its id.
    copies: dict[Path, Lesson]  # Further files of those lessons, as Explorer or a sync makes them.
    contents: FolderContents[ClassFile]

    @property
    def unusable(self) -> list[str]:
        found = self.contents.found.items()
        return [f"{path.name}: {it}" for path, it in found if isinstance(it, Refusal)]

    @property
    def problems(self) -> list[str]:
        """Why some lessons or pupils may be missing."""
        return self.unusable + unanswered(self.contents)

    @property
    def is_missing(self) -> bool:
        return isinstance(self.contents.failed.get(self.folder), FileNotFoundError)

    @property
    def lesson_files(self) -> dict[Path, Lesson]:
        """Each as its file has it, with copies and the remains of an unfinished term."""
        return {at: it for at, it in self.contents.found.items() if isinstance(it, Lesson)}


class ClassFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.results = path, path / RESULTS
        self._reader: FolderReader[ClassFile] = FolderReader(path, _read, depth=1)
        self._changing = threading.RLock()
        self.found = self._add_up(self._reader.so_far())  # As of the last look.
        for name in (CLASS_FILE, PIN_FILE):
            self._reader.expect(path / name)

    @cached_property
    def media(self) -> MediaFiles:
        from controller.storage.school.media_files import MediaFiles  # No start needs it.

        return MediaFiles(lambda: self.found.lesson_files)

    def expect(self, lesson: Path) -> None:
        """Read this lesson at the next look, whatever it is called and whatever is listed."""
        self._reader.expect(lesson, afresh=True)

    def look(self, patience: float | None = None) -> FoundClass:
        """While the folder is away it stays as it was, since answers can wait for it."""
        contents = self._reader.visit(self._is_wanted, patience=patience)
        if self.path in contents.failed or contents.found == self.found.contents.found:
            same = replace(contents, found=self.found.contents.found)
            self.found = self.found._replace(contents=same)
        else:
            self.found = self._add_up(contents)
        return self.found

    def look_to_change(self) -> FoundClass:
        """All of it as it is now or a refusal, since a change must not overlook anything."""
        for name in (CLASS_FILE, PIN_FILE):
            self._reader.expect(self.path / name, afresh=True)
        found = self.look(LONG_WAIT_SECONDS)
        files = found.contents.found.items()
        newer = [
            f"{at.name}: {it}"
            for at, it in files
            if type(it) is FromNewerRelease and at.suffix != LESSON
        ]
        if problems := newer + unanswered(found.contents):
            raise Refusal(f"The class cannot be changed just now. {problems[0]}")
        return found

    def change(
        self, how: Callable[[SchoolClass], SchoolClass], has_own_names: bool = False
    ) -> FoundClass:
        """Change the class as it is at this moment, so that no other teacher's change is undone.

        A folder with no class becomes one. `has_own_names` if `how` gives it a register.
        """
        with self._changing:
            found = self._look_once_written()
            if not found.school.id:
                found = self._found_class(found, has_own_names)
            school = how(found.school)
            if school.pin != found.school.pin:
                self._write(PIN_FILE, formats.pin_bytes(school.pin))
            self._forget_undone_merges(found, school)
            files = found.contents.found
            clashes = [at for at in files if has_ending(at, CLASS) and at.name != CLASS_FILE]
            if clashes or formats.class_bytes(school) != self._as_stored(found):
                school = replace(school, revision=school.revision + 1)
                self._write(CLASS_FILE, formats.class_bytes(school))
            for path in clashes:
                if isinstance(files[path], SchoolClass):
                    with writing(path):
                        disk.remove(path)
            return self._name_pupils_in_lessons(self.look_to_change())

    def lesson_bytes(self, school: SchoolClass, lesson: Lesson) -> bytes:
        """As a lesson of this class, with its pupils' names for a copy that goes home."""
        class_id = lesson.class_id or school.id
        lesson = lesson._replace(class_id=class_id, names=_names_for(school, lesson))
        with writing(self.path / file_name_for(lesson.title)):
            return formats.lesson_bytes(lesson) + self.media.zipped(lesson)

    def make_results_folder(self) -> None:
        """Never in the empty place that a drive leaves when it is away. Raises `OSError`."""
        if not self.results.is_dir():
            if not holds_a_class(self.path):
                raise FileNotFoundError(errno.ENOENT, "no class is there", str(self.path))
            self.results.mkdir(exist_ok=True)

    def why_no_results(self) -> str:
        """Try to write results as a pupil would. Empty if this account can."""
        try:
            self.make_results_folder()
            trial = journal.write_new(self.results, "trial", [])
        except OSError as error:
            return (
                f"Results cannot be written in {self.results}, because {disk.cause_of(error)}. "
                "Choose another folder, or have pupils use Hand in."
            )
        with suppress(OSError):
            disk.remove(trial)
        return ""

    def _is_wanted(self, path: Path) -> bool:
        name = path.name
        if name.startswith("answers-") and name.endswith(journal.ENDING):  # Nearly all of them.
            return False
        if path.parent != self.path:
            return bool(MERGE.search(name))
        return has_ending(path, LESSON, CLASS) or is_results_folder(path)

    def _add_up(self, contents: FolderContents[ClassFile]) -> FoundClass:
        files = contents.found
        lessons = {at: it for at, it in files.items() if isinstance(it, Lesson)}
        # Of the files with one id, the original is named after its title, or has the shortest name.
        # Dates would not do, since copying keeps or resets them.
        ranked = sorted(lessons, key=lambda at: (not _is_titled(at, lessons[at]), len(at.name)))
        paths = {lessons[path].id: path for path in reversed(ranked)}
        school = class_of(
            self.path.name or str(self.path),
            (it for it in files.values() if isinstance(it, SchoolClass)),
            (lessons[path] for path in paths.values()),
            (it for it in files.values() if isinstance(it, Merge)),
        )
        pin_file = self.path / PIN_FILE
        pin = files.get(pin_file, "")
        if not isinstance(pin, str) or (not pin and pin_file in (*contents.late, *contents.failed)):
            pin = UNKNOWN_PIN
        copies = {at: it for at, it in lessons.items() if paths[it.id] != at}
        return FoundClass(self.path, replace(school, pin=pin), paths, copies, contents)

    def _as_stored(self, found: FoundClass) -> bytes:
        stored = found.contents.found.get(self.path / CLASS_FILE)
        return formats.class_bytes(stored) if isinstance(stored, SchoolClass) else b""

    def _found_class(self, found: FoundClass, has_own_names: bool) -> FoundClass:
        """Lessons that were moved here bring their pupils, unless they are to be new lessons."""
        path, school = self.path / CLASS_FILE, found.school
        is_new = has_own_names and not any(self.path.glob(f"{RESULTS}*/*{journal.ENDING}"))
        new = SchoolClass(disk.new_id(), other_ids=frozenset() if is_new else school.ids)
        new = replace(new, terms=frozenset(lesson.term for lesson in school.lessons) - {""})
        with writing(path):
            if path in found.contents.found:
                disk.set_aside(path)
            with suppress(FileExistsError):  # Another copy was first.
                disk.create(path, formats.class_bytes(new))
        if (found := self._look_once_written()).school.id:
            return found
        raise Refusal(f"The class cannot be changed just now. {' '.join(found.problems[:1])}")

    def _look_once_written(self) -> FoundClass:
        """A class's file that another copy is only just making must not be taken for damaged."""
        deadline = time.monotonic() + MAKING_SECONDS
        while True:
            found = self.look_to_change()
            is_unreadable = isinstance(found.contents.found.get(self.path / CLASS_FILE), Refusal)
            if not is_unreadable or time.monotonic() > deadline:
                return found
            time.sleep(0.1)

    def _forget_undone_merges(self, found: FoundClass, school: SchoolClass) -> None:
        merged = {pupil.id for pupil in school.everyone if pupil.merged_into}
        for path, merge in found.contents.found.items():
            if isinstance(merge, Merge) and id_for_name(merge.other) not in merged:
                with writing(path):
                    disk.remove(path)

    def _name_pupils_in_lessons(self, found: FoundClass) -> FoundClass:
        """One from 1.1.0 stays readable to that release, unless it must lose a name."""
        school = found.school
        for path, stored in found.lesson_files.items():
            lesson = (path not in found.copies and school.lesson(stored.id)) or stored
            is_behind = (stored.class_id, stored.names) != (
                lesson.class_id,
                _names_for(school, lesson),
            )
            if (stored.class_id and is_behind) or any(
                it.id in school.erased for it in stored.names
            ):
                pupils = tuple(id for id in lesson.pupils if id not in school.erased)
                lesson = lesson._replace(pupils=pupils or lesson.pupils)
                self._write(path.name, self.lesson_bytes(school, lesson))
        return self.look(LONG_WAIT_SECONDS)

    def _write(self, name: str, raw: bytes) -> None:
        with writing(self.path / name):
            disk.replace(self.path / name, raw)
        self._reader.expect(self.path / name, afresh=True)


def _names_for(school: SchoolClass, lesson: Lesson) -> tuple[Pupil, ...]:
    return tuple(pupil._replace(past_lessons=NOTHING) for pupil in school.pupils_of(lesson))


def _is_titled(path: Path, lesson: Lesson) -> bool:
    return path.name.lower() == file_name_for(lesson.title).lower()


def _read(path: Path) -> ClassFile:
    try:
        if MERGE.search(path.name):
            data = json.loads(disk.payload_of(path.read_bytes()))
            return Merge(plain(data["other"]), plain(data["name"]))
        if path.name == PIN_FILE:
            return formats.read_pin(text_of(path))
        read = formats.read_class if has_ending(path, CLASS) else formats.read_lesson
        return read(text_of(path))
    except Refusal as refusal:
        return refusal
    except (disk.NewerVersion, *WRONG_SHAPE):
        return Refusal("This file is damaged, so the two names that it merged are apart.")
