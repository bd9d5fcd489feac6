"""`--save-term FOLDER`: a lesson for each list, a week apart."""

from __future__ import annotations

from datetime import date
from pathlib import Path

from controller.console.class_errands import (
    enrol,
    tell_guesses,
    unlock_class,
    with_choices,
    with_media,
)
from controller.console.errands import open_register, tell_remarks
from controller.library import LibraryList
from controller.options import Options
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.storage.disk import changing
from controller.storage.places import today
from controller.storage.school.lesson_writing import check_term, set_term
from model.game import Refusal
from model.school.enrolment import enrolled, groups_named
from model.school.lesson import Lesson
from model.school.school_class import SchoolClass
from model.school.term import Calendar, as_updates, lessons_from, sharing_a_week, week_by_week
from model.school.term_lists import WeeklyList, weekly_lists
from model.wording import counted, listed


def save_term(room: Room, place: str, terminal: Terminal) -> None:
    """Whatever can be refused is refused before the folder or the register is written."""
    options, folder = room.options, room.classes.folder(Path(place))
    if options.test and not options.test_day:  # A test that had been started would show at once.
        options = options._replace(test_day=options.first_day)
    unlock_class(room, folder, terminal)
    register = open_register(options.roster).pupils if options.roster is not None else ()
    enrolment = enrolled(folder.found.school, register, today())
    school, groups = enrolment.school, groups_named(enrolment.school, options.groups)
    # A register of the whole class leaves the term open to those who join later.
    named = tuple(it.id for it in enrolment.listed if enrolment.missing and not groups)
    lists = [it for one in room.library.chosen_lists for it in _lists(one, school, terminal)]
    lessons = [
        with_choices(lesson._replace(activities=(), pupils=() if lesson.groups else named), options)
        for lesson in lessons_from(school, _only_for(groups, lists, terminal))
    ]
    lessons = as_updates(school, week_by_week(lessons, _calendar(options)))
    lessons = with_media(folder.media, lessons, options, terminal)
    check_term(school, lessons)
    _tell(school, lessons, terminal)
    with changing(f"The folder {place} could not be made"):
        folder.path.mkdir(parents=True, exist_ok=True)
    if register:
        enrol(folder, register)
    set_term(folder, school, lessons)
    room.classes.teach(folder.path)
    for lesson in sorted(lessons, key=lambda lesson: lesson.first_day):
        print(lesson.first_day, lesson.title, len(lesson.words), sep="\t", flush=True)


def _calendar(options: Options) -> Calendar:
    test_day = date.fromisoformat(options.test_day) if options.test_day else None
    return Calendar(date.fromisoformat(options.first_day or ""), test_day, options.skip)


def _lists(one: LibraryList, school: SchoolClass, terminal: Terminal) -> list[WeeklyList]:
    if one.data and len(school.groups) > 1:
        one = one.read_with(one.read_options._replace(groups=school.groups))
    tell_remarks(terminal, [one])
    lists = weekly_lists(one.sections, school.groups)
    if named := dict.fromkeys(group for each in lists for group in each.groups):
        terminal.warn(f"{one.name}: It has lists for the groups {listed(named)}.")
    return lists


def _only_for(
    groups: tuple[str, ...], lists: list[WeeklyList], terminal: Terminal
) -> list[WeeklyList]:
    theirs = [one for one in lists if not groups or set(one.groups) <= set(groups)]
    if not theirs:
        raise Refusal(f"Every list is for another group than {listed(groups, 'or')}.")
    if len(theirs) < len(lists):
        terminal.warn(f"Left out: {counted(len(lists) - len(theirs), 'list')} for other groups.")
    return [one._replace(groups=one.groups or groups) for one in theirs]


def _tell(school: SchoolClass, lessons: list[Lesson], terminal: Terminal) -> None:
    words = {word.id: word for lesson in lessons for word in lesson.words}
    tell_guesses(Lesson("", tuple(words.values())), terminal)
    if again := sum(bool(lesson.id) for lesson in lessons):
        terminal.warn(f"Set before, and so updated and not added: {counted(again, 'lesson')}.")
    for lesson in sharing_a_week(school, lessons):
        terminal.warn(f"The pupils of {lesson.title} have another lesson in the same week.")
