"""An error that nobody foresaw: it goes to a log, and the player gets a plain message."""

from __future__ import annotations

from pathlib import Path

from controller.storage.error_log import log_error


def report_fault(home: Path, error: BaseException) -> str:
    log = log_error(home, error)
    where = f" The details are in {log}." if log else ""
    return f"Something went wrong in Lame Game, through no fault of yours.{where}"
