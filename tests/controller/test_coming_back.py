"""What a pupil finds on coming back, at home or under a name that anybody can pick."""

import os
import threading
from pathlib import Path

import pytest
from controller.storage.school.lesson_files import RESULTS
from tests.controller.test_fair_marks import begin

from controller.storage.personal.last_match import LastMatch, keep_last_match, load_last_match
from controller.storage.personal.opened import opened_lessons
from controller.storage.store import Store
from model.game import Refusal
from tests.controller import test_pupil
from tests.controller.test_pupil import set_lesson
from tests.support.console import launch

folder, sit = test_pupil.folder, test_pupil.sit


def titles(seat, count):
    seat.until(lambda: len(seat.room.lessons) >= count)
    return [file.lesson.title for file in seat.room.lessons]


def test_lessons_opened_by_hand_come_back_while_they_are_there(sit, tmp_path, monkeypatch):
    a, b, c = (set_lesson(tmp_path, name, id=name.lower() * 16) for name in "ABC")
    (tmp_path / RESULTS).mkdir()
    seat = sit()
    seat.nav.last_folder = tmp_path
    seat.do("open", "choose")
    assert titles(seat, 1) == ["A"]
    sit(b.path)
    sit(c.path)
    assert titles(sit(), 3) == ["C", "B", "A"]
    b.path.unlink()
    never, is_file = threading.Event(), os.path.isfile
    monkeypatch.setattr("os.path.isfile", lambda at: never.wait() if at == c.path else is_file(at))
    seat = sit()
    seat.until(lambda: seat.room.lessons)
    assert seat.room.lessons == [a]
    never.set()


def test_a_remembered_lesson_has_neither_the_classs_place_nor_its_lock(sit, folder, tmp_path):
    set_lesson(folder, pin="4711", id="1" * 16, set_at=1)
    sit(set_lesson(tmp_path, "Mine", pin="1", id="2" * 16, set_at=2).path)
    for lab in ({}, {"pin": "99"}):
        seat = sit(**lab)
        assert titles(seat, 2) == ["Week 12", "Mine"]
        with pytest.raises(Refusal):
            seat.room.check_pin("1")
    (folder / "Week 12.lamegame").unlink()
    seat = sit()
    assert (titles(seat, 1), seat.room.has_pin) == (["Mine"], False)


def test_the_sample_of_opened_lessons_is_read():
    home = Path(__file__).parent / "storage/samples/classroom-version-1/home"
    assert opened_lessons(Store(home)) == [Path("E:/Week 12.lamegame")]


def test_under_a_pin_my_results_shows_only_this_sittings_misspellings(sit, folder):
    def mine():
        seat.leave()
        seat.do("mine")
        return seat.nav.page.listing.row(0)

    set_lesson(folder, pin="4711")
    seat = sit("--name", "Ana")
    seat.do("lesson spell")
    seat.spell("le far")
    assert mine() == ("le phare", "Keep practicing", "le far")
    assert list(seat.nav.page.listing.columns) == ["Word", "How it is going", "You typed"]
    for name in ("Ben", "Ana"):
        seat.do("pupil")
        seat.type(name)
    assert mine() == ("le phare", "Still to learn", "")
    seat = sit("--name", "Ana")
    titles(seat, 1)
    assert mine() == ("le phare", "Still to learn", "")


@pytest.mark.parametrize("way", ["clue", "listen", "jumble"])
def test_a_word_that_was_shown_stays_one_to_look_at(sit, folder, way):
    set_lesson(folder)
    seat = sit("--name", "Ana")
    seat.nav.display.animate = lambda _, then: then()
    seat.do("lesson spell")
    page = seat.nav.page
    for each in ("look", way):
        seat.do("way", f"option {page.shown.other_ways(in_window=True).index(each) + 1}")
    assert (page.question.way, page.is_listening) == ("look", False)
    page.answer.type(page.shown.word.text)
    seat.do("check")
    assert page.question.way == way


@pytest.mark.parametrize(("test", "missed"), [(False, ("le phare",)), (True, ())])
def test_results_name_the_missed_words_except_of_a_test(sit, folder, test, missed):
    set_lesson(folder, pin="4711", test=test)
    seat = begin(sit)
    seat.do("skip", *["skip"] * (not test))
    while hasattr(page := seat.nav.page, "answer"):
        page.answer.type(page.shown.word.text)
        seat.do("check")
    assert [row.missed for row in seat.room.results.load(None)] == [missed]
    seat.leave()
    seat.do("mine", "scores")
    assert seat.nav.page.status == "1 result for Ana."


def test_erasing_all_results_forgets_the_last_teams(sit):
    room = sit().room
    keep_last_match(room.store, LastMatch([("Owls", "")], 2, "classic", "Sea", [], []))
    room.results.erase_all()
    room.close()
    assert load_last_match(Store(room.store.folder)) is None


@pytest.mark.parametrize("mode", [["--text"], []])
def test_more_rounds_than_phrases_are_refused_at_the_start(tmp_path, mode, monkeypatch):
    monkeypatch.setattr("view.app._play_in_window", lambda _: True)
    (tmp_path / "two.txt").write_text("otter\nbadger\n")
    run = launch(*mode, "--puzzles", str(tmp_path / "two.txt"), "--rounds=11")
    assert run.status == 2
