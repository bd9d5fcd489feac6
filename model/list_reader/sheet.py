"""The form that every kind of file is brought to: sheets of numbered rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from model.list_reader.report import Remark

SHORTEST_CLUE_IN_WORDS = 6
CARDS = "cards"  # The shape of a list whose two columns are likely a term and its meaning.


class RowLook(Enum):
    """What the way a row is written says about it."""

    PLAIN = auto()
    STRONG = auto()  # Bold, underlined or styled: a heading, a title or a header.
    LABEL = auto()  # Such as "Planets:", which can only be a heading.
    ASIDE = auto()  # Stands outside the list, and may yet be its heading.
    TITLE = auto()
    HEADER = auto()  # The file's format says that these are the names of the columns.


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    look: RowLook = RowLook.PLAIN
    level: int = 0  # 1 for a numbered, bulleted or indented row, and more for one further in.
    group: str = ""  # The heading that it stands under.
    section: tuple[str, ...] = ()  # Such as ("Unit 2", "Week 3").
    hidden: bool = False  # The workbook hides it, or filters it out.

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def looking(self, look: RowLook) -> Row:
        return self._replace(look=look)


@dataclass
class Sheet:
    """A text file, a worksheet or one table of a document, and what is known of it so far."""

    rows: list[Row]
    name: str = ""  # The category, where the rows name none.
    row_word: str = "Line"
    is_text: bool = False  # Quotes may wrap its cells, as in CSV.
    may_split: bool = True
    is_one_of_several: bool = False  # In a document, so a lone heading is no title.
    title: str = ""
    separator: str = ""  # As in "split at commas".
    shape: str = ""  # What the format or the splitting points to: CARDS, or one of SHAPES.
    guessed: bool = False
    headings: dict[str, Row] = field(default_factory=dict)  # By the category each names.
    findings: list[str] = field(default_factory=list)  # Sentences for `Reading.layout`.
    remarks: list[Remark] = field(default_factory=list)

    def remark(self, line: int, says: str, text: str = "") -> None:
        self.remarks.append(Remark(line, f"{self.row_word} {line}", says, text))

    def leave_out(self, row: Row, reason: str) -> None:
        self.remark(row.line, f"was left out: {reason}", row.text)


def share(facts: Sequence[object]) -> float:
    """The part of the facts that are true, from 0 to 1."""
    return sum(map(bool, facts)) / len(facts) if facts else 0.0


def is_wordy(text: str) -> bool:
    return len(text.split(None, SHORTEST_CLUE_IN_WORDS)) >= SHORTEST_CLUE_IN_WORDS


def is_sentence(text: str) -> bool:
    """Whether a line beside a list reads as an instruction."""
    return is_wordy(text) or text.endswith((".", "!")) or "___" in text


def usually_wordy(texts: Sequence[str]) -> bool:
    return share([is_wordy(text) for text in texts]) > 0.5


def repetition(texts: Sequence[str]) -> float:
    """The part of the texts that say again what an earlier one said."""
    return (len(texts) - len(set(map(str.casefold, texts)))) / len(texts) if texts else 0.0
