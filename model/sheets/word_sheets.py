"""Sheets to print from a list of words: one, or one for each pupil of a class, in a single file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from model.game import Refusal
from model.language import N_, _, in_force, speaking
from model.luck import SeededLuck
from model.sheets import list_pages, puzzle_pages
from model.sheets.kit import document
from model.sheets.words import Chance, Printed, WordSheet
from model.wording import show_number

MOST_WORDS = 500


class SheetKind(NamedTuple):
    title: str
    pages: Callable[[WordSheet, Chance], Iterator[Printed]]
    style: str


SHEET_KINDS = {
    "practice": SheetKind(N_("Practice sheet"), list_pages.practice_pages, list_pages.STYLE),
    "search": SheetKind(N_("Word search"), puzzle_pages.search_pages, puzzle_pages.STYLE),
    "crossword": SheetKind(N_("Crossword"), puzzle_pages.crossword_pages, puzzle_pages.STYLE),
    "test": SheetKind(N_("Test sheet"), list_pages.spelling_test_pages, list_pages.STYLE),
}


def check_word_count(count: int) -> None:
    if not count:
        raise Refusal(_("There are no words to put on a sheet."))
    if count > MOST_WORDS:
        raise Refusal(
            _("A sheet takes up to {most} words, and this list has {count}.").format(
                most=MOST_WORDS, count=show_number(count)
            )
        )


def word_sheets(kind: str, sheets: Sequence[WordSheet], seed: str, with_keys: bool = True) -> str:
    """The HTML. Pupils with the same words get the same puzzle, and share a key.

    The keys all come last, so that it is easy not to print them. They are for the teacher, so they
    are in the language in force.
    """
    check_word_count(min((len(sheet.words) for sheet in sheets), default=0))
    check_word_count(max(len(sheet.words) for sheet in sheets))
    title, make, style = SHEET_KINDS[kind]
    if kind == "test":
        sheets = [it._replace(words=tuple(w for w in it.words if not w.is_review)) for it in sheets]
    pupils: dict[WordSheet, list[str]] = {}
    for sheet in sheets:
        pupils.setdefault(sheet._replace(pupil="", language=None), []).append(sheet.pupil)

    @cache
    def printed(sheet: WordSheet) -> list[Printed]:
        with speaking(sheet.language or in_force()):
            return list(make(sheet, SeededLuck(seed).generator(kind).random))

    pages = [each.page for sheet in sheets for each in printed(sheet)]
    for shared, names in pupils.items() if with_keys else ():
        whose = " · ".join(filter(None, (shared.heading, ", ".join(filter(None, names)))))
        pages += [each.key for each in printed(shared._replace(heading=whose))]
    with speaking(sheets[0].language or in_force()):
        return document(f"{_(title)}: {sheets[0].heading}", pages, style)
