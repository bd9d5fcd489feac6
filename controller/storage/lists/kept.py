"""The puzzle lists that a teacher has kept.

Each list is a file of its own, so computers that share an account can keep lists at the same
moment without losing one another's. The program changes them through `list_edits`.
"""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from controller.storage.disk import NewerVersion, SecondVersion, exactly
from controller.storage.store import Store
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.editing import whole_list
from model.puzzles.puzzle import Puzzle, PuzzleList, Puzzles

FOLDER = "lists/"


class KeptList(NamedTuple):
    name: str
    puzzles: Puzzles
    sections: tuple[PuzzleList, ...] = ()  # If it has several.


class KeptLists:
    def __init__(self, store: Store) -> None:
        self._store = store

    def load(self) -> list[KeptList]:
        """Every kept list, in order of name. This blocks."""
        found = {file: self._store.read(file, decode_list) for file in self._store.names(FOLDER)}
        # A stray copy of a file would be a list that could never be changed or removed.
        lists = [kept for file, kept in found.items() if kept and file == _file_for(kept.name)]
        return sorted(lists, key=lambda kept: (kept.name.casefold(), kept.name))

    def is_on_disk(self, name: str) -> bool:
        """Whether the list has a file, also one that cannot be read. This blocks."""
        return os.path.lexists(self._store.folder / _file_for(name))

    def keep(self, puzzle_list: KeptList | PuzzleList) -> None:
        """Keep a list, in place of any with the same name."""
        self._store.write(_file_for(puzzle_list.name), encode_list(*puzzle_list))

    def remove(self, name: str) -> None:
        self._store.remove(_file_for(name))

    def settle(self, seconds: float) -> bool:
        """Whether the changes reached the disk. Others are dropped: they could undo a later one."""
        self._store.flush(seconds)
        unsaved = self._store.unsaved(FOLDER)
        self._store.forget_unsaved(FOLDER)
        return not unsaved


def _file_for(name: str) -> str:
    """A few plain words for whoever looks in the folder, and a number that tells names apart."""
    words = "-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "list"
    return f"{FOLDER}{words}-{zlib.crc32(name.encode('utf-8', 'surrogatepass')):08x}.json"


def encode_list(name: str, puzzles: Puzzles, sections: Sequence[PuzzleList] = ()) -> object:
    """Version 2 adds each puzzle's language and spelling. A list with neither stays version 1.

    Sections are stored one after another, with their names and sizes beside them. Release 1.1.0
    reads that as one list.
    """
    if sections:
        rows = [puzzle for one in sections for puzzle in one.puzzles]
        sizes = [(one.name, len(one.puzzles)) for one in sections]
        return SecondVersion(name=name, puzzles=rows, sections=sizes)
    if any(each.language or each.typed for each in puzzles):
        return SecondVersion(name=name, puzzles=puzzles)
    return {"name": name, "puzzles": [each[:3] for each in puzzles]}


def decode_list(data: Any) -> KeptList:
    puzzles = tuple(map(_decode_puzzle, exactly(list, data["puzzles"])))
    if any(each.language not in ALPHABETS for each in puzzles):
        raise NewerVersion
    rows = iter(puzzles)
    sections = tuple(
        PuzzleList(exactly(str, name), tuple(islice(rows, size)))
        for name, size in data.get("sections", ())
    )
    return KeptList(exactly(str, data["name"]), whole_list(sections) or puzzles, sections)


def _decode_puzzle(row: Any) -> Puzzle:
    """A row of version 1 has no language, and the board's capitals stand in for its spelling."""
    if len(exactly(list, row)) not in (3, 5):
        raise ValueError("a puzzle has three parts, or five")
    return Puzzle(*(exactly(str, part) for part in row))
