"""The speech, listened to in order: nothing is cut off, silent, long or in the wrong voice."""

import statistics
import threading

import pytest

from model.speech import Said
from tests.support import tour
from tests.support.driver import running
from view.widgets.key_grid import KeyGrid

MOST_WORDS = 45  # Of an introduction or a move, as the voice says it: $3.56 is five words.
USUAL_WORDS = 14
# A list's own text is heard whole, and at these stops it is as long as a list allows.
LONGEST_TEXTS = ("word-wheel-long", "spell-long", "spell-extra")
PLAYING = [tour.game_room, tour.word_wheel]


def messages_on_tour(folder, legs):
    """Each introduction and each move's news, without the focused control that follows it."""
    told, since = [], []
    with running("--seed", "otter", lab=tour.locked_lab(folder), voice="on") as app:
        narrator, say = app.window.narrator, app.ear.say

        def note(speech):
            say(speech)
            if not app.page.title.startswith(("Help", "About")):
                since.append(narrator.ear.as_sentences(narrator.last_message))
            control = app.window.focus.control
            if "Press Enter to start" in app.ear.heard[-1]:
                assert control.command == app.page.default

        app.press("F1", "Esc")  # Past the voice's own welcome.
        app.ear.say = note
        for stop in tour.tour(app, legs):
            told += [] if stop in LONGEST_TEXTS else since
            since.clear()
    return list(dict.fromkeys([*told, *since]))


@pytest.mark.parametrize(
    "legs", [PLAYING, pytest.param(tour.LEGS, marks=pytest.mark.long)], ids=["games", "all"]
)
def test_no_introduction_and_no_move_runs_on(tmp_path, legs):
    told = messages_on_tour(tmp_path, legs)
    assert len(told) > 15
    assert [each for each in told if len(each.split()) > MOST_WORDS] == []
    assert statistics.median(len(each.split()) for each in told) <= USUAL_WORDS + 4 * (
        legs != PLAYING
    )


def test_the_welcome_the_screen_and_its_control_are_one_speech(monkeypatch):
    with running(voice="on") as app:
        assert app.ear.heard[0].startswith("Voice on.") and ", button" in app.ear.heard[0]
        hold = app.window.scroller.let_go
        monkeypatch.setattr(
            app.window.scroller, "let_go", lambda: (app.root.update_idletasks(), hold())
        )
        app.ear.heard.clear()
        app.press("1")
        (said,) = app.ear.heard
        assert said.startswith("Make Change.") and said.endswith("edit, empty")


def test_a_job_that_ends_waits_for_the_introduction_and_a_key_does_not():
    with running("--game", "change", voice="on") as app:

        def finish_a_job_while_speaking():
            gate = threading.Event()
            app.nav.in_background(
                "Looking.", lambda _: gate.wait(), lambda _: app.nav.notify("Found.")
            )
            app.update()
            app.ear.heard.clear()
            app.ear.speaking = True
            gate.set()
            app.settle()
            app.update()
            assert app.ear.heard == []

        finish_a_job_while_speaking()
        app.ear.speaking = False
        app.until(lambda: app.ear.heard == ["Found."])
        app.press("F4")
        assert app.ear.heard[-1].endswith("Make Change. US dollars. Found.")
        finish_a_job_while_speaking()
        app.press("7")
        app.ear.speaking = False
        app.come_to_rest()
        assert app.ear.heard == ["7"]


def test_press_enter_is_said_only_where_enter_starts(science):
    with running("--game", "words", *science, voice="on") as app:
        app.press("m")
        assert "Press Enter to start" in app.ear.heard[-1]
        app.choose("choose")
        app.press("Esc")
        assert app.focus == "choose" and "Press Enter" not in app.ear.heard[-1]


def test_every_pick_on_a_grid_is_heard(science):
    with running("--game", "change", voice="on") as app:
        pad = app.find(KeyGrid)
        for key, said in (("Erase", "Erase"), ("7", "7"), ("Erase", "7, deleted")):
            app.ear.heard.clear()
            app.click(pad, pad.cells[key][0] + 3, pad.cells[key][1] + 3)
            assert app.ear.heard == [said]
        app.press("Esc", "4", "p")
        keys = app.find(KeyGrid)
        app.click(keys, keys.cells["T"][0] + 3, keys.cells["T"][1] + 3)
        assert app.ear.heard[-1] == "T"


def test_f6_has_the_controls_and_neither_it_nor_f5_changes_what_f4_says(science):
    with running("--game", "words", *science, voice="on") as app:
        app.press("s", "t", "Enter", "F4")
        news = app.ear.heard[-1]
        assert news.startswith("T appears 2 times.") and len(news.split()) <= 12
        app.press("F5", "F6")
        assert "Buy a vowel, button" in app.ear.heard[-1]
        assert "Solve, button, key P" in app.ear.heard[-1]
        app.press("F4")
        assert app.ear.heard[-1] == news


@pytest.fixture
def french(tmp_path):
    file = tmp_path / "French.csv"
    file.write_text("French,English\nle thé vert,green tea\n", encoding="utf-8")
    return "--puzzles", file


def in_french(app, *keys):
    app.ear.parts.clear()
    app.press(*keys)
    return [part.text for part in app.ear.parts if part.language == "fr"]


def test_a_lists_letters_and_words_are_said_in_its_language(french):
    with running("--game", "words", "--seed", "otter", *french, voice="on") as app:
        tour.spin_for_a_guess(app)
        assert in_french(app, "t") == ["T"]
        assert in_french(app, "Enter") == ["T"]
        assert in_french(app, "F5", "F5") == ["T"]
        assert in_french(app, "F6")[:3] == ["T", "T", "T"]
        assert Said("S", "fr", "S") not in app.ear.parts  # The key for Spin is ours.
        app.press("p")
        app.go_to(app.find(KeyGrid).label)
        assert in_french(app, "Right") == ["C"]
        app.go_to("answer field")
        app.type("le the vert")
        assert in_french(app, "Enter") == ["le thé vert"]
        assert in_french(app, "F5") == ["le", "L, E"]


def test_without_that_voice_our_own_says_them(french):
    with running("--game", "words", *french, voice="on") as app:
        app.ear.languages.remove("fr")
        tour.solve(app)
        assert app.ear.heard[-1].startswith("le thé vert. You solved")
        app.press("F5", "F5")
        assert app.ear.heard[-1].endswith("thé, 3 letters: T, H, E, with acute")


def test_spell_it_spells_in_the_lists_language_and_has_f4_once(french):
    with running("--game", "spell", *french, voice="on") as app:
        while not hasattr(app.page, "answer"):
            app.press("Enter")
        assert in_french(app, "x") == ["X"]
        assert in_french(app, "Enter")[:3] == ["le thé vert", "L, E", "T, H, É"]
        assert [one.name for one in app.nav.commands() if one.key == "F4"] == ["hear"]


def test_a_lists_preview_says_its_words_in_its_language():
    with running(voice="on", full_screen="on") as app:
        app.copy("French,English\nle sable,sand\nla mer,sea\n")
        app.press("p", "Ctrl+V")
        while not hasattr(app.page, "cover"):
            app.press("Enter")
        app.go_to("puzzles")
        assert in_french(app, "Down") == []  # It is covered.
        app.press("s")
        assert in_french(app, "Up") == ["le sable"]


def test_the_cashier_is_brief_and_f6_has_what_was_left_out():
    with running("--game", "change", voice="on", till="eur") as app:
        app.press("F8")
        assert "Level 5" not in app.ear.heard[-1]
        app.press("F6")
        assert "Level 5" in app.ear.heard[-1]
        app.press("5")
        assert "Paid:" in app.ear.heard[-1] and "F 6 reads the rest" in app.ear.heard[-1]
        app.press("F6")
        assert "key 1, one-cent coin" in app.ear.heard[-1]
