"""What columns with no header hold, judged by their cells."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from model.puzzles.letters import plain_letter
from model.puzzles.puzzle import LONGEST_PHRASE
from model.puzzles.reading.choice import CATEGORIES, CATEGORY, CLUE, PHRASE, ROWS, WORDS
from model.puzzles.reading.lines.numbering import MARKER
from model.puzzles.reading.sheet import Row, Sheet, is_wordy, repetition, share, usually_wordy

REPEATS = 0.2
SAMPLE_SIZE = 500
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
NUMBER_OR_DATE = re.compile(
    r"[\W\d_]+(?:[et][-+]?\d[\W\d]*z?| ?[ap]m)?"
    rf"|(?:\d+\w{{0,2}}[ -])?{MONTH}[ -][\W\d]+|\d+[ -]{MONTH}",
    re.I,
)
CODE = re.compile(
    r"(?=\S*\d)[^\s\d]{0,4}[\d_]\S*|(?=\S*\d)[A-Z\d]+(?:[-_./][A-Z\d]+)+|[\da-f-]{16,}|\(?\w[.)]?"
    r"|(?i:https?://\S+|\S+\.(?:png|jpe?g|gif|mp3)|yes|no|true|false|easy|medium|hard|n/a)"
)
STOCK_CATEGORY = re.compile(
    r"(?:phrase|saying|proverb|idiom|quot(?:e|ation)|expression|thing|place|person|people|event"
    r"|(?:book|song|movie|film)?(?: ?title)?|before (?:and|&) after|same name|tongue twister)s?",
    re.I,
)


@dataclass
class Column:
    index: int
    cells: list[str]  # Those that are not empty.

    @cached_property
    def sample(self) -> list[str]:
        return [cell[: 2 * LONGEST_PHRASE] for cell in self.cells[:SAMPLE_SIZE]]

    @cached_property
    def repetition(self) -> float:
        return repetition(self.cells)

    @cached_property
    def is_wordy(self) -> bool:
        return usually_wordy(self.sample)

    @cached_property
    def is_numbers(self) -> bool:
        return share([NUMBER_OR_DATE.fullmatch(cell) for cell in self.sample]) > 0.6

    @cached_property
    def is_filler(self) -> bool:
        """Numbers, dates or codes."""
        fits = [NUMBER_OR_DATE.fullmatch(cell) or CODE.fullmatch(cell) for cell in self.sample]
        return share(fits) > 0.6

    @cached_property
    def is_playable(self) -> bool:
        fits = [
            len(cell) <= LONGEST_PHRASE and any(map(plain_letter, cell)) for cell in self.sample
        ]
        return share(fits) >= 0.5


def columns_of(rows: list[Row]) -> list[Column]:
    """The columns that have anything in them. A row that comes twice counts once."""
    cells: defaultdict[int, list[str]] = defaultdict(list)
    for row_cells in dict.fromkeys(row.cells for row in rows):
        for index, cell in enumerate(row_cells):
            if cell:
                cells[index].append(cell)
    return [Column(index, cells[index]) for index in sorted(cells)]


def text_columns(columns: list[Column], sheet: Sheet) -> list[Column]:
    """The columns that are not just numbers, dates or codes."""
    if len(columns) == 2:
        first, second = columns
        is_plain_form = sheet.separator == "tabs" and not first.is_numbers and not second.is_numbers
        repeats = first.repetition >= REPEATS and (
            not first.is_numbers or sheet.separator == "tabs"
        )
        if repeats or (is_plain_form and len(first.cells) == 1):
            return columns
    texts = [each for each in columns if not each.is_filler]
    return texts or [each for each in columns if each.is_playable][:1] or columns[:1]


def guess_shape(rows: list[Row], columns: list[Column], texts: list[Column], headed: bool) -> str:
    """One of the shapes in which several columns hold phrases, or ""."""
    if len(texts) < 2 or any(each.is_wordy or each.repetition >= REPEATS for each in texts):
        return ""
    tops = [cell for cell in rows[0].cells if cell]
    numbers = {each.index + 1 for each in columns if each.is_numbers and not each.repetition}
    is_numbered = all(each.index in numbers for each in texts) and numbers <= {
        each.index for each in texts
    }
    if (is_numbered and len(rows) > 1) or all(map(MARKER.match, tops)):
        return WORDS
    names = [rows[0].cells[each.index] for each in texts if each.index < len(rows[0].cells)]
    has_names = len(names) == len(texts) and all(names)
    if len(rows) == 1:
        return WORDS if len(texts) > 3 or (len(texts) == 3 and " " not in "".join(names)) else ""
    if len(texts) == 2:
        only_top_has_capitals = has_names and all(
            each.cells[0][0].isupper() and all(cell[0].islower() for cell in each.sample[1:])
            for each in texts
        )
        return CATEGORIES if headed or (only_top_has_capitals and len(rows) > 2) else ""
    first_has_capitals = all(cell[0].isupper() for cell in texts[0].sample)
    rest_have_none = share([cell[0].islower() for each in texts[1:] for cell in each.sample]) > 0.8
    if (
        first_has_capitals and rest_have_none and names[1][:1].islower()
        if len(names) > 1
        else False
    ):
        return ROWS if len(texts) > 3 else ""
    if has_names or headed:
        return CATEGORIES
    return WORDS if len(texts) > 3 else ""


def guess_roles(
    texts: list[Column], row_count: int, has_category: bool, cards: bool
) -> dict[int, str]:
    """Roles by column index. With `cards`, two columns are a term and its meaning by default."""
    roles: dict[int, str] = {}
    rest = list(texts)

    def give(column: Column, role: str) -> None:
        roles[column.index] = role
        rest.remove(column)

    if len(rest) > 1 and not has_category and (category := _category(rest, row_count)):
        give(category, CATEGORY)
        has_category = True
    if len(rest) > 1 and (clue := _clue(rest)):
        give(clue, CLUE)
    if len(rest) > 1 and not has_category and not cards and not rest[1].is_wordy:
        give(rest[0], CATEGORY)
    if rest:
        give(next((each for each in rest if each.is_playable), rest[0]), PHRASE)
    if rest and CLUE not in roles.values():
        give(rest[0], CLUE)
    return roles


def _category(columns: list[Column], row_count: int) -> Column | None:
    first, second = columns[:2]
    if row_count == 1:
        return first if second.is_playable and not is_wordy(first.cells[0]) else None
    short = [each for each in columns if not each.is_wordy]
    if len(columns) == 2 and len(short) == 2 and not first.repetition and second.repetition >= 0.1:
        return second
    repeating = [each for each in short if each.repetition >= REPEATS]
    if repeating:
        return repeating[0] if len(columns) > 2 else max(repeating, key=lambda it: it.repetition)
    is_named_once_a_group = len(first.cells) <= len(second.cells) / 2
    is_stock = share([STOCK_CATEGORY.fullmatch(cell) for cell in first.sample]) >= 0.5
    only_second_shouts = all(map(str.isupper, second.sample)) and not first.cells[0].isupper()
    is_category = is_named_once_a_group or is_stock or only_second_shouts
    return first if is_category and not first.is_wordy and second.is_playable else None


def _clue(columns: list[Column]) -> Column | None:
    if not any(each.is_playable for each in columns):
        return None
    wordy = [each for each in columns if each.is_wordy]
    if len(wordy) == len(columns):
        return max(wordy, key=lambda each: sum(map(len, each.sample)) / len(each.sample))
    asks = all(cell.endswith("?") or "___" in cell for cell in columns[0].sample)
    unplayable = [each for each in columns[1:] if not each.is_playable]
    return next(iter(wordy or columns[: int(asks)] or unplayable), None)
