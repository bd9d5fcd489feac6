"""What the operating system can tell us about the person at the screen, and what we tell it."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from controller.languages import LANGUAGE
from controller.storage.personal.settings import TEXT_SIZES
from model.language import code_of


def system_defaults() -> dict[str, str]:
    """Values for the settings that the system has a view on. Nothing, where it has none."""
    if sys.platform == "win32":
        defaults = _windows_defaults()
    else:
        defaults = {"voice": "on"} if orca_is_running() else {}
    codes = dict.fromkeys(filter(None, map(code_of, system_languages())))
    return defaults | ({LANGUAGE: " ".join(codes)} if set(codes) - {"en"} else {})


def system_languages() -> list[str]:
    """The tags of the user's languages, the best first. As for gettext, LANGUAGE outranks all."""
    if named := os.environ.get("LANGUAGE"):
        return named.split(":")
    if sys.platform == "win32":
        import ctypes

        name, kernel = ctypes.create_unicode_buffer(85), ctypes.windll.kernel32
        kernel.LCIDToLocaleName(kernel.GetUserDefaultUILanguage(), name, len(name), 0)
        return [name.value]
    if sys.platform == "darwin":
        import plistlib

        path = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with suppress(OSError, ValueError, KeyError), open(path, "rb") as file:
            return [str(tag) for tag in plistlib.load(file)["AppleLanguages"]]
    return [*filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))][:1]


def declare_dpi_aware() -> None:
    """Ask Windows for real pixels rather than a blurred enlargement. Call this before `Tk()`."""
    if sys.platform == "win32":
        import ctypes

        # Level 1 is one scale for every monitor. Tk 8.6 cannot follow a scale for each.
        with suppress(OSError, AttributeError):
            ctypes.WinDLL("shcore").SetProcessDpiAwareness(1)


def restore_library_path() -> None:
    """A build points this at its own libraries, which the programs that we start must not load."""
    if not getattr(sys, "frozen", False):
        return
    if sys.platform == "win32":
        import ctypes

        # Python still finds ours, since each lies beside the module that needs it.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in os.environ:
            os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")


def orca_is_running(processes: str = "/proc") -> bool:
    """Whether this user runs Linux's screen reader."""
    # Orca speaks through Speech Dispatcher. Without that, the search is not worth its time.
    runtime = os.environ.get("XDG_RUNTIME_DIR", "")
    if not os.path.isdir(f"{runtime}/speech-dispatcher") or not os.path.isdir(processes):
        return False
    for number in filter(str.isdigit, os.listdir(processes)):
        with suppress(OSError), open(f"{processes}/{number}/comm", "rb") as name:
            owner = os.fstat(name.fileno()).st_uid
            if name.read() == b"orca\n" and owner == os.stat(runtime).st_uid:
                return True
    return False


if sys.platform == "win32":
    GET_HIGH_CONTRAST = 0x42
    GET_SCREEN_READER = 0x46
    GET_ANIMATION = 0x1042

    def _windows_defaults() -> dict[str, str]:
        defaults = {}
        if _has_high_contrast():
            defaults["theme"] = "contrast"
        if not _system_switch(GET_ANIMATION, if_unknown=True):
            defaults["reduced_motion"] = "on"
        # Narrator is the one screen reader that does not set the system's switch.
        has_narrator = registry_number(r"Software\Microsoft\Narrator\NoRoam", "RunningState")
        if has_narrator or _system_switch(GET_SCREEN_READER, if_unknown=False):
            defaults["screen_reader"] = "on"
        percent = registry_number(r"Software\Microsoft\Accessibility", "TextScaleFactor")
        size = min(TEXT_SIZES, key=lambda size: abs(int(size) - percent))
        if size != "100":
            defaults["text_size"] = size
        return defaults

    def _system_switch(question: int, if_unknown: bool) -> bool:
        import ctypes

        answer = ctypes.c_int(if_unknown)
        ctypes.windll.user32.SystemParametersInfoW(question, 0, ctypes.byref(answer), 0)
        return bool(answer.value)

    def _has_high_contrast() -> bool:
        import ctypes

        class HighContrast(ctypes.Structure):
            _fields_ = (
                ("size", ctypes.c_uint),
                ("flags", ctypes.c_uint),
                ("name", ctypes.c_void_p),
            )

        answer = HighContrast(size=ctypes.sizeof(HighContrast))
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(GET_HIGH_CONTRAST, answer.size, ctypes.byref(answer), 0)
        return bool(answer.flags & 1)

    def registry_number(path: str, name: str) -> int:
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            value, _ = winreg.QueryValueEx(key, name)
            return value if isinstance(value, int) else 0
        return 0
