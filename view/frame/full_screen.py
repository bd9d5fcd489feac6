"""Filling the monitor that the window is on, which in a classroom is often the second."""

from __future__ import annotations

import sys
import tkinter as tk

from controller.storage.personal.settings import MONITOR, Settings


class FullScreen:
    def __init__(self, root: tk.Tk, settings: Settings, may_fill: bool) -> None:
        self._root = root
        self._settings = settings
        self._may_fill = may_fill
        self._is_on = False
        # Until the window has been shown, Tk would give it its opening size again.
        self._is_put_off = self._is_wanted
        self.opening_spot = settings[MONITOR] if self._is_wanted else ""

    @property
    def _is_wanted(self) -> bool:
        return self._may_fill and self._settings["full_screen"] == "on"

    def window_is_shown(self) -> None:
        if self._is_put_off and self._is_wanted:
            self._switch(True)
        self._is_put_off = False

    def follow_settings(self) -> None:
        if self._is_wanted != self._is_on and not self._is_put_off:
            if self._is_wanted:
                self._settings.choose(MONITOR, self.spot())
            self._switch(self._is_wanted)

    def spot(self) -> str:
        """The middle of the window, as "x,y". It tells which monitor to fill next time."""
        x = self._root.winfo_rootx() + self._root.winfo_width() // 2
        return f"{x},{self._root.winfo_rooty() + self._root.winfo_height() // 2}"

    def _switch(self, on: bool) -> None:
        self._is_on = on
        if sys.platform == "win32":
            self._switch_on_windows(on)
        else:
            self._root.attributes("-fullscreen", on)

    if sys.platform == "win32":

        def _switch_on_windows(self, on: bool) -> None:
            """Tk's own full screen takes the primary monitor, so the border is taken off here."""
            import ctypes

            style, border, frame_changed, nearest = -16, 0x00CF0000, 0x0224, 2
            user = ctypes.WinDLL("user32")
            user.MonitorFromWindow.restype = ctypes.c_void_p
            frame = ctypes.c_void_p(int(self._root.frame(), 16))
            styles = user.GetWindowLongW(frame, style)
            if on:
                self._placement = (ctypes.c_long * 11)(44)  # Each structure starts with its size.
                user.GetWindowPlacement(frame, self._placement)
                facts = (ctypes.c_long * 10)(40)
                user.GetMonitorInfoW(ctypes.c_void_p(user.MonitorFromWindow(frame, nearest)), facts)
                left, top, right, bottom = facts[1:5]
                self._root.maxsize(2 * (right - left), 2 * (bottom - top))
                if user.IsZoomed(frame):  # Or Windows would keep it clear of the taskbar.
                    self._root.state("normal")
                    styles = user.GetWindowLongW(frame, style)
                user.SetWindowLongW(frame, style, styles & ~border)
                user.SetWindowPos(frame, None, left, top, right - left, bottom - top, frame_changed)
            else:
                user.SetWindowLongW(frame, style, styles | border)
                user.SetWindowPlacement(frame, self._placement)
                user.SetWindowPos(frame, None, 0, 0, 0, 0, frame_changed | 3)  # Not moved or sized.
