"""How long the Results screen waits for its rows, beside a school year's 50,000 results."""

from __future__ import annotations

import os
import tempfile
import time
from pathlib import Path
from unittest import mock

from controller.storage import disk, journal
from controller.storage.result_files import entries_of
from controller.storage.results import Results
from controller.storage.store import Store
from model.results import Result

RESULTS = 50_000
RESULTS_PER_FILE = 2  # A pupil starts the program, finishes two games and leaves.
DAYS = 270
GOAL_SECONDS = 2


def measure() -> list[tuple[str, str, str, bool]]:
    """Each figure's name, what was measured, its goal, and whether that was met."""
    with tempfile.TemporaryDirectory() as scratch:
        shared = Path(scratch, "shared")
        _write_a_year(shared)
        results = Results(Store(Path(scratch, "home")), shared)
        month, month_seconds = _time_loading(results, 30)
        year, year_seconds = _time_loading(results, None)
    measured = f"{month_seconds:.2f} s for {month:,} rows (all {year:,}: {year_seconds:.2f} s)"
    figure = f"The last 30 days of {RESULTS:,} results in {RESULTS // RESULTS_PER_FILE:,} files"
    met = month_seconds <= GOAL_SECONDS and year == RESULTS
    return [(figure, measured, f"at most {GOAL_SECONDS} s", met)]


def _time_loading(results: Results, days: int | None) -> tuple[int, float]:
    started = time.perf_counter()
    rows = results.load(days)
    return len(rows), time.perf_counter() - started


def _write_a_year(folder: Path) -> None:
    folder.mkdir()
    for first in range(0, RESULTS, RESULTS_PER_FILE):
        played = time.localtime(time.time() - first / RESULTS * DAYS * 24 * 3600)
        when = time.strftime("%Y-%m-%d %H:%M", played)
        rows = [
            Result(disk.new_id(), when, f"Pupil {n % 600}", "Word Wheel", "Science", n, "cents")
            for n in range(first, first + RESULTS_PER_FILE)
        ]
        with mock.patch("os.fsync"):
            path = journal.write_new(folder, f"lamegame-{when[:10]}", entries_of(rows, first))
        os.utime(path, (time.mktime(played),) * 2)
