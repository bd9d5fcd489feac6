"""The teacher's whole week, by real keys: no settings file, no command line, and a home each."""

import csv
import re
import sys
from contextlib import contextmanager

import pytest

from tests.support.classroom import findings_in, on_day
from tests.support.driver import Driver, running
from tests.support.hands import Hands
from tests.support.legs_marks import open_mark_book
from tests.support.legs_teacher import PIN, arrive, give_path, type_in

pytestmark = pytest.mark.usefixtures("screen")

MONDAY, TUESDAY, FRIDAY = "2027-01-11", "2027-01-12", "2027-01-15"
PASTED = "herron\nisland\nFriday\ncastle\nautumn\ndoubt\nthumb\nlisten\nanswer\nbusy"
LIST = PASTED.split()
MEANT = ["heron", *LIST[1:]]
REGISTER = "Silva, Ana\nOkafor, Ben\nMartin, Chloe\nPatel, Dev\nWalsh, Finn\n"
BY_HAND = {  # How the test was taken, and the mark that she would have given it.
    "Ana Silva": ("finished", "9"),
    "Ben Okafor": ("unfinished", "2"),
    "Chloe Martin": ("finished", "10"),
    "Dev Patel": ("finished", "7"),
    "Finn Walsh": ("not taken", ""),
}


def written(**slips):
    return [slips.get(word, word) for word in MEANT]


def practice(app, **slips):
    """Each word as it is shown, but for these slips at the first try."""
    app.press("Enter")
    while round := getattr(app.page, "shown", None):
        type_in(app, slips.pop(round.word.text, round.word.text))


def take_the_test(app, answers):
    arrive(app, "Start the test")
    app.press("Enter")
    assert app.shows("Are you")
    app.press("Enter")
    assert app.shows("Listen to your teacher.") and not any(map(app.shows, LIST))
    type_in(app, *answers)
    if len(answers) == len(LIST):
        app.press("Enter")


def rows_of(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_ten_bare_words_on_monday_give_marks_that_she_can_sign_on_friday(tmp_path):
    folder, hand_in = tmp_path / "Class 4B", tmp_path / "From Chloe.lamework"
    folder.mkdir()

    @contextmanager
    def at_school(day, who):
        by, program = Hands if sys.platform == "linux" else Driver, who and folder
        with (
            on_day(day),
            running(by=by, home=tmp_path / (who or "teacher"), program=program) as app,
        ):
            if who:
                type_in(app, who)
            yield app

    @contextmanager
    def for_teachers():
        with at_school(FRIDAY, None) as app:
            app.press("Ctrl+T")
            type_in(app, PIN)
            arrive(app, "Week 12:")
            yield app

    with at_school(MONDAY, None) as app:
        app.copy(PASTED)
        app.press("p", "Ctrl+V", "c")
        app.go_to("title")
        app.type("Week 12")
        app.go_to("paste names")
        app.copy(REGISTER)
        app.press("Ctrl+V", "Enter", "Enter")
        give_path(app, folder)
        type_in(app, PIN, PIN)
        arrive(app, "Pick your name, and choose Start.")

    with at_school(TUESDAY, "finn") as app:
        practice(app, island="iland")
        app.press("Esc", "Ctrl+T")
        assert app.page.title == "Teacher's PIN"

    with at_school(TUESDAY, "chloe") as app:  # The class's folder goes away as she begins.
        arrive(app, "Week 12")
        away = folder.rename(tmp_path / "Away")
        practice(app)
        app.press("Esc")
        arrive(app, "Hand in")
        app.press("h")
        give_path(app, hand_in)
        app.until(lambda: hand_in.exists() and not app.page.job)
    away.rename(folder)

    with for_teachers() as app:
        arrive(app, "1 of 5 practiced")
        app.press("i")
        give_path(app, hand_in)
        arrive(app, "2 of 5 practiced")
        app.press("s", "a")
        assert all(app.shows(f"{number}.\t{word}") for number, word in enumerate(LIST, 1))

    with at_school(FRIDAY, "ana") as app:
        take_the_test(app, written(Friday="friday"))

    with at_school(FRIDAY, "ben") as app:
        take_the_test(app, written(island="iland")[:3])  # The bell goes.

    with at_school(FRIDAY, "chloe") as app:
        take_the_test(app, MEANT)
        app.press("F12")
        type_in(app, "dev")
        take_the_test(app, MEANT)

    with for_teachers() as app:
        arrive(app, "The tests of Chloe Martin and Dev Patel were taken in one sitting")
        assert [names for _, names in app.page.names()][:2] == [
            "Finn Walsh",
            "Ben Okafor (3 of 10 words)",
        ]
        app.press("Enter", "Down", "Down", "Down", "s")
        assert app.shows("Dev Patel sits again")
        app.press("Enter")
        arrive(app, "Dev Patel can take the test again.")

    with at_school(FRIDAY, "dev") as app:
        take_the_test(app, written(heron="herron", doubt="dout", busy="bizzy"))

    with for_teachers() as app:
        app.press("e", "Ctrl+E", "e")
        type_in(app, "heron", "")
        app.press("u", "Enter")
        assert app.shows("This changes 4 test marks")
        app.press("y", "Enter")
        arrive(app, "3 of 5 pupils finished the test, read aloud.")
        on_screen = app.texts()
        app.press("x")
        give_path(app, tmp_path / "Report.csv")
        app.press("Esc", "p")
        give_path(app, tmp_path / "Report.html")
        app.press("Esc", "n", "Enter")
        arrive(app, "Hardest words of Week 12 is set")
        app.press("Enter", "Esc")
        open_mark_book(app)
        in_the_book = app.texts()
        app.press("x")
        give_path(app, tmp_path / "Marks.csv")

    marks = [row for row in rows_of(tmp_path / "Marks.csv") if row["Lesson"] == "Week 12"]
    assert {row["Pupil"]: (row["Test"], row["Mark"]) for row in marks} == BY_HAND
    answers, paper = rows_of(tmp_path / "Report.csv"), (tmp_path / "Report.html").read_text("utf-8")
    for name, (taken, mark) in BY_HAND.items():
        right = [row for row in answers if (row["Pupil"], row["Test mark"]) == (name, "right")]
        assert len(right) == int(mark or 0)
        told = {"finished": f"{mark} of 10", "unfinished": f"{mark} of 10, unfinished"}
        assert re.search(f"{name}</t.>\\s*<td[^>]*>{told.get(taken, taken)}<", paper)
        assert told.get(taken, taken) in on_screen[on_screen.index(name) :][:3]
        assert (f"{mark} / 10" if taken == "finished" else taken) in in_the_book
    following = findings_in(folder).school.lessons[-1]
    assert not following.has_test
    assert {word.spelling for word in following.words} == {*MEANT[:3], "doubt", "busy"}
