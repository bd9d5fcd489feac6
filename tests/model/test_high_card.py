from collections import Counter
from itertools import product

import pytest

from model.game import Refusal, Score
from model.high_card import HighCard, rank_name
from model.luck import SeededLuck
from tests.support.luck import ScriptedLuck, play


def deal(*ranks, names=("Ann", "Bo"), suits=(0, 1)):
    deals = len(ranks) // 2
    luck = ScriptedLuck(rank=[rank - 1 for rank in ranks], suit=suits * deals)
    return play(
        HighCard(luck), f"first name:{names[0]}", f"second name:{names[1]}", *["deal"] * deals
    )


def test_worked_example():
    assert deal(7, 13, names=("Slydelle", "Kimminy"))[1] == [
        "Slydelle got a Seven",
        "Kimminy got a King",
        "Kimminy is the winner",
    ]


def test_every_rank_has_its_name_and_article():
    assert ", ".join(map(rank_name, range(1, 14))) == (
        "an Ace, a Two, a Three, a Four, a Five, a Six, a Seven, an Eight, a Nine, a Ten, "
        "a Jack, a Queen, a King"
    )


def test_the_higher_rank_wins_and_ace_is_lowest():
    for first, second in product(range(1, 14), repeat=2):
        verdict = f"{'Ann' if first > second else 'Bo'} is the winner"
        assert deal(first, second)[1][-1] == ("It's a tie" if first == second else verdict)


def test_a_suit_never_breaks_a_tie_and_no_card_is_dealt_twice():
    for suits in product(range(4), repeat=2):
        game, said = deal(5, 5, suits=suits)
        assert said[-1] == "It's a tie"
        assert game.cards[0] != game.cards[1]


def test_rematches_keep_a_tally():
    game, _ = deal(2, 1, 9, 3, 4, 4, 1, 13)
    assert game.describe()[-1] == "Wins so far: Ann 2, Bo 1. Ties: 1."
    assert game.scores() == (Score("Ann", 2, "wins"), Score("Bo", 1, "wins"))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (("", "  "), ("Player 1", "Player 2")),
        (("Sam", "sam"), ("Sam", "sam (2)")),
        (("Player 2", ""), ("Player 2", "Player 2 (2)")),
        (("Жанна", "美咲"), ("Жанна", "美咲")),
        (("Jose\u0301", "José"), ("José", "José (2)")),
        (("x" * 30, " Mary \t Jo "), ("x" * 30, "Mary Jo")),
        (("A \x1b B\udcff", "\u200b \u202e"), ("A B", "Player 2")),
    ],
)
def test_names(typed, names):
    assert deal(names=typed)[0].names == names


def test_a_name_over_30_characters_is_refused():
    with pytest.raises(Refusal, match=r"31 characters.*at most 30"):
        deal(names=("x" * 31, ""))


def test_ranks_are_uniform_and_independent():
    game, pairs = HighCard(SeededLuck("ranks"), ("Ann", "Bo")), Counter()
    for _ in range(169 * 20):
        game = game.deal()
        pairs[game.cards[0].rank, game.cards[1].rank] += 1
    assert set(pairs) == set(product(range(1, 14), repeat=2))
    # Chance alone passes this chi-squared limit 999 times in 1,000.
    assert sum((count - 20) ** 2 / 20 for count in pairs.values()) < 231
    assert game.ties / game.deals == pytest.approx(1 / 13, abs=0.015)
