import pytest

from model.game import Refusal
from model.list_reader import MOST_PUZZLES, read_list, typed_puzzle
from model.puzzles.editing import (
    ListChange,
    check_fits,
    covered,
    in_language,
    matching,
    not_in,
    renamed,
    whole_list,
)
from model.puzzles.puzzle import Puzzle, PuzzleList

OTTER, CAFE = Puzzle("SEA OTTER", "Animal", "It floats"), Puzzle("CAFÉ & BAR", "Place")
LIST = (OTTER, CAFE)


def test_a_covered_puzzle_gives_nothing_away():
    assert covered(OTTER) == Puzzle("___ _____", "Animal", "It floats")
    assert covered(Puzzle("OTTER", "Otters", "An otter")) == Puzzle("_____", "(hidden)", "(hidden)")


def test_a_search_looks_in_the_phrases_only_when_they_show():
    assert matching(LIST, " sea  otter", unlocked=True) == [0]
    assert matching(LIST, "otter", unlocked=False) == []
    assert [matching(LIST, text, False) for text in ("PLACE", "floats", "")] == [[1], [0], [0, 1]]


def test_a_change_takes_the_place_of_part_of_one_section():
    fox, weeks = Puzzle("FOX", "Animal"), [PuzzleList("1", LIST), PuzzleList("2", LIST)]
    assert ListChange(1, 2, 2, (fox,)).made_in(weeks) == [("1", LIST), ("2", (*LIST, fox))]
    assert ListChange(0, 0, 1, (fox,)).made_in(weeks) == [("1", (fox, CAFE)), ("2", LIST)]
    assert whole_list(weeks) == LIST


def test_a_repeat_and_a_full_list_are_refused():
    with pytest.raises(Refusal, match="already, as puzzle 2"):
        check_fits(LIST, 0, Puzzle("CAFÉ & BAR", "Other"))
    with pytest.raises(Refusal, match="at most"):
        check_fits((OTTER,) * MOST_PUZZLES, None, CAFE)


def test_renaming_a_list_renames_only_its_own_category():
    assert renamed(LIST, "Place", "Town") == (OTTER, Puzzle("CAFÉ & BAR", "Town"))


@pytest.mark.parametrize(
    "pair", ["si/sí", "its/it's", "Sie/sie", "Maße/Masse", "bat=it flies/bat=it hits a ball"]
)
def test_words_that_a_teacher_tells_apart_are_no_repeat(pair):
    sides = [each.partition("=") for each in pair.split("/")]
    first, second = (typed_puzzle(word, "Words", clue) for word, _, clue in sides)
    check_fits((first,), None, second)
    assert not_in((first,), (first, second, second)) == (second,)
    assert [each.word for each in in_language((first, second), "de")] == [first.word, second.word]


def test_an_underscore_becomes_a_space_whether_read_or_typed():
    reading = read_list(b"sea_otter\nheron\nsea otter\n_wren", "Words")
    assert [puzzle.phrase for puzzle in reading.puzzles] == ["SEA OTTER", "HERON", "WREN"]
    assert [remark.masked for remark in reading.remarks] == [
        "Line 1 had an underscore, which became a space.",
        "Line 3 was left out: it repeats line 1.",
        "Line 4 had an underscore, which became a space.",
    ]
    assert typed_puzzle("sea _ otter", "").phrase == "SEA OTTER"
