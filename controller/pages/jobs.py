"""Slow work, done on a thread so that the window stays alive."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

Progress = Callable[[float], None]


class _Cancelled(BaseException):
    """Unwinds the work. It is no Exception, so that the work cannot swallow it."""


class Job:
    """`work` must touch nothing that the window uses. It only reports progress and returns."""

    def __init__(self, label: str, work: Callable[[Progress], Any]) -> None:
        self.label = label
        self.progress = 0.0
        self.cancelled = False
        self._value: Any = None
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """Whether the work has ended, after waiting at most so long for that."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def result(self) -> Any:
        """What the work returned. What it raised is raised here instead."""
        if self._error:
            raise self._error
        return self._value

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            self._value = work(self._report)
        except _Cancelled:
            return
        except Exception as error:
            self._error = error

    def _report(self, fraction: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.progress = fraction
