"""Once a lesson is set: what to tell the class, and a copy of the program for them to start."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from controller.pages.controls import Command
from controller.pages.dialogs import Dialog, closing
from controller.pages.page import Pages
from controller.room import Room
from controller.storage.browsing import own_folders
from controller.storage.school.lesson_files import LessonFile, why_no_results
from controller.storage.school.program_copy import (
    copy_caution,
    copy_program,
    program_in,
    why_no_copy,
)
from model.school.lesson import ACTIVITIES

PERSONAL = (
    "The lesson is in one of your own folders. If pupils cannot reach it, move its file to a "
    "shared folder. Then choose Another folder, under For teachers."
)


class Prospects(NamedTuple):
    no_results: str
    can_copy: bool
    caution: str
    program: Path | None  # The copy that is beside the lesson.
    is_personal: bool


def prospects_in(folder: Path) -> Prospects:
    """This blocks."""
    can_copy = not why_no_copy(folder)
    return Prospects(
        why_no_results(folder), can_copy, copy_caution(), program_in(folder), _is_personal(folder)
    )


def _is_personal(folder: Path) -> bool:
    """Elsewhere in a home there may be a link to a share, or a school's synchronized folder."""
    *usual, home = own_folders().values()
    return folder == home or any(each != home and folder.is_relative_to(each) for each in usual)


def tell_the_class(
    nav: Pages, room: Room, file: LessonFile, prospects: Prospects | None = None
) -> None:
    folder = file.path.parent
    if not prospects:
        nav.in_background(
            "Trying the folder.",
            lambda _: prospects_in(folder),
            lambda found: tell_the_class(nav, room, file, found),
        )
        return

    def copy(_: object) -> Prospects:
        copy_program(folder)
        return prospects_in(folder)

    def start_copying() -> None:
        label = "Copying Lame Game."
        nav.in_background(label, copy, lambda found: tell_the_class(nav, room, file, found))

    paragraphs = [
        f"Tell the class: {_what_to_do(room, file, prospects.program)}",
        prospects.no_results
        or (
            PERSONAL if prospects.is_personal else "Results can be written there from your account."
        ),
    ]
    buttons = [Command("done", "Done", nav.close, once=True)]
    if prospects.can_copy:
        offer = "With a copy of Lame Game beside the lesson, they have only that to start."
        paragraphs.append(f"{offer} {prospects.caution}".strip())
        label = "Put a copy of Lame Game there"
        buttons = [Command("copy", label, closing(nav, start_copying), "C", once=True)]
    title = f"{file.lesson.title} is set"
    leave = "No, thanks" if prospects.can_copy else ""
    nav.open(Dialog(nav, title, "\n\n".join(paragraphs), buttons, leave=leave))


def _what_to_do(room: Room, file: LessonFile, program: Path | None) -> str:
    """Two sentences."""
    path, lesson = file
    game = ACTIVITIES[next(filter(room.allows, lesson.activities), lesson.activities[0])]
    start = (
        f"Under {lesson.title}, choose {game} and {'pick' if lesson.roster else 'type'} your name."
    )
    if program:
        return f"Open {path.parent} and start {program.name}. {start}"
    if path.parent in room.lesson_folders:
        return f"Start Lame Game. {start}"
    return f"Start Lame Game, press Ctrl+O and open {path}. {start}"
