"""Dates as people type them, and as they are shown: always with the month's name.

The names are our own, so that nothing here depends on the computer's region.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from model.game import Refusal
from model.language import ENGLISH, N_, _, in_force

MONTHS = (
    # Translators: each month as it is written in a date, such as "11 January".
    *(N_("January"), N_("February"), N_("March"), N_("April")),
    *(N_("May"), N_("June"), N_("July"), N_("August")),
    *(N_("September"), N_("October"), N_("November"), N_("December")),
)
WEEKDAYS = (
    *(N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday")),
    *(N_("Friday"), N_("Saturday"), N_("Sunday")),
)
DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1, "next week": 7, "last week": -7}
FILLERS = {"st", "nd", "rd", "th", "of", "the", "on", "this"}
YEARS = range(2000, 2100)
HALF_A_YEAR = timedelta(days=183)
# Teachers plan ahead, so a date with no year is past only if it was in the last three months.
WEIGHT_OF_THE_PAST = 3
LONGEST_DATE = 60
EXAMPLE = "Type a date such as 11 January, 2027-01-11 or next Monday."


def read_date(typed: str, today: date) -> date:
    """Refuses a date such as 03/04, which is one day in Britain and another in America."""
    text = unicodedata.normalize("NFKC", typed[: LONGEST_DATE + 1]).lower()
    text = re.sub(r"[ t]\d\d?:\d\d(:\d\d)?\s*$", "", text)  # A spreadsheet may add a time.
    words = [word for word in re.findall(r"\d+|[^\W\d_]+", text) if word not in FILLERS]
    if not words or len(typed) > LONGEST_DATE:
        raise Refusal(EXAMPLE)
    if day := _counted_from(today, words):
        return day
    weekday = _place_in(WEEKDAYS, words[0])
    orders = _orders(words if weekday is None else words[1:], has_dots="." in text)
    days = sorted({day for order in orders if (day := _day(*order, today))})
    if not days:
        fault = f"is not a day from {YEARS[0]} to {YEARS[-1]}" if orders else "is not a date"
        raise Refusal(f'"{typed.strip()}" {fault}. {EXAMPLE}')
    fitting = [day for day in days if weekday in (None, day.weekday())]
    if not fitting:
        day = days[0]
        raise Refusal(f"{show_date(day)} is a {WEEKDAYS[day.weekday()]}. Check the date.")
    if len(fitting) > 1:
        one, other = (show_date(day, today) for day in fitting)
        raise Refusal(f"{typed.strip()} could be {one} or {other}. Type the month's name.")
    return fitting[0]


def show_date(
    day: date, today: date | None = None, short: bool = False, weekday: bool = False
) -> str:
    """`11 January`, `11 Jan` or `Monday 11 January`.

    The year is added beyond half a year from `today`, and always if that is not given, as on paper.
    """
    length = 3 if short and in_force() == ENGLISH else None  # Others are not cut so simply.
    month = _(MONTHS[day.month - 1])[:length]
    if today is None or abs(day - today) >= HALF_A_YEAR:
        shown = _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)
    else:
        shown = _("{day} {month}").format(day=day.day, month=month)
    name = _(WEEKDAYS[day.weekday()])[:length]
    return _("{weekday} {date}").format(weekday=name, date=shown) if weekday else shown


def _counted_from(today: date, words: list[str]) -> date | None:
    """Such as tomorrow, in 2 weeks, Friday (today or the first to come) or next Friday."""
    text = " ".join(words)
    weekday = _place_in(WEEKDAYS, words[-1])
    if text in DAYS_FROM_TODAY:
        days = DAYS_FROM_TODAY[text]
    elif span := re.fullmatch(r"in (\d{1,3}) (day|week)s?", text):
        days = int(span[1]) * (7 if span[2] == "week" else 1)
    elif weekday is not None and words[:-1] == []:
        days = (weekday - today.weekday()) % 7
    elif weekday is not None and words[:-1] == ["next"]:  # That day of next week.
        days = weekday - today.weekday() + 7
    elif weekday is not None and words[:-1] == ["last"]:
        days = (weekday - today.weekday()) % 7 - 7
    else:
        return None
    return today + timedelta(days)


def _place_in(names: Sequence[str], word: str) -> int | None:
    """Three letters of a name are enough."""
    places = (at for at, name in enumerate(names) if name.lower().startswith(word))
    return next(places, None) if len(word) >= 3 else None


def _orders(words: list[str], has_dots: bool) -> list[tuple[str, int, int]]:
    """Each way to take the words as a year (or ""), a month and a day."""
    if len(words) == 1 and len(words[0]) == 8 and words[0].isdecimal():
        words = [words[0][:4], words[0][4:6], words[0][6:]]
    numbers = [word for word in words if word.isdecimal()]
    months = [_place_in(MONTHS, word) for word in words if not word.isdecimal()]
    if len(words) not in (2, 3) or len(months) > 1 or None in months:
        return []
    year_is_first = len(words) == 3 and len(numbers[0]) == 4
    year = numbers.pop(0 if year_is_first else -1) if len(words) == 3 else ""
    if max(map(len, numbers)) > 2:
        return []
    if months:
        return [(year, at + 1, int(numbers[0])) for at in months if at is not None]
    first, second = map(int, numbers)
    if year_is_first:
        return [(year, first, second)]
    if has_dots and second <= len(MONTHS):  # Wherever dots are usual, the day comes first.
        return [(year, second, first)]
    return [(year, second, first), (year, first, second)]


def _day(year: str, month: int, day: int, today: date) -> date | None:
    """None if there is no such day."""
    years = [int(year) + (2000 if len(year) == 2 else 0)] if year else []
    days = []
    for each in years or range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            days += [date(each, month, day)] if each in YEARS else []
    return min(
        days, key=lambda at: max(at - today, (today - at) * WEIGHT_OF_THE_PAST), default=None
    )
