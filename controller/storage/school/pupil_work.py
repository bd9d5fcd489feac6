"""One pupil's answers in one class, or their practice outside any: stored, sent and fetched."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from controller.storage import disk, journal
from controller.storage.places import today
from controller.storage.school.answer_files import (
    AnswerFile,
    AnswerReader,
    FoundAnswers,
    is_of_class,
    may_be_by,
    topic_of,
)
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.endings import ANSWERS, HAND_IN, RESULTS, file_name_for
from controller.storage.store import Store
from model.game import Answered, Refusal
from model.language import _
from model.school.answers import Answer, Record, RoundFacts, new_answers
from model.school.formats import HandIn, entry_of, hand_in_bytes
from model.school.lesson import Lesson
from model.school.progress import PupilProgress
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass

SENDING_SECONDS = 2
PLAYED_IN_1_1 = "classes/folders.json"


class PupilWork:
    def __init__(
        self,
        home: Store,
        run: str,
        pupil: Pupil,
        folder: ClassFolder | None,
        folder_at: Callable[[Path], ClassFolder],
    ) -> None:
        self.folder = folder
        self.was_fetched = False
        self.given_here: set[str] = set()  # The answers given since the name was picked, by id.
        self._home, self._run, self._pupil, self._folder_at = home, run, pupil, folder_at
        self._kept = AnswerReader(home.folder / ANSWERS, is_class=False)
        self._waiting = AnswerReader(journal.waiting_folder(home, ANSWERS), is_class=False)
        self._shared = AnswerReader(folder.path, is_class=True) if folder else None
        self._lock, self._fetching = threading.Lock(), threading.RLock()
        self._known: dict[str, Record] = {}
        self._erased: set[str] = set()
        self._sent: set[str] = set()  # By this run, and not yet seen in the class's folder.
        self._is_unsent = False  # Earlier runs left answers waiting, and the folder is still away.
        self._progress: PupilProgress | None = None
        if folder:
            heading = {"kind": "class", "folder": str(folder.path), "ids": sorted(self.school.ids)}
            where = (folder.results, folder.make_results_folder, heading)
            self.journal = journal.Journal(home, ANSWERS, topic_of(pupil.id), *where)
        else:
            self.journal = journal.Journal(home, ANSWERS, topic_of(pupil.id))

    @property
    def school(self) -> SchoolClass:
        return self.folder.found.school if self.folder else NO_CLASS

    @property
    def pupil(self) -> Pupil:
        return self.school.owner(self._pupil.id) or self._pupil

    @property
    def progress(self) -> PupilProgress:
        with self._lock:
            if not self._progress or self._progress.school is not self.school:
                self._progress = PupilProgress(self.school, self.pupil, self._known.values())
            return self._progress

    @property
    def answers(self) -> list[Answer]:
        """Oldest first."""
        with self._lock:
            answers = [record for record in self._known.values() if isinstance(record, Answer)]
        return sorted(answers, key=lambda answer: (answer.order, answer.id))

    @property
    def is_waiting(self) -> bool:
        """Whether answers have failed to reach the class's folder, so that Hand in is of use."""
        return self._is_unsent or (self.journal.is_waiting and bool(self.journal.trouble))

    def record(
        self, round_id: str, game: str, lesson: Lesson | None, standing: Iterable[Answered]
    ) -> None:
        """Store a round's answers that are new. Call it after every move, before the mark shows."""
        round = RoundFacts(round_id, game, lesson, self.pupil.id, self.pupil.name, self._run)
        with self._lock:
            now = (today(), int(time.time() * 1000))
            new = new_answers(round, standing, list(self._known.values()), *now)
            added = {answer.id: answer for answer in new if answer.id not in self._erased}
            if added:
                self._known |= added
                self._sent |= added.keys()
                self._progress = None
        if added:
            self.given_here |= added.keys()
            self.journal.add(
                [entry_of(answer) for answer in added.values()], journal.STORING_SECONDS
            )

    def fetch(self, patience: float | None = None) -> None:
        """Learn of the answers given on any computer, and send the class those that it lacks.

        This waits only while files come.
        """
        with self._fetching:
            sent = self._sent.copy() if not self.journal.is_waiting else set()
            if self.folder:
                self.folder.look(patience)
            school = self.school
            ids = school.ids_of(self.pupil) | {self._pupil.id}
            waiting = self._waiting.look(may_be_by(ids), patience=patience).files
            files = waiting | self._kept.look(may_be_by(ids), patience=patience).files
            own = self._own_records(files, ids)
            shared = self._look_in_class(ids, patience)
            arrived = {it.id: it for it in shared.records(school) if it.pupil in ids}
            with self._lock:
                self._erased |= shared.erased
                known = {it.id: it for each in own.values() for it in each} | self._known | arrived
                known = {id: it for id, it in known.items() if not self._is_erased(it)}
                self._sent -= sent
                if known != self._known:
                    self._known, self._progress = known, None
            self.was_fetched = True
            if self.folder:
                self._make_up_for(arrived, own, {at: files[at] for at in waiting}, shared)
                self._drop_erased(own)

    def fetch_once(self) -> None:
        """Fetch unless that has been done, and wait for any fetch on another thread."""
        with self._fetching:
            if not self.was_fetched:
                self.fetch()

    def hand_in_name(self, lesson: Lesson) -> str:
        return file_name_for(f"{self.school.label(self.pupil)} - {lesson.title}", HAND_IN)

    def to_hand_in(self, lesson: Lesson) -> tuple[Answer, ...]:
        """With any answers to earlier words that were given in its rounds."""
        rounds = {answer.round for answer in self.answers if answer.lesson == lesson.id}
        if not rounds:
            raise Refusal(_("There is nothing to hand in yet. Play a round of the lesson first."))
        own = (it for it in self.answers if it.round in rounds)
        return tuple(it for it in own if it.lesson == lesson.id or it.is_review)

    def as_hand_in(self, lesson: Lesson) -> bytes:
        """This blocks."""
        self.fetch()
        answers = self.to_hand_in(lesson)
        return hand_in_bytes(
            HandIn(self.pupil.name, lesson.id, lesson.title, lesson.class_id, answers)
        )

    def _is_erased(self, record: Record) -> bool:
        return record.id in self._erased or record.pupil in self.school.erased

    def _look_in_class(self, ids: set[str], patience: float | None) -> FoundAnswers:
        if not self._shared:
            return FoundAnswers({}, [])
        school, name = self.school, self.pupil.name
        others = (f"{it.name} - " for it in school.pupils if it.id not in ids and it.name != name)
        return self._shared.look(may_be_by(ids, others), patience=patience)

    def _own_records(
        self, files: dict[Path, AnswerFile], ids: set[str]
    ) -> dict[Path, list[Record]]:
        """This account's copy of what the pupil answered in this class, wherever it then was.

        A lesson that is still in the folder where it was answered has only been copied here.
        """
        school, here = self.school, self.folder

        @cache
        def lessons_in(place: Path) -> Callable[[str], bool]:
            with suppress(OSError):
                if here and (place == here.path or place.samefile(here.path)):
                    return lambda _unused: False
            found = self._folder_at(place).look()
            is_there = place not in found.contents.failed
            return lambda id: is_there and bool(found.contents.late or found.school.lesson(id))

        def is_ours(record: Record, places: list[Path]) -> bool:
            if not here or not record.lesson:
                return not (here or record.lesson)
            if places == [here.path]:
                return True
            return bool(school.lesson(record.lesson)) and not any(
                lessons_in(place)(record.lesson) for place in places
            )

        played = folders_played_in_1_1(self._home) if here else []
        return {
            path: [it for it in file.records if it.pupil in ids and is_ours(it, places)]
            for path, file in files.items()
            if is_of_class(file, school)
            for places in [places_of(path, file, played)]
        }

    def _make_up_for(
        self,
        arrived: dict[str, Record],
        own: dict[Path, list[Record]],
        waiting: dict[Path, AnswerFile],
        shared: FoundAnswers,
    ) -> None:
        """Send what never arrived, or has been lost since. What was deleted is no longer known."""
        left = {at: file for at, file in waiting.items() if at not in self.journal.own_files}
        unsent = {record.id for path in left for record in own.get(path, ())}
        with self._lock:
            missing = [it for id, it in self._known.items() if id not in arrived]
            missing = [] if shared.unanswered else [it for it in missing if it.id not in self._sent]
            self._sent |= {record.id for record in missing}
        tests = {
            _sitting_of(it) for it in arrived.values() if isinstance(it, Answer) and it.in_test
        }
        self.journal.send([entry_of(_noting_lateness(it, unsent, tests)) for it in missing])
        self._is_unsent = bool(unsent and shared.unanswered)
        if self.journal.flush(SENDING_SECONDS if left else 0) and not shared.unanswered:
            for path, file in left.items():
                with suppress(OSError):  # Another running copy may have added to it since.
                    is_all_ours = 0 < len(own.get(path, ())) == len(file.records)
                    if is_all_ours and path.stat().st_size == file.size:
                        journal.stop_waiting(path, self._kept.folder)

    def _drop_erased(self, own: dict[Path, list[Record]]) -> None:
        for path, records in own.items():
            if erased := {record.id for record in records if self._is_erased(record)}:
                moved = self._kept.folder / path.name
                with suppress(OSError):
                    journal.take_out(path if path.exists() else moved, erased)


NO_CLASS = SchoolClass()


def places_of(path: Path, file: AnswerFile, played: list[Path]) -> list[Path]:
    """Where the class may have been. 1.1.0 only listed the folders in which it had `played`."""
    if file.folder:
        return [Path(file.folder)]
    if waiting := journal.PARCEL.match(path.name):
        keys = {journal.key_of(at / RESULTS): at for at in played}
        return [keys[waiting[1]]] if waiting[1] in keys else played
    return played


def folders_played_in_1_1(home: Store) -> list[Path]:
    return home.read(PLAYED_IN_1_1, _decode_folders) or []


def _decode_folders(data: Any) -> list[Path]:
    return [Path(folder) for folder in disk.exactly(dict, data)]


def _sitting_of(answer: Answer) -> tuple[str, int, str]:
    return answer.lesson, answer.attempt, answer.round


def _noting_lateness(record: Record, unsent: set[str], tests: set[tuple[str, int, str]]) -> Record:
    if isinstance(record, Answer) and record.in_test and record.id in unsent:
        own = _sitting_of(record)
        if own not in tests and any(other[:2] == own[:2] for other in tests):
            return record._replace(is_late=True)
    return record
