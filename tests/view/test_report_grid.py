"""The report's grid, at the largest size that a folder may have."""

import pytest

from controller.storage.lab import Lab
from controller.storage.school.lesson_files import write_lesson
from controller.teacher import teachers_page
from tests.support.classroom import seaside, word_list
from tests.support.driver import running
from tests.support.legs_teacher import answer
from view.screens.teacher.marks import MarksView

pytestmark = pytest.mark.usefixtures("screen")


def test_only_what_is_in_view_is_drawn_and_each_cell_is_reached_and_spoken(tmp_path):
    words = word_list(*(f"mot {number}" for number in range(800)))
    roster = tuple(f"Child {number}" for number in range(2000))
    file = write_lesson(tmp_path / "Year.lamegame", seaside(lists=(words,), roster=roster))
    answer(file, "Child 1", "rx*")
    with running(lab=Lab(puzzles=tmp_path), voice="on") as app:
        app.nav.run(lambda: teachers_page(app.nav, app.room))
        app.until(lambda: app.shows("1 lesson"))
        app.press("Enter", "Down")
        view, grid = app.find(MarksView), app.page.grid
        assert "Child 1, mot 1 missed" in app.ear.heard[-1]
        assert ("mot 1", "fr", "mot 1") in app.ear.parts
        assert "Typed: mot1" in app.ear.heard[-1]
        assert "Most common" not in grid.typed
        assert {"1 of 800 learned", "1 missed", "Not tried"} <= set(app.texts())
        assert [grid.missed_by(item) for item in grid.items].count("0 missed") == 2
        # One of each is the key's.
        assert [len(view.find_withtag(mark)) for mark in ("missed", "right", "learned")] == [2] * 3
        app.press("End", "PageDown", "PageDown")
        assert {grid.pupil, "mot 799"} <= set(app.texts())
        assert "Child 1" not in app.texts()
        assert len(view.find_all()) < 300
        left, top, *_ = map(round, view.coords("cursor"))
        row = grid.row
        app.click(view, left - 9, top - 9)
        assert (grid.row, grid.column) == (row - 1, 798)
        app.scroll(view, 1)
        assert (grid.row, f"Child {row + 2}" in app.texts()) == (row - 1, True)
        app.press("Enter")
        assert app.page.title == f"Child {row - 1}"
