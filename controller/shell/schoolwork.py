"""The game room's pages about the class. They are imported when the first of them is wanted."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.files import open_file, save_file
from controller.pages.page import Pages
from controller.room import Room
from controller.storage.lookout import LESSON
from controller.storage.records import LessonFile, Work, open_lesson
from controller.teacher import results_page, set_for_class, teachers_page
from controller.teacher.teacher import PickPage, TablePage, Teacher
from model.school.lesson import CASHIER, SPELL
from model.school.report import Mark, Tries
from model.wording import counted

__all__ = ["open_lesson", "results_page", "set_for_class", "teachers_page"]

MARKS = {Mark.MISSED: "Keep practicing", Mark.RIGHT: "Right last time", Mark.LEARNED: "Learned"}


class MyResultsPage(TablePage):
    """It needs no PIN, and so it shows no word that the pupil has not been shown already."""

    title = "My results"
    shows_pupil = True
    help = (
        "These are the words and sales that you have tried, those that need work first.",
        "A word is learned once it was right at the first try on three different days.",
        "Hand in saves your answers as one small file, to give to your teacher.",
    )

    def __init__(self, nav: Pages, room: Room, work: Work) -> None:
        is_private = room.lock_of(work.lesson).has_pin or room.lock_of(None).has_pin
        games = work.lesson.activities if work.lesson else (SPELL,)
        what = "Word" if CASHIER not in games else "Sale" if len(games) == 1 else "Word or sale"
        counts = {} if is_private else {"Tries": 1}
        columns = {what: 4, "How it is going": 3, **counts, "You typed": 4}
        super().__init__(Teacher(nav, room), "Your work", columns)
        self._work = work
        lesson, report = work.lesson, work.report()
        self.languages = report.languages
        tried = [(item, tries) for item, tries in report.page(work.pupil) if tries.answers]
        self.listing.empty = "Nothing yet. Play a round first."
        unfinished = (saved.lesson for saved in room.unfinished(SPELL))
        if lesson and lesson.test and lesson.id in unfinished:
            tried, self.listing.empty = [], "Finish your test to see your marks."
        rows = [self._row(item.name, tries, is_private) for item, tries in tried]
        if is_private:  # The report's order would tell which were missed.
            rows.sort(key=lambda row: (not row[-1], row[1] == MARKS[Mark.LEARNED], row[0]))
        self.show_rows(rows)
        wheel = "" if is_private else report.word_wheel(work.pupil)
        parts = (report.title, work.progress()[0], wheel)
        self.status = " ".join(each.rstrip(".") + "." for each in parts if each)

    def _row(self, item: str, tries: Tries, is_private: bool) -> tuple[str, ...]:
        """Anybody can pick any name, so under a PIN only this sitting is told in full."""
        if not is_private:
            return item, MARKS[tries.mark], str(len(tries.answers)), ", ".join(tries.wrong[-3:])
        now = Tries([answer for answer in tries.answers if answer.id in self._work.sitting])
        mark = MARKS[tries.mark] if now.answers or tries.mark is Mark.LEARNED else "Still to learn"
        return item, mark, ", ".join(now.wrong[-3:])

    def commands(self) -> list[Command]:
        scores = Command("scores", "Game scores", lambda: results_page(self.nav, self.room), "R")
        handing = Command("hand in", "Hand in", lambda: hand_in(self.nav, self._work), "H")
        return [handing, scores] if self._work.lesson else [scores]


def choose_lesson(nav: Pages, room: Room, then: Callable[[LessonFile], object]) -> None:
    files, columns = list(room.lessons), {"Lesson": 4, "Set on": 2, "Games": 4}
    rows = [
        (each.lesson.title, each.day_set("%b %d, %Y"), each.lesson.activity_titles)
        for each in files
    ]
    text = "Choose one to put at the top of the game room."
    nav.open(
        PickPage(Teacher(nav, room), "Lessons", text, columns, rows, lambda row: then(files[row]))
    )


def browse(nav: Pages, then: Callable[[LessonFile], object]) -> None:
    def fetch(path: Path) -> None:
        nav.in_background("Opening the lesson.", lambda _: open_lesson(path), then)

    open_file(nav, fetch, "Open a lesson", LESSON)


def hand_in(nav: Pages, work: Work) -> None:
    work.check_has_answers()
    title = f"Hand in {counted(len(work.answers), 'answer')}"
    save_file(nav, title, work.hand_in_name, work.as_hand_in)
