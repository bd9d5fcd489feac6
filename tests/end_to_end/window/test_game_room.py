"""The game room's own keys, and what it hands on to the console version."""

import pytest

from controller.console.launch import same_lesson
from controller.options import Options
from controller.room import Room
from controller.storage.lab import Lab
from tests.support.console import console
from tests.support.driver import running


@pytest.mark.parametrize("key", ["5", "q", "Ctrl+Q"])
def test_it_is_left_with(key):
    with running() as app:
        app.press(key)
        assert app.root.state() == "withdrawn"


def test_it_has_a_button_for_each_game_and_the_adults_are_in_the_menu():
    with running() as app:
        games = ["change", "cards", "numbers", "words", "spell", "practice", "odds"]
        assert [control.control_name for control in app.window.focus.showing()] == [*games, "pupil"]
        for name in ("teachers", "puzzles", "results", "code"):
            assert app.screen.commands[name].menu == "Game"


def test_a_name_that_was_not_given_is_not_asked_for_again(tmp_path):
    with running(lab=Lab(results=tmp_path)) as app:
        app.press("1")
        assert app.page.title == "Your name"
        app.press("Esc", "1")
        assert app.page.title == "Make Change"


def test_a_voice_that_was_turned_off_stays_off_on_a_touch_screen(lamegame_home):
    with running() as app:
        app.press("F3", "F3")
    assert Room(Options(), lamegame_home, Lab(), {"voice": "on"}).settings["voice"] == "off"


def test_the_console_version_deals_what_the_window_would(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with running("--seed", "otter") as app:
        app.copy("badger\nheron\nkingfisher\nstoat\n")
        app.press("p", "Ctrl+V", "Enter")
        phrase, options = app.page.shown.round.puzzle.phrase, same_lesson(app.nav.sitting)
    assert f"The phrase was: {phrase}" in console("--game=words", *options, typed=["give up"]).out


@pytest.mark.parametrize(("slip", "typed"), [(3, "7"), (200, "")])
def test_a_click_acts_on_release_and_moving_away_calls_it_off(slip, typed):
    with running("--game", "change") as app:
        pad = app.screen.controls["Number pad"]
        left, top, _, _ = pad.cells["7"]
        pad.event_generate("<ButtonPress-1>", x=left + 5, y=top + 5)
        assert app.page.fields[0].text == ""
        pad.event_generate("<ButtonRelease-1>", x=left + 5, y=top + 5 + slip)
        assert app.page.fields[0].text == typed


def test_a_lab_may_offer_spell_it_alone():
    with running(lab=Lab(games=("spell",))) as app:
        assert (app.focus, app.shows("Word Wheel")) == ("spell", False)
        app.press("Enter")
        assert app.page.title == "Spell it"
