"""A puzzle, and a named list of them."""

from __future__ import annotations

import unicodedata
from typing import NamedTuple

from model.puzzles.alphabets import ALPHABETS, Alphabet
from model.puzzles.letters import board_spelling

LONGEST_PHRASE = 120
MOST_PUZZLES = 200_000
PASTED_LIST = "Pasted list"  # The name, and so the category, of a list that came with none.


class Puzzle(NamedTuple):
    phrase: str  # As the board spells it: see `letters.board_spelling`.
    category: str
    clue: str = ""
    language: str = ""  # A code from `alphabets.TABLE`. Lists of several languages can be mixed.
    typed: str = ""  # Empty when it is the same as the phrase, or was never kept. Read `word`.

    @property
    def word(self) -> str:
        """The phrase as the teacher typed it, with its small letters and its ß."""
        return self.typed or self.phrase

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.language]


Puzzles = tuple[Puzzle, ...]


class PuzzleList(NamedTuple):
    name: str
    puzzles: Puzzles


def make_puzzle(typed: str, category: str, clue: str = "", language: str = "") -> Puzzle:
    """The puzzle for a word as it was typed. To change a puzzle's language, pass its `word`."""
    word = " ".join(unicodedata.normalize("NFC", typed).split())
    phrase = board_spelling(word, ALPHABETS[language])
    return Puzzle(phrase, category, clue, language, "" if word == phrase else word)
