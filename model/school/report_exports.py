"""A report as tables for CSV and .xlsx, and as one page to print that needs nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape

from model.school.items import Item
from model.school.report import Mark, Report
from model.sheets.kit import Html, document, page
from model.spreadsheet import Cell, Heading

HEADINGS = ("Pupil", "List", "Item", "Tries", "Right first time", "Wrong answers")
SIGNS = {Mark.MISSED: "✗", Mark.RIGHT: "✓", Mark.LEARNED: "★", Mark.UNTRIED: ""}
COLUMNS_A_PAGE = 10
STYLE = """
body { font-size: 10pt; }
p { margin: 1em 0; }
h2 { font-size: 13pt; margin: 6mm 0 0; break-after: avoid; }
th, td { padding: 1mm; overflow-wrap: anywhere; }
.grid { font-size: 9pt; }
.grid td, .grid th + th { text-align: center; }
@media screen { body { padding: 10mm; } }
"""


def answers_table(report: Report) -> list[Sequence[Cell]]:
    """One row for each pupil and item."""
    rows: list[Sequence[Cell]] = [[*map(Heading, HEADINGS)]]
    for pupil in report.pupils:
        for item in report.items:
            tries = report.tries(pupil, item)
            first = "" if not tries.answers else "yes" if tries.answers[0].right else "no"
            wrong = " | ".join(tries.wrong)
            rows.append((pupil, item.list_name, item.name, len(tries.answers), first, wrong))
    return rows


def class_page(report: Report) -> str:
    absent = report.not_started
    parts = [_paragraph(f"{report.summary} Hardest first.")]
    if absent:
        parts.append(_paragraph(f"Not started: {', '.join(absent)}."))
    if hard := report.to_teach_again:
        rows = (
            (item.name, item.list_name, str(report.missed(item)), with_counts(report, item))
            for item in hard
        )
        heads = ("Item", "List", "Pupils who missed it", "Wrong answers (pupils)")
        parts += ["<h2>To teach again</h2>", _table(heads, rows)]
    by_list: dict[tuple[str, str], list[Item]] = {}
    for item in report.items:
        by_list.setdefault((item.lesson, item.list_name), []).append(item)
    for (_, name), items in by_list.items():
        parts.append(f"<h2>{escape(name)}</h2>")
        for start in range(0, len(items), COLUMNS_A_PAGE):
            parts.append(_grid(report, items[start : start + COLUMNS_A_PAGE]))
    parts.append(
        _paragraph("✗ missed · ✓ right (in the test, or else in the last round) · ★ learned")
    )
    return _page(report.title, parts)


def pupil_page(report: Report, pupil: str) -> str:
    rows = (
        (item.name, item.list_name, tries.in_words(), " | ".join(tries.wrong))
        for item, tries in report.page(pupil)
    )
    parts = [
        _paragraph(f"{report.standing(pupil)}. {report.word_wheel(pupil)}"),
        _table(("Item", "List", "How it stands", "Wrong answers"), rows),
    ]
    return _page(f"{pupil}: {report.title}", parts)


def with_counts(report: Report, item: Item) -> str:
    return " | ".join(f"{typed} ({pupils})" for typed, pupils in report.wrong_spellings(item))


def _grid(report: Report, items: list[Item]) -> str:
    rows = (
        (pupil, *(SIGNS[report.tries(pupil, item).mark] for item in items))
        for pupil in report.pupils
    )
    return _table(("Pupil", *(item.name for item in items)), rows, "grid")


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]], style: str = "list") -> str:
    head = "".join(f'<th scope="col">{escape(text)}</th>' for text in heads)
    body = "".join(
        f'<tr><th scope="row">{escape(first)}</th>'
        f"{''.join(f'<td>{escape(text)}</td>' for text in rest)}</tr>\n"
        for first, *rest in rows
    )
    return f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>'


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _page(title: str, parts: list[str]) -> str:
    return document(title, [page(title, *map(Html, parts))], STYLE)
