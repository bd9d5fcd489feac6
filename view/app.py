"""Where the program starts: it reads the options and wires the layers together.

Each way of running imports only what it needs, so the console works without Tk and the window
opens quickly.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from controller.catalog import KINDS
from controller.options import Options
from controller.room import Room
from controller.storage.error_log import report_fault
from controller.storage.lab_parser import read_lab
from controller.storage.places import home_folder, program_folder
from controller.streams import has_reader, is_closed_pipe, prepare_streams
from model.game import Refusal
from view.system import restore_library_path, system_defaults

PLAYED, FAULT, REFUSED = 0, 1, 2


def main(arguments: list[str]) -> int:
    """Run the program, and give its exit status."""
    prepare_streams(wants_console=False)
    try:
        options = Options()
        if arguments:
            from controller.command_line import read_options

            options = read_options(arguments)
        return _run(options)
    except Refusal as refusal:
        _complain(str(refusal))
        return REFUSED
    except KeyboardInterrupt:
        return PLAYED
    except Exception as error:
        if is_closed_pipe(error):
            # Or Python would complain when it flushes what is left, at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return PLAYED
        _complain(report_fault(home_folder(), error))
        return FAULT


def _run(options: Options) -> int:
    if options.check_puzzles is not None or options.check_roster is not None:
        _check_file(options)
        return PLAYED
    restore_library_path()
    games = {kind.key: kind.title for kind in KINDS if not kind.mode_of}
    program = program_folder()
    room = Room(options, home_folder(), read_lab(program, games), system_defaults(), program)
    try:
        if options.has_errand or options.text or not _play_in_window(room):
            _use_console(room)
    finally:
        room.close()
    return PLAYED


def _check_file(options: Options) -> None:
    from view import console

    if options.check_puzzles is not None:
        console.check_puzzles(options.check_puzzles, options.read_options)
    elif options.check_roster is not None:
        console.check_roster(options.check_roster)


def _use_console(room: Room) -> None:
    from view import console

    if room.options.has_errand:
        console.run_errand(room)
    else:
        prepare_streams(wants_console=True)
        console.play(room)


def _play_in_window(room: Room) -> bool:
    """False, after saying why, when there can be no window."""
    try:
        from view import window
    except ImportError as error:
        if "tk" not in f"{error.name} {error}".lower():
            raise
        remedy = "Install Tk for Python (on Debian or Ubuntu, the package python3-tk)"
        return _no_window(f"This Python has no Tk. {remedy} to get the window.")
    try:
        window.play(room)
    except window.NoScreen:
        return _no_window("There is no screen. Run it from a desktop, or set DISPLAY, to get one.")
    return True


def _no_window(reason: str) -> bool:
    prepare_streams(wants_console=True)
    print(f"{reason} Playing in the console instead.", file=sys.stderr)
    return False


def _complain(message: str) -> None:
    if has_reader():
        print("lamegame:", *message.splitlines(), file=sys.stderr)
        return
    with suppress(ImportError):  # With no Tk either, there is nowhere to say it.
        from view.window import alert

        alert(message)
