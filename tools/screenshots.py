"""Photograph the real program: the README's pictures, or every screen. It needs Linux."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support.screen import private_screen
from tools.machine import packages, wine
from tools.machine.commands import ROOT, run

THEMES = ("dark", "light", "cream", "contrast")
SIZES = ("1024x768", "1920x1080")
POSE = ("-m", "tools.posing")


@contextmanager
def camera(album: Path) -> Iterator[Path]:
    """Gives a folder in which `tools.posing` asks for pictures. Under Wine it can take none."""

    def serve() -> None:
        while not done.wait(0.02):
            for request in Path(requests).glob("*.wanted"):
                picture = album / f"{request.stem}.png"
                subprocess.run(["import", "-silent", "-window", "root", "-strip", picture])
                request.unlink()

    album.mkdir(parents=True, exist_ok=True)
    done, photographer = threading.Event(), threading.Thread(target=serve)
    with tempfile.TemporaryDirectory() as requests:
        photographer.start()
        try:
            yield Path(requests)
        finally:
            done.set()
            photographer.join()


def photograph(album: Path, scenes: str, size: str, theme: str, under_wine: bool) -> None:
    width, height = map(int, size.split("x"))
    with camera(album) as requests:
        if under_wine:
            command = [*POSE, wine.windows_path(requests), scenes, theme]
            wine.run_windows_python(command, 10, (width, height))
        else:
            with private_screen((width, height)):
                run([sys.executable, *POSE, requests, scenes, theme], 10)
    print(album, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="every screen, into build/screens")
    parser.add_argument("--wine", action="store_true", help="on Python for Windows, under Wine")
    parser.add_argument("--theme", choices=THEMES, help="with --all: only this theme")
    parser.add_argument("--size", help="with --all: only this size of screen, such as 1366x768")
    options = parser.parse_args()
    packages.install({**packages.FOR_TESTS, "imagemagick": "import"})
    if not options.all:
        photograph(ROOT / "docs" / "images", "readme", "1280x720", "dark", options.wine)
        return
    system = "wine" if options.wine else "linux"
    for size in [options.size] if options.size else SIZES:
        for theme in [options.theme] if options.theme else THEMES:
            album = ROOT / "build" / "screens" / f"{system}-{size}-{theme}"
            photograph(album, "tour", size, theme, options.wine)


if __name__ == "__main__":
    main()
