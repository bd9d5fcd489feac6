"""The teacher's whole week, by real keys: no settings file, no command line, and four homes."""

import csv
import sys
from functools import partial

import pytest
from controller.storage.school.lesson_files import open_lesson, write_lesson

from tests.support.classroom import seaside
from tests.support.driver import Driver, running
from tests.support.hands import Hands

pytestmark = pytest.mark.usefixtures("screen")

WORDS = "Week 12\n\n1. island\n2. tide\n3. beach\n"
REGISTER = "Silva, Ana\nOkafor, Ben\nMartin, Chloe\nWalsh, Finn\n"


def arrive(app, text):
    app.until(lambda: app.shows(text) and not app.page.job)


def give_path(app, path):
    app.copy(str(path))
    app.press("Ctrl+V", "Enter")


def begin(app, first_letter):
    """Spell it has the focus, and one letter is enough to find the name."""
    arrive(app, "This week")
    app.press("Enter")
    app.press(first_letter, "Enter")
    app.until(lambda: app.page.title == "Spell it")


def spell(app, mistakes, words=None):
    """Each word as the screen shows it, but for these mistakes at the first try."""
    while (round := getattr(app.page, "shown", None)) and words != len(round.tries):
        word = round.word.text
        app.type(mistakes.pop(word, word))
        app.press("Enter")


def leave(app):
    while app.page is not app.nav.lobby:
        app.press("Esc")


def test_a_list_is_set_on_monday_practiced_anywhere_and_reported_on_friday(tmp_path):
    at_school = partial(running, by=Hands if sys.platform == "linux" else Driver)
    folder, hand_in = tmp_path / "Class 4B", tmp_path / "From Chloe.lamework"
    folder.mkdir()

    with at_school(home=tmp_path / "teacher") as app:
        app.copy(WORDS)
        app.press("p", "Ctrl+V", "c")
        app.copy(REGISTER)
        app.press("Ctrl+V")
        assert app.shows("Chloe Martin")
        app.press("Enter")
        app.go_to("pin")
        app.type("2468")
        app.press("Enter")
        give_path(app, folder)
        arrive(app, "Under Week 12, choose Spell it and pick your name.")

    with at_school(home=tmp_path / "ana", program=folder) as app:
        begin(app, "a")
        spell(app, {"island": "iland"})
        leave(app)
        app.press("t")
        assert app.page.title == "Teacher's PIN"

    with at_school(home=tmp_path / "ben", program=folder) as app:
        begin(app, "b")
        first = app.page.shown.word.text
        spell(app, {first: "iland"}, words=1)  # The bell goes.

    with at_school(home=tmp_path / "chloe", program=folder) as app:
        begin(app, "c")
        app.room.classroom.flush(60)
        away = folder.rename(tmp_path / "Away")
        spell(app, {"island": "iland"})
        leave(app)
        arrive(app, "press Hand in")
        app.press("h")
        give_path(app, hand_in)
        arrive(app, "Saved as")
    away.rename(folder)

    with at_school(home=tmp_path / "teacher") as app:
        app.press("t")
        arrive(app, "1 lesson")
        app.press("Enter")
        app.type("2468")
        app.press("Enter")
        arrive(app, "2 of 4 pupils have started. Not yet: Chloe Martin, Finn Walsh.")
        for news in ("4 new answers", "0 new answers"):
            app.press("i")
            give_path(app, hand_in)
            arrive(app, news)
        app.press("x")
        give_path(app, tmp_path / "Friday.csv")
        app.press("Esc", "w")
        assert app.page.listing.row(0)[0] == "island"
        assert app.shows("Not started: Finn Walsh.")
        app.press("n", "Enter")
        arrive(app, "Hardest words of Week 12 is set")

    with open(tmp_path / "Friday.csv", encoding="utf-8-sig", newline="") as file:
        tried = {(row[0], row[2]): row[3:] for row in list(csv.reader(file))[1:] if row[3] != "0"}
    assert tried == {
        ("Ana Silva", "island"): ["2", "no", "iland"],
        ("Ana Silva", "beach"): ["1", "yes", ""],
        ("Ana Silva", "tide"): ["1", "yes", ""],
        ("Ben Okafor", first): ["1", "no", "iland"],
        ("Chloe Martin", "island"): ["2", "no", "iland"],
        ("Chloe Martin", "beach"): ["1", "yes", ""],
        ("Chloe Martin", "tide"): ["1", "yes", ""],
    }
    following = open_lesson(folder / "Hardest words of Week 12.lamegame").lesson
    assert {puzzle.word for puzzle in following.lists[0].puzzles} == {"island", first}
    assert (len(following.roster), following.pin) == (4, "2468")


@pytest.mark.parametrize(
    ("place", "is_personal"), [("", True), ("Documents/4B", True), ("School share", False)]
)
def test_a_path_typed_at_once_is_used_and_a_personal_folder_is_pointed_out(
    tmp_path, monkeypatch, place, is_personal
):
    own = {"Documents": tmp_path / "Documents", "Home folder": tmp_path}
    monkeypatch.setattr("controller.teacher.instructions.own_folders", lambda: own)
    folder = tmp_path / place
    folder.mkdir(parents=True, exist_ok=True)
    with running() as app:
        app.copy(WORDS)
        app.press("p", "Ctrl+V", "c")
        app.choose("set")
        arrive(app, "A folder that the class can reach")
        assert app.focus == "files"
        app.type(str(folder)[:3])
        app.copy(str(folder)[3:])
        app.press("Ctrl+V", "Enter")
        arrive(app, "Week 12 is set")
        assert (folder / "Week 12.lamegame").exists()
        assert app.shows("one of your own folders") == is_personal


def test_the_rooms_own_button_for_a_lessons_game_offers_the_lesson_first(tmp_path):
    write_lesson(tmp_path / "Week 12.lamegame", seaside(activities=("spell",)))
    with running(program=tmp_path) as app:
        arrive(app, "This week")
        app.press("s", "2")
        assert app.shows("Built-in") and not app.room.lesson
        app.press("Esc", "4")
        assert app.page.title == "Word Wheel"
        app.press("Esc", "s", "Enter", "Down")
        assert app.focus != "name"
        app.press("f", "Enter")
        app.until(lambda: app.shows("Finn, Week 12"))
