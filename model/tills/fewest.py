"""The fewest pieces for any amount, also where taking the largest piece first goes wrong.

Change is a handful of the smaller pieces, topped up with the largest piece. Topping up never
alters the remainder after dividing by the largest piece, so only a few handfuls are worth knowing
for each remainder. They are found once, best first, as in Dijkstra's search for shortest paths.
After that a million dollars take no longer than thirty cents.

One handful is better than another when it wastes less. Each piece wastes what it falls short of
the largest piece, and the number of pieces in the change is (amount + waste) / largest.
"""

from __future__ import annotations

from collections import Counter
from heapq import heappop, heappush

from model.game import Refusal

# Real money needs one handful for each remainder. Only contrived values need this many.
MOST_HANDFULS = 100_000


class Handfuls:
    """The handfuls worth knowing for one drawer."""

    def __init__(self, values: tuple[int, ...]) -> None:
        self._largest = max(values)
        self._totals: dict[int, list[int]] = {}  # By remainder, the least wasteful first.
        self._last_piece: dict[int, int] = {}  # By total: the piece that completed the handful.
        self._search([value for value in values if value != self._largest])

    def fewest(self, cents: int) -> Counter[int] | None:
        """How many of each value make `cents`, or None when nothing makes it exactly."""
        totals = self._totals.get(cents % self._largest, [])
        total = next((total for total in totals if total <= cents), None)
        if total is None:
            return None
        counts = Counter({self._largest: (cents - total) // self._largest})
        while total:
            counts[self._last_piece[total]] += 1
            total -= self._last_piece[total]
        return counts

    def _search(self, smaller: list[int]) -> None:
        waiting = [(0, 0, 0)]  # Waste, total, and the last piece, negated so that larger wins ties.
        while waiting:
            waste, total, negated_piece = heappop(waiting)
            if self._worth_knowing(total):
                self._totals.setdefault(total % self._largest, []).append(total)
                self._last_piece[total] = -negated_piece
                for value in smaller:
                    if self._worth_knowing(total + value):
                        heappush(waiting, (waste + self._largest - value, total + value, -value))
            if len(self._last_piece) > MOST_HANDFULS:
                raise Refusal(
                    "Those values combine in too many ways to count at once. "
                    "Use smaller or rounder ones, such as 1,10,25,100."
                )

    def _worth_knowing(self, total: int) -> bool:
        """A handful found later wastes more, so it only helps if it fits into smaller amounts."""
        known = self._totals.get(total % self._largest)
        return not known or total < known[-1]
