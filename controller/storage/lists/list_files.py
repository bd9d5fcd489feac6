"""Getting a teacher's list off the disk and to the readers in `model.list_reader`."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from controller.options import ReadOptions
from controller.storage.disk import cause_of
from controller.storage.lab import FILE_NAMES
from controller.storage.lab_parser import LARGEST_FILE, OTHER_NAMES
from controller.storage.personal.settings import SETTINGS
from controller.storage.places import program_folder
from model.game import Refusal
from model.list_reader import MOST_BYTES, Reading, check_size, read_list
from model.school.term_lists import read_by_group

NO_PUZZLES = "It holds no puzzle that can be played."
SETTINGS_FILE = re.compile(r"lamegame\.ini(?:\..*)?", re.IGNORECASE)
HOLDS_SETTINGS = "It holds the lab's settings, and is not a list of words."


def name_of(path: Path) -> str:
    """A list is called after its file."""
    # A name in a foreign encoding arrives with characters that cannot be shown or stored.
    return " ".join(path.stem.encode(errors="replace").decode().split()) or "My list"


def bytes_of(path: Path) -> bytes:
    if SETTINGS_FILE.fullmatch(path.name):
        raise Refusal(HOLDS_SETTINGS)
    try:
        facts = os.stat(path)
        if stat.S_ISDIR(facts.st_mode):
            raise Refusal("That is a folder. Choose one of the lists inside it.")
        check_size(facts.st_size)
        with open(path, "rb") as file:
            # A pipe or a device has no size, so the reading is capped too.
            return unless_settings(file.read(MOST_BYTES + 1))
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise Refusal("There is no such file. Check its name and its folder.") from error
    except PermissionError as error:
        raise Refusal("It cannot be opened. Close it in other programs, or use a copy.") from error
    except OSError as error:
        raise Refusal(f"It cannot be read, because {cause_of(error)}. Try a copy.") from error


def unless_settings(data: bytes) -> bytes:
    """The data, or a refusal if it is lamegame.ini with a PIN in it, which a preview would show.

    One line does not decide, since `pin = alfiler` may be part of a Spanish lesson.
    """
    if data.startswith(b"Lame Game lesson, version"):
        raise Refusal("It is a lesson, and not a list of words. Open it as a lesson.")
    if data.startswith(b"Lame Game hand-in, version"):
        raise Refusal("It is a pupil's work. Put it in the folder that holds its lesson.")
    lines = _bare_lines(data) if len(data) <= LARGEST_FILE else []
    keys = [_letters(re.split("[=:]", line)[0]) for line in lines if re.search("[=:]", line)]
    if _spellings("pin").isdisjoint(keys):
        return data
    known = _spellings(*OTHER_NAMES, *(each.key for each in SETTINGS))
    in_force = [_letters(re.split("[=:]", line)[0]) for line in lines if line[0] not in ";#/"]
    unknown = [key for key in in_force if re.sub("(folder|path)$", "", key) not in known]
    if len(unknown) < len(in_force) / 2 or not in_force or lines == _the_labs_lines():
        raise Refusal(HOLDS_SETTINGS)
    return data


def _bare_lines(data: bytes) -> list[str]:
    """Only the ASCII, which is the same in any encoding, and no [section] or empty line."""
    lines = data.replace(b"\0", b"").decode("ascii", "ignore").splitlines()
    return [bare for line in lines if (bare := re.sub(r"^\s*\[[^\]]*\]", "", line).strip())]


def _the_labs_lines() -> list[str]:
    for name in FILE_NAMES:
        with suppress(OSError), open(program_folder() / name, "rb") as file:
            return _bare_lines(file.read(LARGEST_FILE))
    return []


def _spellings(*keys: str) -> set[str]:
    others = (name for key in keys for name in OTHER_NAMES.get(key, key).split(","))
    return set(map(_letters, (*keys, *others)))


def _letters(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())


def read_as(
    options: ReadOptions, data: bytes, name: str, progress: Callable[[float], None] | None = None
) -> Reading:
    choices = options._asdict()
    groups = choices.pop("groups")

    def read(data: bytes) -> Reading:
        return read_list(data, name, **choices, progress=progress)

    return read_by_group(data, groups, read, options.encoding) if len(groups) > 1 else read(data)


def playable(data: bytes, name: str, options: ReadOptions | None = None) -> Reading:
    """What the data holds, or a refusal if that is no puzzle at all."""
    reading = read_as(options or ReadOptions(), data, name)
    if not reading.puzzles:
        raise Refusal(" ".join([NO_PUZZLES, *(remark.masked for remark in reading.remarks[:1])]))
    return reading
