"""A folder of small versioned files, which never stops play.

Changes return at once and reach the disk in the background. Reads block, and see the changes
that are still on their way, so a folder that cannot be written works until the program closes.
Disk trouble is never raised: it becomes a notice. Files are named like "lists/spelling.json".
"""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from controller.storage import disk
from controller.storage.writer import FileChange, Writer
from model.language import _, ngettext
from model.wording import show_number

T = TypeVar("T")

WRONG_SHAPE = (ValueError, TypeError, LookupError, OverflowError, RecursionError)
MOST_NOTICES_AT_ONCE = 3


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._writer = Writer(self._make)
        self._folder_was_there = False
        self._notices_lock = threading.Lock()
        self._notices: list[str] = []
        self._noticed: set[Path] = set()

    def read(self, name: str, decode: Callable[[Any], T]) -> T | None:
        """`decode(data)`, or None if there is no file that can be used.

        `decode` raises one of `WRONG_SHAPE` to have the file set aside.
        """
        change = self._writer.unsaved().get(name)
        if change is None:
            return self._try_to_read(name, decode)
        data = change.data
        if change.action == "merge":
            stored = self._try_to_read(name, lambda data: _if_sound(data, decode))
            data = {**(stored or {}), **data}
        return None if data is None else decode(json.loads(json.dumps(data)))

    def names(self, subfolder: str) -> list[str]:
        """The names of a subfolder's JSON files, sorted. `subfolder` is empty or ends in "/"."""
        found = set(self.unsaved(subfolder))
        try:
            found.update(subfolder + name for name in disk.names_in(self.folder / subfolder))
        except OSError as error:
            self.report_trouble(disk.cause_of(error))
        return sorted(name for name in found if name.endswith(".json"))

    def write(self, name: str, data: object) -> None:
        """Replace a file. `data` is encoded later, so the caller must not change it."""
        self._writer.submit(name, FileChange("write", data))

    def merge(self, name: str, entries: dict[str, Any]) -> None:
        """Add entries to a file of named entries, keeping whatever others it then holds."""
        self._writer.submit(name, FileChange("merge", entries))

    def remove(self, name: str) -> None:
        self._writer.submit(name, FileChange("remove"))

    def set_aside(self, name: str) -> None:
        """Its notice is there at once, so that the caller can give it as a reason."""
        path = self.folder / name
        self.notify(
            path, _("A stored file could not be used, and was set aside: {path}.").format(path=path)
        )
        self._writer.submit(name, FileChange("set aside"))

    def unsaved(self, subfolder: str) -> dict[str, Any]:
        """The data that is on its way to each of a subfolder's files."""
        changes = self._writer.unsaved().items()
        return {name: change.data for name, change in changes if name.startswith(subfolder)}

    def forget_unsaved(self, subfolder: str) -> None:
        """Drop the changes to a subfolder that have not reached the disk."""
        self._writer.forget(list(self.unsaved(subfolder)))

    @property
    def busy(self) -> bool:
        return self._writer.busy

    def flush(self, seconds: float) -> bool:
        """Wait at most so long for the changes. Returns whether all of them reached the disk."""
        return self._writer.flush(seconds)

    def catch_up(self, seconds: float) -> None:
        """Wait at most so long for the changes, and not at all if the folder is slower."""
        self._writer.catch_up(seconds)

    def take_notices(self) -> list[str]:
        """What the user should be told. Each notice is handed out once."""
        with self._notices_lock:
            notices, self._notices = self._notices, []
        if len(notices) > MOST_NOTICES_AT_ONCE:
            more = len(notices) - MOST_NOTICES_AT_ONCE + 1
            notices[-more:] = [
                ngettext(
                    "{count} more file in {folder} could not be used.",
                    "{count} more files in {folder} could not be used.",
                    more,
                ).format(count=show_number(more), folder=self.folder)
            ]
        return notices

    def report_trouble(self, cause: str) -> None:
        notice = _(
            "Settings, games and results cannot be kept in {folder}, because {cause}. Play goes on."
        ).format(folder=self.folder, cause=cause)
        self.notify(self.folder, notice)

    def report_unopened(self, path: Path) -> None:
        self.notify(path, _("{path} could not be opened, and was left as it is.").format(path=path))

    def report(self, notice: str) -> None:
        """Unlike the others, this notice is given each time."""
        with self._notices_lock:
            self._notices.insert(0, notice)

    def notify(self, about: Path, notice: str) -> None:
        """Only the first notice about a file or folder is given."""
        with self._notices_lock:
            if about not in self._noticed:
                self._noticed.add(about)
                # News of the whole folder goes first, so that it is never summed up as "more".
                self._notices.insert(0 if about == self.folder else len(self._notices), notice)

    def _try_to_read(self, name: str, decode: Callable[[Any], T]) -> T | None:
        try:
            return self._read_file(name, decode)
        except OSError:
            # It may be a sound file that is locked just now, or somebody else's.
            if os.path.lexists(self.folder / name):
                self.report_unopened(self.folder / name)
            return None

    def _read_file(self, name: str, decode: Callable[[Any], T]) -> T | None:
        """As `read`, but only what is on the disk, and a file that is locked raises `OSError`."""
        path = self.folder / name
        try:
            raw = disk.read_bytes(path)
            if raw is not None:
                self._folder_was_there = True
                return decode(json.loads(disk.payload_of(raw)))
        except disk.NewerVersion:
            self._leave_newer(path)
        except WRONG_SHAPE:
            self.put_damaged_aside(path)
        return None

    def put_damaged_aside(self, path: Path) -> None:
        try:
            self._set_aside(path)
        except OSError:
            self.notify(path, _("{path} is damaged, and was left as it is.").format(path=path))

    def _make(self, name: str, change: FileChange) -> bool:
        """Make one change on disk. This runs on the writer's thread."""
        path = self.folder / name
        try:
            old = self._clear_the_way(path)
            if change.action == "write":
                self._replace(path, change.data)
            elif change.action == "merge":
                self._replace(path, {**self._entries_in(path, old), **change.data})
            elif old and change.action == "remove":
                disk.remove(path)
            elif old:
                self._set_aside(path)
        except disk.NewerVersion:
            self._leave_newer(path)
            return False
        except (OSError, MemoryError, *WRONG_SHAPE) as error:
            self.report_trouble(disk.cause_of(error))
            return False
        return True

    def _clear_the_way(self, path: Path) -> bytes | None:
        """The JSON of the file that is about to change. One that is unreadable is set aside."""
        try:
            raw = disk.read_bytes(path)
            return None if raw is None else disk.payload_of(raw)
        except (ValueError, PermissionError, IsADirectoryError):
            self._set_aside(path)
            return None

    def _entries_in(self, path: Path, old: bytes | None) -> dict[str, Any]:
        try:
            return disk.exactly(dict, json.loads(old or "{}"))
        except WRONG_SHAPE:
            self._set_aside(path)
            return {}

    def _replace(self, path: Path, data: object) -> None:
        vanished = self._folder_was_there and not self.folder.is_dir()
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(path, disk.pack(data))
        self._folder_was_there = True
        if vanished:
            notice = _(
                "The folder {folder} had vanished, and was made again. Play goes on."
            ).format(folder=self.folder)
            self.notify(self.folder, notice)

    def _set_aside(self, path: Path) -> None:
        try:
            aside = disk.set_aside(path)
        except FileNotFoundError:
            return  # Another copy found the same damage first.
        self.notify(
            path,
            _("A stored file could not be used, and was set aside as {aside}.").format(aside=aside),
        )

    def _leave_newer(self, path: Path) -> None:
        self.notify(
            path, _("{path} is from a newer Lame Game, and was left as it is.").format(path=path)
        )


def _if_sound(data: Any, decode: Callable[[Any], object]) -> dict[str, Any]:
    decode(data)
    return disk.exactly(dict, data)
