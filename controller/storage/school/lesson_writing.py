"""Setting, editing and deleting a class's lessons, for the window and the command line alike.

Every function blocks.
"""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from controller.storage import disk
from controller.storage.exports import writing
from controller.storage.folder_reader import LONG_WAIT_SECONDS
from controller.storage.school.class_folder import ClassFolder, FoundClass
from controller.storage.school.endings import LESSON, file_name_for
from model.game import Refusal
from model.names import first_free
from model.school.editing import as_edit_of
from model.school.lesson import Lesson, check_lesson
from model.school.school_class import MOST_LESSONS, SchoolClass
from model.ways_to_ask import MOST_IN_A_TEST

T = TypeVar("T")

WRITERS = 16  # On a share, most of each file's time is spent waiting.


class ChangedMeanwhile(Refusal):
    """Somebody else has saved or deleted the lesson since it was opened. Nothing was written."""

    def __init__(self, title: str, now: Lesson | None) -> None:
        self.now = now
        super().__init__(f"Somebody else has {'changed' if now else 'deleted'} {title} meanwhile.")


def add_lesson(folder: ClassFolder, lesson: Lesson, path: Path | None = None) -> Lesson:
    """A new lesson, under a free name or else at `path`."""
    _check(lesson)
    found = folder.change(lambda school: school)
    (lesson,) = _as_new(found, [lesson])
    _write(folder, path or _free_paths(found, [lesson])[0], lesson)
    return lesson


def edit_lesson(folder: ClassFolder, opened: Lesson, edited: Lesson) -> Lesson:
    """Raises `ChangedMeanwhile` unless the lesson is still as it was when it was `opened`."""

    def edit(now: Lesson) -> Lesson:
        if _contents(now) != _contents(opened):
            raise ChangedMeanwhile(opened.title, now)
        return edited

    return change_lesson(folder, opened, edit)


def change_lesson(folder: ClassFolder, lesson: Lesson, how: Callable[[Lesson], Lesson]) -> Lesson:
    """Change it as it is at this moment. Its answers stay, and are marked again where need be."""
    if path := folder.found.paths.get(lesson.id):
        folder.expect(path)
    if not (now := folder.look_to_change().school.lesson(lesson.id)):
        raise ChangedMeanwhile(lesson.title, None)
    changed = as_edit_of(now, how(now))
    _check(changed)
    found = folder.change(lambda school: school)
    path, kept = found.paths[now.id], found.school.lesson(now.id) or now
    changed = changed._replace(id=now.id, set_at=now.set_at, class_id=kept.class_id, term=kept.term)
    _write(folder, path, changed)
    return changed


def delete_lesson(folder: ClassFolder, lesson: Lesson) -> None:
    """With its copies, one of which would take its place. Its answers stay in the journal."""
    for path, stored in folder.look_to_change().lesson_files.items():
        if stored.id == lesson.id:
            with writing(path):
                disk.remove(path)
    folder.look(LONG_WAIT_SECONDS)


def add_term(folder: ClassFolder, lessons: Sequence[Lesson]) -> list[Lesson]:
    """All of them or none: the class's own file is written last, and only then do they show."""
    for lesson in lessons:
        _check(lesson)
    found, term = folder.change(lambda school: school), disk.new_id()
    for path, stored in found.lesson_files.items():
        if not found.school.lesson(stored.id):  # It is left from a term that was cut off.
            with writing(path):
                disk.remove(path)
    lessons = [lesson._replace(term=term) for lesson in _as_new(found, lessons)]
    _write_together(folder, dict(zip(_free_paths(found, lessons), lessons, strict=True)))
    folder.change(lambda school: replace(school, terms=school.terms | {term}))
    return lessons


def check_term(school: SchoolClass, lessons: Sequence[Lesson]) -> None:
    _check_room(school, sum(not lesson.id for lesson in lessons))
    for lesson in lessons:
        _check(lesson)


def set_term(folder: ClassFolder, opened: SchoolClass, lessons: Sequence[Lesson]) -> list[Lesson]:
    """Those with an id are lessons of the class as it was `opened`, and the rest are new."""
    check_term(opened, lessons)
    old, new = ([it for it in lessons if bool(it.id) is has_id] for has_id in (True, False))
    edit_lessons(folder, opened, old)
    return old + (add_term(folder, new) if new else [])


def edit_lessons(folder: ClassFolder, opened: SchoolClass, edited: Sequence[Lesson]) -> None:
    """As `edit_lesson`, for many at once. None is put in place until all have been written."""
    pairs = [(old, new) for new in edited if (old := opened.lesson(new.id)) and old != new]
    if not pairs:
        return
    found, files = folder.change(lambda school: school), {}
    for old, new in pairs:
        if not (now := found.school.lesson(old.id)) or _contents(now) != _contents(old):
            raise ChangedMeanwhile(old.title, now)
        _check(new)
        files[found.paths[now.id]] = as_edit_of(now, new)._replace(class_id=now.class_id)
    _write_together(folder, files)
    folder.look(LONG_WAIT_SECONDS)


def _write_together(folder: ClassFolder, lessons: Mapping[Path, Lesson]) -> None:
    files = {at: folder.lesson_bytes(folder.found.school, it) for at, it in lessons.items()}
    with writing(next(iter(files))):
        drafts = side_by_side([partial(disk.draft_of, *job) for job in files.items()])
        side_by_side([partial(disk.put_in_place, *job) for job in zip(drafts, files, strict=True)])
    for path in files:
        folder.expect(path)


def side_by_side(jobs: Sequence[Callable[[], T]]) -> list[T]:
    done: dict[int, T] = {}
    errors: list[OSError] = []

    def work(first: int) -> None:
        try:
            done.update((place, jobs[place]()) for place in range(first, len(jobs), WRITERS))
        except OSError as error:
            errors.append(error)

    writers = [threading.Thread(target=work, args=[first]) for first in range(WRITERS)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    if errors:
        raise errors[0]
    return [done[place] for place in range(len(jobs))]


def _check(lesson: Lesson) -> None:
    check_lesson(lesson)
    if lesson.has_test and len(lesson.words) > MOST_IN_A_TEST:
        raise Refusal(
            f"A test asks every word, and this list has {len(lesson.words):,}. "
            f"Use one with at most {MOST_IN_A_TEST}."
        )


def _check_room(school: SchoolClass, more: int) -> None:
    if len(school.lessons) + more > MOST_LESSONS:
        raise Refusal(f"A class can have up to {MOST_LESSONS:,} lessons. Start a new class.")


def _contents(lesson: Lesson) -> Lesson:
    """What a teacher chose, without what follows from the class."""
    return lesson._replace(names=(), class_id="", term="")


def _as_new(found: FoundClass, lessons: Sequence[Lesson]) -> list[Lesson]:
    """Each is set later than any before it, whatever this computer's clock says."""
    earlier = found.school.lessons
    _check_room(found.school, len(lessons))
    now = max([int(time.time()), *(lesson.set_at + 1 for lesson in earlier)])
    return [
        lesson._replace(id=disk.new_id(), class_id=found.school.id, set_at=now + place, term="")
        for place, lesson in enumerate(lessons)
    ]


def _free_paths(found: FoundClass, lessons: Sequence[Lesson]) -> list[Path]:
    with writing(found.folder / file_name_for(lessons[0].title)):
        taken = {name.lower() for name in os.listdir(found.folder)}
    paths = []
    for lesson in lessons:
        whose = f" - {', '.join(lesson.groups)}" if lesson.groups else ""
        wanted = file_name_for(lesson.title + whose, "")
        name = first_free(wanted, lambda stem: (stem + LESSON).lower() in taken) + LESSON
        taken.add(name.lower())
        paths.append(found.folder / name)
    return paths


def _write(folder: ClassFolder, path: Path, lesson: Lesson) -> None:
    raw = folder.lesson_bytes(folder.found.school, lesson)
    with writing(path):
        disk.replace(path, raw)
    folder.expect(path)
    folder.look(LONG_WAIT_SECONDS)
