"""Drawing puzzles so that none repeats until its list is used up."""

from __future__ import annotations

from collections.abc import Sequence, Set
from zlib import crc32

from model.luck import Luck
from model.puzzles.puzzle import Puzzle


def fingerprint(puzzle: Puzzle) -> int:
    """A number that stands for the phrase, so that what was played is kept without the answers."""
    return crc32(puzzle.phrase.encode(errors="backslashreplace"))


def draw_puzzles(
    pool: Sequence[Puzzle], count: int, seen: Set[int], luck: Luck
) -> tuple[tuple[Puzzle, ...], set[int]]:
    """`count` puzzles from the pool, and the fingerprints that have been seen after that."""
    # Sorted, so that the order of a list's lines makes no difference to a class code.
    cards = [(fingerprint(puzzle), puzzle) for puzzle in sorted(pool)]
    used = set(seen)
    drawn: list[Puzzle] = []
    for number in range(1, count + 1):
        fresh = [puzzle for mark, puzzle in cards if mark not in used]
        if not fresh:
            used -= {mark for mark, _ in cards}
            # A new pass through the list still avoids what this very match has had.
            fresh = [puzzle for _, puzzle in cards if puzzle not in drawn]
            fresh = fresh or [puzzle for _, puzzle in cards if puzzle != drawn[-1]] or drawn[-1:]
            used |= {fingerprint(puzzle) for puzzle in drawn} if len(drawn) < len(cards) else set()
        drawn.append(fresh[luck.pick(f"puzzle {number}", len(fresh))])
        used.add(fingerprint(drawn[-1]))
    return tuple(drawn), used
