"""Draws a grid. Only the cells in view are drawn, so 2,000 by 800 cost no more than a class."""

from __future__ import annotations

from typing import Any, Literal

from controller.pages.grid import HEADING, Cell, Grid, Sign
from view.layout.box import Box
from view.layout.description import Edges
from view.pictures.figures import draw_stars
from view.pictures.lines import CROSS, TICK, draw_mark
from view.pictures.picture import Picture
from view.style.look import Font
from view.style.theme import NAVY, WHITE

# A miss is the lighter fill, so that it stands out with no colour vision too.
FILLS = {Sign.CROSS: "#c4303a", Sign.TICK: "#14532d", Sign.STAR: NAVY}
GOOD_BAR = "#2f9e66"
LEAST_ROWS = 2
ROWS, COLUMNS = 0, 1
NAMES_MEASURED = 40  # The one with most letters need not be the widest.


class GridDrawing(Picture):
    def __init__(self, box: Box, cells: Grid[Any, Any]) -> None:
        look = box.look
        self.cells = cells
        self.first = [0, 0]  # The row and the column at the top left.
        self.thickness = 0  # Of a scroll bar.
        self._small, self._bold = look.font("small"), look.font_of(look.text_px(17))
        self._font = self._small if cells.has_signs else look.font("body")
        self._line, self._pad = look.line_height(self._small), look.px(10)
        head_lines = 3 if cells.has_signs else 1 if cells.has_tiles else 2
        self.head = head_lines * self._line + self._pad
        two_lines = self._line + look.line_height(self._font) + look.px(18)
        self._least_height = two_lines if cells.has_notes else look.target
        if cells.dot_means:
            self._least_height = max(2 * self._line, look.line_height(self._font) + 2 * self._pad)
        super().__init__(box, self.head + LEAST_ROWS * self._least_height + look.target)

    @property
    def counts(self) -> tuple[int, int]:
        return len(self.cells.rows), len(self.cells.columns)

    def measure(self) -> None:
        """Cells are as large as they can be with all in view, and never too small to read."""
        look, cells, pad, (rows, columns) = self.look, self.cells, self._pad, self.counts
        self._known: dict[tuple[int, int], Cell] = {}  # A scroll draws most of them again.
        names = (cells.row_heading(row).text for row in cells.rows)
        longest = sorted(names, key=len)[-NAMES_MEASURED:]
        name = max((look.measure(it, self._bold) for it in longest), default=0) + 2 * pad
        self.left = min(max(name, look.text_px(120)), self.width // 5)
        words = (
            word for column in cells.columns for word in cells.column_heading(column).text.split()
        )
        word = look.measure(max(words, key=len, default=""), self._bold) + pad
        least = min(max(word, look.text_px(88 if cells.has_signs else 100)), look.text_px(150))
        least = look.text_px(240) if cells.has_tiles else least
        self.right = self.width - self.thickness
        self._totals: list[int] = []  # With large text they give way. The panel has them too.
        for total in cells.totals:
            width = max(look.measure(text, self._bold) for text in total) + 2 * pad
            if self.right - width - self.left > min(3, columns) * least:
                self._totals.append(width)
                self.right -= width
            else:
                break
        room = self.right - self.left
        across = max(1, min(columns, room // least))
        self.column_width = room // across
        if not cells.has_tiles:
            self.column_width = min(self.column_width, look.text_px(160))
        self.right = self.left + min(across, columns) * self.column_width
        self.bottom = self.height - self.thickness * (columns > across)
        tall = self.bottom - self.head
        tallest = self._least_height + look.text_px(16)
        down = max(1, min(rows, tall // self._least_height))
        self.row_height = max(self._least_height, min(tall // down, tallest))
        self.in_view = (max(1, tall // self.row_height), across)
        self._end = self.width - self.thickness * (rows > self.in_view[ROWS]) - 1

    def showing(self, axis: int) -> range:
        first = self.first[axis]
        return range(first, min(self.counts[axis], first + self.in_view[axis]))

    def shows(self, row: int, column: int) -> bool:
        return row in self.showing(ROWS) and column in (HEADING, *self.showing(COLUMNS))

    def edges_at(self, row: int, column: int) -> Edges:
        top = self.head + (row - self.first[ROWS]) * self.row_height
        if column == HEADING:
            return 1, top, self.left, top + self.row_height
        left = self.left + (column - self.first[COLUMNS]) * self.column_width
        return left, top, left + self.column_width, top + self.row_height

    def draw(self) -> None:
        cells = self.cells
        self._draw_key()
        for column in self.showing(COLUMNS):
            left, _, right, _ = self.edges_at(0, column)
            self._draw_heading(left, right, cells.column_heading(cells.columns[column]))
        for (left, right), total in zip(self._places_of_totals(), cells.totals, strict=False):
            self._write((left, 0, right, self.head), Cell(total.heading), self._bold, "w")
        for row in self.showing(ROWS):
            self._draw_row(row)
        if not cells.rows:
            edges = (0, self.head, self.width, self.height)
            self._write(edges, Cell(cells.empty, colour="soft"), self._small, "center")
        self.draw_cursor()

    def draw_cursor(self) -> None:
        """Apart from the rest, since most moves change nothing else."""
        row, column = self.cells.row, self.cells.column
        self.delete("cursor")
        if not self.shows(row, column):
            return
        left, top, right, bottom = self.edges_at(row, column)
        if column != HEADING and self._cell(row, column).fills_row:
            left, right = self.left, self.right
        thick = max(2, self.look.px(3))
        for inset, colour in ((0, self.colours.focus), (thick, self.background)):
            edges = (left + inset, top + inset, right - inset, bottom - inset)
            width = thick if self.cells.has_signs or not inset else 0
            if width:
                self.create_rectangle(edges, outline=colour, width=width, tags="cursor")

    def _cell(self, row: int, column: int) -> Cell:
        if (row, column) not in self._known:
            cells = self.cells
            self._known[row, column] = cells.cell(cells.rows[row], cells.columns[column])
        return self._known[row, column]

    def _places_of_totals(self) -> list[tuple[int, int]]:
        places, left = [], self.right
        for width in self._totals:
            places.append((left, left + width))
            left += width
        return places

    def _draw_key(self) -> None:
        if meaning := self.cells.dot_means:
            key = Cell(f"• {meaning}", colour="soft")
            self._write((0, self._line, self.left + self._pad, self.head), key, self._small, "w")
        for line, sign in enumerate(self.cells.signs):
            top, left = self._pad // 2 + line * self._line, self._pad
            self._draw_sign((left, top + 1, left + self._line, top + self._line - 1), sign)
            start = (left + self._line + self._pad / 2, top + self._line / 2)
            self.create_text(
                start, text=sign.value, font=self._small, fill=self.colours.soft, anchor="w"
            )

    def _draw_heading(self, left: int, right: int, heading: Cell) -> None:
        bottom = self.head - self._pad // 2
        if self.cells.has_tiles:
            text = ", ".join(filter(None, (heading.text, heading.note)))
            self._write((left, 0, right, bottom), Cell(text, "", heading.colour), self._bold, "w")
            return
        lines = [heading.text]
        if self.cells.has_signs:
            first, *rest = self.look.wrapped(
                heading.text, self._bold, right - left - self._pad
            ).split("\n")
            lines = [first, " ".join(rest)] if rest else [first]
        top = bottom - 2 * self._line
        self._write((left, top, right, bottom), heading._replace(text=lines[-1]), self._bold)
        for line in lines[:-1]:
            edges = (left, top - self._line, right, top)
            self._write(edges, Cell(line, colour=heading.colour), self._bold)

    def _draw_row(self, row: int) -> None:
        cells, colours = self.cells, self.colours
        _, top, _, bottom = self.edges_at(row, HEADING)
        if not cells.has_tiles:
            edges = (0, top + 1, self._end, bottom - 1)
            self.create_rectangle(edges, fill=colours.panel, outline=colours.edge)
        self._write(
            (0, top, self.left, bottom), cells.row_heading(cells.rows[row]), self._bold, "w"
        )
        for column in self.showing(COLUMNS):
            cell = self._cell(row, column)
            if cell.fills_row:
                gap = self._pad // 3
                edges = (self.left + gap, top + gap, self.right - gap, bottom - gap)
                self.create_rectangle(edges, outline=colours.outline)
                self._write(edges, cell, self._font)
                break
            self._draw_cell(self.edges_at(row, column), cell)
        totals = cells.totals_of(cells.rows[row]) if self._totals else ()
        for at, (place, cell) in enumerate(zip(self._places_of_totals(), totals, strict=False)):
            right = self._end if at == len(self._totals) - 1 else place[1]
            font = self._bold if cell.colour == "text" else self._small
            self._write((place[0], top, right, bottom), cell, font, "w")

    def _draw_cell(self, edges: Edges, cell: Cell) -> None:
        left, top, right, bottom = edges
        colours, gap = self.colours, max(1, self.row_height // 14)
        if cell.sign:
            self._draw_sign((left + gap, top + gap + 1, right - gap, bottom - gap), cell.sign)
            return
        if self.cells.has_tiles:
            gap = self._pad // 3
            inside = (left + gap, top + gap, right - gap, bottom - gap)
            self.create_rectangle(inside, fill=colours.panel, outline=colours.edge)
        if self.cells.dot_means:
            bottom -= self._draw_bar_and_dots(left + self._pad, right - self._pad, bottom, cell)
        if self.cells.has_tiles:
            self._write((left + gap, top, right, bottom), cell, self._font, "w")
        else:
            font = self._font if cell.colour == "text" else self._small
            self._write((left, top, right, bottom), cell, font)

    def _draw_bar_and_dots(self, left: int, right: int, bottom: int, cell: Cell) -> int:
        """Returns the height that they take."""
        thick = self._pad // 2
        step = 2 * thick - 1
        if cell.bar is not None:
            end = left + max(2, round(cell.bar * (right - left)))
            fill = self.colours.error if cell.is_low else GOOD_BAR
            top = bottom - 2 * step
            self.create_rectangle(left, top, end, top + thick, fill=fill, width=0)
        width = min(cell.dots * step, right - left)
        start = (left + right - width + step - thick) // 2
        for x in range(start, start + width, step):
            edges = (x, bottom - step, x + thick, bottom - step + thick)
            self.tk.call(self, "create", "oval", *edges, "-fill", self.colours.soft, "-width", 0)
        return 2 * step - thick // 2

    def _draw_sign(self, edges: Edges, sign: Sign) -> None:
        left, top, right, bottom = edges
        centre, reach = ((left + right) // 2, (top + bottom) // 2), round((bottom - top) * 0.45)
        self.create_rectangle(edges, fill=FILLS[sign], width=0, tags=sign.value)
        if sign is Sign.STAR:
            draw_stars(self, centre, 2 * reach, 1, 1, FILLS[sign])
        else:
            draw_mark(self, centre, reach, TICK if sign is Sign.TICK else CROSS, WHITE)

    def _write(
        self, edges: Edges, cell: Cell, font: Font, anchor: Literal["w", "center"] = "center"
    ) -> None:
        left, top, right, bottom = edges
        x = left + self._pad if anchor == "w" else (left + right) / 2
        room = right - left - self._pad * (1.5 if anchor == "w" else 0.5)
        middle, colour = (top + bottom) / 2, getattr(self.colours, cell.colour)
        lines = [(cell.text, font, colour, middle - self._line / 2 * bool(cell.note))]
        below = middle + self.look.line_height(font) / 2
        for text, own, fill, y in (*lines, (cell.note, self._small, self.colours.soft, below)):
            if text:
                shown = self.look.shortened(text, own, room)
                # `create_text` would take twice as long, and a scroll writes hundreds.
                options = ("-text", shown, "-font", own, "-fill", fill, "-anchor", anchor)
                self.tk.call(self, "create", "text", x, y, *options)
