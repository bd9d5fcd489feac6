"""When a word is learned, and when it is due. This is the only place that says so."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

from model.school.answers import Answer

T = TypeVar("T")

DAYS_TO_LEARN = 3
FIRST_REST, LATER_REST = 7, 28  # In days.
MOST_IN_A_ROUND = 20


class Learning(NamedTuple):
    """How one word stands for one pupil. Days are counted as by `date.toordinal`."""

    misses: int = 0
    steps: int = 0  # Days with a right first try, since the last miss. At most `DAYS_TO_LEARN`.
    rests_from: int = 0
    rests_for: int = 0
    last_asked: int = 0  # An answer's order, or 0 for never.

    @property
    def is_learned(self) -> bool:
        return self.steps >= DAYS_TO_LEARN

    def days_until_due(self, today: str) -> int:
        """A rest that has yet to begin comes from a wrong clock, and hides nothing."""
        rested = day_number(today) - self.rests_from
        return self.rests_for - rested if 0 <= rested < self.rests_for else 0


def learning_from(answers: Iterable[Answer]) -> Learning:
    """From one word's spellings, oldest first."""
    misses = rests_from = rests_for = last_asked = 0
    good_days: set[int] = set()
    for answer in answers:
        last_asked, day = answer.order, day_number(answer.day)
        if not answer.right:
            misses, good_days, rests_for = misses + 1, set(), 0
        elif not answer.first_try:
            continue
        elif len(good_days) < DAYS_TO_LEARN:
            good_days.add(day)
            if len(good_days) == DAYS_TO_LEARN:
                rests_from, rests_for = day, FIRST_REST
        elif day < rests_from:  # One of the two clocks was wrong.
            rests_from = day
        elif day >= rests_from + rests_for:
            rests_from, rests_for = day, LATER_REST
    return Learning(misses, len(good_days), rests_from, rests_for, last_asked)


def next_round(words: Sequence[T], learning_of: Callable[[T], Learning], today: str) -> list[T]:
    """The due words, the most missed first. With none due, those that have waited longest."""
    standing = [(word, learning_of(word)) for word in words]
    if due := [each for each in standing if not each[1].days_until_due(today)]:
        chosen = sorted(due, key=lambda each: (-each[1].misses, each[1].last_asked))
    else:
        chosen = sorted(standing, key=lambda each: each[1].last_asked)
    return [word for word, _ in chosen[:MOST_IN_A_ROUND]]


@lru_cache(maxsize=1024)
def day_number(day: str) -> int:
    return date.fromisoformat(day).toordinal()
