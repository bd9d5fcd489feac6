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


LEVELS = (
    Level(1, "Count it out", "Coins only. The change due is shown.", 1, (50, 100), 45, True),
    Level(2, "Work it out", "Coins only. You find the change due.", 1, (100,), 90),
    Level(3, "Larger sums", "One item, paid with 5 or 10.", 1, (500, 1000), 395),
    Level(4, "Two items", "Two items, paid with 10 or 20.", 2, (1000, 2000), 695),
    Level(
        5, "On your own", "Three items and no running total.", 3, (1000, 2000), 695, False, False
    ),
)


def level_named(text: str) -> Level:
    by_number = {str(level.number): level for level in LEVELS}
    if text.strip() not in by_number:
        raise Refusal(f"Enter a level from 1 to {len(LEVELS)}.")
    return by_number[text.strip()]
