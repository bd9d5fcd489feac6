"""Slow work, done on a thread so that the window stays alive."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, Protocol

from model.language import in_force, speaking

Progress = Callable[[float], None]

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.02, 0.2


class Timers(Protocol):
    def later(self, seconds: float, action: Callable[[], object]) -> object: ...


class _Cancelled(BaseException):
    """Unwinds the work. It is no Exception, so that the work cannot swallow it."""


class Job:
    """`work` must touch nothing that the window uses. It only reports progress and returns."""

    def __init__(self, label: str, work: Callable[[Progress], Any]) -> None:
        self.label = label
        self.progress = 0.0
        self._language = in_force()
        self.cancelled = False
        self._value: Any = None
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)

    def cancel(self) -> None:
        self.cancelled = True

    def wait(self, seconds: float | None) -> bool:
        """Whether the work has ended, after at most so long. The first wait starts it."""
        if self._thread.ident is None:
            self._thread.start()
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def result(self) -> Any:
        """What the work returned. What it raised is raised here instead."""
        if self._error:
            raise self._error
        return self._value

    def _run(self, work: Callable[[Progress], Any]) -> None:
        try:
            with speaking(self._language):
                self._value = work(self._report)
        except _Cancelled:
            return
        except Exception as error:
            self._error = error

    def _report(self, fraction: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.progress = fraction


def watch(
    nav: Timers,
    job: Job,
    done: Callable[[Any], object],
    after: float = 0,
    patience: float = 0,
    ready: Callable[[], bool] = lambda: True,
    ended: Callable[[], object] = lambda: None,
) -> None:
    """Start the job `after` so many seconds, and give its result to `done` unless it is cancelled.

    The window is held up for `patience` seconds, so that quick work shows no waiting at all. The
    result is kept until `ready()`. Then `ended` is called, and what the work raised is raised in
    place of `done`. To look again every so often, `done` watches another job.
    """

    def check(wait: float, pause: float) -> None:
        if job.cancelled:
            return
        if job.wait(wait) and ready():
            ended()
            done(job.result())
        else:
            nav.later(pause, lambda: check(0, min(1.5 * pause, LONGEST_PAUSE_SECONDS)))

    if after:
        nav.later(after, lambda: check(patience, FIRST_PAUSE_SECONDS))
    else:
        check(patience, FIRST_PAUSE_SECONDS)
