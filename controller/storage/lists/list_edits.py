"""Changing the kept lists from several windows at once, and losing no change.

Each edit is first a file of its own, which nobody else writes and which can wait for a share that
is down. Whoever loads the lists next makes the waiting edits, one window at a time, and removes
those files. An edit to a list that another window has changed meanwhile becomes a second list.
"""

from __future__ import annotations

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from controller.storage import disk
from controller.storage.lists.kept import KeptList, KeptLists, decode_list, encode_list
from controller.storage.store import Store
from model.names import first_free

FOLDER = "list-edits/"
TURN = FOLDER + "turn" + disk.HALF_WRITTEN  # It exists while a window makes edits.
LONGEST_TURN_SECONDS = 5.0
WRITING_SECONDS = 60


class Edit(NamedTuple):
    """A list as one window saw it, and as that window left it."""

    before: KeptList | None  # None if the list is new.
    after: KeptList | None  # None if it was deleted.

    def make_in(self, lists: dict[str, KeptList], is_on_disk: Callable[[str], bool]) -> str:
        """Change the lists, which are by name. Returns what to tell of a clash, if there was one.

        Making an edit again, as happens after a window is killed, doubles nothing.
        """
        before, after = self
        mine = [one[1:] for one in self if one]

        def is_anothers(name: str) -> bool:
            return lists[name][1:] not in mine if name in lists else is_on_disk(name)

        news = ""
        name = first_free(after.name, is_anothers) if after else ""
        if after and name != after.name:
            news = f"Another window saved {after.name} first. Yours is kept as {name}."
        elif before and is_anothers(before.name):
            news = f"{before.name} is still there, because another window has changed it."
        if before and not is_anothers(before.name):
            lists.pop(before.name, None)
        if after:
            lists[name] = after._replace(name=name)
        return news


class ListEdits:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept = KeptLists(store)
        self._last_number = 0
        self._news: deque[str] = deque()

    def add(self, edit: Edit) -> None:
        """This returns at once. The number puts the edit after all that this window has seen."""
        self._last_number += 1
        data = {side: one and encode_list(*one) for side, one in edit._asdict().items()}
        self._store.write(f"{FOLDER}{self._last_number:09}-{disk.new_id()}.json", data)

    def load(self) -> list[KeptList]:
        """Every kept list, with every edit. This blocks."""
        if self._store.names(FOLDER):
            # If the folder cannot be written the edits wait on, and the store has said why.
            with suppress(OSError), _turn(self._store.folder / TURN):
                self._make_waiting_edits()
        waiting = self._waiting()
        lists = {one.name: one for one in self._kept.load()}
        for edit in waiting.values():
            edit.make_in(lists, lambda _: False)
        return list(lists.values())

    def take_news(self) -> list[str]:
        """What the user should be told of edits that clashed. Each is handed out once."""
        return [self._news.popleft() for _ in range(len(self._news))]

    def _waiting(self) -> dict[str, Edit]:
        edits = {}
        for file in self._store.names(FOLDER):
            number = file.removeprefix(FOLDER).partition("-")[0]
            if number.isdecimal() and (edit := self._store.read(file, _decode)):
                self._last_number = max(self._last_number, int(number))
                edits[file] = edit
        return edits

    def _make_waiting_edits(self) -> None:
        for file, edit in self._waiting().items():
            stored = {one.name: one for one in self._kept.load()}
            lists = dict(stored)
            news = edit.make_in(lists, self._kept.is_on_disk)
            for name in lists | stored:  # A new name is written before the old one goes.
                if name not in lists:
                    self._kept.remove(name)
                elif lists[name] != stored.get(name):
                    self._kept.keep(lists[name])
                if not self._kept.settle(WRITING_SECONDS):
                    return  # The edits keep their order.
            if news:
                self._news.append(news)
            self._store.remove(file)
            self._store.flush(WRITING_SECONDS)


@contextmanager
def _turn(marker: Path) -> Iterator[None]:
    """Wait until no other window has the marker. Creating a file is atomic, also on a share."""
    marker.parent.mkdir(parents=True, exist_ok=True)
    holder, since = None, time.monotonic()
    while not _create(marker):
        with suppress(FileNotFoundError):
            if (made := marker.stat().st_mtime_ns) != holder:
                holder, since = made, time.monotonic()
            elif time.monotonic() - since > LONGEST_TURN_SECONDS:
                marker.unlink()  # Its window was killed.
        time.sleep(0.01)
    try:
        yield
    finally:
        disk.remove(marker)


def _create(path: Path) -> bool:
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o666))
    except FileExistsError:
        return False
    return True


def _decode(data: Any) -> Edit:
    return Edit(*(None if data[side] is None else decode_list(data[side]) for side in Edit._fields))
