"""The log of unexpected errors. Each running copy has its own file, and old files are removed."""

from __future__ import annotations

import re
import sys
import time
from contextlib import suppress
from pathlib import Path

from controller.storage.disk import new_id
from controller.storage.places import computer_name
from model.language import _

LONGEST_ENTRY = 10_000
LARGEST_FILE = 100_000
MOST_FILES = 30
RUN = new_id()[:6]


def report_fault(home: Path, error: BaseException) -> str:
    """Log an error that nobody foresaw. Returns a plain message for the player."""
    log = log_error(home, error)
    where = [_("The details are in {log}.").format(log=log)] if log else []
    return " ".join([_("Something went wrong in Lame Game, through no fault of yours."), *where])


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Write the error down under the user's folder. Returns where, or None if that failed."""
    import traceback  # Slow to import, and seldom needed.

    trace = "".join(traceback.format_exception(error))
    if len(trace) > LONGEST_ENTRY:
        trace = f"{trace[: LONGEST_ENTRY // 2]}\n...\n{trace[-LONGEST_ENTRY // 2 :]}"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {sys.platform}, Python {sys.version}"
    try:
        (folder / "errors").mkdir(parents=True, exist_ok=True)
        logs = sorted((folder / "errors").glob("*.log"), key=_number)
        ending = f"-{computer_name()}-{RUN}.log"
        fresh = folder / "errors" / f"n{max(map(_number, logs), default=0) + 1}{ending}"
        path = next((log for log in logs if log.name.endswith(ending)), fresh)
        is_full = path.exists() and path.stat().st_size > LARGEST_FILE
        with open(path, "w" if is_full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{heading}\n{trace}\n")
    except (OSError, ValueError):
        return None
    for old in [log for log in logs if log != path][: 1 - MOST_FILES]:
        with suppress(OSError):
            old.unlink()
    return path


def _number(log: Path) -> int:
    """Logs are counted as they are made, since a wrong clock would misplace their dates."""
    numbered = re.match(r"n(\d+)-", log.name)
    return int(numbered[1]) if numbered else 0
