"""The answers, for a host who has only the screen that the class sees."""

from __future__ import annotations

from pathlib import Path

from controller.catalog import LIST
from controller.prompts.questions import ask_new_file
from controller.prompts.terminal import Terminal
from controller.storage.exports import page_bytes, write_file
from controller.table import Table
from model.word_wheel.answer_sheet import answer_sheet
from model.word_wheel.match import Match

SHEET_NAME = "Word Wheel answers.html"


def sheet_bytes(table: Table[Match]) -> bytes:
    dealer = table.sitting.dealer
    code = dealer.code if dealer.label(table.seed) else ""
    return page_bytes(answer_sheet(table.game, table.setup.get(LIST, ""), code))


def _peek(table: Table[Match], terminal: Terminal) -> None:
    terminal.say(f"The answer is: {table.game.round.puzzle.phrase}")


def _save_sheet(table: Table[Match], terminal: Terminal) -> None:
    file = ask_new_file(terminal, SHEET_NAME)
    write_file(Path(file), sheet_bytes(table))
    terminal.say(f"The answer sheet is in {file}. Open it in a web browser to print it.")


HOST_ERRANDS = {"peek": _peek, "sheet": _save_sheet}  # For the console.
