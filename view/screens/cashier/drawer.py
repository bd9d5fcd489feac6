"""The open till: a compartment for each kind of piece, for a click, its key or the arrows."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable, Sequence

from model.language import _
from model.tills.till import Piece
from view.layout.box import Box
from view.layout.control import Control, on_click
from view.layout.description import Description
from view.pictures.money import draw_piece, size_of
from view.pictures.picture import Picture

NARROWEST = 96


class Drawer(Picture, Control):
    focus_on_click = False  # Enter still hands the change over.

    def __init__(
        self, box: Box, name: str, pieces: Sequence[Piece], command_for: Callable[[Piece], str]
    ) -> None:
        look = box.look
        self._pieces = pieces
        self._commands = [command_for(piece) for piece in pieces]
        self._key_side = look.line_height(look.font("small")) + look.px(2)
        rows = math.ceil(len(pieces) / max(1, box.width // look.text_px(NARROWEST)))
        across = math.ceil(len(pieces) / rows)
        width = box.width // across
        height = max(look.px(88), look.text_px(56))
        left = (box.width - across * width) // 2
        self.cells: dict[int, tuple[int, int, int, int]] = {}
        for place in range(len(pieces)):
            x, y = left + place % across * width, place // across * height
            self.cells[place] = (x, y, x + width, y + height)
        super().__init__(box, rows * height)
        box.screen.enlist(self, name)
        self.move_to_part(0)
        on_click(self, self._on_click)
        self.follow(lambda: (self.cursor, self.screen.page.focus == name))

    def describe(self) -> Description:
        told = Description(_(self.control_name), "row of pieces", note=_("Enter adds one."))
        return told._replace(current=self._part(self.cursor))

    def parts(self) -> Sequence[Description]:
        return [self._part(place) for place in self.cells]

    def handle(self, key: str) -> bool:
        places = {"Left": self.cursor - 1, "Right": self.cursor + 1, "Home": 0, "End": -1}
        if key in places:
            self.move_to_part(places[key])
            self.screen.host.narrator.say_focus(self._part(self.cursor).spoken())
        return key in places

    def draw(self) -> None:
        look, colours = self.look, self.colours
        # The key goes beside the piece or above it, whichever lets the pieces be larger.
        beside, above = max((self._key_side, 0), (0, self._key_side), key=self._scale_with)
        scale = self._scale_with((beside, above))
        for place, (left, top, right, bottom) in self.cells.items():
            current = place == self.cursor and self.screen.page.focus == self.control_name
            fill = colours.hover if current else colours.panel
            self.create_rectangle(
                left, top, right - 1, bottom - 1, fill=fill, outline=colours.outline
            )
            if current:
                inset = look.px(4)
                corners = (left + inset, top + inset, right - 1 - inset, bottom - 1 - inset)
                self.create_rectangle(corners, outline=colours.highlight, width=look.px(3))
            centre = ((left + beside + right) / 2, (top + above + bottom) / 2)
            draw_piece(self, self._pieces[place], centre, scale)
            self._draw_key(self._key(place), left, top)

    def _scale_with(self, taken: tuple[int, int]) -> float:
        """Pixels a millimetre, when so much of a compartment's width and height is taken."""
        left, top, right, bottom = self.cells[0]
        margin = self.look.px(16)
        across, down = right - left - taken[0] - margin, bottom - top - taken[1] - margin
        sizes = (size_of(piece, 1) for piece in self._pieces)
        return min(min(across / width, down / height) for width, height in sizes)

    def _draw_key(self, key: str, left: float, top: float) -> None:
        """In the corner and as the bar of keys draws one, so that it is not taken for a value."""
        if key:
            font, colours = self.look.font("small"), self.colours
            side = self._key_side
            corners = (left, top, left + side, top + side)
            self.create_rectangle(corners, fill=colours.ground, outline=colours.outline)
            self.create_text(
                left + side / 2, top + side / 2, text=key, font=font, fill=colours.text
            )

    def _key(self, place: int) -> str:
        return self.screen.commands[self._commands[place]].key

    def move_to_part(self, place: int) -> None:
        self.cursor = place % len(self._pieces)
        self.command = self._commands[self.cursor]

    def _part(self, place: int) -> Description:
        part = Description(self._pieces[place].name(), "key", key=self._key(place), action="Add")
        return part._replace(place=place, edges=self.cells[place])

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        for place, (left, top, right, bottom) in self.cells.items():
            if left <= event.x < right and top <= event.y < bottom:
                self.move_to_part(place)
                self.screen.do(self.command)
