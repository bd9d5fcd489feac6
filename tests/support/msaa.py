"""A screen reader's side of MSAA, for Windows' Python. It shares no code with the program."""

import ctypes
import time
from collections import Counter
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p, c_wchar_p, wintypes
from typing import ClassVar, NamedTuple
from uuid import UUID

user, oleacc, strings = ctypes.WinDLL("user32"), ctypes.OleDLL("oleacc"), ctypes.WinDLL("oleaut32")
ACCESSIBLE = UUID("618736e0-3c3d-11cf-810c-00aa00389b71").bytes_le
CLIENT, GONE, WRONG_ARGUMENT = -4, 0x800401FD, 0x80070057
FOCUS, VALUE, LIVE_REGION = 0x8005, 0x800E, 0x8019
ALERT, GROUP, LIST_ITEM, GRAPHIC, LABEL, FIELD, BUTTON = 8, 0x14, 0x22, 0x28, 0x29, 0x2A, 0x2B
FOCUSED, FOCUSABLE = 0x4, 0x100000
NEXT, FIRST_CHILD = 5, 7
PATIENCE = 90  # Seconds.
Hook = ctypes.WINFUNCTYPE(None, c_void_p, c_ulong, c_void_p, c_long, c_long, c_ulong, c_ulong)


class Variant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_uint64), ("content", ctypes.c_int64), ("rest", c_void_p))


class Input(ctypes.Structure):
    """`GUITHREADINFO`. The last of its windows has the caret."""

    _fields_ = (("size", ctypes.c_uint64), ("windows", c_void_p * 6), ("caret", c_long * 4))


def child(number=0):
    return Variant(3, number)


class Element:
    def __init__(self, address):
        self.address = address

    def __del__(self):
        self.call(2)

    def call(self, slot, *values):
        table = ctypes.cast(self.address, POINTER(POINTER(c_void_p)))[0]
        kinds = [c_void_p if type(each).__name__ == "CArgObject" else type(each) for each in values]
        return ctypes.WINFUNCTYPE(c_ulong, c_void_p, *kinds)(table[slot])(self.address, *values)

    def ask(self, slot, *values):
        if (result := self.call(slot, *values)) > 1:
            raise OSError(result, f"Slot {slot} gave {result:08X}")

    def text(self, slot):
        answer = c_void_p()
        if self.call(slot, child(), byref(answer)) == GONE:
            raise OSError(GONE, "It has gone")
        words = ctypes.wstring_at(answer) if answer else ""
        strings.SysFreeString(answer)
        return words

    def number(self, slot):
        answer = Variant()
        self.ask(slot, child(), byref(answer))
        return answer.content & 0xFFFFFFFF

    def other(self, slot, *values):
        answer = Variant()
        self.ask(slot, *values, byref(answer))
        return self.element_in(answer)

    def element_in(self, variant):
        if variant.kind & 0xFFFF != 9:
            return self if variant.kind & 0xFFFF else None
        dispatch, answer = Element(variant.content), c_void_p()
        dispatch.ask(0, ctypes.c_char_p(ACCESSIBLE), byref(answer))
        return Borrowed(answer.value)

    name = property(lambda self: self.text(10))
    value = property(lambda self: self.text(11))
    description = property(lambda self: self.text(12))
    role = property(lambda self: self.number(13))
    state = property(lambda self: self.number(14))
    shortcut = property(lambda self: self.text(17))
    focus = property(lambda self: self.other(18))
    action = property(lambda self: self.text(20))

    @property
    def parent(self):
        answer = c_void_p()
        self.ask(7, byref(answer))
        return self.element_in(Variant(9, answer.value))

    @property
    def place(self):
        numbers = [c_long() for _ in range(4)]
        self.ask(22, *map(byref, numbers), child())
        return tuple(number.value for number in numbers)

    @property
    def children(self):
        count = c_long()
        self.ask(8, byref(count))
        found = (Variant * count.value)()
        if count:
            oleacc.AccessibleChildren(c_void_p(self.address), 0, count, found, byref(count))
        return [self.element_in(each) for each in found]

    def everything(self):
        for each in self.children:
            yield each
            yield from each.everything()

    def at(self, x, y):
        return self.other(24, c_long(x), c_long(y))

    def towards(self, direction):
        return self.other(23, c_long(direction), child())

    def take_focus(self):
        self.ask(21, c_long(1), child())

    def act(self):
        self.ask(25, child())

    def write(self, text):
        strings.SysAllocString.restype = c_void_p
        value = c_void_p(strings.SysAllocString(c_wchar_p(text)))
        self.ask(27, child(), value)
        strings.SysFreeString(value)


class Borrowed(Element):
    """One of the program's own objects. A turn is taking a new one after giving another back."""

    turns, gave_back = 0, False
    _held: ClassVar = Counter()

    def __init__(self, address):
        super().__init__(address)
        if address not in self._held:
            Borrowed.turns += Borrowed.gave_back
            Borrowed.gave_back = False
        self._held[address] += 1

    def __del__(self):
        super().__del__()
        self._held[self.address] -= 1
        if not self._held[self.address]:
            del self._held[self.address]
            type(self).gave_back = True


class Heard(NamedTuple):
    event: int
    name: str


class Client:
    """Hears the events of other processes, and looks each one's object up as a reader does."""

    def __init__(self):
        ctypes.OleDLL("ole32").CoInitializeEx(None, 2)
        self.heard, self._raised = [], []
        self.window = self.focus = None
        self._hook = Hook(lambda _, *event: self._raised.append(event[:4]))
        user.SetWinEventHook(FOCUS, LIVE_REGION, None, self._hook, 0, 0, 2)

    @property
    def root(self):
        answer = c_void_p()
        oleacc.AccessibleObjectFromWindow(c_void_p(self.window), CLIENT, ACCESSIBLE, byref(answer))
        return Borrowed(answer.value)

    @property
    def caret(self):
        """Where the system's caret is on the screen. A magnifier follows it."""
        about = Input(ctypes.sizeof(Input))
        thread = user.GetWindowThreadProcessId(c_void_p(self.window), None)
        assert user.GetGUIThreadInfo(thread, byref(about))
        user.ClientToScreen(c_void_p(about.windows[-1]), about.caret)
        return about.caret[0], about.caret[1]

    def find(self, role, start):
        return next(
            e for e in self.root.everything() if e.role == role and e.name.startswith(start)
        )

    def names(self, *roles):
        return [each.name for each in self.root.everything() if each.role in roles]

    def hear(self, kind, words=""):
        """The name of the next such event that has these words. Those before it are dropped."""
        deadline = time.monotonic() + PATIENCE
        passed = []
        while time.monotonic() < deadline:
            self.listen()
            while self.heard:
                passed.append(self.heard.pop(0))
                if passed[-1].event == kind and words in passed[-1].name:
                    return passed[-1].name
            user.MsgWaitForMultipleObjects(0, None, False, 50, 0x4FF)
        raise AssertionError(f"No event {kind:X} with {words!r} came, only {passed}")

    def listen(self):
        message = wintypes.MSG()
        while user.PeekMessageW(byref(message), None, 0, 0, 1):
            user.DispatchMessageW(byref(message))
        while self._raised:
            event, window, part, number = self._raised.pop(0)
            if part == CLIENT and (event == LIVE_REGION or (event in (FOCUS, VALUE) and number)):
                self._look_up(event, window, number)

    def _look_up(self, event, window, number):
        answer, which = c_void_p(), Variant()
        try:
            where = (c_void_p(window), CLIENT, c_int(number))
            oleacc.AccessibleObjectFromEvent(*where, byref(answer), byref(which))
            element = (Borrowed if number else Element)(answer.value)
            self.heard.append(Heard(event, element.name))
        except OSError as error:  # Its screen may have gone since.
            if (error.winerror or error.errno) & 0xFFFFFFFF not in (GONE, WRONG_ARGUMENT):
                raise
        else:
            if event == FOCUS:
                self.window, self.focus = window, element

    def press(self, keys):
        """Real key presses, of keys that need no Shift."""
        for key in keys:
            code = user.VkKeyScanW(ord(key)) & 0xFF if isinstance(key, str) else key
            for flags in (0, 2):
                user.keybd_event(code, user.MapVirtualKeyW(code, 0), flags, None)
                time.sleep(0.03)
