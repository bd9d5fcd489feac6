"""A whole term with a moving clock. Its setting-up and its last week are by real keys."""

import re
import sys
from datetime import date, timedelta
from functools import partial

import pytest

from model.xlsx import xlsx_bytes
from tests.support.classroom import computer, findings_in, on_day, spell, work_of
from tests.support.driver import Driver, running
from tests.support.hands import Hands
from tests.support.legs_teacher import PIN, arrive, type_in
from tests.support.legs_term import LISTS, PUPILS, REGISTER, SPREADSHEET

pytestmark = pytest.mark.usefixtures("screen")

FIRST, HOLIDAY = date(2027, 1, 11), date(2027, 2, 15)
MONDAYS = [it for weeks in range(13) if (it := FIRST + timedelta(weeks=weeks)) != HOLIDAY]
FRIDAY = timedelta(4)
AMIR, BELLA, CHLOE = list(PUPILS)[:3]  # One of each group.


class Counting(Hands if sys.platform == "linux" else Driver):
    keys = 0

    def tap(self, name, after=1000):
        self.keys += 1
        super().tap(name, after)


at_school = partial(running, by=Counting)


def give(app, text):
    """A name or a path, which takes one key here and a few for a teacher."""
    app.go_to("name")
    app.copy(str(text))
    app.press("Ctrl+V", "Enter")


def set_up(app, desk):
    (desk / "register.csv").write_text(REGISTER, encoding="utf-8")
    (desk / "Spring.xlsx").write_bytes(xlsx_bytes(SPREADSHEET))
    app.press("t", "c")
    give(app, desk / "Class 3")
    app.press("y")
    type_in(app, PIN, PIN)
    app.press("2", "Ctrl+O")
    give(app, desk / "register.csv")
    assert app.shows("28 names: 28 new.")
    app.press("Enter", "3", "Ctrl+O")
    give(app, desk / "Spring.xlsx")
    assert app.shows("36 lists")
    app.press("Enter")
    app.go_to("grid")
    app.press(*["Down"] * 5, "h", "Enter")
    arrive(app, "On 11 January, tell the class")


def take_the_test(classes, folder, name, words, miss=""):
    work = work_of(classes, folder, name)
    (lesson, *_) = work.school.lessons_of(work.progress.pupil, date.today().isoformat())
    assert [word.spelling for word in lesson.words] == words
    spell(work, lesson, *((it, "x" if it == miss else it) for it in words), in_test=True)


def pages_of(file):
    return [re.sub("<[^>]+>", " ", it) for it in file.read_text("utf-8").split("<section")[1:]]


def test_a_term_is_set_once_runs_by_itself_and_ends_with_a_page_for_each_child(tmp_path):
    folder, teacher = tmp_path / "Class 3", tmp_path / "teacher"
    with on_day("2027-01-07"), at_school(home=teacher) as app:
        set_up(app, tmp_path)
        print(f"Setting up took {app.keys} keys.")
        assert app.keys <= 45
    as_set = {path: path.read_bytes() for path in folder.glob("*.lame*")}

    for week, (monday, lists) in enumerate(zip(MONDAYS[:-1], LISTS, strict=False), 1):
        with on_day(str(monday)):
            school, pupils, _ = findings_in(folder)
            for pupil in school.present:
                lesson = school.lessons_of(pupil, str(monday))[0]
                assert [word.spelling for word in lesson.words] == lists[PUPILS[pupil.name]]
                review = [it.spelling for _, it in pupils[pupil.id].to_review(lesson, str(monday))]
                assert review == (["light"] if pupil.name == AMIR and week > 3 else [])
        with on_day(str(monday + FRIDAY)), computer() as classes:
            for name in (AMIR, BELLA, CHLOE):
                take_the_test(classes, folder, name, lists[PUPILS[name]], miss="light")

    with on_day(str(MONDAYS[-1])), at_school(home=tmp_path / "amir", program=folder) as app:
        type_in(app, "am")
        arrive(app, "Week 12")
        app.press("Enter")
        asked = []
        while (round := getattr(app.page, "shown", None)) and not round.over:
            asked.append((round.word.text, app.shows("From an earlier lesson")))
            type_in(app, round.word.text)
        assert sorted(asked[:-1]) == [(word, False) for word in sorted(LISTS[-1]["Red"])]
        assert asked[-1] == ("light", True)

    with on_day(str(MONDAYS[-1] + FRIDAY)):
        with at_school(home=tmp_path / "bella", program=folder) as app:
            type_in(app, "be")
            app.press("Enter", "Enter")
            type_in(app, "hopeful", "carless", "sadness")
            app.choose("finish")
        with at_school(home=teacher) as app:
            app.press("t")
            type_in(app, PIN)
            app.press("4", "p", "2")
            give(app, tmp_path / "children.html")
            arrive(app, "Saved as")

    assert as_set == {path: path.read_bytes() for path in folder.glob("*.lame*")}
    pages = pages_of(tmp_path / "children.html")
    named = [[name for name in PUPILS if name in page] for page in pages]
    assert sorted(named) == sorted([name] for name in PUPILS)
    amir, bella = (pages[named.index([name])] for name in (AMIR, BELLA))
    assert "light" in amir and "careless" not in amir
    assert "carless" in bella and "light" not in bella
