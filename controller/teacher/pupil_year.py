"""A pupil's page of the mark book: their marks over time, and the words still to learn."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Command
from controller.pages.files import save_page
from controller.pages.tables import TablePage
from controller.teacher.pupil_report import ask_to_delete_work
from controller.teacher.visit import Visit
from model.game import Refusal
from model.reports.mark_book import PupilYear
from model.reports.mark_book_exports import pages_for_children, to_learn_table, year_in_words
from model.school.pupils import Pupil

MOST_MARKS_SAID = 6


def open_pupil(visit: Visit, pupil: Pupil) -> None:
    if not (progress := visit.findings.pupils.get(pupil.id)):
        raise Refusal("The answers have not been read yet.")
    year = PupilYear(progress, visit.school.lessons, visit.today)
    visit.unlock("open it", lambda: visit.nav.open(PupilYearPage(visit, year)))


class PupilYearPage(TablePage):
    help = (
        "The chart has a bar for each finished test, oldest first.",
        "A word that was missed is still to learn until it has been right at the first try on "
        "three days. It comes back by itself at the end of the pupil's practice.",
    )

    def __init__(self, visit: Visit, year: PupilYear) -> None:
        super().__init__(visit.nav, "Words still to learn", {})
        self._visit, self.year, self.title = visit, year, year.label
        self.status = " ".join([year_in_words(year), *(f"{each}." for each in year.concerns)])
        self.languages = {each.word.spelling: each.word.language for each in year.to_learn}
        self.listing.empty = "No word is still to learn."
        self.listing.show(to_learn_table(year.to_learn))

    @property
    def chart_in_words(self) -> str:
        latest = self.year.marks[-MOST_MARKS_SAID:]
        marks = ", ".join(f"{work.lesson.title} {mark}%" for work, mark in latest)
        return f"Latest marks: {marks}." if marks else ""

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.chart_in_words)))

    def commands(self) -> list[Command]:
        page = partial(pages_for_children, self.title, [self.year])
        idle = "" if any(work.answers for work in self.year.works) else f"{self.title} has no work."
        delete = partial(ask_to_delete_work, self._visit, self.year.pupil)
        return [
            Command(
                "print", "Print", partial(save_page, self.nav, self.title, page), "P", hint=True
            ),
            Command("delete", "Delete work", delete, "Delete", idle),
        ]
