"""A folder's contents, with a field for a name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from view.widgets.box import Box
from view.widgets.entry_form import add_field
from view.widgets.table_view import add_table

if TYPE_CHECKING:
    from controller.pages.files import FilesPage


def build(box: Box, page: FilesPage) -> None:
    box.header(status=lambda: page.status)
    add_table(box, page.listing)
    add_field(box, page.name, gap=0)
    box.buttons("submit", "up", "places", "system", main=("submit",))
