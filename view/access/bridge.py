"""Joins a snapshot to a real window: it hands out objects, raises events and announces messages.

Windows asks a window for its object with a message, so this sees the window's messages before Tk.
"""

from __future__ import annotations

import ctypes
import sys
from collections import deque
from contextlib import suppress
from ctypes import POINTER, c_int, c_long, c_size_t, c_ssize_t, c_uint, c_void_p, c_wchar_p
from typing import Any
from weakref import WeakValueDictionary

assert sys.platform == "win32"

from view.access import com
from view.access.accessible import ACCESSIBLE, Accessible
from view.access.com import Guid, Variant, function, guid
from view.access.snapshot import EMPTY, WINDOW, AccessEvent, Request, Snapshot

SET_FOCUS, CLOSE, GET_OBJECT = 0x07, 0x10, 0x3D  # Messages.
FRAME, CLIENT = 0, -4  # The parts of a window.
ONE_THREAD, IN_PROCESS, TOP_WINDOW = 2, 1, 2
CHILD, VISIBLE, UNDER_SIBLINGS, KEEP_AMPERSANDS = 0x40000000, 0x10000000, 0x04000000, 0x80
# The class and the interface of IAccPropServices, and two of its slots.
PROPERTIES = "{B5F8350B-0548-48B1-A6EE-88BD00B4A5E7}", "{6E26E776-04F0-495D-80E4-3330352E3169}"
RELEASE, SET_WINDOW_PROPERTY = 2, 6
LIVE_SETTING, POLITE = "{C12BCD8E-2A8E-4950-8AE7-3625111D58EB}", 1

HANDLE, ID = c_void_p, POINTER(Guid)
MESSAGE = (HANDLE, c_uint, c_size_t, c_ssize_t)
Listener = ctypes.WINFUNCTYPE(c_ssize_t, *MESSAGE, c_size_t, c_size_t)
start_com = function("ole32", "CoInitializeEx", c_long, c_void_p, c_uint)
create = function("ole32", "CoCreateInstance", c_long, ID, c_void_p, c_uint, ID, c_void_p)
hand_over = function("oleacc", "LresultFromObject", c_ssize_t, ID, c_size_t, c_void_p)
usual_object = function("oleacc", "CreateStdAccessibleObject", c_long, HANDLE, c_long, ID, c_void_p)
listen = function("comctl32", "SetWindowSubclass", c_int, HANDLE, Listener, c_size_t, c_size_t)
stop_listening = function("comctl32", "RemoveWindowSubclass", c_int, HANDLE, Listener, c_size_t)
pass_on = function("comctl32", "DefSubclassProc", c_ssize_t, *MESSAGE)
post = function("user32", "PostMessageW", c_int, *MESSAGE)
notify = function("user32", "NotifyWinEvent", None, c_uint, HANDLE, c_long, c_long)
focused_window = function("user32", "GetFocus", HANDLE)
ancestor = function("user32", "GetAncestor", HANDLE, HANDLE, c_uint)
is_enabled = function("user32", "IsWindowEnabled", c_int, HANDLE)
to_screen = function("user32", "ClientToScreen", c_int, HANDLE, c_void_p)
set_text = function("user32", "SetWindowTextW", c_int, HANDLE, c_wchar_p)
NEW_WINDOW = (c_uint, c_wchar_p, c_wchar_p, c_uint, *[c_int] * 4, *[HANDLE] * 4)
create_window = function("user32", "CreateWindowExW", HANDLE, *NEW_WINDOW)


class Bridge:
    def __init__(self, window: int, doorbell: int) -> None:
        """`doorbell` is a window that is asked to close whenever `requests` has grown."""
        self.snapshot = EMPTY
        self.requests: deque[Request] = deque()
        self._window, self._doorbell = window, doorbell
        self.lent_objects: WeakValueDictionary[int, Accessible] = WeakValueDictionary()
        self._interface = guid(ACCESSIBLE)
        # With one thread, questions come as messages, and so never while the snapshot changes.
        if (result := start_com(None, ONE_THREAD)) < 0:
            raise ctypes.WinError(result)
        if not listen(window, _hear, 0, 0):
            raise ctypes.WinError()
        _BRIDGES[window] = self
        style = CHILD | VISIBLE | UNDER_SIBLINGS | KEEP_AMPERSANDS
        self._herald = create_window(0, "STATIC", "", style, 0, 0, 1, 1, window, None, None, None)
        _make_live(self._herald)

    def raise_event(self, event: AccessEvent, number: int) -> None:
        if (
            event != AccessEvent.FOCUS or self.has_focus()
        ):  # Or it would draw the reader from elsewhere.
            notify(event, self._window, CLIENT, -number)

    def announce(self, text: str) -> None:
        """Narrator heeds only a real window as a live region, so a dot of a label says it."""
        set_text(self._herald, text)
        notify(AccessEvent.LIVE_REGION, self._herald, CLIENT, 0)

    def close(self) -> None:
        stop_listening(self._window, _hear, 0)
        _BRIDGES.pop(self._window, None)
        post(self._herald, CLOSE, 0, 0)
        self.snapshot = Snapshot({})
        for lent in list(self.lent_objects.values()):
            lent.disconnect()

    def lend(self, number: int) -> int:
        lent = self.lent_objects.get(number) or Accessible(self, number)
        self.lent_objects[number] = lent
        lent.add_reference()
        return lent.address

    def lend_frame(self, answer: Any) -> int:
        return int(usual_object(self._window, FRAME, self._interface, answer))

    def corner(self) -> tuple[int, int]:
        point = (c_long * 2)()
        to_screen(self._window, point)
        return point[0], point[1]

    def has_focus(self) -> bool:
        return bool(focused_window() == self._window)

    def ask(self, request: Request) -> bool:
        """Refused while one of the system's dialogs has the window's place."""
        if not is_enabled(ancestor(self._window, TOP_WINDOW)):
            return False
        self.requests.append(request)
        return bool(post(self._doorbell, CLOSE, 0, 0))

    def answer(self, message: int, word: int, part: int) -> int | None:
        if message == SET_FOCUS:  # Windows now names the window, so name the control again.
            self.ask(Request(WINDOW, "return"))
        if message != GET_OBJECT or c_long(part).value != CLIENT:
            return None
        address = self.lend(WINDOW)
        try:
            return int(hand_over(self._interface, word, address))
        finally:
            Accessible.living[address].release()


_BRIDGES: dict[int, Bridge] = {}  # By window.


def _on_message(window: int, message: int, word: int, part: int, *_: int) -> int:
    with suppress(Exception):  # Whatever happens here, Tk must get its message.
        if (answer := _BRIDGES[window].answer(message, word, part)) is not None:
            return answer
    return int(pass_on(window, message, word, part))


_hear = Listener(_on_message)  # It outlives every bridge, since one may close during a message.


def _make_live(window: int) -> None:
    """Only Narrator needs this, so nothing more is done if it fails."""
    services = c_void_p()
    create(guid(PROPERTIES[0]), None, IN_PROCESS, guid(PROPERTIES[1]), ctypes.byref(services))
    if services:
        setting = Variant(com.NUMBER)
        setting.number = POLITE
        target = (HANDLE(window), c_long(CLIENT), c_long(0))
        com.call(services, SET_WINDOW_PROPERTY, *target, guid(LIVE_SETTING), setting)
        com.call(services, RELEASE)
