"""A folder of answers: the class's, or this account's own copy.

    answers-LESSON-NUMBER.json     answers to one lesson, by their ids
    names-NUMBER.json              two spellings that are one pupil
    lamegame-erased-NUMBER.json    the ids of what was deleted
    ANYTHING.lamework              a hand-in

So one listing finds a lesson's files, and no other lesson's are opened. Each running copy adds to
a file of its own, and those are packed together later, so that a year stays a few dozen files.
"""

from __future__ import annotations

import json
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from controller.storage import disk
from controller.storage.folder_reader import FolderReader, Progress
from controller.storage.outbox import decode_ids, is_erased_list
from controller.storage.repacking import repack
from controller.storage.school.lesson_files import (
    HAND_IN,
    bytes_of,
    has_ending,
    unanswered,
    unread,
)
from controller.storage.store import WRONG_SHAPE
from model.game import Refusal
from model.school.answers import Answer
from model.school.hand_in import answers_in, entries_of, read_hand_in
from model.school.pupils import Merge
from model.school.sealing import Newer, plain

NO_LESSON = "own"
ANSWERS = re.compile(rf"answers-([0-9a-f]{{16}}|{NO_LESSON})-[0-9a-f]{{16}}\.json")
NAMES = re.compile(r"names-[0-9a-f]{16}\.json")
MOST_LOOSE_FILES = 4  # Of one lesson, before they are packed.
MOST_LOOKS = 8


class Held(NamedTuple):
    """What one file holds."""

    answers: Collection[Answer] = ()
    erased: Collection[str] = ()
    merge: Merge | None = None
    problem: str = ""
    is_damaged: bool = False


class Contents(NamedTuple):
    files: dict[Path, Held]
    late: list[Path]
    failed: dict[Path, OSError]
    gone: list[Path]

    @property
    def erased(self) -> set[str]:
        return {id for held in self.files.values() for id in held.erased}

    @property
    def merges(self) -> list[Merge]:
        return [held.merge for held in self.files.values() if held.merge]

    @property
    def problems(self) -> list[str]:
        return [
            *(held.problem for held in self.files.values() if held.problem),
            *(unread(path, error) for path, error in self.failed.items()),
            *map(unanswered, (*self.late, *self.gone)),
        ]

    def answers(self) -> Iterator[Answer]:
        """Each answer that counts, once."""
        seen = self.erased
        for held in self.files.values():
            for answer in held.answers:
                if answer.id not in seen:
                    seen.add(answer.id)
                    yield answer


class AnswerFolder:
    def __init__(self, folder: Path, hand_ins_in: Path | None = None) -> None:
        self.folder = folder
        self._places = [FolderReader(each, _read) for each in (hand_ins_in, folder) if each]
        self._looking = threading.Lock()

    def look(
        self,
        lessons: Collection[str] | None,
        progress: Progress | None = None,
        patience: float | None = None,
    ) -> Contents:
        """The files of the lessons with these ids, or of all. Only what changed is read again."""

        def wanted(path: Path) -> bool:
            if has_ending(path, HAND_IN) or path.parent != self.folder:
                return has_ending(path, HAND_IN)
            if ours := ANSWERS.fullmatch(path.name):
                return lessons is None or _lesson_of(ours) in lessons
            return is_erased_list(path.name) or bool(NAMES.fullmatch(path.name))

        with self._looking:
            before = self._visit(wanted, progress, patience)
            # While another copy packs files, one listing may miss both the old name and the new.
            for _ in range(0 if before.late else MOST_LOOKS):
                listed = {*before.files, *before.failed}
                before = self._visit(wanted, None, patience)
                if before.late or (listed <= {*before.files, *before.failed} and not before.gone):
                    break
            return before

    def add(self, topic: str, entries: object) -> None:
        """Write a new file at once. This blocks, and raises `OSError`."""
        self.folder.mkdir(exist_ok=True)
        disk.replace(self.folder / f"{topic}-{disk.new_id()}.json", disk.pack(entries))

    def scrub(self, contents: Contents, erased: set[str]) -> list[OSError]:
        """Take the erased answers out of the files that hold them. Returns what went wrong."""
        errors = []
        for path, held in contents.files.items() if erased else ():
            if any(answer.id in erased for answer in held.answers):
                try:
                    self._take_out(path, held, erased)
                except OSError as error:
                    errors.append(error)
        return errors

    def pack(self) -> None:
        """This blocks. Where it may not be done, the files stay as they are."""
        by_lesson = defaultdict(list)
        with suppress(OSError):
            for name in sorted(disk.names_in(self.folder)):
                if ours := ANSWERS.fullmatch(name):
                    by_lesson[ours[1]].append(self.folder / name)
        for paths in by_lesson.values():
            if len(paths) > MOST_LOOSE_FILES:
                with suppress(OSError):
                    repack(paths)

    def _take_out(self, path: Path, held: Held, erased: set[str]) -> None:
        if not has_ending(path, HAND_IN):
            repack([path], without=erased)
            return
        if left := [answer for answer in held.answers if answer.id not in erased]:
            self.add(topic_of(left[0].lesson), entries_of(left))
        disk.remove(path)

    def _visit(
        self, wanted: Callable[[Path], bool], progress: Progress | None, patience: float | None
    ) -> Contents:
        contents = Contents({}, [], {}, [])
        for place in self._places:
            gathered = place.visit(
                wanted, progress if place.folder == self.folder else None, patience
            )
            contents.files.update(gathered.found)
            contents.late.extend(gathered.late)
            contents.failed.update(gathered.failed)
            contents.gone.extend(gathered.gone)
        if isinstance(contents.failed.get(self.folder), FileNotFoundError):
            del contents.failed[self.folder]  # Nobody has answered yet.
        return contents


def topic_of(lesson: str) -> str:
    return f"answers-{lesson or NO_LESSON}"


def _lesson_of(name: re.Match[str]) -> str:
    return name[1].replace(NO_LESSON, "")


def _read(path: Path) -> Held:
    try:
        if has_ending(path, HAND_IN):
            return Held(read_hand_in(bytes_of(path)).answers)
        data = json.loads(disk.payload_of(path.read_bytes()))
        if ours := ANSWERS.fullmatch(path.name):
            return Held(answers_in(data, _lesson_of(ours)))
        if is_erased_list(path.name):
            return Held(erased=decode_ids(data))
        return Held(merge=Merge(plain(data["other"]), plain(data["name"])))
    except Refusal as refusal:
        return Held(problem=f"{path.name}: {refusal}", is_damaged=not isinstance(refusal, Newer))
    except disk.NewerVersion:
        return Held(problem=f"{path} is from a newer Lame Game, and was left as it is.")
    except WRONG_SHAPE:
        return Held(problem=f"{path} is damaged, so what it holds does not count.", is_damaged=True)
