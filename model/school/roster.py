"""A class's names, as pasted or as a register exports them. Nothing but the names is kept."""

from __future__ import annotations

import csv
import re
from collections import Counter
from typing import NamedTuple

from model.game import Refusal
from model.list_reader import Look, Row, Sheet, read_sheets, repetition, share, tidy_cell
from model.names import LONGEST_NAME
from model.school.pupils import MOST_NAMES, check_count, name_key
from model.school.register_words import (
    FORENAME,
    HONORIFIC,
    NO_PUPIL,
    SURNAME,
    SURNAME_FIRST,
    WHOLE,
    meaning_of,
)
from model.school.sealing import NOT_TEXT, check_size

SEPARATORS = "\t;|,"
MOST_ROWS_ABOVE = 30  # The header, that is.
LONGEST_LINE = 20_000
NUMBERING = re.compile(r"^(?:\d{1,4}[.):]?\s+|\d{1,4}[.)]|[-*•]\s*)")
# A letter first, and then nothing that belongs to an address, a date or a remark.
NAME = re.compile(r"(?=.{2})[^\W\d_][^@:=/]*")

Table = list[list[str]]


class Roster(NamedTuple):
    names: tuple[str, ...]
    remarks: tuple[str, ...]  # What was guessed, changed or left out, for the teacher to check.


def read_roster(data: bytes, surname_first: bool | None = None) -> Roster:
    """`surname_first` overrules the guess about two parts of a name that no header explains."""
    check_size("list of names", len(data))
    remarks: list[str] = []
    sheets = read_sheets(data)
    check_count(sum(len(sheet.rows) for sheet in sheets) // 2 - MOST_ROWS_ABOVE)
    tables = [_table(sheet, remarks) for sheet in sheets]
    with_header = [table for table in tables if _header_at(table) is not None]
    names = [
        name for table in with_header or tables for name in _names(table, surname_first, remarks)
    ]
    check_count(len(names))
    if not names:
        raise Refusal("No names were found. Put one on each line, or in a column headed Name.")
    return Roster(_told_apart(names, remarks), tuple(dict.fromkeys(remarks)))


def _table(sheet: Sheet, remarks: list[str]) -> Table:
    rows = [row for row in sheet.rows if not row.hidden and row.look is not Look.TITLE]
    if any(row.hidden for row in sheet.rows):
        remarks.append("Rows that the workbook hides were left out.")
    cells = _split(rows) if sheet.is_text else [list(row.cells) for row in rows]
    table = [
        [" ".join(NOT_TEXT.sub(" ", tidy_cell(cell)).split()) for cell in row] for row in cells
    ]
    table = [row for row in table if any(row)]
    if len(table) == 1 and len(table[0]) > 2 and _header_at(table) is None:
        return [[cell] for cell in table[0]]  # Ana, Ben, Chloe
    return table


def _split(rows: list[Row]) -> Table:
    lines = [row.cells[0].rstrip(SEPARATORS) for row in rows]
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise Refusal(f"A line is too long. Put up to {MOST_NAMES:,} names, one on each line.")
    try:
        splits = {
            mark: list(csv.reader((f"{line}\n" for line in lines), delimiter=mark))
            for mark in SEPARATORS
        }
    except csv.Error as error:
        raise Refusal('A quotation mark (") is never closed. Remove it.') from error
    headed = [(table, at) for table in splits.values() if (at := _header_at(table)) is not None]
    if headed:
        return max(headed, key=lambda each: len(each[0][each[1]]))[0]
    for mark, table in splits.items():
        # A lone comma and a space are those of "Surname, Forename", which is one cell.
        is_one_name = mark == "," and all(len(row) < 3 for row in table)
        if share([len(row) > 1 for row in table]) >= 0.5 and not is_one_name:
            return table
    by_comma = splits[","]
    has_other_columns = any(len(row) > 1 and not _is_name(row[0].strip()) for row in by_comma[1:])
    quoted = any(line.startswith('"') for line in lines)
    return by_comma if has_other_columns or quoted else splits["\t"]


def _header_at(table: Table) -> int | None:
    for at, row in enumerate(table[:MOST_ROWS_ABOVE]):
        # "Pupils" alone may be a title, with the real header below it.
        below = table[at + 1 : at + 3] if sum(map(bool, row)) == 1 else []
        if any(map(meaning_of, row)) and _header_at(below) is None:
            return at
    return None


def _names(table: Table, surname_first: bool | None, remarks: list[str]) -> list[str]:
    at = _header_at(table)
    header, rows = ([], table) if at is None else (table[at], table[at + 1 :])
    width = max(map(len, table), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows if row != header]
    if not header:
        rows = _without_titles(rows, remarks)
    columns = _headed_columns(header) or _likely_columns(rows, bool(surname_first), remarks)
    reverse = surname_first or SURNAME_FIRST in map(meaning_of, header)
    names = []
    for row in rows:
        parts = [HONORIFIC.sub("", NUMBERING.sub("", row[column])) for column in columns]
        if len(parts) == 1:
            parts = _forename_first(parts[0], surname_first is not False, reverse)
        name = " ".join(filter(None, parts))
        if _is_name(name) and not any(NO_PUPIL.match(part) for part in parts):
            names.append(_shortened(name, remarks))
        else:
            shown = name or next(filter(None, row))
            remarks.append(f'"{shown[:40]}" was left out: it does not look like a name.')
    return names


def _without_titles(rows: Table, remarks: list[str]) -> Table:
    """A line above the rest is a title if it alone has neither columns nor a comma."""
    has_parts = [sum(map(bool, row)) > 1 or "," in "".join(row) for row in rows]
    first = has_parts.index(True) if share(has_parts) > 0.5 else 0
    if not all(has_parts[first:]):
        return rows
    remarks += [
        f'"{"".join(row)[:40]}" was left out: it looks like a title.' for row in rows[:first]
    ]
    return rows[first:]


def _headed_columns(header: list[str]) -> list[int]:
    """The forename's and the surname's, or the whole name's."""
    meanings = [meaning_of(cell).replace(SURNAME_FIRST, WHOLE) for cell in header]
    # Beside Vorname or Prénom, a plain Name or Nom is the surname.
    is_plain = WHOLE in meanings and len(header[meanings.index(WHOLE)].split()) == 1
    plain_surname = [(FORENAME, WHOLE)] if is_plain else []
    pairs = [(FORENAME, SURNAME), *plain_surname, (WHOLE, SURNAME)]
    for wanted in (*pairs, (WHOLE,), (FORENAME,), (SURNAME,)):
        if set(wanted) <= set(meanings):
            return [meanings.index(each) for each in wanted]
    return []


def _likely_columns(rows: Table, surname_first: bool, remarks: list[str]) -> list[int]:
    """The first column of names, and the next if each holds only a part of one."""
    rows = [row for row in rows if not NO_PUPIL.match(next(filter(None, row)))]
    columns = [[NUMBERING.sub("", cell) for cell in column] for column in zip(*rows, strict=True)]
    likely = [at for at, cells in enumerate(columns) if share([*map(_is_name, cells)]) > 0.5]
    likely = [at for at in likely if not any(map(str.isdigit, "".join(columns[at])))] or likely
    likely = [at for at in likely if repetition(columns[at]) < 0.5] or likely
    chosen = likely[:1] or [0]
    is_part = likely and share([" " in cell for cell in columns[likely[0]]]) <= 0.5
    if is_part and likely[1:2] == [likely[0] + 1]:
        chosen = likely[1::-1] if surname_first else likely[:2]
    if sum(map(any, columns)) > 1:
        numbers = " and then ".join(str(at + 1) for at in chosen)
        remarks.append(f"There is no header, so the names were taken from column {numbers}.")
    return chosen


def _forename_first(name: str, at_comma: bool, at_space: bool) -> list[str]:
    before, comma, after = (part.strip() for part in name.partition(","))
    if comma and (not _is_name(after) or any(map(str.isdigit, after))):
        return [before]  # Ana Lopez, 4B
    if comma:
        return [HONORIFIC.sub("", after), before] if at_comma else [before, after]
    return name.rsplit(" ", 1)[::-1] if at_space else [name]


def _is_name(text: str) -> bool:
    return bool(NAME.fullmatch(text))


def _shortened(name: str, remarks: list[str]) -> str:
    """A name that is too long loses its middle words, and then its end."""
    words = name.split()
    while len(words) > 2 and len(" ".join(words)) > LONGEST_NAME:
        del words[-2]
    short = " ".join(words)[:LONGEST_NAME].strip()
    if short != name:
        remarks.append(f"A name has at most {LONGEST_NAME} characters, so one became {short}.")
    return short


def _told_apart(names: list[str], remarks: list[str]) -> tuple[str, ...]:
    uses: Counter[str] = Counter()
    taken = set(map(name_key, names))
    distinct = []
    for name in names:
        key, own = name_key(name), name
        uses[key] += 1
        while uses[key] > 1 and name_key(own) in taken:
            own = f"{name[: LONGEST_NAME - 3 - len(str(uses[key]))]} ({uses[key]})"
            uses[key] += name_key(own) in taken
        if own != name:
            taken.add(name_key(own))
            remarks.append(f"{name} is there again, and is listed as {own}. An initial is clearer.")
        distinct.append(own)
    return tuple(distinct)
