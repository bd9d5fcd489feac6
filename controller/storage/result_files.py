"""What a file of results is called, and what it holds: the rows of each game, by the game's id."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from controller.catalog import KINDS
from controller.storage.disk import exactly
from model.results import Result

OUR_FILE = re.compile(r"lamegame-(\d{4}-\d\d-\d\d)-[0-9a-f]{16}\.json(\.[0-9a-f]+\.damaged)?$")
# The entry of a result that was taken back. Its stamp is higher than any clock gives.
WITHDRAWN = {"stamp": 2**62, "rows": []}
# The first release stored only a game's title.
FIRST_TITLES = {
    "High Card": "cards",
    "Number Wheel": "numbers",
    "Word Wheel": "words",
    "Be the cashier": "practice",
}


class Recorded(NamedTuple):
    """The rows of one game. Of two entries with one id, the higher stamp counts."""

    stamp: int
    rows: list[Result]
    arrived: str = ""  # The day that it reached the lab's folder, if that was days after its own.


def day_at(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(max(0, seconds)))


def topic_of(day: str) -> str:
    return f"lamegame-{day}"


def file_name(day: str, file_id: str) -> str:
    return f"{topic_of(day)}-{file_id}.json"


def encode(rows: Iterable[Result], stamp: int) -> dict[str, Any]:
    games: dict[str, Any] = {}
    for row in rows:
        fields: dict[str, Any] = row._asdict() | {"missed": list(row.missed)}
        games.setdefault(fields.pop("id"), {"stamp": stamp, "rows": []})["rows"].append(fields)
    return games


def decode(data: Any) -> dict[str, Recorded]:
    return {
        id: Recorded(
            exactly(int, game["stamp"]),
            [_decode_row(id, row) for row in game["rows"]],
            exactly(str, game.get("arrived", "")),
        )
        for id, game in exactly(dict, data).items()
    }


def _decode_row(id: str, row: Any) -> Result:
    title = exactly(str, row["game"])
    key = exactly(str, row.get("game_key") or FIRST_TITLES.get(title, ""))
    return Result(
        id=id,
        when=exactly(str, row["when"]),
        player=exactly(str, row["player"]),
        game=next((kind.title for kind in KINDS if kind.key == key), title),
        game_key=key,
        list_name=exactly(str, row["list_name"]),
        points=exactly(int, row["points"]),
        unit=exactly(str, row["unit"]),
        missed=tuple(exactly(str, puzzle) for puzzle in exactly(list, row["missed"])),
        undo_used=exactly(bool, row["undo_used"]),
        host_used=exactly(bool, row["host_used"]),
        replayed=exactly(bool, row.get("replayed", False)),
    )
