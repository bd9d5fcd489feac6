"""`--worksheet FILE --sheet KIND`: a sheet to print, from lists or from a lesson."""

from __future__ import annotations

from pathlib import Path

from controller.console.class_errands import given_words, with_media
from controller.games.cashier.worksheets import OPEN_IT
from controller.languages import LANGUAGE
from controller.prompts.pins import lock_in_force, unlock_for_errand
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.sitting import sit
from controller.storage.exports import page_bytes, write_file
from controller.storage.school.media_files import MediaFiles
from controller.storage.school.sheet_words import sheet_words
from model.school.editing import with_words
from model.school.lesson import Lesson
from model.sheets.word_sheets import check_word_count, word_sheets
from model.sheets.words import WordSheet


def sheet_errand(room: Room, file: str, terminal: Terminal) -> None:
    given = room.lessons[0] if room.options.lesson is not None else None
    lock = room.lock_of(given) if given else lock_in_force(sit(room))
    unlock_for_errand(lock, terminal, "A sheet with its answers")
    if given:
        lesson, media = given.lesson, given.folder.media
    else:
        lesson, media = _lesson_of_lists(room, terminal), MediaFiles(dict)
    (lesson,) = with_media(media, [lesson], room.options, terminal)
    # Only a language that was asked for, by the option or by the class: scripts expect English.
    asked = room.languages.asked or (given and given.school.settings.get(LANGUAGE))
    language = room.languages.first_of(asked) if asked else None
    sheet = WordSheet(lesson.title, sheet_words(lesson, lesson.words, media), language=language)
    html = word_sheets(room.options.sheet, [sheet], room.dealer.coming_seed("sheet"))
    write_file(Path(file), page_bytes(html))
    print(f"The worksheet is in {file}. {OPEN_IT}", flush=True)


def _lesson_of_lists(room: Room, terminal: Terminal) -> Lesson:
    words = given_words(room, terminal)
    check_word_count(len(words))
    return with_words(Lesson(", ".join(one.name for one in room.library.chosen_lists)), words)
