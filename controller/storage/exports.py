"""Writing a file that the user asked for, such as a workbook or a worksheet."""

from __future__ import annotations

import os
import stat
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from controller.storage import disk
from controller.storage.browsing import is_off_limits, own_folders
from controller.storage.policies import is_folder_guard
from model.game import Refusal
from model.language import _
from model.spreadsheet import Rows, csv_bytes
from model.xlsx import xlsx_bytes

WORKBOOK, CSV, PAGE = ".xlsx", ".csv", ".html"
OPENING_SECONDS = 3  # An opener that has not failed by then is showing the file.
LONGEST_WINDOWS_FOLDER = 225  # In a longer one, a draft's name passes Windows' limit of 260.


class GuardedFolder(Refusal):
    """Windows' Controlled Folder Access has stopped the file. It may go in `instead`."""

    def __init__(self, path: Path) -> None:
        # Unless a school adds them, these two are not among the guarded folders.
        others = [own_folders()[name] for name in ("Downloads", "Home folder")]
        usable = (one for one in others if not is_off_limits(one) and os.path.isdir(one))
        self.instead = next((one for one in usable if one != path.absolute().parent), None)
        instead = self.instead or _("another folder")
        super().__init__(
            _(
                "{path} could not be written. The likely cause is Controlled Folder Access, a "
                "part of Windows Security that guards folders such as Documents. Save it in "
                "{folder}, or ask a technician to allow Lame Game."
            ).format(path=path, folder=instead)
        )


def page_bytes(html: str) -> bytes:
    """A name from a foreign disk may hold characters that UTF-8 cannot."""
    return html.encode(errors="replace")


def write_table(path: Path, rows: Rows) -> None:
    """A workbook if the name asks for one, and otherwise CSV."""
    write_file(path, xlsx_bytes(rows) if path.suffix.lower() == WORKBOOK else csv_bytes(rows))


def write_file(path: Path, data: bytes) -> None:
    """Write all of the file, or leave what was there as it was and refuse with the cause."""
    with writing(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device, such as /dev/stdout, must not be replaced.
        elif os.path.lexists(path):
            disk.replace(Path(os.path.realpath(path)), data)
        else:
            disk.create(path, data)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Refuse with the cause if this file may not be written, or if writing it fails."""
    try:
        if not (cause := _why_not(path)):
            yield
    except (OSError, ValueError) as error:
        if _is_guarded(path, error):
            raise GuardedFolder(path) from error
        # Windows will not replace a file that a program has open.
        is_held = isinstance(error, PermissionError) and error.filename2 is not None
        if is_held and sys.platform == "win32" and path.suffix.lower() in (WORKBOOK, CSV):
            # Translators: this and the other texts that begin with "it is" follow "could not be
            # written, because".
            cause = _("it is open in another program, such as Excel. Close it there and try again")
        elif is_held:
            cause = _("it is in use, or the folder lets no file be replaced. Choose another name")
        else:
            cause = _("{cause}. Choose another place").format(cause=disk.cause_of(error))
    if cause:
        raise Refusal(
            _("{path} could not be written, because {cause}.").format(path=path, cause=cause)
        )


def open_in_its_program(path: Path) -> None:
    """As a double click would. The whole path is one argument, so it is never an option."""
    whole = os.path.abspath(path)
    no_program = _("No program on this computer would open {path}. The file is saved.").format(
        path=whole
    )
    try:
        if sys.platform == "win32":
            os.startfile(whole)
        else:
            command = ["open" if sys.platform == "darwin" else "xdg-open", whole]
            null = subprocess.DEVNULL
            opener = subprocess.Popen(
                command, stdin=null, stdout=null, stderr=null, start_new_session=True
            )
            with suppress(subprocess.TimeoutExpired):
                if opener.wait(OPENING_SECONDS):
                    raise Refusal(no_program)
    except OSError as error:
        raise Refusal(no_program) from error


def _is_guarded(path: Path, error: Exception) -> bool:
    folder = os.path.dirname(os.path.abspath(path))
    return (
        isinstance(error, OSError)
        and error.filename2 is None  # So it was the draft that could not be made.
        and is_folder_guard(error)
        and len(folder) <= LONGEST_WINDOWS_FOLDER
        and os.path.isdir(folder)
    )


def _why_not(path: Path) -> str:
    if path.is_dir():
        return _("it is a folder. Give the name of a file")
    if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        return _("it is read-only. Choose another name")
    return ""
