"""Lists of puzzles as files that read back the same."""

from __future__ import annotations

from collections.abc import Sequence

from model.game import Refusal
from model.list_reader.own_output import END_MARK, FULL_HEADER, HEADER, SECTIONS_HEADER, stands_out
from model.list_reader.reader import read_list
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.spreadsheet import Heading, csv_bytes
from model.xlsx import xlsx_bytes


def as_csv(puzzles: Sequence[Puzzle], sections: Sequence[PuzzleList] = ()) -> bytes:
    """A file for Excel, with the spelling, the language and the sections if the list has them."""
    if len(sections) < 2 and not any(each.typed or each.language for each in puzzles):
        return csv_bytes([HEADER, *_lines(puzzles)])
    rows = (
        (it.category, it.phrase, it.clue, it.typed, it.language, *section)
        for it, section in _in_sections(puzzles, sections)
    )
    return csv_bytes([SECTIONS_HEADER if len(sections) > 1 else FULL_HEADER, *rows])


def as_workbook(puzzles: Sequence[Puzzle], sections: Sequence[PuzzleList] = ()) -> bytes:
    """The words as they were typed, under a header that names their language if they have one."""
    phrase = puzzles[0].alphabet.name if puzzles and puzzles[0].language else "Phrase"
    names = ("Category", phrase, "Clue", *(SECTIONS_HEADER[-1:] if len(sections) > 1 else ()))
    rows = ([it.category, it.word, it.clue, *rest] for it, rest in _in_sections(puzzles, sections))
    data = xlsx_bytes([[*map(Heading, names)], *rows])
    # A workbook is read as any teacher's is, so that "1. FC KÖLN" would lose its number.
    if _sections_in(data) != _sections_in(as_csv(puzzles, sections)):
        raise Refusal(
            "As a workbook this list would not read back the same. A phrase may start like a "
            "numbered line, or two categories may differ only in their capitals. Save it as CSV."
        )
    return data


def _in_sections(
    puzzles: Sequence[Puzzle], sections: Sequence[PuzzleList]
) -> list[tuple[Puzzle, tuple[str, ...]]]:
    """Each puzzle with the cell that names its section, if there are several."""
    if len(sections) < 2:
        return [(puzzle, ()) for puzzle in puzzles]
    return [(puzzle, (each.name,)) for each in sections for puzzle in each.puzzles]


def _sections_in(data: bytes) -> tuple[PuzzleList, ...]:
    return read_list(data, "", alternatives=False).sections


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
