"""Setting lessons and reading reports, with a fake display: no pixel matters here."""

import csv
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from controller.command_line import read_options
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.storage import exports
from controller.storage.lab import Lab
from controller.storage.school import answer_files
from controller.storage.school.lesson_files import RESULTS, open_lesson, write_lesson
from controller.teacher import results_page, teachers_page
from model.game import Refusal
from model.school.answers import Answer
from model.school.hand_in import HandIn, hand_in_bytes
from model.school.report import Mark
from model.school.results import Result
from tests.support.classroom import SEASIDE, seaside, word_list
from tests.support.legs_teacher import answer

DAY = "2026-03-09"


class Desk:
    """Stands in for the window, and for the teacher in front of it."""

    def __init__(self, home, lab):
        self.room = Room(read_options([]), home, lab, {})
        self.nav = Navigator(self.room)
        self.said, self.timers, self.copied = [], [], ""
        self.narrator = self
        self.nav.start(self)

    def say(self, *sentences):
        self.said += sentences

    def clipboard(self):
        return self.copied

    def later(self, seconds, action, patient=False):
        self.timers.append(action)
        return lambda: action in self.timers and self.timers.remove(action)

    def __getattr__(self, name):
        return lambda *_: None

    @property
    def page(self):
        return self.nav.page

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            time.sleep(0.002)
            if self.timers:
                self.timers.pop(0)()

    def run(self, action, *arguments):
        self.nav.run(lambda: action(*arguments))
        self.until(lambda: not self.page.job)

    def do(self, *names):
        for name in names:
            self.run(self.nav.perform, name)

    def fill_in(self, text):
        self.page.fields[0].type(text)
        self.do("ok")

    def choose_path(self, path):
        self.page.name.type(str(path))
        self.page.focus = "name"
        self.do("submit")

    def set(self, *words, name="Week 12"):
        self.run(self.nav.lobby.set_for_class, [word_list(*words, name=name)])

    def for_teachers(self):
        self.run(teachers_page, self.nav, self.room)

    def column(self, which=0):
        return [self.page.listing.row(row)[which] for row in range(self.page.listing.count)]


@pytest.fixture
def start(lamegame_home):
    desks = []
    yield lambda **lab: desks.append(Desk(lamegame_home, Lab(**lab))) or desks[-1]
    for desk in desks:
        desk.room.close()


@pytest.fixture
def week(tmp_path):
    file = write_lesson(tmp_path / "Week 12.lamegame", seaside())
    answer(file, "Ana", "rxx")
    answer(file, "Ben", "rrx")
    return file


@pytest.fixture
def desk(start, week, tmp_path):
    """At the report on a week in which two of three pupils have begun."""
    desk = start(puzzles=tmp_path)
    desk.for_teachers()
    desk.do("report")
    return desk


def words_of(lesson):
    return [puzzle.word for each in lesson.lists for puzzle in each.puzzles]


def test_next_weeks_lesson_starts_from_this_weeks_names_and_choices(start, tmp_path):
    desk = start()
    desk.set(*SEASIDE)
    desk.copied = "Silva, Ana\nOkafor, Ben"
    desk.do("paste names")
    assert desk.column() == ["Ana Silva", "Ben Okafor"]
    desk.do("turn")
    assert desk.column() == ["Silva Ana", "Okafor Ben"]
    desk.do("turn", "use")
    form = desk.page.activities
    form.words.value, form.cashier.value, form.till.value = "junior", "0", "eur"
    form.way.value = "jumble"
    desk.page.pin.type("77")
    assert not desk.page.pin.secret
    desk.do("set")
    desk.choose_path(tmp_path / "4B")
    desk.do("yes")
    assert "choose Spell it and pick your name" in desk.page.text
    first = open_lesson(tmp_path / "4B" / "Week 12.lamegame").lesson
    assert first[2:11] == (
        *(("spell", "words", "practice"), "jumble", False, "junior", "0", "eur", ""),
        *(("Ana Silva", "Ben Okafor"), "77"),
    )
    desk.room.close()

    desk = start()
    desk.set("la plage", name="Week 13")
    desk.do("option 1")
    desk.fill_in("77")
    assert desk.page.pin.secret
    desk.do("set", "done")
    second = open_lesson(tmp_path / "4B" / "Week 13.lamegame").lesson
    assert (second[2:11], words_of(second)) == (first[2:11], ["la plage"])
    assert second.id != first.id


@pytest.mark.parametrize("keep_both", [True, False])
def test_a_lesson_of_the_same_title_is_never_replaced_unasked(start, week, tmp_path, keep_both):
    desk = start(puzzles=tmp_path)
    desk.set("sable", "la plage")
    desk.do("set", "option 1" if keep_both else "option 2")
    old = open_lesson(week.path).lesson
    assert (old.id, old == week.lesson) == (week.lesson.id, keep_both)
    assert (tmp_path / "Week 12 (2).lamegame").exists() == keep_both


def test_the_lab_bounds_what_the_form_offers(start, tmp_path):
    desk = start(puzzles=tmp_path, games=("words",))
    desk.set(*SEASIDE)
    assert [row[0].label for row in desk.page.activities.rows] == ["Word Wheel"]
    desk.do("set")
    assert open_lesson(tmp_path / "Week 12.lamegame").lesson.activities == ("words",)


def test_a_list_cannot_start_a_game_that_the_lab_leaves_out(start):
    desk = start(games=("words",))
    desk.do("puzzles", "view", "spell")
    assert "leaves that game out" in desk.nav.notice


def test_a_folder_that_takes_no_results_is_named_at_once(start, tmp_path):
    (tmp_path / RESULTS).write_text("In the way")
    desk = start(puzzles=tmp_path)
    desk.set(*SEASIDE)
    desk.do("set")
    assert "Results cannot be written" in desk.page.text


def test_a_copy_of_the_program_is_offered_and_then_named(start, tmp_path, monkeypatch):
    (program := tmp_path / "lamegame.pyz").write_text("A program")
    (folder := tmp_path / "4B").mkdir()
    monkeypatch.setattr("controller.storage.school.program_copy.program_parts", lambda: [program])
    desk = start(puzzles=folder)
    desk.set(*SEASIDE)
    desk.do("set", "copy")
    assert (folder / program.name).read_text() == "A program"
    assert f"Open {folder} and start lamegame.pyz. Under Week 12" in desk.page.text


def test_answers_to_the_words_that_remain_outlive_an_edit(desk):
    desk.do("back", "edit", "edit words", "delete", "add")
    desk.fill_in("sable")
    assert "already" in desk.page.fields[0].error
    desk.fill_in("la plage")
    desk.copied = "sable\nle crabe"
    desk.do("paste", "use", "names", "add")
    desk.fill_in("Isla")
    desk.do("use", "set", "report")
    grid = desk.page.grid
    missed = [(item.name, grid.missed(item)) for item in grid.items]
    assert missed == [("sable", 2), ("la marée", 1), ("la plage", 0), ("le crabe", 0)]
    assert "Not yet: Finn, Isla." in desk.page.status


def test_each_lessons_pin_guards_its_report_and_its_words(start, tmp_path):
    for title, pin in (("A", "1"), ("B", "2")):
        write_lesson(tmp_path / f"{title}.lamegame", seaside(title=title, pin=pin))
    desk = start()
    desk.for_teachers()
    desk.do("folder")
    desk.choose_path(tmp_path)
    desk.page.listing.move_to(desk.column().index("A"))
    for command in ("edit", "all", "report"):
        desk.do(command)
        assert desk.page.title == "Teacher's PIN"
        desk.do("back")
    desk.do("report")
    desk.fill_in("2")
    assert desk.page.fields[0].error
    desk.fill_in("1")
    assert desk.page.title == "A"
    desk.do("back", "all")
    desk.fill_in("2")
    assert len(desk.page.grid.report.lessons) == 2
    write_lesson(tmp_path / "C.lamegame", seaside(title="C", pin="3"))
    desk.until(lambda: "C has another PIN" in desk.page.caution)
    assert len(desk.page.grid.report.lessons) == 2


def test_a_folder_that_has_gone_is_named_until_it_is_forgotten(start, tmp_path):
    (folder := tmp_path / "4B").mkdir()
    desk = start(results=tmp_path / "not made yet")
    desk.for_teachers()
    desk.do("folder")
    desk.choose_path(folder)
    folder.rmdir()
    desk.do("back")
    desk.room.store.flush(60)
    desk.for_teachers()
    assert desk.page.note == f"{folder} cannot be read, because it is not there."
    desk.do("forget")
    assert desk.page.note == ""


def test_new_answers_come_in_silence_and_leave_the_cursor_on_its_cell(desk, week):
    grid = desk.page.grid
    grid.move_to(1, 2)
    before, desk.said = grid.cell, []
    for pupil in ("Finn", "Gus", "Hal"):
        answer(week, pupil, "x")
    desk.until(lambda: "5 of 5" in desk.page.status)
    assert (grid.cell, grid.column, desk.said) == (before, 2, [])
    assert desk.page.status.endswith("R puts the hardest first.")
    desk.do("reload")
    assert grid.items[0].name == "le phare"


def test_a_late_file_is_named_and_its_answers_follow(desk, week, monkeypatch):
    release, read = threading.Event(), answer_files.answers_in
    monkeypatch.setattr(answer_files, "answers_in", lambda *all: release.wait(60) and read(*all))
    monkeypatch.setattr("controller.storage.folder_reader.PATIENCE_SECONDS", 0.05)
    answer(week, "Finn", "r")
    desk.until(lambda: ".json has not answered yet" in desk.page.caution)
    release.set()
    desk.until(lambda: "3 of 3" in desk.page.status and not desk.page.caution)


def test_hidden_names_are_nowhere_in_what_is_shown_or_said(desk):
    desk.do("hide", "page")
    shown = [desk.page.status, desk.page.grid.cell, *map(desk.page.grid.label, range(3))]
    desk.do("words")
    assert not any(name in f"{shown} {desk.page.note}" for name in ("Ana", "Ben", "Finn"))
    assert desk.column(2) == ["sabe (2)", "la mare (1)"]


def test_two_spellings_are_merged_and_parted_again(desk, week):
    answer(week, "Fin", "x")
    desk.do("reload")
    grid = desk.page.grid
    grid.move_to(3, 0)
    desk.do("page", "merge")
    desk.page.listing.move_to(desk.column().index("Finn"))
    desk.do("pick")
    assert (grid.pupils, grid.report.not_started) == (["Ana", "Ben", "Finn"], [])
    desk.do("page", "unmerge")
    assert (grid.pupils[3], grid.report.not_started) == ("Fin", ["Finn"])


def test_one_pupils_work_is_deleted_and_then_their_name(desk, week):
    desk.do("page", "delete", "yes")
    assert desk.page.grid.report.not_started == ["Ana", "Finn"]
    assert desk.page.grid.mark(1, 0) is Mark.MISSED
    desk.do("back", "all", "page", "remove", "yes")
    assert open_lesson(week.path).lesson.roster == ("Ben", "Finn") == tuple(desk.page.grid.pupils)


@pytest.mark.parametrize("ending", [".xlsx", ".csv", ".html"])
def test_an_export_is_followed_by_open(desk, tmp_path, monkeypatch, ending):
    opened, file = [], tmp_path / f"Friday{ending}"
    monkeypatch.setattr("controller.pages.files.open_in_its_program", opened.append)
    desk.nav.last_folder = tmp_path
    desk.do("export")
    desk.choose_path(file)
    assert (desk.page.title, opened) == ("Saved", [])
    desk.do("open")
    assert (desk.page.title, opened) == ("Week 12", [file])
    assert file.read_bytes().startswith({".xlsx": b"PK", ".html": b"<!"}.get(ending, b"\xef"))
    if ending == ".csv":
        rows = list(csv.reader(file.read_text("utf-8-sig").splitlines()))
        assert rows[1] == ["Ana", "Week 12", "sable", "1", "no", "sabe"]


@pytest.mark.only_on("linux", "darwin")
def test_a_file_is_opened_with_no_shell_and_a_failure_is_told(tmp_path, monkeypatch):
    commands, statuses = [], [0, 3]

    def start_program(command, **options):
        commands.append((command[1:], options.get("shell")))
        return SimpleNamespace(wait=lambda _: statuses.pop(0))

    monkeypatch.setattr(exports.subprocess, "Popen", start_program)
    monkeypatch.chdir(tmp_path)
    exports.open_in_its_program(Path("-a; b.csv"))
    assert commands == [([str(tmp_path / "-a; b.csv")], None)]
    with pytest.raises(Refusal, match="The file is saved"):
        exports.open_in_its_program(Path("a.csv"))


def test_a_new_folder_is_made_where_the_teacher_is(start, tmp_path):
    desk = start(puzzles=tmp_path)
    desk.set(*SEASIDE)
    form = desk.page
    desk.do("folder", "new")
    for bad in ("", "../up", "CON", ".."):
        desk.fill_in(bad)
        assert desk.page.fields[0].error
    desk.fill_in("Class 4B")
    assert (desk.page, form.folder) == (form, tmp_path / "Class 4B")
    assert form.folder.is_dir()
    assert desk.nav.last_folder is None  # No export is offered the class's folder.


def test_with_a_pin_results_are_a_pupils_own_and_the_teacher_deletes_one(start, tmp_path):
    desk = start(results=tmp_path, pin="12")
    now = time.strftime("%Y-%m-%d %H:%M")
    desk.room.results.record(
        Result("0" * 16, now, name, "High Card", "", 1, "wins") for name in ("Ana", "Ben", "")
    )
    for pupil, own in (("", []), ("ben", ["Ben"])):
        desk.room.pupil = pupil
        desk.run(results_page, desk.nav, desk.room)
        assert desk.column() == own
    desk.do("delete")
    desk.fill_in("12")
    desk.do("yes")
    assert sorted(desk.column()) == ["(no name)", "Ana"]


def test_a_new_lesson_is_begun_from_for_teachers_with_words_or_without(start, tmp_path):
    desk = start(puzzles=tmp_path, pin="12")
    desk.for_teachers()
    desk.fill_in("12")
    desk.copied = "island\ntide\nbeach"
    desk.do("new", "option 1", "class")  # The PIN is not asked for again.
    desk.page.name.type("Week 1")
    desk.do("set", "done", "new", "option 4")
    desk.page.name.type("Shop")
    desk.do("set", "done")
    words, shop = (open_lesson(tmp_path / f"{each}.lamegame").lesson for each in ("Week 1", "Shop"))
    assert (words.lists[0].name, words_of(words)) == ("Week 1", ["island", "tide", "beach"])
    assert (shop.activities, shop.lists) == (("practice",), ())
    assert desk.column()[desk.page.listing.cursor] == "Shop"


def test_a_list_is_spelled_straight_from_its_preview(start):
    desk = start()
    desk.copied = "island"
    desk.do("puzzles", "paste", "spell")
    assert desk.page.shown.word.text == "island"


def test_a_hand_in_finds_its_class_by_itself(start, week, tmp_path, tmp_path_factory):
    def open_hand_in(lesson):
        given = Answer("a1-1", "Finn", lesson, "Week 12", "sable", "sabel", False, True, DAY, 1)
        path = tmp_path_factory.mktemp("mail") / "Finn.lamework"
        path.write_bytes(hand_in_bytes(HandIn("Finn", lesson, "Week 12", [given])))
        desk.do("hand-in")
        desk.choose_path(path)
        return desk.nav.notice

    desk = start(puzzles=tmp_path)
    desk.for_teachers()
    assert "Add its folder first" in open_hand_in("0" * 16)
    assert open_hand_in(week.lesson.id) == "Finn, Week 12: 1 new answer."
    desk.do("report")
    assert desk.page.status.startswith("3 of 3")
