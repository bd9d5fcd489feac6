"""The names and a pupil's week, in the real window."""

import re
from dataclasses import replace

import pytest

from controller.storage.lab import Lab
from tests.support.classroom import make_class, set_lesson, word_list
from tests.support.driver import running
from tests.support.languages import add_language
from tests.support.legs_pupil import spell
from tests.support.ways_in import OneSwitch
from view.screens.spelling.keys import LetterKeys
from view.screens.spelling.slate import Slate
from view.screens.spelling.words import WordTable

NAMES = ("Ana", "Ben", "Finn")
KEYS, WEEKEND = ("Enter", "Ctrl"), ("Sat", "Sun")


def test_a_pupil_meets_at_most_twenty_words_before_she_is_spelling(tmp_path):
    folder = make_class(tmp_path / "4B", NAMES, "4711")
    set_lesson(folder, "Town", first_day="2020-01-06")
    set_lesson(folder, "Seaside", activities=("spell", "words"))
    with running(program=folder.path) as app:
        met = app.texts()
        app.click("pupil 0")
        app.settle()
        met += app.texts()
        app.press("Enter")
        assert (app.page.title, app.focus) == ("Spell it", "answer")
    words = set(re.findall("[A-Za-z]{2,}", " ".join(met))) - {*NAMES, "Seaside", *KEYS, *WEEKEND}
    assert len(words) <= 20, words


def test_the_window_takes_on_a_pupils_settings_and_puts_them_off_again(tmp_path):
    folder = make_class(tmp_path / "4B")
    own = {"theme": "contrast", "text_size": "200", "voice": "on"}
    folder.change(lambda it: it.with_pupil(it.pupil_named("Ana")._replace(settings=own)))
    set_lesson(folder)
    with running(program=folder.path) as app:
        for _ in range(2):
            app.type("an")
            app.press("Enter")
            assert app.window.look.key[1:3] == ("contrast", 200)
            assert "Hello, Ana" in app.ear.heard[-1]
            app.press("F12")
            assert (app.window.look.key[1:3], app.window.narrator.voice) == (("cream", 100), None)


@pytest.mark.only_on("linux")  # Where GNU gettext's tools are installed.
def test_the_language_is_the_pupils_then_the_classs_then_the_labs(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder)
    for code, words in (("xa", "Lab"), ("xb", "Class"), ("xc", "Own")):
        messages = {"Find your name": f"{words} names", "Hello, {name}": f"{words} {{name}}"}
        add_language(folder.path, code, messages)
    with running(program=folder.path, lab=Lab(language="xa")) as app:
        assert app.shows("Lab names")
    folder.change(lambda it: replace(it, settings={"language": "xb"}))
    folder.change(lambda it: it.with_pupil(it.pupils[0]._replace(settings={"language": "xc"})))
    with running(program=folder.path, lab=Lab(language="xa")) as app:
        for name, greeting in (("an", "Own Ana"), ("be", "Class Ben")):
            assert app.shows("Class names")
            app.type(name)
            app.press("Enter")
            assert app.shows(greeting)
            app.press("F12")


def test_one_switch_leads_from_the_names_to_a_right_answer(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder, words=word_list("owl", "hen", language=""))
    with running(program=folder.path) as app:
        pupil = OneSwitch(app)
        pupil.use("pupil 1")
        app.settle()
        pupil.use("start")
        app.settle()
        pupil.type("answer", "owl")
        pupil.use("check")
        assert (app.room.pupil, app.page.shown.marks[0]) == ("Ben", "right")


def test_with_no_sound_a_listening_test_waits_and_says_to_tell_the_teacher(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder, test_started=True, test_way="listen")
    with running(folder.path, "--name", "Ana") as app:
        app.ear.problem = "The sound is not working on this computer."
        app.press("Enter", "Enter")
        app.until(lambda: app.shows("Tell your teacher. The test will wait."))
        app.press("F8")
        assert (app.page.shown.tries, "way" in app.screen.commands) == ((), False)
        app.ear.problem = ""
        app.press("Enter")
        app.type("le phare")
        app.press("Enter")
        assert app.shows("Word 2 of 3")


def written_on(canvas):
    """Each text that is drawn, with its font."""
    texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
    return {canvas.itemcget(it, "text").strip(): canvas.itemcget(it, "font") for it in texts}


def test_a_round_shows_letters_that_cannot_be_mistaken_and_ends_in_few_words(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder, words=word_list("ill", "hen", "owl", language=""))
    with running(folder.path, "--name", "Ana") as app:
        app.press("Enter")
        family = app.window.look.spelling_family
        assert family in written_on(app.find(LetterKeys))["l"]
        spell(app, "")
        assert family in written_on(app.find(Slate))["ill"]
        spell(app, "hin", "", "", "")
        app.settle()
        table = set(written_on(app.find(WordTable))) - {"", "Word", "Stars"}
        assert table == {"This round", "ill", "hen", "hin", "owl"}
        app.press("Enter", "m")
        app.settle()
        assert set(written_on(app.find(WordTable))) - {"", "Word", "Stars"} == {"ill", "hen", "owl"}


def test_an_empty_answer_gets_a_hint_and_no_red_warning(tmp_path):
    set_lesson(folder := make_class(tmp_path / "4B"))
    with running(folder.path, "--name", "Ana") as app:
        app.press("Enter", "Enter")
        assert app.shows("Type the word, or skip")
        assert str(app.window.bubbles.error["background"]) == app.window.look.colours.accent


def test_a_cashiers_wheel_starts_empty_and_each_sale_fills_a_slice(tmp_path):
    set_lesson(folder := make_class(tmp_path / "4B"), activities=("practice",), level="1")
    with running(folder.path, "--name", "Ana") as app:
        assert app.page.shares == (0,) * 10
        app.press("Enter", "1", "Enter", "Esc")
        app.until(lambda: app.page.shares == (1,) + (0,) * 9)


def test_a_word_to_look_at_is_the_only_word_on_show(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder, words=word_list("fox", "owl", clue="", language=""))
    with running(folder.path, "--name", "Ana") as app:
        app.press("Enter")
        spell(app, "")
        assert app.shows("Right!") and not app.shows("fox")
