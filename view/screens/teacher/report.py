"""A lesson's report: the grid of pupils and words, above what its current cell holds."""

from __future__ import annotations

from controller.teacher.report import ReportPage
from view.layout.box import Box
from view.widgets.grid_view import add_grid


def build(box: Box, page: ReportPage) -> None:
    box.header("other", "export", "print", status=lambda: page.status)
    add_grid(box, page.grid)
    box.text(lambda: page.caution, "small", "highlight", gap=6)
    box.buttons("words", "page", "accept", "sit", "paper", "hide", main=("words",), gap=10)
