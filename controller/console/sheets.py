"""`--worksheet FILE --sheet KIND`: a sheet to print, from lists or from a lesson."""

from __future__ import annotations

from pathlib import Path

from controller.games.cashier.worksheets import OPEN_IT
from controller.prompts.pins import lock_in_force
from controller.prompts.questions import ask_pin
from controller.prompts.terminal import Terminal
from controller.room import Room
from controller.storage.exports import write_file
from model.game import Refusal
from model.puzzles.puzzle import PuzzleList
from model.sheets.word_sheets import word_sheets
from model.spelling.on_paper import sheet_of


def sheet_errand(room: Room, file: str, terminal: Terminal) -> None:
    lesson = room.lessons[0].lesson if room.options.lesson is not None else None
    if (lock := room.lock_of(lesson) if lesson else lock_in_force(room)).has_pin:
        try:
            lock.check_pin(ask_pin(terminal))
        except EOFError:
            terminal.say("")
            raise Refusal("A sheet has the answers, so it needs the teacher's PIN.") from None
    if lesson:
        sheet = sheet_of(lesson.title, lesson.lists)
    else:
        chosen = room.library.chosen_lists
        for one in (one for one in chosen if one.has_remarks):
            terminal.warn(*(f"{one.name}: {line}" for line in one.remarks(masked=False)))
        lists = [PuzzleList(one.name, one.puzzles) for one in chosen]
        sheet = sheet_of(", ".join(one.name for one in chosen), lists)
    html = word_sheets(room.options.sheet, [sheet], room.dealer.coming_seed("sheet"))
    write_file(Path(file), html.encode(errors="replace"))
    print(f"The worksheet is in {file}. {OPEN_IT}", flush=True)
