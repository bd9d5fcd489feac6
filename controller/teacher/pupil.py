"""One pupil's page of the report, where their name is merged or their work is deleted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from controller.pages.files import save_file
from controller.storage.exports import PAGE
from controller.storage.school.class_folder import ClassFolder, Findings
from controller.storage.school.lesson_files import file_name_for
from controller.teacher.teacher import PickPage, TablePage, Teacher
from model.school.lesson import Lesson
from model.school.pupils import Merge, Names, some_of
from model.school.report_exports import pupil_page

Change = Callable[[str, Callable[[], str]], None]
FOR_GOOD = "It cannot be undone, and it never comes back from the pupil's own copy."


class PupilPage(TablePage):
    help = (
        "The words that need work come first.",
        "If this name is another spelling of a pupil's, Merge moves its work to the right name, "
        "in every lesson of the folder. Undo merge parts them again.",
        "Delete work removes the pupil's answers. In the report on all lessons, Remove the pupil "
        "also takes the name out of every lesson.",
    )

    def __init__(
        self,
        teacher: Teacher,
        pupil: str,
        findings: Findings,
        folder: ClassFolder,
        lesson: Lesson | None,
        change: Change,
    ) -> None:
        columns = {"Word": 5, "How it stands": 7, "Wrong answers": 6}
        super().__init__(teacher, "Words", columns)
        self.title = self._pupil = pupil
        self._folder, self._lesson, self._change_report = folder, lesson, change
        report = self._report = findings.report
        names = Names((), findings.merges)
        self._merges = [each for each in findings.merges if names.same(each.name, pupil)]
        self.status = (
            f"{report.title}. {report.standing(pupil)}. {report.word_wheel(pupil)}".strip()
        )
        if self._merges:
            self.note = f"With the work of {some_of([each.other for each in self._merges], 5)}."
        self.listing.empty, self.languages = "No answers yet.", report.languages
        self.show_rows(
            [
                (report.name_of(item), tries.in_words(), " | ".join(tries.wrong))
                for item, tries in report.page(pupil)
            ]
        )

    def commands(self) -> list[Command]:
        alone = "" if len(self._report.pupils) > 1 else "There is no other name."
        unmerged = "" if self._merges else "No other name was merged into this one."
        idle = f"{self._pupil} has no work here." if self._pupil in self._report.not_started else ""
        remove = Command("remove", "Remove the pupil", self._ask_to_remove)
        return [
            Command("print", "Print", self._print, "P", hint=True),
            Command("merge", "Merge into another name", self._choose_name, "M", alone, hint=True),
            Command("unmerge", "Undo merge", self._choose_merge, "U", unmerged),
            Command("delete", "Delete work", self._ask_to_delete, "Delete", idle),
            *([] if self._lesson else [remove]),
        ]

    def _print(self) -> None:
        name = file_name_for(f"{self._pupil} - {self._report.title}", PAGE)
        page = partial(pupil_page, self._report, self._pupil)
        save_file(self.nav, "Save the page to print", name, lambda: page().encode(errors="replace"))

    def _change(self, change: Callable[[], None], news: str) -> None:
        def work() -> str:
            change()
            return news

        self.nav.close()
        self._change_report("Changing the results.", work)

    def _choose_name(self) -> None:
        def merge(row: int) -> None:
            news = f"The work of {self._pupil} is now {others[row]}'s. That page can undo it."
            self._change(partial(self._folder.merge, self._pupil, others[row]), news)

        others = [name for name in self._report.pupils if name != self._pupil]
        text = f"Choose the name that {self._pupil}'s work belongs to."
        rows = [(name,) for name in others]
        self.nav.open(PickPage(self.teacher, "Merge", text, {"Name": 1}, rows, merge))

    def _choose_merge(self) -> None:
        def part(merge: Merge) -> None:
            news = f"{merge.other} and {merge.name} are two pupils again."
            self._change(partial(self._folder.unmerge, merge), news)

        merges = self._merges
        if len(merges) == 1:
            part(merges[0])
            return
        columns, text = {"Name": 1, "Merged into": 1}, "Choose the name to part again."
        self.nav.open(
            PickPage(self.teacher, "Undo merge", text, columns, merges, lambda at: part(merges[at]))
        )

    def _ask_to_delete(self) -> None:
        which = self._lesson.title if self._lesson else "every lesson in this folder"
        text = f"This deletes {self._pupil}'s answers to {which}. {FOR_GOOD}"
        delete = partial(self._folder.delete_work, self._pupil, self._lesson)
        then = partial(self._change, delete, f"The work of {self._pupil} was deleted.")
        confirm(self.nav, "Delete the work?", text, "Delete", then)

    def _ask_to_remove(self) -> None:
        text = f"This deletes {self._pupil}'s answers and name throughout the folder. {FOR_GOOD}"
        remove = partial(self._folder.delete_pupil, self._pupil)
        then = partial(self._change, remove, f"{self._pupil} was removed.")
        confirm(self.nav, "Remove the pupil?", text, "Remove", then)
