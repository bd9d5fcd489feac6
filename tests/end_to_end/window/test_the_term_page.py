"""The Term page: adding lists, moving lessons, each pupil's sheet and the year's end."""

import re
from contextlib import contextmanager

import pytest

from controller.storage.school.class_folder import ClassFolder
from tests.support.audit import edges, meet
from tests.support.classroom import (
    answer,
    findings_in,
    make_class,
    on_day,
    set_lesson,
    word_list,
)
from tests.support.driver import running
from tests.support.legs_marks import open_class
from tests.support.legs_teacher import PIN, arrive, give_path, type_in
from tests.support.media import give_media

TODAY = "2027-01-12"
PUPILS = {"Ana": "Red", "Ben": "Blue", "Cy": "Red"}
WEEKS = "Week 1,Week 2,Week 3\notter,pike,gull\nheron,carp,owl\nwren,eel,otter"
RED, BLUE = ("Red",), ("Blue",)


@pytest.fixture
def folder(tmp_path):
    with on_day(TODAY):
        yield make_class(tmp_path / "4B", PUPILS, PIN)


@pytest.fixture
def term(folder):
    """Both groups have a lesson in this week and the next and, after a holiday, one more."""
    for number, (first, test) in enumerate(
        [("01-11", "01-15"), ("01-18", "01-22"), ("02-01", "02-05")], 1
    ):
        for group in ("Red", "Blue"):
            words = word_list(
                *(f"{group.lower()} {it}" for it in "abc"[number - 1] + "z"), language=""
            )
            days = {"first_day": f"2027-{first}", "test_day": f"2027-{test}"}
            set_lesson(folder, f"Week {number}", words, groups=(group,), **days)
    return folder


@contextmanager
def on_the_term(folder):
    with running() as app:
        open_class(app, folder.path)
        app.press("3")
        yield app


def plan(app, lists):
    app.copy(lists)
    app.press("Ctrl+V", "Enter")


def lessons_in(folder):
    return findings_in(folder.path).school.lessons


def days_of(folder, groups):
    own = (lesson for lesson in lessons_in(folder) if lesson.groups == groups)
    return [(lesson.title, lesson.first_day[5:], lesson.test_day[5:]) for lesson in own]


def test_lists_begin_next_monday_with_a_test_on_friday_and_skip_a_holiday(folder):
    with on_the_term(folder) as app:
        plan(app, WEEKS)
        app.go_to("grid")
        app.press("Down", "h")
        assert app.shows("Holiday") and not lessons_in(folder)
        app.press("Enter")
        arrive(app, "On 18 January, tell the class")
    assert days_of(folder, ()) == [
        ("Week 1", "01-18", "01-22"),
        ("Week 2", "02-01", "02-05"),
        ("Week 3", "02-08", "02-12"),
    ]


def test_the_first_day_is_never_guessed_and_the_test_keeps_its_weekday(folder):
    with on_the_term(folder) as app:
        plan(app, WEEKS)
        type_in(app, "03/04")
        assert "could be" in app.page.first_day.error
        app.press("Ctrl+A")
        type_in(app, "2027-01-26")  # On the way it reads as Saturday the 2nd.
        arrive(app, "is set")
    assert days_of(folder, ())[0] == ("Week 1", "01-26", "01-29")


def test_lessons_that_begin_on_sunday_skip_the_week_that_she_is_on(folder):
    with on_the_term(folder) as app:
        plan(app, WEEKS)
        app.press("Down")
        app.go_to("grid")
        app.press("Down", "h", "Enter")
    assert [first for _, first, _ in days_of(folder, ())] == ["01-17", "01-31", "02-07"]


def test_another_groups_lists_start_in_its_first_free_week_and_keep_the_holidays(folder):
    with on_the_term(folder) as app:
        plan(app, WEEKS)
        app.go_to("for whom")
        app.press("Right", "Tab", "Down", "h", "Enter")
        arrive(app, "is set")
        app.press("Esc")
        plan(app, WEEKS)
        app.go_to("for whom")
        app.press("Right", "Right", "Enter")
        arrive(app, "The term is set")
    assert days_of(folder, RED) == days_of(folder, BLUE)
    assert [first for _, first, _ in days_of(folder, BLUE)] == ["01-18", "02-01", "02-08"]


def test_lists_are_dealt_to_the_groups_in_turn_and_one_can_be_left_out_or_given_away(folder):
    with on_the_term(folder) as app:
        plan(
            app,
            "Set 1,Set 2,Set 3,Set 4,Set 5\n"
            + "otter,pike,gull,owl,eel\n"
            + "cod,wren,newt,toad,carp",
        )
        app.go_to("grid")
        app.press("Delete")
        app.go_to("for whom")
        app.press("Left", "Tab", "Down", "g", "Down", "Space", "Enter")
        app.choose("set")
    assert [(it.title, it.groups, it.first_day[5:]) for it in lessons_in(folder)] == [
        ("Set 2", RED, "01-18"),
        ("Set 3", BLUE, "01-18"),
        ("Set 4", RED + BLUE, "01-25"),
        ("Set 5", BLUE, "02-01"),
    ]


def test_she_is_asked_which_of_two_languages_is_spelled(folder):
    rows = "1,le chat,cat\n1,le chien,dog\n1,la vache,cow\n2,la mer,sea\n2,le sable,sand"
    with on_the_term(folder) as app:
        app.copy(f"Week,French,English\n{rows}")
        app.press("Ctrl+V")
        assert app.page.title.startswith("Which side")
        app.press("w", "Enter", "Enter", "Enter")
    first = lessons_in(folder)[0].words[0]
    assert (first.spelling, first.clue, len(lessons_in(folder))) == ("cat", "le chat", 2)


def test_a_check_of_a_word_holds_in_every_week_that_has_it(folder):
    with on_the_term(folder) as app:
        plan(app, "Week 1\ntheir\nYes, please\notter\n\nWeek 2\nheron\ntheir\nYes, please")
        assert app.shows("These sound like other words: their.")
        app.press("Ctrl+T")
        type_in(app, "They lost their way.")
        app.choose("set")
        assert app.page.title == "The answers that count"
        app.press("w", "Enter")
    for lesson in lessons_in(folder):
        words = {word.spelling: word for word in lesson.words}
        assert words["their"].clue == "They lost their way."
        assert words["Yes, please"].takes == ("Yes, please",)


def test_a_list_with_sections_that_is_set_for_the_class_can_be_a_term(tmp_path):
    (path := tmp_path / "4C").mkdir()
    with running() as app:
        app.copy(WEEKS)
        app.press("p", "Ctrl+V", "c", "1")
        give_path(app, path)
        type_in(app, PIN, PIN)
        app.press("Enter")
        arrive(app, "is set")
        app.press("Esc")
        assert app.page.label == "Term"
    assert len(findings_in(path).school.lessons) == 3


def test_the_rest_are_pushed_back_over_the_holiday_and_brought_forward_again(term):
    before = days_of(term, RED)
    with on_the_term(term) as app:
        app.press("s", "1")
        assert days_of(term, RED) == days_of(term, BLUE)
        assert days_of(term, RED) == [
            ("Week 1", "01-18", "01-22"),
            ("Week 2", "02-01", "02-05"),
            ("Week 3", "02-08", "02-12"),
        ]
        app.press("b", "1")
        assert days_of(term, RED) == before
        app.press("Down", "s", "2")
    assert days_of(term, BLUE) == before
    assert [first for _, first, _ in days_of(term, RED)] == ["01-11", "02-01", "02-08"]


def test_a_week_that_is_over_cannot_be_skipped(term):
    with on_day("2027-01-19"), on_the_term(term) as app:
        app.press("Up", "s")
        assert app.shows("That week is over.")


def test_a_lesson_is_swapped_copied_edited_and_deleted(term):
    with on_the_term(term) as app:
        app.press("Down", "v", "PageUp", "PageUp", "Enter", "1")
        assert days_of(term, RED)[1:] == [
            ("Week 3", "01-18", "01-22"),
            ("Week 2", "02-01", "02-05"),
        ]
        assert app.page.grid.lesson.title == "Week 2"
        app.press("c", "Enter")
        arrive(app, "is set")
        assert days_of(term, RED)[-1] == ("Week 2 (2)", "02-08", "02-12")
        app.press("Esc", "Enter")
        app.go_to("title")
        type_in(app, "Revision")
        assert days_of(term, RED)[-1][0] == "Revision"
        app.press("Delete", "y")
    assert len(days_of(term, RED)) == len(days_of(term, BLUE)) == 3


def test_enter_on_an_empty_week_sets_a_lesson_there_for_that_group(term):
    with on_the_term(term) as app:
        app.copy("island\nanswer\nlisten")
        app.press("PageDown", "Right", "Enter", "1", "c", "Enter")
        arrive(app, "is set")
    assert days_of(term, BLUE)[-1][1:] == ("02-08", "02-12")


def test_a_cell_tells_how_its_group_is_doing(term):
    red, blue = lessons_in(term)[:2]
    answer(term, "Ana", red, "red a")
    with on_the_term(term) as app:
        assert app.shows("1 of 2 practiced. Test on Friday.") and app.shows("red a, red z")
    with on_day("2027-01-15"):
        answer(term, "Ben", blue, "blue a", ("blue z", "blu"), in_test=True)
        with on_the_term(term) as app:
            assert app.shows("Average 50%") and app.shows("No test is finished")


@pytest.mark.parametrize("tab", "13")
def test_each_pupils_sheet_has_their_name_their_words_and_their_own_misses(term, tmp_path, tab):
    first = give_media(term, lessons_in(term)[0], **{"red a": [(200, 30, 30)]})
    answer(term, "Ana", first, ("red a", "rad"), "red z")

    def pages(app, kind):
        app.press("f", kind)
        give_path(app, file := tmp_path / f"{kind}.html")
        app.press("Esc")
        return re.split("<section", file.read_text("utf-8"))[1:]

    with on_day("2027-01-18"), on_the_term(term) as app:
        app.press(tab)
        ben, ana, cy, *_ = pages(app, "1")
        test = pages(app, "4")
    assert "Ben" in ben and "blue b" in ben and "red" not in ben
    assert "Cy" in cy and "red b" in cy and "red a" not in cy and "<img" not in cy
    assert "Ana" in ana and "red b" in ana and "red a" in ana and "<img" in ana
    assert "From an earlier lesson" in ana
    assert "out of 2" in test[1] and "red a" not in "".join(test)


def test_next_years_class_has_the_lessons_and_recordings_and_nothing_of_the_pupils(term, tmp_path):
    first = give_media(term, lessons_in(term)[0], **{"red a": [440]})
    answer(term, "Ana", first, "red a")
    set_lesson(term, "For Ana", pupils=(term.found.school.pupil_named("Ana").id,))
    (path := tmp_path / "Next year").mkdir()
    with on_the_term(term) as app:
        app.press("y", "1", "Enter")
        give_path(app, term.path)
        assert app.shows("holds a class already")
        app.press("y", "1", "Enter")
        give_path(app, path)
        arrive(app, "Next year has 6 lessons. Left out: 1 lesson for only a few pupils.")
        assert app.page.label == "Pupils"
    school = (new := ClassFolder(path)).look(30).school
    assert days_of(new, RED)[::2] == [("Week 1", "01-10", "01-14"), ("Week 3", "01-31", "02-04")]
    assert school.pins == (PIN,) and not school.everyone
    assert not any(lesson.names or term.found.school.lesson(lesson.id) for lesson in school.lessons)
    sound = first.words[0].sound
    assert new.media.read(sound) == term.media.read(sound) != b""
    assert not list(path.rglob("*.journal"))


def test_erasing_the_year_leaves_the_lessons_and_no_pupil(term):
    answer(term, "Ana", lessons_in(term)[0], "red a")
    with on_the_term(term) as app:
        app.press("y", "2", "Enter")
        assert len(findings_in(term.path).pupils) == 3  # Enter is Cancel.
        app.press("y", "2", "y")
        arrive(app, "Every pupil is erased.")
    school, pupils, _ = findings_in(term.path)
    assert not (pupils or school.everyone) and len(school.lessons) == 6
    assert not any(lesson.names for lesson in ClassFolder(term.path).look(30).lesson_files.values())


def test_the_report_and_the_readers_sheet_say_which_groups_week_it_is(term):
    with on_day("2027-01-15"), running() as app:
        open_class(app, term.path)
        app.press("a")
        assert re.fullmatch(r"Read aloud: Week 1 \((Red|Blue)\)", app.page.title)
        app.press("Esc", "Enter")
        assert re.fullmatch(r"Week 1 \((Red|Blue)\)", app.page.title)


def test_what_the_class_is_told_leads_every_group_to_its_own_week(folder):
    path = folder.path / "Class.lameclass"
    with on_the_term(folder) as app:
        plan(app, "Week\tRed\tBlue\n1\ta, an, at\tbe, by, but\n2\tin, it, is\tof, on, or")
        app.choose("set")
        arrive(app, "The term is set")
        assert app.shows(str(path))
    with on_day("2027-01-25"), running() as app:
        app.press("Ctrl+O")
        give_path(app, path)
        arrive(app, "Ben")
        assert app.shows("Ana")
        type_in(app, "Ben")
        arrive(app, "Week 2")


@pytest.mark.parametrize(("keys", "second"), [((), "02-08"), (("Down", "h"), "02-01")])
def test_a_half_term_row_is_a_holiday_wherever_the_term_begins_unless_she_takes_it_out(
    folder, keys, second
):
    with on_the_term(folder) as app:
        one, two = "cat, dog, pig\tpike, eel, dab", "owl, hen, emu\tcarp, cod, ray"
        plan(app, f"Week\tRed\tBlue\n1\t{one}\nHalf term\n2\t{two}")
        app.press("Prior")
        app.go_to("grid")
        app.press(*keys, "Enter")
        arrive(app, "tell the class")
    for groups in (RED, BLUE):
        assert [first for _, first, _ in days_of(folder, groups)] == ["01-25", second]


def set_from_puzzles(app, lists, *edits):
    app.copy(lists)
    app.press("1", "n", "1")
    arrive(app, "Set for the class")
    app.go_to("puzzles")
    app.press(*edits, "c", "1")


def test_a_term_that_is_pasted_as_one_weeks_words_gets_its_groups_and_holiday_too(folder):
    with on_the_term(folder) as app:
        one, two = "cat, dog, pig\tpike, eel, dab", "owl, hen, emu\tcarp, cod, ray"
        set_from_puzzles(app, f"Week\tRed\tBlue\n1\t{one}\nHalf term\n2\t{two}")
        arrive(app, "Choose the weeks")
        app.press("Enter", "Enter")
        arrive(app, "tell the class")
    for groups in (RED, BLUE):
        assert [first for _, first, _ in days_of(folder, groups)] == ["01-18", "02-01"]
    assert sum(len(lesson.words) for lesson in lessons_in(folder)) == 12


@pytest.mark.parametrize(("edits", "first"), [((), "otter"), (("Home", "Delete"), "heron")])
def test_a_term_from_puzzles_goes_straight_to_its_weeks_with_her_changes(folder, edits, first):
    with on_the_term(folder) as app:
        set_from_puzzles(app, WEEKS, *edits)
        arrive(app, "Set the term")
        app.press("Enter")
        arrive(app, "tell the class")
    lessons = sorted(lessons_in(folder), key=lambda lesson: lesson.first_day)
    assert [lesson.words[0].spelling for lesson in lessons] == [first, "pike", "gull"]


def test_a_notice_leaves_the_tabs_and_the_buttons_in_reach(term):
    with on_the_term(term) as app:
        app.nav.run(lambda: app.nav.notify("Week 1 is moved."))
        notice = app.window.bubbles.notice
        app.until(notice.winfo_ismapped)
        showing = (it for it in app.screen.controls.values() if it.is_showing())
        assert not [it for it in showing if meet(edges(notice), it.edges())]
