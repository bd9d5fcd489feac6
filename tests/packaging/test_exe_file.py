"""What can be told of the Windows builds without starting them."""

import shutil
import zipfile
from pathlib import Path

import pytest

from controller.storage.school import program_copy
from controller.version import VERSION
from tests.support.builds import built
from tools.packing.contents import program_modules
from view.pictures.icon import icon_png

pytestmark = [pytest.mark.long, pytest.mark.only_on("linux", "win32")]

WINDOWED = 2  # IMAGE_SUBSYSTEM_WINDOWS_GUI
ICON, MANIFEST = 3, 24


@pytest.fixture(scope="module")
def archive():
    from PyInstaller.archive.readers import CArchiveReader

    return CArchiveReader(str(built("LameGame.exe")))


@pytest.fixture(scope="module")
def header():
    import pefile

    return pefile.PE(data=built("LameGame.exe").read_bytes())


def resources(header, kind):
    (group,) = (entry for entry in header.DIRECTORY_ENTRY_RESOURCE.entries if entry.id == kind)
    places = (entry.directory.entries[0].data.struct for entry in group.directory.entries)
    return [header.get_data(place.OffsetToData, place.Size) for place in places]


def test_it_is_small(archive):
    assert built("LameGame.exe").stat().st_size <= 10_000_000
    assert len(archive.toc) <= 250


def test_it_holds_every_module(archive, tmp_path):
    from PyInstaller.archive.readers import ZlibArchiveReader

    (tmp_path / "modules").write_bytes(archive.extract("modules.bin"))
    assert set(program_modules()) <= set(ZlibArchiveReader(str(tmp_path / "modules")).toc)


def test_windows_loads_it_whole_from_a_share_or_a_stick(header):
    assert header.FILE_HEADER.IMAGE_FILE_NET_RUN_FROM_SWAP
    assert header.FILE_HEADER.IMAGE_FILE_REMOVABLE_RUN_FROM_SWAP


def test_a_later_release_will_know_it_for_an_older_one(monkeypatch, tmp_path):
    older = Path(shutil.copy(built("LameGame.exe"), tmp_path))
    monkeypatch.setattr(program_copy, "program_parts", lambda: [built("LameGame.exe")])
    assert program_copy.older_copy_in(tmp_path) is None
    monkeypatch.setattr(program_copy, "OUR_RELEASE", (99, 0, 0))
    assert program_copy.older_copy_in(tmp_path) == older


def test_it_is_windowed_sharp_unprivileged_and_not_compressed_by_upx(header):
    (manifest,) = resources(header, MANIFEST)
    assert header.OPTIONAL_HEADER.Subsystem == WINDOWED
    assert b">true</dpiAware>" in manifest
    assert b'level="asInvoker"' in manifest
    assert not any(section.Name.startswith(b"UPX") for section in header.sections)


def test_it_has_our_icon_and_version(header):
    # Up to its header only: another Python's zlib may compress the pixels differently.
    starts = {picture[:33] for picture in resources(header, ICON)}
    assert starts >= {icon_png(size)[:33] for size in (16, 32, 48)}
    details = header.FileInfo[0][0].StringTable[0].entries
    assert details[b"ProductName"] == b"Lame Game"
    assert details[b"FileVersion"] == VERSION.encode()


def test_it_carries_the_notices_of_python_and_tk(archive):
    notices = archive.extract("NOTICES.txt")
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in notices
    assert b"Regents of the University of" in notices
    assert b"\0" not in notices
    assert notices == built("NOTICES-windows.txt").read_bytes()


def test_the_folder_build_has_its_libraries_beside_it():
    with zipfile.ZipFile(built("LameGame-folder.zip")) as folder:
        names = set(folder.namelist())
    wanted = ("LameGame.exe", "NOTICES.txt", "lamegame.example.ini", "_internal/_tkinter.pyd")
    assert names >= {f"LameGame/{name}" for name in wanted}
