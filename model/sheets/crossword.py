"""Laying words out as a crossword. One that will not cross stands apart, and none is left out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from model.sheets.words import Chance, Letters, Place

MOST_COLUMNS, MOST_ROWS = 24, 20  # Only words that stand apart may need more rows.
ACROSS, DOWN = (0, 1), (1, 0)
TRIES = 12


class Light(NamedTuple):
    """The boxes of one word."""

    places: list[Place]
    direction: Place


class Crossword(NamedTuple):
    cells: dict[Place, str]
    lights: list[Light]  # In the order of the words.

    @property
    def numbers(self) -> dict[Place, int]:
        """For each box in which a word starts."""
        starts = sorted({light.places[0] for light in self.lights})
        return {place: number for number, place in enumerate(starts, 1)}


def make_crossword(words: Sequence[Sequence[Letters]], chance: Chance) -> Crossword:
    """Each entry is given as its words. The best of a few layouts is kept."""
    layouts = [_lay_out(words, chance) for _ in range(TRIES)]
    best = min(layouts, key=lambda grid: (grid.apart, grid.bottom - grid.top - grid.crossings))

    def moved(place: Place) -> Place:
        return place[0] - best.top, place[1] - best.left

    lights = [best.lights[number] for number in range(len(words))]
    return Crossword(
        {moved(place): tile for place, tile in best.cells.items()},
        [Light([*map(moved, places)], direction) for places, direction in lights],
    )


def _lay_out(words: Sequence[Sequence[Letters]], chance: Chance) -> _Grid:
    grid = _Grid()
    letters = [tuple(tile for part in parts for tile in part) for parts in words]
    numbers = sorted(range(len(words)), key=lambda at: -len(letters[at]) * (1 + chance()))
    waiting = [number for number in numbers if len(letters[number]) <= MOST_COLUMNS]
    while waiting:
        crossed = [number for number in waiting if grid.cross(number, letters[number], chance)]
        if not crossed:  # Those that are left may yet cross this one.
            grid.set_apart(waiting[0], letters[waiting[0]])
        waiting = [number for number in waiting if number not in grid.lights]
    for number in range(len(words)):
        if number not in grid.lights:
            grid.add_in_lines(number, words[number])
    return grid


def _run(start: Place, direction: Place, length: int) -> Light:
    (row, column), (down, right) = start, direction
    return Light([(row + down * step, column + right * step) for step in range(length)], direction)


class _Grid:
    def __init__(self) -> None:
        self.cells: dict[Place, str] = {}
        self.lights: dict[int, Light] = {}  # By the word's number.
        self.top = self.bottom = self.left = self.right = self.apart = 0
        self._along: dict[Place, set[Place]] = {ACROSS: set(), DOWN: set()}

    @property
    def crossings(self) -> int:
        return len(self._along[ACROSS] & self._along[DOWN])

    def cross(self, number: int, word: Letters, chance: Chance) -> bool:
        """Put the word where it crosses most, and nearest the middle. False if there is nowhere."""

        def merit(light: Light) -> float:
            row, column = light.places[len(word) // 2]
            far = abs(2 * row - self.top - self.bottom) + abs(2 * column - self.left - self.right)
            return 20 * sum(at in self.cells for at in light.places) - far + 4 * chance()

        fitting = [light for light in self._crossing(word) if self._fits(word, light)]
        if fitting:
            self._add(number, word, max(fitting, key=merit))
        return bool(fitting)

    def set_apart(self, number: int, word: Letters) -> None:
        """In the first space that touches nothing."""
        last = max(self.left, max(self.right, self.left + MOST_COLUMNS // 2) + 1 - len(word))
        starts = ((row, at) for row in count(self.top) for at in range(self.left, last + 1))
        runs = (_run(start, ACROSS, len(word)) for start in starts)
        self.apart += 1
        self._add(number, word, next(light for light in runs if self._is_clear(light)))

    def add_in_lines(self, number: int, parts: Sequence[Letters]) -> None:
        """A sentence that is too long for a row goes below, with its words apart."""
        row, column = self.bottom + 2 if self.cells else 0, 0
        places = []
        for part in parts:
            for step in range(len(part)):
                if column >= MOST_COLUMNS or (not step and column + len(part) > MOST_COLUMNS):
                    row, column = row + 2 if column else row, 0
                places.append((row, self.left + column))
                column += 1
            column += 1
        self._add(number, tuple(tile for part in parts for tile in part), Light(places, ACROSS))

    def _crossing(self, word: Letters) -> Iterator[Light]:
        for (row, column), tile in self.cells.items():
            down, right = DOWN if (row, column) in self._along[ACROSS] else ACROSS
            for step in (step for step, each in enumerate(word) if each == tile):
                yield _run((row - down * step, column - right * step), (down, right), len(word))

    def _fits(self, word: Letters, light: Light) -> bool:
        """Whether it would touch other words only where it crosses them."""
        (top, left), (bottom, right) = light.places[0], light.places[-1]
        down, across = light.direction
        if (
            max(bottom, self.bottom) - min(top, self.top) >= MOST_ROWS
            or max(right, self.right) - min(left, self.left) >= MOST_COLUMNS
            or (top - down, left - across) in self.cells
            or (bottom + down, right + across) in self.cells
            or not self._along[light.direction].isdisjoint(light.places)
        ):
            return False
        for (row, column), tile in zip(light.places, word, strict=True):
            beside = ((row + across, column + down), (row - across, column - down))
            if (row, column) not in self.cells and any(at in self.cells for at in beside):
                return False
            if self.cells.get((row, column), tile) != tile:
                return False
        return True

    def _is_clear(self, light: Light) -> bool:
        (row, first), (_, last) = light.places[0], light.places[-1]
        around = ((row + step, at) for step in (-1, 0, 1) for at in range(first - 1, last + 2))
        return not any(place in self.cells for place in around)

    def _add(self, number: int, word: Letters, light: Light) -> None:
        self.lights[number] = light
        self.cells.update(zip(light.places, word, strict=True))
        self._along[light.direction].update(light.places)
        rows, columns = zip(*light.places, strict=True)
        self.top, self.bottom = min(self.top, *rows), max(self.bottom, *rows)
        self.left, self.right = min(self.left, *columns), max(self.right, *columns)
