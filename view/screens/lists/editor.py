"""One list: its puzzles, how the current one sits on the board, and the remarks on its file."""

from __future__ import annotations

from controller.lists.editor import ListPage
from view.layout.box import Box
from view.widgets.entry_form import add_field
from view.widgets.letter_board import LetterBoard
from view.widgets.reader import Reader
from view.widgets.table_view import add_table


def build(box: Box, page: ListPage) -> None:
    box.header(status=lambda: page.status)
    box.buttons("play", "class", "spell", "set up", "keep", "show", main=("play", "class"))
    box.buttons("swap", "read as", "language", "encoding", "export", "sheet", gap=10)
    left, right = box.columns(3, 2, least=380, between=24, grow=1)
    add_field(left, page.search)
    add_table(left, page.listing, rows=3)
    left.buttons("add", "edit", "delete", "undo", gap=6)
    right.text("Remarks", "small", "soft", gap=12)
    right.add(Reader(right, "Remarks", lambda: page.remarks, role="small"), gap=7, grow=1)
    right.add(LetterBoard(right, lambda: page.board, right.look.px(160)))
