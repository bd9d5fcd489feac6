"""When a word is learned. The pupil's schedule and the teacher's report both go by this."""

from __future__ import annotations

from datetime import date
from functools import lru_cache

from model.school.answers import Answer

DAYS_TO_LEARN = 3
MOST_IN_A_ROUND = 20

GoodDays = frozenset[int]  # Those with a right first try, since the last miss.
NO_DAYS: GoodDays = frozenset()


def days_after(days: GoodDays, answer: Answer) -> GoodDays:
    if not answer.right:
        return NO_DAYS
    day = good_day(answer)
    return days | {day} if day else days


def is_learned(days: GoodDays) -> bool:
    return len(days) >= DAYS_TO_LEARN


def good_day(answer: Answer) -> int:
    """Its day, as by `date.toordinal`, if it counts towards learning. Otherwise 0."""
    return _day_number(answer.day) if answer.right and answer.first_try else 0


@lru_cache(maxsize=1024)
def _day_number(day: str) -> int:
    try:
        return date.fromisoformat(day).toordinal()
    except ValueError:
        return 0
