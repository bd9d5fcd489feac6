"""Where the program is, where it keeps its files, what the computer is called, and the day."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path

DEVICE_NAMES = ("con", "prn", "aux", "nul", "com", "lpt")


def home_folder() -> Path:
    """The user's folder for settings, saves and results. It may not exist yet."""
    named = os.environ.get("LAMEGAME_HOME", "").strip().strip('"')
    if named:
        folder = named
    elif sys.platform == "win32":
        folder = os.path.join(os.environ.get("APPDATA") or "~/AppData/Roaming", "LameGame")
    elif sys.platform == "darwin":
        folder = "~/Library/Application Support/LameGame"
    else:
        folder = os.path.join(os.environ.get("XDG_DATA_HOME") or "~/.local/share", "lamegame")
    return Path(os.path.abspath(os.path.expanduser(folder)))


def today() -> str:
    """As "2027-01-11"."""
    return time.strftime("%Y-%m-%d", time.localtime(time.time()))


def is_device(name: str) -> bool:
    """Whether Windows would take a file or folder of this name for a device, as `aux.txt`."""
    return name.partition(".")[0].strip().lower().rstrip("0123456789") in DEVICE_NAMES


def computer_name() -> str:
    """What tells this seat from the others that share an account. Safe as a folder's name."""
    name = os.environ.get("COMPUTERNAME", "")
    if sys.platform != "win32":
        name = name or os.uname().nodename.removesuffix(".local")
    # Remote Desktop seats all run on one server, and differ only in their client.
    client = os.environ.get("CLIENTNAME", "")
    if client and client != "Console":
        name = f"{name}-{client}"
    safe = "".join(ch if ch.isalnum() else "-" for ch in name.lower())[:64].strip("-")
    return f"{safe}-pc" if is_device(safe) else safe or "unnamed"


def program_folder() -> Path:
    """The folder that holds the .exe, the .app, the .pyz or lamegame.pyw."""
    if getattr(sys, "frozen", False):
        folder = Path(sys.executable).absolute().parent
        return folder.parents[2] if folder.match("*.app/Contents/MacOS") else folder
    archive = getattr(__spec__.loader, "archive", None)
    return Path(archive).absolute().parent if archive else Path(__file__).absolute().parents[2]


def with_ending(name: str, usual: str, others: Sequence[str] = ()) -> str:
    """The name with the usual ending added, unless it has that or one of the others.

    A full stop does not make an ending: `Week 1.2` becomes `Week 1.2.xlsx`.
    """
    return name if name.lower().endswith((usual, *others)) else name.removesuffix(".") + usual
