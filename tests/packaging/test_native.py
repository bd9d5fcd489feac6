"""The executable in dist/ that is made for the platform which the tests are on."""

import hashlib
import shutil
import sys

import pytest

from tests.support.builds import built, check_console

pytestmark = pytest.mark.long


def test_it_plays_every_game_in_the_console(tmp_path):
    name = "LameGame.exe" if sys.platform == "win32" else "LameGame"
    check_console([shutil.copy(built(name), tmp_path)], tmp_path)


def test_the_sums_are_those_of_every_file():
    sums = built("SHA256SUMS.txt")
    listed = dict(line.split("  ")[::-1] for line in sums.read_text().splitlines())
    files = [file for file in sums.parent.iterdir() if file != sums and file.is_file()]
    assert listed == {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}
    assert "lamegame.example.ini" in listed
