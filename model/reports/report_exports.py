"""A lesson's report as tables, for the screen and for files, and as pages to print."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from model.columns import Column, DataTable, Row
from model.dates import show_date
from model.reports import wording
from model.reports.report import Question, Report, SaleKind
from model.school.answers import Answer
from model.school.progress import LessonProgress, Outcome, WordProgress
from model.sheets.kit import Html, byline, document, joined, page, table, tag
from model.wording import counted

Texts = tuple[str, ...]

SIGNS = {Outcome.MISSED: "✗", Outcome.RIGHT: "✓", Outcome.LEARNED: "★", Outcome.UNTRIED: ""}
COLUMNS_A_PAGE = 10
STYLE = """
body { font-size: 10pt; }
th, td { overflow-wrap: anywhere; }
tbody th { overflow-wrap: normal; }
.grid { font-size: 9pt; }
.grid th, .grid td { padding: 0.7mm 1mm; }
"""


class _Row(NamedTuple):
    pupil: str
    question: Question
    cell: WordProgress


def answers_table(*reports: Report) -> DataTable[_Row]:
    """One row for each pupil and each word or sale."""
    columns: list[Column[_Row]] = [
        Column("Pupil", lambda row: row.pupil),
        Column("List", lambda row: row.question.list_name),
        Column("Item", lambda row: row.question.text),
        Column("Tries", lambda row: len(row.cell.answers)),
        Column(
            "Right first time", lambda row: _mark(next(iter(row.cell.answers), None), "yes", "no")
        ),
        Column("Wrong answers", lambda row: " | ".join(row.cell.wrong)),
        Column(
            "Test answer", lambda row: row.cell.test_answer.typed if row.cell.test_answer else ""
        ),
        Column("Test mark", lambda row: _mark(row.cell.test_answer, "right", "wrong")),
    ]
    rows = [
        _Row(report.label(row), question, report.cell(row, question))
        for report in reports
        for row in report.rows
        for question in report.questions
    ]
    return DataTable(columns, rows)


def hardest_table(report: Report) -> DataTable[Texts]:
    """The words to teach again, and then the kinds of sale."""
    rows = [
        (word.text, counted(report.missed(word), "pupil"), wording.with_counts(report, word))
        for word in report.to_teach_again
    ]
    for kind, result in report.sales.items():
        if missed := result.sales - result.right:
            rows.append((_name_of(kind), counted(missed, "sale"), wording.sales_in_words(result)))
    answers = "Wrong answers (pupils)" if report.words else "How it stands"
    return _text_table({"Word" if report.words else "Sale": 3, "Missed": 2, answers: 7}, rows)


def pupil_table(report: Report, work: LessonProgress) -> DataTable[Texts]:
    """One pupil's words, those that need work first, and then their kinds of sale."""
    order = {Outcome.MISSED: 0, Outcome.UNTRIED: 1, Outcome.RIGHT: 2, Outcome.LEARNED: 3}
    own = [it for it in report.words if it.word in work.words or report.cell(work, it).answers]
    rows: list[Texts] = []
    for question in sorted(own, key=lambda it: order[report.cell(work, it).outcome]):
        cell = report.cell(work, question)
        practice = wording.word_in_words(cell, of_test=False)
        mark = _mark(cell.test_answer, "right", "wrong")
        rows.append((question.text, mark, practice, " | ".join(dict.fromkeys(cell.wrong))))
    for kind, result in sorted(work.sales_by_kind.items()):
        sales = (it for it in work.sales if (it.list_name, it.topic) == kind and not it.right)
        wrong = " | ".join(f"{it.typed or 'skipped'} for {it.item}" for it in sales)
        rows.append((_name_of(SaleKind(*kind)), "", wording.sales_in_words(result), wrong))
    first = "Word" if report.words else "Sale"
    return _text_table({first: 5, "Test": 2, "Practice": 8, "Wrong answers": 6}, rows)


def class_page(report: Report, today: date) -> str:
    """It shows the test or practice, as the report does."""
    notes = (wording.still_to_come(report, len(report.rows)), *wording.doubts(report, report.label))
    pupil: Column[LessonProgress] = Column("Pupil", report.label)
    marks: list[Column[LessonProgress]] = [
        pupil,
        Column("Test", partial(wording.mark_of, today=today)),
        Column("Asked", lambda row: wording.ways_of([row])),
        Column("Practice days", lambda row: len(row.practice_days)),
        Column("Practice", wording.learned_of),
    ]
    parts = [
        byline(wording.summary_of(report), show_date(today)),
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
    return document(report.lesson.title, [page(report.lesson.title, *parts)], STYLE)


def pupil_page(report: Report, work: LessonProgress, today: date) -> str:
    title = f"{report.label(work)}: {report.lesson.title}"
    parts = [
        tag("p", f"{wording.work_in_words(work, today)} {wording.games_in_words(work)}"),
        table(pupil_table(report, work).without_empty_columns()),
    ]
    return document(title, [page(title, *parts)], STYLE)


def in_parts(first: Column[Row], columns: list[Column[Row]], rows: Sequence[Row]) -> Html:
    """A table that is too wide for the paper, as several that each begin with the first column."""
    starts = range(0, len(columns), COLUMNS_A_PAGE)
    parts = (DataTable([first, *columns[at : at + COLUMNS_A_PAGE]], rows) for at in starts)
    return joined(table(part, "grid") for part in parts)


def _text_table(widths: dict[str, int], rows: Sequence[Texts]) -> DataTable[Texts]:
    columns: list[Column[Texts]] = [
        Column(heading, itemgetter(place), width)
        for place, (heading, width) in enumerate(widths.items())
    ]
    return DataTable(columns, rows)


def _name_of(kind: SaleKind) -> str:
    return f"{kind.name} ({kind.level})"


def _sign(report: Report, question: Question, row: LessonProgress) -> str:
    return SIGNS[report.outcome(report.cell(row, question))]


def _sales(kind: SaleKind, row: LessonProgress) -> str:
    result = row.sales_by_kind.get(kind)
    return wording.sales_in_brief(result) if result else ""


def _mark(answer: Answer | None, right: str, wrong: str) -> str:
    return "" if not answer else right if answer.right else wrong
