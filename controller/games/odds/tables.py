"""The figures behind a chart, in rows that the voice can read and a spreadsheet can take."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from controller.games.odds.bench import EXPORT_NAME
from controller.pages.controls import Command, Listing
from controller.pages.files import export_table
from controller.pages.page import Page, Pages
from model.language import ENGLISH, N_, _, speaking
from model.odds.tables import ChartTable, spreadsheet_rows


def _listing_of(table: ChartTable) -> Listing:
    """Each column is as wide as its longest cell needs."""
    columns = zip(table.headings, *table.rows, strict=True)
    listing = Listing(
        table.title, table.title, {cells[0]: max(map(len, cells)) + 2 for cells in columns}
    )
    listing.fill(len(table.rows), table.rows.__getitem__)
    return listing


class TablesPage(Page):
    title = N_("The odds in figures")
    help = (
        N_(
            "These are the figures behind the chart. Up and Down move through the rows, and the "
            "voice reads each with its headings."
        ),
        N_("Export saves them as an Excel workbook, or as a CSV file."),
    )

    def __init__(self, nav: Pages, make: Callable[[], Sequence[ChartTable]]) -> None:
        super().__init__(nav)
        self._make, self._tables = make, make()
        self.listings = [_listing_of(table) for table in self._tables]

    def opening(self) -> tuple[str, ...]:
        return (_("Up and Down read the rows."),)

    def describe(self) -> tuple[str, ...]:
        return tuple(line for table in self._tables for line in (table.title, *table.sentences()))

    def hints(self) -> list[tuple[str, str]]:
        return [("Up/Down", _("Row"))]

    def commands(self) -> list[Command]:
        return [Command("export", _("Export"), self._export, "E", hint=True)]

    def _export(self) -> None:
        with speaking(ENGLISH):
            rows = partial(spreadsheet_rows, self._make())
        export_table(self.nav, _("Export the figures"), EXPORT_NAME, rows)
