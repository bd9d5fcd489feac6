"""A class in week 40, as real use leaves it, on a model of a slow share: the teacher's first look.

Each look is a new process, on an account that has never seen the class.
"""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING
from unittest import mock

from controller.storage import disk, journal
from controller.storage.school.answer_files import topic_of
from controller.storage.school.lesson_writing import add_term
from model.game import Answered
from model.school.answers import RoundFacts, new_answers
from model.school.editing import entries_of, with_words
from model.school.formats import entry_of
from model.school.lesson import SPELL, Lesson
from model.school.pupils import Pupil
from model.spelling.lesson_words import words_to_ask
from tests.support.classroom import computer, make_class, word_list
from tools.benchmarks.slow_share import slow_down

if TYPE_CHECKING:  # That module writes its class with this one.
    from tools.benchmarks.start import Row

PUPILS, WEEKS, WORDS = 35, 40, 10
GROUPS = ("Red", "Blue", "Green")
SITTINGS = (0, 2, 4)  # Monday and Wednesday are practice, and Friday is the test.
MISSED_SHARE = 0.2  # In practice each miss is one more answer, since the word comes back.
PIN = "1234"


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        year, larger = Path(scratch, "year"), Path(scratch, "larger")
        answers, more = write_year(year), write_year(larger, 10 * WEEKS)
        first, tenfold = _first_look(year), _first_look(larger)
    seconds, ratio = first["seconds"], tenfold["seconds"] / first["seconds"]
    return [
        (
            f"First look at a year of {answers:,} answers",
            f"{seconds:.1f} s, {first['opened']:,} files opened",
            "shows progress",
            first["reports"] > 1,
        ),
        (
            f"The same for {more:,} answers",
            f"{tenfold['seconds']:.0f} s: {ratio:.1f} times as long",
            "at most 12 times",
            ratio <= 12,
        ),
    ]


def write_year(path: Path, weeks: int = WEEKS, pupils: int = PUPILS) -> int:
    """Its last week began today, and has had one sitting. Returns how many answers there are."""
    names = {f"Pupil {number:02}": GROUPS[number % len(GROUPS)] for number in range(pupils)}
    with mock.patch("os.fsync"):
        folder = make_class(path, names, PIN)
        lessons = add_term(folder, term(weeks))
        folder.make_results_folder()
        luck, count = random.Random(1), 0
        for lesson in lessons:
            for pupil in folder.found.school.pupils_of(lesson):
                for offset in SITTINGS:
                    day = date.fromisoformat(lesson.first_day) + timedelta(offset)
                    if day <= date.today():
                        entries = _sitting(lesson, pupil, day, luck)
                        journal.write_new(folder.results, topic_of(pupil.id), entries)
                        count += len(entries)
    return count


def term(weeks: int) -> list[Lesson]:
    """A lesson for each week and group."""
    lessons = []
    for week in range(1, weeks + 1):
        first, title = date.today() - timedelta(weeks=weeks - week), f"Week {week}"
        days = {"first_day": str(first), "test_day": str(first + timedelta(SITTINGS[-1]))}
        for group in GROUPS:
            spellings = (f"la marée {group} {week} {number}" for number in range(WORDS))
            words = entries_of([word_list(*spellings, name=title, clue="tide")])
            lessons.append(with_words(Lesson(title, groups=(group,))._replace(**days), words))  # type: ignore[arg-type]
    return lessons


def _sitting(lesson: Lesson, pupil: Pupil, day: date, luck: random.Random) -> list[journal.Entry]:
    is_test = str(day) == lesson.test_day
    given = []
    for word in words_to_ask(lesson, lesson.words, 0, WORDS * is_test):
        is_missed = luck.random() < MISSED_SHARE
        tries = [word.text[1:], word.text][: 1 if is_test else 2] if is_missed else [word.text]
        given += [
            Answered(
                word.list_name, word.text, typed, typed == word.text, word.key, "clue", is_test
            )
            for typed in tries
        ]
    round = RoundFacts(disk.new_id(), SPELL, lesson, pupil.id, pupil.name, disk.new_id())
    answers = new_answers(round, given, [], str(day), day.toordinal() * 1000)
    return [entry_of(answer) for answer in answers]


def _first_look(folder: Path) -> dict[str, float]:
    command = [sys.executable, "-m", __name__, str(folder)]
    return dict(json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2])))


def _look(folder: Path) -> dict[str, float]:
    """Until every pupil's mark in every test is known."""
    opened, began = slow_down(folder), time.perf_counter()
    reports: list[float] = []
    with computer() as classes:
        school, pupils, problems = classes.class_work(classes.folder(folder)).look(
            reports.append, 60
        )
        marks = [
            work.on(lesson).test.mark
            for work in pupils.values()
            for lesson in school.lessons
            if work.has_row_in(lesson)
        ]
        seconds = time.perf_counter() - began
    if problems or not any(marks):
        raise SystemExit(f"The year is not whole. {problems}")
    return {"seconds": seconds, "opened": len(opened), "reports": len(reports)}


if __name__ == "__main__":
    print(json.dumps(_look(Path(sys.argv[1]))))
