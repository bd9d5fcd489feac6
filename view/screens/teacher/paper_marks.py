"""Marks from paper: the question about one pupil, above the marks of all."""

from __future__ import annotations

from controller.teacher.paper_marks import PaperMarksPage
from view.layout.box import Box
from view.widgets.entry_form import add_field
from view.widgets.table_view import add_table

MOST_LINES = 3.5  # Of the numbered words. The reader's sheet has all of a long list.


def build(box: Box, page: PaperMarksPage) -> None:
    box.header()
    panel, look = box.panel(pad=14), box.look
    panel.text(lambda: page.question, "news")
    room, font = panel.width * MOST_LINES, look.font("small")
    panel.text(lambda: look.shortened(page.words, font, room), "small", "soft", gap=4)
    add_field(panel, page.missed)
    box.screen.field_for = lambda key: page.missed.name if key.isdecimal() else ""
    add_table(box, page.listing, rows=3)
    box.buttons("enter", "clear", main=("enter",), gap=10)
