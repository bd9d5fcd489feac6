"""The lab's settings: an optional lamegame.ini beside the program, which applies to everyone."""

from __future__ import annotations

import os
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


def read_lab(folder: Path, known_games: dict[str, str]) -> Lab:
    """What the folder's lamegame.ini says. `known_games` gives each game's title by its key."""
    for name in FILE_NAMES:
        if os.path.isfile(folder / name):
            from controller.storage.lab_parser import parse_lab  # Most people have no such file.

            return parse_lab(folder / name, known_games)
    return Lab()
