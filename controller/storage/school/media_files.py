"""The recordings and pictures of a class's lessons. Every method blocks, but for `at_hand`.

They follow a lesson's text, as a zip whose members are named by their hash. So any file of the
folder that has a name will do, and damage to one member shows and costs only that one.
"""

from __future__ import annotations

import io
import re
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from model.game import Refusal
from model.media.formats import name_for
from model.school.lesson import Lesson

MOST_IN_A_LESSON, MOST_IN_A_MEMBER = 50_000_000, 500_000  # In bytes.
MOST_REMEMBERED = 10_000_000
DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError)
HEADER = re.compile(rb"PK\x03\x04.{18}(?P<size>....) \0\0\0(?P<name>[0-9a-f]{32})", re.DOTALL)
TOO_MUCH = (
    f"A lesson can hold {MOST_IN_A_LESSON // 10**6} MB of recordings and pictures. "
    "Make two lessons of it."
)


def names_in(lesson: Lesson) -> set[str]:
    return {name for word in lesson.words for name in (word.sound, word.picture) if name}


class MediaFiles:
    def __init__(self, lessons: Callable[[], Mapping[Path, Lesson]]) -> None:
        self._sources = [lessons]
        self._new: dict[str, bytes] = {}
        self._remembered: dict[str, bytes] = {}  # The oldest first.
        self._lock = threading.Lock()

    def add(self, kept: bytes) -> str:
        """Gives the name by which a word can have it, in any lesson that is written here."""
        self._new[name := name_for(kept)] = kept
        return name

    def draw_on(self, other: MediaFiles) -> None:
        """Look in that folder's lessons too. Call this before copying lessons from there."""
        self._sources += other._sources

    def at_hand(self, name: str) -> bytes:
        return self._new.get(name) or self._remembered.get(name, b"")

    def read(self, name: str) -> bytes:
        """Nothing, if it is damaged or cannot be reached."""
        self.fetch([name])
        return self.at_hand(name)

    def fetch(self, names: Iterable[str]) -> None:
        """Read them into memory, where they stay if the share drops."""
        with suppress(OSError):
            for name, kept in self._members(set(names)):
                with self._lock:
                    self._remembered[name] = kept
                    while sum(map(len, self._remembered.values())) > MOST_REMEMBERED:
                        del self._remembered[next(iter(self._remembered))]

    def zipped(self, lesson: Lesson) -> bytes:
        """The zip for its file. Raises `OSError` rather than drop what is only out of reach."""
        if not (names := names_in(lesson)):
            return b""
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name, kept in self._members(names):
                archive.writestr(zipfile.ZipInfo(name), kept)
                if file.tell() > MOST_IN_A_LESSON:
                    raise Refusal(TOO_MUCH)
            is_empty = not archive.namelist()
        return b"" if is_empty else file.getvalue()

    def _members(self, names: set[str]) -> Iterator[tuple[str, bytes]]:
        found = {name: kept for name in sorted(names) if (kept := self.at_hand(name))}
        yield from found.items()
        wanted = names - found.keys()
        for path, lesson in (each for source in self._sources for each in source().items()):
            if here := wanted & names_in(lesson):
                for name, kept in _undamaged(path, here):
                    wanted.remove(name)
                    yield name, kept


def _undamaged(path: Path, names: set[str]) -> Iterator[tuple[str, bytes]]:
    missing = set(names)
    for find in (_by_the_index, _by_searching):
        with suppress(FileNotFoundError):
            for name, kept in find(path, sorted(missing)) if missing else ():
                if name in missing and name_for(kept) == name:
                    missing.remove(name)
                    yield name, kept


def _by_the_index(path: Path, names: list[str]) -> Iterator[tuple[str, bytes]]:
    with suppress(*DAMAGE), zipfile.ZipFile(path) as archive:
        for entry in map(archive.getinfo, names):
            if entry.compress_type == zipfile.ZIP_STORED and entry.header_offset >= 0:
                with archive.open(entry) as member:
                    yield entry.filename, member.read(MOST_IN_A_MEMBER)


def _by_searching(path: Path, names: list[str]) -> Iterator[tuple[str, bytes]]:
    """A zip's index is at its end, so a file that was cut short has none."""
    with path.open("rb") as file:
        raw = file.read(2 * MOST_IN_A_LESSON)
    for header in HEADER.finditer(raw):
        if (name := header["name"].decode()) in names:
            size = min(int.from_bytes(header["size"], "little"), MOST_IN_A_MEMBER)
            yield name, raw[header.end() : header.end() + size]
