"""The match that was last set up on this computer, so that it can be played again tomorrow."""

from __future__ import annotations

from typing import Any, NamedTuple

from controller.storage.disk import exactly
from controller.storage.places import computer_name
from controller.storage.store import Store


class LastMatch(NamedTuple):
    seats: list[tuple[str, str]]  # Each name, with its level if a computer plays it.
    rounds: int
    rules: str
    list_name: str
    lists: list[tuple[str, str]]  # Each list's source and name.
    left_out: list[str]  # Categories.
    toss_ups: str = ""


def load_last_match(store: Store) -> LastMatch | None:
    return store.read(_file(), _decode)


def keep_last_match(store: Store, match: LastMatch) -> None:
    store.write(_file(), match._asdict())


def forget_last_matches(store: Store) -> None:
    """Those of every computer that shares the account, since they hold names. This blocks."""
    for path in store.folder.glob("computers/*/last-match.json"):
        store.remove(path.relative_to(store.folder).as_posix())


def _file() -> str:
    return f"computers/{computer_name()}/last-match.json"


def _decode(data: Any) -> LastMatch:
    def pairs(key: str) -> list[tuple[str, str]]:
        return [(exactly(str, one), exactly(str, other)) for one, other in data[key]]

    return LastMatch(
        pairs("seats"),
        exactly(int, data["rounds"]),
        exactly(str, data["rules"]),
        exactly(str, data["list_name"]),
        pairs("lists"),
        [exactly(str, category) for category in data["left_out"]],
        exactly(str, data.get("toss_ups", "")),
    )
