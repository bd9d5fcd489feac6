"""Looking through folders, for the page that chooses a file. All of it blocks."""

from __future__ import annotations

import os
import re
import stat
import string
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from controller.storage.disk import cause_of
from controller.storage.places import is_device, program_folder
from controller.storage.policies import drive_of, drives_in
from model.game import Refusal
from model.language import N_, _


class FolderEntry(NamedTuple):
    path: Path
    is_folder: bool
    cells: tuple[str, str, str]  # Its name, its kind and when it was changed.


def usual_places() -> list[FolderEntry]:
    """Where a teacher's files tend to be. The first is the best place to save one."""
    own = {_(name): path for name, path in own_folders().items()}
    places = own | {_("Lame Game's folder"): program_folder()}
    if sys.platform == "win32":
        places |= {
            _("Drive {letter}").format(letter=letter): Path(f"{letter}:\\")
            for letter in string.ascii_uppercase[2:]
        }
    else:
        places |= {_("Drives"): Path("/Volumes" if sys.platform == "darwin" else "/media")}
        places |= {_("This computer"): Path("/")}
    return [
        FolderEntry(path, True, (name, _("Folder"), ""))
        for name, path in places.items()
        if not is_off_limits(path) and os.path.isdir(path)
    ]


def own_folders() -> dict[str, Path]:
    home = Path(os.path.expanduser("~"))
    named = {
        name: known_folder(home, name) for name in (N_("Documents"), N_("Desktop"), N_("Downloads"))
    }
    return named | {N_("Home folder"): home}


def is_off_limits(path: Path) -> bool:
    """Whether the school's policy keeps users from this place.

    A drive that is only hidden, as C: often is, still holds the user's own folders.
    """
    whole = Path(os.path.abspath(path))
    drive = drive_of(str(whole))
    if drive in drives_in("NoViewOnDrive"):
        return True
    return drive in drives_in("NoDrives") and not any(
        map(whole.is_relative_to, own_folders().values())
    )


def check_allowed(path: Path) -> None:
    if is_off_limits(path):
        drive = drive_of(os.path.abspath(path))
        raise Refusal(
            _("This computer's policy hides drive {drive}. Choose one of the Places.").format(
                drive=drive
            )
        )


def items_in(folder: Path) -> list[FolderEntry]:
    """Its folders and then its files, each by name, without the hidden ones."""
    check_allowed(folder)
    items = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError, OverflowError):  # Such as a link that leads nowhere.
                    facts = entry.stat()
                    hidden = getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
                    if not hidden and entry.name[0] not in ".~":
                        items.append(_item(Path(entry.path), facts))
    except OSError as error:
        raise Refusal(
            _("{folder} cannot be opened, because {cause}.").format(
                folder=folder, cause=cause_of(error)
            )
        ) from error
    return sorted(items, key=lambda item: (not item.is_folder, item.path.name.casefold()))


def read_folder_name(typed: str) -> str:
    """One that Windows would take too, since the folder may be shared with it."""
    name = " ".join(typed.split()).rstrip(". ")
    if not name or is_device(name) or re.search(r'[<>:"/\\|?*]', name):
        raise Refusal('Type a name such as Class 4B, with none of < > : " / \\ | ? * in it.')
    return name


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        cause = "a file has that name" if isinstance(error, FileExistsError) else cause_of(error)
        raise Refusal(f"{path} could not be made, because {cause}.") from error
    return path


def _item(path: Path, facts: os.stat_result) -> FolderEntry:
    is_folder = stat.S_ISDIR(facts.st_mode)
    changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(facts.st_mtime))
    name = path.name.encode(errors="replace").decode()
    return FolderEntry(path, is_folder, (name, _("Folder") if is_folder else _("File"), changed))


def known_folder(home: Path, name: str) -> Path:
    """A school often moves these to a share or to OneDrive, and Windows notes where."""
    if sys.platform == "win32":
        import winreg

        value = {"Documents": "Personal", "Downloads": "{374DE290-123F-4565-9164-39C4925E467B}"}
        folders = r"Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, folders) as key:
            return Path(os.path.expandvars(winreg.QueryValueEx(key, value.get(name, name))[0]))
    return home / name
