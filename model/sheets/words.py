"""What a sheet is made from: a heading, some words, and perhaps the pupil whom it is for."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from model.language import Language
from model.marking.choices import answers_to
from model.marking.forms import shortest_form
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.letters import board_spelling, tiles_of
from model.sheets.kit import Html

T = TypeVar("T")
Chance = Callable[[], float]  # Each call gives the next number of a seeded run, from 0 to 1.
Letters = tuple[str, ...]  # One for each cell of a grid.
Place = tuple[int, int]  # A row and a column.


class SheetWord(NamedTuple):
    """`spelling.on_paper` makes one whose clue and description do not show the word."""

    spelling: str
    clue: str = ""
    language: str = ""
    picture: bytes = b""
    description: str = ""  # Of the picture.
    sentence: str = ""  # What the teacher reads after the word.
    takes: tuple[str, ...] = ()  # The teacher's own answers, in place of guessed ones.
    is_review: bool = False  # The pupil's own, from an earlier lesson. No test has it.

    @property
    def answer(self) -> str:
        """What goes into a grid: `run` for `(to) run`, and `big` for `big / large`."""
        return shortest_form(answers_to(self.spelling, self.takes)[0])

    @property
    def parts(self) -> list[Letters]:
        """The capitals of each of the answer's words, without any punctuation."""
        capitals = board_spelling(self.answer, ALPHABETS[self.language])
        words = map(tiles_of, capitals.replace("-", " ").split())
        parts = [tuple(tile for tile in tiles if tile[0].isalnum()) for tiles in words]
        return [part for part in parts if part] or [tuple(tiles_of(capitals))]

    @property
    def letters(self) -> Letters:
        return tuple(tile for part in self.parts for tile in part)


class WordSheet(NamedTuple):
    heading: str
    words: tuple[SheetWord, ...]
    pupil: str = ""
    language: Language | None = None  # Of its instructions, if not the one in force.


class Printed(NamedTuple):
    """One page for the pupil, and its key."""

    page: Html
    key: Html


def in_equal_parts(items: Sequence[T], count: float) -> list[Sequence[T]]:
    """`count` is rounded up. Twenty-one words make 11 and 10, and never 20 and 1."""
    size = math.ceil(len(items) / math.ceil(count))
    return [items[start : start + size] for start in range(0, len(items), size)]
