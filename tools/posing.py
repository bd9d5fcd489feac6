"""Plays the program in full screen, and holds still for `tools/screenshots.py` at each stop."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from controller.storage.lab import Lab
from tests.support.driver import Driver, running
from tests.support.legs_marks import open_class, open_mark_book, six_weeks
from tests.support.legs_pupil import a_pupils_lesson
from tests.support.legs_teacher import WORDS
from tests.support.legs_term import term_under_way
from tests.support.tour import locked_lab, name_teams, spin_for_a_guess, tour

PUZZLE = (
    "Category\tPhrase\tClue\nScience\tThe water cycle\tFrom the sea to the sky and back again\n"
)


def readme(app: Driver) -> Iterator[str]:
    yield "game-room"
    app.press("1", "F8", "2", "1", "1", "5", "h")
    yield "cashier"
    app.press("Esc", "Esc", "Esc", "3", "F8")
    for field, text in (("share", "25"), ("average", "0"), ("trials", "1000")):
        app.go_to(field)
        app.type(text)
    app.press("Enter", "Ctrl+E")
    yield "the-odds"
    app.copy(PUZZLE)
    app.press("Esc", "Esc", "p", "Ctrl+V", "m")
    app.go_to("players")
    app.press("Right", "Right")
    name_teams(app, "Owls", "Foxes", "Otters")
    app.choose("start")
    app.press("u", "l", "l", "l", "l", "2")
    yield "toss-up"
    app.press(*["Ctrl+Z"] * 6)
    for letter in "tsrnc":
        spin_for_a_guess(app)
        app.press(letter, "Enter")
    yield "word-wheel"
    app.nav.run(app.nav.open_alone)
    open_class(app, six_weeks(app.room.store.folder / "Class 4B").path)
    yield "this-week"
    open_mark_book(app)
    app.press("Down")
    yield "mark-book"
    app.press("Enter")
    yield "report"
    app.press("Esc", "1")
    app.copy(WORDS.replace("Week 12", "Week 7"))
    app.press("n", "Enter", "c")
    yield "lesson-form"
    app.nav.run(app.nav.open_alone)
    open_class(app, term_under_way(app.room.store.folder / "Class 2").path)
    with mock.patch.object(app.window, "is_projecting", return_value=False):  # As in a window.
        app.press("3")
        yield "term"
    yield from pupils_room(app)


def pupils_room(app: Driver) -> Iterator[str]:
    app.nav.run(app.nav.open_alone)
    app.set(theme="cream")
    yield from (name for name in a_pupils_lesson(app) if name in ("my-week", "lesson-word"))


def hold_still(app: Driver, request: Path) -> None:
    app.come_to_rest()
    app.root.winfo_pointerx()  # A round trip, so that all has been drawn.
    request.touch()
    app.until(lambda: not request.exists())


def main(requests: str, scenes: str, theme: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lab = locked_lab(Path(folder)) if scenes == "tour" else Lab()
        with running("--seed", "otter", lab=lab, size=None, home=Path(folder), theme=theme) as app:
            app.press("F11")
            app.until(lambda: app.window.look.width == app.root.winfo_screenwidth())
            for name in {"tour": tour, "readme": readme}[scenes](app):
                hold_still(app, Path(requests, f"{name}.wanted"))


if __name__ == "__main__":
    main(*sys.argv[1:])
