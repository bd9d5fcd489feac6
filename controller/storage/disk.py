"""One stored file: its format, and how it is read, replaced and set aside.

A file is one line of JSON, `{"version":1,"check":"...","data":...}`, where the check is the
CRC-32 of the data's bytes. The functions that touch a file block, and raise `OSError`.
"""

from __future__ import annotations

import errno
import json
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import Any, TypeVar

from model.game import Refusal
from model.language import _

T = TypeVar("T")

VERSION, NEWEST_VERSION = 1, 2  # Every kind of file counts in this one series.
HEAD = b'{"version":%d,"check":"%08x","data":'
HEAD_SIZE = len(HEAD % (VERSION, 0))
HALF_WRITTEN = ".lamegame-tmp"
SET_ASIDE = ".damaged"
ABANDONED_AFTER_SECONDS = 3600
# On Windows a virus scanner, or another copy that is reading, holds a file for a moment.
RETRY_PAUSES = (0.01, 0.03, 0.1, 0.2) if sys.platform == "win32" else ()


class NewerVersion(Exception):
    """The file was written by a later Lame Game, so this one must not touch it."""


class SecondVersion(dict[str, Any]):
    """Data that the first release would misread. Its version tells that one to leave it alone."""


def pack(data: object) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    payload = text.encode("utf-8", "surrogatepass")
    version = 2 if isinstance(data, SecondVersion) else VERSION
    return HEAD % (version, zlib.crc32(payload)) + payload + b"}\n"


def payload_of(raw: bytes) -> bytes:
    """The data's JSON. Raises `NewerVersion`, or `ValueError` if the file is damaged."""
    payload = raw.rstrip()[HEAD_SIZE:-1]
    check = zlib.crc32(payload)
    if any(raw.startswith(HEAD % (known, check)) for known in range(1, NEWEST_VERSION + 1)):
        return payload
    # A later version may lay its files out differently. All that it must keep is "version".
    with suppress(LookupError, TypeError, RecursionError):
        if json.loads(raw)["version"] > NEWEST_VERSION:
            raise NewerVersion
    raise ValueError("the check does not match")


def exactly(kind: type[T], value: Any) -> T:
    """`value`, if it is of that kind. Readers use this to check the shape of a file's data."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def new_id() -> str:
    """Sixteen hex digits that no other copy, on any computer, will pick."""
    return os.urandom(8).hex()


def read_bytes(path: Path) -> bytes | None:
    """What the file holds, or None if there is none."""
    try:
        return _patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        return None


def create(path: Path, raw: bytes) -> None:
    """Make a file that is not there. Unlike `replace`, it needs no right to rename."""
    with open(path, "xb", buffering=0) as file:
        try:
            _write_all(file, raw)
        except OSError:
            file.close()
            with suppress(OSError):
                path.unlink()
            raise


def append(path: Path, raw: bytes) -> None:
    """Add to a file that is there."""
    with open(path, "ab", 0, opener=lambda at, flags: os.open(at, flags & ~os.O_CREAT)) as file:
        _write_all(file, raw)


def replace(path: Path, raw: bytes) -> None:
    """After a kill or a power cut, the file holds all of the old bytes or all of the new."""
    put_in_place(draft_of(path, raw), path)


def draft_of(path: Path, raw: bytes) -> Path:
    draft = path.with_name(new_id() + HALF_WRITTEN)
    create(draft, raw)
    return draft


def put_in_place(draft: Path, path: Path) -> None:
    try:
        _patiently(lambda: os.replace(draft, path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder to sync it.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def set_aside(path: Path) -> Path:
    """Rename the file, so that it is neither read nor overwritten again."""
    aside = path.with_name(f"{path.name}.{new_id()[:8]}{SET_ASIDE}")
    _patiently(lambda: os.rename(path, aside))
    return aside


def names_in(folder: Path) -> list[str]:
    """The names of the folder's files. Drafts that a killed copy left behind are swept up."""
    try:
        names = os.listdir(folder)
    except (FileNotFoundError, NotADirectoryError):
        return []
    for name in names:
        if name.endswith(HALF_WRITTEN):
            sweep(folder / name)
    return [name for name in names if not name.endswith(HALF_WRITTEN)]


def sweep(draft: Path) -> None:
    """Remove a draft that is far from its folder's last change. One clock stamped them both."""
    with suppress(OSError):
        if abs(draft.parent.stat().st_mtime - draft.stat().st_mtime) > ABANDONED_AFTER_SECONDS:
            draft.unlink()


def cause_of(error: Exception) -> str:
    """What is wrong with a folder, in words that can follow "because"."""
    number = getattr(error, "errno", None)
    over_quota_on_windows = getattr(error, "winerror", None) in (1295, 1816)
    if number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) or over_quota_on_windows:
        # Translators: this and the next three follow "because".
        return _("the disk is full")
    if number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return _("the folder is read-only or locked")
    if number in (errno.ENOENT, errno.ENOTDIR, errno.EEXIST):
        return _("there is no such folder")
    return _("the system reports: {error}").format(
        error=str(getattr(error, "strerror", None) or error).rstrip(".")
    )


@contextmanager
def naming(origin: object) -> Iterator[None]:
    """Start any refusal with the name of what was being read."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{origin}: {refusal}") from refusal


@contextmanager
def changing(otherwise: str) -> Iterator[None]:
    """Turn trouble with the disk into a refusal that begins with `otherwise`."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"{otherwise}, because {cause_of(error)}.") from error


def _write_all(file: FileIO, raw: bytes) -> None:
    left = memoryview(raw)
    while left:
        left = left[file.write(left) :]
    try:
        os.fsync(file.fileno())
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some network drives cannot sync.
            raise


def _patiently(action: Callable[[], T]) -> T:
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()
