"""The tour's leg through a pupil's side of a lesson."""

from __future__ import annotations

from collections.abc import Iterator

from controller.storage.school.lesson_files import write_lesson
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.school.lesson import ACTIVITIES, Lesson
from tests.support.driver import Driver
from tests.support.legs_teacher import WORDS, WORDS_TOO, answer

FORENAMES = "Amir Bella Chloe Dev Elif Finn Grace Hugo Isla Jack Kemi Leo Maya Noah Priya Zoë"
ROSTER = (
    *(f"{name} {initial}" for name in FORENAMES.split() for initial in "BW"),
    *("Rosa", "Tariq", "Wilhelmina Wolkenkuckucksheim"),
)


def a_pupils_lesson(app: Driver) -> Iterator[str]:
    folder = app.room.store.folder / "stick"
    folder.mkdir(parents=True, exist_ok=True)
    words = tuple(make_puzzle(word, "", "at the seaside", "fr") for word in (*WORDS, *WORDS_TOO))
    lists = (PuzzleList("Seaside", words),)
    for title in ("Week 11: In town", "Week 12: At the seaside"):
        lesson = Lesson(title, lists, tuple(ACTIVITIES), roster=ROSTER)
        file = write_lesson(folder / f"{title[:7]}.lamegame", lesson)
        answer(file, "Rosa", "x*r**x**")
        app.press("Ctrl+O")
        app.until(lambda: not app.page.job)
        app.go_to("name")
        app.root.focus_lastfor().type_in(str(file.path))  # type: ignore[union-attr]
        app.press("Enter")
        app.until(lambda title=title: app.shows(title))  # type: ignore[misc]
    app.press("Enter")
    yield "pick-your-name"
    app.type("ro")
    app.press("Enter")
    app.until(lambda: app.page.title == "Spell it")
    app.press("Esc")
    app.until(lambda: app.shows("5 of 12 words learned"))
    yield "game-room-lesson"
    app.press("l")
    yield "other-lessons"
    app.press("Esc", "m")
    yield "my-results"
