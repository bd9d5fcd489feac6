"""Hiding words in a square of letters. They run only right or down, as a young reader reads."""

from __future__ import annotations

import codecs
import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from model.sheets.words import Chance, Letters, Place

SMALLEST_SIDE = 8
CELLS_A_LETTER = 1.5
DIRECTIONS = ((0, 1), (1, 0))
MOST_REDRAWS = 50
# What chance must not spell on a child's sheet. They are in ROT13, since pupils read this file.
RUDE = codecs.decode(
    "SHPX SHX FUVG PHAG PBPX QVPX CVFF GJNG JNAX FYHG NEFR NFF GVG FRK PHZ SNT AVT CNXV ANMV XXX "
    "ENCR CBEA NAHF PENC QNZA OVGPU JUBER CRAVF",
    "rot13",
).split()


class WordSearch(NamedTuple):
    rows: list[list[str]]
    hidden: dict[Letters, list[Place]]


def make_word_search(words: Sequence[Letters], alphabet: str, chance: Chance) -> WordSearch:
    """Each word is there once, unless the list's other words happen to spell it again."""
    longest_first = sorted(dict.fromkeys(words), key=len, reverse=True)
    room = math.sqrt(CELLS_A_LETTER * sum(map(len, longest_first)))
    side = max(SMALLEST_SIDE, len(longest_first[0]), math.ceil(room))
    while not (hidden := _hide(longest_first, side, chance)):
        side += 1
    cells = {at: tile for word in hidden for at, tile in zip(hidden[word], word, strict=True)}
    # The words' own letters are among the filler, or an É would give its word away.
    _fill(cells, side, [*alphabet, *cells.values()], longest_first, chance)
    return WordSearch([[cells[row, at] for at in range(side)] for row in range(side)], hidden)


def _hide(words: Sequence[Letters], side: int, chance: Chance) -> dict[Letters, list[Place]]:
    """Empty if they do not fit. Two words may cross, but never lie along each other."""
    hidden: dict[Letters, list[Place]] = {}
    cells: dict[Place, str] = {}
    along: dict[Place, set[Place]] = {direction: set() for direction in DIRECTIONS}
    for number, word in enumerate(words):
        first = number % 2  # By turns, so that both directions are used.
        for down, right in (DIRECTIONS[first], DIRECTIONS[1 - first]):
            rows, columns = (side - step * (len(word) - 1) for step in (down, right))
            starts = [(row, column) for row in range(rows) for column in range(columns)]
            runs = (
                [(row + down * step, column + right * step) for step in range(len(word))]
                for row, column in sorted(starts, key=lambda _: chance())
            )
            free = (run for run in runs if along[down, right].isdisjoint(run))
            if run := next((each for each in free if _agrees(cells, each, word)), None):
                hidden[word] = run
                cells.update(zip(run, word, strict=True))
                along[down, right].update(run)
                break
        else:
            return {}
    return hidden


def _agrees(cells: dict[Place, str], run: list[Place], word: Letters) -> bool:
    return all(cells.get(at, tile) == tile for at, tile in zip(run, word, strict=True))


def _fill(
    cells: dict[Place, str], side: int, pool: list[str], words: Sequence[Letters], chance: Chance
) -> None:
    """Any filler that helps to spell a rude word, or one of the list again, is drawn anew."""
    lines = [[(row, column) for column in range(side)] for row in range(side)]
    lines += [[(column, row) for row, column in line] for line in lines]
    filler = {at for line in lines for at in line} - set(cells)
    spellings = [*RUDE, *("".join(tile[0] for tile in word) for word in words)]
    unwanted = re.compile(f"(?=({'|'.join(map(re.escape, spellings))}))")

    def unwanted_places() -> Iterator[Place]:
        for line in lines:
            for found in unwanted.finditer("".join(cells[at][0] for at in line)):
                yield from line[found.start(1) : found.end(1)]

    to_draw = filler
    for _ in range(MOST_REDRAWS):
        for at in sorted(to_draw):
            cells[at] = pool[int(chance() * len(pool))]
        if not (to_draw := filler.intersection(unwanted_places())):
            return
