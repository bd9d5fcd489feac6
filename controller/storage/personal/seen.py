"""Fingerprints of what this computer has had: puzzles dealt, or games begun under a class code."""

from __future__ import annotations

from typing import Any

from controller.storage.disk import exactly
from controller.storage.places import computer_name
from controller.storage.store import Store

MOST_REMEMBERED = 20_000


class SeenPuzzles:
    def __init__(self, store: Store, name: str = "seen") -> None:
        self._store = store
        self._file = f"computers/{computer_name()}/{name}.json"
        self._oldest_first: list[int] = []

    def load(self) -> set[int]:
        self._oldest_first = self._store.read(self._file, _decode) or []
        return set(self._oldest_first)

    def save(self, seen: set[int]) -> None:
        """Remember these and no others. Past the limit, the longest remembered are dropped."""
        still_seen = [mark for mark in self._oldest_first if mark in seen]
        self._oldest_first = still_seen + sorted(seen.difference(still_seen))
        self._store.write(self._file, self._oldest_first[-MOST_REMEMBERED:])


def _decode(data: Any) -> list[int]:
    return [exactly(int, mark) for mark in exactly(list, data)]
