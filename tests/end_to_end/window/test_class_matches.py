"""A match with a class's own words and pupils."""

import csv

import pytest

from tests.support.classroom import answer, make_class, on_day, set_lesson, word_list
from tests.support.console import launch
from tests.support.driver import running
from tests.support.tour import give_pin, solve

GROUPS = {name: "Red" if name < "E" else "Blue" for name in "ABCDEFGH"}


def two_weeks(path, pin="", **this_week):
    folder = make_class(path / "4B", GROUPS, pin)
    with on_day("2026-01-05"):
        lesson = set_lesson(folder, "Week 1", word_list("otter", "heron", "stoat"))
        answer(folder, "A", lesson, "otter", ("heron", "herron"), ("stoat", "stote"))
    set_lesson(folder, "Week 2", word_list("badger", "stoat", clue=""), **this_week)
    return folder.path


def set_up(app):
    app.nav.run(lambda: app.nav.lobby.play("words", then="set up"))
    app.until(lambda: app.shows("The class's words"))


def rows(app):
    listing = app.page.listing
    return [tuple(listing.row(at)[:2]) for at in range(listing.count)]


def test_the_words_need_the_pin_for_each_match_and_stay_in_no_library(tmp_path):
    with running(program=two_weeks(tmp_path, "1234", test_started=True)) as app:
        set_up(app)
        app.press("w")
        give_pin(app)
        assert rows(app) == [("Week 2", "2"), ("Hardest words", "1"), ("Week 1", "3")]
        assert app.shows("A test is still to be taken")
        app.press("Enter", "Enter")
        assert app.page.shown.round.puzzle.phrase in ("BADGER", "STOAT")
        assert not app.shows("Category")
        solve(app)
        app.press("Enter")
        assert app.page.title == "Teacher's PIN"
        give_pin(app)
        app.press("Down", "Enter")
        assert app.page.shown.round.puzzle.phrase == "HERON"
        app.press("Esc")
        set_up(app)
        assert not app.shows("Week") and not app.shows("Hardest")
        assert len(app.room.library.lists) == 1


def test_this_week_leads_to_a_match_on_its_words_and_locks_behind_her(tmp_path):
    with running(program=two_weeks(tmp_path, "1234")) as app:
        app.press("Ctrl+T")
        give_pin(app)
        app.until(lambda: "match" in app.screen.commands)
        app.press("w", "Enter")
        match = app.page.shown
        assert (match.names, match.rules.key) == (["Owls", "Foxes", "Otters"], "prize")
        assert sorted(puzzle.phrase for puzzle in match.puzzles) == ["BADGER", "STOAT"]
        app.press("Esc", "Ctrl+T")
        assert app.page.title == "Teacher's PIN"


def test_a_choice_solves_a_class_word_and_results_name_none_of_them(tmp_path):
    folder = make_class(tmp_path / "4B", GROUPS, "1234")
    set_lesson(folder, words=word_list("(to) run"))
    with running("--players=Owls,Foxes", program=folder.path) as app:
        set_up(app)
        app.press("w")
        give_pin(app)
        app.press("Enter", "Enter", "p", *"run", "Enter")
        assert app.shows("Owls won the match with $1,000!")
    launch("--export-results", tmp_path / "results.csv")
    with open(tmp_path / "results.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(row["Player"], row["Missed"]) for row in csv.DictReader(file)]
    assert rows == [("Owls", ""), ("Foxes", "")]


def test_the_host_gives_the_pin_once_and_a_pupil_cannot_go_on_with_her_match(tmp_path):
    folder = two_weeks(tmp_path, "1234", test_started=True)
    with running("--players=Owls,Foxes", "--rounds=2", program=folder) as app:
        set_up(app)
        app.press("w")
        give_pin(app)
        app.press("Enter", "Enter", "p", "F9", "Ctrl+Z", "u", "2", "y")
        assert app.page.shown.banked == (0, 1000)
        app.press("F7")
        assert app.page.title == "Teacher's PIN"  # That page can show the answers.
    run = launch("--text", "--resume", typed=["0000", "give up", "yes"], lab="pin = 1234")
    assert "not the teacher's PIN" in run.out + run.err
    assert "BADGER" not in run.out and "STOAT" not in run.out
    with running("--resume", program=folder) as app:
        app.press("n")
        assert app.page.title == "Teacher's PIN"
        give_pin(app)
        app.press("p", "F9")
        assert app.shows("Foxes won the match")


@pytest.mark.parametrize(("in_test", "counts"), [(False, "223"), (True, "012")])
def test_with_no_pin_the_words_of_a_test_are_left_out_of_every_list(tmp_path, in_test, counts):
    with running(program=two_weeks(tmp_path, test_started=in_test)) as app:
        set_up(app)
        app.press("w")
        assert "".join(count for _, count in rows(app)) == counts
        app.press("Enter")
        assert app.shows("These words are in a test.") == in_test


def test_every_pupil_is_in_one_team_and_the_groups_are_spread(tmp_path):
    with running(program=two_weeks(tmp_path)) as app:
        set_up(app)
        app.press("d")
        app.go_to("teams")
        app.press("Right")
        for _ in range(3):
            teams = app.page.teams
            assert sorted(name for team in teams for name in team) == list(GROUPS)
            assert [[GROUPS[name] for name in team] for team in teams] == [["Red", "Blue"]] * 4
            app.press("d")
        app.choose("use")
        app.press("Enter")
        assert app.page.shown.names == ["Owls", "Foxes", "Otters", "Badgers"]


def test_with_no_class_the_set_up_says_nothing_of_one():
    with running() as app:
        app.press("4", "m")
        app.come_to_rest()
        assert not app.shows("class's")
