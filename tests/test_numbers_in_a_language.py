"""A number that is shown in a language can be typed back, and is spoken, in that language."""

from fractions import Fraction

import pytest

from controller.languages import BUILT_IN, Languages
from model.language import speaking
from model.money import CURRENCIES, EUROS, read_amount, show_cents, show_money, show_short
from model.odds.figures import read_number, read_whole_number
from model.wording import in_own_marks
from view.voice.ear import for_the_ear


@pytest.mark.parametrize("code", ["en", *BUILT_IN])
def test_what_is_shown_can_be_typed_back(code):
    with speaking(Languages().first_of(code)):
        for currency in CURRENCIES.values():
            for cents in (5, 316, 220_000, 125_050, 100_000_000):
                for show in (show_money, show_short):
                    assert read_amount(show(cents, currency), currency) == cents
            assert read_amount(show_cents(91, currency.cent_marks[0]), currency) == 91
        assert read_number(in_own_marks("1.551"), 0, 9999) == Fraction("1.551")
        assert read_number(in_own_marks("1,551"), 0, 9999) == 1551
        assert read_whole_number("1.000", 0, 9999) == read_whole_number("1,000", 0, 9999) == 1000


def test_german_cents_are_written_ct_and_spoken_in_full():
    with speaking(Languages().first_of("de")):
        assert show_cents(50, "c") == "50\xa0ct"
        assert for_the_ear(show_cents(50, "c")) == "50 Cent"
        assert for_the_ear(show_money(101, EUROS)) == "ein Euro und ein Cent"
