"""Any of the teacher's tables, above its note and its buttons."""

from __future__ import annotations

from controller.teacher.teacher import TablePage
from view.layout.box import Box
from view.widgets.table_view import add_table


def build(box: Box, page: TablePage) -> None:
    box.header(status=lambda: page.status)
    add_table(box, page.listing)
    box.text(lambda: page.note, "small", gap=6)
    rows = page.button_rows
    for names in rows:
        box.buttons(*names, main=(rows[0][0],), gap=10)
