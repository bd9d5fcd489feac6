"""The log of unexpected errors. Each running copy has its own file, and old files are removed."""

from __future__ import annotations

import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from controller.storage.places import computer_name

LONGEST_ENTRY = 10_000
LARGEST_FILE = 100_000
MOST_FILES = 30


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Write the error down under the user's folder. Returns where, or None if that failed."""
    path = folder / "errors" / f"{computer_name()}-{os.getpid()}.log"
    trace = "".join(traceback.format_exception(error))
    if len(trace) > LONGEST_ENTRY:
        trace = f"{trace[: LONGEST_ENTRY // 2]}\n...\n{trace[-LONGEST_ENTRY // 2 :]}"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {sys.platform}, Python {sys.version}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > LARGEST_FILE
        with open(path, "w" if is_full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{heading}\n{trace}\n")
    except (OSError, ValueError):
        return None
    with suppress(OSError):
        others = [log for log in path.parent.glob("*.log") if log != path]
        for old in sorted(others, key=os.path.getmtime, reverse=True)[MOST_FILES - 1 :]:
            old.unlink()
    return path
