"""What a build holds, checked without making one."""

import ast
import struct
import sys

import pytest

from tests.support.builds import output_of
from tools.machine.commands import ROOT
from tools.packing import contents, resources


def imported_modules(file):
    for node in ast.walk(ast.parse((ROOT / file).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_program_needs_nothing_that_the_builds_leave_out():
    """Even through another module, or in a function that is seldom called."""
    sources = [file for file in contents.program_files() if file.suffix == ".py"]
    needed = {name for file in sources for name in imported_modules(file)} - {"_typeshed"}
    if sys.platform != "win32":
        needed -= {"controller.console.windows", "view.voice.sapi", "msvcrt", "winreg", "winsound"}
    assert "tkinter" in needed
    block = f"import sys; sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES!r}))"
    code = "\n".join([block, *(f"import {name}" for name in sorted(needed))])
    assert output_of([sys.executable, "-S", "-c", code], folder=ROOT) == ""


def test_modules_that_are_imported_by_name_are_packed():
    modules = contents.program_modules()
    assert {"model", "model.puzzles.letters", "controller.app"} <= set(modules)
    assert any(module.startswith("view.screens.") for module in modules)
    assert any(module.startswith("controller.games.") for module in modules)


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("_tcl_data\\encoding\\cp1252.enc", True),
        ("tcl8\\8.5\\msgcat-1.6.1.tm", True),
        ("VCRUNTIME140.dll", True),
        ("libXft.so.2", True),
        ("_tcl_data\\tzdata\\Europe\\Oslo", False),
        ("_tcl_data/tcl8/http-2.9.8.tm", False),
        ("api-ms-win-crt-heap-l1-1-0.dll", False),
        ("libfontconfig.so.1", False),
    ],
)
def test_the_trim(name, needed):
    assert contents.is_needed(name) is needed


def test_each_entry_of_the_windows_icon_points_at_a_picture_of_its_size():
    icon = resources.windows_icon()
    sizes = []
    for entry in range(struct.unpack_from("<H", icon, 4)[0]):
        side, length, offset = struct.unpack_from("<B7xII", icon, 6 + 16 * entry)
        picture = icon[offset : offset + length]
        assert (picture[1:4], picture[-8:-4]) == (b"PNG", b"IEND")
        assert struct.unpack_from(">II", picture, 16) == (side or 256, side or 256)
        sizes.append(side or 256)
    assert {16, 32, 48, 256} <= set(sizes)
