"""A list's puzzles as words to spell, each with the languages that it and its clue are said in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from model.marking.choices import answers_to
from model.marking.forms import LOOK_ALIKES
from model.puzzles.alphabets import ALPHABETS, Alphabet
from model.puzzles.puzzle import PuzzleList
from model.speech import UNKNOWN_LANGUAGE

# A letter beyond A to Z, or an opening article that English lacks.
NOT_ENGLISH = re.compile(
    r"[^\W\d_a-zA-Z]|^(?i:(?:l[aeo]s?|el|il|gli|un[aeo]?|der|die|das|eine?|het|een) |l['’])"
)
FOREIGN_SHARE = 0.2  # Of a list. One café does not make it French.


class Word(NamedTuple):
    text: str  # As the teacher typed it.
    clue: str = ""
    language: str = ""
    list_name: str = ""
    said_in: str = "en"
    clue_said_in: str = ""
    key: str = ""  # From the lesson, which knows its answers by it.
    number: int = 0  # Its place in the whole test, from 1. With 0, that is its place in the round.
    takes: tuple[str, ...] = ()  # The teacher's own answers, in place of guessed choices.
    also: tuple[str, ...] = ()  # Further answers that she has accepted.
    is_review: bool = False  # It is from an earlier lesson.
    sound: str = ""  # These two name members of a lesson's file.
    picture: str = ""
    picture_text: str = ""

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.language]

    @property
    def marked_with(self) -> str:
        """Names the words that it is marked among. Two lessons' lists may have one name."""
        return f"{self.list_name}, earlier" if self.is_review else self.list_name

    @property
    def answers(self) -> tuple[str, ...]:
        return answers_to(self.text, self.takes)


def identity(text: str) -> str:
    """What stays the same when a teacher changes a word's capitals, or types it again."""
    return text.translate(LOOK_ALIKES).lower()


def words_of(lists: Iterable[PuzzleList]) -> list[Word]:
    """In the lists' own order. A word that one list has twice, with one clue, is there once."""
    words: dict[tuple[str, str, str], Word] = {}
    for word in (word for each in lists for word in words_in(each)):
        words.setdefault((word.list_name, word.text.translate(LOOK_ALIKES), word.clue), word)
    return list(words.values())


def words_in(puzzle_list: PuzzleList) -> list[Word]:
    """One for each puzzle."""
    name, puzzles = puzzle_list
    unnamed = [puzzle.word for puzzle in puzzles if not puzzle.language]
    usual = UNKNOWN_LANGUAGE if _looks_foreign(unnamed) else "en"
    clues = [puzzle.clue for puzzle in puzzles if puzzle.clue]
    of_clues = UNKNOWN_LANGUAGE if _looks_foreign(clues) else ""
    return [
        Word(it.word, it.clue, it.language, name, it.language or usual, of_clues) for it in puzzles
    ]


def _looks_foreign(texts: Sequence[str]) -> bool:
    return sum(bool(NOT_ENGLISH.search(text)) for text in texts) > FOREIGN_SHARE * len(texts)
