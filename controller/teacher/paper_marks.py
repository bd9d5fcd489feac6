"""Entering the marks of a test that was taken on paper, one pupil after another."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Command, Field, Listing
from controller.pages.dialogs import confirm
from controller.pages.page import read_field
from controller.storage.disk import new_id
from controller.teacher.visit import Visit, VisitPage
from model.columns import Column, DataTable
from model.game import Refusal
from model.reports import rulings, wording
from model.reports.report import Report
from model.school.answers import PAPER, Answer
from model.school.lesson import Lesson
from model.school.progress import LessonProgress
from model.school.pupils import Pupil
from model.wording import counted


class PaperMarksPage(VisitPage):
    title = "Marks from paper"
    default = "enter"
    back_label = "Done"
    help = (
        "Type the numbers of the words that the pupil missed, such as 3 7 or 4-6, and press Enter. "
        "Type 0 if none was missed. With nothing typed, Enter passes a pupil by.",
        "Up and Down choose a pupil. To correct a pupil's marks, type them again.",
        "They count like any other test's, and take the place of a test taken on a computer.",
    )

    def __init__(self, visit: Visit, lesson: Lesson, pupil: Pupil) -> None:
        super().__init__(visit)
        self._lesson = lesson
        self._unsaved: dict[str, list[Answer]] = {}  # She may type faster than a share stores.
        self.missed = Field("missed", "Numbers of the words missed, or 0 for none")
        self.missed.up_and_down = self._move
        self.listing = Listing("pupils", "Pupils", {})
        self.focus = self.missed.name
        self.update()
        self.listing.move_to([work.pupil.id for work in self._report.rows].index(pupil.id))

    @property
    def work(self) -> LessonProgress:
        return self._report.rows[self.listing.cursor]

    @property
    def question(self) -> str:
        return f"Which words did {self._report.label(self.work)} miss?"

    @property
    def words(self) -> str:
        return "   ".join(f"{n}\xa0{word.spelling}" for n, word in enumerate(self.work.words, 1))

    def describe(self) -> tuple[str, ...]:
        return self.question, self.words

    def hints(self) -> list[tuple[str, str]]:
        return [("Up/Down", "Pupil")]

    def update(self) -> None:
        report = Report(self._lesson, self.visit.findings.pupils.values())
        if report.rows:  # Or another teacher has just erased the last pupil.
            self._report = report
        columns: list[Column[LessonProgress]] = [
            Column("Pupil", self._report.label, 3),
            Column("Mark", partial(wording.mark_of, today=self.visit.today), 3),
            Column("Asked", lambda work: wording.ways_of([work]), 2),
            Column("Missed", lambda work: ", ".join(wording.missed_in_test(work)), 6),
        ]
        self.listing.show(DataTable(columns, self._report.rows))

    def commands(self) -> list[Command]:
        return [
            Command("enter", "Enter the marks", self._enter, repeats=True),
            Command("clear", "Clear these marks", self._clear, "Ctrl+D"),
        ]

    def back(self) -> None:
        if not self._unsaved:
            self.nav.close()
            return
        text = f"The marks of {counted(len(self._unsaved), 'pupil')} are not stored yet."
        self._store()
        if self._unsaved:
            confirm(self.nav, "Leave all the same?", text, "Leave", self.nav.close)

    def _move(self, rows: int, *news: str) -> None:
        self.listing.move_to(self.listing.cursor + rows)
        self.nav.focus(self.missed.name, quietly=True)
        self.nav.display.say(*news, self.question)

    def _enter(self) -> None:
        work, name = self.work, self._report.label(self.work)
        if not self.missed.text.strip():
            self._move(1)
            return
        count = len(work.words)
        missed = read_field(self.missed, partial(rulings.read_missed, count=count))
        marks = rulings.paper_marks(new_id(), work, missed, self.visit.today.isoformat())
        self._unsaved[work.pupil.id], self.missed.text = marks, ""
        news = f"{name}: {count - len(missed):,} of {count:,}."
        if work is self._report.rows[-1]:
            self.nav.notify(f"{news} That was the last pupil.")
        else:
            self._move(1, news)
        self._store()

    def _store(self) -> None:
        """Marks that are stored twice have the same ids, and count once."""
        sent = dict(self._unsaved)

        def stored(_: None) -> None:
            self._unsaved = {id: it for id, it in self._unsaved.items() if sent.get(id) is not it}

        answers = [answer for marks in sent.values() for answer in marks]
        self.visit.change("Storing the marks.", partial(self.visit.work.add, answers), stored)

    def _clear(self) -> None:
        name = self._report.label(self.work)
        if not (ids := [answer.id for answer in self.work.answers if answer.way == PAPER]):
            raise Refusal(f"{name} has no marks from paper.")
        erase = partial(self.visit.work.erase, ids)
        self.visit.change_and_tell(erase, f"{name}'s marks from paper are cleared.")
