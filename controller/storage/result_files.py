"""What a file of results is called, and what it holds: the rows of each game, by the game's id."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from controller.catalog import KINDS
from controller.storage import disk, journal
from controller.storage.disk import exactly
from controller.storage.journal import Entry
from controller.storage.store import WRONG_SHAPE
from model.results import Result

# A journal or, from earlier releases, JSON. A sync program may have added to the name.
OUR_FILE = re.compile(r"lamegame-(\d{4}-\d\d-\d\d)-[0-9a-f]{16}.*\.(journal|json)")
WITHDRAWN = 2**62  # A stamp that is higher than any clock gives.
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


Games = dict[str, Recorded]
ERASED_GAME = Recorded(WITHDRAWN + 1, [])


@dataclass(frozen=True)
class ResultFile:
    entries: Collection[Entry] = ()
    erased: Collection[str] = ()
    day: str = ""  # As in its name.
    arrived: str = ""
    key: str = ""  # Of the lab's folder, if it is waiting for that.
    size: int = 0
    problem: str = ""
    is_newer: bool = False

    @cached_property
    def games(self) -> Games:
        games = dict.fromkeys(self.erased, ERASED_GAME)
        for entry in sorted(self.entries, key=lambda entry: exactly(int, entry["stamp"])):
            id, arrived = (
                exactly(str, entry["id"]),
                exactly(str, entry.get("arrived", self.arrived)),
            )
            rows = [_decode_row(id, row) for row in entry["rows"]]
            games[id] = Recorded(entry["stamp"], rows, arrived)
        return games


def day_at(seconds: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(max(0, seconds)))


def entries_of(rows: Iterable[Result], stamp: int) -> list[Entry]:
    """One for each game."""
    entries: dict[str, Entry] = {}
    for row in rows:
        fields: dict[str, Any] = row._asdict() | {"missed": list(row.missed)}
        del fields["id"]
        entries.setdefault(row.id, withdrawal(row.id) | {"stamp": stamp})["rows"].append(fields)
    return list(entries.values())


def withdrawal(id: str) -> Entry:
    return {"kind": "result", "id": id, "stamp": WITHDRAWN, "rows": []}


def read_result_file(path: Path) -> ResultFile:
    """This blocks, and raises `OSError`."""
    if path.name.endswith(disk.SET_ASIDE):  # By an earlier release. Erasing must still find it.
        return ResultFile()
    raw = path.read_bytes()
    try:
        file = _journal_in(raw, path) if path.suffix == journal.ENDING else _json_in(raw, path.name)
        file.games  # noqa: B018 (to check their shape now)
        return file
    except disk.NewerVersion:
        return ResultFile(problem="is from a newer Lame Game", is_newer=True)
    except (AttributeError, *WRONG_SHAPE):
        return ResultFile(problem="is damaged")


def _journal_in(raw: bytes, path: Path) -> ResultFile:
    entries, is_damaged = journal.read_lines(raw)
    day, changed = _day_in(path.name), path.stat().st_mtime
    return ResultFile(
        [entry for entry in entries if entry["kind"] == "result"],
        day=day,
        arrived=day_at(changed) if day < day_at(changed - 24 * 3600) else "",
        key=next((entry["key"] for entry in entries if entry["kind"] == "place"), ""),
        size=len(raw),
        problem="is damaged" if is_damaged else "",
    )


def _json_in(raw: bytes, name: str) -> ResultFile:
    data, key = exactly(dict, json.loads(disk.payload_of(raw))), ""
    if parcel := journal.PARCEL.match(name):
        key, name, data = parcel[1], f"{data['topic']}-{'0' * 16}.json", data["entries"]
    if journal.ERASED in name:
        return ResultFile(erased=list(data), key=key, size=len(raw))
    entries = [{**game, "kind": "result", "id": id} for id, game in data.items()]
    return ResultFile(entries, day=_day_in(name), key=key, size=len(raw))


def _day_in(name: str) -> str:
    return ours[1] if (ours := OUR_FILE.search(name)) else ""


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
