"""The mark book: the class's pupils by its weeks."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Command
from controller.pages.dialogs import choose
from controller.pages.files import export_table, save_in_a_format, save_page
from controller.pages.grid import GRID_HELP, Cell, Grid, Total
from controller.pages.jobs import Job, watch
from controller.pages.tables import TablePage
from controller.storage.exports import CSV, WORKBOOK
from controller.storage.school.endings import file_name_for
from controller.teacher.lesson_form import open_lesson_form
from controller.teacher.pupil_year import open_pupil
from controller.teacher.report import open_report
from controller.teacher.visit import Tab, Visit
from model.game import Refusal
from model.reports import mark_book_exports as exports
from model.reports import wording
from model.reports.mark_book import LOW_MARK, MarkBook, StillMissed
from model.reports.report import lesson_of_hardest, percent
from model.reports.report_exports import answers_table
from model.school.progress import LessonProgress, Taken
from model.wording import counted, listed

MOST_WORDS_NAMED = 4
QUICK_SECONDS = 0.03


class MarkGrid(Grid[str, str]):
    """A row is a pupil's id, and a column the id of its week's first lesson."""

    label = "Pupils by weeks"
    dot_means = "Practice day"
    opens_headings = True
    totals = (Total("Average", "100%"), Total("Look at", "No practice this week"))

    def take(self, book: MarkBook) -> None:
        """At first the cursor is on the latest week."""
        self.today, was_empty = book.today, not (self.rows and self.columns)
        self.years = {year.pupil.id: year for year in book.rows}
        self._weeks = {week.lessons[0].id: week for week in book.weeks}
        self.show([*self.years], [*self._weeks])
        if was_empty:
            self.move_to(self.row, len(self.columns))

    def work_at(self, row: str, column: str | None) -> LessonProgress | None:
        return self._weeks[column].works.get(row) if column else None

    def row_heading(self, row: str) -> Cell:
        year = self.years[row]
        return Cell(year.label, "has left" * year.pupil.has_left)

    def column_heading(self, column: str) -> Cell:
        week = self._weeks[column]
        return Cell(week.title, exports.short_day(week.lessons[0]))

    def cell(self, row: str, column: str) -> Cell:
        if not (work := self.work_at(row, column)):
            return Cell()
        test, days = work.test, len(work.practice_days)
        text = wording.mark_in_a_cell(work, self.today)
        if test.taken is not Taken.FINISHED:
            return Cell(text, colour="soft", dots=days)
        is_low = percent(test.mark, test.out_of) < LOW_MARK
        return Cell(text, bar=test.mark / test.out_of, is_low=is_low, dots=days)

    def totals_of(self, row: str) -> list[Cell]:
        year = self.years[row]
        first, second, *_ = *year.concerns, "", ""
        return [Cell(exports.average_in(year)), Cell(first, second, "highlight")]

    def in_words(self, row: str, column: str | None) -> str:
        year = self.years[row]
        if column is None:
            return f"{year.label}: {exports.year_in_words(year)}"
        if not (work := self.work_at(row, column)):
            return f"{year.label}, {self._weeks[column].title}: not set for this pupil."
        return f"{year.label}, {work.lesson.title}: {wording.work_in_words(work, self.today)}"

    def detail(self, row: str, column: str | None) -> str:
        if work := self.work_at(row, column):
            return wording.missed_in_brief(work) or wording.games_in_words(work)
        return " ".join(f"{concern}." for concern in self.years[row].concerns)


class MarkBookPage(Tab):
    label = "Mark book"
    shows_every_lesson = True
    default = "open"
    help = (
        "Each row is a pupil and each column a week, with the test's mark and a dot for each day "
        "of practice. The average is of finished tests alone, so an absence does not lower it.",
        "Look at points out who has not practiced this week, and whose marks are falling.",
        "Enter on a week opens its report, and on a name opens the pupil's page.",
        GRID_HELP,
        "Export and Print take the group that is showing. Print also has a page for each child.",
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.grid = MarkGrid()
        self.focus = self.grid.name
        self._made_from: object = None
        self._missed = ""
        self._counting = Job("", lambda _: None)

    @property
    def note(self) -> str:
        return f"{self._missed} {self.visit.caution}".strip()

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.note,)))

    def hints(self) -> list[tuple[str, str]]:
        return [("Arrows", "Move"), *super().hints()]

    def update(self) -> None:
        visit, school, pupils = self.visit, self.visit.school, self.visit.findings.pupils
        visit.group = visit.group if visit.group in school.groups else ""
        lessons = [lesson for lesson in school.lessons if visit.may_see(lesson)]
        if self._made_from != (facts := (pupils, lessons, visit.today, visit.group)):
            self._made_from = facts
            self.book = MarkBook(school, pupils.values(), lessons, visit.today, visit.group)
            self.grid.take(self.book)
            self._count_misses()
        self.grid.empty = "There are no pupils yet." if visit.has_looked else "Reading the answers."

    def _count_misses(self) -> None:
        """It goes through the whole year, which the grid need not wait for."""

        def counted_up(missed: list[StillMissed]) -> None:
            words = [f"{it.word.spelling} ({it.pupils:,})" for it in missed[:MOST_WORDS_NAMED]]
            self._missed = f"Still missed by the most pupils: {listed(words)}." if words else ""

        book = self.book
        self._counting.cancel()
        self._counting = Job("", lambda _: book.still_missed)
        watch(self.nav, self._counting, counted_up, patience=QUICK_SECONDS)

    def commands(self) -> list[Command]:
        visit = self.visit
        unread = "" if visit.has_looked else "The answers have not been read yet."
        empty = unread or ("" if self.grid.rows else "There are no pupils yet.")
        commands = [
            Command("open", "Open", self._open, blocked=empty),
            Command("pupil page", "Pupil's page", self._open_pupil, "U", empty),
            Command("words", "Words still missed", self._open_words, "W", empty),
            Command("export", "Export", self._export, "X", empty),
            Command("answers", "Export every answer", self._export_answers, "A", empty),
            Command("print", "Print", self._print, "P", empty),
        ]
        if visit.school.groups:
            label = f"Group: {visit.group or 'All'}"
            commands.append(Command("group", label, self._next_group, "G", hint=True, repeats=True))
        return [*commands, *super().commands()]

    def _next_group(self) -> None:
        groups = ["", *self.visit.school.groups]
        self.visit.group = groups[(groups.index(self.visit.group) + 1) % len(groups)]
        self.update()
        self.nav.display.say(
            f"{self.visit.group or 'All'}: {counted(len(self.grid.rows), 'pupil')}."
        )

    def _open(self) -> None:
        row, column = self.grid.rows[self.grid.row], self.grid.current_column
        if column is None:
            self._open_pupil()
        elif work := self.grid.work_at(row, column):
            open_report(self.visit, work.lesson, row)
        elif lesson := self.visit.school.lesson(column):
            open_report(self.visit, lesson)

    def _open_pupil(self) -> None:
        open_pupil(self.visit, self.book.rows[self.grid.row].pupil)

    def _open_words(self) -> None:
        self.nav.open(StillMissedPage(self.visit, self.book))

    def _export(self) -> None:
        makers = {
            it: partial(exports.marks_file, self.book, it == WORKBOOK) for it in (WORKBOOK, CSV)
        }
        name = file_name_for(f"Marks of {self.book.title}", "")
        save_in_a_format(self.nav, "Export the mark book", name, makers)

    def _export_answers(self) -> None:
        book = self.book
        name = file_name_for(f"Answers of {book.title}", "")
        export_table(
            self.nav,
            "Export every answer",
            name,
            lambda: answers_table(*book.reports()).with_headings(),
        )

    def _print(self) -> None:
        book, nav = self.book, self.nav
        whole, title = partial(exports.book_page, book), f"Pupils of {book.title}"
        children = [year for year in book.rows if not year.pupil.has_left]
        each = partial(exports.pages_for_children, title, children)
        options = [
            ("The mark book", partial(save_page, nav, f"Marks of {book.title}", whole)),
            ("A page for each child", partial(save_page, nav, title, each)),
        ]
        text = "A child's page has their marks and the words still to learn, and names nobody else."
        choose(nav, "What is to be printed?", text, options)


class StillMissedPage(TablePage):
    title = "Words still missed"
    help = (
        "A word is here until each pupil who missed it has since spelled it right at the first "
        "try. After each wrong answer comes the number of pupils who typed it.",
    )

    def __init__(self, visit: Visit, book: MarkBook) -> None:
        super().__init__(visit.nav, "Words still missed", {})
        self._visit, self._book, self.status = visit, book, book.title
        self.languages = {each.word.spelling: each.word.language for each in book.still_missed}
        self.listing.empty = "No word is still missed."
        self.listing.show(exports.still_missed_table(book))

    def commands(self) -> list[Command]:
        return [Command("hardest", "Practice the hardest", self._hardest, "N", hint=True)]

    def _hardest(self) -> None:
        book = self._book
        if not book.still_missed:
            raise Refusal("No word is still missed, so there are none to practice.")
        groups = (book.group,) if book.group else ()
        model = book.still_missed[0].lesson._replace(groups=groups, pupils=())
        words = [each.word for each in book.still_missed]
        open_lesson_form(self._visit, lesson_of_hardest(model, book.title, words))
