"""One list: its puzzles, how the current one sits on the board, and the remarks on its file."""

from __future__ import annotations

from controller.lists.editor import EditorPage
from view.layout.box import Box
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field
from view.widgets.letter_board import LetterBoard
from view.widgets.reader import Reader
from view.widgets.table_view import add_table


def build(box: Box, page: EditorPage) -> None:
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
