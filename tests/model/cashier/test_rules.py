from dataclasses import replace
from random import Random

import pytest

from model.cashier.levels import LEVELS, level_named
from model.cashier.pieces import in_words
from model.cashier.rules import Cashier
from model.cashier.sales import Purchase, Sale, draw_sales
from model.game import Move, Refusal, Score
from model.luck import SeededLuck
from model.tills.catalog import TILLS, till_named

NOTEBOOK = Sale((Purchase("Notebook", 316),), 316, 500)


def started(level=3, till="usd"):
    till, level = till_named(till), level_named(str(level))
    return Cashier(till, level, draw_sales(SeededLuck("owl"), level, till))


def selling(sale, level=3, till="usd"):
    return replace(started(level, till), sales=(sale,) * 10)


def play(game, *lines):
    """The state after the moves, and what the last one said."""
    for line in lines:
        game, events = game.play(Move(*line.split(" ", 1)))
    return game, " ".join(event.sentence for event in events)


def give_right_change(game):
    return play(game, f"give {in_words(game.till.fewest_pieces(game.sale.change))}")[0]


def finish(game, skips=0, hints=0):
    while not game.over:
        if game.served:
            game = play(game, "next")[0]
        elif game.turn < skips:
            game = play(game, "skip")[0]
        else:
            game = give_right_change(play(game, "hint")[0] if game.turn < hints else game)
    return game


def test_the_fewest_pieces_are_praised():
    game, said = play(selling(NOTEBOOK), "add $1", "add 3 quarters", "add 5 4x1", "give")
    assert said == (
        "Right! $1.84 in the fewest pieces: 1 dollar, 3 quarters, 1 nickel and 4 pennies."
    )
    assert game.served


def test_the_right_amount_in_more_pieces_counts_and_shows_the_better_way():
    game, said = play(selling(NOTEBOOK), "give 7x25 9x1")
    assert "You used 16, and 9 will do: 1 dollar, 3 quarters, 1 nickel and 4 pennies." in said
    assert game.served
    assert game.missed == ()


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ("$1 $1", "Too much. $3.16 and your $2.00 make $5.16, but the customer paid $5.00."),
        ("$1", "Too little. $3.16 and your $1.00 make $4.16, but the customer paid $5.00."),
    ],
)
def test_a_wrong_amount_is_explained_and_stays_on_the_counter(pieces, expected):
    game, said = play(selling(NOTEBOOK), f"give {pieces}")
    assert said == expected
    assert not game.served
    assert len(game.counter) == len(pieces.split())


def test_pieces_named_with_give_take_the_place_of_a_wrong_amount():
    assert play(selling(NOTEBOOK), "give $1", "give $1 3x25 5 4x1")[0].served


def test_pieces_are_taken_back_and_cleared():
    game, said = play(selling(NOTEBOOK), "add 25 10 25 1", "remove 25")
    assert said == "Took back 1 quarter. That makes $0.36."
    assert [piece.cents for piece in game.counter] == [25, 10, 1]
    assert play(game, "clear")[0].counter == ()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["give"], "at least one piece"),
        (["remove 25"], "nothing on the counter"),
        (["add 10", "remove 25"], "not that many quarters"),
        (["add 60x1", "add 41x1"], "holds 100 pieces"),
        (["next"], "not on offer"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused(lines, cause):
    with pytest.raises(Refusal, match=cause):
        play(selling(NOTEBOOK), *lines)


@pytest.mark.parametrize("level", ["-1", "6", "", "two"])
def test_a_level_that_does_not_exist_is_refused(level):
    with pytest.raises(Refusal, match="from 1 to 5"):
        started(level)


def test_each_hint_counts_up_one_step_further_and_then_all_are_repeated():
    game = selling(NOTEBOOK)
    hints = [play(game, *["hint"] * count)[1] for count in range(1, 6)]
    assert hints[:4] == [
        "Count up from $3.16: add 4 pennies to make $3.20.",
        "Count up from $3.20: add 1 nickel to make $3.25.",
        "Count up from $3.25: add 3 quarters to make $4.00.",
        "Count up from $4.00: add 1 dollar to make $5.00.",
    ]
    assert hints[4] == " ".join(hints[:4])
    assert game.hops == ()


def test_a_missed_sale_comes_back_once_and_goes_into_the_score():
    game = started()
    first = game.sale
    game = give_right_change(play(game, "give 20x$1", "give", "clear")[0])
    for _ in range(9):
        game = give_right_change(play(game, "next")[0])
    assert not game.over
    game = play(game, "next")[0]
    assert (game.sale, game.progress()) == (first, "Second try 1 of 1")
    game, said = play(game, "skip")
    assert game.over
    assert "You got 9 of 10 right first time." in said
    sale = f"${first.total / 100:.2f} out of ${first.paid / 100:.2f}"
    assert game.scores() == (Score("", 9, "of 10", (sale,)),)


@pytest.mark.parametrize(
    ("level", "skips", "hints", "advice"),
    [
        (2, 1, 0, "move up to level 3"),
        (2, 2, 0, "Stay on level 2"),
        (2, 0, 2, "Stay on level 2"),
        (2, 4, 0, "Stay on level 2"),
        (2, 5, 0, "down to level 1"),
        (1, 10, 0, "Stay on level 1"),
        (5, 0, 0, "top level"),
    ],
)
def test_the_round_ends_with_a_suggestion(level, skips, hints, advice):
    assert advice in finish(started(level), skips, hints).advice()


def test_only_the_first_level_shows_the_change_due():
    shown = ["Change due" in " ".join(started(level.number).describe()) for level in LEVELS]
    assert shown == [True, False, False, False, False]


def test_the_top_level_keeps_every_total_to_itself():
    game, said = play(started(5), "add 25 10")
    assert said == "Added 1 quarter and 1 dime."
    assert game.describe()[-1] == "On the counter: 1 quarter and 1 dime."
    assert not any(line.startswith("Total") for line in game.describe())
    assert any(line.startswith("Total") for line in started(4).describe())


def test_canadian_rounding_is_shown():
    game = selling(Sale((Purchase("Pen", 198),), 200, 500), till="cad")
    assert game.describe()[1:5] == (
        "Pen: $1.98",
        "Rounded to: $2.00",
        "Paid: $5.00",
        "Cash is rounded to the nearest 5 cents.",
    )


@pytest.mark.parametrize("till", [*TILLS, "7,11"])
def test_random_play_always_reaches_the_end(till):
    random = Random(till)
    game = started(random.randint(1, 5), till)
    while not game.over:
        offer = random.choice([offer for offer in game.offers() if not offer.blocked])
        pieces = game.counter if offer.verb == "remove" else game.till.pieces
        game, _ = game.play(Move(offer.verb, random.choice(pieces).label if offer.question else ""))
        assert game.describe()
    assert game.turn == 9 + len(game.missed)
