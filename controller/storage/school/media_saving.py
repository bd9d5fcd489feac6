"""Writes each new recording or picture into its lesson at once, while the teacher goes on."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from functools import partial

from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.lesson_writing import change_lesson
from model.game import Refusal
from model.school.lesson import Lesson, LessonWord

Changes = dict[tuple[str, str], str]  # A new value, by the word's id and the field's name.
FIELDS = ("sound", "picture", "picture_text")


class MediaSaver:
    def __init__(self, folder: ClassFolder, lesson: Lesson) -> None:
        self.folder, self.lesson = folder, lesson  # With every change, saved or not.
        self.trouble = ""  # Why some are not saved. The next `save` tries them again.
        self._unsaved: Changes = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def save(self, *words: LessonWord) -> None:
        changes = changes_to(self.lesson.words, words)
        self.lesson = with_changes(changes, self.lesson)
        with self._lock:
            self._unsaved |= changes
            if self._unsaved and not self._thread:
                # It is no daemon, so quitting waits for it.
                self._thread = threading.Thread(target=self._work, name="media")
                self._thread.start()

    def wait(self) -> None:
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        changes: Changes = {}
        try:
            while changes := self._next(changes):
                self._write(changes)
        except Refusal as refusal:
            self.trouble = str(refusal)
        finally:
            if changes:
                self._thread = None

    def _next(self, saved: Changes) -> Changes:
        with self._lock:
            self._unsaved = dict(self._unsaved.items() - saved.items())
            if not self._unsaved:
                self._thread, self.trouble = None, ""
            return self._unsaved.copy()

    def _write(self, changes: Changes) -> None:
        """They belong to the word, so every lesson that has it gets them."""
        change_lesson(self.folder, self.lesson, partial(with_changes, changes))
        for other in self.folder.found.school.lessons:
            if with_changes(changes, other) != other:
                change_lesson(self.folder, other, partial(with_changes, changes))


def changes_to(words: Iterable[LessonWord], changed: Iterable[LessonWord]) -> Changes:
    before = {word.id: word for word in words}
    return {
        (word.id, field): getattr(word, field)
        for word in changed
        for field in FIELDS
        if getattr(word, field) != getattr(before[word.id], field)
    }


def with_changes(changes: Changes, lesson: Lesson) -> Lesson:
    def changed(word: LessonWord) -> LessonWord:
        sound, picture, text = (changes.get((word.id, it), getattr(word, it)) for it in FIELDS)
        return word._replace(sound=sound, picture=picture, picture_text=text)

    return lesson._replace(words=tuple(map(changed, lesson.words)))
