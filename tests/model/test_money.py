from random import Random

import pytest

from model.game import Refusal
from model.money import MOST_CENTS, read_amount, show_dollars, show_money
from model.wording import counted

READ = {
    "20": 2000,
    "20.": 2000,
    ".91": 91,
    "3.5": 350,
    "007": 700,
    "0": 0,
    "  3.16\t": 316,
    **dict.fromkeys(("$3.16", "$ 3.16", "3.16$", "3.16 $", "3,16"), 316),
    **dict.fromkeys(("1,250", "1,250.00", "1 250,00", "1\u202f250,00", "1.250,00"), 125_000),
    "3,5": 350,
    "91c": 91,
    "91¢": 91,
    "91 C": 91,
    "91\N{CYRILLIC SMALL LETTER ES}": 91,
    "250c": 250,
    **dict.fromkeys(("1000000", "$1,000,000.00", "1.000.000"), 100_000_000),
}
REFUSED = {
    **dict.fromkeys(("3.165", "1.250", "0,125"), "at most two decimals"),
    **dict.fromkeys(("", "   "), "Type an amount"),
    **dict.fromkeys(("-5", "-$5", "$-5", "−.5"), "cannot be negative"),
    **dict.fromkeys(("five", "nan", "inf", "1e3", "1_0", "²", "$", ".", "$5$"), "not an amount"),
    **dict.fromkeys(("1,2,3", "1.2.3", "12 34"), "out of place"),
    **dict.fromkeys(("1000000.01", "100000001c"), "over $1,000,000"),
    "9.5c": "Cents are whole",
}


@pytest.mark.parametrize(("typed", "cents"), READ.items())
def test_an_amount_is_read_as_a_person_reads_it(typed, cents):
    assert read_amount(typed) == cents


@pytest.mark.parametrize(("typed", "cause"), REFUSED.items())
def test_a_refusal_says_what_is_wrong_and_gives_an_example(typed, cause):
    with pytest.raises(Refusal, match=r"(such as|like) \d") as refusal:
        read_amount(typed)
    assert cause in str(refusal.value)


def test_thousands_of_digits_are_merely_too_much():
    with pytest.raises(Refusal, match="over"):
        read_amount("9" * 10_000)


def test_amounts_are_shown_with_commas_and_the_sign_first():
    assert list(map(show_money, (1684, 125_000, 9, -5))) == [
        "$16.84",
        "$1,250.00",
        "$0.09",
        "-$0.05",
    ]
    assert list(map(show_dollars, (1150, -100, 0))) == ["$1,150", "-$100", "$0"]


def test_what_is_shown_reads_back_to_the_cent():
    for cents in (*range(2_000), *Random(1).sample(range(MOST_CENTS), 500)):
        read = read_amount(show_money(cents))
        assert (read, type(read)) == (cents, int)


def test_any_text_is_an_amount_or_a_refusal():
    random, outcomes = Random(2), set()
    for _ in range(3_000):
        try:
            cents = read_amount("".join(random.choices("0019.,$ c¢-e_٣", k=random.randrange(8))))
            outcomes.add(0 <= cents <= MOST_CENTS)
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_a_count_is_singular_only_for_one():
    assert [counted(n, "round") for n in (0, 1, 1250)] == ["0 rounds", "1 round", "1,250 rounds"]
