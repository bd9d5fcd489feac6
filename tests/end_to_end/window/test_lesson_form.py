"""Setting a lesson and editing it."""

import pytest

from controller.storage.lab import Lab
from controller.storage.school.endings import RESULTS
from controller.storage.school.lesson_writing import change_lesson, delete_lesson
from model.school.progress import Taken
from tests.support.classroom import (
    answer,
    findings_in,
    make_class,
    on_day,
    set_lesson,
    word_list,
)
from tests.support.driver import running
from tests.support.legs_teacher import PIN, arrive, give_path, teaching, type_in

BIRDS = word_list("herron", "wren", "gull", clue="", language="")


@pytest.fixture
def folder(tmp_path):
    return make_class(tmp_path / "4B", {"Ana": "Red", "Ben": "Red", "Finn": "Blue"}, PIN)


def lessons(folder):
    return findings_in(folder.path).school.lessons


def spellings(lesson):
    return [word.spelling for word in lesson.words]


def begin(app, words):
    """From This week to the form."""
    app.copy(words)
    app.press("n", "Enter", "c")
    assert app.page.title == "Set for the class"


def change(app, control, *keys):
    app.go_to(control)
    app.press(*keys)


def retype(app, control, text):
    app.go_to(control)
    app.press("Ctrl+A")
    app.type(text)


def test_next_monday_takes_four_keys_and_the_pin_and_starts_as_practice(folder):
    chosen = {"way": "jumble", "marking": "accents", "groups": ("Red",)}
    set_lesson(folder, test_started=True, test_day="2020-01-10", **chosen)
    with teaching(folder) as app:
        app.copy("Week 13\n\n1. island\n2. tide\n")
        app.press("Esc", "p", "Ctrl+V", "c")
        type_in(app, PIN)
        app.press("Enter")
        arrive(app, "Week 13 is set")
    new = lessons(folder)[-1]
    assert (new.title, spellings(new), new.has_test) == ("Week 13", ["island", "tide"], False)
    assert {key: getattr(new, key) for key in chosen} == chosen


def test_the_form_shows_only_what_applies(folder):
    def shown():
        labels = ("Spell it", "The test", "Word Wheel", "Be the cashier", "Till", "Test day")
        return [label for label in (*labels, "Class code (optional)") if label in app.texts()]

    with teaching(folder) as app:
        begin(app, "island\ntide")
        assert shown() == ["Spell it", "The test", "Word Wheel", "Test day"]
        change(app, "spell", "Left")
        assert shown() == ["Spell it", "Word Wheel"]
        app.press("Ctrl+M", "Right")
        assert shown()[2:] == ["Be the cashier", "Till", "Class code (optional)"]
        app.press("Esc", "Esc", "Esc", "n", "4")
        assert shown() == ["Be the cashier", "Till"]
        app.press("Enter", "Enter")
    assert [(it.activities, it.words) for it in lessons(folder)] == [(("practice",), ())]


def test_the_lab_bounds_what_the_form_offers(folder):
    with teaching(folder, lab=Lab(games=("change",))) as app:
        app.press("n")
        assert not app.shows("Paste the words")
        app.press("Enter", "Enter", "Enter")
    assert lessons(folder)[0].activities == ("practice",)


def test_a_lesson_is_for_a_group_from_a_day_with_a_test_day(folder):
    with on_day("2027-01-08"), teaching(folder) as app:
        begin(app, "island\ntide")
        change(app, "for whom", "Right", "Right")
        retype(app, "first day", "11 Jan")
        retype(app, "test day", "10 Jan")
        app.choose("set")
        assert app.shows("The test day comes before the first day.")
        app.press("PageUp", "Down", "Down", "Enter")
        arrive(app, "On 11 January, tell the class")
    (lesson,) = lessons(folder)
    assert (lesson.title, lesson.groups) == ("Words for 11 January", ("Blue",))
    assert (lesson.first_day, lesson.test_day) == ("2027-01-11", "2027-01-15")


def test_a_group_less_one_pupil_is_the_rest_of_its_pupils(folder):
    with teaching(folder) as app:
        begin(app, "island\ntide")
        app.press("Ctrl+P", "Space", "Down", "Space", "Down", "Space", "Enter", "Enter")
    school = findings_in(folder.path).school
    assert [it.name for it in school.pupils_of(school.lessons[0])] == ["Ben", "Finn"]


def test_she_sees_the_answers_that_each_choice_takes_and_can_change_them(folder):
    with teaching(folder) as app:
        begin(
            app, "word\tclue\nle / la prof\tteacher\nYes, please\tthanks\nbig/large\thuge\nsea\tmer"
        )
        app.press("Enter")
        assert app.shows("le prof  or  la prof") and not app.shows("sea")
        assert lessons(folder) == ()
        app.press("Down", "w", "Down", "c")
        type_in(app, "big; large; great")
        app.press("Enter")
        arrive(app, "is set")
    takes = [word.takes for word in lessons(folder)[0].words]
    assert takes == [(), ("Yes, please",), ("big", "large", "great"), ()]


def test_words_that_sound_like_others_are_named_until_each_has_a_sentence(folder):
    with teaching(folder) as app:
        begin(app, "their\nisland\nhear")
        assert app.shows("from other words: their and hear.")
        app.press("Ctrl+T")
        type_in(app, "It is their dog.", "")
        assert app.shows("from other words: hear.")
        app.press("Enter")
    assert [word.clue for word in lessons(folder)[0].words] == ["It is their dog.", "", ""]


@pytest.mark.parametrize(
    ("key", "spelled"), [("1", ["cat", "dog"]), ("2", ["chat", "chien", "cat", "dog"])]
)
def test_the_other_side_can_be_spelled_or_both(folder, key, spelled):
    with teaching(folder) as app:
        begin(app, "word,clue\nchat,cat\nchien,dog")
        assert app.shows("Pupils spell chat and chien.")
        app.press("Ctrl+B", key)
        type_in(app, "engl")
        app.press("Enter")
    (lesson,) = lessons(folder)
    assert spellings(lesson) == spelled and lesson.words[-1].language == "en"


def test_her_own_words_are_never_hidden_from_her(folder, tmp_path):
    (tmp_path / "Week 13.txt").write_text("island\ntide")
    with teaching(folder, full_screen="on") as app:
        app.press("n", "2")
        give_path(app, tmp_path / "Week 13.txt")
        assert app.shows("island") and not app.shows("Hidden")
        app.press("c", "Ctrl+E")
        assert app.shows("island") and not app.shows("Hidden")


def test_a_correction_says_how_many_marks_change_and_keeps_the_test_taken(folder):
    lesson = set_lesson(folder, words=BIRDS, test_started=True)
    answer(folder, "Ana", lesson, ("herron", "heron"), "wren", "gull", in_test=True)
    with teaching(folder) as app:
        app.press("e", "Ctrl+E", "e")
        type_in(app, "heron", "")
        app.press("u", "Enter")
        assert app.shows("This changes 1 test mark.")
        app.press("Esc")
        assert spellings(lessons(folder)[0])[0] == "herron"
        app.press("Enter", "y")
        arrive(app, "Week 12 is saved.")
    findings = findings_in(folder.path)
    test = findings.pupils[findings.school.pupil_named("Ana").id].on(*findings.school.lessons).test
    assert (test.taken, test.mark, test.out_of) == (Taken.FINISHED, 3, 3)


@pytest.mark.parametrize(
    ("key", "titles"), [("Esc", ["Theirs"]), ("1", ["Theirs", "Mine"]), ("2", ["Mine"])]
)
def test_a_second_teachers_save_asks_before_it_undoes_the_first(folder, key, titles):
    lesson = set_lesson(folder)
    with teaching(folder) as app:
        app.press("e")
        change_lesson(folder, lesson, lambda it: it._replace(title="Theirs"))
        retype(app, "title", "Mine")
        app.choose("set")
        assert app.shows("Somebody else has changed Week 12 meanwhile.")
        app.press(key)
    assert [it.title for it in lessons(folder)] == titles


def test_an_edit_of_a_lesson_that_was_deleted_meanwhile_is_not_lost(folder):
    lesson = set_lesson(folder)
    with teaching(folder) as app:
        app.press("e")
        delete_lesson(folder, lesson)
        app.press("Enter")
        assert app.shows("Somebody else has deleted Week 12")
        app.press("Enter")
    assert spellings(*lessons(folder)) == spellings(lesson)


@pytest.mark.parametrize(("key", "titles"), [("1", ["Week 12", "Week 12 (2)"]), ("2", ["Week 12"])])
def test_a_lesson_of_the_same_title_is_never_replaced_unasked(folder, key, titles):
    old = set_lesson(folder)
    with teaching(folder) as app:
        begin(app, "Week 12\n\n1. sable\n2. la plage\n")
        app.press("Enter", key)
    now = lessons(folder)
    assert [it.title for it in now] == titles
    assert (now[0].id, spellings(now[-1])) == (old.id, ["sable", "la plage"])


def test_only_a_list_with_no_name_takes_the_lessons(folder):
    with teaching(folder) as app:
        for words, title in (("island\ntide", "First"), ("Birds\n\n1. wren\n2. gull", "Second")):
            begin(app, words)
            retype(app, "title", title)
            app.choose("set")
            app.press("Enter")
    assert [it.words[0].list_name for it in lessons(folder)] == ["First", "Birds"]


def set_first_lesson(app, path):
    app.copy("Week 12\n\n1. island\n2. tide\n")
    app.press("p", "Ctrl+V", "c")
    app.choose("set")
    give_path(app, path)
    type_in(app, PIN, PIN)
    arrive(app, "Week 12 is set")


@pytest.mark.parametrize(
    ("place", "is_personal"), [("", True), ("Documents/4B", True), ("School share", False)]
)
def test_a_personal_folder_is_pointed_out(tmp_path, monkeypatch, place, is_personal):
    own = {"Documents": tmp_path / "Documents", "Home folder": tmp_path}
    monkeypatch.setattr("controller.teacher.instructions.own_folders", lambda: own)
    (tmp_path / place).mkdir(parents=True, exist_ok=True)
    with running() as app:
        set_first_lesson(app, tmp_path / place)
        assert app.shows("one of your own folders") == is_personal


def test_a_folder_that_takes_no_results_is_named_at_once(tmp_path):
    (tmp_path / RESULTS).write_text("In the way")
    with running() as app:
        set_first_lesson(app, tmp_path)
        assert app.shows("Results cannot be written")


def test_a_copy_of_the_program_is_offered_and_then_named(tmp_path, monkeypatch):
    (program := tmp_path / "lamegame.pyz").write_text("A program")
    (path := tmp_path / "4B").mkdir()
    monkeypatch.setattr("controller.storage.school.program_copy.program_parts", lambda: [program])
    with running() as app:
        set_first_lesson(app, path)
        app.press("Enter")
        arrive(app, f"Open {path} and start lamegame.pyz.")
    assert (path / program.name).read_text() == "A program"


def test_names_that_were_read_the_wrong_way_round_are_turned(tmp_path):
    with running() as app:
        app.copy("island\ntide")
        app.press("p", "Ctrl+V", "c")
        app.copy("Silva, Ana\nOkafor, Ben")
        app.press("Ctrl+V")
        assert app.shows("Ana Silva")
        app.press("w", "Enter", "Enter")
        give_path(app, tmp_path)
        type_in(app, PIN, PIN)
        arrive(app, "is set")
    assert [it.name for it in findings_in(tmp_path).school.present] == ["Silva Ana", "Okafor Ben"]


def test_a_lesson_is_set_from_the_classs_own_copy_which_then_goes_back_to_the_names(folder):
    set_lesson(folder)
    with running(program=folder.path) as app:
        app.press("Ctrl+T")
        type_in(app, PIN)
        begin(app, "Week 13\n\n1. island\n2. tide\n")
        app.press("Enter")
        arrive(app, "Tell the class: Start Lame Game. Pick your name")
        app.press("Enter", "Esc")
        assert app.page.title == "Find your name"
        type_in(app, "ana")
        arrive(app, "Week 13")


def test_the_form_is_kept_while_the_classs_folder_is_away(folder, tmp_path):
    with teaching(folder) as app:
        begin(app, "Week 13\n\n1. island\n2. tide\n")
        away = folder.path.rename(tmp_path / "Away")
        app.press("Enter")
        assert app.page.title == "Set for the class" and app.shows("cannot be changed just now")
        away.rename(folder.path)
        app.press("Enter")
        arrive(app, "Week 13 is set")


def test_a_first_lesson_joins_a_class_that_is_in_the_folder_only_with_its_pin(folder):
    with running() as app:
        app.copy("Week 13\n\n1. island\n2. tide\n")
        app.press("p", "Ctrl+V", "c")
        app.copy("Ana\nZoe")
        app.press("Ctrl+V", "Enter", "Enter")
        give_path(app, folder.path)
        type_in(app, "1111")
        assert lessons(folder) == ()
        type_in(app, PIN)
        arrive(app, "Week 13 is set")
    assert [it.name for it in findings_in(folder.path).school.present] == [
        "Ana",
        "Ben",
        "Finn",
        "Zoe",
    ]


def test_a_test_day_that_is_put_off_makes_a_started_test_practice_again(folder):
    set_lesson(folder, test_started=True)
    with on_day("2027-01-11"), teaching(folder) as app:
        app.press("e")
        retype(app, "test day", "15 Jan")
        app.choose("set")
        arrive(app, "Friday 15 January")
    assert not lessons(folder)[0].test_has_begun("2027-01-14")
