from collections import Counter
from itertools import pairwise

import pytest

from model.luck import SeededLuck
from model.puzzles.deck import draw_puzzles, fingerprint
from model.puzzles.puzzle import Puzzle

POOL = [Puzzle(word, "Animal") for word in ("ANT", "BEE", "COW", "DOG", "EEL", "FOX", "GNU")]


@pytest.mark.parametrize("rounds", [1, 3, 7, 10])
def test_none_repeats_until_the_list_is_used_up_nor_twice_running(rounds):
    seen, last, drawn = set(), (), []
    for game in range(21):
        last, seen = draw_puzzles(POOL, rounds, seen, SeededLuck(str(game)), last)
        assert len(set(last)) == min(rounds, len(POOL))
        drawn += last
    assert all(sorted(drawn[start : start + 7]) == POOL for start in range(0, len(drawn), 7))
    assert all(first != second for first, second in pairwise(drawn))


def test_every_puzzle_is_as_likely_to_come_first():
    counts = Counter(draw_puzzles(POOL, 1, set(), SeededLuck(str(n)))[0] for n in range(700))
    assert len(counts) == 7 and all(70 < count < 130 for count in counts.values())


def test_a_list_of_one_serves_every_round():
    assert draw_puzzles(POOL[:1], 3, set(), SeededLuck("a"))[0] == (POOL[0],) * 3


def test_the_order_of_the_lines_makes_no_difference():
    luck = SeededLuck("a")
    assert draw_puzzles(POOL, 5, set(), luck) == draw_puzzles(POOL[::-1], 5, set(), luck)


def test_using_up_one_list_forgets_nothing_of_another():
    seen = draw_puzzles(POOL[:2], 1, set(map(fingerprint, POOL)), SeededLuck("a"))[1]
    assert seen > set(map(fingerprint, POOL[2:])) and len(seen) == 6


def test_a_phrase_that_two_lists_share_is_drawn_once():
    pool = [*POOL, *(puzzle._replace(category="Word") for puzzle in POOL)]
    drawn, _ = draw_puzzles(pool, len(POOL), set(), SeededLuck("a"))
    assert sorted(puzzle.phrase for puzzle in drawn) == [puzzle.phrase for puzzle in POOL]
