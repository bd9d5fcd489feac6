"""Start-up of the one-file Linux executable, beside a bare Tk program packed the same way."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout

from tools import build
from tools.benchmarks.start import BARE_TK, Row, compare


def measure() -> list[Row]:
    build.DIST.mkdir(exist_ok=True)
    with redirect_stdout(sys.stderr):  # To keep PyInstaller's talk out of the table.
        build.native()
        commands = [[build.DIST / "LameGame"], [build.pack_bare_tk(BARE_TK)]]
    return [compare("Start of the one-file executable", commands, 1.25)]
