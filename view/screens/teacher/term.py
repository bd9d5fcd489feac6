"""The class's weeks by its groups, above what can be done with the chosen lesson."""

from __future__ import annotations

from controller.teacher.term import TermPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs
from view.widgets.grid_view import add_grid

FOR_THE_CELL = ("report", "edit", "move", "copy", "media", "delete", "new", "forward")


def build(box: Box, page: TermPage) -> None:
    add_tabs(box, page, "add", "skip")
    add_grid(box, page.grid, with_panel=bool(page.grid.rows))
    box.buttons(*FOR_THE_CELL, "sheets", "year", gap=10)
