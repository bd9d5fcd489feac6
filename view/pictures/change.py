"""A sale's change, laid out as a row for each kind of note or coin."""

from __future__ import annotations

import math
from collections.abc import Callable

from model.tills.till import Change, Piece, Till, count_line
from model.wording import show_number
from view.layout.box import Box
from view.pictures.money import draw_piece, size_of
from view.pictures.picture import Picture

MOST_ROWS = 6  # More kinds than this go into two columns, where the text leaves room for that.
NOTE_LAYOUTS = ((1, 1.0), (1, 0.7), (2, 0.5), (2, 0.4))  # Lines, and the size of a note.
PILE_DEPTH = 5


class ChangePicture(Picture):
    def __init__(self, box: Box, change: Callable[[], Change], till: Callable[[], Till]) -> None:
        super().__init__(box, 1)
        self._change = change
        self.screen.watch(change, self._make_room)
        self._till = till
        self.follow(lambda: (change(), till()))

    def draw(self) -> None:
        change, look = self._change(), self.look
        if not change:
            self._draw_till()
            return
        columns, rows = self._grid(change)
        width, height = self.width / columns, min(self.height / rows, look.px(132))
        lines = [count_line(piece, count) for piece, count in change]
        longest = max(lines, key=lambda line: look.measure(line, look.font("heading")))
        room = width * (0.42 if columns == 1 else 0.5)
        font = look.font("heading")
        if look.measure(longest, font) > room:
            font = look.font("strong" if columns == 1 else "small")
        text_width = min(room, look.measure(longest, font) + 2)
        tallest = max(25, *(size_of(piece, 1)[1] for piece, _ in change))
        # In steps, because each size of coin is an image of its own.
        scale = math.floor(height * 0.9 / tallest * 5) / 5
        for place, ((piece, count), line) in enumerate(zip(change, lines, strict=True)):
            x, y = place // rows * width, (place % rows + 0.5) * height
            text = self.create_text(x, y, text=line, font=font, fill=self.colours.text, anchor="w")
            self.itemconfigure(text, width=text_width)
            start = text_width + look.px(24 if columns == 1 else 8)
            self._draw_row(piece, count, (x + start, y), (width - start, height), scale)

    def _draw_till(self) -> None:
        """With no change to show: one of each piece that the till holds."""
        pieces = self._till().pieces
        across = math.ceil(len(pieces) / math.ceil(len(pieces) / 4))
        width, height = self.width / across, self.height / math.ceil(len(pieces) / across)
        sizes = [size_of(piece, 1) for piece in pieces]
        fit = min(min(width / wide, height / tall) for wide, tall in sizes)
        scale = math.floor(min(fit * 0.9, self.look.scale * 5.2) * 5) / 5
        height = min(height, scale * 40)
        for place, piece in enumerate(pieces):
            row, column = divmod(place, across)
            draw_piece(self, piece, ((column + 0.5) * width, (row + 0.5) * height), scale)

    def _grid(self, change: Change) -> tuple[int, int]:
        columns = 2 if len(change) > MOST_ROWS and self.width >= self.look.text_px(700) else 1
        return columns, math.ceil(len(change) / columns)

    def _make_room(self, change: Change) -> None:
        self.configure(height=max(self.look.px(240), self._grid(change)[1] * self.look.text_px(56)))

    def _draw_row(
        self,
        piece: Piece,
        count: int,
        start: tuple[float, float],
        room: tuple[float, float],
        scale: float,
    ) -> None:
        (x, y), gap = start, self.look.px(7)
        # Notes can still be counted when they are smaller, and in two lines.
        for lines, shrink in NOTE_LAYOUTS if piece.is_note else NOTE_LAYOUTS[:1]:
            width, height = size_of(piece, scale * shrink)
            across = int((room[0] + gap) // (width + gap))
            if count <= across * lines and (shrink == 1 or height >= self.look.text_px(28)):
                for place in range(count):
                    line, column = divmod(place, math.ceil(count / lines))
                    down = (line - (lines - 1) / 2) * (height + gap)
                    centre = (x + column * (width + gap) + width / 2, y + down)
                    draw_piece(self, piece, centre, scale * shrink)
                return
        self._draw_pile(piece, count, start, room[0], scale)

    def _draw_pile(
        self, piece: Piece, count: int, start: tuple[float, float], room: float, scale: float
    ) -> None:
        (x, y), width, depth = start, size_of(piece, scale)[0], min(count, PILE_DEPTH)
        step = width * 0.07
        for below in reversed(range(depth)):
            draw_piece(self, piece, (x + width / 2 + below * step, y), scale, labelled=not below)
        taken, times = width + depth * step + self.look.px(6), f"× {show_number(count)}"
        font = self.look.font_to_fit(times, room - taken, self.look.text_px(27))
        self.create_text(
            x + taken, y, text=times, font=font, fill=self.colours.highlight, anchor="w"
        )
