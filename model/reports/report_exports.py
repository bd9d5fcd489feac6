"""A lesson's report as tables, for the screen and for files, and as pages to print."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from operator import itemgetter

from model.columns import Column, DataTable, Row
from model.dates import show_date
from model.reports import wording
from model.reports.report import AskedItem, Report, SaleKind
from model.school.answers import Answer
from model.school.progress import LessonProgress, Outcome
from model.sheets.kit import Html, byline, document, joined, page, table, tag
from model.spreadsheet import Cell
from model.wording import counted

Cells = tuple[Cell, ...]

SIGNS = {Outcome.MISSED: "✗", Outcome.RIGHT: "✓", Outcome.LEARNED: "★", Outcome.UNTRIED: ""}
COLUMNS_A_PAGE = 10
STYLE = """
body { font-size: 10pt; }
th, td { overflow-wrap: anywhere; }
tbody th { overflow-wrap: normal; }
.grid { font-size: 9pt; }
.grid + .grid { break-inside: avoid; }
.grid th, .grid td { padding: 0.7mm 1mm; }
"""
ANSWERS_HEADINGS = (
    *("Pupil", "List", "Item", "Tries", "Right first time", "Wrong answers"),
    *("Test answer", "Test mark"),
)


def answers_table(*reports: Report) -> DataTable[Cells]:
    """One row for each pupil and each word or kind of sale."""
    rows = [
        (report.label(work), *cells)
        for report in reports
        for work in report.rows
        for cells in _answers_of(report, work)
    ]
    return _table_of(dict.fromkeys(ANSWERS_HEADINGS, 1), rows)


def hardest_table(report: Report) -> DataTable[Cells]:
    """The words to teach again, and then the kinds of sale."""
    rows = [
        (word.text, counted(report.missed(word), "pupil"), wording.with_counts(report, word))
        for word in report.to_teach_again
    ]
    for kind, result in report.sales.items():
        if missed := result.sales - result.right:
            rows.append((_name_of(kind), counted(missed, "sale"), wording.sales_in_words(result)))
    answers = "Wrong answers (pupils)" if report.words else "How it stands"
    return _table_of({"Word" if report.words else "Sale": 3, "Missed": 2, answers: 7}, rows)


def pupil_table(report: Report, work: LessonProgress) -> DataTable[Cells]:
    """One pupil's words, those that need work first, and then their kinds of sale."""
    order = {Outcome.MISSED: 0, Outcome.UNTRIED: 1, Outcome.RIGHT: 2, Outcome.LEARNED: 3}
    own = [it for it in report.words if it.word in work.words or report.cell(work, it).answers]
    rows: list[Cells] = []
    for question in sorted(own, key=lambda it: order[report.cell(work, it).outcome]):
        cell = report.cell(work, question)
        practice = wording.word_in_words(cell, of_test=False)
        mark = _mark(cell.test_answer, "right", "wrong")
        rows.append((question.text, mark, practice, " | ".join(dict.fromkeys(cell.wrong))))
    for kind in report.sales:
        if result := work.sales_by_kind.get(kind):
            how = wording.sales_in_words(result)
            rows.append((_name_of(kind), "", how, _wrong_change(kind, work)))
    first = "Word" if report.words else "Sale"
    return _table_of({first: 5, "Test": 2, "Practice": 8, "Wrong answers": 6}, rows)


def class_page(report: Report, today: date) -> str:
    """It shows the test or practice, as the report does."""
    notes = (wording.still_to_come(report, len(report.rows)), *wording.doubts(report, report.label))
    pupil: Column[LessonProgress] = Column("Pupil", report.label)
    marks: list[Column[LessonProgress]] = [
        pupil,
        Column("Test", partial(wording.mark_of, today=today)),
        Column("Asked", lambda row: wording.ways_of([row])),
        Column("Practice days", lambda row: len(row.practice_days), style="centre"),
        Column("Practice", wording.learned_of),
    ]
    parts = [
        byline(show_date(today)),
        tag("p", wording.summary_of(report)),
        *(tag("p", note) for note in notes if note),
        table(DataTable(marks, report.rows).without_empty_columns(), "grid"),
    ]
    if (hardest := hardest_table(report)).rows:
        parts += [tag("h2", "To teach again"), table(hardest)]
    signs = [Column(it.text, partial(_sign, report, it), style="centre") for it in report.words]
    if signs:
        heading = "The test" if report.shows_test else "Practice"
        key = "" if report.shows_test else " in the last round · ★ learned"
        parts += [tag("h2", f"{heading}, hardest first"), tag("p", f"✗ missed · ✓ right{key}")]
        parts.append(in_parts(pupil, signs, report.rows))
    if sales := [Column(_name_of(it), partial(_sales, it), style="centre") for it in report.sales]:
        parts += [tag("h2", "Sales right with no hint"), in_parts(pupil, sales, report.rows)]
    title = report.lesson.full_title
    return document(title, [page(title, *parts)], STYLE)


def pupil_page(report: Report, work: LessonProgress, today: date) -> str:
    title = f"{report.label(work)}: {report.lesson.title}"
    parts = [
        tag("p", f"{wording.work_in_words(work, today)} {wording.games_in_words(work)}"),
        table(pupil_table(report, work).without_empty_columns()),
    ]
    return document(title, [page(title, *parts)], STYLE)


def in_parts(first: Column[Row], columns: list[Column[Row]], rows: Sequence[Row]) -> Html:
    """A table that is too wide for the paper, as several that each begin with the first column."""
    size = math.ceil(len(columns) / math.ceil(len(columns) / COLUMNS_A_PAGE))
    starts = range(0, len(columns), size)
    parts = (DataTable([first, *columns[at : at + size]], rows) for at in starts)
    return joined(table(part, "grid") for part in parts)


def _answers_of(report: Report, work: LessonProgress) -> Iterator[Cells]:
    for question in report.questions:
        cell = report.cell(work, question)
        first, test = next(iter(cell.answers), None), cell.test_answer
        tries = (len(cell.answers), _mark(first, "yes", "no"), " | ".join(cell.wrong))
        in_test = (test.typed if test else "", _mark(test, "right", "wrong"))
        yield question.list_name, question.text, *tries, *in_test
    for kind in (kind for kind in report.sales if kind.topic):
        count = len(_sales_of(kind, work))
        yield kind.level, kind.name, count, _sales(kind, work), _wrong_change(kind, work), "", ""


def _sales_of(kind: SaleKind, work: LessonProgress) -> list[Answer]:
    return [answer for answer in work.sales if (answer.list_name, answer.topic) == kind]


def _wrong_change(kind: SaleKind, work: LessonProgress) -> str:
    wrong = (answer for answer in _sales_of(kind, work) if not answer.right)
    return " | ".join(f"{answer.item}: {answer.typed or 'skipped'}" for answer in wrong)


def _table_of(widths: dict[str, int], rows: Sequence[Cells]) -> DataTable[Cells]:
    columns: list[Column[Cells]] = [
        Column(heading, itemgetter(place), width)
        for place, (heading, width) in enumerate(widths.items())
    ]
    return DataTable(columns, rows)


def _name_of(kind: SaleKind) -> str:
    return f"{kind.name} ({kind.level})"


def _sign(report: Report, question: AskedItem, row: LessonProgress) -> str:
    return SIGNS[report.outcome(report.cell(row, question))]


def _sales(kind: SaleKind, row: LessonProgress) -> str:
    result = row.sales_by_kind.get(kind)
    return wording.sales_in_brief(result) if result else ""


def _mark(answer: Answer | None, right: str, wrong: str) -> str:
    return "" if not answer else right if answer.right else wrong
