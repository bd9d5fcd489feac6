"""One pupil's answers to one lesson, or their practice outside any."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from controller.storage.exports import write_file
from controller.storage.outbox import FileNames
from controller.storage.school.answer_files import AnswerFolder, topic_of
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.lesson_files import HAND_IN, file_name_for
from controller.storage.store import Store
from model.game import Refusal
from model.history import History
from model.school import own_work
from model.school.answers import Answer, Round, in_order, new_answers
from model.school.hand_in import HandIn, entries_of, hand_in_bytes
from model.school.items import answered_in
from model.school.lesson import Lesson
from model.school.pupils import Names
from model.school.report import Report
from model.spelling.rules import Spelling

OWN = "answers/"
STORING_SECONDS = 2  # The longest that a mark waits for its answer to be on this account's disk.


class Work:
    def __init__(
        self,
        pupil: str,
        lesson: Lesson | None,
        folder: ClassFolder | None,
        home: Store,
        own: AnswerFolder,
    ) -> None:
        self.pupil = pupil
        self.lesson = lesson
        self._id = lesson.id if lesson else ""
        self._folder = folder
        self._home = home
        self._own = own
        self._file_names = FileNames()
        self._lock = threading.Lock()
        self._known: dict[str, Answer] = {}
        self._erased: set[str] = set()
        self.was_fetched = False
        self.sitting: set[str] = set()  # The answers given here since the name was picked, by id.

    def fetch(self, patience: float | None = None) -> None:
        """Learn of the answers given on any computer. This waits only while files come."""
        own = self._own.look({self._id}, patience=patience)
        answers, names, erased = list(own.answers()), Names(), set()
        if self._folder:
            shared = self._folder.results.look({self._id}, patience=patience)
            answers += shared.answers()
            names, erased = Names((), shared.merges), shared.erased
        with self._lock:
            self._erased |= erased
            mine = [a for a in answers if a.lesson == self._id and names.same(a.pupil, self.pupil)]
            known = {answer.id: answer for answer in mine} | self._known
            self._known = {id: known[id] for id in known if id not in self._erased}
        self.was_fetched = True

    @property
    def answers(self) -> list[Answer]:
        """Oldest first."""
        with self._lock:
            return in_order(self._known.values())

    @property
    def spellings(self) -> list[Answer]:
        return own_work.spellings(self.lesson, self.answers)

    def report(self) -> Report:
        """This pupil's work alone, with whatever is still waiting. It needs no PIN."""
        return own_work.report(self.pupil, self.lesson, self.answers)

    def progress(self) -> tuple[str, int, int]:
        return own_work.progress(self.pupil, self.lesson, self.answers)

    def record(self, round_id: str, game: str, history: History[Any]) -> list[Answer]:
        """Store a round's answers that are new. Call it after every move, before the mark shows."""
        is_test = isinstance(history.game, Spelling) and history.game.is_test
        round = Round(round_id, self.pupil, self._id, game, is_test)
        standing = answered_in(history, self.pupil, self.lesson)
        with self._lock:
            when = (time.strftime("%Y-%m-%d"), int(time.time() * 1000))
            new = new_answers(round, standing, list(self._known.values()), *when)
            new = [answer for answer in new if answer.id not in self._erased]
            self._known |= {answer.id: answer for answer in new}
        if new:
            self.sitting |= {answer.id for answer in new}
            self._store(new)
        return new

    @property
    def hand_in_name(self) -> str:
        return file_name_for(f"{self.pupil} - {self.lesson.title if self.lesson else ''}", HAND_IN)

    def check_has_answers(self) -> None:
        if not self.lesson or not self.answers:
            raise Refusal("There is nothing to hand in yet. Play a round of the lesson first.")

    def as_hand_in(self) -> bytes:
        """All of the answers, as one file. This blocks."""
        self.fetch()
        self.check_has_answers()
        title = self.lesson.title if self.lesson else ""
        return hand_in_bytes(HandIn(self.pupil, self._id, title, self.answers))

    def hand_in(self, path: Path) -> None:
        write_file(path, self.as_hand_in())

    def _store(self, answers: Iterable[Answer]) -> None:
        topic, entries = topic_of(self._id), entries_of(answers)
        if self._folder:
            self._folder.outbox.send(topic, entries)
        self._home.merge(OWN + self._file_names.next(topic), entries)
        self._home.catch_up(STORING_SECONDS)
