"""The open till: a compartment for each kind of piece, for a click, its key or the arrows."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable, Sequence

from model.tills.till import Piece
from view.pictures.money import draw_piece, size_of
from view.widgets.box import Box
from view.widgets.control import Control
from view.widgets.picture import Picture

NAME = "Till"
NARROWEST, WIDEST = 78, 190


class Drawer(Picture, Control):
    focus_on_click = False  # Enter still hands the change over.

    def __init__(
        self, box: Box, pieces: Sequence[Piece], command_for: Callable[[Piece], str]
    ) -> None:
        look = box.look
        self._pieces = pieces
        self._commands = [command_for(piece) for piece in pieces]
        self._key_height = look.line_height(look.font("small")) + look.px(10)
        rows = math.ceil(len(pieces) / max(1, box.width // look.text_px(NARROWEST)))
        across = math.ceil(len(pieces) / rows)
        width = min(box.width // across, look.text_px(WIDEST))
        height = look.px(86) + self._key_height
        left = (box.width - across * width) // 2
        self.cells: dict[int, tuple[int, int, int, int]] = {}
        for place in range(len(pieces)):
            x, y = left + place % across * width, place // across * height
            self.cells[place] = (x, y, x + width, y + height)
        super().__init__(box, rows * height)
        self.join(box.screen, NAME)
        self._move_to(0)
        self.bind("<Button-1>", self._on_click)
        self.follow(lambda: (self.cursor, self.screen.page.focus == NAME))

    def spoken(self) -> str:
        return f"{NAME}, row of pieces. Enter adds one. {self._spoken_piece()}"

    def handle(self, key: str) -> bool:
        places = {"Left": self.cursor - 1, "Right": self.cursor + 1, "Home": 0, "End": -1}
        if key in places:
            self._move_to(places[key])
            self.screen.window.narrator.say_focus(self._spoken_piece())
        return key in places

    def draw(self) -> None:
        look, colours = self.look, self.colours
        self.create_rectangle(
            0, 0, self.width - 1, self.height - 1, fill=colours.panel, outline=colours.outline
        )
        left, top, right, bottom = self.cells[0]
        room = (right - left - look.px(14), bottom - top - self._key_height - look.px(10))
        sizes = [size_of(piece, 1) for piece in self._pieces]
        scale = min(min(room[0] / width, room[1] / height) for width, height in sizes)
        for place, (left, top, right, bottom) in self.cells.items():
            current = place == self.cursor and self.screen.page.focus == NAME
            fill = colours.hover if current else colours.panel
            self.create_rectangle(
                left, top, right - 1, bottom - 1, fill=fill, outline=colours.outline
            )
            if current:
                inset = look.px(4)
                corners = (left + inset, top + inset, right - 1 - inset, bottom - 1 - inset)
                self.create_rectangle(corners, outline=colours.highlight, width=look.px(3))
            middle, foot = (left + right) / 2, bottom - self._key_height
            draw_piece(self, self._pieces[place], (middle, (top + foot) / 2 + 1), scale)
            self._draw_key(self._key(place), middle, foot - look.px(2))

    def _draw_key(self, key: str, middle: float, top: float) -> None:
        """As the bar of keys draws one, so that it is not taken for a value."""
        if key:
            font, colours = self.look.font("small"), self.colours
            side = self.look.line_height(font) + self.look.px(2)
            corners = (middle - side / 2, top, middle + side / 2, top + side)
            self.create_rectangle(corners, fill=colours.ground, outline=colours.outline)
            self.create_text(middle, top + side / 2, text=key, font=font, fill=colours.text)

    def _key(self, place: int) -> str:
        return self.screen.key_of(self.screen.commands[self._commands[place]])

    def _move_to(self, place: int) -> None:
        self.cursor = place % len(self._pieces)
        self.command = self._commands[self.cursor]

    def _spoken_piece(self) -> str:
        key = self._key(self.cursor)
        return self._pieces[self.cursor].singular + (f", key {key}" if key else "")

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        for place, (left, top, right, bottom) in self.cells.items():
            if left <= event.x < right and top <= event.y < bottom:
                self._move_to(place)
                self.screen.do(self.command)
