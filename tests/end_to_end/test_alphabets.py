"""A list with no language plays as in the first release, which wrote all of these samples."""

import re
import shutil
from pathlib import Path

import pytest

from controller.storage.lists.kept import KeptLists
from controller.storage.personal.saves import Saves
from controller.storage.store import Store
from model.puzzles.puzzle import Puzzle, make_puzzle
from tests.support.console import console, launch
from tests.support.luck import landing_on

SAMPLES = Path(__file__).parent / "samples" / "released-words"


@pytest.fixture(autouse=True)
def the_samples_computer(monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "lab-01")
    monkeypatch.delenv("CLIENTNAME", raising=False)


def assert_goes_as(sample, *arguments):
    transcript = (SAMPLES / f"{sample}.txt").read_text(encoding="utf-8")
    assert launch("--text", *arguments, typed=re.findall("‹(.*)›", transcript)).out == transcript


@pytest.mark.parametrize(
    ("sample", "options"),
    [
        ("computers", "--players=:easy,:medium,:hard --rounds=2 --seed=wren"),
        ("mixed", "--players=Ann,Robot:hard --rounds=3 --seed=lynx"),
    ],
)
def test_a_class_code_gives_the_released_game(sample, options):
    assert_goes_as(sample, "--game=words", "--puzzles", SAMPLES / "Europe.tsv", *options.split())


@pytest.mark.parametrize("sample", ["teams", "alone"])
def test_a_released_save_plays_on_as_released(lamegame_home, sample):
    shutil.copytree(SAMPLES / sample, lamegame_home / "computers" / "lab-01" / "saves")
    assert_goes_as(sample, "--resume")


def test_a_released_list_opens_whole_and_with_no_language(lamegame_home):
    shutil.copytree(SAMPLES / "lists", lamegame_home / "lists")
    [kept] = KeptLists(Store(lamegame_home)).load()
    assert len(kept.puzzles) == 7 and {puzzle.language for puzzle in kept.puzzles} == {""}
    assert kept.puzzles[1] == Puzzle("DIE GROSSE STRASSE", "Deutsch", "the big street")


def start(monkeypatch, word, language, *typed):
    puzzle = make_puzzle(word, "Words", "", language)
    monkeypatch.setattr("controller.library.Library.pool", lambda _: [puzzle])
    return console("--game=words", typed=typed, luck=landing_on(500, 500))


def test_a_save_keeps_its_language(monkeypatch):
    assert start(monkeypatch, "ο ήλιος", "el", "spin", "ς").after("The phrase is:")[-1] == "_ ____Σ"
    typed = ["vowel ή", "spell", "solve ο ηλιος"]
    run = console("--resume", typed=typed, luck=landing_on(500))
    assert run.after("The phrase is:")[-1].endswith("5 letters: eta, blank, blank, blank, sigma")
    assert run.after("You solved the puzzle!") == ["You take home $250."]


@pytest.mark.parametrize(("language", "more"), [("", []), ("es", ["es"])])
def test_only_a_save_with_a_language_has_rows_that_the_release_refuses(
    monkeypatch, lamegame_home, language, more
):
    start(monkeypatch, "el año", language, "spin")
    [saved] = Saves(Store(lamegame_home)).unfinished()
    assert saved.setup["puzzles"] == [["EL AÑO", "Words", "", *more]]
    assert saved.setup["typed"] == ["el año"]


def test_a_save_in_an_unknown_language_is_not_played_by_other_rules(monkeypatch, lamegame_home):
    start(monkeypatch, "el año", "es")
    store = Store(lamegame_home)
    [saved] = Saves(store).unfinished()
    saved.setup["puzzles"][0][3] = "xx"
    Saves(store).keep(saved)
    store.flush(5)
    run = launch("--text", "--resume")
    assert run.status == 2 and "cannot be continued" in run.err
