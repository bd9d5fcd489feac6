"""`--worksheet FILE --sheet KIND`: a sheet to print, from lists or from a lesson."""

from __future__ import annotations

from pathlib import Path

from controller.games.cashier.worksheets import OPEN_IT
from controller.games.spelling.dealing import words_to_ask
from controller.prompts.pins import lock_in_force, unlock_for_errand
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.sitting import sit
from controller.storage.exports import write_file
from model.puzzles.puzzle import PuzzleList
from model.sheets.word_sheets import word_sheets
from model.sheets.words import Sheet
from model.spelling.on_paper import sheet_of, sheet_word


def sheet_errand(room: Room, file: str, terminal: Terminal) -> None:
    given = room.lessons[0] if room.options.lesson is not None else None
    lock = room.lock_of(given) if given else lock_in_force(sit(room))
    unlock_for_errand(lock, terminal, "A sheet with its answers")
    if given:
        words = words_to_ask(given.lesson, given.lesson.words)
        sheet = Sheet(given.lesson.title, tuple(map(sheet_word, words)))
    else:
        sheet = _sheet_of_lists(room, terminal)
    html = word_sheets(room.options.sheet, [sheet], room.dealer.coming_seed("sheet"))
    write_file(Path(file), html.encode(errors="replace"))
    print(f"The worksheet is in {file}. {OPEN_IT}", flush=True)


def _sheet_of_lists(room: Room, terminal: Terminal) -> Sheet:
    chosen = room.library.chosen_lists
    for one in (one for one in chosen if one.has_remarks):
        terminal.warn(*(f"{one.name}: {line}" for line in one.remarks(masked=False)))
    lists = [PuzzleList(one.name, one.puzzles) for one in chosen]
    return sheet_of(", ".join(one.name for one in chosen), lists)
