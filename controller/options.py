"""What the command line asked for."""

from __future__ import annotations

from typing import NamedTuple


class Options(NamedTuple):
    text: bool = False
    game: str = ""
    resume: bool = False
    seed: str | None = None
    puzzles: tuple[str, ...] = ()
    columns: str = ""
    players: str | None = None
    rounds: str = "1"
    rules: str = ""
    till: str | None = None
    level: str | None = None
    explore: bool = False
    speak: bool = False
    check_puzzles: str | None = None
    export_results: str | None = None
    worksheet: str | None = None
