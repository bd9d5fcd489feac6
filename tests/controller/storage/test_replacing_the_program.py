"""An older copy of the program in a class's folder is found, and replaced."""

import os
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest

from controller.storage.lab import Lab
from controller.storage.lab_parser import read_lab
from controller.storage.school import program_copy
from controller.storage.school.program_copy import copy_program, older_copy_in
from controller.version import VERSION
from model.game import Refusal


def release(path, version, product="Lame Game"):
    if path.suffix == ".pyz":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            name = "controller/version.py" if product == "Lame Game" else "other.py"
            archive.writestr(name, f'VERSION = "{version}"\n')
    else:
        # Only what is read of an .exe. The tests of the builds try a real one.
        details = ("VS_VERSION_INFO", "ProductName", product, "ProductVersion", version, "")
        resources = "\0".join(details).encode("utf-16-le")
        section = struct.pack("<8s8xII", b".rsrc", len(resources), 8192)
        path.write_bytes((b"MZ".ljust(600) + section).ljust(8192) + resources)
    return path


@pytest.fixture(params=[".exe", ".pyz"])
def ours(request, tmp_path, monkeypatch):
    program = release(tmp_path / f"LameGame (1){request.param}", VERSION)
    monkeypatch.setattr(program_copy, "program_parts", lambda: [program])
    return program


@pytest.fixture
def theirs(ours, tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class" / f"Spelling{ours.suffix}"


@pytest.mark.parametrize("version", ["1.0.0", "1.1.0"])
def test_an_older_copy_is_replaced_under_its_own_name(ours, theirs, version):
    assert older_copy_in(release(theirs, version).parent) == theirs
    assert copy_program(theirs.parent, Lab()) == theirs
    assert [path.read_bytes() for path in theirs.parent.iterdir()] == [ours.read_bytes()]
    assert older_copy_in(theirs.parent) is None


@pytest.mark.parametrize(("version", "why"), [(VERSION, "already"), ("9.0.0", "newer")])
def test_the_same_release_or_a_newer_one_is_left_alone(theirs, version, why):
    assert older_copy_in(release(theirs, version).parent) is None
    with pytest.raises(Refusal, match=why):
        copy_program(theirs.parent, Lab())


def test_other_programs_and_damaged_files_are_not_ours(theirs):
    whole = release(theirs, "1.0.0", "Same Game").read_bytes()
    for content in (whole, whole[:700], b""):
        theirs.write_bytes(content)
        assert older_copy_in(theirs.parent) is None
    assert older_copy_in(theirs.parent / "missing") is None


def test_a_copy_that_cannot_be_renamed_stays_and_the_teacher_is_told(theirs, monkeypatch):
    before = release(theirs, "1.1.0").read_bytes()

    def refuse(old, new):
        raise PermissionError(13, "In use", str(old), None, str(new))

    monkeypatch.setattr(os, "rename", refuse)
    with pytest.raises(Refusal, match="when the pupils have closed it"):
        copy_program(theirs.parent, Lab())
    assert [path.read_bytes() for path in theirs.parent.iterdir()] == [before]


@pytest.mark.only_on("win32")
def test_a_running_program_is_replaced(tmp_path, monkeypatch):
    ours = release(tmp_path / "LameGame.exe", VERSION)
    monkeypatch.setattr(program_copy, "program_parts", lambda: [ours])
    theirs = tmp_path / "class" / ours.name
    theirs.parent.mkdir()
    theirs.write_bytes(Path(os.environ["COMSPEC"]).read_bytes())
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([theirs, "/c", "echo ready & pause"], **pipes) as running:
        running.stdout.readline()
        copy_program(theirs.parent, Lab())
        assert running.poll() is None
        running.kill()
    assert theirs.read_bytes() == ours.read_bytes()


def test_a_copy_keeps_the_labs_limits_but_not_its_pin_or_folders(theirs, tmp_path):
    settings = {"text_size": "150", "till": "1,10,25"}
    limits = Lab(("cards", "spell"), betting=False, settings=settings, language="en")
    copy_program(theirs.parent, limits._replace(pin="0427", results=tmp_path))
    assert read_lab(theirs.parent, {"cards": "High Card", "spell": "Spell it"}) == limits


def test_a_language_that_the_lab_added_comes_too(theirs, tmp_path, monkeypatch):
    monkeypatch.setattr(program_copy, "program_folder", lambda: tmp_path)
    (tmp_path / "it.mo").write_bytes(b"Italian")
    copy_program(theirs.parent, Lab())
    assert theirs.with_name("it.mo").read_bytes() == b"Italian"


def test_settings_that_the_folder_has_already_are_kept(theirs):
    own = theirs.with_name("lamegame.ini")
    own.write_text("theme = light")
    copy_program(theirs.parent, Lab(betting=False))
    assert own.read_text() == "theme = light"
