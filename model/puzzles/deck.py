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
    pool: Sequence[Puzzle], count: int, seen: Set[int], luck: Luck, last: Sequence[Puzzle] = ()
) -> tuple[tuple[Puzzle, ...], set[int]]:
    """`count` puzzles to follow the `last` ones, and the fingerprints seen after that."""
    # Sorted, so that the order of a list's lines makes no difference to a class code.
    cards = [(fingerprint(puzzle), puzzle) for puzzle in sorted(pool)]
    used, recent = set(seen), list(last)
    for number in range(1, count + 1):
        if all(mark in used for mark, _ in cards):
            used -= {mark for mark, _ in cards}
        fresh = _least_recent([puzzle for mark, puzzle in cards if mark not in used], recent)
        recent.append(fresh[luck.pick(f"puzzle {number}", len(fresh))])
        used.add(fingerprint(recent[-1]))
    return tuple(recent[len(last) :]), used


def _least_recent(puzzles: list[Puzzle], recent: list[Puzzle]) -> list[Puzzle]:
    """So that a new pass through a list does not open with what closed the last one."""
    for start in range(len(recent)):
        avoided = set(recent[start:])
        if others := [puzzle for puzzle in puzzles if puzzle not in avoided]:
            return others
    return puzzles
