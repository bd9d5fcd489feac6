"""What a pupil is shown of their own work on a lesson: steps and days, and never a mark.

Anybody can pick any name, so nothing here comes from the answers to a test.
"""

from __future__ import annotations

from datetime import date, timedelta
from typing import NamedTuple

from model.school.learning import MOST_IN_A_ROUND
from model.school.lesson import SPELL
from model.school.progress import LessonProgress, Taken

SCHOOL_DAYS = 5
SALES_IN_A_ROUND = 10


class Day(NamedTuple):
    weekday: int  # From 0, for Monday.
    is_done: bool
    is_today: bool
    is_test: bool


def steps_of(work: LessonProgress) -> tuple[int, ...]:
    """For each word: on how many of its three days it has been right."""
    return tuple(work.learning(word.id, "", with_test=False).steps for word in work.words)


def days_of(work: LessonProgress, today: str) -> list[Day]:
    """This week's school days, and any other on which something was done or is to be."""
    now, lesson = date.fromisoformat(today), work.lesson
    is_finished = work.test.taken is Taken.FINISHED
    test_day = lesson.test_day if lesson.has_test else ""
    if work.test_is_due(today):
        test_day = today
    elif is_finished:
        test_day = max(answer.day for answer in work.test.answers.values())
    days = []
    for weekday in range(7):
        day = (now + timedelta(weekday - now.weekday())).isoformat()
        is_test = day == test_day
        is_done = is_finished if is_test else day in work.practice_days
        if weekday < SCHOOL_DAYS or is_done or is_test or day == today:
            days.append(Day(weekday, is_done, day == today, is_test))
    return days


def asked_on(work: LessonProgress, day: str) -> set[str]:
    """The ids of the words that were spelled on that day."""
    return {
        word.id
        for word in work.words
        if any(answer.day == day and answer.game == SPELL for answer in work.of(word).answers)
    }


def sales_on(work: LessonProgress, day: str) -> int:
    return sum(sale.day == day for sale in work.sales)


def round_is_done(work: LessonProgress, today: str) -> bool:
    """Whether the day's work is: a round of Spell it or, in a lesson with none, of another game."""
    if SPELL not in work.lesson.activities:
        sales = sales_on(work, today)
        return sales >= SALES_IN_A_ROUND or any(board.day == today for board in work.boards)
    asked = asked_on(work, today)
    due = {word.id for word in work.words if not work.of(word).learning.days_until_due(today)}
    is_whole = due <= asked or len(asked) >= MOST_IN_A_ROUND
    return bool(asked) and is_whole and not work.test_is_due(today)
