"""A lesson's PIN and choices hold in the console as in the window, and end with the lesson."""

import re
from pathlib import Path

import pytest

from controller.games.cashier.dealing import list_name
from controller.storage.personal.last_match import LastMatch, keep_last_match, load_last_match
from model.cashier.levels import LEVELS
from model.game import Move, Refusal
from model.tills.catalog import TILLS
from tests.support.classroom import SEASIDE, make_class, set_lesson
from tests.support.console import console, launch

ROOT = Path(__file__).parents[2]
WRONG = "That is not the teacher's PIN."


@pytest.fixture
def seated(sit, folder):
    def seated(**choices):
        set_lesson(folder, **choices)
        return sit("--name", "Ana")

    return seated


def lesson_file(tmp_path, pin="", **choices):
    folder = make_class(tmp_path / "4B", pin=pin)
    lesson = set_lesson(folder, **choices)
    return folder.found.paths[lesson.id]


def lab_with_lesson(tmp_path, lab_pin="", **choices):
    folder = lesson_file(tmp_path / lab_pin, **choices).parent
    return f"[lab]\npuzzles = {folder}\n" + f"pin = {lab_pin}\n" * bool(lab_pin)


def give_up_as(name):
    console("--game", "words", "--name", name, typed=["give up"])


def test_only_the_locks_read_the_labs_pin():
    sources = (path for layer in ("controller", "view") for path in (ROOT / layer).rglob("*.py"))
    readers = [path.name for path in sources if re.search(r"lab\.pin\b", path.read_text("utf-8"))]
    assert readers == ["locks.py"]


@pytest.mark.parametrize("command", ["peek", "sheet", "accept"])
def test_the_consoles_host_needs_the_lessons_pin(tmp_path, command):
    file = lesson_file(tmp_path, activities=("words",), pin="77")
    assert WRONG in console(file, "--name", "Ana", typed=[command, "1", "quit"]).out
    assert WRONG not in console(file, "--name", "Ben", typed=["peek", "77", "quit"]).out


def test_the_pin_of_a_lesson_in_the_room_guards_worksheets_and_exports(tmp_path):
    give_up_as("Ana")
    lab, out = lab_with_lesson(tmp_path, pin="77"), tmp_path / "out.csv"
    assert WRONG in console(lab=lab, typed=["worksheet", "1", "quit"]).out
    assert launch("--worksheet", tmp_path / "sheet.html", lab=lab).status == 2
    launch("--export-results", out, lab=lab)
    assert "(hidden)" in out.read_text("utf-8")
    launch("--export-results", out, lab=lab, typed=["77"])
    assert "(hidden)" not in out.read_text("utf-8")


def test_the_labs_pin_hides_others_results_in_the_console_only_where_there_is_a_lesson(tmp_path):
    give_up_as("Ben")

    def seen(lab):
        return console("--name", "Ana", lab=lab, typed=["results", "quit"]).out

    assert "Ben, Word Wheel" in seen("[lab]\npin = 1234\n")
    assert "Ben, Word Wheel" in seen(lab_with_lesson(tmp_path))
    assert "No game of yours" in seen(lab_with_lesson(tmp_path, lab_pin="1234"))


def test_the_console_goes_on_with_a_test_that_was_cut_off(tmp_path):
    lesson = (lesson_file(tmp_path, test_started=True), "--name")
    console(*lesson, "Ana", typed=["zz"])
    again = console(*lesson, "Ana").out
    assert "Word 2 of 3" in again and "Word 1 of 3" not in again
    assert "Word 1 of 3" in console(*lesson, "Ben").out


def test_a_lessons_match_is_not_remembered_outside_it(seated):
    seat = seated(activities=("words",))
    teams = LastMatch([("Owls", ""), ("Foxes", "")], 2, "classic", "x", [("built in", "x")], [])
    keep_last_match(seat.room.store, teams)
    seat.do("start", "set up")
    seat.type("4711")
    seat.do("start")
    assert seat.page.table.game.puzzles[0].word in SEASIDE
    assert len(seat.page.shown.seats) == 2
    seat.room.close()
    assert load_last_match(seat.room.store) == teams


def test_settings_says_what_the_lesson_fixes_and_leaves_it(seated):
    seat = seated(activities=("words",), till="gbp", rules="junior")
    seat.do("start", "settings")
    settings = seat.nav.sitting.settings
    for key in ("till", "rules"):
        assert seat.page.notes[key] == f"This lesson sets the {key}."
        with pytest.raises(Refusal, match="This lesson sets"):
            seat.page.choices[key].step(1)
    seat.do("reset", "yes", "back", "set up")
    seat.type("4711")
    with pytest.raises(Refusal, match="This lesson sets"):
        seat.page.rules.step(1)
    assert (settings["till"], settings["rules"]) == ("gbp", "junior")
    seat.nav.run(seat.nav.open_alone)
    seat.do("settings")
    seat.page.choices["till"].step(1)
    settings = seat.room.settings
    assert (settings["till"], settings["rules"]) == ("usd-notes", "classic")


def test_a_lesson_at_any_level_lets_the_pupil_choose_the_level_and_no_more(seated):
    seat = seated(activities=("practice",), till="gbp", code="OTTER")
    seat.do("start")
    assert seat.page.tills.blocked and "worksheet" not in seat.offered
    seat.do("level 3")
    seat.nav.run(seat.nav.open_alone)
    seat.do("start")  # It goes on, with no second choice.
    page = seat.page
    assert (page.shown.level.number, page.shown.till.key) == (3, "gbp")
    while not page.table.game.over:
        page.table.act(Move("next" if page.table.game.served else "skip"))
    page.sit_at(page.table)
    seat.do("levels", "level 2")
    assert seat.page.sitting.lesson and seat.page.sitting.dealer.code == "OTTER"


def test_a_lessons_choices_hold_only_while_it_is_played(seated):
    choices = {"rules": "friendly", "till": "gbp", "level": "3", "code": "otter"}
    seat = seated(activities=("words", "practice"), **choices)
    seat.do("start")
    assert (seat.page.table.setup["rules"], seat.page.table.seed) == ("friendly", "OTTER/words/1")
    seat.do("back", "practice")
    assert (seat.page.shown.till.key, seat.page.shown.level.number) == ("gbp", 3)
    seat.do("back")
    sitting = seat.nav.sitting
    assert (sitting.settings["rules"], sitting.settings["till"]) == ("classic", "usd")
    assert (sitting.dealer.code, sitting.options.level) == ("", None)


def test_a_lesson_at_one_level_starts_at_once(seated):
    seat = seated(activities=("practice",), level="2")
    seat.do("start")
    assert seat.page.shown.level.number == 2


@pytest.mark.parametrize("till", TILLS.values(), ids=TILLS)
def test_a_retitled_till_keeps_its_answers_and_bests(till):
    assert list_name(LEVELS[0], till._replace(title="New")) == list_name(LEVELS[0], till)
