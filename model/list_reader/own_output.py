"""Knowing a list that this program wrote, which is read with no guessing at all.

A header marks our CSV. Our tab-separated text has none, and is known by its shape: three cells a
line, with a different phrase in capitals in the middle of each. Where that shape could as well be
a teacher's (capitals all over, or numbers in front), a space at the very end settles it.
"""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

from model.list_reader.collector import TidyEntry
from model.list_reader.header_words import is_sure_header
from model.list_reader.limits import MOST_CELLS, MOST_PUZZLES, check_count
from model.list_reader.tidy import spelled, tidy
from model.puzzles.alphabets import NO_LANGUAGE, find_alphabet
from model.spreadsheet import unguarded

HEADER = ("Category", "Phrase", "Clue")
FULL_HEADER = (*HEADER, "As typed", "Language")
SECTIONS_HEADER = (*FULL_HEADER, "List")
END_MARK = " \n"


def own_entries(text: str) -> tuple[list[TidyEntry], str]:
    """The entries and their language if the text is ours, and otherwise no entries."""
    if text.count("\n") > MOST_PUZZLES + 1:
        return [], ""
    try:
        for mark in ",;\t":  # A spreadsheet may have saved it again.
            if text.startswith(
                tuple(mark.join(it) + "\n" for it in (FULL_HEADER, SECTIONS_HEADER))
            ):
                check_count(text.count(mark), MOST_CELLS)
                return _with_spelling(list(_records(text, mark)))
        if text.startswith(",".join(HEADER) + "\n"):
            return _in_our_shape(_records(text, ","), first_line=2), ""
    except csv.Error:
        return [], ""
    lines = text.removesuffix("\n").split("\n")
    entries = _in_our_shape((line.split("\t", 3) for line in lines), first_line=1)
    is_ours = entries and (text.endswith(END_MARK) or stands_out([x.split("\t") for x in lines]))
    return entries if is_ours else [], ""


def stands_out(lines: Sequence[Sequence[str]]) -> bool:
    """Whether lines of our shape can be told from a teacher's table without the end mark."""
    if not lines or is_sure_header(lines[0]) or len({cells[1] for cells in lines}) < len(lines):
        return False
    categories = {cells[0] for cells in lines}
    return len(categories) <= len(lines) / 2 or any(each != each.upper() for each in categories)


def _records(text: str, mark: str) -> Iterable[list[str]]:
    records = csv.reader(io.StringIO(text), delimiter=mark, strict=True)
    next(records)
    return (list(map(unguarded, cells)) for cells in records)


def _in_our_shape(records: Iterable[Sequence[str]], first_line: int) -> list[TidyEntry]:
    entries: list[TidyEntry] = []
    for line, cells in enumerate(records, first_line):
        if len(cells) != len(HEADER):
            return []
        category, phrase, clue = cells
        if phrase != phrase.upper() or phrase == phrase.lower():
            return []
        entries.append((line, tidy(phrase), tidy(category), tidy(clue), ()))
    return entries


def _with_spelling(records: list[list[str]]) -> tuple[list[TidyEntry], str]:
    """A phrase that was changed in a spreadsheet wins over the spelling beside it."""
    named = (find_alphabet(cells[4]) for cells in records if len(cells) >= len(FULL_HEADER))
    alphabet = next(filter(None, named), NO_LANGUAGE)
    entries: list[TidyEntry] = []
    for line, cells in enumerate(records, 2):
        category, phrase, clue, typed, _, section = map(tidy, [*cells, *[""] * 6][:6])
        is_still_so = not phrase or spelled(typed, alphabet)[0] == phrase
        if category or phrase or clue or typed:
            entries.append((line, typed if is_still_so else phrase, category, clue, (section,)))
    return entries, alphabet.code
