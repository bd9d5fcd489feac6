"""The queue of changes that have not reached the disk yet, and the thread that makes them.

Only the latest change to each file is kept, and it is made after all that came before it. The
thread lives only while there is work, so an idle program spends nothing on it. A change that fails
is held, and tried again later.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

RETRY_AFTER_SECONDS = 20


class FileChange(NamedTuple):
    action: Literal["write", "merge", "remove", "set aside"]
    data: Any = None

    def after(self, earlier: FileChange | None) -> FileChange:
        """The one change that has the effect of `earlier` and then this one."""
        if self.action != "merge" or earlier is None:
            return self
        action: Literal["write", "merge"] = "merge" if earlier.action == "merge" else "write"
        return FileChange(action, {**(earlier.data or {}), **self.data})


class Writer:
    """Calls `make(name, change)` in the background. That returns whether it succeeded."""

    def __init__(self, make: Callable[[str, FileChange], bool]) -> None:
        self._make = make
        self._changed = threading.Condition()
        self._unsaved: dict[str, FileChange] = {}
        self._queue: list[str] = []
        self._retry_at = 0.0
        self._began_at = 0.0
        self._last_took = 0.0
        self.busy = False

    def submit(self, name: str, change: FileChange) -> None:
        with self._changed:
            self._unsaved[name] = change.after(self._unsaved.pop(name, None))
            self._queue = [waiting for waiting in self._queue if waiting != name]
            if time.monotonic() >= self._retry_at:
                self._retry()
            self._enqueue([name])

    def unsaved(self) -> dict[str, FileChange]:
        with self._changed:
            return dict(self._unsaved)

    def forget(self, names: list[str]) -> None:
        with self._changed:
            for name in names:
                self._unsaved.pop(name, None)

    def flush(self, seconds: float) -> bool:
        """Try what failed once more, and wait. Returns whether everything is now on disk."""
        with self._changed:
            self._retry()
            self._changed.wait_for(lambda: not self.busy, seconds)
            return not self._unsaved

    def catch_up(self, seconds: float) -> None:
        """Wait for the queue to empty, unless a single change takes longer than `seconds`."""
        with self._changed:
            if self._last_took < seconds:
                left = self._began_at + seconds - time.monotonic()
                self._changed.wait_for(lambda: not self.busy, left)

    def _retry(self) -> None:
        self._retry_at = time.monotonic() + RETRY_AFTER_SECONDS
        self._enqueue(list(self._unsaved))

    def _enqueue(self, names: list[str]) -> None:
        self._queue = list(dict.fromkeys(self._queue + names))
        if self._queue and not self.busy:
            self.busy = True
            self._began_at = time.monotonic()
            # A daemon, so that a folder that hangs cannot keep the program from closing.
            threading.Thread(target=self._work, name="storage", daemon=True).start()

    def _work(self) -> None:
        while job := self._next_job():
            name, change = job
            made = self._make(name, change)
            with self._changed:
                self._last_took = time.monotonic() - self._began_at
                if made and self._unsaved.get(name) is change:
                    del self._unsaved[name]

    def _next_job(self) -> tuple[str, FileChange] | None:
        with self._changed:
            while self._queue:
                name = self._queue.pop(0)
                if name in self._unsaved:
                    self._began_at = time.monotonic()
                    return name, self._unsaved[name]
            self.busy = False
            self._changed.notify_all()
            return None
