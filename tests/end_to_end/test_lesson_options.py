"""Setting a lesson, playing it and exporting its report, all from the command line."""

import pytest

from model.school.formats import read_hand_in, read_lesson
from tests.support.console import console, launch


@pytest.fixture
def lesson(tmp_path):
    words, names = tmp_path / "Week 12.tsv", tmp_path / "register.csv"
    words.write_text("Word\tClue\nle phare\tlighthouse\nla marée\ttide\n", encoding="utf-8")
    names.write_text("Name\nAna\nFinn\n", encoding="utf-8")
    path = tmp_path / "Week 12.lamegame"
    run = launch("--save-lesson", path, words, "--roster", names, "--list-language", "fr")
    assert run == (0, f"Lesson written to {path}: 2 words, 2 names\n", "")
    return path


def test_a_week_from_the_command_line(lesson, tmp_path):
    console(lesson, "--name", "ANA", typed=["le phare", "la maree", "la marée", "la marée"])
    assert launch(lesson, "--export-report", tmp_path / "out.csv").status == 0
    assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "Pupil,List,Item,Tries,Right first time,Wrong answers,Test answer,Test mark",
        "Ana,Week 12,la marée,2,no,la maree,,",
        "Ana,Week 12,le phare,1,yes,,,",
        "Finn,Week 12,la marée,0,,,,",
        "Finn,Week 12,le phare,0,,,,",
    ]
    assert launch(lesson, "--name", "ana", "--hand-in", tmp_path / "mine").status == 0
    assert len(read_hand_in((tmp_path / "mine.lamework").read_bytes()).answers) == 3


def test_a_lesson_takes_every_option_that_is_given(tmp_path):
    (tmp_path / "words.txt").write_text("beach\nsand\n")
    given = ("--way", "jumble", "--test", "--rules", "junior", "--level", "2", "--till", "gbp")
    path = tmp_path / "Friday"
    run = launch("--save-lesson", path, tmp_path / "words.txt", *given, "--seed", "otter")
    assert run.status == 0
    made = read_lesson((tmp_path / "Friday.lamegame").read_bytes())
    assert (made.title, made.activities) == ("Friday", ("spell", "practice"))
    assert (made.way, made.test_way, made.test_started) == ("jumble", "jumble", True)
    assert (made.rules, made.level, made.till, made.code) == ("junior", "2", "gbp", "OTTER")


def test_the_console_asks_for_a_name_until_it_is_on_the_roster(lesson):
    assert console("--lesson", lesson, typed=["Zed", "finn"]).out.startswith(
        "Your name: ‹Zed›\nZed is not among the names for Week 12.\nYour name: ‹finn›\nWord 1 of 2"
    )


def test_the_menu_leads_to_the_labs_lessons_and_to_spell_it(lesson):
    lab = f"puzzles = {lesson.parent}"
    out = console(typed=["help", "lessons", "1", "Ana", "le phare"], lab=lab).out
    assert "\nlessons: " in out
    assert "1. Week 12: Spell it\n2. Week 12: Word Wheel\n" in out
    assert "Right!" in out
    assert "lessons" not in console(typed=["help"]).out
    assert "Word 1 of" in console(typed=["spell"], lab="games = spell").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--text LESSON --name Zed", "Zed is not among the names"),
        ("--text LESSON --game cards", "offers only spell, words"),
        ("--text LESSON LESSON", "one lesson at a time"),
        ("--text LESSON words.txt", "has its own lists"),
        ("--text --lesson gone.lamegame", "it is not there"),
        ("--text LESSON --name Ana --resume", "no unfinished game"),
        ("--roster names.txt", "or --save-lesson"),
        ("--export-report out.csv", "needs a lesson"),
        ("LESSON --name Ana --hand-in out", "nothing to hand in"),
        ("--save-lesson nowhere/new", "needs a list"),
        ("--save-lesson LESSON --game cards", "a lesson can offer"),
        ("--save-lesson LESSON --game practice --roster gone.txt", "no such file"),
        ("--check-puzzles LESSON", "It is a lesson"),
        ("--text --puzzles LESSON", "It is a lesson"),
    ],
)
def test_a_wrong_use_names_its_cause(lesson, arguments, cause):
    run = launch(*(lesson if each == "LESSON" else each for each in arguments.split()))
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_a_lessons_test_is_taken_once_in_the_console(tmp_path):
    (tmp_path / "words.txt").write_text("beach\nsand\n")
    path = tmp_path / "Friday.lamegame"
    assert launch("--save-lesson", path, tmp_path / "words.txt", "--test").status == 0
    first, again = (
        console("--lesson", path, "--name", "Ana", typed=["beach", "sand"]).out for _ in range(2)
    )
    assert "Noted." in first and "This round is practice." not in first
    assert "This round is practice." in again and "Noted." not in again
