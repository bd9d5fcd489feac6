"""The journal, in which answers and results are kept: files of checked lines that only grow.

Each writer makes a file of its own, under its final name, and adds to it. So it works where pupils
may create files but not rename or delete them, and a sync program has nothing to reconcile. A
reader goes by what a file holds, and counts each entry's id once.

    Lame Game journal, version 1
    CHECK BASE64-OF-JSON
    ...

The check is the CRC-32 of the rest of its line. Base 64 keeps a test's words out of Notepad.
"""

from __future__ import annotations

import json
import os
import re
import threading
import time
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from controller.storage import disk
from controller.storage.store import Store

Entry = dict[str, Any]  # Each has a "kind". All but a heading have an "id".

VERSION = 1
ENDING = ".journal"
HEAD = re.compile(rb"Lame Game journal, version (\d{1,9})\r?\n")
ERASED = "lamegame-erased"  # The topic of a list of ids that never count again.
# A few entries that 1.1.0 left waiting. The name begins with their folder's key.
PARCEL = re.compile(r"([0-9a-f]{8})-[0-9a-f]{16}-\d{8}\.json")
STORING_SECONDS = 2  # The longest that play waits for an entry to be on this account's disk.
MOST_BYTES = 64 * 1024 * 1024


class JournalContents(NamedTuple):
    entries: list[Entry]
    is_damaged: bool  # The lines that are sound still count.


def read_lines(raw: bytes) -> JournalContents:
    """A last line that is cut short is no damage: it is being written, or its copy was killed."""
    head = HEAD.match(raw)
    if head and int(head[1]) > VERSION:
        raise disk.NewerVersion
    *whole, rest = raw[head.end() if head else 0 :].split(b"\n")
    entries = [entry for line in whole if (entry := _entry_in(line))]
    last = _entry_in(rest)
    return JournalContents(
        [*entries, last] if last else entries, len(entries) < len(whole) or b"\0" in rest
    )


def write_new(folder: Path, topic: str, entries: Iterable[Entry]) -> Path:
    """This blocks, and raises `OSError`."""
    path = folder / f"{topic}-{disk.new_id()}{ENDING}"
    disk.create(path, b"Lame Game journal, version %d\n" % VERSION + _lines(entries))
    return path


def note_erased(folder: Path, ids: Iterable[str]) -> None:
    """In the form that 1.1.0 has, so that its copies too stop sending and counting them."""
    if listed := dict.fromkeys(ids, True):
        folder.mkdir(exist_ok=True)
        disk.create(folder / f"{ERASED}-{disk.new_id()}.json", disk.pack(listed))


def take_out(path: Path, ids: Container[str]) -> None:
    """Rewrite a file without these entries: a journal, or 1.1.0's entries by their ids.

    It is renamed first. From then on its writer cannot add to it, and starts another. A kill at
    any point leaves every other entry in at least one file. This blocks, and raises `OSError`.
    """
    if PARCEL.match(path.name):
        disk.remove(path)
        return
    topic = re.sub(r"-[0-9a-f]{16}(?!.*-[0-9a-f]{16}).*", "", path.stem)
    taken = path.with_name(f"{topic}-{disk.new_id()}{path.suffix}")
    with suppress(FileNotFoundError):  # Another copy has taken it.
        os.rename(path, taken)
        raw, written = taken.read_bytes(), taken.stat().st_mtime_ns
        if path.suffix.lower() == ENDING:
            left = [entry for entry in read_lines(raw).entries if entry.get("id", "") not in ids]
            if any("id" in entry for entry in left):
                os.utime(write_new(path.parent, topic, left), ns=(written, written))
        else:
            entries = json.loads(disk.payload_of(raw))
            if kept := {id: entry for id, entry in entries.items() if id not in ids}:
                disk.replace(path.with_name(f"{topic}-{disk.new_id()}.json"), disk.pack(kept))
        disk.remove(taken)


class Appender:
    """Adds entries to a folder in the background. Those that fail go with the next."""

    def __init__(
        self,
        folder: Path,
        topic: str,
        make_folder: Callable[[], object],
        failed: Callable[[OSError], object],
        heading: Entry | None = None,
    ) -> None:
        """Each of its files begins with the `heading`."""
        self.files: list[Path] = []
        self.busy = False
        self._folder, self._topic, self._heading = folder, topic, [heading] if heading else []
        self._make_folder, self._failed = make_folder, failed
        self._changed = threading.Condition()
        self._pending: list[Entry] = []
        self._can_append = False

    @property
    def has_pending(self) -> bool:
        return bool(self._pending)

    def add(self, entries: Iterable[Entry]) -> None:
        with self._changed:
            self._pending += entries
            if self._pending and not self.busy:
                self.busy = True
                # A daemon, so that a folder that hangs cannot keep the program from closing.
                threading.Thread(target=self._work, name="journal", daemon=True).start()

    def flush(self, seconds: float) -> bool:
        """Try once more, and wait at most so long. Returns whether all has been written."""
        with self._changed:
            self.add(())
            self._changed.wait_for(lambda: not self.busy, seconds)
            return not self._pending

    def _work(self) -> None:
        while True:
            entries, written = self._pending.copy(), True
            try:
                self._write(entries)
            except OSError as error:
                written = False
                self._failed(error)
            with self._changed:
                del self._pending[: len(entries) if written else 0]
                if not (written and self._pending):
                    self.busy = False
                    self._changed.notify_all()
                    return

    def _write(self, entries: list[Entry]) -> None:
        """A file that has gone, refused a line or taken half of one is never added to again."""
        if self._can_append:
            with suppress(OSError):
                return disk.append(self.files[-1], _lines(entries))
        self._can_append = False
        self._make_folder()
        self.files.append(write_new(self._folder, self._topic, [*self._heading, *entries]))
        self._can_append = True
        return None


class Journal:
    """One writer's entries: kept in the user's folder, and sent to a shared one that may be down.

    The user's copy lies under `waiting` until all of it is known to have arrived.
    """

    def __init__(
        self,
        home: Store,
        subfolder: str,
        topic: str,
        shared: Path | None = None,
        make_shared: Callable[[], object] = lambda: None,
        heading: Entry | None = None,
    ) -> None:
        """`subfolder` is in the user's folder. Only the user's copy has the `heading`."""
        self.trouble: OSError | None = None  # The last that the shared folder gave.
        self._kept = home.folder / subfolder
        own = waiting_folder(home, subfolder) if shared else self._kept
        self._own = Appender(
            own,
            topic,
            lambda: own.mkdir(parents=True, exist_ok=True),
            lambda error: home.report_trouble(disk.cause_of(error)),
            heading,
        )
        self._shared = Appender(shared, topic, make_shared, self._note) if shared else None

    @property
    def own_files(self) -> list[Path]:
        return self._own.files

    @property
    def busy(self) -> bool:
        return self._own.busy or bool(self._shared and self._shared.busy)

    @property
    def is_waiting(self) -> bool:
        return bool(self._shared and self._shared.has_pending)

    def add(self, entries: list[Entry], seconds: float = 0) -> None:
        """Wait at most so long for the user's copy, unless that is still behind from last time."""
        was_behind = self._own.busy
        self._own.add(entries)
        self.send(entries)
        self._own.flush(0 if was_behind else seconds)

    def send(self, entries: list[Entry]) -> None:
        """To the shared folder alone, as for entries that the user's folder has already."""
        if self._shared:
            self._shared.add(entries)

    def flush(self, seconds: float) -> bool:
        """Returns whether everything has reached the shared folder."""
        deadline = time.monotonic() + seconds
        self._own.flush(seconds)
        return not self._shared or self._shared.flush(deadline - time.monotonic())

    def close(self, seconds: float) -> bool:
        """As `flush`. What has arrived stops waiting, and anything more goes into a new file."""
        arrived = self.flush(seconds)
        for path in self._own.files if arrived and self._shared and not self._own.busy else ():
            stop_waiting(path, self._kept)
        return arrived

    def _note(self, error: OSError) -> None:
        self.trouble = error


def waiting_folder(home: Store, subfolder: str) -> Path:
    return home.folder / "waiting" / subfolder


def key_of(folder: Path) -> str:
    return f"{zlib.crc32(os.fsencode(os.path.normcase(folder))):08x}"


def stop_waiting(path: Path, kept: Path) -> None:
    """If this fails, the file is only checked again. 1.1.0 kept a copy of each of its own."""
    with suppress(OSError):
        if path.suffix == ENDING:
            kept.mkdir(parents=True, exist_ok=True)
            os.rename(path, kept / path.name)
        else:
            disk.remove(path)


def _lines(entries: Iterable[Entry]) -> bytes:
    texts = (json.dumps(entry, separators=(",", ":")).encode() for entry in entries)
    veiled = (b2a_base64(text, newline=False) for text in texts)
    return b"".join(b"%08x %s\n" % (zlib.crc32(line), line) for line in veiled)


def _entry_in(line: bytes) -> Entry | None:
    check, _, veiled = line.strip().partition(b" ")
    if veiled and check == b"%08x" % zlib.crc32(veiled):
        with suppress(ValueError, TypeError, RecursionError):
            return disk.exactly(dict, json.loads(a2b_base64(veiled).decode()))
    return None
