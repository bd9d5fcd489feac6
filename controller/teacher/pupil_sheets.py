"""The week's sheet for each pupil: their name, their group's words and their own to review."""

from __future__ import annotations

from datetime import date, timedelta
from functools import partial

from controller.pages.sheets import ask_for_sheet
from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.school.sheet_words import sheet_words
from controller.teacher.visit import Visit
from model.dates import show_date
from model.game import Refusal
from model.school.lesson import Lesson
from model.school.progress import PupilProgress
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.school.term import monday_of, week_of
from model.sheets.words import WordSheet


def print_for_each_pupil(visit: Visit, day: date) -> None:
    """A sheet of the words that each has in that day's week, in order of group."""
    monday = monday_of(day)

    def make(_: object) -> list[WordSheet]:
        school, pupils, _ = visit.work.look(patience=LONG_WAIT_SECONDS)
        if not school.present:
            raise Refusal("The class has no names yet. Add them under Pupils.")
        sheets = [
            _sheet(visit, pupils[pupil.id], lesson)
            for pupil in sorted(school.present, key=lambda it: it.groups)
            for lesson in _latest(school, pupil, monday + timedelta(6))
        ]
        if not sheets:
            raise Refusal(f"Nobody has words in the week of {show_date(monday, visit.today)}.")
        return sheets

    ask = partial(ask_for_sheet, visit.nav, f"{visit.school.name}, {show_date(monday)}")
    start = partial(visit.nav.in_background, "Finding each pupil's words.", make, ask)
    visit.unlock("print its words", start)


def _latest(school: SchoolClass, pupil: Pupil, day: date) -> list[Lesson]:
    theirs = [
        it
        for it in school.lessons_of(pupil, str(day))
        if it.day <= str(day) and it.words_for(pupil)
    ]
    return [lesson for lesson in theirs if week_of(lesson) == week_of(theirs[0])]


def _sheet(visit: Visit, progress: PupilProgress, lesson: Lesson) -> WordSheet:
    pupil, media = progress.pupil, visit.folder.media
    review = tuple(
        sheet_words(origin, [word], media)[0]._replace(is_review=True)
        for origin, word in progress.to_review(lesson, visit.today.isoformat())
    )
    words = sheet_words(lesson, lesson.words_for(pupil), media)
    language = visit.room.languages.of(progress.school, pupil)
    return WordSheet(lesson.title, words + review, progress.school.label(pupil), language)
