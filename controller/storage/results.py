"""Finished games, kept in the user's folder and also sent to the lab's shared one.

They go into the journal, in files that are named by the day. So the last 30 days can be found
without opening the rest of the year. A result never changes. A game that goes on withdraws it,
and records another under a new id.
"""

from __future__ import annotations

import os
import threading
import time
import zlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from controller.storage import disk, journal
from controller.storage.folder_reader import (
    LONG_WAIT_SECONDS,
    PATIENCE_SECONDS,
    FolderContents,
    FolderReader,
    Progress,
)
from controller.storage.personal.last_match import forget_last_matches
from controller.storage.places import today
from controller.storage.result_files import (
    ERASED_GAME,
    OUR_FILE,
    Games,
    ResultFile,
    day_at,
    entries_of,
    read_result_file,
    withdrawal,
)
from controller.storage.store import Store
from model.game import Refusal
from model.results import Result

SUBFOLDER = "results"
REACHED = "waiting/reached.json"  # The shared folders that this account has written to.
DAY_SECONDS = 24 * 3600
MOST_NAMED = 3


class FoundResults(NamedTuple):
    rows: list[Result]  # Newest first, and then any that are dated in the future.
    late: list[Path]  # The files and folders that have not answered yet.
    misdated: int  # How many rows are dated in the future.

    @property
    def what_is_late(self) -> str:
        names = [path.name if OUR_FILE.search(path.name) else str(path) for path in self.late]
        if len(names) > MOST_NAMED:
            names[MOST_NAMED - 1 :] = [f"and {len(names) - MOST_NAMED + 1:,} more files"]
        late = ", ".join(names)
        return f"Some results may be missing. No answer yet from {late}." if late else ""


class _ResultsFolder:
    """One folder of results."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._first_day = ""
        self.files = FolderReader(folder, read_result_file, is_stale=self._is_older)

    def visit(
        self, first_day: str = "", progress: Progress | None = None, patience: float | None = None
    ) -> FolderContents[ResultFile]:
        self._first_day = first_day
        return self.files.visit(_is_ours, progress, patience)

    def _is_older(self, path: Path, changed: float) -> bool:
        """One that came late, or from a slow clock, also counts on the day that it came."""
        ours = OUR_FILE.search(path.name)
        came = day_at(changed) if path.suffix == journal.ENDING else ""
        return bool(ours and max(ours[1], came) < self._first_day)


class Results:
    def __init__(self, store: Store, shared_folder: Path | None) -> None:
        self._store, self._shared = store, shared_folder
        self._waiting = _ResultsFolder(journal.waiting_folder(store, SUBFOLDER))
        # In this order, a file that stops waiting meanwhile is found in one place or the other.
        self._own = [self._waiting, _ResultsFolder(store.folder / SUBFOLDER)]
        self._places = [*self._own, *([_ResultsFolder(shared_folder)] if shared_folder else [])]
        self._journals: dict[str, journal.Journal] = {}  # By the day.
        self._recorded: Games = {}  # In this run, whatever became of the files.
        self._stamp = 0
        self._first_day = ""
        self._courier = threading.Thread()

    def record(self, rows: Iterable[Result], replacing: Iterable[tuple[str, str]] = ()) -> None:
        """Keep a finished game's rows, and withdraw the results with these days and ids."""
        self._stamp = max(self._stamp + 1, time.time_ns() // 1000)
        by_day: dict[str, list[journal.Entry]] = {}
        for day, id in replacing:  # Under the result's own day, so that no period has it alone.
            by_day.setdefault(day, []).append(withdrawal(id))
        by_day.setdefault(today(), []).extend(entries_of(rows, self._stamp))
        for day, entries in by_day.items():
            self._add(day, entries)

    def deliver(self) -> None:
        """Start to send the lab's folder what earlier runs left waiting for it."""
        if self._shared and not self._courier.is_alive():
            self._courier = threading.Thread(target=self._deliver, args=[self._shared], daemon=True)
            self._courier.start()

    def gather(
        self, days: int | None, progress: Progress | None = None, patience: float | None = None
    ) -> FoundResults:
        """The results of the last `days`, or of all time. This waits only while files come."""
        self._first_day = "" if days is None else day_at(time.time() - days * DAY_SECONDS)
        self.deliver()
        if self._courier.is_alive():  # A file that it moved after the look would escape erasing.
            self._courier.join(PATIENCE_SECONDS if patience is None else patience)
        for place in self._places:
            place.visit(self._first_day, progress if place is self._places[-1] else None, patience)
        if self._shared and self._shared in self._places[-1].files.so_far().failed:
            self._check_reach(self._shared)
        return self.so_far()

    def so_far(self) -> FoundResults:
        """The last `gather`, with whatever has come since. This never waits."""
        games: Games = dict(self._recorded)
        for place in self._places:
            contents = place.files.so_far()
            self._tell_of_troubles(place, contents)
            for file in contents.found.values():
                _join(games, file.games)
        future = day_at(time.time() + 2 * DAY_SECONDS)
        rows = [
            row
            for game in sorted(games.values(), key=lambda game: -game.stamp)
            for row in game.rows
            if row.when >= self._first_day or future > game.arrived >= self._first_day
        ]
        # A clock that ran fast must not keep its rows at the top until their day comes.
        rows.sort(key=lambda row: (row.when < future, row.when), reverse=True)
        with suppress(OSError):  # What was erased from another account goes from this one too.
            self._take_out({id for id in games if games[id] is ERASED_GAME}, self._own)
        return FoundResults(rows, self.late, sum(row.when >= future for row in rows))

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
        self._read_to_erase()
        forget_last_matches(self._store)
        files = {at: it for place in self._places for at, it in place.files.so_far().found.items()}
        self._erase(
            {*self._recorded, *(it["id"] for file in files.values() for it in file.entries)}
        )
        try:
            for path, file in files.items():
                if not (file.is_newer or journal.ERASED in path.name):
                    disk.remove(path)  # A damaged one may hold names too.
        except OSError as error:
            raise _remaining(error) from error
        self._read_to_erase()
        if newer := [path.parent for path, file in files.items() if file.is_newer]:
            raise Refusal(
                f"{newer[0]} holds some from a newer Lame Game: erase them with that one."
            )

    def erase(self, rows: Collection[Result]) -> None:
        """Erase these rows from both folders. The other players of their games keep theirs."""
        known, ids = self._read_to_erase(), {row.id for row in rows}
        for id in ids:
            players = {row.player for row in rows if row.id == id}
            if others := [row for row in known if row.id == id and row.player not in players]:
                # The same on every computer, so that erasing a row twice doubles no other.
                new_id = f"{id[:8]}{zlib.crc32(ascii((id, others)).encode()):08x}"
                kept = entries_of((row._replace(id=new_id) for row in others), self._stamp)
                self._add(others[0].when[:10], kept)
        if not self.flush(LONG_WAIT_SECONDS):
            raise Refusal("The results cannot be changed just now, so those rows remain in them.")
        self._erase(ids)
        self._read_to_erase()

    @property
    def busy(self) -> bool:
        return self._courier.is_alive() or any(each.busy for each in self._all_journals)

    def take_notices(self) -> list[str]:
        for each in self._all_journals:
            if each.trouble:
                self._tell_of_the_share(disk.cause_of(each.trouble))
        return self._store.take_notices()

    def flush(self, seconds: float) -> bool:
        """Wait at most so long for both folders. Returns whether everything reached them."""
        deadline = time.monotonic() + seconds
        if self._courier.is_alive():
            self._courier.join(seconds)
        arrived = [each.close(deadline - time.monotonic()) for each in self._all_journals]
        return self._store.flush(deadline - time.monotonic()) and all(arrived)

    @property
    def _all_journals(self) -> list[journal.Journal]:
        return list(self._journals.values())

    def _journal_for(self, day: str) -> journal.Journal:
        # The day goes into a file's name, and may have come from a damaged save.
        if not OUR_FILE.search(f"lamegame-{day}-{disk.new_id()}.json"):
            day = today()
        heading = {"kind": "place", "key": journal.key_of(self._shared)} if self._shared else None
        facts = (f"lamegame-{day}", self._shared, self._make_shared, heading)
        return self._journals.setdefault(day, journal.Journal(self._store, SUBFOLDER, *facts))

    def _add(self, day: str, entries: list[journal.Entry]) -> None:
        if entries:
            _join(self._recorded, ResultFile(entries).games)
            self._journal_for(day).add(entries, journal.STORING_SECONDS)

    def _make_shared(self) -> None:
        """A drive that is away may leave an empty place. What was put there would be lost."""
        if self._shared:
            key = journal.key_of(self._shared)
            was_reached = key in (self._store.read(REACHED, _decode_keys) or ())
            self._shared.mkdir(parents=not was_reached, exist_ok=True)
            if not was_reached:
                self._store.merge(REACHED, {key: True})

    def _deliver(self, shared: Path) -> None:
        own = {path for each in self._all_journals for path in each.own_files}
        waiting = {
            path: file
            for path, file in _ResultsFolder(self._waiting.folder).visit().found.items()
            if path not in own and file.key == journal.key_of(shared)
        }
        if not waiting:
            return
        contents = _ResultsFolder(shared).visit(min(file.day for file in waiting.values()))
        if contents.late or (contents.failed and not shared.parent.is_dir()):
            return
        arrived: Games = {}
        for file in contents.found.values():
            _join(arrived, file.games)
        with suppress(OSError):  # The folder is still down, so they go on waiting.
            for path, file in waiting.items():
                journal.note_erased(shared, file.erased)
                sending = self._journal_for(file.day)
                sending.send([entry for entry in file.entries if _is_news(entry, arrived)])
                if sending.flush(LONG_WAIT_SECONDS) and path.stat().st_size == file.size:
                    journal.stop_waiting(path, self._store.folder / SUBFOLDER)

    def _read_to_erase(self) -> list[Result]:
        """Every row or a refusal, since erasing must not overlook one."""
        self.flush(LONG_WAIT_SECONDS)
        shown_from = self._first_day
        found = self.gather(None, patience=LONG_WAIT_SECONDS)
        self._first_day = shown_from
        if found.late or (self._shared and not self._shared.parent.is_dir()):
            why = found.what_is_late or "The lab's results folder cannot be reached."
            raise Refusal(f"Nothing was erased. {why}")
        return found.rows

    def _erase(self, ids: set[str]) -> None:
        try:
            if self._shared:
                journal.note_erased(self._shared, ids)
            self._recorded = {id: it for id, it in self._recorded.items() if id not in ids}
            self._take_out(ids, self._places)
        except OSError as error:
            raise _remaining(error) from error

    def _take_out(self, ids: set[str], places: list[_ResultsFolder]) -> None:
        for place in places if ids else ():
            for path, file in place.files.so_far().found.items():
                if any(entry["id"] in ids for entry in file.entries):
                    journal.take_out(path, ids)

    def _check_reach(self, shared: Path) -> None:
        """A folder that is missing from a drive that is there merely has no results yet."""
        if not os.path.isdir(shared.parent):
            self._tell_of_the_share("the folder cannot be reached")

    def _tell_of_the_share(self, cause: str) -> None:
        notice = f"The class's results cannot be kept in {self._shared}, because {cause}."
        later = "Play goes on, and they will be sent when it is back."
        self._store.notify(self._places[-1].folder, f"{notice} {later}")

    def _tell_of_troubles(
        self, place: _ResultsFolder, contents: FolderContents[ResultFile]
    ) -> None:
        for path, error in contents.failed.items():
            if path != place.folder or not isinstance(
                error, FileNotFoundError | NotADirectoryError
            ):
                self._store.report_unopened(path)
        for path, file in contents.found.items():
            if file.problem and place in self._own and not (file.is_newer or file.entries):
                self._store.put_damaged_aside(path)
            elif file.problem:
                self._store.notify(path, f"{path} {file.problem}, and was left as it is.")


def _is_ours(path: Path) -> bool:
    name = path.name
    return bool(OUR_FILE.search(name) or journal.ERASED in name or journal.PARCEL.match(name))


def _join(games: Games, more: Games) -> None:
    for id, game in more.items():
        known = games.get(id)
        if not known or (game.stamp, game.arrived) > (known.stamp, known.arrived):
            games[id] = game


def _is_news(entry: journal.Entry, arrived: Games) -> bool:
    return entry["id"] not in arrived or bool(entry["stamp"] > arrived[entry["id"]].stamp)


def _remaining(error: OSError) -> Refusal:
    where = Path(error.filename or ".").parent
    return Refusal(f"Some results remain in {where}, because {disk.cause_of(error)}.")


def _decode_keys(data: Any) -> set[str]:
    return set(disk.exactly(dict, data))
