"""Keys that come through the X server, with its own repeat, locks, layouts and dead keys."""

import subprocess
import sys

import pytest

from controller.storage.results import Results
from controller.storage.store import Store
from tests.support import outside
from tests.support.driver import running
from tests.support.hands import Hands
from tools.machine.commands import ROOT

pytestmark = pytest.mark.only_on("linux")

TOP_ROW_1, FRENCH_CIRCUMFLEX, KEY_E = "10", "34", "26"  # Keycodes.
SHIFT, ALT_GR, COMPOSE, FRENCH_ACUTE_WITH_ALT_GR = "50", "108", "135", "58"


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
    subprocess.run(["setxkbmap", "fr", "-option", "compose:menu"], check=True)
    yield
    subprocess.run(["setxkbmap", "us", "-option", ""], check=True)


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
        keys(app, "Escape", "13", "s", "t", "Return", "v")
        keys(app, FRENCH_CIRCUMFLEX, KEY_E)
        assert app.page.answer.text == "ê"
        keys(app, "Return")
        assert app.page.board == "T_E __TE_ ____E"


def test_a_dead_key_works_in_the_field_that_a_screen_opens_on_and_after_a_button(french):
    with running() as app:
        app.press("2")
        for field in app.page.fields:
            app.go_to(field.name)
            keys(app, FRENCH_CIRCUMFLEX, KEY_E)
            assert field.text == "ê"
            app.go_to("back")


@pytest.mark.parametrize(
    ("pressed", "typed"),
    [
        ([FRENCH_CIRCUMFLEX, f"{SHIFT}+{KEY_E}", "x"], "Êx"),
        ([f"{SHIFT}+{FRENCH_CIRCUMFLEX}", KEY_E], "ë"),
        ([f"{ALT_GR}+{FRENCH_ACUTE_WITH_ALT_GR}", KEY_E], "é"),
        ([FRENCH_CIRCUMFLEX, "space"], "^"),
        ([COMPOSE, "o", KEY_E], "œ"),
        (["x", FRENCH_CIRCUMFLEX, "BackSpace", KEY_E], "xe"),
        ([FRENCH_CIRCUMFLEX, "Escape", KEY_E], "e"),
    ],
)
def test_what_a_run_of_keys_composes(french, pressed, typed):
    with running("--game", "cards") as app:
        keys(app, *pressed)
        assert app.page.fields[0].text == typed


def test_a_dead_key_works_in_tks_own_file_dialog(french, tmp_path):
    typing = []

    def type_once_it_is_open():
        if app.root.tk.eval("winfo class [lindex [list {*}[focus] .] 0]") == "TEntry":
            command = ["xdotool", "key", "--delay", "40", FRENCH_CIRCUMFLEX, KEY_E, "x", "Return"]
            typing.append(subprocess.Popen(command))
        else:
            app.root.after(20, type_once_it_is_open)

    with running() as app:
        app.root.after(20, type_once_it_is_open)
        assert app.window.browse(str(tmp_path), "results.csv") == str(tmp_path / "êx")
        typing[0].wait()


@pytest.mark.parametrize("input_method", ["", "@im=local"])
def test_an_accent_is_typed_once_after_a_real_start(
    french, lamegame_home, monkeypatch, input_method
):
    monkeypatch.setenv("XMODIFIERS", input_method)
    with outside.running(sys.executable, ROOT / "lamegame.pyw"):
        outside.wait_for_title("Lame Game")
        outside.press("11")
        outside.wait_for_title("High Card")
        with outside.storing(lamegame_home / "results"):
            outside.press(FRENCH_CIRCUMFLEX, KEY_E, "Return", "x", "Return")
        outside.press("ctrl+q")
    assert "ê" in [row.player for row in Results(Store(lamegame_home), None).load(None)]


def test_the_menu_bar_is_worked_and_spoken_by_keyboard():
    with running("--speak") as app:
        keys(app, "F10", "Down")
        assert app.ear.heard[-1] == "High Card, menu item, 2"
        keys(app, "Return")
        app.until(lambda: app.page.title == "High Card")
        keys(app, "x")
        assert app.page.fields[0].text == "x"


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("title", ["Game", "View", "Voice", "Help"])
def test_a_menu_opens_again_and_again(title, by_mouse):
    with running(by=Hands) as app:
        for _ in range(3):
            app.open_menu(title, by_mouse)
            app.close_menu()
        app.give("settings", "menu by keys")
        assert app.page.title == "Settings"


@pytest.mark.parametrize("milliseconds", ["10", "150"])
def test_every_key_counts_while_screens_change_under_the_pointer(milliseconds, monkeypatch):
    with running(by=Hands) as app:
        titles, show = [], app.window.show
        monkeypatch.setattr(app.window, "show", lambda: (titles.append(app.page.title), show()))
        pressed = ["1", "Escape", "2", "F1", "Escape", "Escape"] * 2
        xdotool(app, "key", "--delay", milliseconds, *pressed)
        visit = ["Make Change", "Lame Game", "High Card", "Help for High Card", "High Card"]
        assert titles == [*visit, "Lame Game"] * 2


@pytest.mark.parametrize(("layout", "typed"), [("gr", "σ"), ("ru", "ы"), ("ua", "і")])
def test_shortcuts_work_on_a_keyboard_with_no_latin_letters(french, science, layout, typed):
    control, letter = "37", {"s": "39", "z": "52", "v": "55", "p": "33", "x": "53", "a": "38"}
    subprocess.run(["setxkbmap", layout], check=True)
    with running("--game", "words", *science) as app:
        keys(app, letter["s"])
        assert app.page.log[0].startswith("You spun")
        keys(app, f"{control}+{letter['z']}")
        assert app.page.log == ()
        keys(app, letter["p"], letter["s"], *(f"{control}+{letter[key]}" for key in "axvv"))
        assert app.page.answer.text == typed * 2


def test_an_open_menu_keeps_the_keyboard_when_the_screen_is_built_again():
    with running("--game", "cards", by=Hands) as app:
        app.open_menu("Help", by_mouse=False)
        app.set(theme="light")
        app.close_menu()
        app.type("x")
        assert app.page.fields[0].text == "x"
        menu = app.open_menu("Help", by_mouse=False)
        app.set(theme="dark")
        app.choose_item(menu, 1, by_mouse=False)
        assert app.page.title == "About Lame Game"
