"""Toss-ups, by every way of playing."""

from controller.storage.lab import Lab
from tests.support.audit import audit
from tests.support.console import console
from tests.support.driver import running
from tests.support.second_window import host_window
from tests.support.tour import give_pin
from tests.support.ways_in import OneSwitch

TEAMS = ("--game=words", "--players=Owls,Foxes", "--rounds=3", "--seed=otter")


def blanks(app):
    return app.page.board.count("_")


def test_the_host_runs_one_by_ear_with_undo_and_goes_on_with_it_tomorrow(science):
    with running(*TEAMS, *science, voice="on") as app:
        app.press("u")
        assert "Call out when you know the phrase." in app.ear.heard[-1]
        app.press("Enter", "Enter")
        assert blanks(app) == 11 and " is word " in app.ear.heard[-1]
        board = app.page.board
        app.press("Ctrl+Z", "Enter", "1")
        assert app.page.board == board and "Owls, what is your answer?" in app.ear.heard[-1]
    with running("--resume") as app:
        assert (app.page.board, app.focus) == (board, "right")
        app.press("n", "1")
        assert app.shows("Owls must wait")
        app.press("2", "Enter")
        assert app.shows("Foxes solved it!") and app.page.shown.banked == (0, 1000)


def test_a_teams_key_counts_even_while_a_tile_is_turning(science, waits_for_a_key):
    with running(*TEAMS, *science, spin_speed="normal") as app:
        for key in "ul2":
            app.tap(key)
        assert app.shows("What is your answer?")


def test_the_clock_stops_for_a_call_another_page_undo_and_the_last_letter(science):
    with running(*TEAMS, *science) as app:
        due = []

        def later(seconds, action, patient=False):
            due.extend([action] if patient else [])
            return lambda: action in due and due.remove(action)

        def tick():
            due.pop()()
            app.update()

        app.window.later = later
        app.press("u", "c")
        for stop, go_on in (("1", "n"), ("F1", "Esc"), ("Ctrl+Z", "c")):
            tick()
            app.press(stop)
            assert due == []
            app.press(go_on)
            assert len(due) == 1
        while due:
            tick()
        assert (blanks(app), app.focus) == (1, "nobody")


def test_the_set_up_plans_them_behind_the_pin_and_same_again_keeps_them():
    with running(*TEAMS, lab=Lab(pin="1234")) as app:
        app.press("m")
        app.go_to("toss-ups")
        app.press("Right", "Right")
        app.choose("start")
        give_pin(app)
        app.press("2", "y", "n")
        assert app.page.shown.player.name == "Foxes"
        assert not app.shows("Toss-up for")
        app.press("Ctrl+G", "y", "n", "1", "y")
        assert app.page.shown.banked == (1000, 1000) and app.page.history.host_used
        app.press("Enter")
        give_pin(app)
        assert app.shows("Toss-up for")


def test_one_switch_runs_one(science):
    with running(*TEAMS, *science) as app:
        host = OneSwitch(app)
        host.follow("More", "Game menu", "Toss-up to Quit", "Toss-up")
        for button in ("next letter", "call 2", "right"):
            host.use(button)
        assert app.page.shown.banked == (0, 1000)


def test_the_hosts_window_runs_one_with_the_answer_in_sight(science):
    with running(*TEAMS, *science) as app, host_window(app) as host:
        host.press("8", "u", "l", "Enter")
        assert audit(host) == []
        host.press("2")
        assert host.shows("THE WATER CYCLE") and host.shows("Foxes called out.")
        assert blanks(app) == 11
        host.press("y")
        assert app.page.shown.banked == (0, 1000)


def test_the_console_asks_for_the_pin_once(tmp_path):
    (tmp_path / "fruit.txt").write_text("mango\n")
    typed = ["help", "toss-up", "1234", "letter", "call owls", "refuse", "call", "2", "accept"]
    run = console(*TEAMS[:2], tmp_path / "fruit.txt", typed=typed, lab="pin = 1234")
    assert run.after("The host can also type:") == ["hint, award, overrule, end match."]
    assert "(letter, call, give up)?" in run.out and "(accept, refuse)?" in run.out
    assert run.out.endswith("Foxes won the match with $1,000!\n")
