"""The year's end: a new class from this one's lessons, and erasing this one's pupils."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from controller.pages.date_field import DateField
from controller.pages.dialogs import Option, ask, choose, confirm
from controller.pages.files import choose_folder
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.erasing import erase_pupils
from controller.storage.school.lesson_writing import add_term
from controller.teacher.visit import Visit
from model.game import Refusal
from model.school.lesson import Lesson
from model.school.term import WEEK, for_next_year, week_of
from model.wording import counted

A_YEAR = 52 * WEEK


def end_the_year(visit: Visit) -> None:
    options: list[Option] = [
        ("Start a new class from these lessons", partial(_ask_for_the_day, visit)),
        (f"Erase the pupils of {visit.school.name}", partial(_ask_to_erase, visit)),
    ]
    text = (
        "A new class gets the lessons with their recordings and pictures, and the PIN. "
        "It gets no names, answers or marks."
    )
    choose(visit.nav, "Year's end", text, options)


def _ask_for_the_day(visit: Visit) -> None:
    def ask_where(day: date) -> None:
        start = partial(_start_class, visit, for_next_year(visit.school, day))
        choose_folder(visit.nav, "A folder for the new class", start, visit.folder.path.parent)

    if not for_next_year(visit.school, visit.today):
        raise Refusal(f"{visit.school.name} has no lessons that a new class could use.")
    field = DateField("day", "First week", visit.today, week_of(visit.school.lessons[0]) + A_YEAR)
    text = "The lessons begin in this week, as far apart as before and on the same weekdays."
    ask(visit.nav, "The new class's first week", text, field, field.read, ask_where)


def _start_class(visit: Visit, lessons: list[Lesson], path: Path) -> None:
    nav, room, old = visit.nav, visit.room, visit.school

    def write(_: object) -> ClassFolder:
        folder = room.classes.folder(path)
        there = folder.look_to_change().school
        if there.lessons or set(there.pins) - set(old.pins):
            raise Refusal(f"{path} holds a class already. Choose a new folder.")
        folder.media.draw_on(visit.folder.media)
        settings = {**old.settings, **there.settings}
        folder.change(lambda it: replace(it, settings=settings).with_pin(old.pins[0], today()))
        add_term(folder, lessons)
        return folder

    def arrive(folder: ClassFolder) -> None:
        new = Visit(nav, room, folder, visit.tabs)
        new.pins, new.other_classes = set(visit.pins), visit.other_classes
        room.classes.teach(path)
        new.show_tab("Pupils")
        left = len(old.lessons) - len(lessons)
        few = f" Left out: {counted(left, 'lesson')} for only a few pupils." if left else ""
        nav.notify(f"{new.school.name} has {counted(len(lessons), 'lesson')}.{few}", stays=True)

    nav.in_background("Starting the new class.", write, arrive)


def _ask_to_erase(visit: Visit) -> None:
    def erase() -> str:
        pupils = visit.work.look().school.pupils  # With any who have only just typed a name.
        return erase_pupils(visit.room.classes, visit.folder, pupils)

    def told(left_over: str) -> None:
        visit.nav.notify(f"Every pupil is erased. {left_over}".strip(), stays=True)

    text = (
        "Every name, answer and mark goes for good, and the lessons stay. "
        "Export the mark book first if you need it."
    )
    start = partial(visit.change, "Erasing the pupils.", erase, told)
    confirm(visit.nav, f"Erase the pupils of {visit.school.name}?", text, "Erase them all", start)
