"""A megabyte and emoji pasted into every field, and a window closed in mid-spin."""

import pytest

from controller.pages.controls import LONGEST_TEXT
from tests.stress.monkey import check_focus, confined_to
from tests.support.driver import running
from tests.support.tour import locked_lab, tour
from view.widgets.entry_form import TextEntry

pytestmark = pytest.mark.usefixtures("screen")

MEGABYTE = "Otters hold hands. " * 55_200
EMOJI = "😀 👩‍👩‍👧 🇳🇴 \u202eשלום\n\t{[$"


def paste(app, text):
    app.copy(text)
    app.press("Ctrl+A", "Ctrl+V")


@pytest.mark.long
def test_every_field_refuses_a_megabyte_and_holds_emoji(tmp_path):
    tried = set()
    folder = tmp_path / "files"
    with confined_to(folder), running(lab=locked_lab(tmp_path), home=folder / "home") as app:
        for _ in tour(app):
            focus, showing = app.focus, [w for w in app.widgets() if isinstance(w, TextEntry)]
            for entry in [w for w in showing if (app.page.title, w.control_name) not in tried]:
                tried.add((app.page.title, entry.control_name))
                app.go_to(entry.control_name)
                typed = entry.field.text
                paste(app, MEGABYTE)
                assert app.shows(f"holds {LONGEST_TEXT:,} characters")
                assert entry.get() == entry.field.text == typed
                paste(app, EMOJI)
                assert "😀" in entry.field.text
                entry.field.type(typed)
            app.nav.run(lambda focus=focus: app.nav.focus(focus))
    assert len(tried) > 25


@pytest.mark.parametrize("text", [EMOJI, "😀" * 25, "W" * LONGEST_TEXT], ids=["mix", "25", "long"])
@pytest.mark.parametrize("way", ["1", "2", "3", "4 t", "4 Enter p", "k", "3 F8", "p Ctrl+O"])
def test_a_form_full_of_it_is_taken_or_refused(way, text, tmp_path):
    with confined_to(tmp_path / "files"), running("--speak") as app:
        app.press(*way.split())
        for entry in [widget for widget in app.widgets() if isinstance(widget, TextEntry)]:
            app.go_to(entry.control_name)
            paste(app, text)
        heard = len(app.ear.heard)
        app.press("Enter")
        check_focus(app)
        assert app.ear.heard[heard:], "Nothing came of it."


@pytest.mark.parametrize(
    ("game", "key"), [("numbers", "Enter"), ("words", "s"), ("cards", "Enter")]
)
def test_closing_the_window_in_mid_spin_loses_nothing(game, key, waits_for_a_key):
    with running("--game", game, spin_speed="normal") as app:
        app.go_to(app.page.default)
        app.tap(key)
        assert app.page.busy
        played = app.page.table.history.moves
        app.root.tk.call(app.root.protocol("WM_DELETE_WINDOW"))
        app.update()
        assert app.root.state() == "withdrawn"
    with running("--resume") as app:
        assert app.page.table.history.moves[: len(played)] == played
