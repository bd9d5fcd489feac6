"""Reads a picture from the clipboard, as the bytes of a file. Tk itself reads only text."""

from __future__ import annotations

import struct
import subprocess
import sys
import tkinter as tk
from contextlib import suppress


def clipboard_picture(root: tk.Misc) -> bytes:
    """Nothing, if it holds none."""
    with suppress(tk.TclError, OSError, subprocess.SubprocessError):
        return _picture(root)
    return b""


if sys.platform == "win32":
    import ctypes
    from ctypes import c_void_p

    BITMAP, HAS_MASKS = 8, 3

    def _picture(root: tk.Misc) -> bytes:
        """A PNG first, since a bitmap has black where the picture is see-through."""
        user = ctypes.WinDLL("user32")
        user.GetClipboardData.restype = c_void_p
        if not user.OpenClipboard(None):
            return b""
        try:
            png = _bytes_of(user.GetClipboardData(user.RegisterClipboardFormatW("PNG")))
            return png or _as_a_file(_bytes_of(user.GetClipboardData(BITMAP)))
        finally:
            user.CloseClipboard()

    def _bytes_of(handle: int | None) -> bytes:
        kernel, memory = ctypes.WinDLL("kernel32"), c_void_p(handle)
        kernel.GlobalLock.restype = c_void_p
        if not (handle and (start := kernel.GlobalLock(memory))):
            return b""
        try:
            return ctypes.string_at(start, kernel.GlobalSize(memory))
        finally:
            kernel.GlobalUnlock(memory)

    def _as_a_file(bitmap: bytes) -> bytes:
        """A BMP file is the same, after a header that says where the pixels start."""
        if len(bitmap) < 40:
            return b""
        header, bits, packing, colours = struct.unpack_from("<I10xHI12xI", bitmap)
        colours = colours or (1 << bits if bits <= 8 else 0)
        masks = 3 if packing == HAS_MASKS and header == 40 else 0
        start = 14 + header + 4 * (colours + masks)
        return struct.pack("<2sI4xI", b"BM", 14 + len(bitmap), start & 0xFFFFFFFF) + bitmap

elif sys.platform == "darwin":

    def _picture(root: tk.Misc) -> bytes:
        command = ["osascript", "-e", "the clipboard as «class PNGf»"]
        answer = subprocess.run(command, capture_output=True, timeout=10).stdout
        return bytes.fromhex(answer.partition(b"PNGf")[2].decode("ascii", "ignore"))

else:

    def _picture(root: tk.Misc) -> bytes:
        """Tk gives what is not text as numbers: 0x89 0x50 and so on."""
        offered = root.clipboard_get(type="TARGETS").split()
        for kind in ("image/png", "image/jpeg", "image/gif"):
            if kind in offered:
                return bytes(int(number, 16) for number in root.clipboard_get(type=kind).split())
        return b""
