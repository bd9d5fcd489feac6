"""Speech on Windows: SAPI, called through ctypes.

A COM object is a pointer to a table of functions. The slots below are places in ISpVoice's table.
"""

from __future__ import annotations

import ctypes
import sys

from view.voice.engine import SpeechFailure

assert sys.platform == "win32"  # This also tells mypy to pass over the file elsewhere.

SP_VOICE = "{96749377-3391-11D2-9EE3-00C04F797396}"
I_SP_VOICE = "{6C44DF74-72B9-4992-A1EC-EF996E0422D4}"
RELEASE, SPEAK, SET_RATE, WAIT_UNTIL_DONE = 2, 20, 28, 32
# Without NOT_XML, text that starts with "<" would be taken as markup.
ASYNC, PURGE, NOT_XML = 1, 2, 16
MULTITHREADED, IN_PROCESS = 0, 1
RATES = {-2: -5, -1: -2, 0: 0, 1: 3, 2: 6}  # SAPI's own scale runs from -10 to 10.


class Sapi:
    def __init__(self) -> None:
        self._ole = ctypes.WinDLL("ole32")
        self._voice = ctypes.c_void_p()
        self._com_is_open = False

    def start(self, text: str, pace: int) -> None:
        if not self._voice:
            self._open()
        self._call(SET_RATE, ctypes.c_long(RATES[pace]))  # The wrong pace is better than silence.
        self._check(self._speak(text))

    def is_done(self) -> bool:
        return not self._voice or self._check(self._call(WAIT_UNTIL_DONE, ctypes.c_ulong(0))) == 0

    def stop(self) -> None:
        if self._voice:
            self._speak(None)

    def close(self) -> None:
        if self._voice:
            self.stop()
            self._call(RELEASE)
            self._voice = ctypes.c_void_p()
        if self._com_is_open:
            self._com_is_open = False
            self._ole.CoUninitialize()

    def _open(self) -> None:
        self._com_is_open = self._ole.CoInitializeEx(None, MULTITHREADED) >= 0
        kind, interface = ctypes.create_string_buffer(16), ctypes.create_string_buffer(16)
        self._ole.CLSIDFromString(SP_VOICE, kind)
        self._ole.IIDFromString(I_SP_VOICE, interface)
        voice = ctypes.byref(self._voice)
        self._check(self._ole.CoCreateInstance(kind, None, IN_PROCESS, interface, voice))

    def _speak(self, text: str | None) -> int:
        flags = ctypes.c_ulong(ASYNC | PURGE | NOT_XML)
        return self._call(SPEAK, ctypes.c_wchar_p(text), flags, ctypes.c_void_p())

    def _call(
        self,
        slot: int,
        *values: ctypes.c_long | ctypes.c_ulong | ctypes.c_wchar_p | ctypes.c_void_p,
    ) -> int:
        table = ctypes.cast(self._voice, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        signature = ctypes.WINFUNCTYPE(ctypes.c_long, ctypes.c_void_p, *map(type, values))
        return int(signature(table[slot])(self._voice, *values))

    def _check(self, result: int) -> int:
        if result < 0:
            self.close()  # The next speech starts afresh, and finds headphones plugged in since.
            raise SpeechFailure(
                f"Windows could not speak (error {result & 0xFFFFFFFF:08X}). Check that speakers "
                "or headphones are connected, and that Windows' Speech settings show a voice."
            )
        return result
