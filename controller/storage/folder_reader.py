"""Reading the files of a folder that may be slow, so that one which hangs holds up no other.

Every call to the disk, the folder's listing included, is made on a thread that nobody waits for.
A file is read again only when its size or its time of change is not what it was.

A share's listing may be ten seconds old. So a file that it names may have gone, which is no fault,
and a file that was there last time is looked for by name before it is taken to have gone.
"""

from __future__ import annotations

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]
Stamp = tuple[int, int, int]  # A file's size, time of change and number.

PATIENCE_SECONDS = 1.0
LONG_WAIT_SECONDS = 5  # For a caller that gets no second look at what comes late.
STALL_SECONDS = 0.05
# A quick disk gets one thread, a slow share one crew, and only files that hang bring more.
CREW, MOST_THREADS = 16, 64
QUICK_ANSWERS = 25  # Between two looks at how the work is going.


@dataclass(frozen=True)
class FolderContents(Generic[T]):
    found: dict[Path, T]  # A file that is late is here too, if an earlier visit read it.
    late: list[Path]  # The files and folders that have not answered yet.
    failed: dict[Path, OSError]  # The files and folders that could not be read.
    gone: list[Path]  # Those that another copy renamed or removed just after they were listed.


class _Gone(Exception):
    """No fault: the folder is in use."""


class FolderReader(Generic[T]):
    """Keep one for as long as the folder may be visited again. `read` runs on other threads."""

    def __init__(
        self,
        folder: Path,
        read: Callable[[Path], T],
        depth: int = 0,
        is_stale: Callable[[Path, float], bool] | None = None,
    ) -> None:
        """It goes `depth` levels down, and passes over files that are stale by their time."""
        self._is_stale = is_stale
        self.folder = folder
        self._read = read
        self._depth = depth
        self._wanted: Callable[[Path], bool] = lambda _: True
        self._changed = threading.Condition()
        self._queue: deque[tuple[Path, Callable[[], None]]] = deque()
        self._late: set[Path] = set()
        self._listed: dict[Path, list[Path]] = {}
        self._known: dict[Path, tuple[Stamp, T]] = {}
        self._errors: dict[Path, Exception] = {}
        self._answers = 0
        self._threads = 0
        self._is_watched = False
        self._expected: set[Path] = set()

    def expect(self, path: Path, afresh: bool = False) -> None:
        """Look for this file even if the listing lacks it, and read it `afresh` next time."""
        with self._changed:
            self._expected.add(path)
            if afresh and path in self._known:
                self._known[path] = ((-1, 0, 0), self._known[path][1])

    def remembered(self) -> dict[Path, tuple[Stamp, T]]:
        """What has been read, for `remember` in a later run."""
        with self._changed:
            return dict(self._known)

    def remember(self, known: dict[Path, tuple[Stamp, T]]) -> None:
        with self._changed:
            self._known = known | self._known

    def visit(
        self,
        wanted: Callable[[Path], bool] = lambda _: True,
        progress: Progress | None = None,
        patience: float | None = None,
    ) -> FolderContents[T]:
        """Look afresh, and wait until all has come or nothing has for `patience` seconds.

        `wanted` picks files and subfolders by their paths, without touching the disk.
        """
        with self._changed:
            self._wanted = wanted
            self._ask(self.folder, partial(self._list, self.folder, self._depth))
            first = seen = self._answers
        patience = PATIENCE_SECONDS if patience is None else patience
        quiet_since = time.monotonic()
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._late, min(patience, STALL_SECONDS))
                answers, left = self._answers, len(self._late)
            if answers > seen:
                seen, quiet_since = answers, time.monotonic()
            if progress:
                progress((seen - first) / (seen - first + left))
            if not left or time.monotonic() - quiet_since >= patience:
                return self.so_far()

    def so_far(self) -> FolderContents[T]:
        """What has come by now, in order of name. This never waits, and reading goes on."""
        with self._changed:
            contents: FolderContents[T] = FolderContents({}, [], {}, [])
            self._collect(self.folder, contents)
            return contents

    def _collect(self, path: Path, contents: FolderContents[T]) -> None:
        error = self._errors.get(path)
        if path in self._late:
            contents.late.append(path)
        elif isinstance(error, _Gone):
            contents.gone.append(path)
        elif isinstance(error, OSError):
            contents.failed[path] = error
        elif error:
            raise error
        if path in self._known:
            contents.found[path] = self._known[path][1]
        for inner in self._listed.get(path, ()):
            self._collect(inner, contents)

    def _list(self, folder: Path, depth: int) -> None:
        with os.scandir(folder) as listing:
            entries = {entry.name: entry for entry in listing}
        listed = {
            path: entries[name] for name in sorted(entries) if self._wanted(path := folder / name)
        }
        # On Windows the listing brought the sizes and times, so the share is not asked again.
        for path, entry in list(listed.items()) if self._is_stale else ():
            with suppress(OSError):
                if self._is_stale and self._is_stale(path, entry.stat().st_mtime):
                    del listed[path]
        unread = [path for path, entry in listed.items() if not self._is_known(path, entry)]
        with self._changed:
            before = (*self._listed.get(folder, ()), *self._expected)
            omitted = {at for at in before if at not in listed and at.parent == folder}
            omitted = {at for at in omitted if at in self._expected or at.name not in entries}
            self._listed[folder] = [*listed, *sorted(omitted)]
            for path in unread:
                self._ask(path, partial(self._fetch, path, listed[path], depth))
            for path in omitted:
                self._ask(path, partial(self._look_for, path, depth))

    def _is_known(self, path: Path, entry: os.DirEntry[str]) -> bool:
        with suppress(OSError):
            return path in self._known and self._known[path][0] == _stamp(entry.stat())
        return False

    def _look_for(self, path: Path, depth: int) -> None:
        if os.path.lexists(path):
            self._fetch(path, path, depth)
            return
        with self._changed:
            self._forget(path)
            self._listed[path.parent] = [
                at for at in self._listed.get(path.parent, ()) if at != path
            ]

    def _fetch(self, path: Path, entry: os.DirEntry[str] | Path, depth: int) -> None:
        if entry.is_dir():
            if depth:
                self._list(path, depth - 1)
            return
        stamp = _stamp(entry.stat())
        if path not in self._known or self._known[path][0] != stamp:
            value = self._read(path)
            with self._changed:
                self._known[path] = (stamp, value)

    def _forget(self, path: Path) -> None:
        self._known.pop(path, None)
        self._errors.pop(path, None)
        for inner in self._listed.pop(path, ()):
            self._forget(inner)

    def _ask(self, path: Path, task: Callable[[], None]) -> None:
        if path not in self._late:  # A file that hangs keeps one thread, however often it is asked.
            self._late.add(path)
            self._errors.pop(path, None)
            self._queue.append((path, task))
        if self._queue and not self._threads:
            self._add_threads(1)
        if self._queue and not self._is_watched:
            self._is_watched = True
            _start(self._watch_the_queue)

    def _add_threads(self, count: int) -> None:
        self._threads += count
        for _ in range(count):
            _start(self._work)

    def _watch_the_queue(self) -> None:
        """Add threads whenever those at work lag while files are waiting."""
        with self._changed:
            while self._queue and self._threads < MOST_THREADS:
                seen, enough = self._answers, QUICK_ANSWERS if self._threads < CREW else 1
                was_done = self._changed.wait_for(lambda: not self._late, STALL_SECONDS)
                if not was_done and self._answers - seen < enough:
                    self._add_threads(min(CREW, len(self._queue)))
            self._is_watched = False

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._queue:
                    self._threads -= 1
                    return
                path, task = self._queue.popleft()
            failure: Exception | None = None
            try:
                task()
            except FileNotFoundError as error:
                failure = _Gone() if path != self.folder and _has_left(path) else error
            except Exception as error:
                failure = error
            with self._changed:
                if failure:
                    self._forget(path)
                    self._errors[path] = failure
                self._late.discard(path)
                self._answers += 1
                if not self._late:
                    self._changed.notify_all()


def _stamp(facts: os.stat_result) -> Stamp:
    return facts.st_size, facts.st_mtime_ns, facts.st_ino


def _has_left(path: Path) -> bool:
    """Not so for a link that leads nowhere, nor when the whole share has dropped."""
    return not os.path.lexists(path) and os.path.isdir(path.parent)


def _start(work: Callable[[], None]) -> None:
    # A daemon, so that a file that hangs cannot keep the program from closing.
    threading.Thread(target=work, name="folder reader", daemon=True).start()
