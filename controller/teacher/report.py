"""The report: who needs which words, for one lesson or for all those in a folder."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.pages.controls import Command
from controller.pages.files import export_table, open_file, save_file
from controller.pages.jobs import Job, Progress
from controller.storage.exports import PAGE
from controller.storage.school.class_folder import Findings
from controller.storage.school.lesson_files import file_name_for
from controller.teacher.grid import Grid
from controller.teacher.pupil import PupilPage
from controller.teacher.teacher import TablePage, Teacher, TeachersOwn, first_few
from model.game import Refusal
from model.school.lesson import Lesson
from model.school.pupils import some_of
from model.school.report import Report
from model.school.report_exports import answers_table, class_page, with_counts
from model.wording import counted

REFRESH_SECONDS = 2
POLL_SECONDS = 0.1
MOST_NAMED = 4


class ReportPage(TeachersOwn):
    default = "page"
    help = (
        "Each row is a pupil and each column a word or a sale, the hardest first. A cross means "
        "missed in the pupil's last round, and a tick means right at the first try. A star means "
        "learned: right at the first try on three days, with no miss since.",
        "In a test, the mark is for the test's own answer. Practice afterward does not change it.",
        "The arrows move. Home and End go along the row, and Page Up and Page Down through the "
        "pupils. The panel below says what was typed.",
        "Answers come in by themselves. Once you have moved, the words keep their order until R.",
        "Practice the hardest makes a new lesson from the most missed words.",
        "A pupil's page is the place to merge two spellings of a name, or to delete their work.",
        "Hide names also shuffles the rows, for the projector.",
    )

    def __init__(
        self,
        teacher: Teacher,
        folder: Path,
        lesson: Lesson | None,
        set_lesson: Callable[[Lesson], object],
    ) -> None:
        super().__init__(teacher)
        self.title = lesson.title if lesson else f"All lessons in {folder.name or folder}"
        self.grid = Grid()
        self.focus = self.grid.name
        self._folder, self._lesson = self.room.classroom.folder(folder), lesson
        self._set_lesson = set_lesson
        self._findings: Findings | None = None
        self.caution = ""

    @property
    def status(self) -> str:
        if not self._findings:
            return "Reading the answers."
        report = self.grid.report
        absent = report.not_started
        is_named = 0 < len(absent) < len(report.pupils) and not self.grid.hides_names
        named = f" Not yet: {some_of(absent, MOST_NAMED)}." if is_named else ""
        order = "Hardest first." if self.grid.is_hardest_first else "R puts the hardest first."
        return f"{report.summary}{named} {order}"

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.caution))) if self._findings else ()

    @property
    def language(self) -> str:
        return "".join(self.grid.report.languages.get(word, "") for word in self.quotes())

    def quotes(self) -> tuple[str, ...]:
        return tuple(map(self.grid.report.name_of, self.grid.items[self.grid.column :][:1]))

    def hints(self) -> list[tuple[str, str]]:
        return [("Arrows", "Move")]

    def commands(self) -> list[Command]:
        unread = "" if self._findings else "The answers have not been read yet."
        nobody = unread or ("" if self.grid.pupils else "Nobody has started yet.")
        hide = "Show names" if self.grid.hides_names else "Hide names"
        hand_in = partial(open_file, self.nav, self._take_hand_in, "Open a hand-in")
        return [
            Command("page", "Pupil's page", self._open_pupil, blocked=nobody),
            Command("words", "To teach again", self._open_words, "W", unread),
            Command("hardest", "Practice the hardest", self._hardest, "N", unread, hint=True),
            Command("hide", hide, self._toggle_names, "H", hint=True),
            Command("export", "Export", self._export, "X", unread, hint=True),
            Command("print", "Print", self._print, "P", unread),
            Command("hand-in", "Open a hand-in", hand_in, "I"),
            Command("reload", "Refresh", self._load, "R"),
        ]

    def enter(self) -> None:
        if not self._findings and not self.job:
            self._load()
        self._watch()

    def _read(self, progress: Progress | None = None) -> Findings:
        return self._folder.report(self._lesson, progress)

    def _load(self) -> None:
        def loaded(findings: Findings) -> None:
            self._show(findings, keep_order=False)
            self.nav.display.say(*self.describe())
            self.nav.focus(self.focus)

        self.nav.in_background("Reading the answers.", self._read, loaded)

    def _watch(self, job: Job | None = None, before: Findings | None = None) -> None:
        """Read again every so often, with no progress bar and no word from the voice."""
        if job and not job.wait(0):
            self.later(POLL_SECONDS, partial(self._watch, job, before))
            return
        self.later(REFRESH_SECONDS, self._look_again)
        if job and before is self._findings and not self.job:  # Or something newer has been read.
            self._take(job)

    def _look_again(self) -> None:
        self._watch(None if self.job else Job("", lambda _: self._read()), self._findings)

    def _take(self, job: Job) -> None:
        try:
            self._show(job.result(), keep_order=(self.grid.row, self.grid.column) != (0, 0))
        except Refusal as refusal:
            self.caution = str(refusal)

    def _show(self, findings: Findings, keep_order: bool = True) -> None:
        for lesson in findings.report.lessons:
            if not self.teacher.may_see(lesson):  # It was set since the report was opened.
                raise Refusal(f"{lesson.title} has another PIN. Open this report again.")
        self._findings, problems = findings, findings.problems
        self.caution = f"Some answers may be missing. {first_few(problems)}" if problems else ""
        self.grid.empty = "Nobody has started yet."
        if findings.report is not self.grid.report or not (
            keep_order or self.grid.is_hardest_first
        ):
            self.grid.show(findings.report, keep_order)

    def _change(self, label: str, change: Callable[[], str]) -> None:
        """Change the folder, read it again, and say what `change` returns."""

        def done(outcome: tuple[str, Findings]) -> None:
            self._show(outcome[1])
            self.nav.notify(outcome[0])

        self.nav.in_background(label, lambda progress: (change(), self._read(progress)), done)

    def _take_hand_in(self, path: Path) -> None:
        self._change("Adding the hand-in.", partial(self._folder.take_hand_in, path))

    def _toggle_names(self) -> None:
        self.grid.hides_names = not self.grid.hides_names
        self.grid.show(self.grid.report, keep_order=True)
        self.grid.move_to(0, self.grid.column)  # Or it would give away the row that it was on.
        self.nav.display.say(f"The names are {'hidden' if self.grid.hides_names else 'showing'}.")

    def _open_pupil(self) -> None:
        if self.grid.hides_names:
            raise Refusal("The names are hidden. Show them first.")
        if self._findings:
            facts = (self.grid.pupil, self._findings, self._folder, self._lesson)
            self.nav.open(PupilPage(self.teacher, *facts, self._change))

    def _open_words(self) -> None:
        commands = [each for each in self.commands() if each.name in ("hardest", "print")]
        self.nav.open(HardestPage(self.teacher, self.grid, commands))

    def _hardest(self) -> None:
        self._set_lesson(self.grid.report.hardest_as_lesson())

    def _export(self) -> None:
        report = self.grid.report
        rows, page = partial(answers_table, report), {PAGE: partial(_printable, report)}
        export_table(self.nav, "Export the report", self._file_name(""), rows, page)

    def _print(self) -> None:
        page = partial(_printable, self.grid.report)
        save_file(self.nav, "Save the page to print", self._file_name(PAGE), page)

    def _file_name(self, ending: str) -> str:
        return file_name_for(f"Report on {self.title}", ending)


class HardestPage(TablePage):
    title = "To teach again"
    help = (
        "The words and sales that somebody missed, the hardest first. Missed counts the pupils "
        "who missed it in their test, or else in their last round.",
        "After each wrong answer comes the number of pupils who typed it.",
    )

    def __init__(self, teacher: Teacher, grid: Grid, commands: list[Command]) -> None:
        super().__init__(teacher, "To teach again", {"Word": 3, "Missed": 2, "Wrong answers": 7})
        self._commands = commands
        report = grid.report
        self.languages = report.languages
        items, absent = report.to_teach_again, report.not_started
        self.status = f"{report.title}. {report.summary}"
        if absent and not grid.hides_names:
            self.note = f"Not started: {some_of(absent, 30)}."
        self.listing.empty = "Nobody has missed anything yet."
        self.listing.fill(
            len(items),
            lambda row: (
                report.name_of(items[row]),
                counted(grid.missed(items[row]), "pupil"),
                with_counts(report, items[row]),
            ),
        )

    def commands(self) -> list[Command]:
        return self._commands


def _printable(report: Report) -> bytes:
    return class_page(report).encode(errors="replace")
