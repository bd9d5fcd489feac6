"""The zip of XML parts that a workbook or a document is, and the limits on what it may hold."""

from __future__ import annotations

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator

from model.game import Refusal
from model.list_reader.formats.elements import DAMAGED, Element, parse
from model.list_reader.limits import (
    MEGABYTE,
    MOST_BYTES,
    MOST_CELLS,
    MOST_ROWS,
    MOST_UNPACKED_BYTES,
    ReadingStage,
    check_count,
)

MOST_PARTS = 10_000
MOST_TAGS = 7_000_000
CHUNK = MEGABYTE // 4
PARSED_CHUNK = 4096  # More at a time would keep the garbage collector busy.
TIGHTEST_PACKING = 200  # Real parts shrink to a tenth or a fiftieth, and bombs to a thousandth.
ZIP_FAULTS = (
    *(zipfile.BadZipFile, zlib.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)
TOO_LARGE = (
    "The file unpacks to more than can be read safely. "
    "Copy just the words into a new file, or save it as .csv or .txt."
)


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    def __init__(self, data: bytes, progress: ReadingStage) -> None:
        check_room(data.count(b"PK\x01\x02"), MOST_PARTS)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except ZIP_FAULTS:
            raise Refusal(DAMAGED) from None
        self._parts = {
            info.filename.replace("\\", "/").lower(): info for info in self._zip.infolist()
        }
        self._size = sum(
            info.file_size for name, info in self._parts.items() if name.endswith(".xml")
        )
        check_room(self._size, MOST_UNPACKED_BYTES)
        self._unpacked = self._tags = self._rows = self._cells = self._characters = 0
        self._progress = progress

    def has(self, part: str) -> bool:
        return part in self._parts

    def main_part(self) -> str:
        named = [part for kind, part in self.links("").values() if kind == "officeDocument"]
        usual = ["xl/workbook.xml", "word/document.xml"]
        return next(filter(self.has, named + usual), "".join(named[:1]))

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that `part` refers to, by the reference's id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self.find(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target").lower()))
            links[link.get("Id")] = (link.get("Type").rpartition("/")[2], target.lstrip("/"))
        return links

    def find(self, part: str, *tags: str) -> Iterator[Element]:
        """The elements with these tags, in a part that need not be there."""
        return self.open(part).find(*tags) if self.has(part) else iter(())

    def open(self, part: str) -> Element:
        info = self._parts.get(part)
        if not info or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(DAMAGED)
        check_room(self._unpacked + info.file_size, MOST_UNPACKED_BYTES)
        check_room(info.file_size, max(2 * MEGABYTE, TIGHTEST_PACKING * info.compress_size))
        # Unpacking is far quicker than parsing, so a dry run finds most faults at once.
        for chunk in self._chunks(info, CHUNK):
            self._tags += chunk.count(b"<")
            if self._tags > MOST_TAGS or (len(chunk) == CHUNK and b"<" not in chunk):
                raise Refusal(TOO_LARGE)
        return parse(map(self._reported, self._chunks(info, PARSED_CHUNK)))

    def expect(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        """Refuse before the work: a few bytes can repeat one text a million times."""
        check_count(self._rows + rows, MOST_ROWS)
        check_count(self._cells + cells, MOST_CELLS)
        check_room(self._characters + characters, 2 * MOST_BYTES)

    def count(self, rows: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.expect(rows, cells, characters)
        self._rows += rows
        self._cells += cells
        self._characters += characters

    def _chunks(self, info: zipfile.ZipInfo, size: int) -> Iterator[bytes]:
        try:
            with self._zip.open(info) as stream:
                yield from iter(lambda: stream.read(size), b"")
        except ZIP_FAULTS:
            raise Refusal(DAMAGED) from None

    def _reported(self, chunk: bytes) -> bytes:
        self._unpacked += len(chunk)
        self._progress.report(min(1, self._unpacked / (self._size + 1)))
        return chunk


def check_room(amount: int, most: int) -> None:
    if amount > most:
        raise Refusal(TOO_LARGE)
