"""Planning a term: a lesson for each list, a week apart, and moving lessons from week to week."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import count, islice
from typing import NamedTuple

from model.dates import YEARS
from model.game import Refusal
from model.school.editing import EditedWord, in_place_of, with_words
from model.school.lesson import LONGEST_TITLE, Lesson
from model.school.school_class import MOST_LESSONS, SchoolClass
from model.school.term_lists import WeeklyList

WEEK = timedelta(weeks=1)
SATURDAY = 5


class Calendar(NamedTuple):
    first_day: date
    test_day: date | None = None  # That of the first week.
    holidays: Collection[date] = ()  # Any day of each week that is left out.

    def is_holiday(self, day: date) -> bool:
        """A week runs from Monday, unless lessons begin at the weekend: then it runs from there."""
        starts = self.first_day.weekday() if self.first_day.weekday() >= SATURDAY else 0
        first = day.toordinal() - (day.weekday() - starts) % 7
        return any(0 <= holiday.toordinal() - first < 7 for holiday in self.holidays)

    def weekly_from(self, day: date) -> Iterator[date]:
        for weeks in count():
            if not self.is_holiday(next_day := _later(day, weeks * WEEK)):
                yield next_day

    def dated(self, lesson: Lesson, first_day: date) -> Lesson:
        """A test that would fall in the holidays waits until they are over."""
        due = self.test_day and _later(self.test_day, first_day - self.first_day)
        test_day = next(self.weekly_from(due)).isoformat() if due else ""
        return lesson._replace(first_day=first_day.isoformat(), test_day=test_day)


def lessons_from(school: SchoolClass, lists: Sequence[WeeklyList]) -> list[Lesson]:
    """One for each list, with no days yet. A word that returns in a later week is the same word."""
    if len(lists) > MOST_LESSONS:
        raise Refusal(f"That is {len(lists):,} lists, and a class can have {MOST_LESSONS:,}.")
    entries = [EditedWord(puzzle, "") for one in lists for puzzle in one.puzzles]
    every = with_words(Lesson(""), entries, school.lessons).words
    known = {(word.spelling, word.clue): word for word in every}
    lessons = []
    for title, puzzles, groups in lists:
        lesson = Lesson(title[:LONGEST_TITLE], groups=groups)
        own = Lesson("", tuple(known[puzzle.word, puzzle.clue] for puzzle in puzzles))
        lessons.append(with_words(lesson, [EditedWord(it, lesson.title) for it in puzzles], [own]))
    return lessons


def week_by_week(lessons: Sequence[Lesson], calendar: Calendar) -> list[Lesson]:
    """Dates each group's lessons a week apart. One for the whole class takes every group's week."""
    titles: dict[tuple[str, ...], list[str]] = {}
    for lesson in lessons:
        titles.setdefault(lesson.groups, []).append(lesson.title)
    # A group that lacks Week 3 has its Week 4 when the others do.
    longest = max(titles.values(), key=len, default=[])
    in_step = {whose for whose, own in titles.items() if own == [t for t in longest if t in own]}
    everyone = {group for whose in titles for group in whose} or {""}
    days, weekly = list[date](), calendar.weekly_from(calendar.first_day)
    free, dated = dict.fromkeys(everyone, 0), []
    for lesson in lessons:
        whose = lesson.groups or everyone
        soonest = longest.index(lesson.title) if lesson.groups in in_step else 0
        week = max(soonest, *(free[group] for group in whose))
        free |= dict.fromkeys(whose, week + 1)
        days += islice(weekly, max(0, week + 1 - len(days)))
        dated.append(calendar.dated(lesson, days[week]))
    return dated


def as_updates(school: SchoolClass, planned: Sequence[Lesson]) -> list[Lesson]:
    """Where the class has this term already, its lessons are changed and not doubled."""
    before = _set_before(school, planned)
    return [
        in_place_of(old, new)._replace(test_started=old.test_started)
        if (old := before.get(place))
        else new
        for place, new in enumerate(planned)
    ]


def holidays_of(school: SchoolClass) -> set[date]:
    """The Mondays of the weeks that its terms leave out."""
    terms: dict[str, list[date]] = {}
    for lesson in (lesson for lesson in school.lessons if lesson.term):
        terms.setdefault(lesson.term, []).append(week_of(lesson))
    spanned = {
        own[0] + weeks * WEEK
        for own in terms.values()
        for weeks in range((own[-1] - own[0]) // WEEK)
    }
    return spanned - set(map(week_of, school.lessons))


def next_free_week(school: SchoolClass, groups: Collection[str], today: date) -> date:
    """The coming Monday or, if it is later, the one after the last lesson of these groups."""
    theirs = (it for it in school.lessons if not (groups and it.groups) or {*groups} & {*it.groups})
    return max([monday_of(today + timedelta(6)), *(week_of(lesson) + WEEK for lesson in theirs)])


def first_day_of(lesson: Lesson) -> date:
    return date.fromisoformat(lesson.day)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def week_of(lesson: Lesson) -> date:
    return monday_of(first_day_of(lesson))


def moved(lesson: Lesson, first_day: date) -> Lesson:
    """Its test stays as many days after its first day."""
    span = first_day - first_day_of(lesson)
    test_day = lesson.test_day and _later(date.fromisoformat(lesson.test_day), span).isoformat()
    return lesson._replace(first_day=first_day.isoformat(), test_day=test_day)


def as_new(lesson: Lesson, first_day: date) -> Lesson:
    """The same words and choices, as a lesson that nobody has answered."""
    kept = moved(lesson, first_day)
    return lesson.following(lesson.title)._replace(
        words=lesson.words, first_day=kept.first_day, test_day=kept.test_day
    )


def pushed(school: SchoolClass, lessons: Sequence[Lesson], weeks: int) -> list[Lesson]:
    """Each a week later, or with -1 earlier. They step over the holidays that lie among them."""
    taught = set(map(week_of, school.lessons))
    first, last = min(map(week_of, lessons)), max(taught)

    def push(lesson: Lesson) -> Lesson:
        span = weeks * WEEK
        while first < week_of(lesson) + span < last and week_of(lesson) + span not in taught:
            span += weeks * WEEK
        return moved(lesson, _later(first_day_of(lesson), span))

    return [push(lesson) for lesson in lessons]


def for_next_year(school: SchoolClass, first_day: date) -> list[Lesson]:
    """Its lessons on the same weekdays as before, from that week. Not any for a few pupils."""
    lessons = [it for it in school.lessons if not _is_for_a_few(school, it)]
    span = monday_of(first_day) - min(map(week_of, lessons), default=first_day)
    return [as_new(it, _later(first_day_of(it), span))._replace(pupils=()) for it in lessons]


def sharing_a_week(school: SchoolClass, planned: Sequence[Lesson]) -> list[Lesson]:
    """Those of the planned lessons whose pupils have another in the same week."""
    ids = {lesson.id for lesson in planned}
    others: dict[date, list[Lesson]] = {}
    for other in (lesson for lesson in school.lessons if lesson.id not in ids):
        others.setdefault(week_of(other), []).append(other)

    def share_pupils(one: Lesson, other: Lesson) -> bool:
        is_for_both = (
            school.may_play(it, one) and school.may_play(it, other) for it in school.present
        )
        return (one.groups, one.pupils) == (other.groups, other.pupils) or any(is_for_both)

    return [
        lesson
        for lesson in planned
        if any(share_pupils(lesson, other) for other in others.get(week_of(lesson), ()))
    ]


def _later(day: date, span: timedelta) -> date:
    if not date(YEARS[0], 1, 1) - day <= span <= date(YEARS[-1], 12, 31) - day:
        raise Refusal(f"A lesson's days must be in the years {YEARS[0]} to {YEARS[-1]}.")
    return day + span


def _is_for_a_few(school: SchoolClass, lesson: Lesson) -> bool:
    return not lesson.groups and 0 < 2 * len(lesson.pupils) <= len(school.present)


def _set_before(school: SchoolClass, planned: Sequence[Lesson]) -> dict[int, Lesson]:
    """By each planned lesson's place, the one with its title, its pupils and most of its words.

    It must be within the term's weeks, or have been set together with one that is.
    """
    by_title: dict[str, list[Lesson]] = {}
    for lesson in school.lessons:
        by_title.setdefault(lesson.title, []).append(lesson)
    pairs = [
        (place, old)
        for place, new in enumerate(planned)
        for old in by_title.get(new.title, ())
        if _is_much_the_same(old, new)
    ]
    weeks = sorted(map(week_of, planned))
    within = {old.term or old.id for _, old in pairs if weeks[0] <= week_of(old) <= weeks[-1]}
    found: dict[int, Lesson] = {}
    used: set[str] = set()
    for place, old in pairs:
        if (old.term or old.id) in within and place not in found and old.id not in used:
            found[place] = old
            used.add(old.id)
    return found


def _is_much_the_same(old: Lesson, new: Lesson) -> bool:
    has_its_pupils = old.pupils == new.pupils or not set(old.pupils).isdisjoint(new.pupils)
    if set(old.groups) != set(new.groups) or not has_its_pupils:
        return False
    before, after = (Counter(word.spelling for word in lesson.words) for lesson in (old, new))
    return 2 * (before & after).total() >= min(before.total(), after.total())
