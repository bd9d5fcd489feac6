"""A grid's keys, mouse and scrolling, and what the voice and a screen reader are told of it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from itertools import product
from tkinter import ttk
from typing import Any

from controller.pages.grid import HEADING, Grid
from view.layout.box import Box
from view.layout.control import Control, on_click
from view.layout.description import Description
from view.layout.scrolling import on_scrolling
from view.widgets.grid_drawing import COLUMNS, ROWS, GridDrawing


def add_grid(box: Box, cells: Grid[Any, Any], with_panel: bool = True) -> None:
    """Enter and a double click run the page's default command. The panel words the current cell."""
    box.add(GridView(box, cells), gap=10, grow=1)
    if with_panel:
        panel, look = box.panel(pad=12, gap=10), box.look
        # One line, unless the text is large, so that the grid does not jump as the cursor moves.
        room, font = max(panel.width, look.text_px(1080)), look.font("small")
        panel.text(lambda: cells.current_words, "strong", lines=1)
        detail = partial(look.shortened, font=font, width=room)
        panel.text(lambda: detail(cells.current_detail), "small", "soft", gap=4, lines=1)


class GridView(GridDrawing, Control):
    def __init__(self, box: Box, cells: Grid[Any, Any]) -> None:
        super().__init__(box, cells)
        box.screen.enlist(self, cells.name)
        self._bars = [
            ttk.Scrollbar(self, command=partial(self._on_bar, axis), takefocus=False)
            for axis in (ROWS, COLUMNS)
        ]
        self._bars[COLUMNS].configure(orient="horizontal")
        self.thickness = self._bars[ROWS].winfo_reqwidth()
        self._measured_for: object = None
        self._cursor, self._size = (cells.row, cells.column), (0, 0)
        self._measure_if_changed()
        on_click(self, self._on_click)
        self.bind("<Double-Button-1>", self._on_double_click)
        on_scrolling(self, self._on_wheel)
        self.screen.watch(lambda: (cells.edition, cells.row, cells.column), self._follow)

    def describe(self) -> Description:
        current = self._current(in_new_row=True) if self.cells.rows else None
        note = "" if current else self.cells.empty
        return Description(self.cells.label, "grid", note=note, current=current)

    def parts(self) -> Sequence[Description]:
        columns = [HEADING] * self.cells.opens_headings + [*self.showing(COLUMNS)]
        return [self._part(row, column) for row, column in product(self.showing(ROWS), columns)]

    def move_to_part(self, place: tuple[int, int]) -> None:
        self.cells.move_to(*place)

    def handle(self, key: str) -> bool:
        (page, across), far = self.in_view, self.counts[COLUMNS] + 1
        jumps = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
        jumps |= {"PageUp": (-page, 0), "PageDown": (page, 0), "Home": (0, -far), "End": (0, far)}
        jumps |= {"Ctrl+Left": (0, -across), "Ctrl+Right": (0, across)}
        if self.cells.column == HEADING:  # Back to what is in view, not to the far end of the row.
            jumps["Right"] = (0, self.first[COLUMNS] - HEADING)
        if key in jumps:
            self._move_to(
                self.cells.row + jumps[key][ROWS], self.cells.column + jumps[key][COLUMNS]
            )
        return key in jumps

    def draw(self) -> None:
        if self._measure_if_changed():
            self.first = self._within_bounds(self.first)
        if (self.width, self.height) != self._size:
            self._size, self.first = (self.width, self.height), self._with_cursor_in_view()
        super().draw()
        self._place_bars()

    def _measure_if_changed(self) -> bool:
        before, self._measured_for = (
            self._measured_for,
            (self.cells.edition, self.width, self.height),
        )
        if before != self._measured_for:
            self.measure()
        return before != self._measured_for

    def _follow(self, _: object) -> None:
        if not self.height:
            return
        has_changed, cursor = self._measure_if_changed(), (self.cells.row, self.cells.column)
        has_moved, self._cursor = cursor != self._cursor, cursor
        first = self._with_cursor_in_view() if has_moved else self._within_bounds(self.first)
        if has_changed or first != self.first:
            self.first = first
            self.redraw()
        else:
            self.draw_cursor()

    def _with_cursor_in_view(self) -> list[int]:
        ranges = zip(self.first, (self.cells.row, self.cells.column), self.in_view, strict=True)
        return self._within_bounds(
            [first if at < 0 else min(max(first, at - seen + 1), at) for first, at, seen in ranges]
        )

    def _within_bounds(self, first: Sequence[int]) -> list[int]:
        ranges = zip(first, self.counts, self.in_view, strict=True)
        return [max(0, min(at, count - seen)) for at, count, seen in ranges]

    def _scroll(self, axis: int, to: int) -> bool:
        before, wanted = self.first, list(self.first)
        wanted[axis] = to
        self.first = self._within_bounds(wanted)
        self.redraw()
        return self.first != before

    def _move_to(self, row: int, column: int) -> None:
        before = self.cells.row
        self.cells.move_to(row, column)
        if self.cells.rows:
            self.screen.host.narrator.say_focus(self._current(self.cells.row != before).spoken())

    def _part(self, row: int, column: int) -> Description:
        name = self.cells.in_words(self.cells.rows[row], self.cells.column_at(column))
        edges = self.edges_at(row, column) if self.shows(row, column) else None
        return Description(name, "cell", action="Open", place=(row, column), edges=edges)

    def _current(self, in_new_row: bool) -> Description:
        """With what the edge of the grid says about the row or the column that it has come to."""
        cells, (rows, columns) = self.cells, self.counts
        if in_new_row or cells.current_column is None:
            facts = [total.text for total in cells.totals_of(cells.current_row)]
            facts.append(f"Row {cells.row + 1:,} of {rows:,}")
        else:
            facts = [cells.column_heading(cells.current_column).note]
            facts.append(f"Column {cells.column + 1:,} of {columns:,}")
        note = "\n".join(filter(None, (cells.current_detail, ". ".join(filter(None, facts)))))
        return self._part(cells.row, cells.column)._replace(note=note)

    def _place_bars(self) -> None:
        places: list[dict[str, Any]] = [
            {"relx": 1, "y": self.head, "height": self.bottom - self.head, "anchor": "ne"},
            {"x": self.left, "rely": 1, "width": self.right - self.left, "anchor": "sw"},
        ]
        for axis, (bar, count) in enumerate(zip(self._bars, self.counts, strict=True)):
            if count > self.in_view[axis]:
                bar.set(self.first[axis] / count, self.showing(axis).stop / count)
                bar.place(**places[axis])
            else:
                bar.place_forget()

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        """A click beside the cells leaves the other half of the cursor where it is."""
        row = self.first[ROWS] + (event.y - self.head) // self.row_height
        column = self.first[COLUMNS] + (event.x - self.left) // self.column_width
        is_on_heading = self.cells.opens_headings and row in self.showing(ROWS)
        beside = HEADING if is_on_heading else self.cells.column
        self._move_to(
            row if row in self.showing(ROWS) else self.cells.row,
            column if column in self.showing(COLUMNS) else beside,
        )
        self.screen.host.refresh()

    def _on_double_click(self, event: tk.Event[tk.Misc]) -> None:
        self._on_click(event)
        if self.head <= event.y < self.edges_at(self.showing(ROWS).stop, 0)[1]:
            self.screen.do(self.screen.page.default)

    def _on_wheel(self, steps: int) -> str | None:
        """It goes through the rows or, where all are in view, along the columns."""
        axis = ROWS if self.counts[ROWS] > self.in_view[ROWS] else COLUMNS
        return "break" if self._scroll(axis, self.first[axis] + 2 * steps) else None

    def _on_bar(self, axis: int, action: str, amount: str, unit: str = "") -> None:
        if action == "moveto":
            self._scroll(axis, round(float(amount) * self.counts[axis]))
        else:
            step = self.in_view[axis] if unit == "pages" else 1
            self._scroll(axis, self.first[axis] + int(amount) * step)
