from random import Random

import pytest

from model.game import Refusal
from model.money import MOST_CENTS
from model.tills.catalog import TILLS, till_named
from model.tills.till import count_line


def lines(till, cents):
    return [count_line(piece, count) for piece, count in till_named(till).fewest_pieces(cents)]


def fewest_by_trying_everything(values, most):
    fewest = [0]
    for cents in range(1, most + 1):
        before = [fewest[cents - value] for value in values if value <= cents]
        fewest.append(min((count + 1 for count in before if count is not None), default=None))
    return fewest


def check_against_trying_everything(till, most):
    values = [piece.cents for piece in till.pieces]
    for cents, fewest in enumerate(fewest_by_trying_everything(values, most)):
        assert till.can_make(cents) == (fewest is not None), (till.key, cents)
        if fewest is not None:
            change = till.fewest_pieces(cents)
            assert sum(piece.cents * count for piece, count in change) == cents
            assert sum(count for _, count in change) == fewest, (till.key, cents)


@pytest.mark.parametrize(
    ("till", "cents", "expected"),
    [
        ("usd", 1684, ["16 dollars", "3 quarters", "1 nickel", "4 pennies"]),
        ("usd", 125_000, ["1250 dollars"]),
        ("usd", 0, []),
        ("usd-notes", 1601, ["1 ten-dollar bill", "1 five-dollar bill", "1 dollar", "1 penny"]),
        ("EUR", 440, ["2 two-euro coins", "2 twenty-cent coins"]),
        (" gbp ", 503, ["1 five-pound note", "1 two-pence coin", "1 penny"]),
        ("cad", 330, ["1 toonie", "1 loonie", "1 quarter", "1 nickel"]),
        ("1,10,25,100", 30, ["3 dimes"]),
        ("1,10,25,100", MOST_CENTS - 70, ["999999 dollars", "3 dimes"]),
        ("4, 3 1;1", 6, ["2 coins of 3¢"]),
        ("1,9999,10000", 9999 * 5000, ["5000 coins of $99.99"]),
    ],
)
def test_change_is_the_fewest_pieces_largest_first(till, cents, expected):
    assert lines(till, cents) == expected


@pytest.mark.parametrize("till", TILLS.values(), ids=TILLS)
def test_each_till_agrees_with_trying_everything(till):
    check_against_trying_everything(till, 5500)


def test_random_drawers_agree_with_trying_everything():
    random = Random(7)
    for _ in range(60):
        values = random.sample(range(1, 40), random.randint(1, 5))
        check_against_trying_everything(till_named(",".join(map(str, values))), 900)


def test_no_exact_change_is_refused_with_what_the_till_holds():
    with pytest.raises(Refusal, match=r"no exact change for \$0\.15.*25¢, 10¢"):
        till_named("10,25").fewest_pieces(15)


def test_canadian_cash_rounds_to_the_nearest_five_cents():
    rounded = [TILLS["cad"].rounded(cents) for cents in range(100, 111)]
    assert rounded == [100, 100, 100, 105, 105, 105, 105, 105, 110, 110, 110]
    assert TILLS["usd"].rounded(103) == 103


@pytest.mark.parametrize(
    ("till", "cents", "labels"),
    [("usd", 1000, ["$10"]), ("7,11", 50, ["25¢", "25¢"]), ("gbp", 50, ["50p"])],
)
def test_a_customer_pays_with_real_money_whatever_the_drawer_holds(till, cents, labels):
    assert [piece.label for piece in till_named(till).as_paid(cents)] == labels


def test_a_drawer_is_named_again_by_its_key():
    drawer = till_named("100, 025,1,10,10")
    assert drawer.key == "1,10,25,100"
    assert till_named(drawer.key) == drawer


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "list of values"),
        ("yen", "usd, usd-notes, eur, gbp, cad"),
        ("1,-5", "whole cents"),
        ("0.25", "whole cents"),
        ("²", "whole cents"),
        ("0,5", "1 to 10000"),
        ("1,10001", "1 to 10000"),
        pytest.param("9" * 5000, "1 to 10000", id="thousands of digits"),
        (",".join(map(str, range(1, 14))), "at most 12"),
        ("4999,9999,10000", "too many ways"),
    ],
)
def test_a_wrong_till_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        till_named(text)


def luminance(colour):
    parts = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", [*TILLS, "7,50,200,5000,10000"])
def test_pieces_are_largest_first_and_their_labels_read_well(name):
    pieces = till_named(name).pieces
    assert list(pieces) == sorted(pieces, reverse=True)
    for piece in pieces:
        assert (luminance(piece.colour) + 0.05) / (luminance("#101a33") + 0.05) >= 7
