"""The Term tab, and the plan of a term that is about to be set."""

from __future__ import annotations

from controller.teacher.term import TermPage
from controller.teacher.term_plan import TermPlanPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field
from view.widgets.grid_view import add_grid

FOR_THE_CELL = ("report", "edit", "move", "copy", "media", "delete", "new", "forward")


def build_term(box: Box, page: TermPage) -> None:
    """The class's weeks by its groups, above what can be done with the chosen lesson."""
    add_tabs(box, page, "add", "skip")
    add_grid(box, page.grid, with_panel=bool(page.grid.rows))
    box.buttons(*FOR_THE_CELL, "sheets", "year", gap=10)


def build_term_plan(box: Box, page: TermPlanPage) -> None:
    """A term's first days and pupils, above the weeks that they give."""
    box.header("how", status=lambda: page.status)
    first, test, whom = box.columns(1, 1, 1, least=250, between=18, gap=8)
    add_field(first, page.first_day)
    add_field(test, page.test_day)
    if len(page.whom.options) > 1:
        add_choice(whom, page.whom)
    add_grid(box, page.grid, with_panel=False)
    box.text(lambda: page.caution, "small", "highlight")
    box.buttons("set", "holiday", "give", "leave", "answers", "sentences", main=("set",), gap=10)
