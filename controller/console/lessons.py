"""Lessons in the console: choosing one, and the options that write one or its report."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from controller.prompts.questions import ENDING, ask_pin, ask_until_read, choose_numbered
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.storage.exports import write_table
from controller.storage.lists.list_files import bytes_of, name_of, naming
from controller.storage.lookout import HAND_IN, LESSON
from controller.storage.records import LessonFile, open_lesson
from controller.storage.school.class_folder import LONG_WAIT_SECONDS
from model.game import Refusal
from model.names import read_code
from model.puzzles.puzzle import PuzzleList
from model.school.lesson import ACTIVITIES, CASHIER, SPELL, WORDS, Lesson, beside_a_test
from model.school.report_exports import answers_table
from model.school.roster import read_roster
from model.wording import counted


def find_lessons(room: Room, terminal: Terminal | None = None) -> list[LessonFile]:
    """With a terminal, it is told of those that cannot be used."""
    shelf = room.classroom.lessons()
    if terminal:
        terminal.warn(*shelf.unusable)
    room.lessons = shelf.lessons
    return room.lessons


def choose_activity(room: Room, terminal: Terminal) -> tuple[LessonFile, str] | None:
    choices = [
        (f"{file.lesson.title}: {ACTIVITIES[key]}", (file, key))
        for file in find_lessons(room, terminal)
        for key in filter(room.allows, file.lesson.activities)
    ]
    if not choices:
        raise Refusal("There is no lesson beside the program or in the lab's folders.")
    return choose_numbered(terminal, "lesson", choices)


def name_pupil(room: Room, terminal: Terminal, lesson: Lesson) -> None:
    if lesson.takes(room.pupil):
        room.pupil = lesson.pupil_named(room.pupil)
    else:
        room.pupil = ask_until_read(terminal, "Your name:", lesson.pupil_named)


def save_lesson(room: Room, file: str, terminal: Terminal) -> None:
    options, path = room.options, _with_an_ending(file, LESSON)
    chosen = room.library.chosen_lists if options.puzzles else []
    for one in chosen:
        if one.has_remarks:
            terminal.warn(*(f"{one.name}: {line}" for line in one.remarks(masked=False)))
    if options.game not in ("", *ACTIVITIES):
        raise Refusal(f"--game {options.game}: a lesson can offer {', '.join(ACTIVITIES)}.")
    usual: tuple[str, ...] = (SPELL, WORDS) if chosen else ()
    if options.level or options.till:
        usual += (CASHIER,)
    if not (options.game or usual):
        raise Refusal("--save-lesson needs a list (--puzzles FILE), or --game practice.")
    if options.test and not options.game:
        usual = beside_a_test(usual)
    lesson = Lesson(
        title=name_of(path),
        lists=tuple(PuzzleList(one.name, one.puzzles) for one in chosen),
        activities=(options.game,) if options.game else usual,
        way=options.spelling_way,
        test=options.test,
        rules=options.rules,
        level=options.level or "",
        till=options.till or "",
        code=read_code(options.seed or ""),
        roster=() if options.roster is None else _roster(Path(options.roster), terminal),
        pin=_pin_of_earlier(room, path, terminal),
    )
    room.classroom.set_lesson(path, lesson)
    words = counted(lesson.word_count, "word")
    print(f"Lesson written to {path}: {words}, {counted(len(lesson.roster), 'name')}", flush=True)


def export_report(room: Room, file: str, terminal: Terminal) -> None:
    path, lesson = room.lessons[0]
    _unlock(room, lesson, terminal, "The report")
    findings = room.classroom.folder(path.parent).report(lesson, patience=LONG_WAIT_SECONDS)
    terminal.warn(*findings.problems)
    rows = answers_table(findings.report)
    write_table(Path(file), rows)
    print(f"Report written to {file}: {counted(len(rows) - 1, 'row')}", flush=True)


def hand_in(room: Room, file: str) -> None:
    path = _with_an_ending(file, HAND_IN)
    room.work_on(room.lessons[0]).hand_in(path)
    print(f"Answers written to {path}. Give that file to your teacher.", flush=True)


def _with_an_ending(file: str, ending: str) -> Path:
    has_one = ENDING.search(file) or file.lower().endswith(ending) or os.path.isdir(file or ".")
    return Path(file if has_one else file + ending)


def _roster(path: Path, terminal: Terminal) -> tuple[str, ...]:
    with naming(f"--roster {path.name or path}"):
        roster = read_roster(bytes_of(path))
    terminal.warn(*(f"{path.name}: {remark}" for remark in roster.remarks))
    return roster.names


def _pin_of_earlier(room: Room, path: Path, terminal: Terminal) -> str:
    """To write over a lesson is to edit it, so its PIN is asked for, and stays."""
    earlier = None
    with suppress(Refusal):
        earlier = open_lesson(path).lesson
    if earlier and earlier.pin:
        _unlock(room, earlier, terminal, f"To change {path.name}")
    return earlier.pin if earlier else ""


def _unlock(room: Room, lesson: Lesson, terminal: Terminal, what: str) -> None:
    if (lock := room.lock_of(lesson)).has_pin:
        try:
            lock.check_pin(ask_pin(terminal))
        except EOFError:
            terminal.say("")
            raise Refusal(f"{what} needs the teacher's PIN.") from None
