"""Turns Tk's key events into plain names, and tells a fresh press from a held or hammered one."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Hashable

SHIFT, CONTROL = 0x1, 0x4
LETTER_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}  # By X11's code for the first.
# PLACES is what a US keyboard has at each key code.
if sys.platform == "win32":
    ALT, COMMAND = 0x20000, 0  # Here 0x8 is Num Lock.
    PLACES = {ord(key): key for key in "".join([*LETTER_ROWS.values(), "1234567890"])}
elif sys.platform == "darwin":
    ALT, COMMAND = 0x10, 0x8
    PLACES: dict[int, str] = {}
else:
    ALT, COMMAND = 0x8, 0
    PLACES = {
        code: key
        for first, row in {10: "1234567890", **LETTER_ROWS}.items()
        for code, key in enumerate(row, first)
    }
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
    "=": "+",  # Tk 9's name for it.
    "Add": "+",
    "minus": "-",
    "Subtract": "-",
}
MODIFIERS = ("Shift", "Alt", "Meta", "Super", "Win", "Caps", "Num", "ISO_Level", "Mode", "dead_")

FIRST_SYMBOL_BEYOND_LATIN = 0x400
HAMMER_MILLISECONDS = 350
LOST_RELEASE_MILLISECONDS = 1500  # Longer than any keyboard waits before it repeats.
WINDOWS_TICK_MILLISECONDS = 16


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
        name = _letter_by_place(event) or (name.upper() if len(name) == 1 else name)
        return "Ctrl+Y" if name == "Z" and state & SHIFT else f"Ctrl+{name}"
    if name == "Tab":
        return "Shift+Tab" if state & SHIFT else name
    if len(event.char) == 1 and event.char.isprintable() and name != "Space":
        place = PLACES.get(event.keycode, "")
        if place.isdigit() and not state & SHIFT:
            return place
        capital = event.char.upper()[0]
        return _letter_by_place(event) or AZERTY_DIGITS.get(capital, capital)
    return _letter_by_place(event) or name


def _letter_by_place(event: tk.Event[tk.Misc]) -> str:
    """The Latin letter that a key stands for on a Greek or a Russian keyboard, say."""
    place = PLACES.get(event.keycode, "")
    is_greek_q = place == "Q" and event.keysym in ("semicolon", ";")
    # Windows' codes follow the letters on any Latin layout, and X11's never do.
    by_place = sys.platform == "win32" or event.keysym_num >= FIRST_SYMBOL_BEYOND_LATIN
    return place if place.isalpha() and (by_place or is_greek_q) else ""


def compose_keys(widget: tk.Misc, wanted: bool) -> None:
    """Whether X11 joins a dead key with the next one, and lets an input method have the keys.

    Only a field needs that. While it is on, Tk asks the system about every widget that appears.
    """
    widget.tk.call("tk", "useinputmethods", wanted)


class Presses:
    """Remembers enough of the keyboard's past to act once for one intention."""

    def __init__(self, on_windows: bool = sys.platform == "win32") -> None:
        self._on_windows = on_windows
        self._released: tuple[Hashable, int] | None = None
        self.last_staked: tuple[Hashable, int] | None = None
        self._last: tuple[Hashable, int] | None = None
        self.held = False  # Whether the latest press was the keyboard's own repeat.

    def press(self, key: Hashable, time: int) -> bool:
        """Note a press. False if it only echoes one that has been `spend`ed."""

        def within(earlier: tuple[Hashable, int] | None, milliseconds: int) -> bool:
            return bool(earlier and earlier[0] == key and 0 <= time - earlier[1] <= milliseconds)

        if self._on_windows:
            # A repeat has no release. The time is when Tk read the key, so a press that comes
            # straight after a release has been waiting behind slow work, for who knows how long.
            self.held = not self._released and within(self._last, LOST_RELEASE_MILLISECONDS)
            waited = within(self._released, WINDOWS_TICK_MILLISECONDS)
        else:
            self.held, waited = within(self._released, 1), False  # A repeat brings a release.
        hammered = not waited and within(self.last_staked, HAMMER_MILLISECONDS)
        echoes = hammered or bool(self.held and self.last_staked and self.last_staked[0] == key)
        self._last, self._released = (key, time), None
        self.last_staked = self._last if echoes else None
        return not echoes

    def release(self, key: Hashable, time: int) -> None:
        # On Windows it has to be the key that went down last, since only that one repeats.
        if not self._on_windows or (self._last and self._last[0] == key):
            self._released = (key, time)

    def spend(self) -> None:
        """The latest press staked something, so its key is ignored until it has had a rest."""
        self.last_staked = self._last
