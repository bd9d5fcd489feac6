import pytest

from model.game import Refusal
from model.make_change import MakeChange, make_change
from model.tills.catalog import till_named
from tests.support.luck import play

USD = till_named("usd")


def sale(owed, paid, till="usd"):
    return play(MakeChange(till_named(till)), f"owed:{owed}", f"paid:{paid}")


@pytest.mark.parametrize(
    ("owed", "paid", "lines"),
    [
        ("3.16", "20", "Change due: $16.84/16 dollars/3 quarters/1 nickel/4 pennies"),
        ("2.33", "5", "Change due: $2.67/2 dollars/2 quarters/1 dime/1 nickel/2 pennies"),
        (".91", "1.00", "Change due: $0.09/1 nickel/4 pennies"),
        ("0", "1.41", "Change due: $1.41/1 dollar/1 quarter/1 dime/1 nickel/1 penny"),
        (".80", "1", "Change due: $0.20/2 dimes"),
        ("5", "5", "No change is due."),
        ("5", "3.50", "The amount paid is $1.50 short."),
    ],
)
def test_worked_examples(owed, paid, lines):
    game, said = sale(owed, paid)
    assert said == list(game.describe()) == lines.split("/")
    assert game.over


def test_a_short_payment_ends_the_sale():
    with pytest.raises(Refusal, match="not on offer"):
        play(sale("5", "3.50")[0], "paid:1.50")


def test_the_next_sale_owes_nothing_to_the_last():
    assert play(sale("5", "9")[0], "owed:1", "paid:2")[1] == ["Change due: $1.00", "1 dollar"]


def test_change_adds_up_in_the_fewest_pieces_largest_first():
    fewest = [0]
    for cents in range(1, 2_000):
        fewest.append(1 + min(fewest[cents - c] for c in (1, 5, 10, 25, 100) if c <= cents))
        pieces = make_change(2_000 - cents, 2_000, USD).pieces
        values, counts = [piece.cents for piece, _ in pieces], [count for _, count in pieces]
        assert sum(piece.cents * count for piece, count in pieces) == cents
        assert sum(counts) == fewest[cents]
        assert values == sorted(set(values), reverse=True) and 0 not in counts


def test_a_till_that_rounds_says_so():
    rounding = "Cash is rounded to the nearest 5 cents."
    assert sale(".92", "1", "cad")[1] == [rounding, "Change due: $0.10", "1 dime"]
    assert sale("1.02", "1", "cad")[1] == [rounding, "No change is due."]


def test_a_drawer_with_no_exact_change_still_says_what_is_due():
    due, problem = sale(".97", "1", "10,25")[1]
    assert due == "Change due: $0.03" and "no exact change" in problem
