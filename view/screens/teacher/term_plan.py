"""A term's first days and pupils, above the weeks that they give."""

from __future__ import annotations

from controller.teacher.term_plan import TermPlanPage
from view.layout.box import Box
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field
from view.widgets.grid_view import add_grid


def build(box: Box, page: TermPlanPage) -> None:
    box.header("how", status=lambda: page.status)
    first, test, whom = box.columns(1, 1, 1, least=250, between=18, gap=8)
    add_field(first, page.first_day)
    add_field(test, page.test_day)
    if len(page.whom.options) > 1:
        add_choice(whom, page.whom)
    add_grid(box, page.grid, with_panel=False)
    box.text(lambda: page.caution, "small", "highlight")
    box.buttons("set", "holiday", "give", "leave", "answers", "sentences", main=("set",), gap=10)
