"""Opening a lesson, a class's file or a hand-in, and saying why one cannot be read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from controller.storage import disk
from model.game import Refusal
from model.school.sealing import MOST_BYTES, ZIP_BEGINS

if TYPE_CHECKING:
    from controller.storage.folder_reader import FolderContents

T = TypeVar("T")

FIRST_READ = 8 * 1024  # Enough for the text of any week's lesson.


def read_file(path: Path, read: Callable[[bytes], T]) -> T:
    """What the file holds, or a refusal that names it. This blocks."""
    with reading(path):
        return read(text_of(path))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Whatever goes wrong becomes a refusal that names the file."""
    try:
        with disk.naming(path.name):
            yield
    except OSError as error:
        raise Refusal(unread(path, error)) from error


def text_of(path: Path) -> bytes:
    """Enough of a file to read its text, or to tell that it is too large."""
    if path.exists() and not path.is_file():
        raise Refusal("This is not a file.")
    with open(path, "rb") as file:
        text = file.read(FIRST_READ)
        # It stops where recordings and pictures begin.
        while ZIP_BEGINS not in text and len(text) <= MOST_BYTES and (more := file.read(len(text))):
            text += more
        return text


def unanswered(contents: FolderContents[Any]) -> list[str]:
    """A sentence for each file or folder that failed or is late."""
    failures = (unread(path, error) for path, error in contents.failed.items())
    return [*failures, *(f"{path} has not answered yet." for path in contents.late)]


def unread(path: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return f"{path} cannot be read, because it is not there."
    return f"{path} cannot be read, because {disk.cause_of(error)}."
