"""SAPI's calls, against objects with real tables of C functions in the order of sapi.h.

Wine has no voices, and nor has a build server. On Windows the languages are named by the system.
"""

import ctypes
import locale
import runpy
import sys
from ctypes import POINTER, c_long, c_ulong, c_void_p, c_wchar_p
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

from view.voice.engine import SpeechFailure

SOURCE = Path(__file__).parents[3] / "view" / "voice" / "sapi.py"
FUNCTION = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)
OUT, FAILED = POINTER(c_void_p), -1
UNKNOWN = "QueryInterface AddRef Release "
DATA_KEY = (
    UNKNOWN + "SetData GetData SetStringValue GetStringValue SetDWORD GetDWORD OpenKey CreateKey "
    "DeleteKey DeleteValue EnumKeys EnumValues "
)
CATEGORY = DATA_KEY + "SetId GetId GetDataKey EnumTokens"
TOKENS = UNKNOWN + "Next Skip Reset Clone Item GetCount"
VOICE = (
    UNKNOWN + "SetNotifySink SetNotifyWindowMessage SetNotifyCallbackFunction "
    "SetNotifyCallbackInterface SetNotifyWin32Event WaitForNotifyEvent GetNotifyEventHandle "
    "SetInterest GetEvents GetInfo SetOutput GetOutputObjectToken GetOutputStream Pause Resume "
    "SetVoice GetVoice Speak SpeakStream GetStatus Skip SetPriority GetPriority SetAlertBoundary "
    "GetAlertBoundary SetRate GetRate SetVolume GetVolume WaitUntilDone"
)
ARGUMENTS = {
    "GetStringValue": (c_wchar_p, OUT),
    "OpenKey": (c_wchar_p, OUT),
    "SetId": (c_wchar_p, c_long),
    "EnumTokens": (c_wchar_p, c_wchar_p, OUT),
    "Item": (c_ulong, OUT),
    "GetCount": (POINTER(c_ulong),),
    "SetVoice": (c_void_p,),
    "GetVoice": (OUT,),
    "Speak": (c_wchar_p, c_ulong, c_void_p),
}


class Windows:
    """Stands in for ole32 and all that it hands out. A voice is a name and its Language."""

    def __init__(self):
        self.voices = {
            "Speech_OneCore": [("Caroline", "C0C"), ("Matej", "41A"), ("Mute", None)],
            "Speech": [("Old", "c0c"), ("David", "409;9"), ("Odd", "0"), ("Junk", "French")],
        }
        self.held, self.kept, self.names, self.said = set(), [], {None: "usual"}, []
        self.chosen = None  # The user's own choice of voice.
        self.current, self.opened, self.broken = "usual", 0, ""

    def new(self, out, slots, **methods):
        def slot(name):
            def call(this, *values):
                if name == "Release":
                    self.held ^= {this}  # Once too often shows as a leak.
                    return 0
                return methods[name](*values) or 0 if name in methods else FAILED

            self.kept.append(FUNCTION(c_long, c_void_p, *ARGUMENTS.get(name, ()))(call))
            return ctypes.cast(self.kept[-1], c_void_p)

        table = (c_void_p * len(slots.split()))(*map(slot, slots.split()))
        self.kept.append(ctypes.pointer(table))
        out[0] = ctypes.addressof(self.kept[-1])
        self.held.add(out[0])

    def token(self, out, name, language):
        def value(key, text):
            if key != "Language" or language is None:
                return FAILED
            self.kept.append(ctypes.create_unicode_buffer(language))
            text[0] = ctypes.addressof(self.kept[-1])
            return self.held.add(text[0])

        def open_key(key, out):
            return self.new(out, DATA_KEY, GetStringValue=value) if key == "Attributes" else FAILED

        self.new(out, DATA_KEY, OpenKey=open_key)
        self.names[out[0]] = name

    def category(self, out):
        voices = []

        def set_id(name, create):
            keys = {rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\{k}\Voices": k for k in self.voices}
            return voices.extend(self.voices[keys[name]]) if name in keys else FAILED

        def enumerate_tokens(required, optional, out):
            self.new(
                out,
                TOKENS,
                GetCount=lambda count: count.__setitem__(0, len(voices)),
                Item=lambda number, out: self.token(out, *voices[number]),
            )

        self.new(out, CATEGORY, SetId=set_id, EnumTokens=enumerate_tokens)

    def voice(self, out):
        def set_voice(token):
            if self.names[token] == self.broken or (token and token not in self.held):
                return FAILED
            self.current = self.names[token]
            return 0

        def speak(text, flags, number):
            self.said += [(self.current, text)] if text else []

        def get_voice(out):
            return self.token(out, *self.chosen) if self.chosen else FAILED

        self.current = "usual"
        self.new(out, VOICE, SetVoice=set_voice, GetVoice=get_voice, Speak=speak)

    def library(self):
        def read_id(text, target):
            target.value = text[1:9].encode()

        def create(kind, outer, context, interface, out):
            makers = {b"967493776C44DF74": self.voice, b"A910187F2D3D3845": self.category}
            makers[kind.value + interface.value](ctypes.cast(out, OUT))
            return 0

        def count(step):
            self.opened += step
            return 0

        def name(number, tag, size, flags):
            tag.value = locale.windows_locale[number].replace("_", "-")

        return SimpleNamespace(
            CoInitializeEx=lambda *_: count(1),
            CoUninitialize=lambda: count(-1),
            CLSIDFromString=read_id,
            IIDFromString=read_id,
            CoCreateInstance=create,
            CoTaskMemFree=lambda text: self.held.discard(text.value),
            LCIDToLocaleName=name,
            GetUserDefaultLocaleName=lambda tag, size: name(0x416, tag, size, 0),
        )


@pytest.fixture
def windows():
    return Windows()


@pytest.fixture
def sapi(windows, monkeypatch):
    real = {"kernel32": ctypes.WinDLL("kernel32")} if sys.platform == "win32" else {}
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: real.get(name, windows.library()), False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", FUNCTION, False)
    with mock.patch("sys.platform", "win32"):
        sapi = runpy.run_path(str(SOURCE))["Sapi"]()
    yield sapi
    sapi.close()
    assert (windows.held, windows.opened) == (set(), 0)


def test_it_finds_each_language_once_and_passes_over_voices_that_name_none(sapi):
    assert sapi.tags() == ["fr-CA", "hr-HR", "en-US"]


def test_the_users_own_voice_is_preferred_and_is_the_one_for_its_tag(sapi, windows):
    windows.chosen = ("Zira", "409")
    own, region = sapi.preferred()
    sapi.start("owl", 0, "en-US")
    assert (own, "-" in region, windows.said) == ("en-US", True, [("Zira", "owl")])


def test_a_language_pack_comes_first_and_the_usual_voice_returns_afterwards(sapi, windows):
    for text, tag in [("Listen", ""), ("la marée", "fr-CA"), ("tide", ""), ("owl", "en-US")]:
        sapi.start(text, 0, tag)
    assert [voice for voice, _ in windows.said] == ["usual", "Caroline", "usual", "David"]
    assert windows.said[1][1] == "la marée"


def test_a_windows_without_language_packs_has_its_older_voices(sapi, windows):
    del windows.voices["Speech_OneCore"]
    sapi.start("la marée", 0, "fr-CA")
    assert windows.said == [("Old", "la marée")]


def test_a_voice_that_fails_is_not_replaced_by_the_usual_one_and_is_tried_again(sapi, windows):
    windows.broken = "Caroline"
    for tag in ("fr-CA", "de-DE"):
        with pytest.raises(SpeechFailure, match="Windows could not speak"):
            sapi.start("la marée", 0, tag)
    windows.broken = ""
    sapi.start("le phare", 0, "fr-CA")
    assert windows.said == [("Caroline", "le phare")]
