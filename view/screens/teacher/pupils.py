"""The class's pupils, above what can be done with the chosen ones."""

from __future__ import annotations

from controller.teacher.pupils import PupilsPage
from view.layout.box import Box
from view.screens.teacher.tabs import add_tabs
from view.widgets.table_view import add_table


def build(box: Box, page: PupilsPage) -> None:
    add_tabs(box, page, "register", "add")
    box.text(lambda: page.status, "strong")
    add_table(box, page.listing, rows=3, gap=8)
    box.buttons("own", "groups", "marks", "rename", "merge", "part", "left", "erase", gap=0)
    box.buttons("tick", "group", "class", gap=10)
