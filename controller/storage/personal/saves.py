"""Unfinished games, one file each, kept for this computer.

A save is a game's set-up and its moves. It is compressed, so that a pupil who opens it in
Notepad does not see the answer. Each save ranks above all that were there before it, whatever the
clock says, and the ranks alone decide which is the newest and which is dropped.
"""

from __future__ import annotations

import binascii
import json
import zlib
from typing import Any, NamedTuple

from controller.storage.disk import exactly
from controller.storage.disk import new_id as new_id
from controller.storage.places import computer_name
from controller.storage.store import Store

MOST_KEPT = 40  # More than are offered: one may be the game that another running copy is playing.
RANK_STEP = 0.001
LONGEST_WAIT_SECONDS = 0.15
LATEST_TIME = 32_000_000_000  # Windows has no dates much beyond the year 3000.
TEXTS = ("pupil", "pupil_id", "lesson", "lesson_path")


class SavedGame(NamedTuple):
    id: str  # From `new_id`. It names the file.
    game: str
    summary: str
    saved_at: float
    seed: str
    setup: dict[str, Any]
    steps: list[list[list[str]]]  # Each step is some moves, and each move is [verb, text].
    position: int  # The steps after this many were undone, and can be redone.
    undo_used: bool
    # The day and id of each result that it may have left. The first release did not keep these.
    results: tuple[tuple[str, str], ...] | None = None
    replayed: bool = False
    traits: tuple[str, ...] = ()  # From the dealer, while no move has been made.
    pupil: str = ""
    lesson: str = ""  # The id of the lesson that it counts for, and where that was.
    lesson_path: str = ""
    pupil_id: str = ""
    stage: str = ""  # How the lesson stood when the round was dealt.


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._folder = f"computers/{computer_name()}/saves/"
        self._games: dict[str, tuple[float, SavedGame]] = {}  # Each with its rank.
        self._disk_was_read = False

    def unfinished(self) -> list[SavedGame]:
        """The games that can be continued, newest first. Only the first call reads the disk."""
        if not self._disk_was_read:
            self._disk_was_read = True
            for name in self._store.names(self._folder):
                id = name.removeprefix(self._folder).removesuffix(".json")
                if id not in self._games and (ranked := self._store.read(name, _decode)):
                    self._games[id] = ranked[0], ranked[1]._replace(id=id)
            self._prune()
        return self._newest_first()

    def catch_up(self) -> None:
        """Let the move before reach the disk, so that a kill can lose only the next one."""
        self._store.catch_up(LONGEST_WAIT_SECONDS)

    def keep(self, saved: SavedGame, caught_up: bool = False) -> None:
        if not caught_up:
            self.catch_up()
        self.unfinished()
        # The time is in the rank so that the saves of two copies that run at once fall in order.
        rank = max([saved.saved_at, *(rank + RANK_STEP for rank, _ in self._games.values())])
        self._games[saved.id] = rank, saved
        self._store.write(self._file(saved.id), _encode(rank, saved))
        self._prune()

    def discard(self, id: str) -> None:
        self._games.pop(id, None)
        self._store.remove(self._file(id))

    def set_aside(self, id: str) -> None:
        """Stop offering a game whose moves would not replay, but keep its file."""
        self._games.pop(id, None)
        self._store.set_aside(self._file(id))

    def _file(self, id: str) -> str:
        return f"{self._folder}{id}.json"

    def _newest_first(self) -> list[SavedGame]:
        return [saved for _, saved in sorted(self._games.values(), key=lambda one: -one[0])]

    def _prune(self) -> None:
        for saved in self._newest_first()[MOST_KEPT:]:
            self.discard(saved.id)


def _encode(rank: float, saved: SavedGame) -> str:
    fields = saved._asdict() | {"rank": rank}
    del fields["id"]
    packed = zlib.compress(json.dumps(fields).encode())
    return binascii.b2a_base64(packed, newline=False).decode()


def _decode(data: Any) -> tuple[float, SavedGame]:
    try:
        fields = json.loads(zlib.decompress(binascii.a2b_base64(data)))
    except zlib.error as error:
        raise ValueError("not a compressed game") from error
    steps = [
        [[exactly(str, verb), exactly(str, text)] for verb, text in exactly(list, step)]
        for step in exactly(list, fields["steps"])
    ]
    if not 0 <= exactly(int, fields["position"]) <= len(steps):
        raise ValueError("the position is outside the steps")
    rank, results = fields.get("rank", fields["saved_at"]), fields.get("results")
    if results is not None:
        results = tuple((exactly(str, day), exactly(str, id)) for day, id in results)
        if not all(day.replace("-", "").isdigit() for day, _ in results):
            raise ValueError("a result's day is not a date")
    if not (0 <= fields["saved_at"] < LATEST_TIME and 0 <= rank < 2 * LATEST_TIME):
        raise ValueError("the time is not one that can be shown")
    was_test = exactly(dict, fields["setup"]).get("test")
    return float(rank), SavedGame(
        id="",
        game=exactly(str, fields["game"]),
        summary=exactly(str, fields["summary"]),
        saved_at=float(fields["saved_at"]),
        seed=exactly(str, fields["seed"]),
        setup=exactly(dict, fields["setup"]),
        steps=steps,
        position=fields["position"],
        undo_used=exactly(bool, fields["undo_used"]),
        results=results,
        replayed=exactly(bool, fields.get("replayed", False)),
        traits=tuple(exactly(str, trait) for trait in fields.get("traits", ())),
        **{key: exactly(str, fields.get(key, "")) for key in TEXTS},
        # 1.1.0 did not note this, but its rounds of Spell it say whether they are tests.
        stage=exactly(str, fields.get("stage", "test 0" if was_test else "practice")),
    )
