"""Where each tile of a phrase sits on the letter board."""

from __future__ import annotations

import re
from typing import NamedTuple

from model.puzzles.letters import tiles_of

ROWS, COLUMNS = 4, 14
# A board that grows keeps about this shape, so its tiles shrink evenly.
COLUMNS_A_ROW = COLUMNS / ROWS


class Board(NamedTuple):
    rows: int
    columns: int
    places: dict[int, tuple[int, int]]  # Row and column, by position in `tiles_of(phrase)`.


def lay_out(phrase: str) -> Board:
    """The smallest board that shows the phrase whole, wrapped at spaces and after hyphens."""
    # One character a tile, so that positions in the text are positions among the tiles.
    text = "".join(tile[0] for tile in tiles_of(phrase))
    pieces = [piece.span() for piece in re.finditer(r"[^ -]*-+|[^ -]+", text)]
    columns = max([COLUMNS, *(end - start for start, end in pieces)])
    while len(_wrap(pieces, columns)) > max(ROWS, round(columns / COLUMNS_A_ROW)):
        columns += 1
    lines = _wrap(pieces, columns)
    rows = max(ROWS, len(lines))
    top = (rows - len(lines)) // 2
    places = {
        position: (top + row, (columns - (end - start)) // 2 + position - start)
        for row, (start, end) in enumerate(lines)
        for position in range(start, end)
        if text[position] != " "
    }
    return Board(rows, columns, places)


def _wrap(pieces: list[tuple[int, int]], columns: int) -> list[tuple[int, int]]:
    lines: list[tuple[int, int]] = []
    for start, end in pieces:
        if lines and end - lines[-1][0] <= columns:
            lines[-1] = (lines[-1][0], end)
        else:
            lines.append((start, end))
    return lines
