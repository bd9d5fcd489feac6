"""Whether a solve in Word Wheel is the phrase. Only the letters of its board count."""

from __future__ import annotations

import re

from model.marking.choices import ARTICLES, answers_to
from model.marking.marker import mark
from model.marking.scheme import WHEN_NONE_IS_SAVED
from model.puzzles.alphabets import Alphabet
from model.puzzles.letters import essence
from model.puzzles.puzzle import Puzzle

SIGNS = re.compile(r"([][()]| / )")


def solves(typed: str, puzzle: Puzzle) -> bool:
    """As `run` solves `(to) run`, and `sofa` solves `sofa / couch`."""
    answers = answers_to(puzzle.word)
    if _is_a_saying(puzzle.word, answers):
        answers = (puzzle.word,)
    on_board = [_on_board(answer, puzzle.alphabet) for answer in answers]

    def is_one(text: str) -> bool:
        given = essence(text, puzzle.alphabet)
        return any(
            mark(each, given, puzzle.alphabet, WHEN_NONE_IS_SAVED).right for each in on_board
        )

    return is_one(typed) or all(map(is_one, answers_to(typed)))


def _is_a_saying(entry: str, answers: tuple[str, ...]) -> bool:
    """Half of "easy come, easy go" or of "Paris, France" wins nothing."""
    if "/" in entry or len(answers) == 1:
        return False
    words = (re.sub(r"\(.*?\)", "", answer).split() for answer in answers)
    has_phrases = any(sum(word not in ARTICLES for word in each) > 1 for each in words)
    return has_phrases or ("," in entry and entry[0].isupper())


def _on_board(answer: str, alphabet: Alphabet) -> str:
    parts = SIGNS.split(answer)
    return "".join(part if SIGNS.fullmatch(part) else essence(part, alphabet) for part in parts)
