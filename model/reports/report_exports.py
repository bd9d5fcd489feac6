"""A report as a table for CSV and .xlsx."""

from __future__ import annotations

from typing import NamedTuple

from model.columns import Column, DataTable
from model.reports.report import Question, Report
from model.school.answers import Answer
from model.school.progress import WordProgress


class _Row(NamedTuple):
    pupil: str
    question: Question
    cell: WordProgress


def answers_table(report: Report) -> DataTable[_Row]:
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
        for row in report.rows
        for question in report.questions
    ]
    return DataTable(columns, rows)


def _mark(answer: Answer | None, right: str, wrong: str) -> str:
    return "" if not answer else right if answer.right else wrong
