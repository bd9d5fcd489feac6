"""Finds a library of the system's that this process has loaded. Only Linux tells."""

import os
import sys

ON_LINUX = sys.platform == "linux"


def loaded_library(name: str) -> str:
    """The path of the file whose name starts so, or else nothing."""
    if not ON_LINUX:
        return ""
    try:
        with open("/proc/self/maps", "rb") as maps:
            found = [line for line in maps if b"/" + name.encode() in line]
    except OSError:
        return ""
    return os.fsdecode(found[0][found[0].index(b"/") : -1]) if found else ""
