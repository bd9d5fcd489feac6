"""What surrounds a screen: hints that click, messages that move nothing, and full screen."""

import tkinter as tk

import pytest

from tests.support.audit import audit, edges, inside, meet
from tests.support.driver import running
from tests.support.tour import LONG_HINT
from view.widgets.letter_board import LetterBoard

pytestmark = pytest.mark.usefixtures("screen")


def click_on_hint(app, key):
    app.click(app.window.footer, app.window.footer.spans[key][0] + 5)


def places(app):
    app.come_to_rest()
    return {w: edges(w) for w in app.widgets(app.screen.root) if w not in app.window.focus.ring}


def test_a_hint_does_what_its_key_does():
    with running() as app:
        assert "1-5" not in app.window.footer.spans
        click_on_hint(app, "F2")
        for key, theme in (("Right", "light"), ("Left", "dark")):
            click_on_hint(app, key)
            assert app.room.settings["theme"] == theme
        click_on_hint(app, "Down")
        assert app.focus == "text_size"
        click_on_hint(app, "Esc")
        click_on_hint(app, "Enter")
        click_on_hint(app, "Tab")
        assert (app.page.title, app.focus) == ("Make Change", "paid")


def test_a_hint_works_in_mid_spin(waits_for_a_key):
    with running("--game", "words", spin_speed="normal") as app:
        app.tap("s")
        click_on_hint(app, "Esc")
        assert app.page.title == "Lame Game"


@pytest.mark.parametrize("text_size", ["100", "200"])
@pytest.mark.parametrize(
    ("game", "before", "refused"),
    [
        ("words", [], "v"),
        ("words", ["s", "e"], "Enter"),
        ("change", ["Tab", "x", "Shift+Tab", "x"], "Enter"),
        ("numbers", ["Tab", "x"], "Enter"),
        ("cards", ["Esc", "k", *"x" * 31], "Enter"),
    ],
)
def test_a_refusal_moves_nothing(game, before, refused, text_size):
    with running("--game", game, "--seed", "otter", text_size=text_size) as app:
        app.press(*before)
        were = places(app)
        app.press(refused)
        assert places(app) == were
        bubbles = app.window.bubbles
        (shown,) = (each for each in (bubbles.notice, bubbles.error) if each.winfo_ismapped())
        assert inside(edges(shown), edges(app.window.root))
        assert not meet(edges(shown), app.window.focus.control.edges())


def test_an_error_leaves_the_letters_in_reach_and_a_notice_goes_at_a_click():
    with running("--game", "words", "--seed", "otter") as app:
        app.press("v")
        app.click(app.window.bubbles.notice)
        assert not app.shows("You need at least")
        app.press("s", "e", "Enter")
        assert not meet(edges(app.window.bubbles.error), app.screen.controls["Letters"].edges())


def test_the_longest_clue_leaves_the_board_in_view_and_can_be_read_to_its_end(tmp_path):
    (tmp_path / "list.txt").write_text(f"Category\tPhrase\tClue\nMines\tSilicosis\t{LONG_HINT}End")
    with running("--game", "words", tmp_path / "list.txt", size=(1000, 600)) as app:
        assert audit(app, may_scroll=False) == []
        assert inside(edges(app.find(LetterBoard)), edges(app.window.scroller))
        app.go_to("Clue")
        app.press(*["Down"] * 30)
        assert app.screen.controls["Clue"].text.bbox("end-2c")


def test_full_screen_is_remembered_with_its_monitor():
    def is_full(app):
        return app.window.look.width == app.root.winfo_screenwidth()

    with running(size=(1000, 600)) as app:
        middle = app.window.full_screen.spot()
        app.press("F11")
        app.until(lambda: is_full(app))
    with running(size=None) as app:
        app.until(lambda: is_full(app))
        assert app.room.settings["monitor"] == middle
        app.press("Esc")
        app.until(lambda: not is_full(app))
    with running(size=None) as app:
        assert not is_full(app)


@pytest.mark.only_on("win32")
def test_the_title_bar_has_our_icon():
    import ctypes

    get_icon, small = 0x7F, 0
    with running() as app:
        app.come_to_rest()
        assert ctypes.windll.user32.SendMessageW(int(app.root.frame(), 16), get_icon, small, 0)


def test_the_wheel_and_the_touchpad_scroll():
    with running(size=(1000, 600), text_size="200") as app:
        app.press("F2")
        app.scroll(app.screen.root, 1)
        step = app.window.scroller.offset
        assert step > 0
        if tk.TkVersion >= 9:
            for _ in range(4):
                app.screen.root.event_generate("<TouchpadScroll>", delta=-10 & 0xFFFF)
            assert app.window.scroller.offset == 2 * step
