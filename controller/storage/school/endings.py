"""What a class's files are called. Asking whether there are any loads nothing that reads them."""

from __future__ import annotations

import os
import re
from pathlib import Path

from controller.storage.places import is_device

LESSON, HAND_IN, CLASS = ".lamegame", ".lamework", ".lameclass"
CLASS_FILE, PIN_FILE = f"Class{CLASS}", "Teacher's PIN.lamepin"
RESULTS = "Lame Game results"
ANSWERS = "answers"  # The subfolder of the user's folder, and the start of each file's name.


def has_ending(path: Path, *endings: str) -> bool:
    """macOS leaves a `._NAME` beside each file that it copies to a stick."""
    name = path.name
    return name.lower().endswith(endings) and not name.startswith("._")


def is_results_folder(path: Path) -> bool:
    """A sync program may have made a second one, such as `Lame Game results (1)`."""
    return path.name.lower().startswith(RESULTS.lower())


def holds_a_class(folder: Path) -> bool:
    """This blocks. A folder that cannot be reached holds none."""
    try:
        return any(has_ending(Path(name), LESSON, CLASS) for name in os.listdir(folder))
    except OSError:
        return False


def file_name_for(title: str, ending: str = LESSON) -> str:
    """A name that any system takes, and that cannot lead to another folder."""
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())[:80].strip(". ")
    return (f"Lesson {name}".strip() if is_device(name) or not name else name) + ending
