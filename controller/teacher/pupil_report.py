"""One pupil's page of a lesson's report, where a name is merged or their work is deleted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from controller.pages.files import save_page
from controller.pages.tables import TablePage
from controller.storage.school.erasing import delete_work
from controller.teacher.merging import ask_to_merge, ask_to_part, merged_into
from controller.teacher.visit import Visit
from model.reports import wording
from model.reports.report import Report
from model.reports.report_exports import pupil_page, pupil_table
from model.school.lesson import Lesson
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass
from model.wording import some_of


def ask_to_delete_work(visit: Visit, pupil: Pupil, lesson: Lesson | None = None) -> None:
    """The front page, which shows that work, closes if she agrees."""
    name = visit.school.label(pupil)

    def delete() -> None:
        visit.nav.close()
        work = partial(delete_work, visit.room.classes, visit.folder, [pupil], lesson)
        visit.change_and_tell(work, f"The work of {name} was deleted.")

    text = (
        f"This deletes {name}'s answers to {lesson.full_title if lesson else 'every lesson'}. "
        "It cannot be undone, and they never come back from the pupil's own copy."
    )
    confirm(visit.nav, "Delete the work?", text, "Delete", delete)


class PupilReportPage(TablePage):
    help = (
        "The words that need work come first.",
        "If this name is another spelling of a pupil's, Merge moves its work to the right name, "
        "in every lesson. Undo merge parts them again.",
        "Delete work removes the pupil's answers to this lesson.",
    )

    def __init__(self, visit: Visit, lesson: Lesson, pupil: Pupil) -> None:
        super().__init__(visit.nav, "Words", {})
        self._visit, self._pupil, school = visit, pupil, visit.school
        self._report = Report(lesson, visit.findings.pupils.values())
        self._work = work = visit.findings.pupils[pupil.id].on(lesson)
        self.title = school.label(pupil)
        how = (wording.work_in_words(work, visit.today), wording.games_in_words(work))
        self.status = " ".join((f"{lesson.full_title}:", *how)).strip()
        self._merged = merged_into(school, pupil)
        if self._merged:
            self.note = f"With the work of {some_of([each.name for each in self._merged], 5)}."
        self.languages = {word.spelling: word.language for word in lesson.words}
        self.listing.empty = "No answers yet."
        table = pupil_table(self._report, work)
        self.listing.show(table.without_empty_columns() if table.rows else table)

    def commands(self) -> list[Command]:
        visit = self._visit
        alone = "" if len(visit.school.pupils) > 1 else "There is no other name."
        unmerged = "" if self._merged else "No other name was merged into this one."
        idle = "" if self._work.answers else f"{self.title} has no work here."
        delete = partial(ask_to_delete_work, visit, self._pupil, self._report.lesson)
        merge, part = (
            partial(ask, self.nav, visit.school, self._pupil, self._change)
            for ask in (ask_to_merge, ask_to_part)
        )
        return [
            Command("print", "Print", self._print, "P", hint=True),
            Command("merge", "Merge into another name", merge, "M", alone, hint=True),
            Command("unmerge", "Undo merge", part, "U", unmerged),
            Command("delete", "Delete work", delete, "Delete", idle),
        ]

    def _print(self) -> None:
        page = partial(pupil_page, self._report, self._work, self._visit.today)
        save_page(self.nav, f"{self.title} - {self._report.lesson.full_title}", page)

    def _change(self, how: Callable[[SchoolClass], SchoolClass], news: str) -> None:
        self.nav.close()
        self._visit.change_and_tell(partial(self._visit.folder.change, how), news)
