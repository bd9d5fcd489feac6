"""The mark book: pupils by weeks, and what in it the teacher should look at."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from model.reports.report import Report, average_of, by_pupils, percent
from model.school.lesson import Lesson, LessonWord
from model.school.progress import LessonProgress, PupilProgress, Taken
from model.school.school_class import SchoolClass

WEEK = timedelta(days=7)
LOW_MARK = 70  # In percent. Below it, a mark's bar has the colour of a warning.
FEWEST_FALLS, LEAST_FALL = 2, 20  # Tests running, and percentage points over all of them.


class WeekColumn(NamedTuple):
    """A column. Lessons of one week share it, so long as no pupil has two of them."""

    lessons: list[Lesson]
    works: dict[str, LessonProgress]  # By the pupil's id.

    @property
    def title(self) -> str:
        return " / ".join(dict.fromkeys(lesson.title for lesson in self.lessons))


class WordToLearn(NamedTuple):
    lesson: Lesson
    word: LessonWord
    typed: list[str]


class PupilYear:
    """One pupil's row, and their page."""

    def __init__(self, progress: PupilProgress, lessons: Iterable[Lesson], today: date) -> None:
        self.progress, self.pupil, self.today = progress, progress.pupil, today
        self.label = progress.school.label(progress.pupil)
        self.works = [progress.on(lesson) for lesson in lessons if progress.has_row_in(lesson)]
        self.begun = [it for it in self.works if it.answers or it.lesson.has_begun(str(today))]

    @cached_property
    def average(self) -> int | None:
        return average_of(self.begun)

    @cached_property
    def marks(self) -> list[tuple[LessonProgress, int]]:
        """Each finished test in percent, oldest first."""
        finished = (work for work in self.begun if work.test.taken is Taken.FINISHED)
        return [(work, percent(work.test.mark, work.test.out_of)) for work in finished]

    @property
    def falls(self) -> int:
        """For how many tests running the marks have fallen, if that is enough to matter."""
        latest_first = [mark for _, mark in reversed(self.marks)]
        falls = len(list(takewhile(lambda pair: pair[0] < pair[1], pairwise(latest_first))))
        matters = falls >= FEWEST_FALLS and latest_first[falls] - latest_first[0] >= LEAST_FALL
        return falls if matters else 0

    @property
    def has_not_practiced(self) -> bool:
        """In the last seven days, on a lesson that began in them or whose test is to come."""
        since, today = str(self.today - WEEK), str(self.today)
        current = [
            work
            for work in self.begun
            if work.lesson.day > since or work.lesson.test_day >= today
            if work.lesson.day > str(date.fromisoformat(self.begun[-1].lesson.day) - WEEK)
        ]
        return bool(current) and not any(day > since for it in current for day in it.practice_days)

    @cached_property
    def concerns(self) -> list[str]:
        if self.pupil.has_left:
            return []
        falling = [f"Falling for {self.falls} weeks"] if self.falls else []
        return falling + ["No practice this week"] * self.has_not_practiced

    @property
    def own_lessons(self) -> list[Lesson]:
        """Newest first, and without any that was later given to other pupils instead."""
        school, pupil = self.progress.school, self.pupil._replace(has_left=False)
        return [it.lesson for it in reversed(self.begun) if school.may_play(pupil, it.lesson)]

    @cached_property
    def to_learn(self) -> list[WordToLearn]:
        """Each spelling once, the most missed first, with what was typed for it in any week."""
        found: dict[str, WordToLearn] = {}
        for lesson, word, _ in self.progress.to_learn(self.own_lessons):
            found.setdefault(word.spelling, WordToLearn(lesson, word, []))
        for work in map(self.progress.on, self.own_lessons):
            for word in work.words:
                if entry := found.get(word.spelling):
                    entry.typed[:] = dict.fromkeys((*entry.typed, *reversed(work.of(word).wrong)))
        return list(found.values())


class StillMissed(NamedTuple):
    lesson: Lesson
    word: LessonWord
    pupils: int
    typed: list[tuple[str, int]]  # Each with the number of pupils, the most common first.


class MarkBook:
    def __init__(
        self,
        school: SchoolClass,
        pupils: Iterable[PupilProgress],
        lessons: Sequence[Lesson],
        today: date,
        group: str = "",
    ) -> None:
        self.today, self.group = today, group
        self.title = f"{school.name}, {group}" if group else school.name
        self.lessons = lessons
        chosen = (each for each in pupils if not group or group in each.pupil.groups)
        years = [PupilYear(each, lessons, today) for each in chosen]
        self.rows = sorted(
            (year for year in years if year.works or year.pupil in school.present),
            key=lambda year: year.pupil.has_left,
        )
        self.all_weeks = _weeks(lessons, self.rows)
        begun = {work.lesson.id for year in self.rows for work in year.begun}
        self.weeks = [it for it in self.all_weeks if any(one.id in begun for one in it.lessons)]

    def reports(self) -> list[Report]:
        return [Report(lesson, (year.progress for year in self.rows)) for lesson in self.lessons]

    @cached_property
    def still_missed(self) -> list[StillMissed]:
        """Words that pupils have not got right since they last missed them, the worst first."""
        words: dict[str, tuple[Lesson, LessonWord]] = {}
        pupils: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for year in (year for year in self.rows if not year.pupil.has_left):
            for lesson, word, progress in year.progress.to_learn(year.own_lessons):
                if not progress.learning.steps:
                    words.setdefault(word.spelling, (lesson, word))
                    pupils[word.spelling][year.pupil.id] = progress.wrong
        found = [
            StillMissed(*words[text], len(own), by_pupils(own.values()))
            for text, own in pupils.items()
        ]
        return sorted(found, key=lambda each: (each.pupils, each.lesson.day), reverse=True)


def _weeks(lessons: Iterable[Lesson], rows: list[PupilYear]) -> list[WeekColumn]:
    works: dict[str, dict[str, LessonProgress]] = defaultdict(dict)
    for year in rows:
        for work in year.works:
            works[work.lesson.id][year.pupil.id] = work
    weeks: dict[tuple[int, int], list[WeekColumn]] = defaultdict(list)
    for lesson in (lesson for lesson in lessons if lesson.id in works):
        columns, own = weeks[date.fromisoformat(lesson.day).isocalendar()[:2]], works[lesson.id]
        free = next((week for week in columns if week.works.keys().isdisjoint(own)), None)
        if not free:
            columns.append(free := WeekColumn([], {}))
        free.lessons.append(lesson)
        free.works.update(own)
    return [week for columns in weeks.values() for week in columns]
