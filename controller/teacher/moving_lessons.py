"""Moving, copying and deleting a lesson, and pushing the rest of a term along by a week."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from functools import partial

from controller.pages.date_field import DateField
from controller.pages.dialogs import Option, ask_form, choose, confirm
from controller.pages.page import read_field
from controller.storage.school.lesson_writing import delete_lesson, edit_lessons
from controller.teacher.audience import AudienceChoice
from controller.teacher.lesson_form import open_lesson_form
from controller.teacher.lesson_saving import namesake_of
from controller.teacher.visit import Visit
from model.dates import show_date
from model.game import Refusal
from model.names import first_free
from model.school.lesson import Lesson
from model.school.term import as_new, first_day_of, moved, next_free_week, pushed, week_of
from model.wording import counted


def move(visit: Visit, lesson: Lesson) -> None:
    def typed() -> None:
        groups, pupils = whom.chosen
        now = moved(lesson, read_field(day, day.read))._replace(groups=groups, pupils=pupils)
        visit.nav.close()
        save = partial(_save, visit, f"{lesson.full_title} is moved.", follow=lesson)
        there = (it for it in visit.school.lessons if week_of(it) == week_of(now) and it != lesson)
        if other := next((it for it in there if (it.groups, it.pupils) == whom.chosen), None):
            back = moved(other, first_day_of(lesson))
            back = back._replace(groups=lesson.groups, pupils=lesson.pupils)
            options: list[Option] = [
                ("Swap the two", partial(save, [now, back])),
                ("Have both in that week", partial(save, [now])),
            ]
            choose(visit.nav, "That week has a lesson", f"It has {other.title}.", options)
        else:
            save([now])

    day = DateField("day", "First day", visit.today, first_day_of(lesson))
    whom = AudienceChoice(visit.school, lesson)
    fields = (day, whom) if visit.school.groups else (day,)
    text = "Its test day moves with it, and its answers are kept."
    ask_form(visit.nav, f"Move {lesson.full_title}", text, fields, typed, "Move")


def copy(visit: Visit, lesson: Lesson) -> None:
    """The form opens on the first free week of its pupils."""
    school = visit.school
    span = next_free_week(school, lesson.groups, visit.today) - week_of(lesson)
    new = as_new(lesson, first_day_of(lesson) + span)
    title = first_free(new.title, lambda it: bool(namesake_of(school, new._replace(title=it))))
    open_lesson_form(visit, new._replace(title=title), has_its_words=True)


def delete(visit: Visit, lesson: Lesson) -> None:
    work, told = partial(delete_lesson, visit.folder, lesson), f"{lesson.full_title} is deleted."
    remove = partial(visit.change_and_tell, work, told, "Deleting the lesson.")
    count = sum(bool(each.on(lesson).answers) for each in visit.findings.pupils.values())
    text = f"The work of {counted(count, 'pupil')} on it will no longer count. " if count else ""
    confirm(
        visit.nav, f"Delete {lesson.full_title}?", f"{text}This cannot be undone.", "Delete", remove
    )


def push_the_rest(visit: Visit, monday: date, group: str, weeks: int) -> None:
    """Every lesson from that week on goes a week later or, with -1, into the week before."""
    school, week = visit.school, f"the week of {show_date(monday, visit.today)}"
    rest = [lesson for lesson in school.lessons if week_of(lesson) >= monday]
    theirs = [lesson for lesson in rest if lesson.groups == (group,)]

    def option(whose: str, lessons: list[Lesson]) -> list[Option]:
        if not lessons or (weeks < 0 and week_of(lessons[0]) == monday):
            return []
        count, way = counted(len(lessons), "lesson"), "later" if weeks > 0 else "earlier"
        told = f"{count} moved a week {way}."
        return [(f"{whose}: {count}", lambda: _save(visit, told, pushed(school, lessons, weeks)))]

    if not (options := option("The whole class", rest) + option(f"Only {group}", theirs)):
        raise Refusal("There is no later lesson to move.")
    if weeks > 0:
        text = f"Lessons from {week} on begin a week later, and so do their tests."
        choose(visit.nav, "Skip a week", text, options)
    else:
        text = f"Lessons after {week} begin a week earlier, and so do their tests."
        choose(visit.nav, "Bring the rest forward", text, options)


def _save(visit: Visit, told: str, lessons: Sequence[Lesson], follow: Lesson | None = None) -> None:
    """A test that was started would keep its lesson in view, so it ends when that is put off."""
    today = visit.today.isoformat()
    lessons = [it._replace(test_started=False) if it.first_day > today else it for it in lessons]

    def write() -> None:
        edit_lessons(visit.folder, visit.school, lessons)
        visit.last_saved = follow.id if follow else ""

    visit.change_and_tell(write, told, "Moving the lessons.")
