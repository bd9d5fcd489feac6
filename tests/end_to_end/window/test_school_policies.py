"""Drives that a school hides, and folders that Windows guards."""

import errno
import sys
from pathlib import Path

import pytest

from controller.storage import browsing, disk, exports, policies
from model.game import Refusal
from tests.support.driver import running

if sys.platform == "win32":
    import winreg


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("Documents", "Downloads"):
        (tmp_path / "Ana" / name).mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "Ana"))
    monkeypatch.setattr(browsing, "known_folder", lambda home, name: home / name)
    return tmp_path / "Ana"


@pytest.fixture
def set_value(monkeypatch):
    """Sets a value in the real registry, in a key that stands in for the policies' own."""
    path = rf"Software\LameGameTest-{disk.new_id()}"
    monkeypatch.setattr(policies, "EXPLORER", path)
    monkeypatch.setattr(policies, "FOLDER_GUARD_KEYS", (path,))
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, path) as key:
        yield lambda name, value, kind=winreg.REG_DWORD: winreg.SetValueEx(
            key, name, 0, kind, value
        )
    winreg.DeleteKey(winreg.HKEY_CURRENT_USER, path)


def hide_every_drive(monkeypatch, policy):
    monkeypatch.setattr(browsing, "drive_of", lambda _: "C")
    monkeypatch.setattr(browsing, "drives_in", lambda asked: {"C"} if asked == policy else set())


def start_export(app):
    app.copy("otter")
    app.press("p", "Ctrl+V", "x")


def save_as(app, name):
    app.root.focus_lastfor().type_in(str(name))
    app.press("Enter")


@pytest.mark.parametrize("path", ["c:\\", "C:/a", r"\\?\C:\a", "//./c:/a", r"\\localhost\c$\a"])
def test_a_drive_is_known_however_it_is_spelled(path):
    assert (policies.drive_of(path), policies.drive_of(r"\\server\c\a")) == ("C", "")


def test_of_a_hidden_drive_only_the_users_own_folders_can_be_reached(home, monkeypatch):
    hide_every_drive(monkeypatch, "NoDrives")
    with running() as app:
        start_export(app)
        for path in (home.parent, home.parent / "list", Path("..", "..", "list")):
            save_as(app, path)
            assert app.shows("policy hides drive C.")
        save_as(app, home / "Documents")
        app.go_to("files")
        app.press("Backspace", "Backspace")
        places = [app.page.listing.row(n)[0] for n in range(app.page.listing.count)]
        assert places == ["Documents", "Downloads", "Home folder"]
        app.press("Enter")
        app.choose("submit")
    assert [*home.parent.rglob("*.xlsx")] == [home / "Documents" / "Pasted list.xlsx"]


def test_of_a_barred_drive_nothing_can(home, monkeypatch):
    hide_every_drive(monkeypatch, "NoViewOnDrive")
    with running() as app:
        app.nav.last_folder = home
        start_export(app)
        assert (app.page.folder, app.page.listing.count) == (None, 0)
        save_as(app, home / "Documents" / "list")
        assert app.shows("policy hides drive C.")


@pytest.mark.only_on("win32")
def test_the_policies_are_read_from_the_registry(set_value):
    def has_drive_c():
        return "Drive C" in [place.cells[0] for place in browsing.usual_places()]

    assert has_drive_c()
    set_value("NoDrives", 0x2000004)
    set_value("NoViewOnDrive", b"\x09\0\0\0", winreg.REG_BINARY)
    assert (policies.drives_in("NoDrives"), has_drive_c()) == ({"C", "Z"}, False)
    assert policies.drives_in("NoViewOnDrive") == {"A", "D"}
    with pytest.raises(Refusal, match="hides drive C"):
        browsing.items_in(Path("c:/windows"))


def guard_documents(monkeypatch, number):
    def create(path, raw, real=disk.create):
        if path.parent.name == "Documents":
            raise OSError(number, "Refused")
        real(path, raw)

    monkeypatch.setattr(disk, "create", create)


def test_a_guarded_folder_is_named_as_such_and_another_is_offered(home, monkeypatch):
    guard_documents(monkeypatch, errno.ENOENT)
    monkeypatch.setattr(exports, "is_folder_guard", lambda _: True)
    with running() as app:
        start_export(app)
        save_as(app, "Week 1.2")
        assert app.shows("Controlled Folder Access") and app.shows(str(home / "Downloads"))
        app.press("Enter")
        assert app.shows("Saved as")
    assert [*home.rglob("*.xlsx")] == [home / "Downloads" / "Week 1.2.xlsx"]


@pytest.mark.only_on("win32")
@pytest.mark.parametrize(
    ("folder", "number", "mode", "is_named"),
    [
        ("Documents", errno.ENOENT, 0, True),  # The mode may not be there for us to read.
        ("Documents", errno.EACCES, 1, True),
        ("Documents", errno.EACCES, 2, False),
        ("Documents", errno.ENOSPC, 1, False),
        ("Gone/Documents", errno.ENOENT, 1, False),
    ],
)
def test_the_guard_is_blamed_only_for_its_own_errors(
    home, set_value, monkeypatch, folder, number, mode, is_named
):
    guard_documents(monkeypatch, number)
    set_value("EnableControlledFolderAccess", mode)
    with pytest.raises(Refusal) as refusal:
        exports.write_file(home / folder / "a.csv", b"")
    assert ("Controlled Folder Access" in str(refusal.value)) == is_named
