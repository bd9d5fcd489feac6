"""The screens of the puzzle lists."""

from __future__ import annotations

from functools import partial

from controller.lists.choosing import ChoosingPage
from controller.lists.editor import EditorPage
from controller.lists.puzzle_form import PuzzleForm
from controller.lists.shelf import ShelfPage
from controller.lists.sides import SidesPage
from view.layout.box import Box
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field
from view.widgets.letter_board import LetterBoard
from view.widgets.reader import Reader
from view.widgets.table_view import add_table


def build_shelf(box: Box, page: ShelfPage) -> None:
    """The Puzzles screen: the ways to add a list, above the table of lists."""
    box.header(status=lambda: "Your own words for Word Wheel, Spell it and lessons.")
    panel = box.panel()
    panel.text("Copy your words in any program and paste them here, or open the file you have.")
    panel.buttons("paste", "open", "new", main=("paste",))
    add_table(box, page.listing)
    box.buttons("view", "delete", "undo", gap=6)


def build_editor(box: Box, page: EditorPage) -> None:
    """One list: its puzzles, how the current one sits on the board, and the remarks on its file."""
    # Going into full screen covers the answers, in the remarks too.
    box.screen.watch(lambda: page.cover.showing, lambda _: page.fill())
    box.header(status=lambda: page.status)
    uses = ("use", "play", "class", "spell", "set up", "keep", "show")
    box.buttons(*uses, main=("use", "play", "class"))
    box.buttons("swap", "both", "read as", "language", "encoding", "export", "sheet", gap=10)
    left, right = box.columns(3, 2, least=380, between=24, grow=1)
    add_field(left, page.search)
    add_table(left, page.listing, rows=3)
    left.buttons("add", "paste", "edit", "delete", "undo", gap=6)
    sections = right.stack()
    add_choice(sections, page.section)
    right.show_if(sections, lambda: len(page.sections) > 1)
    right.text("Remarks", "small", "soft", gap=12)
    right.add(Reader(right, "Remarks", lambda: page.remarks, role="small"), gap=7, grow=1)
    right.add(LetterBoard(right, lambda: page.board, right.look.px(160)))


def build_sides(box: Box, page: SidesPage) -> None:
    """A list's first row as two cards, above the board that pupils would see."""
    box.header(status=lambda: page.status)
    for side, column in enumerate(box.columns(1, 1, least=240, between=18)):
        card = column.panel(grow=1, pad=16)
        card.text(partial(page.heading, side), "strong", "highlight", align="center")
        card.text(partial(page.cell, side), "heading", align="center")
    left, right = box.columns(1, 1, least=360, between=18)
    left.text("", "small", lines=1)
    left.buttons("ok", "swap", "both", "show", main=("ok",), gap=7, fill=True)
    add_choice(right, page.role)
    box.add(LetterBoard(box, lambda: page.board, box.look.px(170)), grow=1)


def build_puzzle_form(box: Box, page: PuzzleForm) -> None:
    """Typing one puzzle, above the board as it will look."""
    box.header(status=lambda: page.status)
    panel = box.panel()
    add_field(panel, page.phrase)
    left, right = panel.columns(1, 2, least=260, between=18)
    add_field(left, page.category)
    add_field(right, page.clue)
    panel.buttons("ok", "show", main=("ok",), gap=18)
    box.add(LetterBoard(box, lambda: page.board, box.look.px(170)), grow=1)


def build_choosing(box: Box, page: ChoosingPage) -> None:
    """Two tables of tick boxes: the lists, and their categories."""
    box.header(status=lambda: page.status)
    left, right = box.columns(3, 2, least=380, between=24, grow=1)
    add_table(left, page.lists)
    add_table(right, page.categories)
    box.buttons("done", "only", "all", "puzzles", main=("done",), gap=6)
