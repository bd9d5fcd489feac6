"""The whole class's answers, as the teacher reads them and rules on them. Every method blocks."""

from __future__ import annotations

import gc
import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from controller.storage import disk, journal
from controller.storage.disk import changing
from controller.storage.folder_reader import LONG_WAIT_SECONDS, Progress
from controller.storage.school.answer_cache import AnswerCache
from controller.storage.school.answer_files import (
    AnswerFile,
    AnswerReader,
    FoundAnswers,
    is_of_class,
    topic_of,
)
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.endings import HAND_IN, has_ending
from controller.storage.school.sealed_files import read_file
from controller.storage.store import Store
from model.game import Refusal
from model.names import name_key
from model.school.answers import Answer, Record, next_order
from model.school.formats import entry_of, read_hand_in
from model.school.progress import PupilProgress
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import counted


class Findings(NamedTuple):
    school: SchoolClass  # With any names that were only typed.
    pupils: dict[
        str, PupilProgress
    ]  # By id. The very same object for as long as nothing has changed.
    problems: list[str]  # Why some answers may be missing.


class ClassWork:
    def __init__(self, folder: ClassFolder, home: Store) -> None:
        self.folder = folder
        self._reader = AnswerReader(folder.path, is_class=True)
        self.cache = AnswerCache(home, self._reader)
        self._last: tuple[SchoolClass, dict[Path, AnswerFile], Findings] | None = None
        self._looking = threading.RLock()

    def look(self, show: Progress | None = None, patience: float | None = None) -> Findings:
        """Call it again to refresh. While the folder is away, the last findings stand."""
        with self._looking, _no_search_for_garbage():
            found = self.folder.look(patience)
            answers = self.answers(show, patience)
            last, school = self._last, found.school
            is_away = self.folder.path in found.contents.failed or not answers.files
            if not last or not (
                (is_away and answers.unanswered) or (last[0] is school and last[1] == answers.files)
            ):
                self.scrub(answers)  # A copy that came late may have brought what was deleted.
                last = self._last = (school, answers.files, _findings(school, answers))
            strangers = [
                f"{path.name} is another class's, and does not count here."
                for path, file in answers.files.items()
                if not is_of_class(file, school)
            ]
            problems = dict.fromkeys(found.problems + answers.problems + strangers)
            return last[2]._replace(problems=list(problems))

    def recall(self) -> None:
        """What this account read in an earlier run, which is then not opened again."""
        with self._looking, _no_search_for_garbage():
            self.cache.recall()

    def answers(self, show: Progress | None = None, patience: float | None = None) -> FoundAnswers:
        with self._looking:
            self.recall()
            answers = self._reader.look(progress=show, patience=patience)
            if not answers.unanswered:
                self.cache.remember(answers)
            return answers

    def all_answers(self) -> FoundAnswers:
        """All of the files or a refusal, since a change must not overlook one."""
        answers = self.answers(patience=LONG_WAIT_SECONDS)
        if answers.unanswered:
            raise Refusal(f"The results cannot be changed just now. {answers.unanswered[0]}")
        return answers

    def add(self, records: Iterable[Record]) -> None:
        """The teacher's rulings, or marks from paper. Each comes after all that is known."""
        known = self.all_answers().records(self.folder.found.school)
        order = next_order(known, int(time.time() * 1000))
        with changing("The change could not be stored"):
            self._write([it._replace(order=order + place) for place, it in enumerate(records)])

    def erase(self, ids: Sequence[str]) -> None:
        """First it is noted that these records never count again, so nothing brings them back."""
        with changing("Nothing was deleted"):
            journal.note_erased(self.folder.results, ids)
        with changing(f"The work no longer counts, but some is still in {self.folder.path}"):
            for _ in range(2):  # The second time, any that another copy has rewritten meanwhile.
                errors = self.scrub(self.all_answers(), ids)
            if errors:
                raise errors[0]

    def take_hand_in(self, path: Path) -> str:
        """Add a hand-in from elsewhere to the results. Returns what to tell the teacher."""
        work, school = read_file(path, read_hand_in), self.folder.look_to_change().school
        if not school.lesson(work.lesson):
            raise Refusal(f"{path.name} is for {work.title}, which is not in {self.folder.path}.")
        if work.class_id and school.ids and work.class_id not in school.ids:
            raise Refusal(f"{path.name} is for another class's {work.title}.")
        answers = self.all_answers()
        known = list(answers.records(school))
        ids = answers.erased.union(record.id for record in known)
        tested = {(it.pupil, it.lesson) for it in known if isinstance(it, Answer) and it.in_test}
        new = [
            answer._replace(is_late=answer.in_test and (answer.pupil, answer.lesson) in tested)
            for answer in work.answers
            if answer.id not in ids and answer.pupil not in school.erased
        ]
        with changing("The hand-in could not be added"):
            self._write(new)
        owner = school.owner(work.answers[0].pupil) if work.answers else None
        name = school.label(owner) if owner else work.name
        return f"{name}, {work.title}: {counted(len(new), 'new answer')}."

    def scrub(self, answers: FoundAnswers, more: Iterable[str] = ()) -> list[OSError]:
        """Take what was erased out of the files that hold it. Returns what went wrong."""
        ids, pupils, errors = answers.erased.union(more), self.folder.found.school.erased, []
        for path, file in answers.files.items() if ids or pupils else ():
            if erased := {it.id for it in file.records if it.id in ids or it.pupil in pupils}:
                try:
                    if has_ending(path, HAND_IN):
                        self._write([it for it in file.records if it.id not in erased])
                        disk.remove(path)
                    else:
                        journal.take_out(path, erased)
                except OSError as error:
                    errors.append(error)
        return errors

    def _write(self, records: Sequence[Record]) -> None:
        by_pupil = defaultdict(list)
        for record in records:
            by_pupil[record.pupil].append(entry_of(record))
        for pupil, entries in by_pupil.items():
            self.folder.make_results_folder()
            path = journal.write_new(self.folder.results, topic_of(pupil), entries)
            self._reader.files.expect(path)


def _findings(school: SchoolClass, answers: FoundAnswers) -> Findings:
    by_id: dict[str, list[Record]] = defaultdict(list)
    for record in answers.records(school):
        by_id[record.pupil].append(record)
    typed = []
    for id in [id for id in by_id if not school.owner(id)]:
        given = [it for it in by_id[id] if isinstance(it, Answer) and school.lesson(it.lesson)]
        if given:
            typed.append(Pupil(id, min(given, key=lambda it: it.order).name, is_listed=False))
    school = school.with_any_new(sorted(typed, key=lambda pupil: name_key(pupil.name)))
    pupils = {
        pupil.id: PupilProgress(
            school, pupil, (it for id in school.ids_of(pupil) for it in by_id[id])
        )
        for pupil in school.pupils
    }
    return Findings(school, pupils, [])


@contextmanager
def _no_search_for_garbage() -> Iterator[None]:
    """Python would search all the answers again and again as they come, for half of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
