"""Once a lesson is set: what to tell the class, and a copy of the program for them to start."""

from __future__ import annotations

from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from controller.pages.controls import Command
from controller.pages.dialogs import Dialog, closing
from controller.pages.files import save_file
from controller.storage.browsing import own_folders
from controller.storage.school import program_copy
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.endings import CLASS_FILE, file_name_for
from controller.teacher.visit import Visit
from model.dates import show_date
from model.school.lesson import Lesson

PERSONAL = (
    "The class is in one of your own folders. If pupils cannot reach it, move the whole folder to "
    "a shared drive. Then choose Classes and Another folder, under For teachers."
)


class FolderFacts(NamedTuple):
    about_the_folder: str
    program: Path | None  # The copy that is in the class's folder.
    can_copy: bool
    is_older: bool


def facts_about(folder: ClassFolder) -> FolderFacts:
    """This blocks."""
    path = folder.path
    usual = PERSONAL if _is_personal(path) else "Results can be written there from your account."
    older = program_copy.older_copy_in(path)
    return FolderFacts(
        folder.why_no_results() or usual,
        older or program_copy.program_in(path),
        not program_copy.why_no_copy(path),
        bool(older),
    )


def tell_the_class(
    visit: Visit, lesson: Lesson, facts: FolderFacts | None = None, what: str = ""
) -> None:
    nav, folder, tell = visit.nav, visit.folder, partial(tell_the_class, visit, lesson, what=what)
    if not facts:
        nav.in_background("Trying the folder.", lambda _: facts_about(folder), tell)
        return

    def copy(_: object) -> FolderFacts:
        program_copy.copy_program(folder.path, visit.room.lab)
        return facts_about(folder)

    paragraphs = [_what_to_say(visit, lesson, facts.program), facts.about_the_folder]
    button = Command("done", "Done", nav.close, once=True)
    if facts.can_copy:
        label = "Put a copy of Lame Game there"
        offer = "With a copy of Lame Game in the class's folder, they have only that to start."
        if facts.is_older:
            label = "Replace the older Lame Game"
            offer = f"That copy is too old to show this lesson. {program_copy.BEFORE_REPLACING}"
        paragraphs.append(offer)
        start = partial(nav.in_background, "Copying Lame Game.", copy, tell)
        button = Command("copy", label, closing(nav, start), "C", once=True)
    leave = "No, thanks" if facts.can_copy else ""
    home = Command("home", "Save a copy for home", partial(_save_for_home, visit, lesson), "H")
    title = f"{what or lesson.title} is set"
    text = "\n\n".join(paragraphs)
    nav.open(Dialog(nav, title, text, [button, home], leave=leave))


def _save_for_home(visit: Visit, lesson: Lesson) -> None:
    make = partial(visit.folder.lesson_bytes, visit.school, lesson)
    save_file(visit.nav, "Save a copy for home", file_name_for(lesson.title), make)


def _is_personal(folder: Path) -> bool:
    """Only the home and its usual folders count: others in it may lead to a share."""
    *usual, home = own_folders().values()
    return folder == home or any(each != home and folder.is_relative_to(each) for each in usual)


def _what_to_say(visit: Visit, lesson: Lesson, program: Path | None) -> str:
    room, folder = visit.room, visit.folder
    path = folder.found.paths.get(lesson.id, folder.path)
    if lesson.term:  # One lesson's file would leave out the other groups and weeks.
        path = folder.path / CLASS_FILE
    start = f"Start Lame Game, press Ctrl+O and open {path}."
    if program:
        start = f"Open {folder.path} and start {program.name}."
    elif folder.path in room.lesson_folders:
        start = "Start Lame Game."
    how = "Pick" if visit.school.pupils_of(lesson) else "type"
    when = "Tell the class"
    if not visit.has_begun(lesson):
        when = f"On {show_date(date.fromisoformat(lesson.first_day), visit.today)}, tell the class"
    return f"{when}: {start} {how} your name, and choose Start."
