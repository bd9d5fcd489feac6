"""Pupils by words. Only the cells in view are drawn, so 2,000 by 800 cost no more than a class."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from itertools import product
from tkinter import ttk

from controller.teacher.grid import Grid
from model.school.report import Mark
from view.layout.box import Box
from view.layout.control import Control, on_click
from view.layout.description import Description
from view.layout.scrolling import on_scrolling
from view.pictures.lines import CROSS, TICK, draw_mark
from view.pictures.picture import Picture
from view.pictures.stars import draw_stars
from view.style.theme import NAVY, WHITE

# A miss is the lighter fill, so that it stands out with no colour vision too.
FILLS = {Mark.MISSED: "#c4303a", Mark.RIGHT: "#14532d", Mark.LEARNED: NAVY}
KEY = ((Mark.MISSED, "Missed"), (Mark.RIGHT, "Right"), (Mark.LEARNED, "Learned"))
LEAST_ROWS = 3
ROWS, COLUMNS = 0, 1


class MarksView(Picture, Control):
    def __init__(self, box: Box, marks: Grid) -> None:
        look = box.look
        self.marks = marks
        self.first = [0, 0]  # The row and the column at the top left.
        self._font = look.font("small")
        self._bold = look.font_of(look.text_px(17))
        self._line, self._pad = look.line_height(self._font), look.px(10)
        self._head = 3 * self._line + self._pad
        super().__init__(box, self._head + (LEAST_ROWS + 1) * look.target)
        box.screen.enlist(self, marks.name)
        self._bars = [
            ttk.Scrollbar(self, command=partial(self._on_bar, ROWS), takefocus=False),
            ttk.Scrollbar(self, command=partial(self._on_bar, COLUMNS), takefocus=False),
        ]
        self._bars[COLUMNS].configure(orient="horizontal")
        self._measure()
        self.bind("<Configure>", self._follow_cursor, add=True)
        on_click(self, self._on_click)
        self.bind("<Double-Button-1>", self._on_double_click)
        on_scrolling(self, self._on_wheel)
        self.screen.watch(lambda: (marks.row, marks.column), self._follow_cursor)
        self.screen.watch(lambda: marks.edition, lambda _: self._scroll_to(*self.first))

    def describe(self) -> Description:
        return Description("Report", "grid", current=self._current(with_standing=True))

    def parts(self) -> Sequence[Description]:
        cells = product(self._showing(ROWS), self._showing(COLUMNS))
        return [self._part(row, column) for row, column in cells]

    def move_to_part(self, place: tuple[int, int]) -> None:
        self.marks.move_to(*place)

    def handle(self, key: str) -> bool:
        marks, page, far = self.marks, self._in_view[ROWS], len(self.marks.items)
        jumps = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
        jumps |= {"PageUp": (-page, 0), "PageDown": (page, 0), "Home": (0, -far), "End": (0, far)}
        jumps |= {
            "Ctrl+Left": (0, -self._in_view[COLUMNS]),
            "Ctrl+Right": (0, self._in_view[COLUMNS]),
        }
        if key in jumps:
            self._move_to(marks.row + jumps[key][ROWS], marks.column + jumps[key][COLUMNS])
        return key in jumps

    def _move_to(self, row: int, column: int) -> None:
        before = self.marks.row
        self.marks.move_to(row, column)
        self.screen.host.narrator.say_focus(self._current(self.marks.row != before).spoken())

    def _part(self, row: int, column: int) -> Description:
        shows = row in self._showing(ROWS) and column in self._showing(COLUMNS)
        edges = self._edges(row, column) if shows else None
        name, action = self.marks.cell_at(row, column), "Open" if self.marks.pupils else ""
        return Description(name, "cell", action=action, place=(row, column), edges=edges)

    def _current(self, with_standing: bool) -> Description:
        marks = self.marks
        parts = [marks.typed]
        if with_standing and marks.pupils:
            parts.append(
                f"{marks.standing(marks.pupil)}. Row {marks.row + 1:,} of {self._counts[ROWS]:,}"
            )
        elif marks.items:
            missed = marks.missed_by(marks.items[marks.column])
            parts.append(f"{missed}. Column {marks.column + 1:,} of {len(marks.items):,}")
        return self._part(marks.row, marks.column)._replace(note="\n".join(filter(None, parts)))

    @property
    def _counts(self) -> tuple[int, int]:
        return len(self.marks.pupils), len(self.marks.items)

    def _measure(self) -> None:
        """Cells are as large as they can be with all in view, and never too small to read."""
        look, marks, pad, (rows, columns) = self.look, self.marks, self._pad, self._counts
        bar = self._bars[ROWS].winfo_reqwidth()
        name = look.measure(max(marks.pupils, key=len, default=""), self._bold) + 2 * pad
        self._left = min(max(name, look.text_px(120)), self.width // 5)
        words = (word for item in marks.items for word in item.name.split())
        word = look.measure(max(words, key=len, default=""), self._bold) + pad
        least = min(max(word, look.text_px(88)), look.text_px(150))
        standing = look.measure(f"{columns:,} of {columns:,} learned", self._font) + 2 * pad
        # With large text the last column gives way. The pupil's page has it too.
        self._right = self.width - bar - standing * (self.width - self._left - standing > 3 * least)
        room = self._right - self._left
        across = max(1, min(columns, room // least))
        self._column_width = min(room // across, look.text_px(200))
        self._bottom = self.height - (
            self._bars[COLUMNS].winfo_reqheight() if columns > across else 0
        )
        tall = self._bottom - self._head
        self._row_height = max(look.target, min(tall // max(1, rows), look.text_px(44)))
        self._in_view = (max(1, tall // self._row_height), across)

    def _follow_cursor(self, _: object) -> None:
        self._measure()
        cursor = (self.marks.row, self.marks.column)
        ranges = zip(self.first, cursor, self._in_view, strict=True)
        if self.height:
            self._scroll_to(*(min(max(first, at - seen + 1), at) for first, at, seen in ranges))

    def _scroll_to(self, *first: int) -> None:
        self._measure()
        ranges = zip(first, self._counts, self._in_view, strict=True)
        self.first = [max(0, min(at, count - seen)) for at, count, seen in ranges]
        self.redraw()

    def _showing(self, axis: int) -> range:
        return range(
            self.first[axis], min(self._counts[axis], self.first[axis] + self._in_view[axis])
        )

    def _edges(self, row: int, column: int) -> tuple[int, int, int, int]:
        left = self._left + (column - self.first[COLUMNS]) * self._column_width
        top = self._head + (row - self.first[ROWS]) * self._row_height
        return left, top, left + self._column_width, top + self._row_height

    def draw(self) -> None:
        self._measure()
        marks, rows, columns = self.marks, self._showing(ROWS), self._showing(COLUMNS)
        self._draw_key()
        for column in columns:
            self._draw_heading(column)
        for row in rows:
            self._draw_row(row, columns)
        if marks.row in rows and marks.column in columns:
            thick = max(2, self.look.px(3))
            edges = self._edges(marks.row, marks.column)
            self.create_rectangle(edges, outline=self.colours.focus, width=thick, tags="cursor")
            inside = [edge + thick * way for edge, way in zip(edges, (1, 1, -1, -1), strict=True)]
            self.create_rectangle(inside, outline=self.colours.ground, width=thick)
        if not marks.pupils:
            middle = (self.width / 2, (self._head + self.height) / 2)
            self.create_text(middle, text=marks.empty, font=self._font, fill=self.colours.soft)
        self._place_bars()

    def _draw_key(self) -> None:
        for line, (mark, meaning) in enumerate(KEY):
            top, left = self._pad // 2 + line * self._line, self._pad
            self._draw_cell((left, top + 1, left + self._line, top + self._line - 1), mark)
            start = (left + self._line + self._pad / 2, top + self._line / 2)
            self.create_text(
                start, text=meaning, font=self._font, fill=self.colours.soft, anchor="w"
            )

    def _draw_heading(self, column: int) -> None:
        look, item, room = self.look, self.marks.items[column], self._column_width - self._pad
        left, _, right, _ = self._edges(0, column)
        first, *rest = look.wrapped(item.name, self._bold, room).split("\n")
        lines = [look.shortened(line, self._bold, room) for line in (first, " ".join(rest)) if line]
        colour = self.colours.highlight if column == self.marks.column else self.colours.text
        x, y = (left + right) / 2, self._head - self._pad / 2
        write = partial(self.create_text, anchor="s", justify="center")
        write(x, y - self._line, text="\n".join(lines), font=self._bold, fill=colour)
        missed = look.shortened(self.marks.missed_by(item), self._font, room + self._pad)
        write(x, y, text=missed, font=self._font, fill=self.colours.soft)

    def _draw_row(self, row: int, columns: range) -> None:
        marks, colours, pad, look = self.marks, self.colours, self._pad, self.look
        _, top, _, bottom = self._edges(row, 0)
        middle, gap = (top + bottom) / 2, max(1, self._row_height // 14)
        end = self.width - self._bars[ROWS].winfo_reqwidth() * (
            self._counts[ROWS] > self._in_view[ROWS]
        )
        fill = colours.hover if row == marks.row else colours.panel
        self.create_rectangle(0, top + 1, end - 1, bottom - 1, fill=fill, outline=colours.edge)
        name = look.shortened(marks.label(row), self._bold, self._left - 2 * pad)
        self.create_text(pad, middle, text=name, font=self._bold, fill=colours.text, anchor="w")
        if (room := end - self._right - pad) > look.text_px(60):
            text = look.shortened(marks.standing(marks.pupils[row]), self._font, room)
            self.create_text(
                end - pad, middle, text=text, font=self._font, fill=colours.soft, anchor="e"
            )
        for column in columns:
            left, _, right, _ = self._edges(row, column)
            inside = (left + gap, top + gap + 1, right - gap, bottom - gap)
            self._draw_cell(inside, marks.mark(row, column))

    def _draw_cell(self, edges: tuple[int, int, int, int], mark: Mark) -> None:
        if mark is Mark.UNTRIED:
            return
        left, top, right, bottom = edges
        centre, reach = ((left + right) // 2, (top + bottom) // 2), round((bottom - top) * 0.45)
        self.create_rectangle(edges, fill=FILLS[mark], width=0, tags=mark.value)
        if mark is Mark.LEARNED:
            draw_stars(self, centre, 2 * reach, 1, 1, FILLS[mark])
        else:
            draw_mark(self, centre, reach, TICK if mark is Mark.RIGHT else CROSS, WHITE)

    def _place_bars(self) -> None:
        down, across = self._bars
        for axis, (bar, count) in enumerate(zip(self._bars, self._counts, strict=True)):
            if count > self._in_view[axis]:
                bar.set(self.first[axis] / count, self._showing(axis).stop / count)
            else:
                bar.place_forget()
        if self._counts[ROWS] > self._in_view[ROWS]:
            down.place(relx=1, y=self._head, height=self._bottom - self._head, anchor="ne")
        if self._counts[COLUMNS] > self._in_view[COLUMNS]:
            across.place(x=self._left, rely=1, width=self._right - self._left, anchor="sw")

    def _cell_at(self, event: tk.Event[tk.Misc]) -> tuple[int, int]:
        """A click on a name or a heading leaves the other half of the cursor where it is."""
        row = self.first[ROWS] + (event.y - self._head) // self._row_height
        column = self.first[COLUMNS] + (event.x - self._left) // self._column_width
        return (
            row if row in self._showing(ROWS) else self.marks.row,
            column if column in self._showing(COLUMNS) else self.marks.column,
        )

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        self._move_to(*self._cell_at(event))
        self.screen.host.refresh()

    def _on_double_click(self, event: tk.Event[tk.Misc]) -> None:
        self._on_click(event)
        if self._head <= event.y < self._edges(self._showing(ROWS).stop, 0)[1]:
            self.screen.do(self.screen.page.default)

    def _on_wheel(self, steps: int) -> str | None:
        """It goes through the pupils or, where all are in view, along the words."""
        before, wanted = self.first, list(self.first)
        wanted[ROWS if self._counts[ROWS] > self._in_view[ROWS] else COLUMNS] += 2 * steps
        self._scroll_to(*wanted)
        return "break" if self.first != before else None

    def _on_bar(self, axis: int, action: str, amount: str, unit: str = "") -> None:
        wanted = list(self.first)
        if action == "moveto":
            wanted[axis] = round(float(amount) * self._counts[axis])
        else:
            wanted[axis] += int(amount) * (self._in_view[axis] if unit == "pages" else 1)
        self._scroll_to(*wanted)
