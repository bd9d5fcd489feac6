"""The tour's leg through a pupil's room."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from model.language import _
from model.school.lesson import ACTIVITIES, Lesson
from tests.support.classroom import answer, make_class, on_day, set_lesson, word_list
from tests.support.driver import Driver

CLUES = {
    "beach": "Sand and pebbles by the sea",
    "island": "Land with water all round it",
    "shell": "A snail's house",
    "lighthouse": "It warns ships at night",
    "wave": "Surfers ride it",
    "castle": "You can build one from sand",
    "crab": "It walks sideways",
    "bucket": "It goes with a spade",
    "anchor": "It keeps a boat in one place",
    "tide": "It comes in and goes out",
}
FORENAMES = "Amir Bella Chloe Dev Elif Finn Grace Hugo Isla Jack Kemi Leo Maya Noah Priya Zoë"
ROSTER = (
    *(f"{name} {initial}" for name in FORENAMES.split() for initial in "BW"),
    *("Rosa", "Tariq", "Wilhelmina Wolkenkuckucksheim"),
)


def days_ago(days: int) -> str:
    return str(date.fromisoformat(today()) - timedelta(days))


def practice(folder: ClassFolder, name: str, lesson: Lesson, steps: str) -> None:
    """Each word is right on so many of the last three days."""
    for ago in (1, 2, 3):
        pairs = zip(lesson.words, steps, strict=False)
        with on_day(days_ago(ago)):
            answer(folder, name, lesson, *(it.spelling for it, days in pairs if int(days) >= ago))


def open_lesson(app: Driver, folder: ClassFolder, lesson: Lesson) -> None:
    app.press("Ctrl+O")
    app.go_to("name")
    app.root.focus_lastfor().type_in(str(folder.found.paths[lesson.id]))  # type: ignore[union-attr]
    app.press("Enter")


def spell(app: Driver, *typed: str) -> None:
    """An empty text stands for the right word."""
    for text in typed:
        app.type(text or app.page.shown.word.text)
        app.press("Enter")


def a_pupils_lesson(app: Driver) -> Iterator[str]:
    folder = make_class(app.room.store.folder / "stick", ROSTER, "1234")
    folder.change(lambda school: replace(school, settings={"game_room": "after"}))
    town = word_list("street", "shop", clue="You find it in a town", language="")
    earlier = set_lesson(folder, "In town", town, first_day=days_ago(9))
    with on_day(days_ago(8)):
        answer(folder, "Rosa", earlier, ("street", "stret"), "shop")
    words = word_list(*CLUES, name="Seaside", language="")
    words = words._replace(puzzles=tuple(it._replace(clue=CLUES[it.word]) for it in words.puzzles))
    choices = {"activities": tuple(ACTIVITIES), "first_day": days_ago(3), "test_day": days_ago(-2)}
    lesson = set_lesson(folder, "At the seaside", words, **choices)
    practice(folder, "Rosa", lesson, "2132302212")
    open_lesson(app, folder, lesson)
    if app.page.which == "week":
        app.press("F12")
    yield "names"
    app.type("ro")
    app.press("Enter")
    app.until(lambda: any(app.page.steps))
    yield "my-week"
    app.press("l")
    yield "earlier-weeks"
    app.press("Esc", "m")
    yield "my-words"
    app.press("Esc", "Enter")
    spell(app, "", "", "")
    yield "lesson-word"
    spell(app, "wayv", "")
    while not app.page.shown.word.is_review:
        spell(app, "")
    yield "review-word"
    spell(app, "", "")
    yield "lesson-end"
    app.press("Esc")
    app.until(lambda: app.shows(_("Game room")))
    yield "my-week-done"
    test = set_lesson(folder, "Friday's words", words, test_started=True, test_way="aloud")
    open_lesson(app, folder, test)
    yield "my-week-test"
    app.press("Enter")
    yield "are-you"
    app.choose("no")
    app.press("Ctrl+G")
    app.type("1234")
    app.press("Enter")
