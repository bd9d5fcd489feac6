"""The mark book: the grid of pupils and weeks, above what its current cell holds."""

from __future__ import annotations

from controller.teacher.mark_book import MarkBookPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs
from view.widgets.grid_view import add_grid


def build(box: Box, page: MarkBookPage) -> None:
    add_tabs(box, page)
    add_grid(box, page.grid)
    box.text(lambda: page.note, "small", "highlight", gap=6)
    box.buttons("group", "pupil page", "words", "export", "print", gap=8)
