"""Reading the files of a folder that may be slow, so that one which hangs holds up no other.

Every call to the disk, the folder's listing included, is made on a thread that nobody waits for.
A file is read again only when its size or its time of change is not what it was.
"""

from __future__ import annotations

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]

PATIENCE_SECONDS = 1.0
STALL_SECONDS = 0.1
# The threads of each crew, and how many answers between two looks keep the next from joining.
# So a quick disk gets one thread, a slow share eight, and only files that hang bring more.
CREWS = ((1, 50), (3, 50), (4, 1), (8, 1), (16, 1), (32, 1))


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

    def __init__(self, folder: Path, read: Callable[[Path], T], depth: int = 0) -> None:
        """`depth` is how many levels of subfolders to go into."""
        self.folder = folder
        self._read = read
        self._depth = depth
        self._wanted: Callable[[Path], bool] = lambda _: True
        self._changed = threading.Condition()
        self._queue: deque[tuple[Path, Callable[[], None]]] = deque()
        self._late: set[Path] = set()
        self._listed: dict[Path, list[Path]] = {}
        self._known: dict[Path, tuple[object, T]] = {}
        self._errors: dict[Path, Exception] = {}
        self._answers = 0
        self._is_staffed = False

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
            gathered: FolderContents[T] = FolderContents({}, [], {}, [])
            self._collect(self.folder, gathered)
            return gathered

    def _collect(self, path: Path, gathered: FolderContents[T]) -> None:
        error = self._errors.get(path)
        if path in self._late:
            gathered.late.append(path)
        elif isinstance(error, _Gone):
            gathered.gone.append(path)
        elif isinstance(error, OSError):
            gathered.failed[path] = error
        elif error:
            raise error
        if path in self._known:
            gathered.found[path] = self._known[path][1]
        for inner in self._listed.get(path, ()):
            self._collect(inner, gathered)

    def _list(self, folder: Path, depth: int) -> None:
        with os.scandir(folder) as listing:
            entries = {entry.name: entry for entry in listing}
        paths = [path for name in sorted(entries) if self._wanted(path := folder / name)]
        with self._changed:
            for path in self._listed.get(folder, ()):
                if path.name not in entries:
                    self._forget(path)
            self._listed[folder] = paths
            for path in paths:
                self._ask(path, partial(self._fetch, path, entries[path.name], depth))

    def _fetch(self, path: Path, entry: os.DirEntry[str], depth: int) -> None:
        if entry.is_dir():
            if depth:
                self._list(path, depth - 1)
            return
        facts = entry.stat()  # On Windows the listing brought these, so the share is not asked.
        mark = (facts.st_size, facts.st_mtime_ns, facts.st_ino)
        known = self._known.get(path)
        if not known or known[0] != mark:
            value = self._read(path)
            with self._changed:
                self._known[path] = (mark, value)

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
        if self._queue and not self._is_staffed:
            self._is_staffed = True
            _start(self._staff)

    def _staff(self) -> None:
        """Start threads, and more of them whenever they lag while files are waiting."""
        with self._changed:
            for crew, enough in CREWS:
                for _ in range(crew):
                    _start(self._work)
                seen = self._answers - enough
                while self._answers - seen >= enough and self._late:
                    seen = self._answers
                    self._changed.wait(STALL_SECONDS)
                if not self._queue:
                    break
            self._is_staffed = False

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._queue:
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


def _has_left(path: Path) -> bool:
    """Not so for a link that leads nowhere, nor when the whole share has dropped."""
    return not os.path.lexists(path) and os.path.isdir(path.parent)


def _start(work: Callable[[], None]) -> None:
    # A daemon, so that a file that hangs cannot keep the program from closing.
    threading.Thread(target=work, name="gathering", daemon=True).start()
