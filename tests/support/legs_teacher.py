"""The tour's leg through a teacher's first week, and the steps that her other tests share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from controller.storage.school.class_folder import ClassFolder
from tests.support.classroom import answer
from tests.support.driver import PATIENCE, Driver, running

PIN = "2468"
WORDS = "Week 12\n\n1. island\n2. their\n3. gray / grey\n4. tiger\n5. because\n"
REGISTER = "Name,Group\n" + "".join(
    f"{forename} {surname},{group}\n"
    for forename in ("Ana", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hugo", "Isla", "Jack")
    for surname, group in (("Silva", "Red"), ("Okafor", "Blue"), ("Martin", "Green"))
)


def arrive(app: Driver, text: str) -> None:
    app.until(lambda: app.shows(text) and not app.page.job)


def give_path(app: Driver, path: Path) -> None:
    app.copy(str(path))
    app.press("Ctrl+V", "Enter")


def type_in(app: Driver, *answers: str) -> None:
    for text in answers:
        app.type(text)
        app.press("Enter")


@contextmanager
def teaching(folder: ClassFolder, **options: Any) -> Iterator[Driver]:
    """At This week, on an account that has set a lesson in this class."""
    with running(**options) as app:
        app.room.classes.teach(folder.path)
        app.room.store.catch_up(PATIENCE)
        app.press("t")
        type_in(app, PIN)
        yield app


def a_teachers_week(app: Driver) -> Iterator[str]:
    path = app.room.store.folder / "Class 4B"
    path.mkdir(parents=True, exist_ok=True)
    app.press("t")
    yield "classes"
    app.press("c")
    type_in(app, app.room.lab.pin)
    give_path(app, path)
    yield "choose-a-pin"
    type_in(app, PIN, PIN)
    yield "this-week-empty"
    app.copy(WORDS)
    app.press("n")
    yield "new-lesson"
    app.press("Enter", "c")
    yield "lesson-form-first"
    app.copy(REGISTER)
    app.press("Ctrl+V")
    yield "first-register"
    app.press("Enter")
    yield "lesson-form"
    app.press("Ctrl+P", "Space")
    yield "for-whom"
    app.press("Esc", "Ctrl+T")
    yield "sentences"
    type_in(app, "They lost their way.")
    app.press("Ctrl+M", "Right")
    yield "lesson-form-whole"
    app.press("Left", "Ctrl+E")
    yield "lesson-words"
    app.press("Esc")
    app.choose("set")
    yield "answers-that-count"
    app.press("Enter")
    arrive(app, "Week 12 is set")
    yield "instructions"
    folder = app.room.classes.folder(path)
    (lesson,) = folder.found.school.lessons
    answer(folder, "Ana Silva", lesson, "island")
    app.press("Enter")
    arrive(app, "1 of 30 practiced")
    yield "this-week"
    app.press("s")
    answer(folder, "Ben Okafor", lesson, "island", in_test=True)
    arrive(app, "Begun (1)")
    yield "this-week-test"
    app.choose("more")
    yield "this-week-more"
    app.press("Esc", "a")
    if app.page.title.endswith("?"):  # In full screen.
        app.press("y")
    yield "readers-sheet"
    app.press("Esc", "Esc")
    app.room.classes.teach(path, is_kept=False)
