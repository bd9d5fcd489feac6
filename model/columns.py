"""A table that is described once, for the screen, a CSV file, a workbook and a printed page.

A column knows its heading and how to get its cell from a row. A row is any object, such as a pupil.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from model.spreadsheet import Cell, Heading, Rows

Row = TypeVar("Row")


@dataclass(frozen=True)
class Column(Generic[Row]):
    heading: str
    value: Callable[[Row], Cell]  # An int or a `Number` is a number in a workbook. Text stays text.
    width: int = 1  # Its share of the screen's width.
    style: str = ""  # Its class on a printed page.


@dataclass(frozen=True)
class DataTable(Generic[Row]):
    columns: Sequence[Column[Row]]
    rows: Sequence[Row]

    def cells(self, row: Row) -> list[Cell]:
        return [column.value(row) for column in self.columns]

    def with_headings(self) -> Rows:
        """What a CSV file or a workbook's sheet holds."""
        return [[Heading(column.heading) for column in self.columns], *map(self.cells, self.rows)]

    def without_empty_columns(self) -> DataTable[Row]:
        used = [each for each in self.columns if any(each.value(row) != "" for row in self.rows)]
        return replace(self, columns=used)
