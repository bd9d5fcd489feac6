"""A lesson's marks and secrets outlast retakes, edits and copies."""

import shutil

import pytest
from controller.storage.school.lesson_files import LessonFinder, open_lesson, write_lesson
from tests.support.legs_teacher import answer

from tests.controller import test_pupil, test_teacher_pages
from tests.controller.test_pupil import set_lesson
from tests.support.classroom import SEASIDE, seaside, word_list

folder, sit, start = test_pupil.folder, test_pupil.sit, test_teacher_pages.start


def begin(sit):
    seat = sit("--name", "Ana")
    seat.nav.display.animate = lambda _, then: then()
    seat.until(lambda: seat.room.lessons)
    seat.do("lesson spell")
    return seat


def play(seat, right):
    """Gives the heading of each word that was asked."""
    asked = []
    while hasattr(page := seat.nav.page, "answer"):
        asked.append(page.progress)
        assert len(asked) <= len(SEASIDE), asked
        page.answer.type(page.shown.word.text if right else "zz")
        seat.do("check")
    return asked


def marks(room, file):
    room.close()
    report = room.classroom.folder(file.path.parent).report(file.lesson).report
    return {tries.in_words().partition(".")[0] for _, tries in report.page("Ana")}


def test_a_test_is_taken_once_and_what_follows_is_practice(sit, folder):
    file = set_lesson(folder, test=True)
    seat = begin(sit)
    assert play(seat, right=False)[0] == "Test. Word 1 of 3"
    assert seat.offered["start"] == "Practice"
    seat.do("start")
    assert play(seat, right=True)[0] == "Practice. Word 1 of 3"
    seat = begin(sit)
    assert play(seat, right=True)[0] == "Practice. Word 1 of 3"
    assert marks(seat.room, file) == {"missed in the test"}


def test_a_test_asks_the_words_that_it_has_not_however_they_were_practised(sit, folder):
    path, lesson = set_lesson(folder)
    play(begin(sit), right=True)
    write_lesson(path, lesson._replace(test=True, lists=(word_list(*SEASIDE[:2]),)))
    assert len(play(begin(sit), right=False)) == 2
    file = write_lesson(path, lesson._replace(test=True))
    seat = begin(sit)
    assert play(seat, right=False) == ["Test. Word 1 of 1"]
    assert marks(seat.room, file) == {"missed in the test"}


def test_a_test_never_offers_word_wheel(start, tmp_path):
    old = set_lesson(tmp_path, "Old", test=True, activities=("spell", "words"))
    assert open_lesson(old.path).lesson.activities == ("spell",)
    desk = start(puzzles=tmp_path)
    desk.set(*SEASIDE)
    form = desk.page.activities
    form.spell.value, form.words.value = "test", "junior"
    desk.do("set")
    assert "Word Wheel would show the test's answers" in desk.nav.notice
    form.words.value = "off"
    desk.do("set")
    assert open_lesson(tmp_path / "Week 12.lamegame").lesson.is_test


@pytest.fixture
def after_a_locked_week(start, tmp_path):
    desk = start()
    desk.room.classroom.set_lesson(tmp_path / "Week 12.lamegame", seaside(pin="4711"))
    desk.room.close()
    desk = start()
    desk.set("sable", name="Week 13")
    return desk


def test_nothing_is_carried_over_from_a_lesson_that_stays_locked(after_a_locked_week):
    desk = after_a_locked_week
    desk.do("option 2")
    assert (desk.page.pin.text, desk.page.lesson.roster) == ("", ())


def test_no_digit_of_an_old_pin_is_ever_shown(after_a_locked_week):
    desk = after_a_locked_week
    desk.do("option 1")
    desk.fill_in("4711")
    for left, is_hidden in (("471", True), ("4", True), ("", False), ("9", False)):
        desk.page.pin.type(left)
        assert desk.page.pin.secret == is_hidden


@pytest.mark.parametrize("name", ["Week 12 - Copy", "A"])
def test_a_copy_is_set_aside_until_an_edit_makes_it_a_lesson(start, folder, name):
    week = set_lesson(folder)
    answer(week, "Ana", "rxx")
    copy = shutil.copy(week.path, folder / f"{name}.lamegame")
    assert write_lesson(*week) == week
    assert LessonFinder(folder).visit(60).lessons == [week]
    desk = start(puzzles=folder)
    desk.for_teachers()
    desk.until(lambda: f"{name}.lamegame is a copy" in desk.page.note)
    desk.page.listing.move_to(desk.column().index("Copy of Week 12"))
    desk.do("edit")
    desk.page.name.type("Week 13")
    desk.do("set")
    assert marks(desk.room, open_lesson(copy)) == {"not tried yet"}
    assert "missed in the last round" in marks(desk.room, open_lesson(week.path))
    assert len(LessonFinder(folder).visit(60).lessons) == 2


def test_a_pupil_who_is_removed_leaves_the_copies_too(start, folder):
    week = set_lesson(folder)
    copy = shutil.copy(week.path, folder / "Spare.lamegame")
    start().room.classroom.folder(folder).delete_pupil("Ana")
    assert open_lesson(copy).lesson == week.lesson._replace(roster=("Ben", "Finn"))


def test_only_a_list_with_no_name_takes_the_lessons(start, tmp_path):
    desk = start(puzzles=tmp_path)
    desk.set("sable", name="Pasted list of verbs")
    assert desk.page.name.text == "Pasted list of verbs"
    desk.copied = "island\ntide\nbeach"
    desk.run(desk.nav.lobby.open_puzzles, "paste")
    desk.do("class", "edit words", "add")
    desk.fill_in("shell")
    desk.copied = "crab\nwave"
    desk.do("paste", "use")
    assert desk.page.name.text.startswith("Words for ")
    desk.page.name.type("Sea")
    desk.do("set")
    ((name, puzzles),) = open_lesson(tmp_path / "Sea.lamegame").lesson.lists
    assert (name, [each.category for each in puzzles]) == ("Sea", ["Sea"] * 6)
