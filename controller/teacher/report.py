"""A lesson's report: who needs which words, and the marks of its test."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.files import export_table, open_file, save_page
from controller.pages.grid import GRID_HELP
from controller.pages.tables import TablePage
from controller.storage.exports import PAGE, page_bytes
from controller.storage.school.endings import file_name_for
from controller.teacher import changing_marks
from controller.teacher.lesson_form import open_lesson_form
from controller.teacher.paper_marks import PaperMarksPage
from controller.teacher.pupil_report import PupilReportPage
from controller.teacher.report_grid import ReportGrid
from controller.teacher.visit import Visit, VisitPage
from model.game import Refusal
from model.reports import wording
from model.reports.report import AskedItem, Report
from model.reports.report_exports import answers_table, class_page, hardest_table
from model.school.lesson import SPELL, Lesson
from model.school.progress import LessonProgress
from model.wording import first_few

MOST_DOUBTS = 2


def open_report(visit: Visit, lesson: Lesson, pupil: str = "") -> None:
    """With the cursor on the pupil who has this id."""
    visit.unlock("open it", lambda: visit.nav.open(ReportPage(visit, lesson, pupil)), [lesson])


def add_hand_in(visit: Visit) -> None:
    def chosen(path: Path) -> None:
        add = partial(visit.work.take_hand_in, path)
        visit.change("Adding the hand-in.", add, visit.nav.notify)

    open_file(visit.nav, chosen, "Open a hand-in")


class ReportPage(VisitPage):
    default = "page"
    help = (
        "Each row is a pupil and each column a word, the hardest first. Once the test has marks, "
        "a cross or a tick is for the answer in the test. In practice it is for the pupil's last "
        "round, and a star means learned: right at the first try on three days.",
        "Be the cashier has a column for each kind of sale. A sale counts as right only at the "
        "first try, with no hint.",
        f"{GRID_HELP} The panel below says what was typed.",
        "Answers come in by themselves. Once you have moved, the words keep their order until R.",
        "Accept gives the mark for what was typed, to one pupil or to everybody, or takes it back.",
        "Sit again sets a pupil's test aside, or the class's. It also gives a test to the pupil "
        "who really took it.",
        "A pupil's page is the place to merge two spellings of a name, or to delete their work.",
        "Hide names also shuffles the rows, for the projector.",
    )

    def __init__(self, visit: Visit, lesson: Lesson, pupil: str = "") -> None:
        super().__init__(visit)
        self.lesson, self.title = lesson, lesson.full_title
        self._shows_practice = self._has_ruled = False
        self.grid = ReportGrid(self._report(), visit.today)
        self.focus = self.grid.name
        self.status = self.caution = ""
        if pupil in self.grid.rows:
            self.grid.move_to(self.grid.rows.index(pupil), 0)

    @property
    def report(self) -> Report:
        return self.grid.report

    @property
    def language(self) -> str:
        column = self.grid.current_column
        return column.word.language if isinstance(column, AskedItem) and column.word else ""

    def quotes(self) -> tuple[str, ...]:
        column = self.grid.current_column
        return (column.text,) if isinstance(column, AskedItem) else ()

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.caution)))

    def hints(self) -> list[tuple[str, str]]:
        return [("Arrows", "Move")]

    def update(self, keeps_order: bool = True) -> None:
        grid = self.grid
        is_in_use = self._has_ruled or (grid.row, grid.column) != (0, 0)
        grid.take(self._report(), keeps_order and is_in_use)
        grid.empty = "Nobody has started yet." if self.visit.has_looked else "Reading the answers."
        sentences = (
            wording.summary_of(self.report),
            "" if grid.hides_names else wording.still_to_come(self.report),
            "" if grid.columns == grid.hardest_first else "R puts the hardest first.",
        )
        self.status = " ".join(filter(None, sentences)) if self.visit.has_looked else grid.empty
        doubts = first_few([*wording.doubts(self.report, grid.name_of)], MOST_DOUBTS)
        self.caution = f"{doubts} {self.visit.caution}".strip()

    def commands(self) -> list[Command]:
        visit, report = self.visit, self.report
        unread = "" if visit.has_looked else "The answers have not been read yet."
        hide = "Show names" if self.grid.hides_names else "Hide names"
        commands = [
            Command("page", "Pupil's page", self._open_pupil, blocked=unread),
            Command("words", "To teach again", self._open_words, "W", unread),
            Command("hardest", "Practice the hardest", self._hardest, "N", unread),
            Command("hide", hide, self._toggle_names, "H"),
            Command("export", "Export", self._export, "X", unread, hint=True),
            Command("print", "Print", self._print, "P", unread),
            Command("edit", "Edit the lesson", partial(open_lesson_form, visit, self.lesson), "E"),
            Command("hand-in", "Open a hand-in", partial(add_hand_in, visit), "I"),
            Command("reload", "Refresh", self._reload, "R"),
        ]
        if SPELL in self.lesson.activities:
            commands.append(Command("accept", "Accept", self._accept, "A", unread, hint=True))
            commands.append(Command("paper", "Marks from paper", self._paper, "M", unread))
        if any(work.test.answers or work.test.attempt for work in report.rows):
            commands.append(Command("sit", "Sit again", self._sit_again, "S", hint=True))
        if report.has_marks:
            other = "Show practice" if report.shows_test else "Show the test"
            commands.append(Command("other", other, self._toggle_test, "T"))
        return commands

    def _report(self) -> Report:
        self.lesson = self.visit.school.lesson(self.lesson.id) or self.lesson
        self.title = self.lesson.full_title
        return Report(self.lesson, self.visit.findings.pupils.values(), self._shows_practice)

    def _reload(self) -> None:
        def done(_: None) -> None:
            self.update(keeps_order=False)
            self.nav.display.say(*self.describe())

        self.visit.change("Reading the answers.", lambda: None, done)

    def _toggle_names(self) -> None:
        self.grid.hides_names = not self.grid.hides_names
        self.update()
        self.grid.move_to(0, self.grid.column)  # Or it would give away the row that it was on.
        self.nav.display.say(f"The names are {'hidden' if self.grid.hides_names else 'showing'}.")

    def _toggle_test(self) -> None:
        self._shows_practice = not self._shows_practice
        self.update(keeps_order=False)
        self.nav.display.say("Practice." if self._shows_practice else "The test.", self.status)

    def _named_work(self) -> LessonProgress:
        """The current row, for a command that would show the pupil's name."""
        if self.grid.hides_names:
            raise Refusal("The names are hidden. Show them first.")
        if not (work := self.grid.work):
            raise Refusal("Nobody has started yet.")
        return work

    def _open_pupil(self) -> None:
        self.nav.open(PupilReportPage(self.visit, self.lesson, self._named_work().pupil))

    def _accept(self) -> None:
        work, column = self._named_work(), self.grid.current_column
        if not isinstance(column, AskedItem):
            raise Refusal("Move to a word first.")
        self._has_ruled = True
        changing_marks.ask_to_accept(self.visit, self.report, work, column)

    def _sit_again(self) -> None:
        changing_marks.ask_to_sit_again(self.visit, self.report, self._named_work())

    def _paper(self) -> None:
        self.nav.open(PaperMarksPage(self.visit, self.lesson, self._named_work().pupil))

    def _open_words(self) -> None:
        names = ("hardest", "print") if self.report.words else ("print",)
        commands = [each for each in self.commands() if each.name in names]
        self.nav.open(HardestPage(self, commands))

    def _hardest(self) -> None:
        open_lesson_form(self.visit, self.report.hardest_as_lesson())

    def _export(self) -> None:
        report, name = self.report, file_name_for(f"Report on {self.title}", "")
        page = {PAGE: lambda: page_bytes(class_page(report, self.visit.today))}
        export_table(
            self.nav, "Export the report", name, lambda: answers_table(report).with_headings(), page
        )

    def _print(self) -> None:
        page = partial(class_page, self.report, self.visit.today)
        save_page(self.nav, f"Report on {self.title}", page)


class HardestPage(TablePage):
    title = "To teach again"
    help = (
        "The words and the kinds of sale that somebody missed, the hardest first. Missed counts "
        "the pupils who missed a word in the test, or else in their last round.",
        "After each wrong answer comes the number of pupils who typed it.",
    )

    def __init__(self, page: ReportPage, commands: list[Command]) -> None:
        super().__init__(page.nav, "To teach again", {})
        report, self._commands = page.report, commands
        self.status = f"{page.title}. {wording.summary_of(report)}"
        self.note = "" if page.grid.hides_names else wording.still_to_come(report, 30)
        self.languages = {word.spelling: word.language for word in report.lesson.words}
        self.listing.empty = "Nobody has missed anything yet."
        self.listing.show(hardest_table(report))

    def commands(self) -> list[Command]:
        return self._commands
