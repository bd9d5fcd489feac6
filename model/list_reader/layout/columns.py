"""What columns with no header hold, judged by their cells."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from model.list_reader.choice import CATEGORIES, CATEGORY, CLUE, PHRASE, ROWS, WORDS
from model.list_reader.language import script_of_phrase
from model.list_reader.lines.numbering import MARKER
from model.list_reader.sheet import Row, RowLook, Sheet, share, usually_wordy
from model.puzzles.letters import plain_letter
from model.puzzles.puzzle import LONGEST_PHRASE

REPEATS = 0.2
FEWEST_PAIRS = 5
SAMPLE_SIZE = 500
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
NUMBER_OR_DATE = re.compile(
    r"[\W\d_]+(?:[et][-+]?\d[\W\d]*z?| ?[ap]m)?"
    rf"|(?:\d+\w{{0,2}}[ -])?{MONTH}[ -][\W\d]+|\d+[ -]{MONTH}",
    re.I,
)
CODE = re.compile(
    r"(?:[A-Z]{0,5}|[a-z]{1,2}|\w{1,5}[_#]|#)[-_.:]?\d\S*"
    r"|(?=\S*\d)[A-Z\d]+(?:[-_./][A-Z\d]+)+|[\da-f-]{16,}|\(?[A-Za-z\d][.)]?"
    r"|(?i:https?://\S+|\S+\.(?:png|jpe?g|gif|mp3)|yes|no|true|false|done|easy|medium|hard|n/a)"
)
STOCK_CATEGORY = re.compile(
    r"(?:phrase|saying|proverb|idiom|quot(?:e|ation)|expression|thing|place|person|people|event"
    r"|(?:book|song|movie|film)?(?: ?title)?|before (?:and|&) after|same name|tongue twister"
    r"|animal|food|sport|occupation|landmark)s?",
    re.I,
)


@dataclass
class ColumnFacts:
    index: int
    cells: list[str]  # Those that are not empty.
    is_explained: bool = False  # The next column has several words to a cell, as clues do.

    @cached_property
    def sample(self) -> list[str]:
        return [cell[: 2 * LONGEST_PHRASE] for cell in self.cells[:SAMPLE_SIZE]]

    @cached_property
    def repetition(self) -> float:
        """The part of the cells that come again. A word with two meanings is no category."""
        uses = Counter(self.cells)
        part = (len(self.cells) - len(uses)) / len(self.cells)
        are_words = self.is_in_small_letters and self.is_explained and not self.is_wordy
        are_homographs = are_words and max(uses.values()) <= 2
        return 0 if are_homographs and (part < 1 / 3 or len(uses) == 1) else part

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
    def is_stock(self) -> bool:
        """The categories that word games have always had."""
        return share([STOCK_CATEGORY.fullmatch(cell) for cell in self.sample]) >= 0.5

    @cached_property
    def sorts(self) -> bool:
        """Whether these can only be categories."""
        return self.is_stock or self.repetition >= 0.5

    @cached_property
    def script(self) -> str:
        return Counter(map(script_of_phrase, self.sample)).most_common(1)[0][0]

    @cached_property
    def is_in_small_letters(self) -> bool:
        return share([cell[0].islower() for cell in self.sample]) >= 0.8

    @cached_property
    def has_a_name(self) -> bool:
        """Whether the top cell has a capital and those below it seldom do."""
        small = share([cell[0].islower() for cell in self.sample[1:]])
        return self.cells[0][0].isupper() and small > 0.9

    @cached_property
    def is_playable(self) -> bool:
        fits = [
            len(cell) <= LONGEST_PHRASE and any(map(plain_letter, cell)) for cell in self.sample
        ]
        return share(fits) >= 0.5


def columns_of(rows: list[Row]) -> list[ColumnFacts]:
    """The columns that have anything in them. A row that comes twice counts once."""
    cells: defaultdict[int, list[str]] = defaultdict(list)
    for row_cells in dict.fromkeys(row.cells for row in rows):
        for index, cell in enumerate(row_cells):
            if cell:
                cells[index].append(cell)
    explained = {
        at - 1 for at in cells if share([" " in it for it in cells[at][:SAMPLE_SIZE]]) > 0.5
    }
    return [ColumnFacts(index, cells[index], index in explained) for index in sorted(cells)]


def text_columns(columns: list[ColumnFacts], sheet: Sheet) -> list[ColumnFacts]:
    """The columns that are not just numbers, dates or codes."""
    if len(columns) == 2:
        first = columns[0]
        is_a_category = first.repetition >= REPEATS or first.is_stock or len(first.cells) == 1
        if is_a_category and (sheet.separator == "tabs" or not first.is_numbers):
            return columns
    texts = [each for each in columns if not each.is_filler and not _are_ticks(each, columns[0])]
    if all(each.repetition >= 0.5 for each in texts):  # Then H2O and CO2 are the phrases.
        texts = [each for each in columns if each in texts or not each.is_numbers]
    return texts or columns[:1]


def main_columns(texts: list[ColumnFacts]) -> list[ColumnFacts]:
    """The first two, and any more that most rows fill."""
    return texts[:2] + [each for each in texts[2:] if len(each.cells) > len(texts[0].cells) / 2]


def _are_ticks(column: ColumnFacts, first: ColumnFacts) -> bool:
    """One word such as "learned", beside only some of the rows."""
    return 1 < len(column.cells) < len(first.cells) and len({*map(str.lower, column.cells)}) == 1


def guess_shape(
    top: Row, columns: list[ColumnFacts], texts: list[ColumnFacts], is_header: bool
) -> str:
    """One of the shapes in which several columns hold phrases, or ""."""
    indexes = {each.index for each in texts}
    names = [cell for at, cell in enumerate(top.cells) if cell and at in indexes]
    has_names = len(names) == len(texts)
    height = max((len(each.cells) for each in texts), default=0)
    if len(texts) < 2 or (any(each.is_wordy for each in texts) and not are_category_names(names)):
        return ""
    after_numbers = {each.index + 1 for each in columns if each.is_numbers and not each.repetition}
    is_a_row_of_words = (
        len(texts) > 2 and columns[0].is_numbers and not any(map(str.istitle, names))
    )
    is_numbered = after_numbers == indexes or all(map(MARKER.match, names or [""]))
    is_numbered |= top.level > 0 and len(texts) > 3  # As in "1. rain, train, paint, snail".
    if not is_header and (
        is_numbered or (is_a_row_of_words and not any(it.repetition for it in texts))
    ):
        return WORDS
    if are_two_sides(names, texts):
        return ""
    if has_names and height > 2 and share([each.has_a_name for each in texts]) > 0.6:
        return CATEGORIES
    if any(each.repetition >= REPEATS for each in texts) or texts[0].cells[0] in texts[0].cells[1:]:
        return ""
    if is_header:
        return CATEGORIES if top.look is RowLook.STRONG or len(texts) > 2 else ""
    if height == 1:
        return WORDS if len(texts) > 3 or (len(texts) == 3 and " " not in "".join(names)) else ""
    if len(texts) == 2:
        return ""
    if texts[0].cells[0][0].isupper() and all(each.cells[0][0].islower() for each in texts[1:]):
        return ROWS if len(texts) > 3 else ""
    if has_names:
        return WORDS if top.group and top.text[0].islower() else CATEGORIES
    return WORDS if len(texts) > 3 else ""


def are_two_sides(names: Sequence[str], columns: list[ColumnFacts]) -> bool:
    """Two columns of one length are cards, unless they are named like "Pets" or "Week 2"."""
    heights = {len(each.cells) for each in columns}
    are_even = len(columns) == 2 and len(heights) == 1 and min(heights) >= FEWEST_PAIRS
    return are_even and not all(name[-1] in "sS0123456789" for name in names)


def are_category_names(cells: Sequence[str]) -> bool:
    """Whether a row is like "Animals, Sayings, Jobs"."""
    return len(cells) > 2 and all(cell.istitle() and cell.endswith("s") for cell in cells)


def guess_roles(texts: list[ColumnFacts], has_category: bool, cards: bool) -> dict[int, str]:
    """Roles by column index. With `cards`, two columns are a term and its meaning by default."""
    roles: dict[int, str] = {}
    rest = list(texts)

    def give(column: ColumnFacts, role: str) -> None:
        roles[column.index] = role
        rest.remove(column)

    if len(rest) > 1 and not has_category and (category := _category(rest, cards)):
        give(category, CATEGORY)
        has_category = True
    if len(rest) > 1 and (clue := _clue(rest)):
        give(clue, CLUE)
    if len(rest) > 1 and not has_category and not cards and not rest[1].is_wordy:
        give(rest[0], CATEGORY)
    if rest:
        give(next((each for each in rest if each.is_playable), rest[0]), PHRASE)
    if rest and CLUE not in roles.values():
        give(next((each for each in rest if not each.sorts), rest[0]), CLUE)
    return roles


def _category(columns: list[ColumnFacts], cards: bool) -> ColumnFacts | None:
    first, second = columns[:2]
    if len(first.cells) == len(second.cells) == 1:
        return None if cards else first
    short = [each for each in columns if each is first or not each.is_wordy]
    repeating = [each for each in short if each.repetition >= REPEATS]
    if repeating and len(columns) > 2:  # Articles repeat too, but many a word has none.
        fullest = max(len(each.cells) for each in repeating)
        return next(each for each in repeating if len(each.cells) >= 0.8 * fullest)
    if repeating:
        return max(repeating, key=lambda each: each.repetition)
    is_named_once_a_group = len(first.cells) <= len(second.cells) / 2 and not first.is_wordy
    return first if first.is_stock or is_named_once_a_group else None


def _clue(columns: list[ColumnFacts]) -> ColumnFacts | None:
    wordy = [each for each in columns if each.is_wordy]
    if len(wordy) == len(columns):
        return max(wordy, key=lambda each: sum(map(len, each.sample)) / len(each.sample))
    unplayable = [each for each in columns[1:] if columns[0].is_playable and not each.is_playable]
    return next(iter(wordy or unplayable), None)
