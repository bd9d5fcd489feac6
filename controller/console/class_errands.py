"""The options that write a class, a lesson, a report or a hand-in, and exit."""

from __future__ import annotations

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from controller.console.errands import open_register, tell_remarks
from controller.locks import lesson_lock
from controller.options import Options
from controller.prompts.pins import unlock_for_errand
from controller.prompts.questions import ENDING
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.storage.disk import changing
from controller.storage.exports import WORKBOOK, write_file, write_table, writing
from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.lists.list_files import name_of
from controller.storage.places import today
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.classes import LessonFile
from controller.storage.school.endings import HAND_IN, LESSON
from controller.storage.school.lesson_writing import add_lesson, edit_lesson
from controller.storage.school.media_files import MediaFiles
from controller.storage.school.media_import import add_folder
from controller.storage.school.media_saving import changes_to, with_changes
from model.game import Refusal
from model.marking import guessed_answers
from model.names import read_code
from model.register import RegisterEntry
from model.reports.mark_book import MarkBook
from model.reports.mark_book_exports import marks_file
from model.reports.report import Report, mark_changes
from model.reports.report_exports import answers_table
from model.school import editing
from model.school.enrolment import enrolled, groups_named
from model.school.lesson import ACTIVITIES, CASHIER, SPELL, WORDS, Lesson, check_lesson
from model.school.school_class import SchoolClass
from model.school.sealing import FromNewerRelease
from model.wording import counted


def save_class(room: Room, place: str, terminal: Terminal) -> None:
    folder, pupils = (
        room.classes.folder(Path(place)),
        open_register(room.options.roster or "").pupils,
    )
    with changing(f"The folder {place} could not be made"):
        folder.path.mkdir(parents=True, exist_ok=True)
    unlock_class(room, folder, terminal)
    before = {pupil.id for pupil in folder.found.school.present}
    school = enrol(folder, pupils)
    room.classes.teach(folder.path)
    new = sum(pupil.id not in before for pupil in school.present)
    print(
        f"Class written to {place}: {counted(len(school.present), 'pupil')}, {new:,} new",
        flush=True,
    )


def save_lesson(room: Room, file: str, terminal: Terminal) -> None:
    """Over a lesson that is there, it changes only what the options name."""
    options, path = room.options, _with_an_ending(file, LESSON)
    folder, old = room.classes.folder(path.parent), _lesson_at(room, path)
    lesson = with_choices(old or Lesson(name_of(path), activities=()), options)
    if options.puzzles:
        entries = editing.matched(lesson, given_words(room, terminal))
        lesson = editing.with_words(lesson, entries, folder.look().school.lessons)
    check_lesson(lesson)
    with writing(path):  # Before anything else is written beside it.
        path.parent.stat()
    if old and folder.found.school.pins_of(old):
        unlock_for_errand(room.lock_of(LessonFile(folder, old)), terminal, f"To change {path.name}")
    else:
        unlock_class(room, folder, terminal)
    (lesson,) = with_media(folder.media, [lesson], options, terminal)
    lesson = for_its_pupils(folder, lesson, options)
    tell_guesses(lesson, terminal)
    if old and folder.found.paths.get(old.id) == Path(os.path.abspath(path)):
        old = folder.found.school.lesson(old.id) or old
        _tell_changes(room, folder, old, lesson, terminal)
        lesson = edit_lesson(folder, old, lesson)
    else:  # A copy of a lesson's file becomes a lesson of its own.
        lesson = add_lesson(folder, lesson, Path(os.path.abspath(path)))
    room.classes.teach(folder.path)
    names = counted(len(folder.found.school.pupils_of(lesson)), "name")
    print(f"Lesson written to {path}: {counted(len(lesson.words), 'word')}, {names}", flush=True)


def given_words(room: Room, terminal: Terminal) -> list[editing.EditedWord]:
    """Those of --puzzles."""
    lists = room.library.chosen_lists
    tell_remarks(terminal, lists)
    return [editing.EditedWord(puzzle, one.name) for one in lists for puzzle in one.puzzles]


def with_choices(lesson: Lesson, options: Options) -> Lesson:
    """With all that the options name, other than its words and its pupils."""
    named = {
        "way": options.spelling_way or None,
        "marking": options.marking,
        "rules": options.rules or None,
        "level": options.level,
        "till": options.till,
        "code": None if options.seed is None else read_code(options.seed),
        "first_day": options.first_day,
        "test_day": options.test_day,
        "test_way": options.test_way or (options.test and options.spelling_way) or None,
    }
    lesson = lesson._replace(**{key: it for key, it in named.items() if it is not None})  # type: ignore[arg-type]
    if options.test or options.test_day is not None:
        lesson = lesson._replace(test_started=options.test and not options.test_day)
    return lesson._replace(activities=_activities(lesson, options))


def with_media(
    media: MediaFiles, lessons: list[Lesson], options: Options, terminal: Terminal
) -> list[Lesson]:
    """Each word gets the files of --media that are named after it."""
    if options.media is None:
        return lessons
    words = [word for lesson in lessons for word in lesson.words]
    added = add_folder(Path(options.media), words, media)
    terminal.warn(*added.problems, added.summary)
    return [with_changes(changes_to(words, added.words), lesson) for lesson in lessons]


def for_its_pupils(folder: ClassFolder, lesson: Lesson, options: Options) -> Lesson:
    """Names from --roster join the class. The lesson is for them, or else for each --group."""
    school = folder.found.school
    if options.roster is not None:
        entries = open_register(options.roster).pupils
        if options.groups:  # Refuse a wrong one before anything is written.
            groups_named(enrolled(school, entries, today()).school, options.groups)
        school = enrol(folder, entries)
        ids = dict.fromkeys(pupil.id for pupil in enrolled(school, entries, today()).listed)
        lesson = lesson._replace(groups=(), pupils=tuple(ids), takes_any_name=False)
    if options.groups:
        groups = groups_named(school, options.groups)
        lesson = lesson._replace(groups=groups, pupils=(), takes_any_name=False)
    return lesson


def enrol(folder: ClassFolder, entries: Sequence[RegisterEntry]) -> SchoolClass:
    return folder.change(
        lambda it: enrolled(it, entries, today()).school, has_own_names=True
    ).school


def unlock_class(room: Room, folder: ClassFolder, terminal: Terminal) -> None:
    school = folder.look(LONG_WAIT_SECONDS).school
    if school.pin:
        unlock_for_errand(lesson_lock(room.lab, *school.pins), terminal, f"To change {school.name}")


def tell_guesses(lesson: Lesson, terminal: Terminal) -> None:
    for word in lesson.words:
        if answers := word.takes or guessed_answers(word.spelling):
            terminal.warn(f"{word.spelling} takes: {' | '.join(answers)}")


def export_report(room: Room, file: str, terminal: Terminal) -> None:
    given = room.lessons[0]
    unlock_for_errand(room.lock_of(given), terminal, "The report")
    findings = room.classes.class_work(given.folder).look(patience=LONG_WAIT_SECONDS)
    terminal.warn(*findings.problems)
    table = answers_table(Report(given.lesson, findings.pupils.values()))
    write_table(Path(file), table.with_headings())
    print(f"Report written to {file}: {counted(len(table.rows), 'row')}", flush=True)


def export_marks(room: Room, file: str, terminal: Terminal) -> None:
    """Of the lesson that is named, or else of the whole class."""
    folder, path = room.opened[0], Path(file)
    findings = room.classes.class_work(folder).look(patience=LONG_WAIT_SECONDS)
    school = findings.school
    lessons = school.lessons if room.options.lesson is None else (room.lessons[0].lesson,)
    # Lessons from 1.1.0 may each have a PIN of their own, and then each of those is asked for.
    own = dict.fromkeys(filter(None, map(school.own_pin_of, lessons)))
    for lock in [lesson_lock(room.lab, pin) for pin in own] or [
        lesson_lock(room.lab, *school.pins)
    ]:
        unlock_for_errand(lock, terminal, "The mark book")
    terminal.warn(*findings.problems)
    book = MarkBook(school, findings.pupils.values(), lessons, date.fromisoformat(today()))
    write_file(path, marks_file(book, as_workbook=path.suffix.lower() == WORKBOOK))
    rows = sum(len(year.works) for year in book.rows)
    print(f"Marks written to {file}: {counted(rows, 'row')}", flush=True)


def hand_in(room: Room, file: str) -> None:
    path, given = _with_an_ending(file, HAND_IN), room.lessons[0]
    write_file(path, room.work_of(room.pupil, given).as_hand_in(given.lesson))
    print(f"Answers written to {path}. Give that file to your teacher.", flush=True)


def _with_an_ending(file: str, ending: str) -> Path:
    has_one = ENDING.search(file) or file.lower().endswith(ending) or os.path.isdir(file or ".")
    return Path(file if has_one else file + ending)


def _lesson_at(room: Room, path: Path) -> Lesson | None:
    """None if there is no such file, or it is damaged and may be replaced."""
    try:
        return room.classes.open_lesson(path).lesson
    except Refusal as refusal:
        if isinstance(refusal.__cause__, FromNewerRelease):
            raise
    return None


def _activities(lesson: Lesson, options: Options) -> tuple[str, ...]:
    if options.game not in ("", *ACTIVITIES):
        raise Refusal(f"--game {options.game}: a lesson can offer {', '.join(ACTIVITIES)}.")
    if options.game:
        return (options.game,)
    offered = set(lesson.activities)
    if options.puzzles and offered <= {CASHIER}:
        offered |= {SPELL, WORDS}
    if options.level or options.till:
        offered.add(CASHIER)
    if not offered:
        raise Refusal("--save-lesson needs a list (--puzzles FILE), or --game practice.")
    if options.test or options.test_day:
        offered = (offered | {SPELL}) - ({WORDS} if lesson.test_started else set())
    return tuple(key for key in ACTIVITIES if key in offered)


def _tell_changes(
    room: Room, folder: ClassFolder, old: Lesson, lesson: Lesson, terminal: Terminal
) -> None:
    before = {word.id: word.spelling for word in old.words}
    for word in lesson.words:
        if before.get(word.id, word.spelling) != word.spelling:
            terminal.warn(f"Taken as a correction: {before[word.id]} is now {word.spelling}.")
    if (old.words, old.marking) != (lesson.words, lesson.marking):
        findings = room.classes.class_work(folder).look(patience=LONG_WAIT_SECONDS)
        if any(changes := mark_changes(findings.pupils.values(), old, lesson)):
            terminal.warn(changes.in_words)
