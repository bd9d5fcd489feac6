"""Finds which character a key has really typed on Windows.

Tk 8.6 reads it through the computer's code page, so on a Western PC ș arrives as ? and ŵ as w.
This sees each key's message before Tk does, while the true character still waits behind it.
"""

from __future__ import annotations

import ctypes
import sys
from ctypes import c_size_t, c_ssize_t, c_uint, c_void_p, wintypes

assert sys.platform == "win32"  # This also tells mypy to pass over the file elsewhere.

KEY_DOWN, CHARACTER, LEAVE_IN_QUEUE = 0x100, 0x102, 0
MESSAGE = (c_void_p, c_uint, c_size_t, c_ssize_t)
Listener = ctypes.WINFUNCTYPE(c_ssize_t, *MESSAGE, c_size_t, c_size_t)

_user, _controls = ctypes.WinDLL("user32"), ctypes.WinDLL("comctl32")
_controls.DefSubclassProc.argtypes, _controls.DefSubclassProc.restype = MESSAGE, c_ssize_t
# By key code. Tk handles one key before it fetches the next, so only the latest is kept.
_typed: dict[int, str] = {}


def watch_typing(window: int) -> None:
    _controls.SetWindowSubclass(c_void_p(window), _hear, c_size_t(0), c_size_t(0))


def true_character(key_code: int, from_tk: str) -> str:
    """What the key that is being handled has typed."""
    typed = _typed.pop(key_code, "")
    # Tk is right about ASCII, and about the two characters of a dead key that found no partner.
    is_doubtful = typed.isprintable() and not typed.isascii() and len(from_tk) <= 1
    return typed if is_doubtful else from_tk


def _on_message(window: int, message: int, word: int, part: int, *_: int) -> int:
    if message == KEY_DOWN:
        _typed.clear()
        waiting = wintypes.MSG()
        if _user.PeekMessageW(ctypes.byref(waiting), None, CHARACTER, CHARACTER, LEAVE_IN_QUEUE):
            _typed[word] = chr(waiting.wParam)
    return int(_controls.DefSubclassProc(window, message, word, part))


_hear = Listener(_on_message)
