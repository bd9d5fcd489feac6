"""A class's match in the window: teams, the host, class codes, saves and results."""

import csv
import threading

import pytest

from controller.storage import disk
from controller.storage.lab import Lab
from tests.support.driver import running
from tests.support.languages import add_language
from tests.support.tour import give_pin, name_teams, solve, spin_for_a_guess

TEAMS = ("--game", "words", "--players", "Owls,Foxes")


def phrase(app):
    return app.page.shown.round.puzzle.phrase


def test_three_teams_play_and_the_teacher_exports_the_results(tmp_path):
    with running("--seed", "otter") as app:
        app.press("4", "m")
        app.go_to("players")
        app.press("Right", "Right")
        name_teams(app, "Owls", "=1+1", "owls")
        app.go_to("rounds")
        app.press("Right", "Enter", "Enter")
        first = phrase(app)
        solve(app)
        assert app.shows("Owls solved it!")
        app.press("Enter")
        second = phrase(app)
        assert app.page.shown.player.name == "=1+1"
        solve(app)
        assert app.shows("Words played")
        assert app.shows("It's a tie between Owls and =1+1, with $1,000 each.")
        app.press("Esc", "r", "x")
        app.type(str(tmp_path / "class.csv"))
        app.press("Enter")
        assert app.shows("Saved as")
    with open(tmp_path / "class.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(row["Player"], row["Missed"]) for row in csv.DictReader(file)]
    assert rows == [("Owls", second), ("'=1+1", first), ("owls (2)", f"{first} | {second}")]


def test_same_again_keeps_the_teams_and_the_list_and_repeats_nothing(tmp_path):
    (tmp_path / "fruit.txt").write_text("apple\npear\nplum\nfig\n")
    with running(*TEAMS, "--puzzles", tmp_path / "fruit.txt") as app:
        met = []
        for _ in range(4):
            assert (app.page.shown.banked, app.page.shown.name(1)) == ((0, 0), "Foxes")
            met.append(phrase(app))
            app.press("F7", "3")
            app.go_to("amount")
            app.type("500")
            app.press("Enter")
            solve(app)
            assert app.shows("Owls won the match with $500!")
            app.press("Enter")
        assert sorted(met) == ["APPLE", "FIG", "PEAR", "PLUM"]


def test_the_host_accepts_a_misspelled_answer_and_the_result_says_so(science):
    with running(*TEAMS, *science) as app:
        app.press("s", "t", "Enter", "p")
        won = app.page.shown.winnings[0]
        app.type("the water sycle")
        app.press("Enter", "F7")
        assert app.shows('Owls typed "the water sycle".')
        app.press("5", "Ctrl+Z", "Ctrl+Y")
        assert app.page.shown.banked == (won, 0) != (0, 0)
        app.press("Esc", "r")
        assert app.texts().count("undo, host") == 2


def test_in_a_locked_lab_the_host_needs_the_pin_each_time():
    with running(*TEAMS, lab=Lab(pin="1234")) as app:
        app.press("F7", "2", "Enter")
        assert app.shows("That is not the teacher's PIN.")
        give_pin(app)
        app.press("2")
        assert app.page.shown.player.name == "Foxes"
        app.press("F7")
        assert app.page.title == "Teacher's PIN"


def test_computers_play_a_match_out_by_themselves(waits_for_a_key):
    with running("--game", "words", "--players", "A:hard,B:easy", "--seed", "1") as app:
        assert app.page.busy and not app.page.log
        while not app.page.shown.over:
            app.tap("Space")
        assert app.shows("won the match")


def play_under_code(app, code):
    app.press("4", "m")
    app.go_to("code")
    app.type(code)
    app.press("Enter")
    spin_for_a_guess(app)
    seen = phrase(app), app.page.log
    app.press("Esc")
    return seen


def test_a_class_code_gives_the_same_game_whatever_was_played_before(tmp_path):
    with running(home=tmp_path / "one") as app:
        fresh = play_under_code(app, "otter")
    with running(home=tmp_path / "two") as app:
        other = play_under_code(app, "badger")
        play_under_code(app, "otter")
        assert play_under_code(app, " OTTER") == fresh != other
    with running("--game", "words", "--seed", "Otter", home=tmp_path / "three") as app:
        assert phrase(app) == fresh[0]


def test_a_game_closed_in_mid_spin_continues_where_it_stood(science, waits_for_a_key):
    with running(*TEAMS, *science, spin_speed="normal") as app:
        app.press("F7", "2")
        app.tap("s")
        stood = app.page.table.game
        app.root.tk.call(app.root.protocol("WM_DELETE_WINDOW"))
    science[1].write_text("quite another list")
    with running() as app:
        assert app.focus == "continue"
        app.press("Enter")
        assert (app.page.shown, app.focus) == (stood, "answer field")
        app.press("Ctrl+Z", "Ctrl+Z")
        assert app.page.shown.player.name == "Owls"


def test_a_new_game_does_not_cost_the_unfinished_one():
    with running() as app:
        app.press("4", "m", "Enter")
        first = phrase(app)
        app.press("Esc", "4", "m", "Enter", "Esc", "o", "2")
        assert phrase(app) == first


def test_a_folder_that_hangs_does_not_hold_up_play(science, monkeypatch):
    answered, replace = threading.Event(), disk.replace
    monkeypatch.setattr(disk, "replace", lambda *file: answered.wait() and replace(*file))
    with running("--game", "words", *science) as app:
        app.press("s", "t", "Enter")
        assert app.page.board == "T__ __T__ _____"
        answered.set()
    with running("--resume") as app:
        assert app.page.board == "T__ __T__ _____"


def test_the_name_is_asked_once_and_the_teacher_sees_the_whole_class(tmp_path):
    lab = Lab(results=tmp_path / "class")
    for name in ("Ana", "Bo"):
        with running(lab=lab, home=tmp_path / name) as app:
            app.press("3")
            app.type(name)
            app.press("Enter", "Enter", "Enter", "Esc", "1")
            assert app.page.title == "Make Change"
    with running(lab=lab) as app:
        app.press("r")
        assert {"Ana", "Bo", "2 results from the whole class."} <= set(app.texts())
        app.go_to("search")
        app.type("bo")
        assert not app.shows("Ana")


@pytest.mark.parametrize("pin", ["", "1234"])
def test_erasing_results_is_confirmed_and_in_a_locked_lab_needs_the_pin(pin, science):
    with running("--game", "words", *science, lab=Lab(pin=pin)) as app:
        app.press("Ctrl+G", "y", "Esc", "r")
        assert app.shows("THE WATER CYCLE") == (not pin)
        for answer, left in (("Enter", "1 result."), ("y", "0 results.")):
            app.choose("erase")
            if pin and answer == "Enter":  # It holds until the page is closed.
                give_pin(app)
            app.press(answer)
            assert app.shows(left)


def test_bests_show_one_row_for_each_player_and_game():
    with running("--game", "numbers", "--seed", "otter") as app:
        app.press("Tab", "5", "0", "Enter", "Enter", "Enter", "Esc", "r")
        best = max(result.points for result in app.room.results.load(None))
        app.go_to("view")
        app.press("Right")
        assert app.shows("1 result.")
        assert f"${best // 100}".replace("$-", "-$") in app.texts()


def test_the_wheel_and_the_scores_come_back_for_the_next_round():
    with running(*TEAMS, "--rounds", "2") as app:
        solve(app)
        assert not app.shows("BANKRUPT")
        app.press("Enter")
        assert app.shows("BANKRUPT") and app.shows("Foxes")


def test_the_headline_says_which_team_is_meant(science):
    with running(*TEAMS, *science) as app:
        assert app.shows("Owls: Your turn!")
        app.press("s")
        assert app.shows("Owls: You spun")
        app.press("z", "Enter")
        assert app.shows("Owls: Z is not in the phrase.")
        solve(app)
        assert app.shows("Foxes solved it!")


def test_a_miss_that_costs_nothing_says_only_the_letter_and_who_is_next(science):
    with running(*TEAMS, *science, "--rules", "prize") as app:
        app.press("s", "z", "Enter")
        assert app.page.headline == "Owls: Z is not in the phrase. The turn passes to Foxes."


def test_a_spoken_answer_is_judged_on_the_board(science):
    with running(*TEAMS, *science, lab=Lab(pin="1234")) as app:
        app.press("p")
        assert app.shows("Owls: Say the phrase, or type it.")
        app.choose("wrong")
        give_pin(app)
        app.press("p", "F9")
        give_pin(app)
        assert app.shows("Foxes solved it!") and app.page.history.host_used


def test_the_hosts_moves_keep_their_numbers_and_any_team_can_be_given_the_round():
    with running(*TEAMS, "--rounds", "2") as app:
        app.press("p", "n", "o", "Enter", "F7")
        assert app.shows('Owls typed "no".') and app.shows("3  Correct a score")
        app.press("4", "2")
        assert app.page.shown.solvers == (1,)
        app.press("F7", "1")
        assert app.shows("This round is over.") and app.shows("3  Correct a score")


def test_enter_undoes_a_slip_of_esc():
    with running(*TEAMS) as app:
        first = app.page.shown
        app.press("Esc", "4", "m", "Enter", "Esc", "o", "2", "Esc", "Enter")
        assert app.page.shown == first


@pytest.mark.parametrize("keys", [(), ("m",), ("s",)], ids=["first board", "set-up", "in play"])
@pytest.mark.only_on("linux")  # Where GNU gettext's tools are installed.
def test_a_change_of_language_keeps_the_page(tmp_path, science, keys):
    add_language(tmp_path, "xx", {"Player {number}": "Jugador {number}"})
    with running("--players=,Ana", *science, program=tmp_path) as app:
        app.press("4", *keys)
        before = app.screen.name
        app.press("Ctrl+L")
        app.choose("xx")
        assert app.screen.name == before
        assert "Jugador 1" in [
            *app.texts(),
            *(each.text for each in getattr(app.page, "names", ())),
        ]
