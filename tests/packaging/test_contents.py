"""What a build holds, checked without making one."""

import ast
import struct
import sys
import zipfile

import pytest

from tests.support.builds import output_of
from tools.machine.commands import ROOT, Failure
from tools.packing import contents, licences, resources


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
        needed -= {"controller.windows_console", "view.voice.sapi", "msvcrt", "winreg"}
        needed -= {"view.input.windows_typing", "view.audio.windows"}
        needed -= {f"view.access.{name}" for name in ("com", "accessible", "bridge")}
    assert "tkinter" in needed
    block = f"import sys; sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES!r}))"
    code = "\n".join([block, *(f"import {name}" for name in sorted(needed))])
    assert output_of([sys.executable, "-S", "-c", code], folder=ROOT) == ""


def test_modules_that_are_imported_by_name_are_packed():
    modules = contents.program_modules()
    assert {"model", "model.puzzles.letters", "view.app"} <= set(modules)
    assert any(module.startswith("view.screens.") for module in modules)
    assert any(module.startswith("controller.games.") for module in modules)


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("_tcl_data\\encoding\\cp1252.enc", True),
        ("tcl8\\8.5\\msgcat-1.6.1.tm", True),
        ("tcl9\\9.0\\msgcat-1.7.1.tm", True),
        ("tcl9tk90.dll", True),
        ("libtommath.dll", True),
        ("tcl9/9.0/http-2.10.2.tm", False),
        ("_tcl_data/cookiejar0.2/idna.tcl", False),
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


@pytest.fixture
def python_licence(tmp_path, monkeypatch):
    """A Python of its own, on a computer whose package managers know nothing of it."""
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr(licences.sysconfig, "get_path", lambda name: str(tmp_path))
    monkeypatch.setattr(licences.shutil, "which", lambda name: None)
    monkeypatch.setattr(licences, "SYSTEM_FOLDERS", ())
    (tmp_path / "LICENSE.txt").write_text("Python's terms")
    return tmp_path / "LICENSE.txt"


def test_tk_8_has_its_licence_among_its_scripts(python_licence, tmp_path):
    (tmp_path / "license.terms").write_bytes(b"Tk's\r\nterms")
    assert "= Tcl/Tk =====\n\nTk's\nterms" in licences.gather_notices([tmp_path / "tk.tcl"])


@pytest.mark.parametrize("name", ["tcl9tk90.dll", "libtcl9tk9.0.so"])
def test_tk_9_has_its_licence_inside_its_library(python_licence, tmp_path, name):
    library = tmp_path / name
    library.write_bytes(b"machine code")
    with pytest.raises(Failure, match="licence of tk"):
        licences.gather_notices([library])
    with zipfile.ZipFile(library, "a") as scripts:
        scripts.writestr("tk_library/license.terms", "Tk's terms")
    assert "= Tcl/Tk =====\n\nTk's terms" in licences.gather_notices([library])


def test_a_python_whose_own_licence_includes_that_of_tk(python_licence):
    python_licence.write_text("Python's terms, and those of Scriptics Corporation")
    assert ", Tcl/Tk =====\n\nPython's terms, and" in licences.gather_notices([])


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
