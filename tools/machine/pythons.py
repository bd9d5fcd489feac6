"""The Pythons on this machine, and environments with the pinned tools in them."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tools.machine.commands import CACHE, ROOT, Failure, download, run

REQUIREMENTS = ROOT / "tools" / "requirements.txt"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
OLDEST = (3, 10)


def cached(name: str, recipe: str, make: Callable[[Path], None]) -> Path:
    """A folder in the cache, made again if its recipe has changed or it was left half made."""
    folder = CACHE / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:10]}"
    if not (folder / ".complete").exists():
        print(f"Setting up {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        CACHE.mkdir(parents=True, exist_ok=True)
        make(folder)
        (folder / ".complete").touch()
    return folder


def with_tools(python: str | Path = sys.executable) -> Path:
    """The interpreter of an environment, made from this Python, that has the pinned tools."""
    inside = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"

    def make(folder: Path) -> None:
        run([python, "-m", "venv", folder], 5)
        download([folder / inside, *PIP_INSTALL, "--requirement", REQUIREMENTS])

    identity = _ask(python, "import sys; print(sys.version, sys.base_prefix)")
    return cached("venv", identity + REQUIREMENTS.read_text(encoding="utf-8"), make) / inside


def from_conda_forge(folder: Path, *wanted: str) -> None:
    """Install packages that PyPI does not have."""
    if not shutil.which("micromamba"):
        raise Failure(
            "The Windows Python and actionlint come from conda-forge. Install micromamba "
            "(https://mamba.readthedocs.io), put it on the PATH, and try again."
        )
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder)]
    channel = ["--override-channels", "--channel", "conda-forge"]
    download([*create, *channel, *wanted], {"MAMBA_ROOT_PREFIX": str(CACHE / "conda")})


def oldest_and_newest() -> dict[str, Path]:
    """The two ends of the supported Pythons at hand that have Tk, less the one now running."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    folders = [*sorted(pyenv.glob("versions/*/bin")), *map(Path, os.get_exec_path())]
    found = {sys.version_info[:2]: Path(sys.executable)}
    for python in (path for folder in folders for path in folder.glob("python*")):
        if re.fullmatch(r"python(3\.\d\d|\.exe)", python.name):
            answer = _ask(python, "import ensurepip, sys, tkinter; print(sys.version_info[1])")
            if answer and (3, int(answer)) >= OLDEST:
                found.setdefault((3, int(answer)), python)
    ends = {min(found), max(found)} - {sys.version_info[:2]}
    return {f"{major}.{minor}": found[major, minor] for major, minor in sorted(ends)}


def _ask(python: str | Path, code: str) -> str:
    """What a Python prints for this code; nothing if it fails."""
    answer = subprocess.run([python, "-c", code], capture_output=True, text=True, timeout=60)
    return answer.stdout.strip()
