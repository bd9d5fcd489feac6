"""Large rounded buttons with a picture, for the youngest players."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from view.layout.box import Box
from view.layout.buttons import describe_button
from view.layout.control import Control, on_click
from view.layout.description import Description, Edges
from view.pictures.picture import Picture
from view.pictures.shapes import around

CORNER, BETWEEN = 18, 14
SMALLEST_TYPE = 17


def draw_rounded(picture: Picture, edges: Edges, fill: str, outline: str) -> None:
    left, top, right, bottom = edges
    reach = min(picture.look.px(CORNER), (bottom - top) // 3)
    left, top, right, bottom = left + reach, top + reach, right - reach, bottom - reach
    centres = ((right, top), (right, bottom), (left, bottom), (left, top))
    points = [
        round(number)
        for corner, centre in enumerate(centres)
        for degrees in range(0, 91, 15)
        for number in around(*centre, reach, 90 * corner + degrees)
    ]
    picture.create_polygon(points, fill=fill, outline=outline, width=2)


class CardButton(Picture, Control):
    """A subclass draws its picture."""

    pixels = 28  # Of its label, where there is room.
    picture_share = 0.72  # Of its height.

    def __init__(self, box: Box, name: str, height: int = 1) -> None:
        super().__init__(box, height)
        self.command, self._is_hovered = name, False
        self.screen.enlist(self, name)
        on_click(self, lambda _: self.screen.do_if_offered(name))
        self.bind("<Enter>", lambda _: self._hover(True))
        self.bind("<Leave>", lambda _: self._hover(False))
        self.screen.watch_changes(lambda: self.label, lambda _: self.redraw())

    @property
    def label(self) -> str:
        command = self.screen.commands.get(self.command)
        return command.label if command else ""

    def describe(self) -> Description:
        return describe_button(self.screen, self.command)

    def paints(self, is_hovered: bool) -> tuple[str, str, str]:
        """Its fill, its outline and its ink."""
        colours = self.colours
        if is_hovered:
            return colours.hover, colours.outline, colours.text
        is_light = colours.text == colours.ink
        return colours.panel, colours.edge if is_light else colours.outline, colours.text

    def draw_picture(self, centre: tuple[int, int], radius: int) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        if not self.label:
            return
        look, (fill, outline, ink) = self.look, self.paints(self._is_hovered)
        draw_rounded(self, (1, 1, self.width - 2, self.height - 2), fill, outline)
        pad = look.px(12)
        radius = round(min(self.height * self.picture_share, self.width * 0.3) / 2)
        room = self.width - 2 * radius - 3 * pad
        text, font = self._fitted(room)
        left = self.picture_left(2 * radius + pad + look.measure(text.split("\n")[0], font))
        self.draw_picture((left + radius, self.height // 2), radius)
        at = (left + 2 * radius + pad, self.height / 2)
        self.create_text(at, text=text, font=font, fill=ink, anchor="w")

    def picture_left(self, taken: int) -> int:
        return self.look.px(12)

    def _fitted(self, room: int) -> tuple[str, tuple[str, int, str]]:
        """On one line if it can be large there, or else on two. Few sizes, as each is a font."""
        look, usual = self.look, self.look.text_px(self.pixels)
        for pixels in (usual, max(usual * 0.8, look.text_px(20)), look.text_px(SMALLEST_TYPE)):
            font = look.font_of(pixels)
            lines = look.wrapped(self.label, font, room).split("\n")
            most = min(2, max(1, (self.height - 6) // look.line_height(font)))
            if len(lines) <= most and " ".join(lines) == self.label:
                break
        last = look.shortened(" ".join(lines[most - 1 :]), font, room)
        return "\n".join(filter(None, (*lines[: most - 1], last))), font

    def _hover(self, is_hovered: bool) -> None:
        self._is_hovered = is_hovered
        self.configure(cursor="hand2")  # Not before, since it is slow to load.
        self.redraw()


def add_cards(
    box: Box,
    names: Sequence[str],
    make: Callable[[Box, str], CardButton],
    height: int,
    across: Callable[[int], int],
    gap: float = BETWEEN,
) -> None:
    """A card for each of these commands that the page has. `across` is given how many that is."""
    grid, between = box.stack(gap), box.look.px(BETWEEN)
    cards = {name: make(grid, name) for name in names}

    def layout() -> tuple[list[str], int]:
        present = [name for name in names if name in box.screen.commands]
        return present, max(1, across(len(present)))

    def arrange(wanted: tuple[list[str], int]) -> None:
        present, in_a_row = wanted
        width = (grid.width + between) // in_a_row - between
        for name, card in cards.items():
            if name in present:
                row, column = divmod(present.index(name), in_a_row)
                x, y = column * (width + between), row * (height + between)
                box.screen.hidden.discard(card)
                card.place(x=x, y=y, width=width, height=height)
            else:
                box.screen.hidden.add(card)
                card.place_forget()
        rows = math.ceil(len(present) / in_a_row)
        grid.configure(height=max(1, rows * (height + between) - between))

    box.screen.watch(layout, arrange)


def rounded_panel(box: Box, gap: float = BETWEEN, grow: int = 0, pad: float = 22) -> Box:
    outer, margin = box.stack(gap, grow), box.look.px(pad)
    _Backdrop(outer, 1).place(relwidth=1, relheight=1)
    panel = outer.add(Box(outer, box.screen, box.width - 2 * margin, "panel"), grow=1)
    panel.grid(padx=margin, pady=margin)
    return panel


class _Backdrop(Picture):
    def draw(self) -> None:
        edges = (1, 1, self.width - 2, self.height - 2)
        draw_rounded(self, edges, self.colours.panel, self.colours.edge)
