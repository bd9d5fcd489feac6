"""A class's folder that release 1.1.0 wrote opens with everything as it was."""

import csv
import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.erasing import erase_pupils
from controller.storage.school.lesson_writing import change_lesson
from model.game import Refusal
from model.reports.report import Report
from model.reports.report_exports import answers_table
from model.school.editing import corrected, with_word
from model.school.progress import Taken
from tests.support.classroom import computer, findings_in, work_of
from tests.support.console import launch

SAMPLE = Path(__file__).parent / "samples" / "class-1.1.0"
RELEASED = json.loads((SAMPLE / "reports" / "lessons.json").read_text(encoding="utf-8"))


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(SAMPLE / "4B", tmp_path / "4B")


def reports_in(path):
    findings = findings_in(path)
    assert findings.problems == []
    return {it.title: Report(it, findings.pupils.values()) for it in findings.school.lessons}


def marks_in(path):
    return {
        title: {
            report.label(row).lower(): {
                it.text: report.cell(row, it).outcome.value for it in report.questions
            }
            for row in report.rows
        }
        for title, report in reports_in(path).items()
    }


def marks_of(lessons):
    """1.1.0 showed `ana` in the lesson where she typed it, and `Ana` in the others."""
    return {
        title: {name.lower(): marks for name, marks in lesson["marks"].items()}
        for title, lesson in lessons.items()
    }


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def lesson_called(folder, title):
    return next(each for each in folder.look().school.lessons if each.title == title)


def test_every_mark_is_as_it_was_and_nothing_is_written(old):
    before = contents(old)
    assert marks_in(old) == marks_of(RELEASED)
    assert contents(old) == before


def test_every_row_of_every_export_is_as_it_was(old):
    for title, report in reports_in(old).items():
        with open(SAMPLE / "reports" / f"{title}.csv", encoding="utf-8-sig", newline="") as file:
            released = [[row[0].lower(), *row[1:]] for row in csv.reader(file)]
        rows = [[str(cell) for cell in row[:6]] for row in answers_table(report).with_headings()]
        assert sorted([row[0].lower(), *row[1:]] for row in rows) == sorted(released)


def test_lessons_with_different_names_are_one_class_and_each_stays_set_for_its_own(old):
    school = ClassFolder(old).look().school
    assert {pupil.name for pupil in school.present} == {"Ana", "Ben", "Chloe", "Dev", "Finn"}
    for lesson in school.lessons:
        names = {pupil.name for pupil in school.pupils_of(lesson)}
        assert names == set(RELEASED[lesson.title]["roster"])


@pytest.mark.parametrize("is_changed", [False, True])
def test_each_pin_opens_what_it_did(old, is_changed):
    folder = ClassFolder(old)
    if is_changed:
        folder.change(lambda school: school)
    school = folder.look().school
    assert set(school.pins) == {"1234", "9876"}
    for lesson in school.lessons:
        pin = RELEASED[lesson.title]["pin"]
        assert set(school.pins_of(lesson)) == ({pin} if pin else {"1234", "9876"})


def test_a_test_has_its_marks_and_its_absence(old):
    report = reports_in(old)["Test"]
    tests = {report.label(row): row.test for row in report.rows}
    assert {name: test.taken for name, test in tests.items()} == {
        "Ana": Taken.FINISHED,
        "Ben": Taken.UNFINISHED,
        "Finn": Taken.NOT_TAKEN,
    }
    assert ("wednesday", True) in {(it.typed, it.right) for it in tests["Ana"].answers.values()}


def test_its_marks_stand_until_the_teacher_changes_that_word(old):
    folder = ClassFolder(old)
    lesson = lesson_called(folder, "Test")
    other = next(word for word in lesson.words if word.spelling != "Wednesday")
    typo = f"{other.spelling} / x{other.spelling}"
    change_lesson(folder, lesson, lambda now: with_word(now, corrected(other, typo)))
    after = marks_in(old)["Test"]["ana"]
    assert after["Wednesday"] == "right"
    assert after[typo] == RELEASED["Test"]["marks"]["Ana"][other.spelling]
    change_lesson(folder, lesson, lambda now: now._replace(marking="capitals"))
    assert marks_in(old)["Test"]["ana"]["Wednesday"] == "missed"


def test_what_that_release_writes_afterwards_still_counts(old):
    folder = ClassFolder(old)
    ana = folder.look().school.pupil_named("Chloe")
    folder.change(lambda school: school.with_pupil(ana._replace(name="Chloé")))
    for path in (SAMPLE / "later").rglob("*"):
        if path.suffix == ".lamework":
            shutil.copy(path, old)
        elif path.name.startswith("answers-"):
            shutil.copy(path, old / "Lame Game results")
    later = marks_of(json.loads((SAMPLE / "later" / "lessons.json").read_text(encoding="utf-8")))
    marks = marks_in(old)
    assert marks["Test"]["finn"] == later["Test"]["finn"] != marks_of(RELEASED)["Test"]["finn"]
    assert marks["Week 1"]["chloé"] == later["Week 1"]["chloe"]


def test_its_lessons_stay_readable_to_that_release_when_the_class_changes(old):
    before = contents(old)
    ClassFolder(old).change(lambda school: school.with_pin("5555", "2027-01-11"))
    assert before.items() <= contents(old).items()


def test_thirty_copies_that_change_it_at_once_leave_one_class(old):
    def id_after_a_change(_):
        folder = ClassFolder(old)
        try:
            folder.change(lambda it: it)
        except Refusal as refusal:  # Windows replaces no file that another copy is reading.
            assert sys.platform == "win32" and "it is in use" in str(refusal)
        return folder.look_to_change().school.id

    with ThreadPoolExecutor(30) as copies:
        [id] = set(copies.map(id_after_a_change, range(30)))
    assert id
    assert marks_in(old) == marks_of(RELEASED)


def test_a_class_file_that_another_copy_is_still_writing_is_not_set_aside(old, monkeypatch):
    first = ClassFolder(old).change(lambda it: it).school
    path = old / "Class.lameclass"
    whole = path.read_bytes()
    path.write_bytes(b"")
    monkeypatch.setattr("time.sleep", lambda _: path.write_bytes(whole))
    assert ClassFolder(old).change(lambda it: it).school.id == first.id
    assert list(old.glob("*.damaged")) == []


class Killed(BaseException):
    pass


def test_a_kill_at_any_write_of_the_first_change_loses_nothing(tmp_path, monkeypatch):
    def die_at(number, write):
        def dying(*facts):
            writes.append(facts)
            if len(writes) > number:
                raise Killed
            return write(*facts)

        return dying

    for number in range(100):
        path, writes = shutil.copytree(SAMPLE / "4B", tmp_path / str(number)), []
        folder = ClassFolder(path)
        with monkeypatch.context() as patch, pytest.raises((Killed, StopIteration)) as ending:
            for name in ("create", "put_in_place", "remove"):
                patch.setattr(disk, name, die_at(number, getattr(disk, name)))
            change_lesson(
                folder, lesson_called(folder, "Week 1"), lambda it: it._replace(way="look")
            )
            raise StopIteration
        assert marks_in(path) == marks_of(RELEASED)
        if ending.type is StopIteration:
            break
    assert 3 < number < 99


def test_answers_that_were_waiting_arrive_at_the_folders_new_place(old, tmp_path):
    def tries():
        report = reports_in(old)["Week 3"]
        return sum(len(row.answers) for row in report.rows if row.pupil.name == "Ben")

    home = shutil.copytree(SAMPLE / "ben", tmp_path / "ben")
    assert tries() == 0
    for _ in range(2):
        with computer(home) as classes:
            work_of(classes, old, "Ben")
        assert tries() == 2
    assert not list((home / "waiting" / "answers").glob("*.json"))


def test_deleted_work_stays_deleted(old, tmp_path):
    home = shutil.copytree(SAMPLE / "ana", tmp_path / "ana")
    with computer() as classes:
        folder = classes.folder(old)
        erase_pupils(classes, folder, [folder.look().school.pupil_named("Ana")])
    with computer(home) as classes:
        folder = classes.folder(old)
        folder.look()
        classes.deliver(folder)
    expected = {
        title: {name: row for name, row in marks.items() if name != "ana"}
        for title, marks in marks_of(RELEASED).items()
        if title != "Games"  # The sales were hers alone.
    }
    assert expected.items() <= marks_in(old).items()


def test_an_unfinished_test_goes_on(old, tmp_path, monkeypatch):
    monkeypatch.setenv("LAMEGAME_HOME", str(shutil.copytree(SAMPLE / "ben", tmp_path / "ben")))
    monkeypatch.setenv("COMPUTERNAME", "pc1")
    run = launch("--text", old / "Test.lamegame", "--name", "Ben", typed=["x"] * 9)
    assert run.out.startswith("Word 2 of 3")
    row = next(row for row in reports_in(old)["Test"].rows if row.pupil.name == "Ben")
    assert row.test.taken is Taken.FINISHED
    assert len(row.answers) == len(row.words)
