"""The notices of the other software that a build carries, for About to show.

An executable holds Python and Tcl/Tk, whose licenses ask that their texts go with them. The build
gathers those texts from the very copies that it packs.
"""

from __future__ import annotations

import sys
from pathlib import Path

from model.language import _

NOTICES_FILE = "NOTICES.txt"


def notices() -> str:
    """The license texts of all that this copy of the program carries."""
    packed_folder = getattr(sys, "_MEIPASS", None)  # Set by PyInstaller.
    if packed_folder is None:
        return _(
            "This copy of Lame Game carries no other software. It runs on the Python and "
            "Tcl/Tk that are installed on this computer, which come with their own licenses."
        )
    return Path(packed_folder, NOTICES_FILE).read_text(encoding="utf-8")
