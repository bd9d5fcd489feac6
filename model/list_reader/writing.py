"""Lists of puzzles as files that read back the same."""

from __future__ import annotations

from collections.abc import Sequence

from model.game import Refusal
from model.list_reader.own_output import END_MARK, FULL_HEADER, HEADER, stands_out
from model.list_reader.reader import read_list
from model.list_reader.report import Reading
from model.puzzles.puzzle import Puzzle
from model.spreadsheet import Heading, csv_bytes
from model.xlsx import xlsx_bytes


def as_csv(puzzles: Sequence[Puzzle]) -> bytes:
    """A file for Excel, with a header, and with the spelling and language if the list has them."""
    if not any(each.typed or each.language for each in puzzles):
        return csv_bytes([HEADER, *_lines(puzzles)])
    rows = [(it.category, it.phrase, it.clue, it.typed, it.language) for it in puzzles]
    return csv_bytes([FULL_HEADER, *rows])


def as_workbook(puzzles: Sequence[Puzzle]) -> bytes:
    """The words as they were typed, under a header that names their language if they have one."""
    phrase = puzzles[0].alphabet.name if puzzles and puzzles[0].language else "Phrase"
    rows = ([each.category, each.word, each.clue] for each in puzzles)
    data = xlsx_bytes([[*map(Heading, ("Category", phrase, "Clue"))], *rows])
    # A workbook is read as any teacher's is, so that "1. FC KÖLN" would lose its number.
    if _reading(data).puzzles != _reading(as_csv(puzzles)).puzzles:
        raise Refusal(
            "As a workbook this list would not read back the same. A phrase may start like a "
            "numbered line, or two categories may differ only in their capitals. Save it as CSV."
        )
    return data


def _reading(data: bytes) -> Reading:
    return read_list(data, "", alternatives=False)


def as_tsv(puzzles: Sequence[Puzzle]) -> str:
    """A line of category, phrase and clue for each puzzle, with tabs between them."""
    lines = _lines(puzzles)
    text = "".join("\t".join(cells) + "\n" for cells in lines)
    different = list(dict.fromkeys(lines))  # In capitals, "Sie" and "sie" are alike.
    if not puzzles or stands_out(lines) or _read_back(text, puzzles[0].language) == different:
        return text
    return text.removesuffix("\n") + END_MARK


def _lines(puzzles: Sequence[Puzzle]) -> list[tuple[str, str, str]]:
    return [(each.category, each.phrase, each.clue) for each in puzzles]


def _read_back(text: str, language: str) -> list[tuple[str, str, str]]:
    try:
        reading = read_list(
            text.encode(), "", "", language, on_command_line=True, alternatives=False
        )
    except Refusal:
        return []
    return _lines(reading.puzzles)
