"""Watches the X screen from outside a program, so that no program needs a hook to be timed."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int, c_uint, c_ulong, c_void_p

Z_PIXMAP, ALL_PLANES, BYTES_A_PIXEL = 2, 0xFFFFFFFF, 4


class _Image(ctypes.Structure):
    _fields_ = (("header", c_int * 4), ("data", c_void_p))


class Onlooker:
    def __init__(self) -> None:
        x = self._x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype, x.XOpenDisplay.argtypes = c_void_p, [c_char_p]
        x.XDefaultRootWindow.restype, x.XDefaultRootWindow.argtypes = c_ulong, [c_void_p]
        x.XGetImage.restype = POINTER(_Image)
        x.XGetImage.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int]
        x.XGetInputFocus.argtypes = [c_void_p, POINTER(c_ulong), POINTER(c_int)]
        x.XDestroyImage.argtypes = x.XCloseDisplay.argtypes = [c_void_p]
        self._display = x.XOpenDisplay(None)
        self._root = x.XDefaultRootWindow(self._display)

    def rows(self, heights: Sequence[int], width: int) -> list[bytes]:
        """The pixels of these lines of the screen."""
        rows = []
        for y in heights:
            image = self._x.XGetImage(
                self._display, self._root, 0, y, width, 1, ALL_PLANES, Z_PIXMAP
            )
            rows.append(ctypes.string_at(image.contents.data, width * BYTES_A_PIXEL))
            self._x.XDestroyImage(image)
        return rows

    def focus(self) -> int:
        """The window that keys go to."""
        window, revert = c_ulong(), c_int()
        self._x.XGetInputFocus(self._display, byref(window), byref(revert))
        return window.value

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)
