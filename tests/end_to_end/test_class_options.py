"""A class, its lessons and their tests, all from the command line."""

import csv
import shutil

import pytest

from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.lesson_writing import change_lesson
from model.school.enrolment import with_newcomer
from model.school.progress import Taken
from tests.support.classroom import findings_in, on_day
from tests.support.console import console, launch

MONDAY, FRIDAY = "2027-01-11", "2027-01-15"
BIRDS = {"herron": "a wader", "gray": "dull", "owl": "it hoots"}


class Teacher:
    def __init__(self, tmp_path, monkeypatch):
        self.desk, self.folder, self.monkeypatch = tmp_path, tmp_path / "4B", monkeypatch
        self.save_class("Ana,Red", "Ben,Red", "Cy,Blue")

    def file(self, name, *lines):
        (self.desk / name).write_text("\n".join(lines), encoding="utf-8")
        return self.desk / name

    def save_class(self, *rows, folder=None):
        register = self.file("register.csv", "Name,Group", *rows)
        return launch("--save-class", folder or self.folder, "--roster", register)

    def save(self, title, words=None, *options):
        rows = (f"{word}\t{clue}" for word, clue in (words or {}).items())
        given = ["--puzzles", self.file("Words.tsv", "Word\tClue", *rows)] if words else []
        run = launch("--save-lesson", self.folder / title, *given, *options)
        assert run.status == 0, run.err
        return run

    def play(self, name, *typed, at=None, home=""):
        """Each `home` is another computer."""
        self.monkeypatch.setenv("LAMEGAME_HOME", str(self.desk / "homes" / (home or name)))
        return console(at or self.folder, "--name", name, typed=typed).out

    def report(self, title):
        out = self.desk / "out.csv"
        assert launch(self.folder / f"{title}.lamegame", "--export-report", out).status == 0
        with open(out, encoding="utf-8-sig", newline="") as file:
            return {(row["Pupil"], row["Item"]): row for row in csv.DictReader(file)}

    def work(self, name, week=-1):
        findings = findings_in(self.folder)
        pupil = findings.school.pupil_named(name)
        return findings.pupils[pupil.id].on(findings.school.lessons[week])

    def mark(self, name):
        test = self.work(name).test
        return test.taken.value, test.mark, test.out_of


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    return Teacher(tmp_path, monkeypatch)


def test_a_register_adds_pupils_and_updates_their_groups_but_removes_nobody(teacher):
    run = teacher.save_class("Ana,Blue", "Di,Red")
    assert run.out == f"Class written to {teacher.folder}: 4 pupils, 1 new\n"
    pupils = {it.name: it.groups for it in findings_in(teacher.folder).school.present}
    assert pupils == {"Ana": ("Blue",), "Ben": ("Red",), "Cy": ("Blue",), "Di": ("Red",)}


def test_each_pupil_gets_the_latest_of_their_own_lessons_that_has_begun(teacher):
    teacher.save("Later", {"wren": "later"}, "--from", "2027-01-18")
    teacher.save("Red", {"owl": "for Red"}, "--group", "red", "--from", MONDAY)
    teacher.save("All", {"gull": "for all"}, "--from", "2027-01-04")
    with on_day(FRIDAY):
        assert "Clue: for Red" in teacher.play("Ana")
        assert "Clue: for all" in teacher.play("Cy")
        early = launch("--text", teacher.folder / "Later.lamegame", "--name", "Ana")
        assert (early.status, early.out) == (2, "") and "has not begun" in early.err
        assert launch("--text", teacher.folder / "Red.lamegame", "--name", "Cy").status == 2
    with on_day("2027-01-18"):
        assert "Clue: later" in teacher.play("Ana")


def test_saving_over_a_lesson_changes_only_what_the_options_name(teacher):
    roster = teacher.file("two.txt", "Ana", "Zed")
    teacher.save(
        "Week 1", BIRDS, "--roster", roster, "--test", "--way", "clue", "--marking", "none"
    )
    before = teacher.work("Ana").lesson
    run = teacher.save("Week 1", None, "--seed", "otter")
    assert run.out.endswith(": 3 words, 2 names\n")
    assert teacher.work("Ana").lesson == before._replace(code="OTTER")
    teacher.save("Week 1", None, "--test-on", "none")
    assert not teacher.work("Ana").lesson.has_test


def test_a_correction_marks_its_answers_again_and_keeps_the_test_taken(teacher):
    teacher.save("Week 1", BIRDS, "--test")
    teacher.play("Ana", "heron", "grey", "owl")
    teacher.play("Ben", "herron", "gray", "owl")
    assert (teacher.mark("Ana"), teacher.mark("Ben")) == (("finished", 1, 3), ("finished", 3, 3))
    run = teacher.save("Week 1", {"heron": "a wader", "gray / grey": "dull", "owl": "it hoots"})
    assert "herron is now heron" in run.err and "changes 3 test marks" in run.err
    assert "gray / grey takes: gray | grey" in run.err
    assert (teacher.mark("Ana"), teacher.mark("Ben")) == (("finished", 3, 3), ("finished", 2, 3))
    assert "This round is practice." in teacher.play("Ana")
    row = teacher.report("Week 1")["Ben", "heron"]
    assert (row["Test answer"], row["Test mark"]) == ("herron", "wrong")


def test_a_word_that_is_added_after_the_test_sets_no_test_of_one_word(teacher):
    teacher.save("Week 1", BIRDS, "--test")
    teacher.play("Ana", "x", "gray", "owl")
    teacher.save("Week 1", BIRDS | {"wren": "small"})
    assert (teacher.mark("Ana"), teacher.mark("Ben")) == (("finished", 2, 3), ("not taken", 0, 4))


def test_a_lesson_is_practice_until_its_test_day_and_practice_gives_no_mark(teacher):
    teacher.save("Week 1", dict.fromkeys(BIRDS, ""), "--from", MONDAY, "--test-on", FRIDAY)
    with on_day(MONDAY):
        teacher.play("Ben", *BIRDS)
        assert "Right!" in teacher.play("Ana", "herron")  # The round is left unfinished.
    with on_day(FRIDAY):
        out = teacher.play("Ana", "heron")
        assert out.startswith(
            "Word 1 of 3\nListen to your teacher.\nType the word: ‹heron›\nNoted."
        )
        assert not any(word in out for word in BIRDS)
        wheel = launch("--text", teacher.folder, "--name", "Ana", "--game", "words")
        assert wheel.status == 2 and "after your test" in wheel.err
        assert (teacher.mark("Ana"), teacher.mark("Ben")) == (
            ("unfinished", 0, 3),
            ("not taken", 0, 3),
        )
        assert teacher.play("Ana", "gray", "owl", home="other").startswith("Word 2 of 3")
        assert "Right!" in teacher.play("Ana", "gray")  # Practice goes on.
    assert teacher.mark("Ana") == ("finished", 2, 3)


def test_the_words_of_this_weeks_test_do_not_show_in_an_earlier_lesson(teacher):
    teacher.save("Week 1", {"owl": "it hoots", "wren": "small"})
    teacher.save("Week 2", BIRDS, "--test")
    earlier = teacher.folder / "Week 1.lamegame"
    assert "Word 1 of 1" in teacher.play("Ana", at=earlier)
    teacher.play("Ana", *BIRDS)
    assert "Word 1 of 2" in teacher.play("Ana", at=earlier)


@pytest.mark.parametrize("arrives", ["by hand-in", "by itself"])
def test_the_first_sitting_counts_whatever_the_clocks_say(teacher, tmp_path, arrives):
    teacher.save("Week 1", BIRDS, "--test")
    (tmp_path / "stick").mkdir()
    copy = shutil.copy(teacher.folder / "Week 1.lamegame", tmp_path / "stick")
    teacher.play("Ana", "x", "x", "owl")
    with on_day("2020-01-01"):
        teacher.play("Ana", *BIRDS, at=copy, home="slow")
        if arrives == "by hand-in":
            launch(copy, "--name", "Ana", "--hand-in", teacher.folder / "Ana")
        else:
            shutil.rmtree(tmp_path / "stick")
            teacher.play("Ana", home="slow")
    assert teacher.mark("Ana") == ("finished", 1, 3)
    assert teacher.work("Ana").test.has_other_sitting


def test_a_lesson_that_is_copied_into_another_class_is_a_new_lesson_there(teacher, tmp_path):
    teacher.save("Week 1", BIRDS, "--test", "--group", "Red")
    teacher.play("Ana", *BIRDS)
    launch(teacher.folder / "Week 1.lamegame", "--name", "Ana", "--hand-in", tmp_path / "Ana")
    other = tmp_path / "4C"
    teacher.save_class("Ana,Owls", "Zed,Owls", folder=other)
    shutil.copy(teacher.folder / "Week 1.lamegame", other)
    shutil.copy(tmp_path / "Ana.lamework", other)
    assert "Noted." in teacher.play("Ana", "x", "x", "x", at=other)
    assert teacher.mark("Ana") == ("finished", 3, 3)
    teacher.folder = other
    assert teacher.mark("Ana") == ("finished", 0, 3)
    assert {pupil for pupil, _ in teacher.report("Week 1")} == {"Ana", "Zed"}
    assert "another class's" in findings_in(other).problems[0]


def test_a_hand_in_from_home_counts_for_the_right_one_of_two_namesakes(teacher, tmp_path):
    teacher.save_class("Sam,Red", "Sam,Blue")
    teacher.save("Week 1", BIRDS)
    (tmp_path / "home").mkdir()
    copy = shutil.copy(teacher.folder / "Week 1.lamegame", tmp_path / "home")
    teacher.play("Sam (Blue)", "herron", at=copy)
    launch(copy, "--name", "Sam (Blue)", "--hand-in", teacher.folder / "anything")
    assert [len(teacher.work(f"Sam ({it})").answers) for it in ("Red", "Blue")] == [0, 1]


def test_a_renamed_pupil_keeps_their_work_and_a_newcomer_inherits_none(teacher):
    teacher.save("Week 1", BIRDS, "--test")
    for name in ("Ana", "Ben"):
        teacher.play(name, *BIRDS, home="lab")
    folder = ClassFolder(teacher.folder)
    ana, ben = map(folder.look().school.pupil_named, ("Ana", "Ben"))
    folder.change(lambda it: it.with_pupil(ana._replace(name="Anna"), ben._replace(has_left=True)))
    for name in ("Ana", "Ben"):
        folder.change(lambda school, name=name: with_newcomer(school, name, ["Red"], MONDAY))
        assert teacher.mark(name) == ("not taken", 0, 3)
        assert "Noted." in teacher.play(name, "x", home="lab")
    assert "This round is practice." in teacher.play("Anna", home="lab")
    report = teacher.report("Week 1")
    assert report["Anna", "owl"]["Test mark"] == report["Ben (left)", "owl"]["Test mark"] == "right"


def test_a_shorter_list_holds_in_the_test_too(teacher):
    teacher.save("Week 1", BIRDS, "--test")
    folder = ClassFolder(teacher.folder)
    ana = folder.look().school.pupil_named("Ana")
    folder.change(lambda it: it.with_pupil(ana._replace(settings={"first_words": "2"})))
    assert "Word 2 of 2" in teacher.play("Ana", "herron", "x")
    folder.change(lambda it: it.with_pupil(ana))
    assert teacher.mark("Ana") == ("finished", 1, 2)


def test_misses_come_back_in_later_weeks_until_they_are_learned(teacher):
    teacher.save("Week 1", BIRDS, "--from", "2027-01-04")
    teacher.save("Week 2", {"wren": "small"}, "--from", MONDAY, "--test-on", FRIDAY)
    with on_day("2027-01-04"):
        teacher.play("Ana", "herron", "x", "gray", "x", "owl", "gray", "x", "owl", "owl")
    for day in (MONDAY, "2027-01-12", "2027-01-13"):
        with on_day(day):
            out = teacher.play("Ana", "wren", "owl", "gray")
        assert out.count("From an earlier lesson") == 2 and out.count("Right!") == 3
    assert teacher.work("Ana", 0).learned == 2
    assert teacher.work("Ana", 0).practice_days == ["2027-01-04"]
    with on_day("2027-01-14"):
        assert "earlier" not in teacher.play("Ana", "wren")
        teacher.play("Ben", "x", "herron", at=teacher.folder / "Week 1.lamegame")
    with on_day(FRIDAY):
        assert "earlier" not in teacher.play("Ben", "wren")
    assert teacher.work("Ben").test.taken is Taken.FINISHED


def test_a_round_that_was_saved_with_a_typo_does_not_go_on(teacher):
    teacher.save("Week 1", {"owl": "it hoots", "herron": "a wader"})
    teacher.play("Ana", "owl")
    teacher.save("Week 1", {"owl": "it hoots", "heron": "a wader"})
    assert teacher.play("Ana", "heron", "owl").count("Right!") == 2


def test_the_classs_pin_guards_its_report_its_lessons_and_its_pupils(teacher, tmp_path):
    teacher.save("Week 1", BIRDS)
    folder, path = ClassFolder(teacher.folder), teacher.folder / "Week 1.lamegame"
    folder.change(lambda school: school.with_pin("77", MONDAY))
    errands = (
        (path, "--export-report", tmp_path / "out.csv"),
        ("--save-lesson", path, "--test"),
        ("--save-lesson", teacher.folder / "New", "--game", "practice"),
        ("--save-class", teacher.folder, "--roster", teacher.file("more.txt", "Zed")),
    )
    before = {at: at.read_bytes() for at in tmp_path.rglob("*.*") if at.is_file()}
    for errand in errands:
        assert [launch(*errand, typed=typed).status for typed in ([], [""], ["78"])] == [2] * 3
    assert before == {at: at.read_bytes() for at in tmp_path.rglob("*.*") if at.is_file()}
    assert [launch(*errand, typed=["77"]).status for errand in errands] == [0] * 4


def test_a_pin_whose_file_is_damaged_opens_for_nobody_and_deleting_it_resets_it(teacher, tmp_path):
    teacher.save("Week 1", BIRDS)
    folder, report = ClassFolder(teacher.folder), ("--export-report", tmp_path / "out.csv")
    lesson = folder.change(lambda school: school.with_pin("77", MONDAY)).school.lessons[0]
    change_lesson(folder, lesson, lambda now: now._replace(way="jumble"))
    [pin_file] = teacher.folder.glob("*.lamepin")
    pin_file.write_bytes(b"")
    assert launch(teacher.folder / "Week 1.lamegame", *report, typed=[""]).status == 2
    pin_file.unlink()
    assert launch(teacher.folder / "Week 1.lamegame", *report).status == 0
    assert folder.change(lambda school: school.with_pin("88", FRIDAY)).school.pin_reset_on == FRIDAY


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--text CLASS --name Zed", "Zed is not among the names for 4B"),
        ("--text CLASS --name Ana", "Ana has no lesson in 4B yet"),
        ("--text --class DESK", "holds no class and no lesson"),
        ("--text --class nowhere", "it is not there"),
        ("--text CLASS CLASS", "one class or one lesson"),
        ("--save-class CLASS", "needs a register"),
        ("--group Red", "Add --save-lesson"),
        ("--save-lesson NEW --game practice --group Rde", "Its groups are Red, Blue"),
        ("--save-lesson NEW --game practice --from 03/04", "such as 2027-01-11"),
        ("--save-lesson NEW --game practice --marking commas", "accents"),
        (
            "--save-lesson NEW --game practice --from 2027-01-11 --test-on 2027-01-08",
            "comes before",
        ),
    ],
)
def test_a_wrong_use_names_its_cause(teacher, arguments, cause):
    places = {"CLASS": teacher.folder, "DESK": teacher.desk, "NEW": teacher.folder / "New"}
    run = launch(*(places.get(each, each) for each in arguments.split()))
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
