"""A table, with any search field above it, and its note and buttons below."""

from __future__ import annotations

from controller.pages.tables import TablePage
from model.language import _
from view.layout.box import Box
from view.widgets.entry_form import add_field
from view.widgets.reader import Reader
from view.widgets.table_view import add_table


def build(box: Box, page: TablePage) -> None:
    box.header(status=lambda: page.status)
    if page.search:
        add_field(box, page.search)
    add_table(box, page.listing, rows=3)
    box.text(lambda: page.enlarged, "heading", align="center", gap=0)
    if page.sample:
        # Translators: a few words from a list.
        box.text(_("Sample"), "small", "soft", gap=0)
        box.add(Reader(box, _("Sample"), page.sample, role="small"), gap=7)
    box.text(lambda: page.note, "small", gap=6)
    rows = page.button_rows
    for names in rows:
        box.buttons(*names, main=(rows[0][0],), gap=10)
