"""The report: the grid of pupils and words, above what its current cell holds."""

from __future__ import annotations

from controller.teacher.report import ReportPage
from view.layout.box import Box
from view.screens.teacher.marks import MarksView


def build(box: Box, page: ReportPage) -> None:
    grid, look = page.grid, box.look
    box.header("hardest", "export", "print", status=lambda: page.status)
    box.add(MarksView(box, grid), gap=10, grow=1)
    panel = box.panel(pad=12, gap=12)
    panel.text(lambda: grid.cell, "strong", lines=1)
    room, font = panel.width * 1.8, look.font("small")
    panel.text(lambda: look.shortened(grid.typed, font, room), "small", "soft", gap=4, lines=1)
    box.text(lambda: page.caution, "small", gap=6)
    box.buttons("words", "page", "hide", "hand-in", main=("words",), gap=10)
