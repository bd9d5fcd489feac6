"""What stands among a term's words, and nobody is to spell: dates, totals, holidays, strays."""

from __future__ import annotations

import re
from itertools import pairwise, takewhile

from model.list_reader.collector import TidyEntry
from model.list_reader.doubts import doubt
from model.list_reader.layout.sections import FEWEST_WORDS
from model.list_reader.section_names import is_a_day, kind_of_section
from model.list_reader.sheet import Row, RowLook, Sheet

# Only with a capital, since "total" and "summer holidays" may be in a list.
TOTAL = re.compile(r"\W*(?=T)(?i:totals?(?: words)?\W+\d(?:[\W\d]|total|words)*)")
HOLIDAY = re.compile(
    r"""\W*(?=[A-Z])(?i:(?:\w+\ )?half[\ -]?term(?:\ holidays?|\ break)?|no\ (?:spellings?|school)
    |(?:easter|christmas|spring|summer|autumn|fall|winter)\ (?:holidays?|break|vacation))\W*""",
    re.VERBOSE,
)


def leave_out_totals(sheet: Sheet) -> None:
    totals = [row for row in sheet.rows if TOTAL.fullmatch(row.text)]
    for row in totals:
        _leave_out(sheet, row, "it is a total")
    lines = {row.line for row in totals}
    sheet.rows = [row for row in sheet.rows if row.line not in lines]


def mark_days_as_headings(sheet: Sheet) -> None:
    """Only if they head the list and each has words beneath it, since "3 May" may be a word."""
    days = [at for at, row in enumerate(sheet.rows) if is_a_day(row.text.strip(",;\t "))]
    gaps = [below - at for at, below in pairwise([*days, len(sheet.rows)])]
    if len(days) > 1 and days[0] < FEWEST_WORDS and min(gaps) > 1:
        for at in days:
            sheet.rows[at] = sheet.rows[at].looking(RowLook.LABEL)


def without_holidays(sheet: Sheet, entries: list[TidyEntry]) -> list[TidyEntry]:
    kept = []
    for entry in entries:
        line, text, _, clue, _ = entry
        if HOLIDAY.fullmatch(text) and not clue:
            _leave_out(sheet, Row(line, (text,)), "it is a holiday")
        else:
            kept.append(entry)
    return kept


def without_a_false_start(sheet: Sheet, entries: list[TidyEntry]) -> list[TidyEntry]:
    """A word or two above the first numbered week would be a lesson, and make every week late."""
    above = list(takewhile(lambda entry: not any(map(kind_of_section, entry[4])), entries))
    weeks = entries[len(above) :]
    if not weeks or len(above) >= FEWEST_WORDS or not re.search(r"\b1\b", weeks[0][4][-1]):
        return entries
    _, _, category, _, section = weeks[0]
    first: list[TidyEntry] = []
    for line, text, _, clue, _ in above:
        if text[:1].islower():
            sheet.remark(line, f"names no week, so it was put in {section[-1]}", text)
            first.append((line, text, category, clue, section))
        else:
            _leave_out(sheet, Row(line, (text,)), "it stands above the first week")
    return first + weeks


def _leave_out(sheet: Sheet, row: Row, reason: str) -> None:
    doubt(sheet, row, f"was left out: {reason}", "To keep it", "no-title")
