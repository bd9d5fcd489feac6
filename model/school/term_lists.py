"""Which of a file's lists is for which of the class's groups.

The list reader does not know the groups, and would take one's words as clues to another's. So a
table that names them is first cut into one for each.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise, zip_longest
from typing import NamedTuple

from model.game import Refusal
from model.list_reader import ENCODING, Reading, Remark, kind_of_section, names_sections
from model.names import name_key
from model.puzzles.editing import renamed, whole_list
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.register.tables import TextTable, read_tables

BETWEEN_PARTS = re.compile(r"\s*[,:()_]\s*|\s+[-–]\s+")
WORD_FOR_GROUP = re.compile(r"^group | group$")
MOST_ROWS_ABOVE = 5  # Above the first row that names a group.
MOST_WORDS = 25_000
SHEET_LEFT_OUT = Remark(0, "A sheet", "was left out: unlike the others, it names no groups")


class WeeklyList(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]
    groups: tuple[str, ...] = ()  # With none, it is for the whole class.


def read_by_group(
    data: bytes, groups: Sequence[str], read: Callable[[bytes], Reading], encoding: str = ""
) -> Reading:
    """If a table names groups, each of its sections is titled such as `Red, Week 1`."""
    whole, cuts = read(data), []
    with suppress(Refusal, UnicodeError):
        tables = read_tables(data.decode(encoding).encode() if encoding else data, [])
        cuts = [_by_columns(table, groups) or _by_rows(table, groups) for table in tables if table]
    parts = [
        (group, read("\n".join(map("\t".join, table)).encode("utf-8-sig")))
        for cut in cuts
        for group, table in cut.items()
    ]
    if not parts:
        return whole
    sections = tuple(
        PuzzleList(f"{group}, {name}", puzzles)
        for group, part in parts
        for name, puzzles in part.sections
    )
    remarks = [
        remark._replace(line=0, place=f"{remark.place} of those for {group}")
        for group, part in parts
        for remark in part.remarks
    ]
    first = parts[0][1]
    return first._replace(
        puzzles=whole_list(sections),
        sections=sections,
        remarks=(*remarks, *([] if all(cuts) else [SHEET_LEFT_OUT])),
        layout=f"Each group's lists were read apart. {first.label}.",
        alternatives=first.alternatives
        + tuple(each for each in whole.alternatives if each.option == ENCODING),
    )


def weekly_lists(sections: Sequence[PuzzleList], groups: Sequence[str]) -> list[WeeklyList]:
    """Each list goes to the group that its title names, or else a heading among its words.

    That is only if most of them name one, and not all the same: one list may be about the colour.
    """
    if (count := sum(len(section.puzzles) for section in sections)) > MOST_WORDS:
        raise Refusal(
            f"A term can have up to {MOST_WORDS:,} words, and these lists have {count:,}."
        )
    by_title = [
        WeeklyList(title or name, puzzles, (group,) if group else ())
        for name, puzzles in sections
        for group, title in [_group_in(name, groups)]
    ]
    by_heading = [one for section in sections for one in _under_headings(section, groups)]
    for lists in (by_title, by_heading):
        named = [one.groups for one in lists if one.groups]
        if len(set(named)) > 1 and 2 * len(named) > len(lists):
            return [_each_once(_without_its_group(one, groups)) for one in lists]
    return [_each_once(WeeklyList(name, puzzles)) for name, puzzles in sections]


def _each_once(one: WeeklyList) -> WeeklyList:
    firsts: dict[tuple[str, str], Puzzle] = {}
    for puzzle in one.puzzles:
        firsts.setdefault((puzzle.word, puzzle.clue), puzzle)
    return one._replace(puzzles=tuple(firsts.values()))


def _by_columns(table: TextTable, groups: Sequence[str]) -> dict[str, TextTable]:
    """`Week, Red, Blue`. That is not `Week 4, red, blue`, which are that week's words."""
    for at, (corner, *header) in enumerate(table[:MOST_ROWS_ABOVE]):
        named = {_group_called(cell, groups): place for place, cell in enumerate(header, 1)}
        named.pop("", None)
        if len(named) > 1 and not (_group_called(corner, groups) or corner[-1:].isdigit()):
            name, *weeks = _column_of_weeks(table[at:])
            rows = list(zip(weeks, table[at + 1 :], strict=True))
            return {
                group: [[name, "Words"]]
                + [[week, row[place]] for week, row in rows if any(row[place : place + 1])]
                for group, place in named.items()
            }
    return {}


def _column_of_weeks(table: TextTable) -> list[str]:
    """Its name, and each row's week. Dates or a focus may stand before it."""
    columns = list(zip_longest(*table, fillvalue=""))
    counting = (it for it in columns if names_sections(it[0]) or any(map(kind_of_section, it)))
    name, *cells = next(counting, columns[0])
    weeks = [name if names_sections(name) else "Week", *cells[:1]]
    for cell in cells[1:]:
        weeks.append(cell or weeks[-1])
    return weeks


def _by_rows(table: TextTable, groups: Sequence[str]) -> dict[str, TextTable]:
    """A column holds only groups. A name may stand beside just the first of its group's rows."""
    for place in range(max(map(len, table[:MOST_ROWS_ABOVE]))):
        cells = ["".join(row[place : place + 1]) for row in table]
        named = {cell: _group_called(cell, groups) for cell in set(cells) if cell}
        first = next((at for at, it in enumerate(cells[:MOST_ROWS_ABOVE]) if named.get(it)), 0)
        below = {named[cell] for cell in cells[first:] if cell}
        if first and len(below) > 1 and all(below):
            header, *rows = (row[:place] + row[place + 1 :] for row in table[first - 1 :])
            cut: dict[str, TextTable] = {}
            group = week = ""
            for cell, row in zip(cells[first:], rows, strict=True):
                group = named.get(cell, group)
                if place == 1:  # So may a week's, in the column before.
                    row[0] = week = row[0] or week
                cut.setdefault(group, [header]).append(row)
            return cut
    return {}


def _under_headings(section: PuzzleList, groups: Sequence[str]) -> list[WeeklyList]:
    """A heading was read as its words' category or, if it stood alone on a line, as a word."""
    name, puzzles = section
    headings = [_group_called(puzzle.word, groups) for puzzle in puzzles]
    follow_each_other = any(map(all, pairwise(headings)))
    has_headings = any(headings[:1]) and not follow_each_other
    lists: dict[str, list[Puzzle]] = {}
    group = ""
    for puzzle, heading in zip(puzzles, headings, strict=True):
        if has_headings and heading and heading not in lists:
            group = heading
        else:
            lists.setdefault(group or _group_called(puzzle.category, groups), []).append(puzzle)
    return [WeeklyList(name, tuple(own), (it,) if it else ()) for it, own in lists.items()]


def _group_in(title: str, groups: Sequence[str]) -> tuple[str, str]:
    """Red and `Week 1`, from `Red, Week 1`, `Week 1 (Red group)`, `Red week 1` or `Week 1 Red`."""
    parts = list(filter(None, BETWEEN_PARTS.split(title)))
    for place, part in enumerate(parts):
        if group := _group_called(part, groups):
            rest = title.removeprefix(f"{part}, ")
            return group, rest if rest != title else ", ".join(parts[:place] + parts[place + 1 :])
    words = title.split()
    for length in range(min(len(words) - 1, 4), 0, -1):
        for name, others in ((words[:length], words[length:]), (words[-length:], words[:-length])):
            if group := _group_called(" ".join(name), groups):
                rest = " ".join(others)
                return group, rest[0].upper() + rest[1:]
    return "", title


def _group_called(text: str, groups: Sequence[str]) -> str:
    key = WORD_FOR_GROUP.sub("", name_key(text).rstrip(":"))
    return next((it for it in groups if WORD_FOR_GROUP.sub("", name_key(it)) == key), "")


def _without_its_group(one: WeeklyList, groups: Sequence[str]) -> WeeklyList:
    """Word Wheel shows the category as a hint, and a group's name is none."""
    puzzles = one.puzzles
    for category in {puzzle.category for puzzle in puzzles}:
        if _group_in(category, groups)[0]:
            puzzles = renamed(puzzles, category, one.title)
    return one._replace(puzzles=puzzles)
