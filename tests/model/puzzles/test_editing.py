import pytest

from model.game import Refusal
from model.puzzles.editing import covered, matching, renamed, with_puzzle
from model.puzzles.puzzle import Puzzle
from model.puzzles.reading import MOST_PUZZLES

OTTER, CAFE = Puzzle("SEA OTTER", "Animal", "It floats"), Puzzle("CAFÉ & BAR", "Place")
LIST = (OTTER, CAFE)


def test_a_covered_puzzle_gives_nothing_away():
    assert covered(OTTER) == ("___ _____", "Animal", "It floats")
    assert covered(Puzzle("OTTER", "Otters", "An otter")) == ("_____", "(hidden)", "(hidden)")


def test_a_search_looks_in_the_phrases_only_when_they_show():
    assert matching(LIST, " sea  otter", in_phrases=True) == [0]
    assert matching(LIST, "otter", in_phrases=False) == []
    assert [matching(LIST, text, False) for text in ("PLACE", "floats", "")] == [[1], [0], [0, 1]]


def test_a_puzzle_is_added_at_the_end_or_changed_in_its_place():
    new, reworded = Puzzle("FOX", "Animal"), OTTER._replace(clue="It swims")
    assert with_puzzle(LIST, None, new) == (OTTER, CAFE, new)
    assert with_puzzle(LIST, 0, reworded) == (reworded, CAFE)


def test_a_repeat_and_a_full_list_are_refused():
    with pytest.raises(Refusal, match="already, as puzzle 2"):
        with_puzzle(LIST, 0, Puzzle("CAFE AND BAR", "Other"))
    with pytest.raises(Refusal, match="at most"):
        with_puzzle((OTTER,) * MOST_PUZZLES, None, CAFE)


def test_renaming_a_list_renames_only_its_own_category():
    assert renamed(LIST, "Place", "Town") == (OTTER, Puzzle("CAFÉ & BAR", "Town"))
