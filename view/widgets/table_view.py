"""Shows a page's `Listing`. Only the rows in view are drawn, so 200,000 cost no more than ten."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import partial
from tkinter import ttk

from controller.pages.controls import Listing
from view.layout.box import GAP, Box
from view.layout.control import Control, on_click
from view.layout.description import Description, place_among
from view.layout.scrolling import on_scrolling
from view.pictures.lines import TICK, draw_mark
from view.pictures.picture import Picture


class TableView(Picture, Control):
    role = "small"  # Of its type.

    def __init__(self, box: Box, listing: Listing, rows: int) -> None:
        look = box.look
        self.listing = listing
        self.top = 0
        self._font = look.font(self.role)
        self._row_height = max(look.target, look.line_height(self._font) + look.px(9))
        super().__init__(box, (rows + 1) * self._row_height)
        self.configure(background=look.colours.panel)
        box.screen.enlist(self, listing.name)
        self._bar = ttk.Scrollbar(self, command=self._on_bar, takefocus=False)
        self._pad = look.px(12)
        start = self._pad + (self._row_height if listing.toggle else 0)
        room = box.width - start - self._bar.winfo_reqwidth()
        shares = list(listing.columns.values())
        self._widths = [room * share // sum(shares) for share in shares]
        self._lefts = [start + sum(self._widths[:column]) for column in range(len(shares))]
        self.bind("<Configure>", self._follow_cursor, add=True)
        on_click(self, self._on_click)
        self.bind("<Double-Button-1>", self._on_double_click)
        on_scrolling(self, self._on_wheel)
        self.screen.watch(lambda: (listing.cursor, listing.edition), self._follow_cursor)

    def describe(self) -> Description:
        listing = self.listing
        if not listing.count:
            return Description(listing.label, "list", note=listing.empty)
        return Description(listing.label, "list", current=self._part(listing.cursor))

    def parts(self) -> Sequence[Description]:
        # One more at each end, so that a screen reader can walk on and scroll the table.
        rows = range(self.listing.count)[max(0, self.top - 1) : self.top + self._rows_in_view() + 1]
        return [self._part(row) for row in rows]

    def move_to_part(self, place: int) -> None:
        self.listing.move_to(place)

    def whole_row(self) -> str:
        """The current row in full, if the table has had to shorten it."""
        cells = self.listing.row(self.listing.cursor) if self.listing.count else ()
        return "  |  ".join(filter(None, cells)) if list(cells) != self._fitted(cells) else ""

    def handle(self, key: str) -> bool:
        listing, page = self.listing, self._rows_in_view()
        jumps = {"Up": -1, "Down": 1, "PageUp": -page, "PageDown": page}
        jumps |= {"Home": -listing.count, "End": listing.count}
        if key in jumps:
            listing.move_to(listing.cursor + jumps[key])
        elif key == "Space" and listing.toggle and listing.count:
            self.screen.run(partial(listing.toggle, listing.cursor))
        else:
            return False
        self.screen.host.narrator.say_focus(self._spoken_row())
        return True

    def _part(self, row: int) -> Description:
        listing, line, height = self.listing, row - self.top + 1, self._row_height
        first, *rest = zip(listing.columns, listing.row(row), strict=True)
        default = self.screen.commands.get(self.screen.page.default)
        part = Description(
            first[1],
            "row",
            note="\n".join(f"{heading}: {cell}" for heading, cell in rest if cell),
            position=place_among(row, listing.count),
            action=default.label if default and default.name != "back" else "",
            place=row,
        )
        if 0 < line <= self._rows_in_view():
            part = part._replace(edges=(0, line * height, self.width, (line + 1) * height))
        if not listing.toggle:
            return part
        state, action = ("ticked", "Untick") if listing.ticked(row) else ("not ticked", "Tick")
        return part._replace(state=state, action=action, press="Space")

    def _spoken_row(self) -> str:
        listing = self.listing
        return self._part(listing.cursor).spoken() if listing.count else listing.empty

    def _rows_in_view(self) -> int:
        return max(1, self.height // self._row_height - 1)

    def _fitted(self, cells: Sequence[str]) -> list[str]:
        pairs = zip(cells, self._widths, strict=False)
        return [self.look.shortened(cell, self._font, width - self._pad) for cell, width in pairs]

    def _follow_cursor(self, _: object) -> None:
        cursor = self.listing.cursor
        if self.height:
            self._scroll_to(min(max(self.top, cursor - self._rows_in_view() + 1), cursor))

    def _scroll_to(self, top: int) -> None:
        self.top = max(0, min(top, self.listing.count - self._rows_in_view()))
        self.redraw()

    def draw(self) -> None:
        listing, colours, in_view = self.listing, self.colours, self._rows_in_view()
        width, height = self.width, self.height
        self._draw_row(0, list(listing.columns), colours.hover, colours.soft)
        for line, row in enumerate(range(self.top, min(listing.count, self.top + in_view)), 1):
            current = row == listing.cursor
            fill, ink = (colours.accent, colours.ink) if current else ("", colours.text)
            self._draw_row(line, listing.row(row), fill, ink, current)
            if listing.toggle:
                self._draw_box(line, row, ink)
        if not listing.count:
            middle = (width / 2, (height + self._row_height) / 2)
            note = self.create_text(middle, text=listing.empty, font=self._font, fill=colours.soft)
            self.itemconfigure(note, width=width - 2 * self._pad, justify="center")
        self.create_rectangle(0, 0, width - 1, height - 1, outline=colours.edge)
        if listing.count > in_view:
            self._bar.set(self.top / listing.count, (self.top + in_view) / listing.count)
            self._bar.place(relx=1, relheight=1, anchor="ne")
        else:
            self._bar.place_forget()

    def _draw_row(
        self, line: int, cells: Sequence[str], fill: str, ink: str, current: bool = False
    ) -> None:
        top, bottom = line * self._row_height, (line + 1) * self._row_height
        edge = self.colours.ink if current else ""
        self.create_rectangle(0, top, self.width, bottom, fill=fill, outline=edge)
        for left, cell in zip(self._lefts, self._fitted(cells), strict=True):
            self.create_text(
                left, (top + bottom) / 2, text=cell, font=self._font, fill=ink, anchor="w"
            )

    def _draw_box(self, line: int, row: int, ink: str) -> None:
        """At the start of a row: its tick box."""
        side = self._row_height * 0.56
        x, y = self._pad, (line + 0.22) * self._row_height
        self.create_rectangle(
            x,
            y,
            x + side,
            y + side,
            outline=ink,
            width=max(1, side // 10),
        )
        if self.listing.ticked(row):
            draw_mark(self, (x + side / 2, y + side / 2), round(side * 0.6), TICK, ink)

    def _row_at(self, event: tk.Event[tk.Misc]) -> int | None:
        line = event.y // self._row_height
        row = self.top + line - 1
        return row if 0 < line <= self._rows_in_view() and row < self.listing.count else None

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        if (row := self._row_at(event)) is not None:
            self.listing.move_to(row)
            if not self.handle("Space"):
                self.screen.host.narrator.say_focus(self._spoken_row())
            self.screen.host.refresh()

    def _on_double_click(self, event: tk.Event[tk.Misc]) -> None:
        if self.listing.toggle or self._row_at(event) != self.listing.cursor:
            self._on_click(event)
        elif self.screen.page.default not in ("", "back"):
            self.screen.do(self.screen.page.default)

    def _on_wheel(self, steps: int) -> str | None:
        before = self.top
        self._scroll_to(self.top + 3 * steps)
        return "break" if self.top != before else None

    def _on_bar(self, action: str, amount: str, *_: str) -> None:
        if action == "moveto":
            self._scroll_to(round(float(amount) * self.listing.count))
        else:
            self._scroll_to(self.top + int(amount) * self._rows_in_view())


def add_table(box: Box, listing: Listing, rows: int = 4, gap: float = GAP) -> None:
    """A table that takes the spare height, above a line for a row that is too long for it."""
    group = box.stack(gap, grow=1)
    table = group.add(TableView(group, listing, rows), grow=1)
    table.group = group
    group.text(table.whole_row, "small", "soft", lines=1)
