"""From choosing a name to this week's first word, on a new computer and a slow share.

The window runs in a process that has loaded only what the program itself would have.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from controller.options import Options
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.storage.lab import Lab
from tools.benchmarks.slow_share import slow_down
from view.window import Window

RUNS = 3
FINDING_A_NAME_SECONDS = 2


def measure() -> list[tuple[str, str, str, bool]]:
    from tools.benchmarks.classroom import write_year

    with tempfile.TemporaryDirectory() as year:
        write_year(Path(year))
        command = [sys.executable, "-m", __name__, year]
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        root = Path(__file__).parents[2]
        runs = (subprocess.check_output(command, cwd=root, env=environment) for _ in range(RUNS))
        seconds = statistics.median(map(float, runs))
    return [("From a name to the first word, in week 40", f"{seconds:.2f} s", "1 s", seconds <= 1)]


def _time_a_pupil(year: Path, home: Path) -> float:
    """She presses Start the moment that her week shows."""
    slow_down(year)
    nav = Navigator(Room(Options(), home, Lab(), {}, year))
    window = Window(nav)
    sys.setswitchinterval(0.0005)
    nav.start(window)
    window.root.after(FINDING_A_NAME_SECONDS * 1000, window.root.quit)
    window.root.mainloop()
    started = time.perf_counter()
    for command, then in (("pupil 7", "WeekPage"), ("start", "SpellingPage")):
        nav.do(command)
        while type(nav.page).__name__ != then:
            window.root.tk.dooneevent()
        window.root.update()
    window.root.winfo_pointerx()  # A round trip, so that all has been drawn.
    seconds = time.perf_counter() - started
    window.destroy()
    nav.room.close()
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as new_home:
        print(_time_a_pupil(Path(sys.argv[1]), Path(new_home)))
