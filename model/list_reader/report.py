"""What reading a list gives: the puzzles, an account of them, and other ways to read it."""

from __future__ import annotations

from typing import NamedTuple

from model.puzzles.puzzle import Puzzle, PuzzleList

LONGEST_QUOTE = 60
COLUMNS, LANGUAGE, ENCODING = "columns", "language", "encoding"  # Arguments of `read_list`.
FLAGS = {COLUMNS: "--columns", LANGUAGE: "--list-language", ENCODING: "--encoding"}


class Remedy(NamedTuple):
    """The option that would change a doubtful reading."""

    purpose: str  # Such as "To keep it".
    value: str
    option: str = COLUMNS

    def __str__(self) -> str:
        return f"{self.purpose}, use {FLAGS[self.option]} {self.value}."


class Remark(NamedTuple):
    """Something that was left out, changed or guessed. `str` gives it in words."""

    line: int  # 0 when the remark is about no one line.
    place: str  # Such as "Line 5" or "Sheet 2, row 5".
    says: str
    text: str = ""
    remedy: Remedy | None = None

    def __str__(self) -> str:
        start = "".join(each if each.isprintable() else " " for each in self.text[:LONGEST_QUOTE])
        quote = " ".join(start.split()) + ("..." if len(self.text) > LONGEST_QUOTE else "")
        return self._about(f'{self.place} ("{quote}")') if quote else self.masked

    @property
    def masked(self) -> str:
        """The same without the line's text, which may be an answer."""
        return self._about(self.place)

    def _about(self, subject: str) -> str:
        return f"{subject} {self.says}." + (f" {self.remedy}" if self.remedy else "")


class Alternative(NamedTuple):
    """Another reading. To take it, read again with `option` set to `value` and the rest as is."""

    option: str
    value: str
    label: str  # In plain words that show no answer.
    sample: tuple[Puzzle, ...] = ()  # A few puzzles, from the first that would change.
    line: str = ""  # For an encoding, in place of a sample: the same line as each one reads it.
    is_usable: bool = True  # If not, the file has bytes that this encoding would refuse.


class Sides(NamedTuple):
    """The two columns that hold the phrase and its clue or category."""

    first_row: tuple[str, str]
    is_guess: bool  # Nothing in the list says which is which, so the teacher should be asked.
    # Guess the left with a clue, the left with a category, and then the same for the right.
    answers: tuple[Alternative, ...]
    current: int  # The answer that this reading gives.

    @property
    def swapped(self) -> Alternative:
        return self.answers[(self.current + 2) % len(self.answers)]


class Reading(NamedTuple):
    puzzles: tuple[Puzzle, ...]  # The whole list, with each puzzle once.
    # Its weeks or units, in order. A word may be in several. A plain list is its own one section.
    sections: tuple[PuzzleList, ...]
    remarks: tuple[Remark, ...]
    layout: str  # How the list was read, in words that show no answer.
    guessed: bool
    columns: str  # Given to `read_list`, this reads the list in the same way.
    label: str  # The same in plain words, like the label of an alternative.
    title: str = ""  # The line that was left out as the list's title, if one was.
    language: str = ""  # As chosen, or as the header or the script tells.
    alternatives: tuple[Alternative, ...] = ()  # Those that a remark names come first.
    sides: Sides | None = None
