"""--export-marks, for a class or for one lesson."""

import re
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.support.classroom import SEASIDE, answer, make_class, set_lesson
from tests.support.console import launch

RELEASED = Path(__file__).parents[1] / "controller" / "storage" / "samples" / "class-1.1.0"
HEADINGS = "Pupil,Group,Lesson,From,Test,Mark,Out of,Practice days,Learned"


@pytest.fixture
def folder(tmp_path):
    folder = make_class(tmp_path / "4B", {"Ana": "Red", "=1+1": "Blue"}, "2468")
    lesson = set_lesson(folder, first_day="2021-01-11", test_day="2021-01-15")
    answer(folder, "Ana", lesson, *SEASIDE[:2], ("sable", "x"), in_test=True)
    set_lesson(folder, "Week 13", first_day="2021-01-18", groups=("Red",))
    return folder.path


def test_a_class_or_one_lesson(folder, tmp_path):
    file = tmp_path / "marks.csv"
    run = launch("--class", folder, "--export-marks", file, typed=["2468"])
    assert run.after("Marks written to") == [f"{file}: 3 rows"]
    assert file.read_text("utf-8-sig").splitlines() == [
        HEADINGS,
        "Ana,Red,Week 12,2021-01-11,finished,2,3,0,0",
        "Ana,Red,Week 13,2021-01-18,none,,,0,0",
        "'=1+1,Blue,Week 12,2021-01-11,not taken,,3,0,0",
    ]
    launch(folder / "Week 12.lamegame", "--export-marks", file, typed=["2468"])
    assert "Week 13" not in file.read_text("utf-8-sig")


def test_the_workbook_has_a_grid_whose_marks_are_numbers(folder, tmp_path):
    launch(folder, "--export-marks", tmp_path / "marks.XLSX", typed=["2468"])
    with zipfile.ZipFile(tmp_path / "marks.XLSX") as book:
        assert re.findall(r'sheet name="(\w+)"', book.read("xl/workbook.xml").decode()) == [
            "Marks",
            "Grid",
        ]
        grid = book.read("xl/worksheets/sheet2.xml").decode()
    assert re.search(r'<c r="C2"[^>]* t="n"><v>2</v>', grid)
    assert re.search(r'<c r="A3"[^>]* t="s"', grid) and "<f>" not in grid


@pytest.mark.parametrize(("typed", "why"), [([], "needs the teacher's PIN"), (["1"], "is not the")])
def test_nothing_is_written_without_the_pin(folder, tmp_path, typed, why):
    run = launch(folder, "--export-marks", tmp_path / "marks.csv", typed=typed)
    assert run.status and why in run.err and not (tmp_path / "marks.csv").exists()


def test_it_needs_a_class(tmp_path):
    assert "needs a class or a lesson" in launch("--export-marks", tmp_path / "marks.csv").err


def test_one_old_lessons_pin_does_not_export_anothers_marks(tmp_path):
    folder, file = shutil.copytree(RELEASED / "4B", tmp_path / "4B"), tmp_path / "marks.csv"
    for pin in ("1234", "9876"):
        assert launch(folder, "--export-marks", file, typed=[pin] * 3).status and not file.exists()
    assert launch(folder, "--export-marks", file, typed=["1234", "9876"]).status == 0
    assert re.search(r"Ana,,Test,2026-11-2\d,finished", file.read_text("utf-8-sig"))
