"""Which lessons are this week's, and how far each one's pupils have got."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from model.school.lesson import Lesson
from model.school.progress import LessonProgress, PupilProgress, Taken
from model.school.school_class import SchoolClass


def lessons_of_the_week(school: SchoolClass, today: date) -> list[Lesson]:
    """Each pupil's current lesson and any other that is under way, and then the next to begin."""
    day, a_week_ago = today.isoformat(), (today - timedelta(7)).isoformat()
    begun = [lesson for lesson in school.lessons if lesson.has_begun(day)]
    current = {it.id for pupil in school.present for it in school.lessons_of(pupil, day)[:1]}
    under_way = [
        lesson
        for lesson in begun
        if lesson.id in current or lesson.day > a_week_ago or lesson.test_day >= day
    ]
    under_way.sort(key=lambda lesson: lesson.day, reverse=True)
    coming = [lesson for lesson in school.lessons if not lesson.has_begun(day)]
    return (under_way or begun[-1:]) + [it for it in coming if it.day == coming[0].day]


class Tally(NamedTuple):
    """The names of a lesson's pupils, by how far they are with its test or else its practice."""

    is_test: bool
    not_begun: list[str]
    begun: list[str]  # Only in a test, each with how far they are.
    done: list[str]

    @property
    def total(self) -> int:
        return len(self.not_begun) + len(self.begun) + len(self.done)


def tally_of(lesson: Lesson, pupils: Iterable[PupilProgress], today: date) -> Tally:
    tally = Tally(lesson.test_has_begun(today.isoformat()), [], [], [])
    for each in pupils:
        if each.has_row_in(lesson):
            _count(tally, each.school.label(each.pupil), each.on(lesson))
    return tally


def _count(tally: Tally, name: str, work: LessonProgress) -> None:
    if not tally.is_test:
        (tally.done if work.practice_days else tally.not_begun).append(name)
    elif work.test.taken is Taken.UNFINISHED:
        tally.begun.append(f"{name} ({len(work.test.answers):,} of {work.test.out_of:,} words)")
    else:
        (tally.done if work.test.taken is Taken.FINISHED else tally.not_begun).append(name)
