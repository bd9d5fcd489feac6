"""When two names are one pupil's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from model.game import Refusal
from model.names import name_key as name_key
from model.names import tidy_name

MOST_NAMES = 2000


class Merge(NamedTuple):
    """A teacher's word that the work done as `other` is that of `name`."""

    other: str
    name: str


def some_of(names: Sequence[str], most: int) -> str:
    """`Ana, Ben and 7 more`. A last name takes no more room than "and 1 more"."""
    most = len(names) if len(names) == most + 1 else most
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def check_count(names: int) -> None:
    if names > MOST_NAMES:
        raise Refusal(f"There are too many names: a lesson can hold up to {MOST_NAMES:,}.")


def read_new_name(typed: str, others: Sequence[str]) -> str:
    """The name of a pupil who joins the `others` on a roster."""
    check_count(len(others) + 1)
    if not (name := tidy_name(typed)):
        raise Refusal("Type a name.")
    if name_key(name) in map(name_key, others):
        raise Refusal(f"{name} is there already. Add an initial.")
    return name


class Names:
    """The one name under which each pupil is shown: the merged one, the roster's or the first."""

    def __init__(self, roster: Iterable[str] = (), merges: Iterable[Merge] = ()) -> None:
        self._spellings: dict[str, str] = {}
        self._merged: dict[str, str] = {}
        self._shown: dict[str, str] = {}
        for name in roster:
            self._spellings.setdefault(name_key(name), name)
        for other, name in merges:
            self._spellings.setdefault(name_key(name), name)
            if self._key(other) != self._key(name):  # Two teachers may merge opposite ways.
                self._merged[self._key(other)] = self._key(name)

    def shown(self, name: str) -> str:
        if name not in self._shown:
            self._shown[name] = self._spellings.setdefault(self._key(name), name)
        return self._shown[name]

    def same(self, one: str, other: str) -> bool:
        return self.shown(one) == self.shown(other)

    def _key(self, name: str) -> str:
        key = name_key(name)
        while key in self._merged:
            key = self._merged[key]
        return key
