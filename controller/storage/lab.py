"""The lab's settings: an optional lamegame.ini beside the program, which applies to everyone."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

# Windows hides the ending that Notepad adds, so a technician may never see it.
FILE_NAMES = ("lamegame.ini", "LameGame.ini", "lamegame.ini.txt", "lamegame.ini.ini")


class Lab(NamedTuple):
    games: tuple[str, ...] = ()  # The keys of the games on the menu. Empty means all of them.
    betting: bool = True
    puzzles: Path | None = None
    results: Path | None = None
    pin: str = ""
    settings: dict[str, str] = {}  # noqa: RUF012 (Never changed.)
    mistakes: tuple[str, ...] = ()
    language: str = ""
