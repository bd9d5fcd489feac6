"""Opens the console version beside the window, for a pupil with a screen reader or braille."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from controller.library import BUILT_IN
from controller.sitting import Sitting
from controller.storage.lists.handover import TICKET, collect, hand_over
from model.game import Refusal
from model.puzzles.puzzle import PuzzleList

# Each terminal, with the option after which it takes a command as separate words.
TERMINALS = {
    "x-terminal-emulator": "-e",
    "gnome-terminal": "--",
    "ptyxis": "--",
    "konsole": "-e",
    "xfce4-terminal": "-x",
    "mate-terminal": "-x",
    "xterm": "-e",
}


def same_lesson(sitting: Sitting, game: str = "", at_home: bool = False) -> list[str]:
    """The options with which the console deals what the window would.

    In the game room that is its first lesson, and in a lesson the `game` that is being played.
    """
    room, options, library = sitting.room, sitting.options, sitting.library
    file = sitting.file or next(iter(room.lessons if at_home else ()), None)
    given = {
        "seed": sitting.dealer.code,
        "players": options.players,
        "rounds": options.rounds,
        "rules": sitting.settings["rules"],
        "till": sitting.settings["till"],
        "name": room.pupil if not file or file.school.pupil_called(room.pupil, file.lesson) else "",
    }
    if file:
        given |= {"lesson": str(file.path), "game": game if game in file.lesson.activities else ""}
    elif library.categories_left_out or any(one.source != BUILT_IN for one in library.chosen_lists):
        # A pasted or kept list is in no file that the console could be given.
        given["puzzles"] = hand_over(PuzzleList(library.chosen_name, tuple(library.pool())))
    return [f"--{key}={value}" for key, value in given.items() if value]


def open_console_version(arguments: list[str]) -> None:
    """Start this same program with `--text` and these arguments, in a console of its own."""
    try:
        _start([*_this_program(), "--text", *arguments])
    except Refusal:
        for argument in arguments:
            if argument.startswith(f"--puzzles={TICKET}"):
                collect(argument.partition("=")[2])  # Nobody else will.
        raise


def _start(command: list[str]) -> None:
    # A build's unpacked files go when this copy ends, so the new copy must unpack its own.
    environment = {**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    try:
        if sys.platform == "win32":
            new_console = subprocess.CREATE_NEW_CONSOLE
            subprocess.Popen(command, env=environment, creationflags=new_console)
        else:
            subprocess.Popen(
                _in_mac_terminal(command) if sys.platform == "darwin" else _in_terminal(command),
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
    except OSError as error:
        raise Refusal(
            f"The console could not be opened: {error.strerror}. "
            "Open one yourself and start Lame Game there with --text."
        ) from error


def _this_program() -> list[str]:
    if hasattr(sys, "frozen"):
        return [sys.executable]
    # Outside a clone this is the .pyz or the installed folder, and Python can run either.
    folder = str(Path(__file__).absolute().parents[2])
    launcher = os.path.join(folder, "lamegame.pyw")
    return [sys.executable, launcher if os.path.exists(launcher) else folder]


def _in_terminal(command: list[str]) -> list[str]:
    for terminal, option in TERMINALS.items():
        if shutil.which(terminal):
            return [terminal, option, *command]
    raise Refusal(
        "No terminal program was found. Install xterm, or open a terminal yourself and "
        "start Lame Game there with --text."
    )


def _in_mac_terminal(command: list[str]) -> list[str]:
    # Terminal starts a new shell, which inherits neither our folder nor our variables.
    home = [f"LAMEGAME_HOME={os.environ['LAMEGAME_HOME']}"] if "LAMEGAME_HOME" in os.environ else []
    line = f"cd {shlex.quote(os.getcwd())} && exec {shlex.join(['env', *home, *command])}"
    script = 'on run {typed}\ntell application "Terminal"\ndo script typed\nactivate\nend\nend'
    return ["osascript", "-e", script, line]
