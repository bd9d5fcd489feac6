"""Spell it in the real window, by real keys."""

import threading
from contextlib import contextmanager

import pytest

from controller.storage.school.pupil_work import PupilWork
from model.speech import Said
from tests.support.classroom import on_day
from tests.support.console import launch, list_of
from tests.support.driver import running
from tests.support.legs_spelling import GREEK, SEASIDE, answer, choose_words, open_spell_it
from view.pictures.words_wheel import WordsWheel
from view.screens.spelling.slate import Slate

pytestmark = pytest.mark.usefixtures("screen")

TWO = dict(list(SEASIDE.items())[:2])


@contextmanager
def spelling(*arguments, words=TWO, language="fr", **settings):
    with running("--seed", "otter", *arguments, **settings) as app:
        choose_words(app, words, language)
        open_spell_it(app)
        app.press("Enter")
        yield app


def tiles(app, state=None):
    app.update()
    places = app.find(Slate).places
    return "".join(tile.text for *_, tile in places if state in (None, tile.state))


def in_english(app):
    return " ".join(part.text for part in app.ear.parts if part.language in ("", "en"))


def click_key(app, key):
    left, top, *_ = app.screen.controls["Letters"].cells[key]
    app.click("Letters", left + 5, top + 5)


def test_by_clue_a_miss_is_shown_copied_and_asked_again():
    with spelling() as app:
        assert app.shows("lighthouse")
        assert not {"undo", "redo"} & set(app.screen.commands)
        app.press("Enter")
        assert (app.shows("Type the word, or skip"), app.page.shown.tries) == (True, ())
        answer(app, "Le phare")
        assert app.shows("Right!") and app.shows("le phare")
        answer(app, "la maree")
        assert app.shows("Nearly: check the accents. It is spelled:")
        assert (tiles(app), tiles(app, "differs")) == ("lamarée", "é")
        assert len(app.find(Slate).find_withtag("underline")) == 1
        answer(app, "la marée")
        assert (app.shows("Once more"), tiles(app), app.shows("marée")) == (True, "", False)
        answer(app, "la marée")
        assert app.shows("Well done!")
        assert app.page.describe() == (
            "Well done!",
            "1 of 2 right first time.",
            "1 word to practice.",
        )
        assert app.page.listing.row(0) == ("le phare", "Right", "1 star")
        assert [each.right for each in app.page.sitting.work.answers] == [True, False, True]
        app.press("Enter")
        assert app.shows("tide")  # The most missed comes first.
        assert app.ear.heard == []


def test_each_word_fills_its_slice_of_the_wheel_which_turns_to_the_next():
    with spelling(spin_speed="normal") as app:
        wheel = app.find(WordsWheel)
        answer(app, "le phare")
        app.type("l")
        assert app.page.answer.text == "l"  # No key waits for the wheel.
        app.come_to_rest()
        assert (wheel.shares, wheel.top) == ((1, 0), 1)
        answer(app, "a", "la marée")
        app.come_to_rest()
        assert wheel.shares == (1, pytest.approx(1 / 3))


def test_with_reduced_motion_the_wheel_is_filled_at_once():
    with spelling(spin_speed="normal", reduced_motion="on") as app:
        app.type("le phare")
        app.key("KeyPress", "Enter")
        assert app.find(WordsWheel).shares == (1, 0)


def test_a_round_with_no_word_right_ends_with_no_zero():
    with spelling(words={"owl": "bird"}, language="") as app:
        answer(app, "oul", "owl", "owl")
        assert app.shows("You kept going to the end.")
        assert not app.shows("0")


def test_a_word_to_look_at_is_spelled_out_and_gone_for_good_at_the_first_key():
    with spelling("--way", "look", voice="on") as app:
        assert tiles(app) == "lephare"
        assert "L, E a space, P, H, A, R, E" in app.ear.heard[-1]
        assert "phare" not in in_english(app)
        app.press("x", "Backspace")
        app.ear.heard.clear()
        app.press("F4", "F6", "F1", "Esc")
        assert tiles(app) == ""
        everything = " ".join([*app.ear.heard, *app.texts(), app.root.title()])
        assert "Covered" in everything
        assert not any(leak in everything for leak in ("phare", "P, H"))
        answer(app, "le phare")
        assert tiles(app) == "lamarée"


def test_a_round_by_ear_alone():
    with spelling("--way", "listen", voice="on") as app:

        def word_heard():
            french = (part.text for part in app.ear.parts if part.language == "fr")
            return [text for text in french if text.islower()][-1]

        assert "Word 1 of 2" in app.ear.heard[-1]
        answer(app, word_heard())
        assert app.ear.heard[-1].startswith("Right! Word 2 of 2")
        answer(app, word_heard().replace("é", "e"))
        assert "Letter 6 is É not E" in app.ear.heard[-1]  # Letters by the French voice.
        assert "Copy it" in app.ear.heard[-1]
        answer(app, word_heard())
        assert "Once more" in app.ear.heard[-1]
        answer(app, word_heard())
        assert "Well done! 1 of 2 right first time." in app.ear.heard[-1]
        app.go_to("words")
        assert word_heard() == "la marée"
        assert not any(word in in_english(app) for word in ("phare", "marée", "maree"))


def test_with_the_voice_off_only_the_word_is_spoken_and_again_on_request():
    with spelling("--way", "listen") as app:
        app.press("F4", "Enter")
        app.type("le")
        app.click("hear")
        assert app.ear.parts == [Said("le phare", "fr"), Said("lighthouse")] * 4
        assert not app.shows("phare")
        answer(app, " phare")
        assert app.page.shown.marks[0] == "right"


@pytest.mark.parametrize("trouble", ["This computer has no fr voice.", "No sound device."])
def test_a_word_that_cannot_be_heard_leads_to_another_way(trouble):
    with running("--way", "listen") as app:
        if "voice" in trouble:
            app.ear.languages.remove("fr")
        else:
            app.ear.problem = trouble
        choose_words(app, TWO, "fr")
        open_spell_it(app)
        app.press("Enter")
        app.until(lambda: app.shows(trouble))
        app.press("Esc")
        assert (app.page.title, app.shows(trouble)) == ("Spell it", True)
        app.press("F7", "Enter")
        answer(app, "le phare")
        assert (app.page.shown.way, app.page.shown.marks[0]) == ("clue", "right")
        assert "phare" not in in_english(app)


def test_a_greek_jumble_is_typed_from_the_keys_on_screen():
    with spelling("--way", "jumble", words=GREEK, language="el") as app:
        assert sorted(tiles(app)) == sorted("φάρος") != list(tiles(app))
        cells = app.screen.controls["Letters"].cells
        assert min(min(x1 - x0, y1 - y0) for x0, y0, x1, y1 in cells.values()) >= 44
        for key in ("φ", "Space", "Erase"):
            click_key(app, key)
        assert tiles(app, "used") == "φ"
        app.press("Down", "Enter", "Up")  # The first key is ά.
        assert (app.page.answer.text, app.focus) == ("φά", "answer")
        app.press("Down", "x")
        assert (app.page.answer.text, app.focus) == ("φάx", "answer")
        app.press("Backspace")
        slate = app.find(Slate)
        for letter in "ρος":
            left, top, *_ = next(each for each in slate.places if each[-1].text == letter)
            app.click(slate, round(left + 9), round(top + 9))
        app.press("Enter")
        assert app.page.shown.marks[0] == "right"


def test_a_test_tells_nothing_until_its_end_and_resumes_where_it_was_cut_off():
    with spelling("--test", voice="on") as app:
        answer(app, "le far")
        assert (app.shows("Test. Word 2 of 2"), tiles(app)) == (True, "")
        assert "phare" not in " ".join(app.ear.heard)
        assert "way" not in app.screen.commands
    with running("--resume") as app:
        assert app.shows("tide")
        answer(app, "la marée")
        assert app.page.listing.row(0)[:2] == ("le phare", "You typed le far")
        assert tiles(app, "differs") == "phe"


def test_learned_words_belong_to_a_name_and_say_when_they_come_back():
    owl = {"words": {"owl": "bird"}, "language": ""}
    for day in (1, 2, 3):
        with on_day(f"2026-03-0{day}"), spelling("--name", "Ana", **owl) as app:
            answer(app, "owl")
            row = app.page.listing.row(0)
    assert row == ("owl", "Right", "3 stars")
    for name, tally in (("Ana", "1 of 1 learned."), ("Finn", "1 word to learn.")):
        with on_day("2026-03-03"), running("--name", name) as app:
            choose_words(app, owl["words"])
            open_spell_it(app)
            assert app.shows(tally)
            app.press("w")
            app.settle()
            assert app.shows("owl") == app.shows("In 7 days") == (name == "Ana")


def test_the_window_answers_while_earlier_answers_are_slow_to_come(monkeypatch):
    arrived, fetch = threading.Event(), PupilWork.fetch
    monkeypatch.setattr(PupilWork, "fetch", lambda *given: arrived.wait(60) and fetch(*given))
    with running() as app:
        app.nav.run(lambda: app.nav.lobby.play("spell", then="start"))
        app.tap("Tab")
        assert (app.focus, bool(app.page.job)) == ("way", True)
        arrived.set()
        app.until(lambda: app.focus == "answer")


def test_a_lesson_starts_at_once_in_its_own_way_and_goes_on_after_the_bell(tmp_path):
    lesson = tmp_path / "Week 1.lamegame"
    words = list_of(tmp_path, "owl", "heron")
    assert launch("--save-lesson", lesson, "--game", "spell", "--way", "look", *words).status == 0
    with running(lesson, "--name", "Ana") as app:
        app.choose("start")
        assert (tiles(app), "way" in app.screen.commands) == ("owl", False)
        answer(app, "owl")
        app.press("Esc")
        app.choose("start")
        assert (tiles(app), app.shows("Word 2 of 2")) == ("heron", True)
        answer(app, "heron")
        assert app.shows("Every word right!")
    assert launch("--text", lesson, "--name", "Finn").after("Letters:")
