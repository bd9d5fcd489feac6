"""Reading answers: from a class's folder, or from this account's own copy.

    answers-PUPIL-NUMBER.journal   one pupil's, from one sitting
    lamegame-erased-NUMBER.json    the ids of what was deleted
    ANYTHING.lamework              a hand-in
    answers-LESSON-NUMBER.json     from 1.1.0: anybody's, to one lesson

A sync program may have added to any of these names. A pupil's id in a name only spares other
pupils from opening the file: what counts is what it holds.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from controller.storage import disk, journal
from controller.storage.folder_reader import FolderContents, FolderReader, Progress
from controller.storage.school.endings import ANSWERS, HAND_IN, has_ending, is_results_folder
from controller.storage.school.sealed_files import text_of, unanswered
from controller.storage.store import WRONG_SHAPE
from model.game import Refusal
from model.school.answers import Answer, Record
from model.school.formats import answers_from_1_1, read_hand_in, records_in
from model.school.school_class import SchoolClass
from model.school.sealing import FromNewerRelease

WHOSE = re.compile(rf"{ANSWERS}-([0-9a-f]{{16}}|own)-[0-9a-f]{{16}}")
MOST_LOOKS = 4


class AnswerFile(NamedTuple):
    """What one file holds."""

    records: Collection[Record] = ()
    erased: Collection[str] = ()
    problem: str = ""
    is_damaged: bool = False
    written: float = 0  # By the folder's clock, if it is a journal.
    size: int = 0
    folder: str = ""  # In an account's own copy: where the class was.
    class_ids: Collection[str] = ()  # There, and in a hand-in: which class it was.


class FoundAnswers(NamedTuple):
    files: dict[Path, AnswerFile]
    unanswered: list[str]  # A sentence for each file or folder that failed or is late.

    @property
    def erased(self) -> set[str]:
        return {id for file in self.files.values() for id in file.erased}

    @property
    def problems(self) -> list[str]:
        return [file.problem for file in self.files.values() if file.problem] + self.unanswered

    def records(self, school: SchoolClass) -> Iterator[Record]:
        """Each that counts in this class, once, from the file that had it first."""
        seen = self.erased
        for file in sorted(self.files.values(), key=lambda file: file.written or float("inf")):
            for record in file.records if is_of_class(file, school) else ():
                if record.id not in seen and record.pupil not in school.erased:
                    seen.add(record.id)
                    yield record


def is_of_class(file: AnswerFile, school: SchoolClass) -> bool:
    return not (file.class_ids and school.ids and school.ids.isdisjoint(file.class_ids))


class AnswerReader:
    """Only what is new or has changed is read again."""

    def __init__(self, folder: Path, is_class: bool) -> None:
        self.folder, self._is_class = folder, is_class
        self.files = FolderReader(folder, read_answer_file, depth=2 if is_class else 0)

    def look(
        self,
        is_wanted: Callable[[str], bool] = lambda name: True,
        progress: Progress | None = None,
        patience: float | None = None,
    ) -> FoundAnswers:
        def wanted(path: Path) -> bool:
            name = path.name
            if has_ending(path, journal.ENDING, HAND_IN):
                return is_wanted(name)
            if has_ending(path, ".json"):
                return journal.ERASED in name or bool(
                    WHOSE.search(name) or journal.PARCEL.match(name)
                )
            return self._is_class and is_results_folder(path)

        contents = self.files.visit(wanted, progress, patience)
        for _ in range(MOST_LOOKS):
            if contents.late or not contents.gone:
                break
            # It was renamed, and the listing may have lacked its new name.
            contents = self.files.visit(wanted, None, patience)
        return FoundAnswers(contents.found, unanswered(self._less_absence(contents)))

    def _less_absence(self, contents: FolderContents[AnswerFile]) -> FolderContents[AnswerFile]:
        """An account that has answered nothing has no folder of answers."""
        if not self._is_class and isinstance(contents.failed.get(self.folder), FileNotFoundError):
            del contents.failed[self.folder]
        return contents


def topic_of(pupil: str) -> str:
    return f"{ANSWERS}-{pupil}"


def may_be_by(ids: Collection[str], others: Iterable[str] = ()) -> Callable[[str], bool]:
    """Passes a file's name unless it shows the file to be somebody else's.

    `others` are the starts of their hand-ins' names.
    """
    starts = tuple(others)

    def is_wanted(name: str) -> bool:
        whose = WHOSE.search(name)
        return whose[1] in ids if whose else not name.startswith(starts)

    return is_wanted


def read_answer_file(path: Path) -> AnswerFile:
    damaged = f"{path} is damaged, so some of what it holds does not count."
    try:
        if has_ending(path, HAND_IN):
            work = read_hand_in(text_of(path))
            return AnswerFile(work.answers, class_ids=[work.class_id] if work.class_id else ())
        with open(path, "rb") as opened:
            facts = os.fstat(opened.fileno())
            # Python sets aside all the memory that is asked for, which is slow on Windows.
            raw = opened.read(journal.MOST_BYTES if facts.st_size > journal.MOST_BYTES else -1)
        if has_ending(path, journal.ENDING):
            file = _journal_in(raw, facts.st_mtime)
            return file._replace(problem=damaged) if file.is_damaged else file
        return _json_in(raw, path.name) if raw else AnswerFile()  # Or it is only just being made.
    except Refusal as refusal:
        is_damaged = not isinstance(refusal, FromNewerRelease)
        return AnswerFile(problem=f"{path.name}: {refusal}", is_damaged=is_damaged)
    except disk.NewerVersion:
        return AnswerFile(problem=f"{path} is from a newer Lame Game, and was left as it is.")
    except WRONG_SHAPE:
        return AnswerFile(problem=damaged, is_damaged=True)


def _journal_in(raw: bytes, written: float) -> AnswerFile:
    entries, is_damaged = journal.read_lines(raw)
    heading = next((entry for entry in entries if entry["kind"] == "class"), {})
    records = [
        it._replace(arrived=written)
        if isinstance(it, Answer) and it.in_test and not heading
        else it
        for it in records_in(entries)
    ]
    return AnswerFile(
        records,
        is_damaged=is_damaged,
        written=written,
        size=len(raw),
        folder=disk.exactly(str, heading.get("folder", "")),
        class_ids=[disk.exactly(str, id) for id in heading.get("ids", ())],
    )


def _json_in(raw: bytes, name: str) -> AnswerFile:
    data = disk.exactly(dict, json.loads(disk.payload_of(raw)))
    if journal.ERASED in name:
        return AnswerFile(erased=list(data))
    if whose := WHOSE.search(name):
        return AnswerFile(answers_from_1_1(data, whose[1].replace("own", "")), size=len(raw))
    lesson = disk.exactly(str, data["topic"]).removeprefix(f"{ANSWERS}-")
    return AnswerFile(answers_from_1_1(data["entries"], lesson), size=len(raw))
