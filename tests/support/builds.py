"""Finding the builds in dist/, and the checks that each of them must pass in the console."""

import os
import subprocess
import sys

from controller.version import VERSION
from tools.machine.commands import ROOT

FROM_SOURCE = (sys.executable, ROOT / "lamegame.pyw")
PUZZLE = "Café\tcrème brûlée\n"


def built(name):
    path = ROOT / "dist" / name
    assert path.exists(), f"{path} is missing: run `python tools/build.py` first."
    return path


def output_of(program, *arguments, typed="", folder, status=0):
    """What a program prints when it is started in this folder with its streams redirected."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(
        [*program, *arguments],
        input=typed.encode(),
        capture_output=True,
        cwd=folder,
        env=environment,
        timeout=180,
    )
    said = (result.stdout + result.stderr).decode().replace("\r\n", "\n")
    assert result.returncode == status, said
    return said


def check_console(program, folder):
    """The options work, and all four games go as they do from source with the same seed."""
    assert output_of(program, "--version", folder=folder) == f"Lame Game {VERSION}\n"
    assert "--check-puzzles FILE" in output_of(program, "--help", folder=folder)
    assert "--nonsense" in output_of(program, "--nonsense", folder=folder, status=2)

    (folder / "Liste Ж.txt").write_text(PUZZLE, encoding="utf-8")
    listed = output_of(program, "--check-puzzles", "Liste Ж.txt", folder=folder)
    assert "Café\tCRÈME BRÛLÉE" in listed

    for office_file in (f"libreoffice.{kind}" for kind in ("xlsx", "docx", "ods", "odt")):
        check = ("--check-puzzles", ROOT / "tests/model/list_reader/samples" / office_file)
        listed = output_of(program, *check, folder=folder)
        assert listed == output_of(FROM_SOURCE, *check, folder=folder)

    on_offer = ("--text", "--language", "none of them")
    listed = output_of(program, *on_offer, folder=folder, status=2)
    assert listed == output_of(FROM_SOURCE, *on_offer, folder=folder, status=2)

    play = ("--text", "--seed", "proof")
    typed = "1\n3.16\n20\n2\nJosé\nЖанна\n3\n8\n75\n4\ngive up\n5\n"
    said = output_of(program, *play, typed=typed, folder=folder)
    for line in ("Change due: $16.84", "Жанна got a", "Spin 8:", "The phrase was:"):
        assert line in said
    assert said == output_of(FROM_SOURCE, *play, typed=typed, folder=folder)
