"""Lessons in the console: finding them, and asking who is playing."""

from __future__ import annotations

from controller.prompts.questions import ask_until_read, choose_numbered
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.sitting import Sitting, sit
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.classes import LessonFile, lessons_in
from model.game import Refusal
from model.school.lesson import ACTIVITIES, Lesson
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass


def find_lessons(room: Room, terminal: Terminal | None = None) -> list[LessonFile]:
    """With a terminal, it is told of those that cannot be used."""
    folders = list(map(room.classes.folder, room.lesson_folders))
    for folder in folders:
        unusable = folder.look().unusable
        if terminal:
            terminal.warn(*unusable)
    room.lessons = lessons_in(folders, today(), room.pupil)
    return room.lessons


def choose_activity(room: Room, terminal: Terminal) -> tuple[LessonFile, str] | None:
    choices = [
        (f"{file.title}: {ACTIVITIES[key]}", (file, key))
        for file in find_lessons(room, terminal)
        for key in filter(room.allows, file.lesson.activities)
    ]
    if not choices:
        raise Refusal("There is no lesson beside the program or in the lab's folders.")
    return choose_numbered(terminal, "lesson", choices)


def current_lesson(room: Room, terminal: Terminal, folder: ClassFolder) -> LessonFile:
    """That of whoever is playing or, with --game, their latest that offers it."""
    school, game = folder.found.school, room.options.game
    terminal.warn(*folder.found.unusable)
    pupil = _who(room, terminal, school, None)
    for lesson in school.lessons_of(pupil, today()):
        if not game or game in lesson.activities:
            return LessonFile(folder, lesson)
    which = f" that offers {game}" if game else ""
    raise Refusal(f"{room.pupil} has no lesson{which} in {school.name} yet.")


def sit_down(room: Room, terminal: Terminal, file: LessonFile) -> Sitting:
    _who(room, terminal, file.school, file.lesson)
    room.classes.deliver(file.folder)
    return sit(room, file).as_it_is_now()


def _who(room: Room, terminal: Terminal, school: SchoolClass, lesson: Lesson | None) -> Pupil:
    pupil = school.pupil_called(room.pupil, lesson) or ask_until_read(
        terminal, "Your name:", lambda typed: school.pupil_named(typed, lesson)
    )
    room.seat(school.label(pupil))
    return pupil
