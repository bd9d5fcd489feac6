"""The holidays that a term's file names among its numbered weeks, and the days they fall on."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date

from model.game import Refusal
from model.list_reader import HOLIDAY, Sheet, kind_of_section, read_sheets
from model.school.lesson import Lesson
from model.school.term import Calendar, week_by_week

BETWEEN_CELLS = re.compile(r"[\t,;]")
NUMBER = re.compile(r"\b\d\d?\b")


def weeks_after_holidays(data: bytes) -> set[int]:
    """7, for a file that has Half term just before Week 7."""
    with suppress(Refusal):
        return {number for sheet in read_sheets(data) for number in _after_holidays(sheet)}
    return set()


def holidays_before(
    numbers: Collection[int], lessons: Sequence[Lesson], calendar: Calendar
) -> dict[date, int]:
    """The day that each of these weeks gives up, unless a holiday comes before it already."""
    found: dict[date, int] = {}
    for number in sorted(numbers):
        dated = week_by_week(lessons, calendar._replace(holidays=[*calendar.holidays, *found]))
        days = [(_number_in(it.title), date.fromisoformat(it.first_day)) for it in dated]
        last = max((day for week, day in days if 0 < week < number), default=date.max)
        first = min((day for week, day in days if week >= number), default=date.min)
        if last < first and not any(last < day < first for day in calendar.holidays):
            found[first] = number
    return found


def _after_holidays(sheet: Sheet) -> Iterator[int]:
    """Bare numbers are weeks only where no cell says Week: they may be counting the words."""
    lines = ("\t".join(row.cells) for row in sheet.rows)
    cells = [cell.strip(' "') for line in lines for cell in BETWEEN_CELLS.split(line)]
    weeks = set(filter(kind_of_section, cells)) or set(filter(NUMBER.fullmatch, cells))
    is_holiday = False
    for cell in cells:
        if is_holiday and cell in weeks:
            yield _number_in(cell)
        is_holiday = bool(HOLIDAY.fullmatch(cell)) or (is_holiday and cell not in weeks)


def _number_in(title: str) -> int:
    return int(found[0]) if (found := NUMBER.search(title)) else 0
