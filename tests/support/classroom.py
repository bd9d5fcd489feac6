"""A class for tests, made by the product itself, and a clock that can be moved."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from unittest import mock

from controller.storage import disk
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.class_work import Findings
from controller.storage.school.classes import Classes
from controller.storage.school.lesson_writing import add_lesson
from controller.storage.school.pupil_work import PupilWork
from controller.storage.store import Store
from model.game import Answered
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.register import RegisterEntry
from model.school.editing import entries_of, with_words
from model.school.enrolment import enrolled
from model.school.lesson import SPELL, Lesson
from model.spelling.lesson_words import words_to_ask

SEASIDE = ("le phare", "la marée", "sable")
NAMES = ("Ana", "Ben", "Finn")
PATIENCE = 30

Try = str | tuple[str, str]  # A word that was right, or a word and what was typed for it.


@contextmanager
def on_day(day: str) -> Iterator[None]:
    """The clock of this process runs on from nine in the morning of a day such as "2027-01-11"."""
    before = time.time
    shift = datetime.fromisoformat(f"{day} 09:00").timestamp() - before()
    with mock.patch("time.time", lambda: before() + shift):
        yield


def word_list(
    *words: str, name: str = "Week 12", clue: str = "a clue", language: str = "fr"
) -> PuzzleList:
    return PuzzleList(name, tuple(make_puzzle(word, name, clue, language) for word in words))


def make_class(
    path: Path, names: Iterable[str] | Mapping[str, str] = NAMES, pin: str = ""
) -> ClassFolder:
    """`names` may give each pupil's group."""
    groups = names if isinstance(names, Mapping) else {}
    entries = [RegisterEntry(name, (groups[name],) if name in groups else ()) for name in names]
    path.mkdir(parents=True, exist_ok=True)
    folder = ClassFolder(path)
    folder.change(lambda school: enrolled(school, entries, today()).school)
    if pin:
        folder.change(lambda school: school.with_pin(pin, today()))
    return folder


def set_lesson(
    folder: ClassFolder, title: str = "Week 12", words: PuzzleList | None = None, **choices: Any
) -> Lesson:
    entries = entries_of([words or word_list(*SEASIDE, name=title)])
    lesson = with_words(Lesson(title, **choices), entries, folder.look().school.lessons)
    return add_lesson(folder, lesson)


@contextmanager
def computer(home: Path | None = None) -> Iterator[Classes]:
    """One run on an account or, with no `home`, on one that has never been used."""
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(home or Path(scratch))
        classes = Classes(store)
        try:
            yield classes
        finally:
            classes.close(PATIENCE)
            store.flush(PATIENCE)


def work_of(classes: Classes, path: Path, name: str) -> PupilWork:
    folder = classes.folder(path)
    work = classes.work(folder.look(PATIENCE).school.pupil_named(name), folder)
    work.fetch(PATIENCE)
    return work


def spell(work: PupilWork, lesson: Lesson, *tries: Try, in_test: bool = False) -> None:
    """Record one round."""
    lesson = work.school.lesson(lesson.id) or lesson
    own = work.progress.on(lesson)
    words = words_to_ask(lesson, lesson.words, own.test.attempt, len(own.words) * in_test)
    asked = {word.text: word for word in words}
    pairs = [(each, each) if isinstance(each, str) else each for each in tries]
    answers = [
        Answered(
            asked[word].list_name, word, typed, word == typed, asked[word].key, "clue", in_test
        )
        for word, typed in pairs
    ]
    work.record(disk.new_id(), SPELL, lesson, answers)


def answer(
    folder: ClassFolder,
    name: str,
    lesson: Lesson,
    *tries: Try,
    in_test: bool = False,
    home: Path | None = None,
) -> None:
    """A pupil sits down at another computer, plays one round and closes the program."""
    with computer(home) as classes:
        spell(work_of(classes, folder.path, name), lesson, *tries, in_test=in_test)


def findings_in(path: Path) -> Findings:
    """What a teacher would find, on a computer that has not looked before."""
    with computer() as classes:
        return classes.class_work(classes.folder(path)).look(patience=PATIENCE)
