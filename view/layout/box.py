"""Lays widgets out from top to bottom, in a width that is known beforehand.

Because the width is known, text wraps and buttons flow in one pass, and columns that would be too
narrow for the size of the text are stacked instead.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Literal, TypeVar

from model.language import _
from view.layout.buttons import ButtonRow
from view.layout.screen import Screen
from view.style.look import Look

W = TypeVar("W", bound=tk.Widget)

GAP = 14
ANCHORS: dict[str, Literal["nw", "n", "ne"]] = {"left": "nw", "center": "n", "right": "ne"}


class Box(tk.Frame):
    """A plain frame, because a themed one paints all its area anew, and boxes lie many deep."""

    def __init__(
        self, parent: tk.Misc, screen: Screen, width: int, surface: str = "ground", name: str = ""
    ) -> None:
        self.background: str = getattr(screen.look.colours, surface)
        super().__init__(parent, background=self.background, name=name)
        self.screen: Screen = screen
        self.look: Look = screen.look
        self.width = width
        self.surface = surface
        self._rows = 0
        self._growing: dict[tk.Widget, tuple[int, int]] = {}  # The row and the weight of each.
        # Tk's grid leaves a returning widget unshown if the box asks for a width of one pixel.
        self.columnconfigure(0, weight=1, minsize=2)

    def add(self, widget: W, gap: float = GAP, grow: int = 0, least: int = 0) -> W:
        """Put a widget below the rest. Spare height is shared among those that `grow`."""
        above = self.look.px(gap) if self._rows else 0
        widget.grid(row=self._rows, column=0, sticky="nsew", pady=(above, 0))
        if grow or least:
            self.rowconfigure(self._rows, weight=grow, minsize=least and least + above)
        if grow:
            self._growing[widget] = (self._rows, grow)
        self._rows += 1
        return widget

    def stack(self, gap: float = GAP, grow: int = 0) -> Box:
        """A box within this one, to be shown, hidden or kept together as a whole."""
        return self.add(Box(self, self.screen, self.width, self.surface), gap, grow)

    def stack_if(
        self,
        condition: Callable[[], bool],
        fill: Callable[[Box], None],
        gap: float = GAP,
        grow: int = 0,
    ) -> None:
        """A box that shows while the condition holds, and is filled only once it first does."""
        stack, screen = self.stack(gap, grow), self.screen
        own_place = screen.tab_place + 1
        screen.tab_place += 2

        def fill_once(wanted: bool) -> None:
            if wanted and not stack.children:
                usual, screen.tab_place = screen.tab_place, own_place
                fill(stack)
                screen.tab_place = usual

        screen.watch(condition, fill_once)
        self.show_if(stack, condition)

    def panel(self, gap: float = GAP, grow: int = 0, pad: float = 20) -> Box:
        panel = Box(self, self.screen, self.width - 2 * self.look.px(pad), "panel")
        panel.outline(self.look.colours.edge, self.look.px(pad))
        return self.add(panel, gap, grow)

    def outline(self, colour: str, pad: int) -> None:
        self.configure(highlightbackground=colour, highlightcolor=colour, highlightthickness=1)
        self.configure(padx=pad - 1, pady=pad - 1)

    def middle(self, width: int | None = None) -> Box:
        """A box halfway down whatever height this one is given and, if narrower, halfway across."""
        middle = Box(self, self.screen, min(self.width, width or self.width), self.surface)
        middle.columnconfigure(0, minsize=middle.width)
        self.add(middle, gap=0, grow=1).grid(sticky="")
        return middle

    def spring(self) -> None:
        """Empty space that takes up the spare height."""
        self.stack(gap=0, grow=1)

    def fits(self, *shares: float, least: float) -> bool:
        """Whether each of these columns would be at least so wide, measured as text is."""
        return self.width * min(shares) / sum(shares) >= self.look.text_px(least)

    def columns(
        self, *shares: float, least: float = 0, gap: float = GAP, between: float = 28, grow: int = 0
    ) -> list[Box]:
        """Boxes side by side or, if one would be narrower than `least`, one above another."""
        if not self.fits(*shares, least=least):
            return [self.stack(gap if not n else GAP, grow) for n in range(len(shares))]
        row, space = self.stack(gap, grow), self.look.px(between)
        row.rowconfigure(0, weight=1)
        room = self.width - space * (len(shares) - 1)
        boxes = []
        for column, share in enumerate(shares):
            box = Box(row, self.screen, int(room * share / sum(shares)), self.surface)
            before = space if column else 0
            box.grid(row=0, column=column, sticky="nsew", padx=(before, 0))
            row.columnconfigure(column, weight=0, minsize=box.width + before)
            boxes.append(box)
        return boxes

    def text(
        self,
        words: str | Callable[[], str],
        role: str = "body",
        colour: str = "text",
        gap: float = 8,
        align: Literal["left", "center", "right"] = "left",
        lines: int = 0,
    ) -> ttk.Label:
        """Wrapping text. It keeps room for `lines`; with none, it takes no room when empty."""
        font = self.look.font(role)
        read = words if callable(words) else lambda: words
        first = self.screen.watch_changes(read, lambda text: label.configure(text=text))
        label: ttk.Label = ttk.Label(
            self,
            text=first,
            font=font,
            background=self.background,
            foreground=getattr(self.look.colours, colour),
            wraplength=self.width,
            justify=align,
            anchor=ANCHORS[align],
            padding=0,
            borderwidth=0,
        )
        self.add(label, gap, least=lines * self.look.line_height(font))
        self.show_if(label, lambda: bool(read()))
        return label

    def buttons(
        self, *names: str, main: Sequence[str] = (), gap: float = GAP, fill: bool = False
    ) -> ButtonRow:
        """A button for each of these commands that the page has at the moment."""
        return self.add(ButtonRow(self, self.screen, self.width, names, main, fill), gap)

    def header(self, *names: str, status: Callable[[], str] = lambda: "") -> None:
        """The page's title and status, these buttons, who is playing, and the way back."""
        header = self.stack()
        names = (*names, "pupil", "back") if "pupil" in self.screen.commands else (*names, "back")
        row = ButtonRow(header, self.screen, self.width, names, in_header=True)
        title = _(self.screen.page.title)
        title_width = self.look.measure(title, self.look.font("heading"))
        spare = self.width - row.widest - self.look.px(GAP)
        beside = spare >= title_width + self.look.text_px(20)
        words = header.add(Box(header, self.screen, spare if beside else self.width))
        words.text(title, "heading")
        words.text(status, "small", "soft", gap=0)
        if beside:
            words.grid(sticky="w")
            row.grid(row=0, column=1, sticky="ne")
        else:
            header.add(row, gap=8)

    def show_if(self, widget: tk.Widget, condition: Callable[[], bool]) -> None:
        """Have one of this box's widgets take no room, and no focus, unless the condition holds."""
        row, weight = self._growing.get(widget, (0, 0))

        def show(wanted: bool) -> None:
            if wanted and widget in self.screen.hidden:
                self.screen.hidden.remove(widget)
                widget.grid()
            elif not wanted:
                self.screen.hidden.add(widget)
                widget.grid_remove()
            if weight:
                self.rowconfigure(row, weight=weight if wanted else 0)

        self.screen.watch(condition, show)
