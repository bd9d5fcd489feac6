"""The host's own window, beside the class's."""

import sys

import pytest

from controller.storage.lab import Lab
from tests.support.audit import audit
from tests.support.driver import running
from tests.support.second_window import host_window

TEAMS = ("--game", "words", "--players", "Owls,Foxes", "--rounds", "3", "--seed", "otter")


@pytest.fixture
def fruit(tmp_path):
    (tmp_path / "fruit.txt").write_text("mango\nmelon\nlemon\n")
    return tmp_path / "fruit.txt"


def test_it_runs_the_match_and_no_answer_reaches_the_class(fruit):
    lab = Lab(pin="1234")
    with running(*TEAMS, fruit, lab=lab, voice="on") as app, host_window(app, "1234") as host:
        answers = [puzzle.phrase for puzzle in app.page.shown.puzzles]
        assert not any(map(host.shows, answers))
        host.press("8", "F6")
        assert all(map(host.shows, answers))
        while not app.page.asking:
            host.press("s")
        host.press("a", "Enter")
        assert host.shows("A is a vowel.") and not app.shows("A is a vowel.")
        host.press("n", "Enter", "6", "2")
        assert len(app.page.board.replace("_", "")) == 2
        assert host.shows(f"Turn: {app.page.shown.player.name}")
        host.press("Ctrl+Z")
        assert not any(map(app.shows, answers))
        assert not [
            said for said in app.ear.heard for one in answers if one.lower() in said.lower()
        ]
        app.press("F1")
        host.click("accept")
        assert app.page.board == answers[0]
        host.press("Ctrl+Z", "1")
        assert host.root.focus_get() and not app.root.focus_get()
        app.press("n")
        assert host.shows(answers[1]) and not host.shows(answers[0])
        app.press("p")
        assert app.root.tk.call("tk", "useinputmethods") or sys.platform != "linux"
        app.press("Esc")
        host.press("Ctrl+W")
        assert app.root.winfo_viewable() and not host.root.winfo_viewable()
        with host_window(app, "1234") as again:
            assert not again.shows(answers[1])
            again.press("8")
            app.press("Esc")
            assert again.shows("Start a match") and not again.shows(answers[1])


def test_a_letter_is_a_guess_wherever_the_focus_is(fruit):
    with running(*TEAMS, fruit) as app:
        while not app.page.asking:
            app.press("s")
        with host_window(app) as host:
            host.press("8", "n", "Enter")
            assert "N" in app.page.shown.round.guessed and host.page.shows_answers


def test_it_follows_the_theme_and_the_text_size_and_passes_the_audit(fruit):
    with running(*TEAMS, fruit) as app, host_window(app, size=(1000, 600)) as host:
        host.press("8")
        assert audit(host, may_scroll=False) == []
        app.set(theme="contrast", text_size="200")
        assert host.window.look.key[1:3] == ("contrast", 200)
        assert audit(host) == []
