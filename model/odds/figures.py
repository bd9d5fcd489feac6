"""Exact fractions as people read them, and the numbers that people type."""

from __future__ import annotations

import re
from fractions import Fraction

from model.game import Refusal
from model.language import _
from model.money import with_symbol
from model.wording import in_own_marks, show_number, ungrouped


def decimal(value: Fraction, places: int) -> str:
    """`1,234.57`, without a sign. A half rounds up, as it does at school."""
    whole, part = divmod(int(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole:,}.{part:0{places}}" if places else f"{whole:,}"


def percent(chance: Fraction) -> str:
    return as_percent(decimal(chance * 100, 2))


def as_percent(figure: str) -> str:
    return _("{number}%").format(number=in_own_marks(figure))


def in_so_many(chance: Fraction) -> str:
    """`5 in 16`. A spreadsheet would take `5/16` for a date."""
    # Translators: a chance, such as "5 in 16".
    return _("{ways} in {total}").format(
        ways=show_number(chance.numerator), total=show_number(chance.denominator)
    )


def show_gain(gain: Fraction | int, symbol: str) -> str:
    """`+$1.5625`, `-$0.50` or `0`, with no more decimals than it needs."""
    places = 4 if -100 < gain < 100 else 2
    digits = decimal(Fraction(gain), places).rstrip("0").rstrip(".")
    if symbol and digits[-2:-1] == ".":
        digits += "0"
    sign = "" if digits == "0" else "+" if gain > 0 else "-"
    return sign + with_symbol(digits, symbol)


def read_number(typed: str, least: int, most: int, unit: str = "") -> Fraction:
    """A number such as `-2.5`, `1,000` or `+$3`, which may carry its `unit`."""
    text = ungrouped(re.sub("[−–]", "-", "".join(typed.split())).replace(unit, "", 1))
    if re.fullmatch(r"[-+]?([0-9]{1,12}[.,]?|[0-9]{0,12}[.,][0-9]{1,12})", text):
        number = Fraction(text.replace(",", "."))
        if least <= number <= most:
            return number
    raise Refusal(
        _("Enter a number from {least} to {most}.").format(
            least=show_number(least), most=show_number(most)
        )
    )


def read_whole_number(typed: str, least: int, most: int, unit: str = "") -> int:
    # 1.000 and 1,000 are both a thousand, since a whole number has no other use for either mark.
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}([.,][0-9]{3})+", typed.strip()):
        typed = re.sub("[.,]", "", typed)
    number = read_number(typed, least, most, unit)
    if number.denominator != 1:
        raise Refusal(
            _("Enter a whole number from {least} to {most}.").format(
                least=show_number(least), most=show_number(most)
            )
        )
    return int(number)
