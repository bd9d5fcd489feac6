"""A pupil's side of a lesson, through the game room's pages, with no screen."""

import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from controller.storage.school.classroom import Classroom
from controller.storage.school.lesson_files import RESULTS, write_lesson
from model.school.hand_in import read_hand_in

from controller.command_line import read_options
from controller.console.launch import same_lesson
from controller.room import ANSWERS_WAIT, Room
from controller.shell.navigator import Navigator
from controller.storage.lab import Lab
from model.game import Move, Refusal
from tests.support.classroom import SEASIDE, seaside


class Display:
    def __init__(self):
        self.timers, self.narrator = [], self

    def later(self, seconds, action, patient=False):
        self.timers.append(action)
        return lambda: None

    def __getattr__(self, name):
        return lambda *_: None


class Seat:
    def __init__(self, room):
        self.room, self.nav = room, Navigator(room)
        self.nav.start(Display())
        self.corner = self.nav.lobby.corner

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005)
            timers, self.nav.display.timers = self.nav.display.timers, []
            for action in timers:
                action()

    def do(self, *names):
        for name in names:
            self.until(lambda name=name: not self.nav.page.job and name in self.offered)
            self.nav.do(name)
        self.until(lambda: not self.nav.page.job)

    @property
    def offered(self):
        return {command.name: command.label for command in self.nav.commands()}

    def type(self, text):
        page = self.nav.page
        (page.name if hasattr(page, "name") else page.fields[0]).type(text)
        self.do("ok")

    def spell(self, typed):
        table = self.nav.page.table
        if table.game.stage == "waiting":
            table.carry_on(Move("next"))
        table.act(Move("answer", typed))

    def leave(self):
        self.nav.run(self.nav.open_alone)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def sit(lamegame_home, folder):
    rooms = []

    def sit(*arguments, **lab):
        for room in rooms:
            room.close()
        options = read_options([str(each) for each in arguments])
        rooms[:] = [Room(options, lamegame_home, Lab(**lab), {}, folder)]
        return Seat(rooms[0])

    yield sit
    for room in rooms:
        room.close()


def set_lesson(folder, name="Week 12", **choices):
    return write_lesson(folder / f"{name}.lamegame", seaside(title=name, **choices))


def answers(seat, file):
    seat.room.close()
    report = seat.room.classroom.folder(file.path.parent).report(file.lesson).report
    return {
        pupil: [a.typed for _, tries in report.page(pupil) for a in tries.answers]
        for pupil in report.pupils
    }


def test_lessons_beside_the_program_and_in_the_labs_folder_come_newest_first(sit, folder, tmp_path):
    for place, name, day in ((folder, "A", 1), (tmp_path, "B", 3), (folder, "C", 2)):
        set_lesson(place, name, id=str(day) * 16, set_at=day)
    seat = sit(puzzles=tmp_path)
    seat.until(lambda: len(seat.room.lessons) == 3)
    assert [file.lesson.title for file in seat.room.lessons] == ["B", "C", "A"]
    assert seat.nav.lobby.focus == "lesson spell"
    seat.do("lessons")
    seat.nav.page.listing.move_to(2)
    seat.do("pick")
    assert (seat.nav.page, seat.corner.title) == (seat.nav.lobby, "A")


def test_a_folder_that_hangs_holds_up_neither_the_start_nor_another(
    sit, folder, tmp_path, monkeypatch
):
    set_lesson(tmp_path)
    never = threading.Event()
    monkeypatch.setattr(
        "controller.shell.lessons.holds_lessons", lambda at: at != folder or never.wait()
    )
    seat = sit(puzzles=tmp_path)
    seat.until(lambda: seat.corner.title)
    never.set()


def test_with_no_lesson_nothing_of_the_classroom_is_imported(lamegame_home, folder):
    script = f"""
import sys, time, pathlib, unittest.mock, view.app
from controller.room import Lab, Options, Room
from controller.shell.navigator import Navigator
home, folder = map(pathlib.Path, {[str(lamegame_home), str(folder)]!a})
nav = Navigator(Room(Options(), home, Lab(), {{}}, folder))
nav.start(unittest.mock.Mock())
nav.commands(), nav.lobby.describe()
print([name for name in sys.modules if "classroom" in name])
"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True
    )
    assert done.stdout.strip() == b"[]", done.stderr


def test_the_first_letters_of_a_name_lead_straight_into_the_activity(sit, folder):
    file = set_lesson(folder)
    seat = sit()
    seat.do("lesson spell")
    seat.type("fi")
    assert (seat.nav.page.title, seat.offered["pupil"]) == ("Spell it", "Not Finn?")
    seat.spell("le far")
    assert answers(seat, file) == {"Ana": [], "Ben": [], "Finn": ["le far"]}


@pytest.mark.parametrize(
    ("typed", "shown", "taken"),
    [
        ("ana", ["Ana", "Anabel Lee"], "Ana"),
        ("an", ["Ana", "Anabel Lee"], ""),
        ("zoe", ["Zoë"], "Zoë"),
        ("LEE", ["Anabel Lee"], "Anabel Lee"),
        ("pupil 1995", ["Pupil 1995"], "Pupil 1995"),
        ("Zed", [], ""),
    ],
)
def test_typing_finds_a_name_among_two_thousand(sit, folder, typed, shown, taken):
    set_lesson(folder, roster=("Zoë", "Anabel Lee", "Ana", *(f"Pupil {n}" for n in range(1997))))
    seat = sit()
    seat.do("lesson spell")
    page = seat.nav.page
    assert (len(page.shown), page.shown[0]) == (36, "Ana")
    seat.type(typed)
    assert (page.shown, seat.room.pupil) == (shown, taken)


def test_a_lesson_with_no_roster_needs_a_typed_name(sit, folder):
    set_lesson(folder, roster=())
    seat = sit()
    seat.do("lesson spell")
    seat.type(" ")
    assert "needs your name" in seat.nav.page.fields[0].error
    seat.type("Zed")
    assert (seat.nav.page.title, seat.room.pupil) == ("Spell it", "Zed")


def test_not_you_gives_the_next_pupil_a_round_of_their_own(sit, folder):
    file = set_lesson(folder)
    seat = sit("--name", "ana")
    seat.do("lesson spell")
    seat.spell("le phare")
    anas = seat.nav.page.table.id
    seat.do("pupil")
    seat.type("Ben")
    assert seat.nav.page.table.id != anas
    seat.spell("le far")
    seat.do("pupil")
    seat.type("Ana")
    assert seat.nav.page.table.id == anas
    assert answers(seat, file) == {"Ana": ["le phare"], "Ben": ["le far"], "Finn": []}


def test_a_save_belongs_to_a_name_and_still_counts_for_its_lesson(sit, tmp_path):
    file = set_lesson(tmp_path)
    seat = sit(file.path, "--name", "Ana", "--game", "spell")
    seat.until(lambda: seat.room.lesson)
    seat.spell("le phare")
    assert sit().room.unfinished() == sit("--name", "Ben").room.unfinished() == []
    seat = sit("--name", "ANA")
    seat.do("continue")
    seat.spell("la maree")
    assert sorted(answers(seat, file)["Ana"]) == ["la maree", "le phare"]


def test_a_lessons_choices_hold_only_while_it_is_played(sit, folder):
    choices = {"rules": "friendly", "till": "gbp", "level": "3", "code": "otter"}
    set_lesson(folder, activities=("words", "practice"), **choices)
    seat = sit("--name", "Ana")
    seat.do("lesson words")
    table = seat.nav.page.table
    assert (table.setup["rules"], table.seed) == ("friendly", "OTTER/words/1")
    assert table.game.puzzles[0].word in SEASIDE
    seat.leave()
    seat.do("lesson practice")
    assert (seat.nav.page.shown.till.key, seat.nav.page.shown.level.number) == ("gbp", 3)
    seat.leave()
    room = seat.room
    assert (room.settings["rules"], room.settings["till"]) == ("classic", "usd")
    assert (room.dealer.code, room.options.level) == ("", None)
    assert "Week 12" not in [one.name for one in room.library.lists]


def test_only_the_teacher_sets_up_a_match_with_a_lessons_words(sit, folder):
    set_lesson(folder, activities=("words",), pin="77", rules="junior")
    seat = sit("--name", "Ana")
    seat.do("lesson words", "set up")
    seat.type("77")
    seat.do("start")
    assert seat.nav.page.table.game.puzzles[0].word in SEASIDE
    seat.leave()
    seat.do("words", "option 2")
    assert seat.nav.page.table.setup["list"] == "Built-in"
    assert seat.room.settings["rules"] == "classic"


def test_a_look_at_the_folder_that_an_answer_overtakes_is_made_again(sit, folder, monkeypatch):
    set_lesson(folder)
    (folder / RESULTS).write_text("in the way")
    answered, real = threading.Event(), Classroom.stays_waiting

    def slow(classroom, file):
        is_waiting = real(classroom, file)
        answered.wait()
        return is_waiting

    monkeypatch.setattr(Classroom, "stays_waiting", slow)
    seat = sit("--name", "Ana")
    seat.do("lesson spell")
    seat.spell("le far")
    seat.leave()
    answered.set()
    seat.until(lambda: seat.corner.should_hand_in)


def test_the_lab_bounds_what_a_lesson_offers(sit, folder):
    set_lesson(folder, activities=("spell", "words", "practice"))
    seat = sit(games=("words",))
    seat.until(lambda: seat.corner.title)
    assert [name for name in seat.offered if "lesson " in name] == ["lesson words"]
    assert "spell" not in seat.offered


def test_a_lessons_pin_is_in_force_but_never_stands_in_for_the_labs(sit, folder, tmp_path):
    set_lesson(folder, pin="77")
    seat = sit(set_lesson(tmp_path, pin="my own").path)
    seat.until(lambda: len(seat.room.lessons) == 2)
    seat.room.check_pin("77")
    with pytest.raises(Refusal):
        seat.room.check_pin("my own")
    seat = sit(pin="1234")
    seat.until(lambda: seat.corner.title)
    with pytest.raises(Refusal):
        seat.room.check_pin("77")


def test_my_results_shows_only_the_words_that_this_pupil_has_tried(sit, folder):
    set_lesson(folder, pin="77")
    seat = sit("--name", "Ana")
    seat.do("lesson spell")
    seat.spell("le far")
    seat.leave()
    assert seat.corner.status == "0 of 3 words learned"
    seat.do("mine")
    listing = seat.nav.page.listing
    assert (listing.count, listing.row(0)) == (1, ("le phare", "Keep practicing", "le far"))
    seat.do("pupil")
    seat.type("Ben")
    seat.do("mine")
    assert seat.nav.page.listing.count == 0


def test_my_results_gives_away_no_mark_of_a_test_that_is_not_finished(sit, folder):
    set_lesson(folder, test=True)
    seat = sit("--name", "Ana")
    seat.do("lesson spell")
    seat.spell("le far")
    seat.leave()
    assert seat.corner.status == "1 of 3 words done"
    seat.do("mine")
    assert seat.nav.page.listing.count == 0


def test_answers_that_cannot_arrive_are_handed_in_or_go_with_a_later_start(sit, folder, tmp_path):
    file = set_lesson(folder)
    (folder / RESULTS).write_text("in the way")
    seat = sit("--name", "Ana")
    seat.do("lesson spell")
    seat.spell("le far")
    seat.until(lambda: seat.nav.run(lambda: None) or seat.nav.notice == ANSWERS_WAIT)
    seat.leave()
    seat.until(lambda: seat.corner.should_hand_in)
    seat.do("hand in")
    seat.nav.run(lambda: seat.nav.page.take(tmp_path / seat.nav.page.save_as))
    handed = tmp_path / "Ana - Week 12.lamework"
    seat.until(handed.exists)
    assert [answer.typed for answer in read_hand_in(handed.read_bytes()).answers] == ["le far"]
    seat.room.close()
    (folder / RESULTS).unlink()
    assert answers(sit(), file)["Ana"] == ["le far"]


def test_a_bad_lesson_is_named_and_the_others_are_offered(sit, folder):
    whole = set_lesson(folder).path.read_bytes()
    (folder / "Week 13.lamegame").write_bytes(whole[:-40])
    seat = sit()
    seat.until(lambda: seat.nav.notice)
    assert seat.nav.notice.startswith("Week 13.lamegame: This lesson is cut short")
    assert seat.corner.title == "Week 12"


def test_the_console_version_gets_the_lesson_and_the_name(sit, folder):
    file = set_lesson(folder, activities=("spell", "words"))
    seat = sit("--name", "ben")
    seat.do("lesson words")
    options = read_options(same_lesson(seat.room, "words"))
    assert (options.lesson, options.name, options.game) == (str(file.path), "Ben", "words")
    assert not options.puzzles


@pytest.mark.parametrize(("till", "first"), [("usd", "25¢"), ("gbp", "50p"), ("eur", "50c")])
def test_the_coins_on_the_tile_follow_the_till(sit, till, first):
    assert sit("--till", till).nav.lobby.coins[0].label == first
