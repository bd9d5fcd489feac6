"""The mark book as a CSV file or a workbook, as a page to print, and as a page for each child."""

from __future__ import annotations

import math
from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from model.columns import Column, DataTable
from model.dates import show_date
from model.reports import wording
from model.reports.mark_book import MarkBook, PupilYear, StillMissed, WeekColumn, WordToLearn
from model.reports.report_exports import STYLE, in_parts
from model.school.lesson import Lesson
from model.school.progress import LessonProgress, Taken
from model.sheets.kit import Html, byline, document, joined, page, table, tag
from model.spreadsheet import Cell, Number, csv_bytes
from model.wording import counted, some_of
from model.xlsx import workbook_bytes

# A child's page is one side of paper, even after a year.
MOST_WORDS, MOST_TYPED, MOST_WEEKS_DOWN = 22, 3, 14
CHART_WIDTH, CHART_HEIGHT, CHART_MARGIN, WIDEST_STEP = 700, 125, 40, 60
BOOK_STYLE = """
.grid th, .grid .centre { overflow-wrap: normal; }
.grid .centre { font-size: 8.5pt; padding: 0.5mm; }
"""
CHILD_STYLE = """
.beside { display: flex; gap: 3mm; align-items: flex-start; }
.beside table { flex: 1; }
.beside td, .beside th { font-size: 8.5pt; padding: 0.5mm 1mm; }
svg { width: 100%; margin-top: 2mm; font-size: 11px; }
"""


class _Row(NamedTuple):
    year: PupilYear
    work: LessonProgress


def marks_table(book: MarkBook) -> DataTable[_Row]:
    """One row for each pupil and each lesson of theirs."""
    columns: list[Column[_Row]] = [
        Column("Pupil", lambda row: row.year.label),
        Column("Group", lambda row: ", ".join(row.year.pupil.groups)),
        Column("Lesson", lambda row: row.work.lesson.title),
        Column("From", lambda row: row.work.lesson.day),
        Column("Test", lambda row: row.work.test.taken.value),
        Column("Mark", lambda row: row.work.test.mark if row.work.test.answers else ""),
        Column("Out of", lambda row: row.work.test.out_of or ""),
        Column("Practice days", lambda row: len(row.work.practice_days)),
        Column("Learned", lambda row: row.work.learned),
    ]
    return DataTable(columns, [_Row(year, work) for year in book.rows for work in year.works])


def marks_file(book: MarkBook, as_workbook: bool) -> bytes:
    rows = marks_table(book).with_headings()
    if not as_workbook:
        return csv_bytes(rows)
    columns: list[Column[PupilYear]] = [
        Column("Pupil", lambda year: year.label),
        Column("Group", lambda year: ", ".join(year.pupil.groups)),
        *(Column(week.title, partial(_as_number, week)) for week in book.all_weeks),
        Column("Average", average_in),
    ]
    return workbook_bytes({"Marks": rows, "Grid": DataTable(columns, book.rows).with_headings()})


def still_missed_table(book: MarkBook, most: int | None = None) -> DataTable[StillMissed]:
    def typed(row: StillMissed) -> str:
        return " | ".join(f"{text} ({pupils})" for text, pupils in row.typed[: 2 * MOST_TYPED])

    columns: list[Column[StillMissed]] = [
        Column("Word", lambda row: row.word.spelling, 3),
        Column("Still missed by", lambda row: counted(row.pupils, "pupil"), 2),
        Column("Lesson", lambda row: row.lesson.title, 2),
        Column("Wrong answers (pupils)", typed, 6),
    ]
    return DataTable(columns, book.still_missed[:most])


def to_learn_table(
    words: list[WordToLearn], most_typed: int | None = None
) -> DataTable[WordToLearn]:
    columns: list[Column[WordToLearn]] = [
        Column("Still to learn", lambda row: row.word.spelling, 3),
        Column("Typed", lambda row: " | ".join(row.typed[:most_typed]), 5),
        Column("Lesson", lambda row: row.lesson.title, 2),
    ]
    return DataTable(columns, words)


def year_in_words(year: PupilYear) -> str:
    """`Average 68% in 6 tests. Practiced on 14 days.`"""
    tests = counted(len(year.marks), "test")
    days = counted(len({day for work in year.begun for day in work.practice_days}), "day")
    marks = "No finished test." if year.average is None else f"Average {year.average}% in {tests}."
    return f"{marks} Practiced on {days}."


def book_page(book: MarkBook) -> str:
    pupil: Column[PupilYear] = Column("Pupil", lambda year: year.label)
    columns = [
        Column(
            joined([week.title, short_day(week.lessons[0])], "<br>"),
            partial(_as_text, week),
            style="centre",
        )
        for week in book.weeks
    ]
    columns.append(Column("Average", average_in, style="centre"))
    parts = [
        byline("Test marks, with the days of practice in brackets", show_date(book.today)),
        in_parts(pupil, columns, book.rows),
    ]
    if worrying := [year for year in book.rows if year.concerns]:
        concerns: Column[PupilYear] = Column("Why", lambda year: ". ".join(year.concerns))
        parts += [tag("h2", "Look at"), table(DataTable([pupil, concerns], worrying), "grid")]
    if book.still_missed:
        parts += [tag("h2", "Words still missed"), table(still_missed_table(book, 10), "grid")]
    title = f"Mark book: {book.title}"
    return document(title, [page(title, *parts)], STYLE + BOOK_STYLE)


def pages_for_children(title: str, years: Iterable[PupilYear]) -> str:
    """Each child's page holds nothing about any other, so that it can go home."""
    return document(title, map(_child_page, years), STYLE + CHILD_STYLE)


def _child_page(year: PupilYear) -> Html:
    today, words = year.today, year.to_learn
    columns: list[Column[LessonProgress]] = [
        Column("Lesson", lambda work: work.lesson.title),
        Column("From", lambda work: short_day(work.lesson), style="centre"),
        Column("Test", partial(wording.mark_of, today=today)),
        Column("Days", lambda work: len(work.practice_days), style="centre"),
    ]
    down = max(MOST_WEEKS_DOWN, math.ceil(len(year.begun) / 3))
    weeks = (year.begun[at : at + down] for at in range(0, len(year.begun), down))
    parts = [
        byline(year.progress.school.name, ", ".join(year.pupil.groups), show_date(today)),
        tag("p", year_in_words(year)),
        _chart(year),
        tag("h2", "Test marks and days of practice"),
        tag("div.beside", *(table(DataTable(columns, part)) for part in weeks)),
        tag("h2", "Words still to learn"),
    ]
    shown, rest = words[:MOST_WORDS], [each.word.spelling for each in words[MOST_WORDS:]]
    half = max(MOST_WORDS // 3, math.ceil(len(shown) / 2))
    halves = (to_learn_table(part, MOST_TYPED) for part in (shown[:half], shown[half:]) if part)
    parts.append(tag("div.beside", *map(table, halves)) if words else tag("p", "There are none."))
    if rest:
        parts.append(tag("p", f"Also: {some_of(rest, MOST_WORDS // 2)}."))
    return page(year.label, *parts)


def _chart(year: PupilYear) -> Html:
    """A bar for each finished test. A week with none leaves a gap."""
    if not year.marks:
        return Html("")
    step = min(WIDEST_STEP, (CHART_WIDTH - CHART_MARGIN) / len(year.begun))
    base, parts = CHART_HEIGHT - 18, []
    for level in (0, 50, 100):
        y = base - level * 0.95
        parts.append(
            tag("line", x1=CHART_MARGIN, x2=CHART_WIDTH, y1=f"{y}", y2=f"{y}", stroke="#999")
        )
        parts.append(tag("text", f"{level}%", x=CHART_MARGIN - 4, y=f"{y + 4}", text_anchor="end"))
    for work, mark in year.marks:
        x, tall = CHART_MARGIN + (year.begun.index(work) + 0.15) * step, max(1, round(mark * 0.95))
        width = f"{0.7 * step:.1f}"
        parts.append(
            tag("rect", x=f"{x:.1f}", y=base - tall, width=width, height=tall, fill="#555")
        )
    for place in range(0, len(year.begun), math.ceil(WIDEST_STEP / step)):
        day, middle = short_day(year.begun[place].lesson), CHART_MARGIN + (place + 0.5) * step
        parts.append(tag("text", day, x=f"{middle:.1f}", y=base + 14, text_anchor="middle"))
    box, label = f"0 0 {CHART_WIDTH} {CHART_HEIGHT}", "The test marks, oldest first"
    return tag("svg", *parts, viewBox=box, role="img", aria_label=label)


def short_day(lesson: Lesson) -> str:
    day = date.fromisoformat(lesson.day)
    return show_date(day, day, short=True)


def average_in(year: PupilYear) -> str:
    return "" if year.average is None else Number(f"{year.average}%")


def _as_number(week: WeekColumn, year: PupilYear) -> Cell:
    """Only a finished test is a number, so that a spreadsheet's own average leaves out the rest."""
    work = week.works.get(year.pupil.id)
    if not work or work.test.taken is Taken.NO_TEST:
        return ""
    is_finished = work.test.taken is Taken.FINISHED
    return work.test.mark if is_finished else wording.state_of_test(work, year.today)


def _as_text(week: WeekColumn, year: PupilYear) -> Html:
    if not (work := week.works.get(year.pupil.id)):
        return Html("")
    mark, days = wording.mark_in_a_cell(work, year.today, "/"), len(work.practice_days)
    return joined([mark, tag("small", f"({days})")] if days else [mark], " ")
