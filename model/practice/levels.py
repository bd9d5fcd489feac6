"""The five levels. Each asks for a little more, or shows a little less, than the one before."""

from __future__ import annotations

from typing import NamedTuple

from model.game import Refusal


class Level(NamedTuple):
    number: int
    title: str
    summary: str
    items: int
    payments: tuple[int, ...]  # What a customer may pay with, in cents.
    most_change: int
    shows_change: bool = False
    shows_totals: bool = True  # Of the items, and of the pieces counted out so far.

    @property
    def name(self) -> str:
        return f"Level {self.number}: {self.title}"


LEVELS = (
    Level(
        1,
        "Count it out",
        "Coins for small prices. The change due is shown.",
        1,
        (50, 100),
        45,
        True,
    ),
    Level(2, "Work it out", "Coins for small prices. You find the change due.", 1, (100,), 90),
    Level(3, "Larger sums", "One item, paid for with a five or a ten.", 1, (500, 1000), 395),
    Level(
        4, "A fuller basket", "Two items, paid for with a ten or a twenty.", 2, (1000, 2000), 695
    ),
    Level(
        5,
        "On your own",
        "Three items to add up, and no running total.",
        3,
        (1000, 2000),
        695,
        False,
        False,
    ),
)


def level_named(text: str) -> Level:
    by_number = {str(level.number): level for level in LEVELS}
    if text.strip() not in by_number:
        raise Refusal(f"Enter a level from 1 to {len(LEVELS)}.")
    return by_number[text.strip()]
