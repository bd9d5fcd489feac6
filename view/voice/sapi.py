"""Speech on Windows: SAPI, called through ctypes.

A COM object is a pointer to a table of functions. The slots below are places in those tables.
Each installed voice has a token, which tells its language and can be handed to `SetVoice`.
"""

from __future__ import annotations

import ctypes
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_long, c_ulong, c_void_p, c_wchar_p

from view.voice.engine import SpeechFailure

assert sys.platform == "win32"  # This also tells mypy to pass over the file elsewhere.

# Each is a class and its interface.
SP_VOICE = "{96749377-3391-11D2-9EE3-00C04F797396}", "{6C44DF74-72B9-4992-A1EC-EF996E0422D4}"
SP_CATEGORY = "{A910187F-0C7A-45AC-92CC-59EDAFB77B53}", "{2D3D3845-39AF-4850-BBF9-40B49780011D}"
RELEASE = 2
SET_VOICE, GET_VOICE, SPEAK, SET_RATE, WAIT_UNTIL_DONE = 18, 19, 20, 28, 32  # Of ISpVoice.
SET_ID, ENUM_TOKENS = 15, 18  # Of ISpObjectTokenCategory.
ITEM, GET_COUNT = 7, 8  # Of IEnumSpObjectTokens.
GET_STRING_VALUE, OPEN_KEY = 6, 9  # Of ISpDataKey, which every token is too.
# Language packs put their voices in the first.
CATEGORIES = (
    r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices",
    r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices",
)
# Without NOT_XML, text that starts with "<" would be taken as markup.
ASYNC, PURGE, NOT_XML = 1, 2, 16
MULTITHREADED, IN_PROCESS = 0, 1
LONGEST_TAG, ALLOW_NO_REGION = 85, 0x08000000
NOT_FOUND = -0x7FFBAFC6  # SAPI's own error 8004503A.
RATES = {-2: -5, -1: -2, 0: 0, 1: 3, 2: 6}  # SAPI's own scale runs from -10 to 10.


def _call(
    target: c_void_p,
    slot: int,
    *values: c_long | c_ulong | c_wchar_p | c_void_p,
) -> int:
    table = ctypes.cast(target, ctypes.POINTER(ctypes.POINTER(c_void_p)))[0]
    signature = ctypes.WINFUNCTYPE(c_long, c_void_p, *map(type, values))
    return int(signature(table[slot])(target, *values))


def _into(result: c_void_p | c_ulong) -> c_void_p:
    """The address at which a call leaves its result."""
    return c_void_p(ctypes.addressof(result))


@contextmanager
def _borrowed() -> Iterator[c_void_p]:
    """A place for an object that a call hands out. It stays empty if the call fails."""
    target = c_void_p()
    try:
        yield target
    finally:
        if target:
            _call(target, RELEASE)


class Sapi:
    def __init__(self) -> None:
        self._ole = ctypes.WinDLL("ole32")
        self._kernel = ctypes.WinDLL("kernel32")
        self._voice = c_void_p()
        self._tokens: dict[str, c_void_p] = {}  # The best voice of each tag.
        self._tag = ""
        self._com_is_open = False

    def tags(self) -> list[str]:
        if not self._tokens:
            installed = (each for category in CATEGORIES for each in self._tokens_in(category))
            for token in (*self._usual_token(), *installed):
                tag = self._tag_of(token)
                if tag and tag not in self._tokens:
                    self._tokens[tag] = token
                else:
                    _call(token, RELEASE)
        return list(self._tokens)

    def preferred(self) -> list[str]:
        region, tags = ctypes.create_unicode_buffer(LONGEST_TAG), []
        for token in self._usual_token():
            tags.append(self._tag_of(token))
            _call(token, RELEASE)
        self._kernel.GetUserDefaultLocaleName(region, LONGEST_TAG)
        return [*tags, region.value]

    def start(self, text: str, pace: int, tag: str) -> None:
        if not self._voice:
            self._check(self._create(SP_VOICE, self._voice))
        if tag != self._tag:
            self._choose(tag)
        _call(self._voice, SET_RATE, c_long(RATES[pace]))  # The wrong pace is better than silence.
        self._check(self._speak(text))

    def is_done(self) -> bool:
        return not self._voice or self._check(_call(self._voice, WAIT_UNTIL_DONE, c_ulong(0))) == 0

    def stop(self) -> None:
        if self._voice:
            self._speak(None)

    def close(self) -> None:
        self.stop()
        for held in filter(None, (self._voice, *self._tokens.values())):
            _call(held, RELEASE)
        self._voice, self._tokens, self._tag = c_void_p(), {}, ""
        if self._com_is_open:
            self._com_is_open = False
            self._ole.CoUninitialize()

    def _create(self, ids: tuple[str, str], target: c_void_p) -> int:
        self._com_is_open = self._com_is_open or self._ole.CoInitializeEx(None, MULTITHREADED) >= 0
        kind, interface = ctypes.create_string_buffer(16), ctypes.create_string_buffer(16)
        self._ole.CLSIDFromString(ids[0], kind)
        self._ole.IIDFromString(ids[1], interface)
        return int(self._ole.CoCreateInstance(kind, None, IN_PROCESS, interface, _into(target)))

    def _choose(self, tag: str) -> None:
        """No token means the usual voice. If the right one fails, nothing is said."""
        self.stop()
        if tag and tag not in self.tags():
            self._check(NOT_FOUND)
        self._check(_call(self._voice, SET_VOICE, self._tokens[tag] if tag else c_void_p()))
        self._tag = tag

    def _usual_token(self) -> list[c_void_p]:
        """That of the voice which the user has chosen, if there is one."""
        token = c_void_p()
        with _borrowed() as voice:
            if self._create(SP_VOICE, voice) >= 0:
                _call(voice, GET_VOICE, _into(token))
        return [token] if token else []

    def _tokens_in(self, name: str) -> Iterator[c_void_p]:
        """None at all where this Windows lacks the category."""
        count = c_ulong()
        with _borrowed() as category, _borrowed() as tokens:
            self._create(SP_CATEGORY, category)
            if category and _call(category, SET_ID, c_wchar_p(name), c_long(False)) >= 0:
                _call(category, ENUM_TOKENS, c_wchar_p(), c_wchar_p(), _into(tokens))
            if tokens:
                _call(tokens, GET_COUNT, _into(count))
            for number in range(count.value):
                token = c_void_p()
                if _call(tokens, ITEM, c_ulong(number), _into(token)) >= 0:
                    yield token

    def _tag_of(self, token: c_void_p) -> str:
        """A token gives numbers such as `40C` or `409;9`, its own first. Windows names them."""
        text, tag = c_void_p(), ctypes.create_unicode_buffer(LONGEST_TAG)
        with _borrowed() as attributes:
            _call(token, OPEN_KEY, c_wchar_p("Attributes"), _into(attributes))
            if attributes:
                _call(attributes, GET_STRING_VALUE, c_wchar_p("Language"), _into(text))
        numbers = ctypes.wstring_at(text) if text else ""
        self._ole.CoTaskMemFree(text)
        first = re.match(r"[0-9A-Fa-f]{1,4}\b", numbers)
        # A number with no language in its low bits would be named as the user's own language.
        if first and (number := int(first[0], 16)) & 0x3FF:
            self._kernel.LCIDToLocaleName(number, tag, LONGEST_TAG, ALLOW_NO_REGION)
        return tag.value

    def _speak(self, text: str | None) -> int:
        flags = c_ulong(ASYNC | PURGE | NOT_XML)
        return _call(self._voice, SPEAK, c_wchar_p(text), flags, c_void_p())

    def _check(self, result: int) -> int:
        if result < 0:
            self.close()  # The next speech starts afresh, and finds headphones plugged in since.
            raise SpeechFailure(
                f"Windows could not speak (error {result & 0xFFFFFFFF:08X}). Check that speakers "
                "or headphones are connected, and that Windows' Speech settings show a voice."
            )
        return result
