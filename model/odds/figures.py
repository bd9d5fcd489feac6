"""Exact fractions as people read them, and the numbers that people type."""

from __future__ import annotations

import re
from fractions import Fraction

from model.game import Refusal


def decimal(value: Fraction, places: int) -> str:
    """`1,234.57`, without a sign. A half rounds up, as it does at school."""
    whole, part = divmod(int(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    return f"{whole:,}.{part:0{places}}" if places else f"{whole:,}"


def percent(chance: Fraction) -> str:
    return f"{decimal(chance * 100, 2)}%"


def in_so_many(chance: Fraction) -> str:
    """`5 in 16`. A spreadsheet would take `5/16` for a date."""
    return f"{chance.numerator:,} in {chance.denominator:,}"


def show_gain(gain: Fraction | int, symbol: str) -> str:
    """`+$1.5625`, `-$0.50` or `0`, with no more decimals than it needs."""
    places = 4 if -100 < gain < 100 else 2
    digits = decimal(Fraction(gain), places).rstrip("0").rstrip(".")
    if symbol and digits[-2:-1] == ".":
        digits += "0"
    sign = "" if digits == "0" else "+" if gain > 0 else "-"
    return f"{sign}{symbol}{digits}"


def read_number(typed: str, least: int, most: int, unit: str = "") -> Fraction:
    """A number such as `-2.5`, `1,000` or `+$3`, which may carry its `unit`."""
    text = re.sub("[−–]", "-", "".join(typed.split())).replace(unit, "", 1)
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?", text):
        text = text.replace(",", "")
    if re.fullmatch(r"[-+]?([0-9]{1,12}[.,]?|[0-9]{0,12}[.,][0-9]{1,12})", text):
        number = Fraction(text.replace(",", "."))
        if least <= number <= most:
            return number
    raise Refusal(f"Enter a number from {least:,} to {most:,}.")


def read_whole_number(typed: str, least: int, most: int, unit: str = "") -> int:
    # In much of Europe 1.000 is a thousand, and a whole number has no other use for the point.
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(\.[0-9]{3})+", typed.strip()):
        typed = typed.replace(".", "")
    number = read_number(typed, least, most, unit)
    if number.denominator != 1:
        raise Refusal(f"Enter a whole number from {least:,} to {most:,}.")
    return int(number)
