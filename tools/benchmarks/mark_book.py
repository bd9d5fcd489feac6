"""The mark book of a class in week 40, on the model of a slow share, in the real window.

Each look is a new process on one account. The first reads every file, and the second is timed.
"""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.driver import Driver, running
from tests.support.legs_marks import open_class, open_mark_book
from tools.benchmarks.classroom import PUPILS, WEEKS, write_year
from tools.benchmarks.response import SIZE, press_to_paint
from tools.benchmarks.slow_share import slow_down
from tools.benchmarks.start import Row
from tools.machine.commands import ROOT

GOAL_SECONDS, GOAL_MEGABYTES, GOAL_MILLISECONDS = 1.5, 150, 16
# Far enough each way that the grid scrolls for most of them.
MOVES = ["Left"] * 30 + ["Down"] * 30 + ["Right"] * 30 + ["Up"] * 30


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        year, home = Path(scratch, "year"), Path(scratch, "home")
        answers = write_year(year)
        command = [sys.executable, "-m", __name__, str(year), str(home)]
        subprocess.check_output(command, cwd=ROOT)
        look = json.loads(subprocess.check_output(command, cwd=ROOT))
    seconds, megabytes, moves = look["seconds"], look["megabytes"], sorted(look["moves"])
    most = moves[int(0.95 * len(moves))]
    return [
        (
            f"Second look at {answers:,} answers, from the class's folder to its mark book",
            f"{seconds:.2f} s, of which the mark book {look['book']:.2f} s; {megabytes:.0f} MB",
            f"under {GOAL_SECONDS} s and {GOAL_MEGABYTES} MB",
            seconds < GOAL_SECONDS and megabytes < GOAL_MEGABYTES,
        ),
        (
            "A move in the mark book",
            f"{statistics.median(moves):.1f} ms; 95% under {most:.1f} ms",
            f"under {GOAL_MILLISECONDS} ms",
            most < GOAL_MILLISECONDS,
        ),
    ]


def _look(app: Driver, year: Path) -> dict[str, object]:
    app.come_to_rest()
    started = time.perf_counter()
    open_class(app, year)
    turned = time.perf_counter()
    open_mark_book(app)
    app.until(lambda: app.page.note)  # The words still missed, which come last.
    app.root.winfo_pointerx()  # A round trip, which the server answers only after the drawing.
    shown = time.perf_counter()
    assert app.shows(" / 10")
    assert (len(app.page.grid.rows), len(app.page.grid.columns)) == (PUPILS, WEEKS)
    moves = [press_to_paint(app, key) for key in MOVES]
    peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    assert peak
    return {
        "seconds": shown - started,
        "book": shown - turned,
        "megabytes": int(peak[1]) * 1024 / 1e6,
        "moves": moves,
    }


if __name__ == "__main__":
    slow_down(Path(sys.argv[1]))
    with running(size=SIZE, home=Path(sys.argv[2])) as window:
        print(json.dumps(_look(window, Path(sys.argv[1]))))
