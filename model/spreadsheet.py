"""Tables as CSV that Excel opens correctly, with no text run as a formula.

A spreadsheet runs a cell that starts with = + - or @, so such text is written behind an
apostrophe. Text that only looks guarded gets one more, which lets `unguarded` undo it exactly.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

# The full-width forms start a formula in East Asian versions of Excel.
FORMULA = re.compile(r"'*(?:\s*[-=+@－＝＋＠]|[\t\r\n])")
# Where the list separator is a semicolon, Excel splits an unquoted cell at it.
AFTER_SEPARATOR = re.compile(r"(?<=[;\t\r\n])(?='*[ \"]*[-=+@－＝＋＠])")
GUARD_AFTER_SEPARATOR = re.compile(r"(?<=[;\t\r\n])'(?='*[ \"]*[-=+@－＝＋＠])")


class Number(str):
    """An exact decimal such as "-12.50", which a spreadsheet should take as a number."""


def csv_bytes(rows: Iterable[Sequence[str | int]]) -> bytes:
    """The rows as UTF-8 with the mark that Excel needs, and Windows line ends."""
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def unguarded(cell: str) -> str:
    """The text of a cell without the apostrophes that `csv_bytes` adds."""
    if cell.startswith("'") and FORMULA.match(cell):
        cell = cell[1:]
    return GUARD_AFTER_SEPARATOR.sub("", cell)


def _cell(value: str | int) -> str | int:
    if isinstance(value, (int, Number)):
        return value
    # Python 3.10 cannot write a NUL, and no spreadsheet shows one.
    text = AFTER_SEPARATOR.sub("'", value.replace("\0", ""))
    return "'" + text if FORMULA.match(text) else text
