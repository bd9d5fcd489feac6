"""The system packages that the tests and builds need on Linux, and how they get there."""

from __future__ import annotations

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig

from tools.machine.commands import Failure, download, succeeds

# Debian's name for each package, and a program that shows it to be installed.
FOR_A_SCREEN = {"xvfb": "Xvfb", "openbox": "openbox"}
FOR_TRANSLATIONS = {"gettext": "xgettext"}
FOR_TESTS = {
    **FOR_A_SCREEN,
    **FOR_TRANSLATIONS,
    "xdotool": "xdotool",
    "x11-xkb-utils": "setxkbmap",
    "espeak-ng": "espeak-ng",
    "fontconfig": "fc-list",
    "libgdk-pixbuf2.0-bin": "gdk-pixbuf-thumbnailer",
}
FOR_LONG_TESTS = {
    "git": "git",
    "xterm": "xterm",
    "imagemagick": "import",
    "util-linux": "setpriv",
    "pulseaudio": "pulseaudio",
    "pulseaudio-utils": "parecord",
}
FOR_PYINSTALLER = {"binutils": "objdump"}
FOR_WINE = {**FOR_A_SCREEN, "wine": "wine", "wine64": "wine"}


def install(packages: dict[str, str]) -> None:
    """Install those of these packages that are missing, with what Python and Tk need."""
    if sys.platform == "linux":
        missing = [package for package, program in packages.items() if not shutil.which(program)]
        missing += _missing_parts_of_python()
        if "fontconfig" in packages and not _has_font("Liberation Sans"):
            missing.append("fonts-liberation")
        if missing:
            _apt_get(missing)
    if importlib.util.find_spec("_tkinter") is None:
        raise Failure(f"{sys.executable} has no Tk. Use a Python in which `import tkinter` works.")


def _missing_parts_of_python() -> list[str]:
    """Debian splits its own Python into several packages."""
    if sys.base_prefix != "/usr":
        return []
    parts = {"python3-tk": "_tkinter", "python3-venv": "ensurepip"}
    missing = [package for package, name in parts.items() if not importlib.util.find_spec(name)]
    library = os.path.join(*sysconfig.get_config_vars("LIBDIR", "INSTSONAME"))
    if os.path.exists("/etc/debian_version") and not os.path.exists(library):
        missing.append(f"libpython{sysconfig.get_python_version()}")
    return missing


def _has_font(family: str) -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", family]))


def _apt_get(packages: list[str]) -> None:
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        raise Failure(f"Install your system's equivalents of these Debian packages: {names}")
    as_root = [] if succeeds(["test", "-w", "/var/lib/dpkg"]) else ["sudo", "--non-interactive"]
    if not succeeds([*as_root, "true"]):
        raise Failure(f"Install these packages, then try again:\n  sudo apt-get install {names}")
    print(f"Installing {names}", flush=True)
    apt_get = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt_get += ["-o", "DPkg::Lock::Timeout=300", "-o", "Dpkg::Use-Pty=0"]
    download([*apt_get, "update"])
    download([*apt_get, "install", "--yes", "--no-install-recommends", *packages])
