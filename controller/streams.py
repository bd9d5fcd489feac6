"""Standard input and output that work however the program was started.

A windowed program on Windows may have none, a pipe may be set to an old code page, and a pupil's
name may be in any script. After `prepare_streams` the rest of the program can simply read and
print. This file runs at every start, so it imports what is slow only when it is needed.
"""

from __future__ import annotations

import io
import os
import sys

from model.game import Refusal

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


def prepare_streams(wants_console: bool) -> None:
    """Make the three streams usable. Call it first, and again with True before console play."""
    if sys.platform == "win32" and _is_windowed():
        from controller.console.windows import fill_in_streams

        fill_in_streams(wants_console)
    # Some programs put a byte order mark before what they send; "utf-8-sig" drops it.
    for name, encoding in (("stdin", "utf-8-sig"), ("stdout", "utf-8"), ("stderr", "utf-8")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, _Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            wanted = stream.encoding if stream.isatty() else encoding
            if (stream.encoding, stream.errors) != (wanted, "replace"):
                stream.reconfigure(encoding=wanted, errors="replace")


def has_reader() -> bool:
    """Whether an error that is printed will reach anybody."""
    return sys.stderr.writable()


def _is_windowed() -> bool:
    return hasattr(sys, "frozen") or os.path.basename(sys.executable).lower().startswith("pythonw")


class _Nowhere(io.TextIOBase):
    """Stands in for a stream that was closed before the program started."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return ""

    def write(self, text: str, /) -> int:
        return len(text)


def open_console_version(arguments: list[str]) -> None:
    """Start this same program with `--text` and these arguments, in a console of its own."""
    import subprocess

    command = [*_this_program(), "--text", *arguments]
    try:
        if sys.platform == "win32":
            new_console = subprocess.CREATE_NEW_CONSOLE
            subprocess.Popen(command, env=_fresh_environment(), creationflags=new_console)
        else:
            subprocess.Popen(
                _in_mac_terminal(command) if sys.platform == "darwin" else _in_terminal(command),
                env=_fresh_environment(),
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
    folder = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    launcher = os.path.join(folder, "lamegame.pyw")
    return [sys.executable, launcher if os.path.exists(launcher) else folder]


def _fresh_environment() -> dict[str, str]:
    """Our environment without PyInstaller's changes, which last only as long as this copy."""
    environment = dict(os.environ)
    if hasattr(sys, "frozen"):
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        environment.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in environment:
            environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG")
    return environment


def _in_terminal(command: list[str]) -> list[str]:
    import shutil

    for terminal, option in TERMINALS.items():
        if shutil.which(terminal):
            return [terminal, option, *command]
    raise Refusal(
        "No terminal program was found. Install xterm, or open a terminal yourself and "
        "start Lame Game there with --text."
    )


def _in_mac_terminal(command: list[str]) -> list[str]:
    import shlex

    # Terminal starts a new shell, which inherits neither our folder nor our variables.
    home = [f"LAMEGAME_HOME={os.environ['LAMEGAME_HOME']}"] if "LAMEGAME_HOME" in os.environ else []
    line = f"cd {shlex.quote(os.getcwd())} && exec {shlex.join(['env', *home, *command])}"
    script = 'on run {typed}\ntell application "Terminal"\ndo script typed\nactivate\nend\nend'
    return ["osascript", "-e", script, line]
