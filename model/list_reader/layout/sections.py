"""Finding the sections of a list, such as the weeks of a term.

A section has a name that counts, such as "Week 3", or stands under one such as "Week". The name may
be a heading, a column's name or a cell of the row. Each entry carries the names that it stands
under, and from there on the layout no longer matters.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, groupby, pairwise, takewhile

from model.list_reader.collector import TidyEntry
from model.list_reader.doubts import doubt
from model.list_reader.header_words import ROWS_ABOVE_A_HEADER, is_sure_header, meaning
from model.list_reader.layout.columns import ColumnFacts
from model.list_reader.limits import MOST_ROWS, check_count
from model.list_reader.section_names import (
    is_a_day,
    kind_of_section,
    names_sections,
    names_wider_sections,
)
from model.list_reader.sheet import Row, Sheet, is_wordy, share

FEWEST_WORDS = 3
MOST_LINES_OF_WORDS = 3
MOSTLY = 0.6
LABEL = re.compile(r"(?:^|\. )(?:\w+ words|challenge|bonus|review): ", re.I)
IN_BRACKETS = re.compile(r"\([^()]+\)")
ITEM_MARKS = re.compile("[,;·•]"), re.compile(" / ")  # Among commas, a slash is a choice.
NUMBERED = re.compile(r"(\D{3,20}|)(\d{1,3})")
NOTE_ON_A_LIST = re.compile("focus|pattern|rule|sentences?|notes?|dates?|test|due", re.I)
LABELLED_NOTE = re.compile(rf"(?:{NOTE_ON_A_LIST.pattern}) ?:|.*\d[ /.-]\w", re.I)


def names_section_columns(row: Row) -> bool:
    """Whether the row is like "Week 1, Week 2, Week 3"."""
    kinds = Counter(filter(None, map(kind_of_section, set(row.cells))))
    return max(kinds.values(), default=0) >= max(2, row.filled / 3)


def is_a_row_of_notes(row: Row) -> bool:
    """Whether a row among the weeks is like "Focus: ai, Focus: oa", or gives each its date."""
    cells = [cell for cell in row.cells if cell]
    return len(cells) > 1 and share([*map(LABELLED_NOTE.match, cells)]) > 0.5


def find_section_row(sheet: Sheet) -> int | None:
    """Where a row names a section for each column. A header such as "Word, Clue" may follow it."""
    for at, row in enumerate(sheet.rows[:ROWS_ABOVE_A_HEADER]):
        if names_section_columns(row) and at + 1 < len(sheet.rows):
            if is_sure_header(sheet.rows[at + 1].cells):
                sheet.leave_out(sheet.rows.pop(at + 1), "it names the columns")
            return at
    return None


def section_columns(header: Row | None, columns: list[ColumnFacts], as_term: bool) -> list[int]:
    """The columns that say which section a row is in."""
    names = dict(enumerate(header.cells)) if header else {}
    height = max((len(each.cells) for each in columns), default=0)

    def parts_the_rows(column: ColumnFacts) -> bool:
        return len(set(column.cells)) <= height / 2 or _each_row_is_a_list(column, columns)

    found, wider = [], []
    for column in columns:
        name = names.get(column.index, "")
        if names_sections(name) or share([*map(kind_of_section, column.sample)]) > 0.5:
            if parts_the_rows(column):
                found.append(column)
        elif _runs(column) <= height / FEWEST_WORDS and (
            names_wider_sections(name) or (not meaning(name).role and _counts_up(column))
        ):
            wider.append(column)
    # A year holds weeks, but a level that changes within a week makes no section.
    finest = max(map(_runs, found), default=height)
    found += [each for each in wider if 1 < _runs(each) < finest]
    if as_term and not found:
        days = (each for each in columns if share([*map(is_a_day, each.sample)]) > 0.5)
        found = [*filter(parts_the_rows, days)][:1]
    return [each.index for each in found] if len(found) < len(columns) else []


def _runs(column: ColumnFacts) -> int:
    return sum(1 for _ in groupby(column.cells))


def _counts_up(column: ColumnFacts) -> bool:
    """Whether the cells are like 1, 1, 1, 2, 2, 2, perhaps each after the same word."""
    runs = [cell for cell, _ in groupby(column.cells)]
    found = [each for each in map(NUMBERED.fullmatch, runs) if each]
    is_one_kind = len(found) == len(runs) and len({each[1] for each in found}) == 1
    return is_one_kind and all(int(a[2]) + 1 == int(b[2]) for a, b in pairwise(found))


def _each_row_is_a_list(names: ColumnFacts, columns: list[ColumnFacts]) -> bool:
    others = [each for each in columns if each is not names and not each.is_filler]
    return are_single_words(others) or any(holds_lists(each.sample) for each in others)


def are_single_words(columns: list[ColumnFacts]) -> bool:
    """Whether there are enough columns of short text for each row to be a list of words."""
    return sum(not each.is_wordy for each in columns) >= FEWEST_WORDS


def holds_lists(cells: Sequence[str]) -> bool:
    return share([len(words_in(cell)) >= FEWEST_WORDS for cell in cells]) > 0.5


def words_in(cell: str, is_alone: bool = True) -> list[str]:
    """The items of "rain, train, paint", or of "rain train paint" if it is alone in its section."""
    if mark := next((each for each in ITEM_MARKS if each.search(cell)), None):
        items = [item.strip() for item in mark.split(cell.rstrip(".")) if item.strip()]
        return items if share([*map(is_wordy, items)]) < 0.2 else [cell]
    return cell.split() if is_alone and cell[:1].islower() and cell[-1].isalpha() else [cell]


def with_lists_opened(sheet: Sheet, entries: list[TidyEntry]) -> list[TidyEntry]:
    """Where each section has its words in one line or cell, those words in its place."""
    sizes = Counter(entry[4] for entry in entries if len(entry[1]) > 1)  # A "-" may part them.
    if len(sizes) < 2 or sizes.total() > MOST_LINES_OF_WORDS * len(sizes):
        return entries
    items = [words_in(entry[1], is_alone=sizes[entry[4]] == 1) for entry in entries]
    with_a_list = {
        it[4] for it, words in zip(entries, items, strict=True) if len(words) >= FEWEST_WORDS
    }
    if len(with_a_list) <= len(sizes) / 2:
        return entries
    opened: list[TidyEntry] = []
    for (line, text, category, beside, section), words in zip(entries, items, strict=True):
        if section in with_a_list and NOTE_ON_A_LIST.fullmatch(category):
            sheet.remark(line, "was left out: it is a note on its section", text)
        elif len(words) == 1:
            opened.append((line, text, category, beside, section))
        else:  # What stands beside a whole list is no clue to any word of it.
            opened += [(line, word, beside or category, "", section) for word in words]
            check_count(len(opened), MOST_ROWS)
    return opened


def without_notes(sheet: Sheet, entries: list[TidyEntry]) -> list[TidyEntry]:
    """In sections of single words: the rule above the words, a line in brackets, and any label."""
    counted = {name for name in {entry[2] for entry in entries} if re.search(r"\d", name)}
    if not counted and not any(entry[4] for entry in entries):
        return entries
    sections = defaultdict[object, list[TidyEntry]](list)
    for entry in entries:
        sections[entry[4], entry[2] in counted and entry[2]].append(entry)
    if len(sections) < 2 or share([_is_a_bare_word(entry[1]) for entry in entries]) < MOSTLY:
        return entries
    openings = [list(takewhile(_may_be_a_rule, each[:-1])) for each in sections.values()]
    rules = set(chain(*openings)) if share(openings) > 0.5 else set()
    kept: list[TidyEntry] = []
    for entry in entries:
        line, text, _, clue, _ = entry
        if " " not in text or clue:
            kept.append(entry)
        elif LABEL.search(text):  # As in "road. Challenge words: throat".
            kept += [(line, word, *entry[2:]) for word in LABEL.split(text) if word]
        elif entry in rules or IN_BRACKETS.fullmatch(text):
            says = "was left out: it looks like a note on its section"
            doubt(sheet, Row(line, (text,)), says, "To keep it", "no-title")
        else:
            kept.append(entry)
    return kept


def _is_a_bare_word(text: str) -> bool:
    return text[:1].islower() and " " not in text


def _may_be_a_rule(entry: TidyEntry) -> bool:
    """Such as "Short vowels" or "and words that follow them", but not "ice cream"."""
    _, text, _, clue, _ = entry
    return not clue and text.count(" ") > (0 if text[:1].isupper() else 1)


def sections_under(headings: Sequence[Row]) -> dict[int, tuple[str, ...]]:
    """By its line, the section that each heading starts or continues, such as a unit's lesson."""
    uses = Counter(row.text for row in headings)
    started = Counter[tuple[str, ...]]()
    names: dict[str, str] = {}  # By kind, from the widest.
    found: dict[int, tuple[str, ...]] = {}
    # "Challenge words" comes every week, and "Revision" is a week of its own, unless most weeks
    # have such a heading.
    apart = {
        row.line
        for above, row in pairwise(headings)
        if not kind_of_section(row.text)
        if uses[row.text] == 1 and row.line > above.line + 2 and row.look is above.look
    }
    are_weeks = len(apart) < sum(1 for row in headings if kind_of_section(row.text))
    for row in headings:
        name = row.text[1:-1] if IN_BRACKETS.fullmatch(row.text) else row.text.rstrip(": ")
        kind = kind_of_section(name)
        if kind:
            kinds = list(names)
            names = {
                each: names[each] for each in kinds[: kinds.index(kind) if kind in names else None]
            }
            names[kind] = name
        elif names:
            if not (are_weeks and row.line in apart):
                continue
            names[next(reversed(names))] = name
        if path := tuple(names.values()):
            started[path] += 1
            again = f" ({started[path]})" if started[path] > 1 else ""
            found[row.line] = (*path[:-1], path[-1] + again)
    return found
