"""Starts Tk and imports the program at the same time, since each takes about as long.

`tkinter.Tk()` holds up every other thread while Tk starts, whereas Tcl's `load` lets them run.
That needs the name of Tk's own file, which only Linux tells. Elsewhere nothing is done here.
This runs before all else, so it must itself import next to nothing.
"""

from __future__ import annotations

import os
import threading

WINDOW_CLASS = "LameGame"


def start_tk(importing: tuple[str, ...]) -> object:
    """Tk's first window, not yet shown. With None, the usual way in makes one or says why not."""
    try:
        import _tkinter
    except ImportError:
        return None
    if not (library := _tk_library()):
        return None
    tcl = _tkinter.create(None, "lamegame", WINDOW_CLASS, False, True, False)
    importer = threading.Thread(target=_import, args=[("tkinter", *importing)])
    importer.start()
    try:
        tcl.call("load", library, "Tk")
        import tkinter
    except (_tkinter.TclError, ImportError):
        return None
    finally:
        importer.join()
    root = tkinter.Tk(useTk=False)
    root.tk = tcl
    root.loadtk()
    return root


def _import(modules: tuple[str, ...]) -> None:
    try:
        for module in modules:
            __import__(module)
        _list_the_fonts()
    except Exception:
        return  # It will fail again when it is needed, where the fault is reported.


def _list_the_fonts() -> None:
    """Tk would leave this until the first word is drawn."""
    import ctypes

    ctypes.CDLL("libfontconfig.so.1").FcInit()


def _tk_library() -> str:
    try:
        with open("/proc/self/maps", "rb") as maps:
            found = [line for line in maps if line.endswith(b"/libtk8.6.so\n")]
    except OSError:
        return ""
    return os.fsdecode(found[0][found[0].index(b"/") : -1]) if found else ""
