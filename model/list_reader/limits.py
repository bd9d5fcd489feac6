"""How much a list may hold, and how a long reading reports its progress."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from model.game import Refusal
from model.puzzles.puzzle import MOST_PUZZLES as MOST_PUZZLES

T = TypeVar("T")

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE
MOST_UNPACKED_BYTES = 120 * MEGABYTE
# These leave room for headings and further columns, and refuse a hopeless list before the work.
MOST_ROWS = 450_000
MOST_CELLS = 3_000_000
MOST_SECTIONS = 2000
LONGEST_HINT = 2000
ITEMS_PER_REPORT = 2000


def check_size(size: int) -> None:
    """Refuse a file of this many bytes if it is too large to be read."""
    if size > MOST_BYTES:
        raise Refusal(
            f"The file is too large: a list can be up to {MOST_BYTES // MEGABYTE} MB. "
            "Split it, or copy just the words into a new file."
        )


def check_count(count: int, most: int) -> None:
    """Refuse a list that has more puzzles, rows or cells than `most`."""
    if count > most:
        raise Refusal(
            f"The list is too long: it can hold up to {MOST_PUZZLES:,} puzzles. "
            "Split it into smaller lists."
        )


class ReadingStage(NamedTuple):
    """One stretch of the whole job, which runs from 0 to 1."""

    listener: Callable[[float], None] | None
    start: float = 0.0
    length: float = 1.0

    def part(self, start: float, end: float) -> ReadingStage:
        return ReadingStage(
            self.listener, self.start + start * self.length, (end - start) * self.length
        )

    def report(self, done: float) -> None:
        if self.listener:
            self.listener(round(self.start + done * self.length, 6))

    def over(self, items: Sequence[T]) -> Iterator[T]:
        """The items, with a report every so often."""
        remaining = iter(items)
        for done in range(0, len(items), ITEMS_PER_REPORT):
            self.report(done / len(items))
            yield from islice(remaining, ITEMS_PER_REPORT)
