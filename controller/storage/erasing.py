"""Erasing a folder's results: first find whose they are, and then remove their files."""

from __future__ import annotations

import json
from pathlib import Path

from controller.storage import disk
from controller.storage.folder_reader import FolderReader
from controller.storage.result_files import OUR_FILE
from controller.storage.store import WRONG_SHAPE


class Erasure:
    """Making one reads the folder, and waits at most `patience` seconds for a file that hangs."""

    def __init__(self, folder: Path, patience: float) -> None:
        self._folder = folder
        self._files = FolderReader(folder, _ids_in).visit(_is_ours, patience=patience)
        self.ids = {id for ids in self._files.found.values() for id in ids or ()}

    def carry_out(self) -> str:
        """Returns why some results remain, or nothing if none does."""
        folder, errors = self._folder, list(self._files.failed.values())
        for path, ids in self._files.found.items():
            try:
                if ids is not None:
                    disk.remove(path)
            except OSError as error:
                errors.append(error)
        for failure in errors:
            if not isinstance(failure, FileNotFoundError | NotADirectoryError):
                return f"Some remain in {folder}, because {disk.cause_of(failure)}."
        if self._files.late:
            return f"{self._files.late[0]} does not answer."
        if None in self._files.found.values():
            return f"{folder} holds some from a newer Lame Game: erase them with that one."
        return ""


def _is_ours(path: Path) -> bool:
    return bool(OUR_FILE.match(path.name))


def _ids_in(path: Path) -> list[str] | None:
    """None for a file from a newer version, which stays. A damaged one may hold names, and goes."""
    try:
        return list(disk.exactly(dict, json.loads(disk.payload_of(disk.read_bytes(path) or b""))))
    except disk.NewerVersion:
        return None if path.suffix == ".json" else []
    except WRONG_SHAPE:
        return []
