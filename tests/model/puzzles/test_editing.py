import pytest

from model.game import Refusal
from model.list_reader import MOST_PUZZLES, read_list, typed_puzzle
from model.puzzles.editing import covered, matching, renamed, with_puzzle
from model.puzzles.puzzle import Puzzle

OTTER, CAFE = Puzzle("SEA OTTER", "Animal", "It floats"), Puzzle("CAFÉ & BAR", "Place")
LIST = (OTTER, CAFE)


def test_a_covered_puzzle_gives_nothing_away():
    assert covered(OTTER) == Puzzle("___ _____", "Animal", "It floats")
    assert covered(Puzzle("OTTER", "Otters", "An otter")) == Puzzle("_____", "(hidden)", "(hidden)")


def test_a_search_looks_in_the_phrases_only_when_they_show():
    assert matching(LIST, " sea  otter", unlocked=True) == [0]
    assert matching(LIST, "otter", unlocked=False) == []
    assert [matching(LIST, text, False) for text in ("PLACE", "floats", "")] == [[1], [0], [0, 1]]


def test_a_puzzle_is_added_at_the_end_or_changed_in_its_place():
    new, reworded = Puzzle("FOX", "Animal"), OTTER._replace(clue="It swims")
    assert with_puzzle(LIST, None, new) == (OTTER, CAFE, new)
    assert with_puzzle(LIST, 0, reworded) == (reworded, CAFE)


def test_a_repeat_and_a_full_list_are_refused():
    with pytest.raises(Refusal, match="already, as puzzle 2"):
        with_puzzle(LIST, 0, Puzzle("CAFÉ & BAR", "Other"))
    with pytest.raises(Refusal, match="at most"):
        with_puzzle((OTTER,) * MOST_PUZZLES, None, CAFE)


def test_renaming_a_list_renames_only_its_own_category():
    assert renamed(LIST, "Place", "Town") == (OTTER, Puzzle("CAFÉ & BAR", "Town"))


def test_what_the_reader_keeps_apart_can_be_added_and_edited():
    puzzles = read_list("si\nsí\nits\nit's".encode(), "Words").puzzles
    assert len(puzzles) == 4
    assert with_puzzle(puzzles[:3], None, puzzles[3]) == puzzles
    assert with_puzzle(puzzles, 1, puzzles[1]._replace(clue="Yes"))[1].clue == "Yes"


def test_an_underscore_becomes_a_space_whether_read_or_typed():
    reading = read_list(b"sea_otter\nheron\nsea otter\n_wren", "Words")
    assert [puzzle.phrase for puzzle in reading.puzzles] == ["SEA OTTER", "HERON", "WREN"]
    assert [remark.masked for remark in reading.remarks] == [
        "Line 1 had an underscore, which became a space.",
        "Line 3 was left out: it repeats line 1.",
        "Line 4 had an underscore, which became a space.",
    ]
    assert typed_puzzle("sea _ otter", "").phrase == "SEA OTTER"
