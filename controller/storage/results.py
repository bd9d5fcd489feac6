"""Finished games, kept in the user's folder and also sent to the lab's shared one.

Each running copy writes files of its own, named by the day and a random number. So copies never
write to one file, and the last 30 days can be found without opening the rest of the year.
A result never changes. A game that goes on withdraws it, and records another under a new id.
"""

from __future__ import annotations

import os
import time
import zlib
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from controller.storage import disk
from controller.storage.erasing import Erasure
from controller.storage.folder_reader import FolderContents, FolderReader, Progress
from controller.storage.outbox import (
    Entries,
    FileNames,
    Outbox,
    decode_ids,
    drop_parcels,
    is_erased_list,
)
from controller.storage.personal.last_match import forget_last_matches
from controller.storage.repacking import repack
from controller.storage.result_files import (
    OUR_FILE,
    WITHDRAWN,
    Recorded,
    day_at,
    decode,
    encode,
    file_name,
    topic_of,
)
from controller.storage.store import Store
from model.game import Refusal
from model.results import Result

OWN, WAITING = "results/", "waiting/results/"
DAY_SECONDS = 24 * 3600
LONG_WAIT_SECONDS = 5  # For a caller that gets no second look at what comes late.
ERASE_WAIT_SECONDS = 10
MOST_NAMED = 3

Games = dict[str, Recorded]
ERASED_GAME = decode({"": WITHDRAWN})[""]


class Found(NamedTuple):
    rows: list[Result]  # Newest first, and then any that are dated in the future.
    late: list[Path]  # The files and folders that have not answered yet.
    misdated: int  # How many rows are dated in the future.

    @property
    def what_is_late(self) -> str:
        names = [path.name if path.suffix == ".json" else str(path) for path in self.late]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"and {len(names) - MOST_NAMED + 1:,} more files"]
        late = ", ".join(names)
        return f"Some results may be missing. No answer yet from {late}." if late else ""


class _Place:
    """One folder of results."""

    def __init__(self, store: Store, subfolder: str) -> None:
        self.store = store
        self.subfolder = subfolder
        self.files = FolderReader(store.folder / subfolder, self._read)
        self._unsaved: list[Games] = []

    def visit(
        self, first_day: str, progress: Progress | None, patience: float | None
    ) -> FolderContents[Games]:
        def wanted(path: Path) -> bool:
            if ours := OUR_FILE.match(path.name):
                return ours[1] >= first_day and not ours[2]
            return is_erased_list(path.name) or path.name.endswith(disk.HALF_WRITTEN)

        self._unsaved = self.unsaved()  # First, or one that is written meanwhile would be missed.
        return self.files.visit(wanted, progress, patience)

    def unsaved(self) -> list[Games]:
        return [_decoder(name)(data) for name, data in self.store.unsaved(self.subfolder).items()]

    def so_far(self) -> tuple[list[Games], list[Path]]:
        gathered = self.files.so_far()
        for path, error in gathered.failed.items():
            if path != self.files.folder:
                self.store.report_unopened(path)
            elif not isinstance(error, FileNotFoundError | NotADirectoryError):
                self.store.report_trouble(disk.cause_of(error))
        return [*gathered.found.values(), *self._unsaved], gathered.late

    def _read(self, path: Path) -> Games:
        if path.name.endswith(disk.HALF_WRITTEN):
            disk.sweep(path)
            return {}
        return self.store.read_file(self.subfolder + path.name, _decoder(path.name)) or {}


class Results:
    def __init__(self, store: Store, shared_folder: Path | None) -> None:
        self._store = store
        self._names = FileNames()
        self._stamp = 0
        self._first_day = ""
        self._places = [_Place(store, OWN)]
        self._outbox: Outbox | None = None
        if shared_folder:
            self._outbox = Outbox(store, WAITING, shared_folder, "The class's results", self._date)
            self._places.append(_Place(self._outbox.shared, ""))

    def deliver(self) -> None:
        """Start to send the lab's folder what it missed while it was down."""
        if self._outbox:
            self._outbox.send_backlog()

    def record(self, rows: Iterable[Result], replacing: Iterable[tuple[str, str]] = ()) -> None:
        """Keep a finished game's rows, and withdraw the results with these days and ids."""
        self._stamp = max(self._stamp + 1, time.time_ns() // 1000)
        by_day = {day_at(time.time()): encode(rows, self._stamp)}
        for day, id in replacing:  # Under the result's own day, so that no period has it alone.
            by_day.setdefault(day, {})[id] = WITHDRAWN
        for day, entries in by_day.items():
            if entries:
                self._file(day, entries)

    def gather(
        self, days: int | None, progress: Progress | None = None, patience: float | None = None
    ) -> Found:
        """The results of the last `days`, or of all time. This waits only while files come."""
        self._first_day = "" if days is None else day_at(time.time() - days * DAY_SECONDS)
        for place in self._places:
            its_progress = progress if place is self._places[-1] else None
            failed = place.visit(self._first_day, its_progress, patience).failed
        self.deliver()
        if self._outbox:
            folder = self._outbox.shared.folder
            if folder in failed and _is_out_of_reach(folder):
                self._outbox.shared.report_trouble("the folder cannot be reached")
        return self.so_far()

    def so_far(self) -> Found:
        """The last `gather`, with whatever has come since. This never waits."""
        games, late = self._games()
        self._drop_own_copies(games)
        future = day_at(time.time() + 2 * DAY_SECONDS)
        rows = [
            row
            for game in sorted(games.values(), key=lambda game: -game.stamp)
            for row in game.rows
            if row.when >= self._first_day or future > game.arrived >= self._first_day
        ]
        # A clock that ran fast must not keep its rows at the top until their day comes.
        rows.sort(key=lambda row: (row.when < future, row.when), reverse=True)
        return Found(rows, late, sum(row.when >= future for row in rows))

    @property
    def late(self) -> list[Path]:
        return [path for place in self._places for path in place.files.so_far().late]

    def load(self, days: int | None) -> list[Result]:
        """As `gather`, with more patience. Files that still do not come are named in a notice."""
        found = self.gather(days, patience=LONG_WAIT_SECONDS)
        if found.late:
            self._store.report(found.what_is_late)
        return found.rows

    def erase_all(self) -> None:
        """Erase the results in both folders, and nothing else that is there. This blocks."""
        self.flush(LONG_WAIT_SECONDS)
        ids = {id for place in self._places for game in place.unsaved() for id in game}
        self._store.forget_unsaved(OWN)
        drop_parcels(self._store, WAITING)
        forget_last_matches(self._store)
        erasures = [Erasure(place.files.folder, LONG_WAIT_SECONDS) for place in self._places]
        if self._outbox:
            self._outbox.erase(ids.union(*(erasure.ids for erasure in erasures)))
        self.flush(ERASE_WAIT_SECONDS)
        failures = [erasure.carry_out() for erasure in erasures]
        if self._outbox and not failures[-1] and _is_out_of_reach(self._outbox.shared.folder):
            failures.append(f"The folder {self._outbox.shared.folder} cannot be reached.")
        if any(failures):
            raise Refusal(" ".join(["Some results could not be erased.", *filter(None, failures)]))

    def erase(self, rows: Collection[Result]) -> None:
        """Erase these rows from both folders. The other players of their games keep theirs."""
        self.flush(LONG_WAIT_SECONDS)
        shown_from = self._first_day
        found = self.gather(None, patience=LONG_WAIT_SECONDS)
        self._first_day = shown_from
        if found.late or (self._outbox and _is_out_of_reach(self._outbox.shared.folder)):
            why = found.what_is_late or "The lab's results folder cannot be reached."
            raise Refusal(f"Nothing was erased. {why}")
        ids = {row.id for row in rows}
        for id in ids:
            players = {row.player for row in rows if row.id == id}
            others = [row for row in found.rows if row.id == id and row.player not in players]
            # The same on every computer, so that erasing a row twice doubles no other.
            new_id = f"{id[:8]}{zlib.crc32(ascii((id, others)).encode()):08x}"
            self._keep([row._replace(id=new_id) for row in others])
        if self._outbox:
            self._outbox.note_erased(ids)
        if not self.flush(ERASE_WAIT_SECONDS):
            raise Refusal("The results cannot be changed just now, so those rows remain in them.")
        try:
            for place in self._places:
                for path, games in place.visit("", None, LONG_WAIT_SECONDS).found.items():
                    if OUR_FILE.match(path.name) and not ids.isdisjoint(games):
                        repack([path], without=ids)
        except OSError as error:
            cause = disk.cause_of(error)
            raise Refusal(f"Some rows remain in {error.filename}, because {cause}.") from error
        self.gather(None, patience=LONG_WAIT_SECONDS)
        self._first_day = shown_from

    def _keep(self, rows: list[Result]) -> None:
        """Record rows again, under their own day."""
        if rows:
            day = rows[0].when[:10]
            is_a_day = OUR_FILE.match(file_name(day, disk.new_id()))  # It goes into a file's name.
            self._file(day if is_a_day else day_at(time.time()), encode(rows, self._stamp))

    def _file(self, day: str, entries: Entries) -> None:
        self._store.merge(OWN + self._names.next(topic_of(day)), entries)
        if self._outbox:
            self._outbox.send(topic_of(day), entries)

    @property
    def busy(self) -> bool:
        return self._store.busy or bool(self._outbox and self._outbox.busy)

    def take_notices(self) -> list[str]:
        return [notice for place in self._places for notice in place.store.take_notices()]

    def flush(self, seconds: float) -> bool:
        """Wait at most so long for both folders. Returns whether everything reached them."""
        deadline = time.monotonic() + seconds
        self._store.flush(seconds)
        arrived = not self._outbox or self._outbox.flush(deadline - time.monotonic())
        return self._store.flush(deadline - time.monotonic()) and arrived

    def _games(self) -> tuple[Games, list[Path]]:
        games: Games = {}
        late: list[Path] = []
        for place in self._places:
            files, missing = place.so_far()
            late += missing
            for file in files:
                for id, game in file.items():
                    known = games.get(id)
                    if not known or (game.stamp, game.arrived) > (known.stamp, known.arrived):
                        games[id] = game
        return games, late

    def _drop_own_copies(self, games: Games) -> None:
        """What was erased from another account goes from this one's folder too."""
        for path, file in self._places[0].files.so_far().found.items():
            if gone := [id for id in file if file[id].rows and games.get(id) is ERASED_GAME]:
                self._store.merge(OWN + path.name, dict.fromkeys(gone, WITHDRAWN))

    def _date(self, name: str, entries: Entries) -> None:
        """File again, under the server's day, what came late or from a clock that is slow."""
        if self._outbox and (ours := OUR_FILE.match(name)):
            with suppress(OSError):
                now = (self._outbox.shared.folder / name).stat().st_mtime
                unmarked = {id: game for id, game in entries.items() if "arrived" not in game}
                if unmarked and ours[1] < day_at(now - DAY_SECONDS):
                    marked = {id: {**game, "arrived": day_at(now)} for id, game in unmarked.items()}
                    self._outbox.send(topic_of(day_at(now)), marked)


def _is_out_of_reach(folder: Path) -> bool:
    """A folder that is missing from a drive that is there merely has no results yet."""
    return not os.path.isdir(folder.parent)


def _decoder(name: str) -> Callable[[object], Games]:
    if is_erased_list(name):
        return lambda data: dict.fromkeys(decode_ids(data), ERASED_GAME)
    return decode
