"""The lists in the lab's folder and its subfolders, which may be on a slow share."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from controller.options import ReadOptions
from controller.storage.disk import HALF_WRITTEN, cause_of, naming
from controller.storage.folder_reader import FolderReader
from controller.storage.lists.handover import TICKET, collect
from controller.storage.lists.list_files import SETTINGS_FILE, bytes_of, name_of, playable
from model.game import Refusal
from model.list_reader import Reading
from model.puzzles.puzzle import Puzzle

DEEPEST_SUBFOLDER = 6
# Hidden files, Office's lock files and Windows' own. The folder may also be the program's, and
# hold its libraries, its settings and the class's results.
NO_LIST = re.compile(
    rf"[.~].*|desktop\.ini|thumbs\.db|_internal|{SETTINGS_FILE.pattern}"
    r"|.*\.lame(?:game|work)|Lame Game results"
    rf"|lamegame-[-0-9a-f]+\.json.*|.*{re.escape(HALF_WRITTEN)}",
    re.IGNORECASE | re.DOTALL,
)


class LabList(NamedTuple):
    name: str
    reading: Reading | None = None
    data: bytes = b""
    problem: str = ""


class LabLists:
    """A file is read once, and again only when it has changed."""

    def __init__(self, folder: Path, own_folder: Path) -> None:
        self._folder = folder
        self._own_folder = own_folder
        self._files = FolderReader(folder, self._read, DEEPEST_SUBFOLDER)
        self._arrived: set[Path] = set()  # The files whose bytes have come during this visit.
        self.is_waiting = False

    def visit(self, progress: Callable[[float], None] | None = None) -> list[LabList]:
        """This blocks, but not for long on a file that hangs."""
        self._arrived = set()
        self._files.visit(self._is_wanted, progress)
        while self._arrived.intersection(self._files.so_far().late):
            time.sleep(0.05)  # The file has come, and only its reading is slow.
        return self.so_far()

    def so_far(self) -> list[LabList]:
        """What has come by now, and a line for each file or folder that has not."""
        contents = self._files.so_far()
        self.is_waiting = bool(contents.late)
        names = self._names(list({*contents.found, *contents.failed, *contents.late}))
        lists = []
        for path, name in names.items():
            where = path if path == self._folder else path.relative_to(self._folder).as_posix()
            found = contents.found.get(path)
            if isinstance(found, tuple):
                lists.append(LabList(name, *found))
            elif found:
                lists.append(LabList(name, problem=f"{where}: {found}"))
            elif error := contents.failed.get(path):
                lists.append(LabList(name, problem=f"{where} cannot be read: {_cause(error)}."))
            else:
                lists.append(LabList(name, problem=f"{where} has not answered yet."))
        return lists

    def _is_wanted(self, path: Path) -> bool:
        return path != self._own_folder and not NO_LIST.fullmatch(path.name)

    def _read(self, path: Path) -> tuple[Reading, bytes] | str:
        """The list, or why the file is none. Trouble with the disk is tried again next time."""
        try:
            data = bytes_of(path)
            self._arrived.add(path)
            return playable(data, name_of(path)), data
        except Refusal as refusal:
            if isinstance(refusal.__cause__, OSError):
                raise refusal.__cause__ from None
            return str(refusal)

    def _names(self, paths: list[Path]) -> dict[Path, str]:
        """Such as `Year 4/Week 1`. The ending shows only where two files would share a name."""
        names = {}
        for path in sorted(paths):
            folders = path.relative_to(self._folder).parts[:-1]
            names[path] = "/".join([*folders, name_of(path)]).encode(errors="replace").decode()
        uses = Counter(names.values())
        return {path: name + path.suffix * (uses[name] > 1) for path, name in names.items()}


def _cause(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "it is locked, or open in another program"
    return "it is not there" if isinstance(error, FileNotFoundError) else cause_of(error)


def read_given(
    given: str, options: ReadOptions
) -> tuple[str, tuple[Puzzle, ...], Reading | None, bytes]:
    """The name, puzzles, reading and bytes of a list that the command line names."""
    if given.startswith(TICKET):
        return *collect(given), None, b""
    path = Path(given)
    with naming(path.name or path):
        data = bytes_of(path)
        reading = playable(data, name_of(path), options)
    return name_of(path), reading.puzzles, reading, data
