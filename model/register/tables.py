"""A register's bytes as tables of tidy cells, and where each table's header is."""

from __future__ import annotations

import csv
import re

from model.game import Refusal
from model.list_reader import Row, RowLook, Sheet, read_sheets, share, tidy_cell
from model.names import MOST_PUPILS
from model.register.headings import heads_names, is_headed_otherwise
from model.register.people import GROUP_HEADING, is_name

MOST_MEGABYTES = 5
MOST_ROWS_ABOVE = 30  # Above the header.
LONGEST_LINE = 20_000
SEPARATORS = "\t;|,"
NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")

TextTable = list[list[str]]


def read_tables(data: bytes, remarks: list[str]) -> list[TextTable]:
    """One for each sheet. Where some sheets have a header, the others are about something else."""
    if len(data) > MOST_MEGABYTES * 2**20:
        raise Refusal(f"A register can be at most {MOST_MEGABYTES} MB. Export only this class.")
    sheets = read_sheets(data)
    check_count(sum(len(sheet.rows) for sheet in sheets) // 2 - MOST_ROWS_ABOVE)
    tables = [_table(sheet, remarks) for sheet in sheets]
    return [table for table in tables if header_at(table) is not None] or tables


def check_count(pupils: int) -> None:
    if pupils > MOST_PUPILS:
        raise Refusal(f"There are too many names: a class can have up to {MOST_PUPILS:,}.")


def header_at(table: TextTable) -> int | None:
    for at, row in enumerate(table[:MOST_ROWS_ABOVE]):
        # "Pupils" alone may be a title, with the real header below it.
        below = table[at + 1 : at + 3] if sum(map(bool, row)) == 1 else []
        if any(map(heads_names, row)) and header_at(below) is None:
            return at
    return None


def _table(sheet: Sheet, remarks: list[str]) -> TextTable:
    rows = [row for row in sheet.rows if not row.hidden and row.look is not RowLook.TITLE]
    if any(row.hidden for row in sheet.rows):
        remarks.append("Rows that the workbook hides were left out.")
    cells = _split(rows) if sheet.is_text else [list(row.cells) for row in rows]
    table = [
        [" ".join(NOT_TEXT.sub(" ", tidy_cell(cell)).split()) for cell in row] for row in cells
    ]
    table = [row for row in table if any(row)]
    if not table or header_at(table) is not None:
        return table
    is_one_line = len(table) == 1 and len(table[0]) > 2  # Ana, Ben, Chloe
    has_a_column_for_each_group = len(table[0]) > 1 and all(map(GROUP_HEADING.fullmatch, table[0]))
    if is_one_line or has_a_column_for_each_group:
        places = range(len(table[0]))
        return [[row[at]] for at in places for row in table if any(row[at : at + 1])]
    return table


def _split(rows: list[Row]) -> TextTable:
    lines = [row.cells[0].rstrip(SEPARATORS) for row in rows]
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise Refusal(f"A line is too long. Put up to {MOST_PUPILS:,} names, one on each line.")
    try:
        splits = {
            mark: list(csv.reader((f"{line}\n" for line in lines), delimiter=mark))
            for mark in SEPARATORS
        }
    except csv.Error as error:
        raise Refusal('A quotation mark (") is never closed. Remove it.') from error
    headed = [(table, at) for table in splits.values() if (at := header_at(table)) is not None]
    if headed:
        return max(headed, key=lambda each: len(each[0][each[1]]))[0]
    for mark, table in splits.items():
        # A lone comma and a space are those of "Surname, Forename", which is one cell.
        is_one_name = mark == "," and all(len(row) < 3 for row in table)
        is_one_name &= not any(map(is_headed_otherwise, table[:1]))
        if share([len(row) > 1 for row in table]) >= 0.5 and not is_one_name:
            return table
    by_comma = splits[","]
    has_other_columns = any(len(row) > 1 and not is_name(row[0].strip()) for row in by_comma[1:])
    quoted = any(line.startswith('"') for line in lines)
    return by_comma if has_other_columns or quoted else splits["\t"]
