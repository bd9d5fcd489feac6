"""The tour's leg through a pupil's side of a lesson."""

from __future__ import annotations

from collections.abc import Iterator

from controller.storage.school.class_folder import ClassFolder
from model.school.lesson import ACTIVITIES, Lesson
from tests.support.classroom import answer, make_class, on_day, set_lesson, word_list
from tests.support.driver import Driver

WORDS = (
    *("la mouette", "la marée", "la falaise", "le phare", "le rocher", "le filet", "la vague"),
    *("le sable", "le coquillage", "le château de sable", "la plage", "le crabe"),
)
FORENAMES = "Amir Bella Chloe Dev Elif Finn Grace Hugo Isla Jack Kemi Leo Maya Noah Priya Zoë"
ROSTER = (
    *(f"{name} {initial}" for name in FORENAMES.split() for initial in "BW"),
    *("Rosa", "Tariq", "Wilhelmina Wolkenkuckucksheim"),
)


def practice(folder: ClassFolder, name: str, lesson: Lesson, marks: str) -> None:
    """Each word is missed (x), right (r) or right on three days (*)."""
    words = [(word.spelling, mark) for word, mark in zip(lesson.words, marks, strict=False)]
    tries = [(word, word[:-2] + word[-1] if mark == "x" else word) for word, mark in words]
    for day in ("2026-03-01", "2026-03-02"):
        with on_day(day):
            answer(folder, name, lesson, *(word for word, mark in words if mark == "*"))
    answer(folder, name, lesson, *tries)


def a_pupils_lesson(app: Driver) -> Iterator[str]:
    folder = make_class(app.room.store.folder / "stick", ROSTER)
    words = word_list(*WORDS, name="Seaside", clue="at the seaside")
    for title in ("Week 11: In town", "Week 12: At the seaside"):
        lesson = set_lesson(folder, title, words, activities=tuple(ACTIVITIES))
        practice(folder, "Rosa", lesson, "x*r**x**")
        app.press("Ctrl+O")
        app.until(lambda: not app.page.job)
        app.go_to("name")
        app.root.focus_lastfor().type_in(str(folder.found.paths[lesson.id]))  # type: ignore[union-attr]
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
