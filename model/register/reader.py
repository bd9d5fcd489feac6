"""Making pupils of a register's rows, and saying what was guessed or left out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from model.game import Refusal
from model.list_reader import share
from model.names import LONGEST_LIST_NAME, LONGEST_NAME, name_key
from model.register import people
from model.register.columns import headed_columns, likely_columns
from model.register.headings import Holds, heads_names, is_headed_otherwise
from model.register.tables import TextTable, check_count, header_at, read_tables


class RegisterEntry(NamedTuple):
    name: str
    groups: tuple[str, ...] = ()


class Register(NamedTuple):
    pupils: tuple[RegisterEntry, ...]  # Two may have the same name.
    remarks: tuple[str, ...]  # What was guessed, changed or left out, for the teacher to check.


def read_register(data: bytes, surname_first: bool | None = None) -> Register:
    """`surname_first` overrules the guess about two parts of a name that no header explains."""
    remarks: list[str] = []
    found: dict[object, RegisterEntry] = {}
    for table in read_tables(data, remarks):
        for identity, (name, groups) in _Rows(table, surname_first, remarks).pupils():
            # Some systems give a pupil a row for each of their groups.
            key = (identity, name) if identity else len(found)
            earlier = found[key].groups if key in found else ()
            found[key] = RegisterEntry(name, tuple(dict.fromkeys(earlier + groups)))
    check_count(len(found))
    if not found:
        raise Refusal("No names were found. Put one on each line, or in a column headed Name.")
    uses = Counter(name_key(pupil.name) for pupil in found.values())
    for name, _ in found.values():
        if (count := uses.pop(name_key(name), 0)) > 1:
            remarks.append(f"{count:,} pupils are called {name}. An initial would tell them apart.")
    return Register(_without_the_class(tuple(found.values())), tuple(dict.fromkeys(remarks)))


def _without_the_class(pupils: tuple[RegisterEntry, ...]) -> tuple[RegisterEntry, ...]:
    """Beside real groups, one that every pupil is in is only the name of their class."""
    shared = set(pupils[0].groups).intersection(*(pupil.groups for pupil in pupils))
    own = [tuple(group for group in pupil.groups if group not in shared) for pupil in pupils]
    if not all(own):
        return pupils
    return tuple(RegisterEntry(it.name, groups) for it, groups in zip(pupils, own, strict=True))


class _Rows:
    """The rows of one table, and the habits that most of them share."""

    def __init__(self, table: TextTable, surname_first: bool | None, remarks: list[str]) -> None:
        self._surname_first, self._remarks = surname_first, remarks
        at = header_at(table)
        if at is None and table and is_headed_otherwise(table[0]):
            at = 0
        header, rows = ([], table) if at is None else (table[at], _first_part(table[at + 1 :]))
        width = max(map(len, table), default=0)
        rows = [row + [""] * (width - len(row)) for row in rows if row != header]
        # One such line is a title. Several divide the class.
        self._has_group_headings = sum(map(_is_group_heading, rows)) > 1
        self._rows = rows if header or self._has_group_headings else _without_titles(rows, remarks)
        self._columns = headed_columns(header, rows)
        if not any(map(heads_names, header)):
            self._columns |= likely_columns(self._rows, header, bool(surname_first), remarks)
        wholes = [self._cell(row, Holds.WHOLE_NAME, Holds.SURNAME_THEN_FORENAME) for row in rows]
        self._capitals_lead = share([*map(people.split_at_capitals, wholes)]) > 0.5
        names = [" ".join(self._parts_of_name(row)) for row in rows]
        self._are_adults = share([*map(people.HONORIFIC.match, names)]) > 0.5

    def pupils(self) -> Iterator[tuple[str, RegisterEntry]]:
        """Each with whatever the register knows them by, such as a number, or else with ""."""
        heading: list[str] = []
        for row in self._rows:
            if self._has_group_headings and _is_group_heading(row):
                heading = ["".join(row).rstrip(": ")]
            elif name := self._name(row):
                cells = self._cells(row, Holds.GROUP)
                listed = [part.strip() for cell in cells for part in re.split("[,;]", cell)]
                groups = tuple(group[:LONGEST_LIST_NAME] for group in heading + listed if group)
                yield "\t".join(self._cells(row, Holds.IDENTITY)), RegisterEntry(name, groups)

    def _name(self, row: list[str]) -> str:
        """Empty if the row is no pupil's."""
        forename, surname = self._parts_of_name(row)
        if surname.isupper() and len(surname) > 2 and not forename.isupper():
            surname = surname.title()
            self._remarks.append("Surnames in capitals were given small letters. Check them.")
        whole = f"{forename} {surname}".strip()
        if reason := self._why_no_pupil(row, whole, surname):
            shown = whole or next(filter(None, row))
            self._remarks.append(f'"{shown[:40]}" was left out: {reason}.')
            return ""
        whole = people.HONORIFIC.sub("", whole)
        if (name := people.shortened(whole)) != whole:
            limit = f"A name has at most {LONGEST_NAME} characters"
            self._remarks.append(f"{limit}, so one became {name}.")
        return name

    def _parts_of_name(self, row: list[str]) -> tuple[str, str]:
        forename, surname = self._cell(row, Holds.FORENAME), self._cell(row, Holds.SURNAME)
        if whole := self._cell(row, Holds.WHOLE_NAME, Holds.SURNAME_THEN_FORENAME):
            order = self._surname_first if self._cell(row, Holds.WHOLE_NAME) else True
            by_capitals = self._capitals_lead and order is not False
            parts = people.split_at_capitals(whole) if by_capitals else None
            forename, surname = parts or people.split_name(whole, order)
        forename = self._cell(row, Holds.PREFERRED_FORENAME) or forename
        surname = self._cell(row, Holds.PREFERRED_SURNAME) or surname
        surname = f"{self._cell(row, Holds.PARTICLE)} {surname}".strip()
        return forename.removesuffix(f" {surname}"), surname  # A preferred name may be whole.

    def _why_no_pupil(self, row: list[str], name: str, surname: str) -> str:
        is_title = people.TITLE_OR_TOTAL.match(name) or people.TITLE_OR_TOTAL.match(surname)
        if is_title or not people.is_name(name):
            return "it does not look like a name"
        if people.NOBODY.fullmatch(name):
            return "it is not a pupil"
        if role := people.OTHER_ROLE.search(" ".join(self._cells(row, Holds.ROLE))):
            return f'the register says "{role[0]}"'
        if people.ADULT.fullmatch(name) and not self._are_adults:
            return "it looks like one of the staff"
        return ""

    def _cells(self, row: list[str], *kinds: Holds) -> list[str]:
        return [row[at] for holds in kinds for at in self._columns.get(holds, ()) if row[at]]

    def _cell(self, row: list[str], *kinds: Holds) -> str:
        """From the first such column alone: a later one of the same heading may be a parent's."""
        first = [at for holds in kinds for at in self._columns.get(holds, ())][:1]
        return people.NUMBERING.sub("", row[first[0]]) if first else ""


def _is_group_heading(row: list[str]) -> bool:
    return sum(map(bool, row)) == 1 and bool(people.GROUP_HEADING.fullmatch("".join(row)))


def _first_part(rows: TextTable) -> TextTable:
    """A meeting's report lists everyone again, under titles such as "3. Activities"."""
    for at, row in enumerate(rows[:-1]):
        is_part_title = sum(map(bool, row)) == 1 and re.match(r"\d\. ", row[0])
        if is_part_title and heads_names(rows[at + 1][0]):
            return rows[:at]
    return rows


def _without_titles(rows: TextTable, remarks: list[str]) -> TextTable:
    """A line above the rest is a title if it alone has neither columns nor a comma."""
    has_parts = [sum(map(bool, row)) > 1 or "," in "".join(row) for row in rows]
    first = has_parts.index(True) if share(has_parts) > 0.5 else 0
    if not all(has_parts[first:]):
        return rows
    remarks += [
        f'"{"".join(row)[:40]}" was left out: it looks like a title.' for row in rows[:first]
    ]
    return rows[first:]
