"""Joins a dead key, or the Compose key, with the keys that follow it, on Linux.

X11 would do that, but it reads its long table three times as Tk starts, which is a quarter of the
start. So it is shown an empty table, and libxkbcommon reads the real one once a field is typed in.
With an input method such as IBus, or without that library, X11 is left to do it.

`view.head_start` needs this file, so it imports next to nothing.
"""

import os

from view.libraries import loaded_library

TABLE = "XCOMPOSEFILE"
NO_KEYBOARD_FILES = 1  # The values of libxkbcommon's enumerations.
IGNORED = 0
NOTHING, COMPOSED = 0, 2


def _library() -> str:
    x11 = "" if os.environ.get("XMODIFIERS") else loaded_library("libX11.so")
    beside = os.path.join(os.path.dirname(x11), "libxkbcommon.so.0")
    return beside if x11 and os.path.exists(beside) else ""


class TableHidden:
    """Tk is to be started within `with TableHidden():`."""

    def __enter__(self) -> None:
        self._players_own = os.environ.get(TABLE)
        if _library():
            os.environ[TABLE] = os.devnull

    def __exit__(self, *_: object) -> None:
        os.environ.pop(TABLE, None)
        if self._players_own is not None:
            os.environ[TABLE] = self._players_own


class DeadKeys:
    def __init__(self) -> None:
        self._field = ""
        self._state: object = None

    def feed(self, field: str, symbol: int) -> str | None:
        """What a key types in a field, which may be nothing yet. None for an ordinary key."""
        if not self._field:
            self._read_table()
        if self._state and field != self._field:
            self._xkb.xkb_compose_state_reset(self._state)
        self._field = field
        if not self._state or self._xkb.xkb_compose_state_feed(self._state, symbol) == IGNORED:
            return None
        status = self._xkb.xkb_compose_state_get_status(self._state)
        if status != COMPOSED:
            return None if status == NOTHING else ""
        self._xkb.xkb_compose_state_get_utf8(self._state, self._text, len(self._text))
        return self._text.value.decode(errors="replace")

    def _read_table(self) -> None:
        if not (library := _library()):
            return
        import ctypes
        import locale

        class Handle(ctypes.c_void_p):
            """Unlike its base, it is not turned into a number, so it can be handed back."""

        xkb = self._xkb = ctypes.CDLL(library)
        self._text = ctypes.create_string_buffer(256)
        makers = (xkb.xkb_context_new, xkb.xkb_compose_table_new_from_locale)
        for maker in (*makers, xkb.xkb_compose_state_new):
            maker.restype = Handle
        context = xkb.xkb_context_new(NO_KEYBOARD_FILES)
        for language in (locale.setlocale(locale.LC_CTYPE), "C"):
            if table := xkb.xkb_compose_table_new_from_locale(context, language.encode(), 0):
                self._state = xkb.xkb_compose_state_new(table, 0)
                return
