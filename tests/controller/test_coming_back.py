"""What a pupil finds on coming back, at home or under a name that anybody can pick."""

import shutil
from pathlib import Path

import pytest

from controller.storage.personal.last_match import LastMatch, keep_last_match, load_last_match
from controller.storage.personal.opened import opened_lessons
from controller.storage.store import Store
from model.game import Move
from tests.support.classroom import SEASIDE, answer, make_class, set_lesson, word_list
from tests.support.console import launch


def rows(seat):
    return [seat.page.listing.row(row) for row in range(seat.page.listing.count)]


def test_a_lesson_that_was_opened_at_home_is_offered_while_it_is_there(sit, folder, tmp_path):
    lesson = set_lesson(folder)
    copy = Path(shutil.copy(folder.found.paths[lesson.id], tmp_path))
    sit(copy, program=None)
    seat = sit(program=None)
    assert seat.page.which == "game room"
    seat.do("lessons")
    seat.type("Ana")
    assert seat.page.heading == "Week 12"
    seat = sit(program=None)
    seat.until(lambda: "lessons" in seat.offered)
    copy.unlink()
    seat.do("cards", "back")
    seat.until(lambda: "lessons" not in seat.offered)


def test_a_class_that_anybody_made_never_opens_the_labs_lock(sit, folder, tmp_path):
    set_lesson(folder)
    set_lesson(mine := make_class(tmp_path / "mine", pin="1"))
    seat = sit(mine.path)
    seat.until(lambda: not seat.nav.lock.opens_with("1"))
    seat.do("games")
    seat.type("4711")
    assert seat.page.which == "game room"


def test_the_sample_of_opened_lessons_is_read():
    home = Path(__file__).parent / "storage/samples/classroom-version-1/home"
    assert opened_lessons(Store(home)) == [Path("E:/Week 12.lamegame")]


def test_a_round_goes_on_as_it_stood_until_the_pupil_gets_up(sit, folder):
    set_lesson(folder)
    seat = sit("--name", "Ana")
    seat.do("start")
    seat.spell("le far")
    seat.do("back", "start")
    assert seat.page.shown.marking.typed == "le far"


@pytest.mark.parametrize("is_test", [False, True])
@pytest.mark.parametrize("how", ["name", "start", "resume"])
def test_whoever_picks_a_name_later_gets_the_rest_of_its_round_and_none_of_its_answers(
    sit, folder, is_test, how
):
    set_lesson(folder, test_started=is_test)
    seat = sit("--name", "Ana")
    seat.do("start", *["yes"] * is_test)
    seat.spell("le far")
    if how == "name":
        seat.change_to("Ana")
    else:
        seat = sit("--name", "Ana", *["--resume"] * (how == "resume"))
    seat.do(*["start"] * (how != "resume"), *["yes"] * is_test)
    assert ([word.text for word in seat.page.shown.words], seat.page.shown.tries) == (
        list(SEASIDE[1:]),
        (),
    )
    seat.spell("", "")
    assert "far" not in str((seat.page.describe(), rows(seat)))
    assert seat.room.saves.unfinished() == []


def test_nor_the_boxes_of_a_test_that_was_read_aloud(sit, folder):
    set_lesson(folder, words=word_list("owl", "hen", clue="", language=""), test_started=True)
    seat = sit("--name", "Ana")
    seat.do("start", "yes")
    seat.type("oul")
    seat.change_to("Ana")
    seat.do("start", "yes")
    assert [(field.label, field.text) for field in seat.page.fields] == [("Word 2", "")]


def test_nor_the_sales_that_were_missed(sit, folder):
    set_lesson(folder, activities=("practice",), level="1")
    seat = sit("--name", "Ana")
    seat.do("start")
    seat.page.table.act(Move("skip"))
    seat.change_to("Ana")
    seat.do("start")
    assert seat.page.table.history.moves == ()


def test_neither_the_week_nor_my_words_tells_a_mark_or_which_word_was_missed(sit, folder):
    lesson = set_lesson(folder)
    answer(folder, "Ana", lesson, ("le phare", "le far"))
    answer(folder, "Ana", lesson, "le phare", ("la marée", "mare"), "sable", in_test=True)
    seen = []
    for name in ("Ana", "Ben"):
        seat = sit("--name", name)
        seat.do("mine")
        words = rows(seat), seat.page.describe()
        seat.do("back")
        seen.append((words, seat.page.steps, seat.page.describe()))
    assert seen[0] == seen[1]


def test_a_classs_spelling_leaves_no_score_in_results(sit, folder):
    set_lesson(folder)
    seat = sit("--name", "Ana")
    seat.do("start")
    seat.spell("", "", "")
    assert (seat.page.cheer, seat.room.results.load(None)) == ("Every word right!", [])


@pytest.mark.parametrize("way", ["clue", "listen", "jumble"])
def test_a_word_that_was_shown_stays_one_to_look_at(sit, folder, way):
    set_lesson(folder)
    seat = sit("--name", "Ana")
    seat.do("start")
    page = seat.page
    for each in ("look", way):
        seat.do("way", f"option {page.shown.other_ways(in_window=True).index(each) + 1}")
    assert (page.question.way, page.is_listening) == ("look", False)
    seat.spell("")
    assert page.question.way == way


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
