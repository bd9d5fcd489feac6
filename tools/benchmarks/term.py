"""Setting a term of 40 weeks for three groups, on the model of a slow share."""

from __future__ import annotations

import tempfile
import time
from datetime import date
from pathlib import Path

from controller.storage.school.lesson_writing import edit_lessons, set_term
from model.school.term import pushed
from tests.support.classroom import make_class
from tools.benchmarks.classroom import GROUPS, PUPILS, WEEKS, term
from tools.benchmarks.slow_share import slow_down
from tools.benchmarks.start import Row

MOST_SECONDS = 2


def measure() -> list[Row]:
    names = {f"Pupil {number:02}": GROUPS[number % len(GROUPS)] for number in range(PUPILS)}
    with tempfile.TemporaryDirectory() as scratch:
        folder, lessons = make_class(Path(scratch, "class"), names), term(WEEKS)
        slow_down(folder.path)
        began = time.perf_counter()
        set_term(folder, folder.found.school, lessons)
        written, school = time.perf_counter(), folder.found.school
        edit_lessons(folder, school, pushed(school, school.lessons, 1))
        moved = time.perf_counter()
    if len(school.lessons) != len(lessons) or folder.found.school.lessons[-1].day <= str(
        date.today()
    ):
        raise SystemExit("The term is not whole.")
    return [
        (figure, f"{seconds:.2f} s", f"under {MOST_SECONDS} s", seconds < MOST_SECONDS)
        for figure, seconds in (
            (f"Writing a term of {WEEKS} lessons for each of three groups", written - began),
            ("Pushing all of it back a week", moved - written),
        )
    ]
