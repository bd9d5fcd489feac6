"""Turns Tk's key events into plain names, and tells a fresh press from a held or hammered one."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Hashable

SHIFT, CONTROL = 0x1, 0x4
if sys.platform == "win32":
    ALT, COMMAND = 0x20000, 0  # Here 0x8 is Num Lock.
    TOP_ROW = {code: chr(code) for code in range(ord("0"), ord("9") + 1)}
elif sys.platform == "darwin":
    ALT, COMMAND = 0x10, 0x8
    TOP_ROW: dict[int, str] = {}
else:
    ALT, COMMAND = 0x8, 0
    TOP_ROW = dict(zip(range(10, 20), "1234567890", strict=True))

AZERTY_DIGITS = dict(zip("&É\"'(", "12345", strict=True))
RENAMED = {
    "Return": "Enter",
    "Escape": "Esc",
    "space": "Space",
    "BackSpace": "Backspace",
    "Prior": "PageUp",
    "Next": "PageDown",
    "ISO_Left_Tab": "Tab",
    "plus": "+",
    "equal": "+",
    "Add": "+",
    "minus": "-",
    "Subtract": "-",
}
MODIFIERS = ("Shift", "Alt", "Meta", "Super", "Win", "Caps", "Num", "ISO_Level", "Mode", "dead_")

HAMMER_MILLISECONDS = 350
LOST_RELEASE_MILLISECONDS = 1500  # Longer than any keyboard waits before it repeats.


def key_name(event: tk.Event[tk.Misc]) -> str:
    """Such as "S", "4", "Enter" or "Ctrl+Z". Empty for a key that is none of our business."""
    state = int(event.state)
    symbol = event.keysym.removeprefix("KP_")
    if symbol.startswith("Control"):
        return "Ctrl"
    # AltGr, which types characters, arrives on Windows as Ctrl with Alt.
    if state & ALT or symbol.startswith(MODIFIERS):
        return ""
    name = RENAMED.get(symbol, symbol)
    if state & (CONTROL | COMMAND):
        if sys.platform == "win32" and ord("A") <= event.keycode <= ord("Z"):
            name = chr(event.keycode)  # The same on a Greek or a Russian keyboard.
        name = name.upper() if len(name) == 1 else name
        return "Ctrl+Y" if name == "Z" and state & SHIFT else f"Ctrl+{name}"
    if name == "Tab":
        return "Shift+Tab" if state & SHIFT else name
    if len(event.char) == 1 and event.char.isprintable() and name != "Space":
        if event.keycode in TOP_ROW and not state & SHIFT:
            return TOP_ROW[event.keycode]
        capital = event.char.upper()[0]
        return AZERTY_DIGITS.get(capital, capital)
    return name


def compose_keys(widget: tk.Misc, wanted: bool) -> None:
    """Whether X11 joins a dead key with the next one, and lets an input method have the keys.

    Only a field needs that. While it is on, Tk asks the system about every widget that appears.
    """
    widget.tk.call("tk", "useinputmethods", wanted)


class Presses:
    """Remembers enough of the keyboard's past to act once for one intention."""

    def __init__(self) -> None:
        self._down: dict[Hashable, int] = {}
        self._released: tuple[Hashable, int] | None = None
        self._spent: tuple[Hashable, int] | None = None
        self._last: tuple[Hashable, int] | None = None
        self.held = False  # Whether the latest press was the keyboard's own repeat.

    def press(self, key: Hashable, time: int) -> bool:
        """Note a press. False if it only echoes one that has been `spend`ed."""
        # X11 sends a release with each repeat, stamped with the same time. Windows sends none.
        repeated = self._released == (key, time) or self._released == (key, time - 1)
        still_down = key in self._down and 0 <= time - self._down[key] < LOST_RELEASE_MILLISECONDS
        self.held = repeated or still_down
        self._down[key] = time
        self._last = (key, time)
        spent, self._spent = self._spent, None
        if spent and spent[0] == key and (self.held or 0 <= time - spent[1] < HAMMER_MILLISECONDS):
            self._spent = self._last
        return self._spent is None

    def release(self, key: Hashable, time: int) -> None:
        self._down.pop(key, None)
        self._released = (key, time)

    def spend(self) -> None:
        """The latest press staked something, so its key is ignored until it has had a rest."""
        self._spent = self._last
