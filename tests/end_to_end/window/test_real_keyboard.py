"""Keys that come through the X server, with its own repeat, locks, layouts and dead keys."""

import subprocess

import pytest

from tests.support.driver import running

pytestmark = pytest.mark.only_on("linux")

TOP_ROW_1, FRENCH_CIRCUMFLEX, KEY_E = "10", "34", "26"  # Keycodes.


def xdotool(app, *arguments):
    with subprocess.Popen(["xdotool", *arguments]) as process:
        app.until(lambda: process.poll() is not None)
    assert process.returncode == 0
    app.root.winfo_pointerx()  # A round trip, so that every key has arrived.
    app.update()


def keys(app, *names):
    xdotool(app, "key", "--delay", "40", *names)


@pytest.fixture
def french():
    subprocess.run(["setxkbmap", "fr"], check=True)
    yield
    subprocess.run(["setxkbmap", "us"], check=True)


@pytest.mark.parametrize("key", ["space", "s"])
def test_a_held_key_gives_one_spin_and_no_guess(science, key):
    with running("--game", "words", *science) as app:
        xdotool(app, "keydown", key, "sleep", "1.3", "keyup", key)
        assert [move.verb for move in app.page.table.history.moves] == ["spin"]
        assert app.page.answer.text == ""


def test_a_held_esc_goes_back_one_screen():
    with running("--game", "words") as app:
        app.press("F1")
        xdotool(app, "keydown", "Escape", "sleep", "1", "keyup", "Escape")
        assert app.page.title == "Word Wheel"


def test_caps_lock(science):
    with running("--game", "words", *science) as app:
        keys(app, "Caps_Lock", "s", "t", "Return", "ctrl+z", "h", "Return", "Caps_Lock")
        assert app.page.board == "_H_ _____ _____"


def test_keys_typed_before_their_screen_is_drawn_are_not_lost():
    with running() as app:
        subprocess.run(["xdotool", "type", "--delay", "5", "13.16\t20\r"], check=True)
        app.until(lambda: app.shows("$16.84"))


def test_the_number_pad():
    with running() as app:
        pad = {"1": "87", "3": "89", ".": "91", "5": "84"}
        keys(app, "Num_Lock", *map(pad.get, "13.1"), "Tab", pad["5"], "KP_Enter", "Num_Lock")
        assert app.shows("$1.90")


def test_azerty_and_a_dead_key(french, science):
    with running(*science) as app:
        keys(app, TOP_ROW_1)
        assert app.page.title == "Make Change"
        keys(app, "Escape", "13", "Return", "s", "t", "Return", "v")
        # X11 keeps a dead key with the widget that had the focus, so the field must have it first.
        app.until(lambda: app.root.focus_get() is app.window.focus.control)
        keys(app, FRENCH_CIRCUMFLEX, KEY_E)
        assert app.page.answer.text == "ê"
        keys(app, "Return")
        assert app.page.board == "T_E __TE_ ____E"


def test_a_dead_key_works_in_the_field_that_a_screen_opens_on_and_after_a_button(french):
    with running() as app:
        app.press("2")
        for field in app.page.fields:
            app.go_to(field.name)
            app.until(lambda: app.root.focus_get() is app.window.focus.control)
            keys(app, FRENCH_CIRCUMFLEX, KEY_E)
            assert field.text == "ê"
            app.go_to("back")


def test_the_menu_bar_is_worked_and_spoken_by_keyboard():
    with running("--speak") as app:
        app.come_to_rest()  # The menus are hung just after the first screen has been shown.
        keys(app, "F10", "Down")
        assert app.ear.heard[-1] == "High Card, menu item, 2"
        keys(app, "Return")
        app.until(lambda: app.page.title == "High Card")
        keys(app, "x")
        assert app.page.fields[0].text == "x"
