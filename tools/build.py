"""Make Lame Game's builds in dist/, setting up whatever they need.

With no target, makes all that this machine can: Linux makes the Windows builds too, under Wine.
"""

from __future__ import annotations

import argparse
import hashlib
import platform
import shutil
import sys
import tempfile
import zipapp
from collections.abc import Callable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from controller.notices import NOTICES_FILE
from tools.machine import packages, wine
from tools.machine.commands import ROOT, Failure, run
from tools.machine.pythons import with_tools
from tools.packing.contents import program_files

DIST = ROOT / "dist"
EXAMPLE = ROOT / "lamegame.example.ini"
SUMS = "SHA256SUMS.txt"
BARE_TK = "import tkinter\ntkinter.Tk().mainloop()\n"


def exe() -> None:
    """LameGame.exe, the one file for Windows"""
    work = _pyinstaller("exe", for_windows=True)
    shutil.copy(work / "LameGame.exe", DIST)
    shutil.copy(work / "build" / NOTICES_FILE, DIST / "NOTICES-windows.txt")


def folder() -> None:
    """LameGame-folder.zip, for Windows labs that forbid unpacking into the temp folder"""
    work = _pyinstaller("folder", "--folder", for_windows=True)
    shutil.copy(EXAMPLE, work / "LameGame")
    shutil.copy(work / "build" / NOTICES_FILE, work / "LameGame")
    shutil.make_archive(str(DIST / "LameGame-folder"), "zip", work, "LameGame")


def native() -> None:
    """LameGame, the one file for this Linux or Mac"""
    work = _pyinstaller("native")
    shutil.copy(work / "LameGame", DIST)
    shutil.copy(work / "build" / NOTICES_FILE, DIST / f"NOTICES-{platform.system().lower()}.txt")


def app() -> None:
    """LameGame-app.zip, the application for macOS"""
    work = _pyinstaller("app", "--folder")
    # Unlike zipfile, ditto keeps the links that the application's signature covers.
    run(["ditto", "-c", "-k", "--keepParent", work / "LameGame.app", DIST / "LameGame-app.zip"], 5)


def pyz(destination: Path = DIST) -> None:
    """lamegame.pyz, for any computer with Python"""
    with tempfile.TemporaryDirectory() as stage:
        shutil.copy(ROOT / "tools/packing/zipped.py", Path(stage, "__main__.py"))
        shutil.copy(ROOT / "lamegame.pyw", Path(stage, "lamegame.py"))
        for file in program_files():
            (stage / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, stage / file)
        archive = destination / "lamegame.pyz"
        zipapp.create_archive(stage, archive, "/usr/bin/env python3", compressed=True)


def wheel() -> None:
    """the wheel that pip installs"""
    for older in DIST.glob("*.whl"):
        older.unlink()
    run([with_tools(), "-m", "hatchling", "build", "--target", "wheel", "--directory", DIST], 5)


def pack_bare_tk(source: str = BARE_TK) -> Path:
    """A bare Tk program packed just as `native` is: the benchmark's baseline."""
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "bare.py")
        script.write_text(source, encoding="utf-8")
        work = _pyinstaller("bare", "--script", str(script))
    return work / ("LameGame.exe" if sys.platform == "win32" else "LameGame")


def _pyinstaller(name: str, *options: str, for_windows: bool = False) -> Path:
    """Run build.spec in a new folder under build/, and give that folder."""
    work = f"build/{name}"
    shutil.rmtree(ROOT / work, ignore_errors=True)
    # The column of each instruction is a quarter of compiled code, and no error log shows it.
    arguments = ["-X", "no_debug_ranges", "-m", "PyInstaller", "--log-level=WARN"]
    arguments += ["--distpath", work, "--workpath", work, "build.spec", "--", *options]
    if for_windows and sys.platform != "win32":
        wine.run_windows_python(arguments, 10)
    else:
        packages.install(packages.FOR_PYINSTALLER)
        run([with_tools(), *arguments], 10)
    return ROOT / work


def write_sums(folder: Path) -> None:
    """List every file's SHA-256, in the form that `sha256sum --check` reads."""
    files = sorted(file for file in folder.iterdir() if file.is_file() and file.name != SUMS)
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    (folder / SUMS).write_bytes("".join(lines).encode())


def possible_targets() -> dict[str, Callable[[], None]]:
    """What can be built on this machine, by name."""
    builds: dict[str, list[Callable[[], None]]] = {"win32": [exe, folder], "darwin": [native, app]}
    if platform.machine() == "x86_64":
        builds["linux"] = [exe, folder, native]
    return {build.__name__: build for build in [*builds.get(sys.platform, [native]), pyz, wheel]}


def main() -> int:
    targets = possible_targets()
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="targets:\n" + "\n".join(f"  {n:8}{make.__doc__}" for n, make in targets.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    chosen = parser.parse_args().targets or list(targets)
    if unknown := [name for name in chosen if name not in targets]:
        parser.error(f"this machine builds {', '.join(targets)}, but not {', '.join(unknown)}")
    DIST.mkdir(exist_ok=True)
    try:
        packages.install({})
        for name in chosen:
            print(f"Building {targets[name].__doc__}", flush=True)
            targets[name]()
    except Failure as failure:
        print(failure, file=sys.stderr)
        return 1
    shutil.copy(EXAMPLE, DIST)
    write_sums(DIST)
    for file in sorted(DIST.iterdir()):
        print(f"{file.stat().st_size:>12,}  dist/{file.name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
