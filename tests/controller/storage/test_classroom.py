"""A class's folder, used from accounts that each have a home of their own."""

import shutil
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from controller.storage.school.classroom import Classroom
from controller.storage.school.lesson_files import (
    RESULTS,
    file_name_for,
    open_lesson,
    why_no_results,
)
from model.school.hand_in import veiled
from model.school.report_exports import answers_table
from tools.benchmarks.classroom import write_year

from controller.storage import disk
from controller.storage.school import answer_files, program_copy
from controller.storage.store import Store
from model.game import Refusal
from model.school.pupils import Merge
from tests.support.classroom import seaside, spelled, word_list

SAMPLES = Path(__file__).parent / "samples" / "classroom-version-1"
MISS = ("sable", "sabel")


class School:
    def __init__(self, root):
        self.root, self.folder = root, root / "4B"
        self.folder.mkdir()
        self.teacher = self.account("teacher")
        lesson = seaside(roster=("Zoltan", "Ben"))
        self.file = self.teacher.set_lesson(self.folder / "Week 12.lamegame", lesson)
        self.the_class = self.teacher.folder(self.folder)

    def account(self, name):
        return Classroom(Store(self.root / name), [self.folder])

    @contextmanager
    def sitting(self, pupil, account=None):
        classroom = self.account(account or pupil)
        work = classroom.work(pupil, self.file)
        work.fetch(30)
        yield work
        classroom.flush(30)

    def play(self, pupil, *tries, account=None):
        with self.sitting(pupil, account) as work:
            work.record(disk.new_id(), "spell", spelled(*tries))
        return work

    def tried(self):
        rows = answers_table(self.the_class.report(patience=30).report)[1:]
        return {(row[0], row[2]): row[3] for row in rows if row[3]}

    def files_naming(self, name, folder):
        files = [path for path in folder.rglob("*") if path.is_file()]
        forms = (name.encode(), f'"{veiled(name)}"'.encode())
        return [p for p in files if name in p.name or any(f in p.read_bytes() for f in forms)]

    @contextmanager
    def down(self, leaves_an_empty_place=False):
        self.folder.rename(self.root / "away")
        if leaves_an_empty_place:
            self.folder.mkdir()
        yield
        if leaves_an_empty_place:
            self.folder.rmdir()
        (self.root / "away").rename(self.folder)
        assert not (self.root / "away").exists()


@pytest.fixture
def school(tmp_path):
    return School(tmp_path)


@pytest.fixture
def opened(monkeypatch):
    paths, read = [], answer_files._read
    monkeypatch.setattr(answer_files, "_read", lambda path: paths.append(path) or read(path))
    return paths


def test_lessons_are_found_newest_first_and_a_broken_one_is_named(school):
    newer = seaside(title="Week 13", id="b" * 16, set_at=2**40)
    school.teacher.set_lesson(school.folder / "A.LAMEGAME", newer)
    (school.folder / "Cut.lamegame").write_bytes(school.file.path.read_bytes()[:90])
    (school.folder / "._Cut.lamegame").write_bytes(b"\0")
    shelf = school.account("Ben").lessons(30)
    assert [each.lesson.title for each in shelf.lessons] == ["Week 13", "Week 12"]
    assert [problem[:39] for problem in shelf.problems] == [
        "Cut.lamegame: This lesson is cut short:"
    ]
    school.teacher.flush(30)
    assert school.account("teacher").last_set().lesson == newer


def test_a_lesson_that_is_written_again_and_renamed_keeps_its_answers(school):
    school.play("Ben", MISS, "le phare")
    edited = seaside(lists=(word_list("Sable", name="Renamed"),))
    school.file = school.teacher.set_lesson(school.file.path, edited)
    school.file.path.rename(school.folder / "Other.lamegame")
    assert school.tried() == {("Ben", "Sable"): 1}
    assert [(a.list_name, a.item) for a in school.play("Ben").spellings] == [("Renamed", "Sable")]


def test_trying_the_results_folder_leaves_nothing_and_names_the_cause(school):
    assert why_no_results(school.folder) == ""
    (school.folder / RESULTS).rmdir()
    (school.folder / RESULTS).write_text("in the way")
    assert "Hand in" in why_no_results(school.folder)


@pytest.mark.parametrize(
    "title", ["../../up", "C:\\Windows\\x", "NUL", "com1.txt", "...", "a" * 300]
)
def test_a_title_cannot_choose_a_path(title, tmp_path):
    (tmp_path / file_name_for(title)).write_text("")
    assert [path.suffix for path in tmp_path.iterdir()] == [".lamegame"]


def test_answers_follow_a_pupil_to_another_computer_in_order_whatever_its_clock(
    school, monkeypatch
):
    school.play("Ben", MISS)
    school.play("Zoltan", "le phare")
    monkeypatch.setattr(time, "time", lambda: 1_000_000.0)
    work = school.play("BEN", "sable", account="library")
    assert [answer.typed for answer in work.answers] == ["sabel", "sable"]
    assert work.report().pupils == ["BEN"]


def test_practice_outside_a_lesson_belongs_to_a_name(school):
    lab = school.account("lab")
    for pupil in ("Zoltan", "Ben"):
        lab.work(pupil).record(disk.new_id(), "spell", spelled(MISS))
    assert lab.flush(30)
    work = school.account("lab").work("ben")
    work.fetch(30)
    assert [answer.pupil for answer in work.spellings] == ["Ben"]


@pytest.mark.parametrize("leaves_an_empty_place", [False, True])
def test_answers_wait_and_arrive_once_with_no_lesson_opened(school, leaves_an_empty_place):
    with school.down(leaves_an_empty_place):
        school.play("Ben", MISS, "sable")
        assert school.account("Ben").is_waiting(school.file)
    for _ in range(2):
        later = Classroom(Store(school.root / "Ben"))
        later.deliver()
        assert later.flush(30) and not later.is_waiting(school.file)
    assert school.tried() == {("Ben", "sable"): 2}


def test_a_folder_that_is_away_just_while_a_file_is_read_loses_nothing(school, monkeypatch):
    classroom = school.account("Ben")
    work = classroom.work("Ben", school.file)
    work.record("r", "spell", spelled(MISS))
    classroom.flush(30)
    with monkeypatch.context() as patch:
        read = disk.read_bytes
        patch.setattr(disk, "read_bytes", lambda at: None if RESULTS in at.parts else read(at))
        work.record("r", "spell", spelled(MISS, "sable"))
        classroom.flush(30)
    assert school.tried() == {("Ben", "sable"): 2}


def test_the_report_stays_on_show_while_the_folder_is_away(school):
    school.play("Ben", MISS)
    before = school.the_class.report(patience=30)
    with school.down():
        during = school.the_class.report(patience=30)
    assert during.report is before.report and "not there" in during.problems[0]


def test_a_hand_in_counts_once_however_it_comes(school):
    work_file = school.root / "stick.lamework"
    with school.down():
        school.play("Ben", MISS).hand_in(work_file)
    assert school.the_class.take_hand_in(work_file) == "Ben, Week 12: 1 new answer."
    assert school.the_class.take_hand_in(work_file) == "Ben, Week 12: 0 new answers."
    for folder in (school.folder, school.folder / RESULTS):
        shutil.copy(work_file, folder)
    school.play("Ben")
    assert school.tried() == {("Ben", "sable"): 1}


@pytest.mark.parametrize("place", ["", RESULTS])
def test_a_hand_in_may_just_be_dropped_in_the_folder(school, place):
    with school.down():
        work = school.play("Ben", MISS)
    (school.folder / place).mkdir(exist_ok=True)
    work.hand_in(school.folder / place / work.hand_in_name)
    assert school.tried() == {("Ben", "sable"): 1}


def test_a_hand_in_for_another_class_is_refused(school):
    school.play("Ben", MISS).hand_in(school.root / "Ben.lamework")
    with pytest.raises(Refusal, match="is for Week 12, which is not in"):
        school.teacher.folder(school.root).take_hand_in(school.root / "Ben.lamework")


def test_refreshing_reads_only_what_changed(opened, school):
    school.play("Ben", MISS)
    first = school.the_class.report(patience=30).report
    assert school.the_class.report(patience=30).report is first
    school.play("Zoltan", MISS)
    opened.clear()
    assert len(school.tried()) == 2 and len(opened) == 1


def test_a_year_is_about_one_file_a_lesson(opened, tmp_path):
    answers = write_year(tmp_path / "year", lessons=4, pupils=5)
    the_class = Classroom(Store(tmp_path / "home")).folder(tmp_path / "year")
    the_class.report(open_lesson(tmp_path / "year" / "Week 1.lamegame").lesson, patience=30)
    assert len(opened) == 1
    rows = answers_table(the_class.report(patience=30).report)[1:]
    assert (sum(row[3] for row in rows), len(opened)) == (answers, 4 + 5)


def test_files_are_packed_under_a_pupil_who_is_still_answering(school):
    classroom = school.account("Ben")
    work = classroom.work("Ben", school.file)
    work.record("r", "spell", spelled(MISS))
    classroom.flush(30)
    for _ in range(6):
        school.play("Zoltan", MISS)
    work.record("r", "spell", spelled(MISS, "sable"))
    classroom.flush(30)
    assert school.tried() == {("Ben", "sable"): 2, ("Zoltan", "sable"): 6}
    assert len(list((school.folder / RESULTS).iterdir())) <= 5


def test_merging_and_parting_two_names(school):
    school.play("Ben", MISS)
    school.play("Benn", MISS)
    school.the_class.merge("Benn", "Ben")
    assert school.tried() == {("Ben", "sable"): 2} and len(school.play("Ben").answers) == 2
    with pytest.raises(Refusal, match="one pupil already"):
        school.the_class.merge("ben", "benn")
    school.the_class.unmerge(Merge("Benn", "Ben"))
    assert school.tried() == {("Ben", "sable"): 1, ("Benn", "sable"): 1}


def test_a_deleted_pupil_leaves_the_folder_and_never_comes_back(school):
    school.play("Ben", MISS)
    for pupil in ("Zoltan", "Zoltann") * 3:
        school.play(pupil, MISS)
    school.the_class.merge("Zoltann", "Zoltan")
    kept = school.root / "Zoltan - Week 12.lamework"
    with school.down():
        school.play("Zoltan", "le phare").hand_in(kept)
    shutil.copy(kept, school.folder)
    (school.folder / RESULTS / f"left{disk.HALF_WRITTEN}").write_text('{"a":["Zoltan","We')
    (school.folder / RESULTS / f"answers-{'c' * 16}-{'d' * 16}.json").write_text('["Zoltann",')

    school.the_class.delete_pupil("zoltan")
    assert school.files_naming("Zoltan", school.folder) == []
    assert open_lesson(school.file.path).lesson.roster == ("Ben",)

    assert school.play("Zoltan").answers == []
    assert school.files_naming("Zoltan", school.root / "Zoltan") == []
    assert school.the_class.take_hand_in(kept).endswith("0 new answers.")
    shutil.copy(kept, school.folder)
    assert school.tried() == {("Ben", "sable"): 1}
    assert school.files_naming("Zoltan", school.folder) == []


def test_after_deleting_their_work_a_pupil_starts_afresh(school):
    with school.sitting("Ben") as work:
        work.record("saved", "spell", spelled(MISS))
    school.the_class.delete_work("Ben", school.file.lesson)
    with school.sitting("Ben") as work:
        work.record("saved", "spell", spelled(MISS, "le phare"))
    assert school.tried() == {("Ben", "le phare"): 1}


def test_nothing_is_deleted_while_the_folder_is_away(school):
    school.play("Ben", MISS, account="teacher")
    with school.down(), pytest.raises(Refusal, match="cannot be changed"):
        school.the_class.delete_pupil("Ben")
    assert school.tried() == {("Ben", "sable"): 1}


def test_a_lesson_that_does_not_answer_is_named_when_a_pupil_is_removed(school, monkeypatch):
    """Its roster may still hold the name."""
    the_class = school.the_class
    late = the_class.lessons.visit(30)._replace(lessons=[], late=[school.file.path])
    monkeypatch.setattr(the_class.lessons, "visit", lambda _: late)
    with pytest.raises(Refusal, match=r"could not be searched.*has not answered"):
        the_class.delete_pupil("Ben")


def test_a_damaged_or_newer_file_is_named_and_left(school):
    school.play("Ben", MISS)
    for letter, text in (("a", "{"), ("b", '{"version":99}')):
        name = f"answers-{school.file.lesson.id}-{letter * 16}.json"
        (school.folder / RESULTS / name).write_text(text)
    for _ in range(4):
        school.play("Ben", MISS)
    damaged, newer = school.the_class.report(patience=30).problems
    assert "damaged" in damaged and "newer" in newer and "b" * 16 in newer
    assert school.tried() == {("Ben", "sable"): 5}


def test_version_1_opens_whole(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "copy")
    pupil = Classroom(Store(tmp_path / "copy" / "home"))
    the_class = pupil.folder(tmp_path / "copy" / "4B")
    findings = the_class.report(patience=30)
    assert findings.problems == [] and findings.report.lessons[0].pin == "0427"
    assert [row for row in answers_table(findings.report)[1:] if row[3]] == [
        ("Ana", "Week 12", "la marée", 2, "no", "la maree"),
        ("Ben", "Week 12", "sable", 1, "yes", ""),
    ]
    work = pupil.work("Ana", open_lesson(the_class.folder / "Week 12.lamegame"))
    work.fetch(30)
    assert [answer.typed for answer in work.answers] == ["la maree", "la marée", "le phare"]
    pupil.flush(30)


class TestCopyingTheProgram:
    @pytest.fixture
    def built(self, tmp_path, monkeypatch):
        program = tmp_path / "program" / "LameGame.exe"
        (program.parent / "_internal").mkdir(parents=True)
        (program.parent / "_internal" / "python.dll").write_text("library")
        (program.parent / "private.txt").write_text("not ours")
        program.write_text("program")
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(program))
        monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / "temp" / "_MEI1"), raising=False)
        (tmp_path / "class").mkdir()
        return tmp_path / "class"

    def test_one_file(self, built):
        (built / "LameGame.exe").write_text("an older one")
        assert program_copy.copy_program(built).read_text() == "program"
        assert [path.name for path in built.iterdir()] == ["LameGame.exe"]
        assert "already" in program_copy.why_no_copy(built)

    def test_a_folder_build(self, built, monkeypatch):
        monkeypatch.setattr(sys, "_MEIPASS", str(built.parent / "program" / "_internal"))
        program_copy.copy_program(built)
        assert {path.name for path in built.rglob("*")} == {
            "LameGame.exe",
            "_internal",
            "python.dll",
        }

    def test_a_copy_that_fails_leaves_nothing(self, built, monkeypatch):
        monkeypatch.setattr(sys, "_MEIPASS", str(built.parent / "program" / "_internal"))
        Path(sys.executable).unlink()
        with pytest.raises(Refusal, match="could not be copied"):
            program_copy.copy_program(built)
        assert list(built.iterdir()) == []

    def test_a_zip_for_python(self, tmp_path, monkeypatch):
        (tmp_path / "class").mkdir()
        (tmp_path / "lamegame.pyz").write_text("zip")
        archive = str(tmp_path / "lamegame.pyz")
        monkeypatch.setattr(program_copy.__spec__.loader, "archive", archive, raising=False)
        assert program_copy.copy_program(tmp_path / "class").read_text() == "zip"

    def test_the_source_says_why_not(self, tmp_path):
        with pytest.raises(Refusal, match="runs from its source"):
            program_copy.copy_program(tmp_path)


def test_notepad_shows_no_name_word_or_answer(tmp_path):
    school = School(tmp_path)
    school.play("Zoltan", MISS)
    stored = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert school.files_naming("Zoltan", school.folder)
    assert not [text for text in ("Zoltan", *MISS) if text.encode() in stored]
