"""Which classes For teachers lists on this account. Every function blocks."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.school.class_folder import ClassFolder, FoundClass
from controller.storage.school.classes import Classes
from controller.storage.school.lesson_writing import side_by_side
from model.game import Refusal


class TaughtClasses(NamedTuple):
    folders: list[ClassFolder]  # The one with the latest lesson first.
    missing: list[Path]  # They were remembered, and hold no class now.
    problems: list[str]


def classes_to_teach(classes: Classes, others: Iterable[Path], has_lab_pin: bool) -> TaughtClasses:
    """This account's own, and those of the `others` that a PIN keeps from pupils."""
    own = [*map(classes.folder, classes.taught())]
    folders = list(dict.fromkeys((*own, *map(classes.folder, others))))
    side_by_side([partial(look_as_teacher, it) for it in folders])  # A share may hang.
    taught = TaughtClasses([], [], [])
    for folder in folders:
        found = folder.found
        if has_a_class(found):
            if folder in own or found.school.pins or has_lab_pin:
                taught.folders.append(folder)
        elif folder in own:
            taught.missing.append(folder.path)
            taught.problems.extend(found.problems[:1] or [f"{folder.path} holds no class now."])
    taught.folders.sort(key=_last_set_at, reverse=True)
    return taught


def has_a_class(found: FoundClass) -> bool:
    return bool(found.school.id or found.school.lessons) and not found.is_missing


def has_only_copies(found: FoundClass) -> bool:
    """Whether lessons are here without their class and its PIN, as in a pupil's own folder."""
    school = found.school
    return not (school.id or school.pins) and any(it.class_id for it in found.lesson_files.values())


def look_as_teacher(folder: ClassFolder) -> FoundClass:
    """A class from 1.1.0 gets its PIN's file at once, so that deleting that can reset the PIN."""
    found = folder.look(LONG_WAIT_SECONDS)
    if found.school.pins and not found.school.had_pin and has_a_class(found):
        with suppress(Refusal):  # This account may have no right to write there.
            folder.change(lambda it: replace(it, pin=next(iter(it.pins), ""), had_pin=True))
    return folder.found


def _last_set_at(folder: ClassFolder) -> int:
    return max((lesson.set_at for lesson in folder.found.school.lessons), default=0)
