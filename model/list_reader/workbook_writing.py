"""A list of puzzles as a workbook that reads back the same."""

from __future__ import annotations

from collections.abc import Sequence

from model.game import Refusal
from model.list_reader import read_list
from model.list_reader.writing import as_csv
from model.puzzles.puzzle import Puzzle
from model.spreadsheet import Heading
from model.xlsx import xlsx_bytes


def as_workbook(puzzles: Sequence[Puzzle]) -> bytes:
    """The words as they were typed, under a header that names their language if they have one."""
    phrase = puzzles[0].alphabet.name if puzzles and puzzles[0].language else "Phrase"
    rows = ([each.category, each.word, each.clue] for each in puzzles)
    data = xlsx_bytes([[*map(Heading, ("Category", phrase, "Clue"))], *rows])
    # A workbook is read as any teacher's is, so that "1. FC KÖLN" would lose its number.
    if _read_back(data) != _read_back(as_csv(puzzles)):
        raise Refusal(
            "As a workbook this list would not read back the same. A phrase may start like a "
            "numbered line, or two categories may differ only in their capitals. Save it as CSV."
        )
    return data


def _read_back(data: bytes) -> tuple[Puzzle, ...]:
    return read_list(data, "", alternatives=False).puzzles
