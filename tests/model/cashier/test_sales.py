import re

import pytest

from model.cashier.levels import LEVELS
from model.cashier.pieces import example, in_words, read_pieces
from model.cashier.sales import count_up, draw_sales
from model.cashier.worksheet import worksheet
from model.game import Refusal
from model.luck import SeededLuck
from model.money import show_money
from model.tills.catalog import TILLS, till_named

ODD_DRAWERS = ["1,10,25,100", "1", "25", "7,11", "100", "10000", "9999"]


@pytest.mark.parametrize("name", [*TILLS, *ODD_DRAWERS])
def test_every_sale_can_be_counted_up_from_the_till(name):
    till = till_named(name)
    for level in LEVELS:
        sales = draw_sales(SeededLuck(name), level, till)
        assert len(sales) == 10
        for sale in sales:
            assert len({item.name for item in sale.items}) == level.items
            assert all(item.cents > 0 for item in sale.items)
            assert sale.owed == till.rounded(sale.total)
            hops = count_up(sale, till)
            assert [hop.start for hop in hops] + [sale.paid] == [sale.owed] + [h.end for h in hops]
            assert 1 <= sum(hop.pieces for hop in hops) <= 12


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.title)
def test_a_round_keeps_to_its_level_and_never_repeats_an_answer(level):
    for seed in "abcde":
        sales = draw_sales(SeededLuck(seed), level, TILLS["usd"])
        assert len({sale.change for sale in sales}) == 10
        assert all(sale.paid in level.payments for sale in sales)
        assert all(sale.change <= level.most_change for sale in sales)


def test_a_class_code_gives_the_same_sales_on_every_computer():
    sales = draw_sales(SeededLuck("owl"), LEVELS[2], TILLS["usd"])
    assert [(*sale.items[0], sale.paid) for sale in sales[:3]] == [
        ("Paint set", 757, 1000),
        ("Lunch box", 839, 1000),
        ("Umbrella", 931, 1000),
    ]
    assert draw_sales(SeededLuck("fox"), LEVELS[2], TILLS["usd"]) != sales


@pytest.mark.parametrize(
    ("till", "typed", "cents"),
    [
        ("usd", "25 25 10", [25, 25, 10]),
        ("usd", "$1, 5c + 1¢", [100, 5, 1]),
        ("usd", "1.00 .25 $0.10", [100, 25, 10]),
        ("usd", "2 Quarters and 1 dime", [25, 25, 10]),
        ("usd", "5 dollars", [100] * 5),
        ("usd", "3x25 2 x 1 penny", [25, 25, 25, 1, 1, 1]),
        ("eur", "2 2 €2 2 two-euro coins", [2, 2, 200, 200, 200]),
        ("gbp", "£1 20P", [100, 20]),
        ("7,11", "2 coins of 7¢ 11", [7, 7, 11]),
    ],
)
def test_pieces_are_read_as_a_pupil_types_them(till, typed, cents):
    assert [piece.cents for piece in read_pieces(typed, till_named(till))] == cents


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("25 30", "no “30”"), ("251", "no “251”"), ("0x25", "at least one"), (" ", "at least one")],
)
def test_a_piece_that_the_till_lacks_is_named(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_pieces(typed, TILLS["usd"])


@pytest.mark.parametrize("name", [*TILLS, *ODD_DRAWERS])
def test_the_example_can_be_typed(name):
    till = till_named(name)
    assert read_pieces(example(till), till) == till.pieces[-3:]


def test_the_worksheet_keeps_its_answers_for_the_key():
    till, level = TILLS["gbp"], LEVELS[3]
    sales = draw_sales(SeededLuck("owl"), level, till)
    questions, key = worksheet(sales, level, till, "owl").split("Answer key")
    for sale in sales:
        pieces = in_words(till.fewest_pieces(sale.change))
        change = show_money(sale.change, till.currency)
        assert show_money(sale.total, till.currency) in questions
        assert f'</td><td class="money">{change}</td><td class="piece">' not in questions
        assert f"<b>{change}</b></td><td>{pieces}</td>" in key


def test_the_worksheet_needs_no_other_file_and_a_code_stays_text():
    sales = draw_sales(SeededLuck("owl"), LEVELS[0], TILLS["usd"])
    page = worksheet(sales, LEVELS[0], TILLS["usd"], "<script>&")
    assert "&lt;script&gt;&amp;" in page
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)
