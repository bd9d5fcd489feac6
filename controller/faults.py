"""An error that nobody foresaw: it goes to a log, and the player gets a plain message."""

from __future__ import annotations

import errno
import sys
from pathlib import Path

from controller.storage.error_log import log_error


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the output's reader has gone, as after `| head`. That is no fault."""
    # Windows reports it as an invalid argument, with no file to blame.
    as_on_windows = isinstance(error, OSError) and error.errno == errno.EINVAL
    as_on_windows = as_on_windows and not getattr(error, "filename", None)
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and as_on_windows)


def report_fault(home: Path, error: BaseException) -> str:
    log = log_error(home, error)
    where = f" The details are in {log}." if log else ""
    return f"Something went wrong in Lame Game, through no fault of yours.{where}"
