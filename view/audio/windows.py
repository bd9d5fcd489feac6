"""Sound on Windows, through its wave functions.

Windows is lent blocks of memory, and marks each as done when it has played or filled it. Unlike
`PlaySound`, two sounds played this way do not cut each other off.
"""

from __future__ import annotations

import ctypes
import struct
import sys
from ctypes import byref, c_size_t, c_uint, c_void_p, sizeof

from model.game import Refusal
from model.media.wav import LONGEST_SECONDS, RATE

assert sys.platform == "win32"  # This also tells mypy to pass over the file elsewhere.

USUAL_DEVICE, IN_USE, DONE = -1, 4, 1
FORMAT, SAMPLES = slice(20, 36), slice(44, None)  # Their places in a plain WAV file.
BLOCKS_A_SECOND = 20
NO_MICROPHONE = (
    "No microphone was found. Plug one in, check that it shows in Windows' Settings under System, "
    "Sound, and try again."
)
BUSY = "Another program is using the microphone. Close that program, and try again."
BARRED = (
    "Windows does not let Lame Game use the microphone. In Windows' Settings, under Privacy, "
    "Microphone, let desktop apps use it. If you cannot, ask your technician."
)

winmm = ctypes.WinDLL("winmm")


class _Block(ctypes.Structure):
    _fields_ = (
        *(("start", c_void_p), ("size", c_uint), ("filled", c_uint), ("ours", c_size_t)),
        *(("flags", c_uint), ("loops", c_uint), ("reserved", c_void_p * 2)),
    )


class _Device:
    """The functions for sound in and sound out differ only in that word of their names."""

    def __init__(self, way: str, form: bytes, memory: bytes, block_size: int) -> None:
        self._way, self._handle = way, c_void_p()
        self._memory = ctypes.create_string_buffer(memory)
        start = ctypes.addressof(self._memory)
        self._blocks = [_Block(start + at, block_size) for at in range(0, len(memory), block_size)]
        open_device = getattr(winmm, f"wave{way}Open")
        self._error = open_device(byref(self._handle), USUAL_DEVICE, form + b"\0\0", None, None, 0)

    def stop(self) -> None:
        """Takes the memory back, which must be done before it is freed."""
        if self._handle:
            self._call("Reset")
            self._with_each_block("UnprepareHeader")
            self._call("Close")
            self._handle = c_void_p()

    __del__ = stop

    def _call(self, name: str, *values: object) -> int:
        return int(getattr(winmm, f"wave{self._way}{name}")(self._handle, *values))

    def _with_each_block(self, name: str) -> int:
        return max(self._call(name, byref(block), sizeof(block)) for block in self._blocks)

    def _lend_blocks(self, name: str) -> int:
        return self._error or self._with_each_block("PrepareHeader") or self._with_each_block(name)


class Playback(_Device):
    """Plays a WAV file of plain samples."""

    def __init__(self, wav: bytes) -> None:
        super().__init__("Out", wav[FORMAT], wav[SAMPLES], len(wav[SAMPLES]))
        self._error = self._lend_blocks("Write")

    def is_done(self) -> bool:
        """Raises `OSError` if the sound could not be played."""
        if self._error:
            raise OSError(
                f"Windows could not play a sound (error {self._error}). Check that speakers or "
                "headphones are connected."
            )
        return bool(self._blocks[0].flags & DONE)


class Microphone(_Device):
    """Records 16-bit samples, for at most so many seconds."""

    def __init__(self, rate: int = RATE, seconds: int = LONGEST_SECONDS) -> None:
        form = struct.pack("<HHIIHH", 1, 1, rate, 2 * rate, 2, 16)
        super().__init__("In", form, bytes(2 * rate * seconds), 2 * rate // BLOCKS_A_SECOND)
        if error := self._lend_blocks("AddBuffer") or self._call("Start"):
            self.stop()
            if not winmm.waveInGetNumDevs():
                raise Refusal(NO_MICROPHONE)
            raise Refusal(BUSY if error == IN_USE else BARRED)

    def heard(self) -> bytes:
        """All so far."""
        size = sum(block.filled for block in self._blocks if block.flags & DONE)
        return ctypes.string_at(self._memory, size)
