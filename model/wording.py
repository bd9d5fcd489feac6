"""Small turns of phrase that several screens need."""

import re
from collections.abc import Iterable, Sequence

from model.language import _, pgettext


def counted(count: int, noun: str) -> str:
    """`1 puzzle`, `1,250 puzzles`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`Ana`, `Ana and Ben`, `Ana, Ben and Chloe`. The joiner is "and" or "or"."""
    *others, last = words
    # Translators: the end of a list, such as "Ana, Ben and Chloe".
    ending = _("{others} and {last}") if joiner == "and" else _("{others} or {last}")
    return ending.format(others=", ".join(others), last=last) if others else last


def number_marks() -> tuple[str, str]:
    """What groups the thousands, and what starts the decimals."""
    # Translators: write this number as your language does, such as 1.234,5. It sets the marks
    # for every number. If a space groups the thousands, use a no-break space.
    found = re.fullmatch(r"1(\D?)234(\D)5", pgettext("number", "1,234.5"))
    return (found[1], found[2]) if found else (",", ".")


def in_own_marks(figure: str) -> str:
    """`1.250,50` in Spanish, for `1,250.50`."""
    thousands, decimals = number_marks()
    return figure.translate({ord(","): thousands, ord("."): decimals})


def ungrouped(typed: str) -> str:
    """`1250,5` in German, for `1.250,5`. What is not grouped in the language's way is kept."""
    thousands, decimals = number_marks()
    groups = rf"[-+]?[1-9][0-9]{{0,2}}({re.escape(thousands)}[0-9]{{3}})+"
    is_grouped = re.fullmatch(rf"{groups}({re.escape(decimals)}[0-9]*)?", typed)
    return typed.replace(thousands, "") if is_grouped else typed


def show_number(number: int) -> str:
    return in_own_marks(f"{number:,}")


def some_of(words: Sequence[str], most: int) -> str:
    """`Ana, Ben and Chloe`, or with too many, `Ana, Ben and 26 more`."""
    shown = words if len(words) <= most else [*words[:most], f"{len(words) - most:,} more"]
    return listed(shown) if shown else ""


def first_few(sentences: Sequence[str], most: int) -> str:
    """As one text. Any beyond so many are only counted."""
    more = [f"And {len(sentences) - most:,} more."] if len(sentences) > most else []
    return " ".join([*sentences[:most], *more])
