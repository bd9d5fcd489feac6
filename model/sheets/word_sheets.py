"""Sheets to print from a list of words: one, or one for each pupil of a class, in a single file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from model.game import Refusal
from model.luck import SeededLuck
from model.sheets import list_pages, puzzle_pages
from model.sheets.kit import document
from model.sheets.words import Chance, Printed, Sheet, SheetWord

MOST_WORDS = 500


class SheetKind(NamedTuple):
    title: str
    pages: Callable[[Sheet, Chance], Iterator[Printed]]
    style: str


SHEET_KINDS = {
    "practice": SheetKind("Practice sheet", list_pages.practice_pages, list_pages.STYLE),
    "search": SheetKind("Word search", puzzle_pages.search_pages, puzzle_pages.STYLE),
    "crossword": SheetKind("Crossword", puzzle_pages.crossword_pages, puzzle_pages.STYLE),
    "test": SheetKind("Test sheet", list_pages.spelling_test_pages, list_pages.STYLE),
}


def check_word_count(count: int) -> None:
    if not count:
        raise Refusal("There are no words to put on a sheet.")
    if count > MOST_WORDS:
        raise Refusal(f"A sheet takes up to {MOST_WORDS} words, and this list has {count:,}.")


def word_sheets(kind: str, sheets: Sequence[Sheet], seed: str, with_keys: bool = True) -> str:
    """The HTML. Pupils with the same words get the same puzzle, and share a key.

    The keys all come last, so that it is easy not to print them.
    """
    check_word_count(min((len(sheet.words) for sheet in sheets), default=0))
    check_word_count(max(len(sheet.words) for sheet in sheets))
    title, make, style = SHEET_KINDS[kind]
    if kind == "test":
        sheets = [it._replace(words=tuple(w for w in it.words if not w.is_review)) for it in sheets]
    pupils: dict[tuple[str, tuple[SheetWord, ...]], list[str]] = {}
    for sheet in sheets:
        pupils.setdefault((sheet.heading, sheet.words), []).append(sheet.pupil)

    @cache
    def printed(sheet: Sheet) -> list[Printed]:
        return list(make(sheet, SeededLuck(seed).generator(kind).random))

    pages = [each.page for sheet in sheets for each in printed(sheet)]
    for (heading, words), names in pupils.items() if with_keys else ():
        whose = " · ".join(filter(None, (heading, ", ".join(filter(None, names)))))
        pages += [each.key for each in printed(Sheet(whose, words))]
    return document(f"{title}: {sheets[0].heading}", pages, style)
