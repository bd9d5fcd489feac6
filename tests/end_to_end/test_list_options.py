"""A list's language, encoding and layout on the command line, and what is kept of them."""

import json
import shutil
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.lists.handover import collect, hand_over
from controller.storage.lists.kept import KeptList, KeptLists
from controller.storage.store import Store
from model.list_reader import as_workbook, read_list
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.editing import covered, in_language
from model.puzzles.puzzle import PuzzleList, make_puzzle
from tests.support.console import console, launch

TESTS = Path(__file__).parents[1]
VOCABULARY = TESTS / "model" / "list_reader" / "samples" / "vocabulary"
STORED = TESTS / "controller" / "storage" / "samples"
GERMAN = KeptList(
    "Deutsch 1",
    (make_puzzle("die Straße", "Stadt", "street", "de"), make_puzzle("BÄR", "Tiere", "", "de")),
)


@pytest.mark.parametrize(
    ("option", "value", "advice"),
    [
        ("--list-language", "xx", "Use one of be, bg"),
        ("--list-language", "", "Use one of be, bg"),
        ("--encoding", "klingon", "such as utf-8"),
        ("--encoding", "hex", "such as utf-8"),
        ("--encoding", "", "such as utf-8"),
        ("--columns", "pears", "pairs"),
    ],
)
def test_a_wrong_value_is_refused_before_the_file_is_looked_for(option, value, advice):
    status, out, err = launch("--check-puzzles", "missing.txt", option, value)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"lamegame: {option}: ") and advice in err


def test_an_encoding_needs_a_file():
    run = launch("--text", "--encoding", "cp1250")
    assert run.status == 2 and "--puzzles" in run.err


@pytest.mark.parametrize(("language", "solves"), [("none", 1), ("es", 0), ("Spanish", 0)])
def test_the_language_reaches_play(tmp_path, language, solves):
    (tmp_path / "year.txt").write_text("el año", "utf-8")
    options = (tmp_path / "year.txt", "--game=words", "--list-language", language)
    assert len(console(*options, typed=["solve el ano"]).after("You solved")) == solves


def test_a_file_that_is_not_unicode_is_offered_the_others_and_then_read_right():
    file = VOCABULARY / "ukrainian-1251.txt"
    assert "--encoding cp1251: Cyrillic. A line reads: " in launch("--check-puzzles", file).err
    assert "cp1251 (Cyrillic)" in launch("--text", file).err
    run = launch("--check-puzzles", file, "--encoding", "windows-1251")
    assert file.read_text("cp1251").split()[0].upper() in run.out
    assert "--encoding" not in run.err and "Ukrainian" in run.err


def test_each_offer_gives_the_puzzle_that_stands_beside_it(tmp_path):
    (tmp_path / "sea.txt").write_text("phare,light\nsable,sand\nvague,wave\nmer,sea\neau,water\n")
    lines = launch("--check-puzzles", tmp_path / "sea.txt").err.splitlines()
    offers = [line.strip() for line in lines if line.startswith("  --columns")]
    assert any(offer.startswith("--columns pairs:") for offer in offers) and len(offers) > 4
    for offer in offers:
        word = offer.partition("It gives: ")[2].partition(" (")[0]
        again = launch("--check-puzzles", tmp_path / "sea.txt", *offer.partition(":")[0].split())
        assert f"\t{word.upper()}\t" in again.out


def test_version_2_of_a_kept_list_is_read_and_written_as_in_its_sample(tmp_path):
    assert KeptLists(Store(shutil.copytree(STORED / "version-2", tmp_path / "a"))).load() == [
        GERMAN
    ]
    store = Store(tmp_path / "b")
    KeptLists(store).keep(GERMAN)
    store.flush(5)
    [sample], [written] = (home.glob("lists/*") for home in (STORED / "version-2", store.folder))
    assert written.read_bytes().strip() == sample.read_bytes().strip()
    assert json.loads(written.read_bytes())["version"] == 2  # The first release leaves it alone.


def test_a_released_list_changes_its_version_only_once_it_has_more_to_keep(tmp_path):
    released = TESTS / "end_to_end" / "samples" / "released-words" / "lists"
    [file] = shutil.copytree(released, tmp_path / "lists").iterdir()
    store = Store(tmp_path)
    [old] = KeptLists(store).load()
    for language, version in (("", 1), ("es", 2)):
        KeptLists(store).keep(old._replace(puzzles=in_language(old.puzzles, language)))
        store.flush(5)
        [new] = KeptLists(Store(tmp_path)).load()
        assert new.puzzles == tuple(each._replace(language=language) for each in old.puzzles)
        assert json.loads(file.read_bytes())["version"] == version


def test_a_list_in_a_language_of_a_later_release_is_left_alone(tmp_path):
    [file] = shutil.copytree(STORED / "version-2", tmp_path / "home").glob("lists/*")
    later = disk.pack(disk.SecondVersion(name="Deutsch 1", puzzles=[["A", "", "", "xx", ""]]))
    file.write_bytes(later)
    store = Store(tmp_path / "home")
    assert KeptLists(store).load() == [] and file.read_bytes() == later
    assert "newer" in store.take_notices()[0]


def test_the_console_is_handed_the_spelling_and_the_language():
    mixed = PuzzleList("Mixed", (*GERMAN.puzzles, make_puzzle("ήλιος", "Sky", "", "el")))
    assert collect(hand_over(mixed)) == mixed


@pytest.mark.parametrize("clue", ["", "a clue"])
def test_a_workbook_keeps_the_spelling_and_every_language(clue):
    for code, alphabet in ALPHABETS.items():
        words = (alphabet.letters[:5].capitalize(), alphabet.letters[-6:].lower())
        puzzles = tuple(make_puzzle(word, "Week 1", clue, code) for word in words)
        assert read_list(as_workbook(puzzles), "").puzzles == puzzles


def test_a_change_of_language_never_makes_two_words_one():
    turkish = tuple(make_puzzle(word, "", "", "tr") for word in ("sır", "sir"))
    assert [each.word for each in in_language(turkish, "")] == ["sır", "sir"]


def test_a_hint_is_covered_by_the_rules_of_its_language():
    assert covered(make_puzzle("ο ήλιος", "Sky", "ήλιος", "el")).clue == "(hidden)"
