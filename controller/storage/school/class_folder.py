"""The folder that holds a class's lessons, as the teacher uses it. Every method blocks."""

from __future__ import annotations

import gc
import json
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from controller.storage import disk
from controller.storage.exports import write_file
from controller.storage.folder_reader import Progress
from controller.storage.lookout import WAITING as WAITING
from controller.storage.outbox import ERASED, Outbox
from controller.storage.school.answer_files import AnswerFolder, Contents, topic_of
from controller.storage.school.lesson_files import (
    HAND_IN,
    RESULTS,
    LessonFinder,
    check_holds_lessons,
    has_ending,
    read_file,
)
from controller.storage.store import Store
from model import list_reader
from model.game import Refusal
from model.school.hand_in import entries_of, read_hand_in
from model.school.lesson import Lesson, lesson_bytes
from model.school.pupils import Merge, Names, name_key
from model.school.report import Report
from model.wording import counted

LONG_WAIT_SECONDS = 5


class Findings(NamedTuple):
    report: Report  # The very same object for as long as nothing has changed.
    merges: list[Merge]
    problems: list[str]  # Why some answers may be missing.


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


class ClassFolder:
    def __init__(self, folder: Path, home: Store, own: AnswerFolder) -> None:
        self.folder = folder
        self.lessons = LessonFinder(folder)
        self.results = AnswerFolder(folder / RESULTS, hand_ins_in=folder)
        self.outbox = Outbox(
            home,
            WAITING,
            folder / RESULTS,
            "Answers",
            check_place=lambda: check_holds_lessons(folder),
        )
        self._home = home
        self._own = own
        self._last: tuple[list[Lesson], Contents, Report] | None = None

    @_no_search_for_garbage()
    def report(
        self,
        lesson: Lesson | None = None,
        progress: Progress | None = None,
        patience: float | None = None,
    ) -> Findings:
        """Of one lesson, or of all in the folder. Call it again to refresh."""
        lessons, problems = ([lesson], []) if lesson else self._all_lessons(patience)
        whole_job = list_reader.Stage(progress)
        ids = {each.id for each in lessons}
        contents = self.results.look(ids, whole_job.part(0, 0.5).report, patience)
        last = self._last
        is_away = any(each in contents.failed for each in (self.folder, self.results.folder))
        if last and is_away and (not lesson or last[0] == lessons):
            return Findings(last[2], last[1].merges, contents.problems)
        if not last or (last[0], last[1].files) != (lessons, contents.files):
            self.results.scrub(contents, contents.erased)  # A late copy may have brought some.
            answers = whole_job.part(0.5, 1).over(list(contents.answers()))
            report = Report(lessons, answers, contents.merges)
            last = self._last = (lessons, contents, report)
        return Findings(last[2], contents.merges, problems + contents.problems)

    def take_hand_in(self, path: Path) -> str:
        """Add a hand-in from elsewhere to the results. Returns what to tell the teacher."""
        work = read_file(path, read_hand_in)
        if all(each.id != work.lesson for each in self._all_lessons(LONG_WAIT_SECONDS)[0]):
            raise Refusal(f"{path.name} is for {work.title}, which is not in {self.folder}.")
        contents = self.results.look({work.lesson}, patience=LONG_WAIT_SECONDS)
        known = contents.erased.union(answer.id for answer in contents.answers())
        if new := [answer for answer in work.answers if answer.id not in known]:
            with self._changing("The hand-in could not be added"):
                self.results.add(topic_of(work.lesson), entries_of(new))
        return f"{work.pupil}, {work.title}: {counted(len(new), 'new answer')}."

    def merge(self, other: str, name: str) -> None:
        """From now on, the work done as `other` is that of `name`, in every lesson here."""
        if Names((), self._look(()).merges).same(other, name):
            raise Refusal(f"{other} and {name} are one pupil already.")
        with self._changing("The names could not be merged"):
            self.results.add("names", Merge(other, name)._asdict())

    def unmerge(self, merge: Merge) -> None:
        with self._changing("The names could not be parted"):
            for path, held in self._look(()).files.items():
                if held.merge == merge:
                    disk.remove(path)

    def delete_work(self, pupil: str, lesson: Lesson | None = None) -> None:
        """Delete a pupil's answers to one lesson, or to all. The name stays on any roster."""
        self.outbox.flush(LONG_WAIT_SECONDS)
        self._home.flush(LONG_WAIT_SECONDS)
        wanted = {lesson.id} if lesson else None
        contents = self._look(wanted)
        lessons = wanted or {each.id for each in self._all_lessons(LONG_WAIT_SECONDS)[0]}
        # What this account holds may not have arrived yet, and must never do so.
        own = self._own.look(lessons, patience=LONG_WAIT_SECONDS)
        names = Names((), contents.merges)
        ids = {
            answer.id
            for answer in (*contents.answers(), *own.answers())
            if names.same(answer.pupil, pupil) and (not lesson or answer.lesson == lesson.id)
        }
        if ids:
            with self._changing("Nothing was deleted"):
                self.results.add(ERASED, dict.fromkeys(ids, True))
        erased = ids | contents.erased
        with self._changing(f"The work no longer counts, but some is still in {self.folder}"):
            errors = self._own.scrub(own, erased)
            errors += self.results.scrub(contents, erased)
            errors += self.results.scrub(self._look(wanted), erased)  # Any packed meanwhile.
            if errors:
                raise errors[0]

    def delete_pupil(self, pupil: str) -> None:
        """Delete all of a pupil's work, and take the name out of every file in the folder."""
        self.delete_work(pupil)
        contents = self._look(None)
        names = Names((), contents.merges)
        spellings = [name for merge in contents.merges for name in merge if names.same(name, pupil)]
        shelf = self.lessons.visit(LONG_WAIT_SECONDS)
        for path, lesson in (*shelf.lessons, *shelf.copies):
            roster = tuple(name for name in lesson.roster if not names.same(name, pupil))
            if roster != lesson.roster:
                write_file(path, lesson_bytes(lesson._replace(roster=roster)))
        with self._changing(f"The name is still in {self.folder}"):
            self._remove_remains(contents, [pupil, *spellings])
            for path, held in contents.files.items():
                if held.merge and names.same(held.merge.name, pupil):
                    disk.remove(path)
        if problems := shelf.problems + self._look(None).problems:
            raise Refusal(f"The work is deleted, but one file could not be searched. {problems[0]}")

    def _remove_remains(self, contents: Contents, spellings: list[str]) -> None:
        """Drafts that a kill left, and damaged files, if the pupil is named in them."""
        quoted = [name_key(json.dumps(name, ensure_ascii=False)) for name in spellings]
        folder = self.results.folder
        remains = [path for path, held in contents.files.items() if held.is_damaged]
        for name in os.listdir(folder) if folder.is_dir() else ():
            if name.endswith((disk.HALF_WRITTEN, disk.SET_ASIDE)):
                remains.append(folder / name)
        for path in remains:
            if has_ending(path, HAND_IN):
                text = f'"{path.name.partition(" - ")[0]}"'
            else:
                text = (disk.read_bytes(path) or b"").decode(errors="replace")
            if any(name in name_key(text) for name in quoted):
                disk.remove(path)

    def _all_lessons(self, patience: float | None) -> tuple[list[Lesson], list[str]]:
        shelf = self.lessons.visit(patience)
        return [each.lesson for each in shelf.lessons], shelf.problems

    def _look(self, lessons: Collection[str] | None) -> Contents:
        """All of the files or a refusal, since a change must not overlook one."""
        contents = self.results.look(lessons, patience=LONG_WAIT_SECONDS)
        if contents.late or contents.failed or contents.gone:
            raise Refusal(f"The results cannot be changed just now. {contents.problems[-1]}")
        return contents

    @contextmanager
    def _changing(self, otherwise: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Refusal(f"{otherwise}, because {disk.cause_of(error)}.") from error
