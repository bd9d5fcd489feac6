"""Chance as a value: a seed and a label such as "spin 3" always give the same pick.

Nothing is used up by picking, so undo cannot re-roll a spin, and every computer with the same
seed gets the same third spin.
"""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Protocol


class Luck(Protocol):
    """A source of picks. Tests hand in scripted ones."""

    def pick(self, label: str, count: int) -> int:
        """One of 0 to `count` - 1, each as likely as the others."""


@dataclass(frozen=True)
class SeededLuck:
    seed: str

    def pick(self, label: str, count: int) -> int:
        # Python keeps only random() the same across versions: not randint, choice or shuffle.
        return int(self.generator(label).random() * count)

    def generator(self, label: str) -> Random:
        """A long run of picks under one label. Call only its `random()`."""
        return Random(f"{self.seed}/{label}".encode(errors="backslashreplace"))
