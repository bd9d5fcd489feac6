"""A grid with a cursor, such as pupils by words. A cell is worked out only when it is shown."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import Generic, Literal, NamedTuple, TypeVar

Row = TypeVar("Row")
Column = TypeVar("Column")

HEADING = -1  # The cursor's column while it is on a row's heading.
GRID_HELP = (
    "The arrows move. Home, End, Ctrl+Left and Ctrl+Right go along the row, and Page Up and "
    "Page Down through the rows."
)


class Sign(Enum):
    CROSS = "Missed"
    TICK = "Right"
    STAR = "Learned"


class Cell(NamedTuple):
    """What a cell or a heading shows. A colour only repeats what its text or its shape says."""

    text: str = ""
    note: str = ""  # A second line, in smaller type.
    colour: Literal["text", "soft", "highlight"] = "text"
    sign: Sign | None = None  # In place of the text.
    bar: float | None = None  # From 0 to 1.
    is_low: bool = False  # Whether the bar is short enough to worry about.
    dots: int = 0  # A small count, below the bar.
    fills_row: bool = False  # As a holiday does. Every cell of the row must say so.


class Total(NamedTuple):
    """A column that stays at the right, if there is room. The cursor does not go there."""

    heading: str
    widest: str  # A sample of its longest text.


class Grid(Generic[Row, Column]):
    """A subclass words the cells. Rows and columns are any values that can be compared."""

    name = "grid"
    label = ""
    empty = ""  # What is shown in place of no rows.
    has_notes = False  # Whether cells have a second line.
    dot_means = ""  # If cells have a bar and dots instead. It is shown in the corner.
    has_signs = False
    signs: Sequence[Sign] = ()  # Those whose key is in the corner.
    has_tiles = False  # Wide cells that stand apart, as in a calendar, and not a band for each row.
    opens_headings = False  # Whether the cursor can go to a row's heading.
    totals: Sequence[Total] = ()

    def __init__(self) -> None:
        self.rows: Sequence[Row] = ()
        self.columns: Sequence[Column] = ()
        self.row = self.column = 0
        self.edition = 0  # How the view knows that the cells have changed.

    def row_heading(self, row: Row) -> Cell:
        raise NotImplementedError

    def column_heading(self, column: Column) -> Cell:
        raise NotImplementedError

    def cell(self, row: Row, column: Column) -> Cell:
        raise NotImplementedError

    def totals_of(self, row: Row) -> Sequence[Cell]:
        return ()

    def in_words(self, row: Row, column: Column | None) -> str:
        """For the panel, the voice and a screen reader. With no column, it is about the row."""
        cells = [self.row_heading(row)]
        if column is not None:
            cells += [self.column_heading(column), self.cell(row, column)]
        return ", ".join(filter(None, (text for each in cells for text in (each.text, each.note))))

    def detail(self, row: Row, column: Column | None) -> str:
        """More about the cell that the cursor is on."""
        return ""

    def show(self, rows: Sequence[Row], columns: Sequence[Column]) -> None:
        """Call it whenever a cell may have changed. The cursor stays with its row and column."""
        row, column = self.current_row, self.current_column
        self.rows, self.columns = rows, columns
        self.edition += 1
        self.move_to(
            rows.index(row) if row in rows else self.row,
            columns.index(column) if column in columns else self.column,
        )

    def move_to(self, row: int, column: int) -> None:
        self.row = max(0, min(row, len(self.rows) - 1))
        self.column = max(HEADING if self.opens_headings else 0, min(column, len(self.columns) - 1))

    def column_at(self, place: int) -> Column | None:
        return self.columns[place] if 0 <= place < len(self.columns) else None

    @property
    def current_row(self) -> Row | None:
        return self.rows[self.row] if self.rows else None

    @property
    def current_column(self) -> Column | None:
        return self.column_at(self.column)

    @property
    def current_words(self) -> str:
        return self.in_words(self.rows[self.row], self.current_column) if self.rows else self.empty

    @property
    def current_detail(self) -> str:
        return self.detail(self.rows[self.row], self.current_column) if self.rows else ""
