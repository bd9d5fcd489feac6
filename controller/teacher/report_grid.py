"""A lesson's report as a grid: pupils by words, and then by kinds of sale."""

from __future__ import annotations

import zlib
from datetime import date

from controller.pages.grid import Cell, Grid, Sign, Total
from model.reports import wording
from model.reports.report import AskedItem, Report, SaleKind
from model.school.progress import LessonProgress, Outcome, Taken
from model.wording import counted

MOST_TYPED = 5
SIGNS = {Outcome.MISSED: Sign.CROSS, Outcome.RIGHT: Sign.TICK, Outcome.LEARNED: Sign.STAR}

ReportColumn = AskedItem | SaleKind


class ReportGrid(Grid[str, ReportColumn]):
    """A row is a pupil's id."""

    label = "Pupils by words"
    has_signs = opens_headings = True

    def __init__(self, report: Report, today: date) -> None:
        super().__init__()
        self.today = today
        self.hides_names = False
        self.take(report)

    def take(self, report: Report, keeps_order: bool = False) -> None:
        """If it `keeps_order`, no word moves from under the cursor as the answers come in."""
        self.report = report
        self.works = {work.pupil.id: work for work in report.rows}
        self.signs = [Sign.CROSS, Sign.TICK] if report.shows_test else [*Sign]
        self.signs = self.signs if report.words else []
        self._missed: dict[AskedItem, str] = {}
        # In the register's order, a class would know whose each row is.
        rows = sorted(self.works, key=_scrambled) if self.hides_names else [*self.works]
        self._numbers = {id: number for number, id in enumerate(rows, 1)}
        self._doubtful = {
            work.pupil.id
            for works in wording.doubts(report, self.name_of).values()
            for work in works
        }
        self.hardest_first: list[ReportColumn] = [*report.words, *report.sales]
        before = {_key(it): at for at, it in enumerate(self.columns if keeps_order else ())}
        place = self.column
        self.totals = self._totals()
        self.show(
            rows, sorted(self.hardest_first, key=lambda it: before.get(_key(it), len(before)))
        )
        self.move_to(self.row, self.column if keeps_order else place)

    @property
    def work(self) -> LessonProgress | None:
        return self.works[self.rows[self.row]] if self.rows else None

    def name_of(self, work: LessonProgress) -> str:
        if self.hides_names:
            return f"Pupil {self._numbers[work.pupil.id]:,}"
        return self.report.label(work)

    def row_heading(self, row: str) -> Cell:
        name = self.name_of(self.works[row])
        return Cell(name, colour="highlight" if row in self._doubtful else "text")

    def column_heading(self, column: ReportColumn) -> Cell:
        if isinstance(column, SaleKind):
            return Cell(column.name, column.level.partition(",")[0])
        if column not in self._missed:
            self._missed[column] = self.report.missed_in_words(column)
        return Cell(column.text, self._missed[column])

    def cell(self, row: str, column: ReportColumn) -> Cell:
        work = self.works[row]
        if isinstance(column, AskedItem):
            return Cell(sign=SIGNS.get(self.report.outcome(self.report.cell(work, column))))
        if not (result := work.sales_by_kind.get(column)):
            return Cell()
        hints = f"{result.hinted:,} hinted" if result.hinted else ""
        return Cell(f"{result.right:,} of {result.sales:,}", hints)

    def totals_of(self, row: str) -> list[Cell]:
        work = self.works[row]
        if not self.report.shows_test:
            return [Cell(wording.learned_of(work), colour="soft")]
        is_finished = work.test.taken is Taken.FINISHED
        return [Cell(wording.mark_of(work, self.today), colour="text" if is_finished else "soft")]

    def in_words(self, row: str, column: ReportColumn | None) -> str:
        work = self.works[row]
        name = self.name_of(work)
        if column is None:
            return f"{name}: {wording.work_in_words(work, self.today)}"
        if isinstance(column, SaleKind):
            result = work.sales_by_kind.get(column)
            how = wording.sales_in_words(result) if result else "not tried yet."
            return f"{name}, {column.name} ({column.level}): {how}"
        cell = self.report.cell(work, column)
        if column.word not in work.words and not cell.answers:
            return f"{name}, {column.text}: not on this pupil's shorter list."
        return f"{name}, {column.text}: {wording.word_in_words(cell, self.report.shows_test)}"

    def detail(self, row: str, column: ReportColumn | None) -> str:
        """What this pupil typed, and the class's most common mistake."""
        work = self.works[row]
        if not isinstance(column, AskedItem):
            return wording.missed_in_brief(work) or wording.games_in_words(work)
        own = self.report.typed(work, column)[-MOST_TYPED:]
        sentences = [f"Typed: {', '.join(wording.as_typed(work, column, it) for it in own)}."]
        sentences = sentences if own else []
        for typed, pupils in self.report.wrong_spellings(column)[:1]:
            if pupils > 1:
                sentences.append(f"Most common in the class: {typed} ({counted(pupils, 'pupil')}).")
        return " ".join(sentences)

    def _totals(self) -> list[Total]:
        texts = (self.totals_of(row)[0].text for row in self.works)
        heading = "Mark" if self.report.shows_test else "Practice"
        return [Total(heading, max(texts, key=len, default=""))]


def _key(column: ReportColumn) -> object:
    """It stays the same when a word is corrected, or an answer to it is accepted."""
    return column.word.id if isinstance(column, AskedItem) and column.word else column


def _scrambled(id: str) -> int:
    return zlib.crc32(id.encode())
