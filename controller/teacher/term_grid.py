"""Lessons laid out as a calendar: a row for each week, and a column for each group."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from controller.pages.grid import Cell, Grid
from controller.teacher.audience import audience_of
from model.dates import show_date
from model.school.lesson import Lesson
from model.school.school_class import SchoolClass
from model.school.term import WEEK, first_day_of, monday_of, week_of
from model.wording import counted, some_of

NO_GROUP = ""
LONGEST_HOLIDAY = 12  # In weeks. Of a longer gap, only so many have a row.
WORDS_IN_A_CELL, WORDS_IN_THE_PANEL = 3, 30


def is_numbered(lesson: Lesson) -> bool:
    """Whether its title is like Week 3, which says less than its words do."""
    return lesson.title[-1:].isdigit()


class WeekRow(NamedTuple):
    monday: date
    place: int = 0  # A group's second lesson in a week has a row of its own.


class TermGrid(Grid[WeekRow, str]):
    label = "Weeks"
    has_notes = has_tiles = True

    def __init__(
        self, today: date, note_on: Callable[[Lesson, str], str], shows_words: Callable[[], bool]
    ) -> None:
        """`note_on` is given a lesson and a group, for the second line of their cell."""
        super().__init__()
        self._today, self._note_on, self._shows_words = today, note_on, shows_words
        self.lay_out(SchoolClass(), (), ())

    def lay_out(
        self,
        school: SchoolClass,
        lessons: Sequence[Lesson],
        other_weeks: Collection[date],
        holidays: Collection[date] = (),
    ) -> None:
        """Any empty week between two lessons is a holiday too."""
        self._school, self._lessons = school, dict[tuple[WeekRow, str], Lesson]()
        has_others = not school.all_groups or any(not it.groups for it in school.present)
        columns = [*school.all_groups, *[NO_GROUP] * has_others]
        filled = Counter[tuple[date, str]]()
        for lesson in lessons:
            monday, own = week_of(lesson), self._groups_of(lesson, columns)
            place = max(filled[monday, group] for group in own)
            for group in own:
                self._lessons[WeekRow(monday, place), group] = lesson
                filled[monday, group] = place + 1
        taught = {week.monday for week, _ in self._lessons}
        mondays = sorted({*taught, *other_weeks})
        gaps = {
            monday + weeks * WEEK
            for monday, following in pairwise(mondays)
            for weeks in range(min((following - monday) // WEEK, LONGEST_HOLIDAY + 1))
        }
        first, last = min(taught, default=date.max), max(taught, default=date.min)
        self._holidays = {it for it in gaps - taught if first < it < last or it in holidays}
        rows = {*map(WeekRow, (*mondays, *gaps)), *(week for week, _ in self._lessons)}
        self.show(sorted(rows), columns)

    @property
    def lesson(self) -> Lesson | None:
        return self._lessons.get((self.rows[self.row], self.group)) if self.rows else None

    @property
    def monday(self) -> date:
        return self.rows[self.row].monday if self.rows else monday_of(self._today)

    @property
    def group(self) -> str:
        return self.current_column or NO_GROUP

    @property
    def is_on_holiday(self) -> bool:
        return self.monday in self._holidays

    def go_to(self, is_wanted: Callable[[Lesson], bool]) -> None:
        """Move the cursor to a lesson, and keep to this column if the lesson is in several."""
        places = [place for place, lesson in self._lessons.items() if is_wanted(lesson)]
        for week, group in sorted(places, key=lambda place: place[1] != self.group)[:1]:
            self.move_to(self.rows.index(week), self.columns.index(group))

    def row_heading(self, row: WeekRow) -> Cell:
        day, now = show_date(row.monday, self._today), monday_of(self._today)
        if row.monday == now:
            return Cell(day, "This week", "highlight")
        return Cell(day, "Done" if row.monday < now else "")

    def column_heading(self, column: str) -> Cell:
        count = sum(column in (it.groups or (NO_GROUP,)) for it in self._school.present)
        name = column or ("In no group" if self._school.all_groups else "The whole class")
        return Cell(name, counted(count, "pupil") if count or column else "", "highlight")

    def cell(self, row: WeekRow, column: str) -> Cell:
        if row.monday in self._holidays:
            return Cell("Holiday", colour="soft", fills_row=True)
        if not (lesson := self._lessons.get((row, column))):
            return Cell("" if row.place else "No lesson", colour="soft")
        words = [word.spelling for word in lesson.words[:WORDS_IN_A_CELL]]
        text = ", ".join(words) + " …" * (len(lesson.words) > WORDS_IN_A_CELL)
        is_titled = not (is_numbered(lesson) and words and self._shows_words())
        return Cell(lesson.title if is_titled else text, self._note_on(lesson, column))

    def in_words(self, row: WeekRow, column: str | None) -> str:
        week = f"Week of {show_date(row.monday, self._today)}"
        if row.monday in self._holidays:
            return f"{week}: holiday."
        whose = self.column_heading(column or NO_GROUP).text
        if not (lesson := self._lessons.get((row, column or NO_GROUP))):
            return f"{week}. {whose}: no lesson."
        note = self._note_on(lesson, column or NO_GROUP).rstrip(".")
        whose = audience_of(self._school, lesson.groups, lesson.pupils)
        return f"{week}. {whose}: {lesson.title}. {note}."

    def detail(self, row: WeekRow, column: str | None) -> str:
        if not (lesson := self._lessons.get((row, column or NO_GROUP))):
            return ""
        days = f"From {self._day(first_day_of(lesson))}."
        if lesson.has_test and lesson.test_day:
            days += f" Test on {self._day(date.fromisoformat(lesson.test_day))}."
        words = [word.spelling for word in lesson.words] if self._shows_words() else []
        return f"{days} Words: {some_of(words, WORDS_IN_THE_PANEL)}." if words else days

    def _day(self, day: date) -> str:
        return show_date(day, self._today, weekday=True)

    def _groups_of(self, lesson: Lesson, columns: list[str]) -> list[str]:
        named = filter(None, map(self._school.owner, lesson.pupils))
        theirs = {*lesson.groups, *(it for pupil in named for it in pupil.groups or (NO_GROUP,))}
        return [group for group in columns if group in theirs] or columns
