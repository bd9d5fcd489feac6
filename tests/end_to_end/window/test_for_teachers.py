"""The way in to a class, its PIN, and This week."""

import shutil
import zipfile
from pathlib import Path

import pytest

from controller.storage.lab import Lab
from controller.storage.school.endings import PIN_FILE
from controller.version import VERSION
from tests.support.classroom import answer, findings_in, make_class, on_day, set_lesson, word_list
from tests.support.driver import PATIENCE, running
from tests.support.legs_teacher import PIN, arrive, give_path, teaching, type_in
from tests.support.media import give_media

RELEASED = Path(__file__).parents[2] / "controller" / "storage" / "samples" / "class-1.1.0" / "4B"
ASKS_FOR_THE_PIN, THIS_WEEK = "Teacher's PIN", "4B: This week"
BIRDS = word_list("heron", "wren", "gull", clue="", language="")


@pytest.fixture
def folder(tmp_path):
    return make_class(tmp_path / "4B", {"Ana": "Red", "Ben": "Red", "Finn": "Blue"}, PIN)


def school_in(path):
    return findings_in(path).school


def add_folder(app, path):
    app.press("t", "f")
    give_path(app, path)


def rows(app, column=0):
    return [app.page.listing.row(at)[column] for at in range(app.page.listing.count)]


def test_a_new_class_cannot_be_made_without_a_pin(tmp_path):
    with running() as app:
        app.press("t", "c")
        give_path(app, tmp_path)
        app.press("Esc")
        assert list(tmp_path.iterdir()) == []
        app.press("c")
        give_path(app, tmp_path)
        type_in(app, "", "")
        assert app.shows("Type 4 to 40 digits or letters.")
        type_in(app, PIN, "2469")
        assert app.shows("The two were not the same.")
        type_in(app, PIN, PIN)
        assert app.shows("There is no lesson yet.")
    assert school_in(tmp_path).pins == (PIN,)


def test_a_new_folder_is_made_where_the_teacher_is(tmp_path):
    with running(lab=Lab(puzzles=tmp_path)) as app:
        app.press("t", "c", "Ctrl+N")
        for bad in ("../up", "CON", ".."):
            type_in(app, bad)
            assert app.page.fields[0].error
        type_in(app, "Class 4B", PIN, PIN)
        assert app.nav.last_folder is None  # No export is offered the class's folder.
    assert school_in(tmp_path / "Class 4B").pins == (PIN,)


def test_a_pupil_in_the_classs_folder_needs_the_pin_and_so_does_she_once_she_has_left(folder):
    set_lesson(folder)
    with running(program=folder.path) as app:
        for _ in range(2):
            app.press("Ctrl+T")
            type_in(app, "1111")
            assert app.shows("That is not the teacher's PIN.") and not app.shows("Week 12")
            type_in(app, PIN)
            assert app.page.title == THIS_WEEK
            app.press("Esc")


def test_a_class_with_no_pin_is_listed_only_on_her_account_and_gets_one_at_once(tmp_path):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder)
    with running(program=folder.path, home=tmp_path / "pupil") as app:
        app.press("Ctrl+T")
        assert app.shows("You have no class yet.")
    with running() as app:
        add_folder(app, folder.path)
        assert app.page.title == "A PIN for 4B"
        type_in(app, PIN, PIN)
        assert app.page.title == THIS_WEEK and not app.shows("reset")
        app.press("Esc", "t")
        assert app.page.title == ASKS_FOR_THE_PIN


def test_a_forgotten_pin_is_reset_by_deleting_its_file_and_for_teachers_says_when(folder):
    set_lesson(folder)
    with teaching(folder):
        (folder.path / PIN_FILE).unlink()
    with on_day("2027-01-11"), running() as app:
        app.press("t")
        assert app.shows("The PIN has been reset")
        type_in(app, "1357", "1357")
    with running() as app:
        app.press("t")
        type_in(app, PIN)
        assert app.shows("That is not") and app.shows("The PIN was reset on 11 January 2027.")
        type_in(app, "1357")
        assert app.page.title == THIS_WEEK and app.shows("reset on 11 January 2027.")


def test_the_labs_pin_opens_any_class_and_is_needed_to_make_one(folder):
    with running(lab=Lab(pin="lab1", puzzles=folder.path)) as app:
        app.press("Ctrl+T")
        type_in(app, "lab1")
        assert app.page.title == THIS_WEEK
        app.press("Esc", "Ctrl+T")
        type_in(app, PIN)
        app.press("c", "c")
        assert app.page.title == ASKS_FOR_THE_PIN


def test_the_pin_is_changed(folder):
    with teaching(folder) as app:
        app.choose("pin")
        type_in(app, "otter", "otter")
        arrive(app, "The PIN is changed.")
    assert school_in(folder.path).pins == ("otter",)


def test_each_pin_of_release_1_1_still_opens_what_it_did(tmp_path):
    path = shutil.copytree(RELEASED, tmp_path / "4B")
    lessons = school_in(path).lessons
    pins = {it.title: it.pin for it in lessons if it.pin}
    assert len(set(pins.values())) > 1
    for pin in set(pins.values()):
        with on_day(lessons[0].day), running(home=tmp_path / pin) as app:
            add_folder(app, path)
            type_in(app, pin)
            assert set(pins) <= set(rows(app))
            for title, own in pins.items():
                app.press("Home", *["Down"] * rows(app).index(title), "e")
                assert app.page.title == ("Edit the lesson" if own == pin else ASKS_FOR_THE_PIN)
                app.press("Esc")


def test_she_picks_one_of_several_classes_and_each_has_its_own_pin(folder, tmp_path):
    other = make_class(tmp_path / "5C", pin="5555")
    set_lesson(other)
    with teaching(folder) as app:
        app.press("c", "f")
        give_path(app, other.path)
        type_in(app, PIN)
        assert app.shows("That is not")
        type_in(app, "5555")
        app.press("Esc", "t")
        assert rows(app) == ["5C", "4B"]
        app.press("Down", "Enter")
        type_in(app, PIN)
        assert app.page.title == THIS_WEEK


def test_a_folder_that_has_gone_is_named_until_it_is_forgotten(tmp_path):
    with running() as app:
        app.room.classes.teach(tmp_path / "4B")
        app.room.store.catch_up(PATIENCE)
        app.press("t")
        assert app.shows("4B cannot be read")
        app.choose("forget")
        app.press("Esc", "t")
        assert not app.shows("4B")


def test_a_folder_with_no_class_is_not_added(tmp_path):
    with running() as app:
        add_folder(app, tmp_path)
        assert app.shows("holds no class. To make one there, choose New class.")


def test_this_week_has_each_groups_current_lesson_and_the_next(folder):
    for title, day, group in (
        ("Old", "2027-01-04", "Red"),
        ("Red words", "2027-01-11", "Red"),
        ("Blue words", "2027-01-04", "Blue"),
        ("Next", "2027-01-18", "Red"),
        ("Later", "2027-01-25", "Red"),
    ):
        set_lesson(folder, title, first_day=day, groups=(group,))
    with on_day("2027-01-12"), teaching(folder) as app:
        assert rows(app) == ["Red words", "Blue words", "Next"]
        assert rows(app, 2) == ["0 of 2 practiced", "0 of 1 practiced", "From Monday 18 January"]


def test_she_starts_the_test_sees_who_has_begun_and_finished_and_can_take_it_back(
    folder, monkeypatch
):
    monkeypatch.setattr("controller.teacher.visit.REFRESH_SECONDS", 0.05)
    lesson = set_lesson(folder, words=BIRDS)
    answer(folder, "Finn", lesson, "wren")
    with teaching(folder) as app:
        assert app.page.names() == [("Not yet (2)", "Ana and Ben"), ("Practiced (1)", "Finn")]
        app.press("s")
        answer(folder, "Ana", lesson, "heron", "wren", "gull", in_test=True)
        answer(folder, "Ben", lesson, "heron", in_test=True)
        arrive(app, "Ben (1 of 3 words)")
        assert [names for _, names in app.page.names()] == ["Finn", "Ben (1 of 3 words)", "Ana"]
        app.press("a")
        assert app.shows("1.\theron") and app.shows("3.\tgull") and app.shows("Finished: 1.")
        app.press("Esc")
        app.choose("more")
        app.choose("stop")
        assert app.shows("It has answers from 2 pupils.")
        app.press("y")
    assert not school_in(folder.path).lessons[0].has_test


def test_a_recorded_word_is_left_to_the_computer_and_a_projector_is_asked_about(folder):
    lesson = set_lesson(folder, words=BIRDS, test_started=True, test_way="clue")
    give_media(folder, lesson, wren=[440])
    with teaching(folder, full_screen="on") as app:
        app.press("a")
        assert not app.shows("heron")
        app.press("y")
        assert app.shows("heron") and app.shows("Read only 1 and 3.")


def test_a_lesson_is_edited_straight_after_its_recordings(folder):
    lesson = set_lesson(folder, words=BIRDS)
    with teaching(folder) as app:
        app.press("m")
        assert app.page.title == "Recordings"
        give_media(app.room.classes.folder(folder.path), lesson, wren=[440])
        app.press("Esc", "e", "Enter")
        arrive(app, "Week 12 is saved.")
    assert school_in(folder.path).lessons[0].words[1].sound


def test_a_sheet_is_printed_and_a_copy_saved_for_home(folder, tmp_path):
    set_lesson(folder, words=BIRDS)
    (home := tmp_path / "home").mkdir()
    with teaching(folder) as app:
        app.press("p", "1")
        give_path(app, tmp_path / "sheet.html")
        app.press("Esc", "t", "h")
        give_path(app, home / "Week 12.lamegame")
        arrive(app, "Saved as")
    assert "heron" in (tmp_path / "sheet.html").read_text("utf-8")
    at_home = school_in(home)
    assert (len(at_home.pupils_of(*at_home.lessons)), at_home.pins) == (3, ())


def test_a_copy_of_a_lessons_file_is_named_and_can_become_a_lesson(folder):
    set_lesson(folder)
    shutil.copy(folder.path / "Week 12.lamegame", folder.path / "Week 12 - Copy.lamegame")
    with teaching(folder) as app:
        assert app.shows("Week 12 - Copy.lamegame is a copy, which pupils do not see.")
        app.choose("copy")
        app.press("Enter", "Enter")
        assert sorted(rows(app)) == ["Week 12", "Week 12 - Copy"] and not app.shows("is a copy")
    assert len(list(folder.path.glob("*.lamegame"))) == 2


def test_an_older_program_in_the_classs_folder_is_replaced(folder, tmp_path, monkeypatch):
    ours, theirs = tmp_path / "lamegame.pyz", folder.path / "Spelling.pyz"
    for path, version in ((ours, VERSION), (theirs, "1.0.0")):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("controller/version.py", f'VERSION = "{version}"')
    monkeypatch.setattr("controller.storage.school.program_copy.program_parts", lambda: [ours])
    with teaching(folder) as app:
        arrive(app, "Spelling.pyz is too old to show new lessons.")
        app.choose("program")
        app.press("y")
        arrive(app, "Spelling.pyz is up to date.")
    assert theirs.read_bytes() == ours.read_bytes()
