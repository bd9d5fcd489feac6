"""Words to spell, as a sheet needs them: with clues that do not show the word."""

from __future__ import annotations

import re
from collections.abc import Sequence

from model.puzzles.puzzle import PuzzleList
from model.sheets.word_sheets import check_word_count
from model.sheets.words import SheetWord, WordSheet
from model.spelling.ways import safe_clue
from model.spelling.words import Word, words_of

GAP_FOR_A_WORD = re.compile("__+")


def sheet_word(word: Word, picture: bytes = b"", description: str = "") -> SheetWord:
    described = safe_clue(word._replace(clue=description))
    clue = safe_clue(word) or ("" if picture else described)  # The picture may be damaged.
    plain = SheetWord(word.text, clue, word.language, picture, described, takes=word.takes)
    return plain._replace(sentence=GAP_FOR_A_WORD.sub(lambda _: plain.answer, word.clue))


def sheet_of(heading: str, lists: Sequence[PuzzleList]) -> WordSheet:
    check_word_count(sum(len(each.puzzles) for each in lists))
    return WordSheet(heading, tuple(map(sheet_word, words_of(lists))))
