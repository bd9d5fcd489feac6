"""A lesson's test in the real window, by real keys."""

import pytest

from controller.games.starting import page_of
from controller.sitting import sit
from controller.table import resumed_table
from tests.support.classroom import answer as answer_at_school
from tests.support.classroom import findings_in, make_class, on_day, set_lesson, word_list
from tests.support.console import launch
from tests.support.driver import running
from tests.support.legs_spelling import BARE, answer, start_test
from tests.support.ways_in import OneSwitch

pytestmark = pytest.mark.usefixtures("screen")


def recorded(table):
    return [
        (each.answered.item, each.answered.typed) for each in table.history.events if each.answered
    ]


def click_key(app, key):
    left, top, *_ = app.screen.controls["Letters"].cells[key]
    app.click("Letters", left + 5, top + 5)


def test_any_box_can_be_changed_until_finish_and_each_is_recorded_as_it_is_left():
    with running() as app:
        start_test(app, dict.fromkeys(BARE[:4], ""), "")
        table = app.page.table
        assert app.shows("Listen to your teacher.") and not any(map(app.shows, BARE[:4]))
        answer(app, "beach", "", "wensday")
        app.type("their")
        app.click("box 3")
        app.until(lambda: len(recorded(table)) == 3)
        app.press("End", *["Backspace"] * 7)
        answer(app, "Wednesday", "")
        assert (app.focus, table.game.over) == ("finish", False)
        app.choose("finish")
        assert app.shows("Box 2 is empty.")
        app.press("Esc")
        assert app.focus == "box 2"
        app.press("F9", "Y")
        assert app.shows("3 of 4 right")
        assert dict(recorded(table)) == {each: each for each in BARE[:4]} | {"because": ""}


def test_a_long_test_turns_its_sheets_and_the_bell_loses_nothing():
    with running() as app:
        start_test(app, dict.fromkeys([*BARE, "owl", "hen"], ""), "aloud")
        answer(app, *BARE)
        assert app.shows("Words 11 to 12") and not app.screen.controls["box 3"].is_showing()
        app.type("ow")
        app.press("Esc")
        table = resumed_table(sit(app.room), *app.room.saves.unfinished())
        app.nav.run(lambda: app.nav.open(page_of(app.nav, table)))
        app.settle()
        assert (app.focus, app.page.fields[0].text) == ("box 2", "ow")
        app.press("F7")
        assert tuple(field.text for field in app.page.fields) == BARE
        app.press("F8")
        answer(app, "l")
        app.type("he")
        app.nav.run(app.nav.quit)
        assert recorded(table)[-2:] == [("owl", "owl"), ("hen", "he")]


def test_the_keys_on_screen_type_accents_and_capitals_into_the_box_in_hand():
    with running() as app:
        start_test(app, {"das Öl": "", "süß": "", "ja": ""}, "aloud", "de")
        app.type("das ")
        for key in ("Capitals", "ö", "l"):
            click_key(app, key)
        answer(app, "")
        app.type("sü")
        app.press("F4", "Enter", "Up")
        answer(app, "", "ja")
        app.choose("finish")
        assert app.shows("3 of 3 right")


def test_a_word_whose_clue_would_show_it_is_read_by_the_teacher():
    with running() as app:
        start_test(app, {"baby": "two babies", "owl": "a bird"}, "clue")
        table = app.page.table
        assert app.shows("Listen to your teacher.") and not app.shows("bab")
        assert "way" not in app.screen.commands
        answer(app, "baby", "owl")
        ways = [each.answered.way for each in table.history.events if each.answered]
        assert ways == ["aloud", "clue"]


def test_with_no_sound_a_listening_test_waits():
    with running() as app:
        app.ear.problem = "No sound device."
        start_test(app, {"owl": "", "hen": ""}, "listen")
        app.until(lambda: app.shows("Tell your teacher."))
        app.press("F7", "F8")
        answer(app, "owl")
        assert recorded(app.page.table) == []
        app.ear.problem = ""
        app.press("F4", "Enter")
        assert recorded(app.page.table) == [("owl", "owl")]


@pytest.mark.parametrize(("language", "word"), [("en", "i"), ("de", "öl")])
def test_one_switch_fills_the_boxes_and_finishes(language, word):
    with running() as app:
        start_test(app, {"ja": "", word: ""}, "aloud", language)
        table, pupil = app.page.table, OneSwitch(app)
        pupil.type("box 1", "ja")
        pupil.type("box 2", word)
        pupil.use("finish")
        assert table.game.marks == ("right", "right")


def test_a_real_lesson_of_bare_words_gives_the_teacher_what_stood_in_the_boxes(tmp_path):
    folder = make_class(tmp_path / "4B")
    words = word_list(*BARE[:3], clue="", language="")
    lesson = set_lesson(folder, words=words, test_started=True)
    with running(folder.path, "--name", "Ana") as app:
        app.press("Enter", "Enter")
        assert app.shows("Ana's test")
        answer(app, "beech", "because", "wednesday")
        app.go_to("box 1")
        app.press("End", "Backspace", "Backspace", "Backspace")
        answer(app, "ach")
        app.choose("finish")
        assert app.shows("2 of 3 right")
    typed = ["beech", "back", "beach", "skip", "Wednesday"]
    run = launch("--text", folder.path, "--name", "Ben", typed=typed)
    assert run.after("Type the word:") and "2 of 3 right first time." in run.out
    found = findings_in(folder.path)
    for name, wanted in (("Ana", ["because", "wednesday"]), ("Ben", ["", "Wednesday"])):
        answers = found.pupils[found.school.pupil_named(name).id].on(lesson).test.answers
        assert [answers[word.id].typed for word in lesson.words] == ["beach", *wanted]


def test_a_word_from_an_earlier_lesson_is_headed_so_and_keeps_its_capital(tmp_path):
    folder = make_class(tmp_path / "4B")
    earlier = word_list("Wednesday", "owl", clue="once", language="")
    with on_day("2027-01-04"):
        lesson = set_lesson(folder, "Week 1", earlier, first_day="2027-01-04")
        answer_at_school(folder, "Ana", lesson, ("Wednesday", "wensday"))
    with on_day("2027-01-11"):
        set_lesson(folder, "Week 2", word_list("HEN", language=""), first_day="2027-01-11")
        with running(folder.path, "--name", "Ana") as app:
            app.press("Enter")
            assert not app.shows("From an earlier lesson")
            answer(app, "hen")
            assert app.shows("From an earlier lesson")
            answer(app, "wednesday")
            assert app.page.shown.marking.slip == "capitals"


def test_a_pupil_who_slips_out_of_a_lessons_test_finds_the_boxes_as_they_were(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder, words=word_list(*BARE[:3], clue="", language=""), test_started=True)
    with running(folder.path, "--name", "Ana") as app:
        app.press("Enter", "Enter")
        answer(app, "beach")
        app.type("bec")
        app.press("Esc")
        app.press("Enter", "Enter")
        assert [field.text for field in app.page.fields] == ["beach", "bec", ""]
