"""A lesson's words for a sheet, with their pictures. This blocks."""

from __future__ import annotations

from collections.abc import Iterable

from controller.storage.school.media_files import MediaFiles
from model.school.lesson import Lesson, LessonWord
from model.sheets.words import SheetWord
from model.spelling.lesson_words import words_to_ask
from model.spelling.on_paper import sheet_word


def sheet_words(
    lesson: Lesson, chosen: Iterable[LessonWord], media: MediaFiles
) -> tuple[SheetWord, ...]:
    words = words_to_ask(lesson, chosen)
    media.fetch(word.picture for word in words)
    return tuple(sheet_word(word, media.read(word.picture), word.picture_text) for word in words)
