"""--worksheet with --sheet."""

import pytest

from model.sheets.word_sheets import SHEET_KINDS
from tests.support.classroom import make_class, set_lesson
from tests.support.console import launch, list_of

LAB_WITH_A_PIN = "[lab]\npin = 4321\n"


@pytest.fixture
def words(tmp_path):
    return list_of(tmp_path, "otter", "heron", "water vole")


@pytest.mark.parametrize("kind", ["search", "crossword"])
def test_the_same_seed_gives_the_same_sheet(tmp_path, words, kind):
    def sheet(seed):
        run = launch("--worksheet", tmp_path / "s.html", "--sheet", kind, *words, "--seed", seed)
        assert (run.status, run.err) == (0, "")
        return (tmp_path / "s.html").read_text(encoding="utf-8")

    assert sheet("owl") == sheet("owl")
    assert len({sheet(seed) for seed in ("owl", "fox", "elk", "ant")}) > 1


def test_a_lesson_s_sheet_has_its_title_and_its_words(tmp_path, words):
    lesson, file = tmp_path / "Rivers.lamegame", tmp_path / "s.html"
    launch("--save-lesson", lesson, *words)
    assert launch(lesson, "--worksheet", file, "--sheet", "test").status == 0
    test, key = file.read_text(encoding="utf-8").split("Answer key")
    assert "Rivers" in test and "otter" not in test and "otter" in key


@pytest.mark.parametrize(("typed", "status"), [([], 2), (["1111"], 2), (["4321"], 0)])
def test_the_pin_guards_the_answers(tmp_path, words, typed, status):
    file = tmp_path / "s.html"
    run = launch("--worksheet", file, "--sheet", "test", *words, lab=LAB_WITH_A_PIN, typed=typed)
    assert (run.status, file.exists()) == (status, status == 0)


def test_so_does_the_pin_of_a_lesson_s_class(tmp_path):
    set_lesson(make_class(tmp_path, pin="1234"), "Week 12")
    options = (tmp_path / "Week 12.lamegame", "--worksheet", tmp_path / "s.html", "--sheet", "test")
    assert "needs the teacher's PIN" in launch(*options).err
    assert launch(*options, typed=["1234"]).status == 0


def test_every_kind_of_sheet_can_be_asked_for():
    assert "--sheet {" + ",".join(SHEET_KINDS) + "}" in launch("--help").out


def test_a_sheet_needs_a_file_and_words(tmp_path, words):
    assert "Add --worksheet FILE" in launch("--sheet", "test", *words).err
    assert "Add --puzzles FILE" in launch("--sheet", "test", "--worksheet", tmp_path / "s").err
