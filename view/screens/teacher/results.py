"""The table of results, under the choices that narrow it."""

from __future__ import annotations

from controller.teacher.results import ResultsPage
from view.layout.box import Box
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field
from view.widgets.table_view import add_table


def build(box: Box, page: ResultsPage) -> None:
    box.header(status=lambda: page.status)
    period, view, search = box.columns(1, 1, 1, least=280, between=18)
    add_choice(period, page.period)
    add_choice(view, page.view)
    add_field(search, page.search)
    add_table(box, page.listing)
    box.text(lambda: page.caution, "small", gap=6)
    box.buttons("export", "reload", "show", "delete", "erase", main=("export",), gap=6)
