"""What the teacher's account has read of a class's answers, so that it opens only new files."""

from __future__ import annotations

import json
import threading
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from controller.storage import disk
from controller.storage.folder_reader import LONG_WAIT_SECONDS, Stamp
from controller.storage.school.answer_files import (
    AnswerFile,
    AnswerReader,
    FoundAnswers,
)
from controller.storage.store import WRONG_SHAPE, Store
from model.school.answers import Answer, Record, Ruling

Known = dict[Path, tuple[Stamp, AnswerFile]]

FEWEST_TO_REMEMBER = 50  # Files. Fewer are read again sooner than they are stored.
LAYOUT = [Answer._fields, Ruling._fields, AnswerFile._fields]
HEAD = json.dumps({"version": 2, "layout": LAYOUT}).encode()


class AnswerCache:
    def __init__(self, home: Store, reader: AnswerReader) -> None:
        self._reader = reader
        self._path = home.folder / "classes" / f"read-{zlib.crc32(bytes(reader.folder)):08x}.cache"
        self._stored: Known | None = None
        self._storing = threading.Thread()

    def recall(self) -> None:
        if self._stored is None:
            self._stored = _recall(self._path, self._reader.folder)
            self._reader.files.remember(self._stored)

    def remember(self, answers: FoundAnswers) -> None:
        """At once if a file has gone, since it may have held what must be erased."""
        before = self._stored or {}
        now = {at: it for at, it in self._reader.files.remembered().items() if at in answers.files}
        new = sum(before.get(path) is not known for path, known in now.items())
        if new >= FEWEST_TO_REMEMBER or not before.keys() <= now.keys():
            self.flush(LONG_WAIT_SECONDS)
            self._stored, facts = now, (self._path, self._reader.folder, now)
            self._storing = threading.Thread(target=_store, args=facts, daemon=True)
            self._storing.start()

    def flush(self, seconds: float) -> None:
        if self._storing.is_alive():
            self._storing.join(seconds)


def _store(cache: Path, folder: Path, known: Known) -> None:
    """A line for each file, so that neither this nor `_recall` holds a year's text at once."""
    packer = zlib.compressobj(1)
    parts = [packer.compress(HEAD)]
    for path, (stamp, file) in known.items():
        answers = [record for record in file.records if isinstance(record, Answer)]
        rulings = [record for record in file.records if isinstance(record, Ruling)]
        # By field, since most fields are the same for all of a file's answers, and are kept once.
        fields = [it if len(set(it)) > 1 else it[0] for it in zip(*answers, strict=True)]
        facts = [
            path.relative_to(folder).as_posix(),
            stamp,
            len(answers),
            fields,
            rulings,
            file[1:],
        ]
        line = json.dumps(facts, separators=(",", ":"))
        parts.append(packer.compress(f"\n{line}".encode()))
    with suppress(OSError):
        cache.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(cache, b"".join([*parts, packer.flush()]))


def _recall(cache: Path, folder: Path) -> Known:
    """It only saves time, so one that is damaged or from another release counts as empty."""
    known = {}
    # For each field, one copy of each value: a year repeats the same few thousands of times.
    once: list[dict[Any, Any]] = [{} for _ in Answer._fields]
    with suppress(OSError, zlib.error, *WRONG_SHAPE):
        head, *lines = zlib.decompress(cache.read_bytes()).split(b"\n")
        if head != HEAD:
            return {}
        while lines:
            name, stamp, count, fields, rulings, rest = json.loads(lines.pop())
            columns = [
                map(keep.setdefault, it, it) if type(it) is list else [it] * count
                for it, keep in zip(fields, once, strict=False)
            ]
            records: list[Record] = [*map(Answer._make, zip(*columns, strict=True))]
            records += map(Ruling._make, rulings)
            known[folder / name] = (tuple(stamp), AnswerFile(records, *rest))
    return known
