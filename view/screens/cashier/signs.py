"""Buttons with a picture and no word, for pupils who cannot read yet."""

from __future__ import annotations

from collections.abc import Callable

from view.layout.box import Box
from view.layout.buttons import describe_button
from view.layout.control import Control, on_click
from view.layout.description import Description
from view.pictures.figures import Part, block, corners, curve, draw_figure, oval, stroke
from view.pictures.picture import Picture

TICK = stroke(16, 16, 54, 40, 78, 86, 24)
ONWARD = block(8, 40, 56, 60) + corners(52, 16, 94, 50, 52, 84)
BACK = block(44, 40, 92, 60) + corners(48, 16, 6, 50, 48, 84)
QUESTION = stroke(13, *curve(50, 32, 20, 20, -80, 150), 50, 56, 50, 64) + oval(50, 87, 8)
EYE = (
    stroke(7, *curve(50, 78, 52, 56, -60, 60))
    + stroke(7, *curve(50, 22, 52, 56, 120, 240))
    + oval(50, 50, 16)
)
LOUDSPEAKER = (
    block(8, 36, 30, 64)
    + corners(28, 36, 54, 14, 54, 86, 28, 64)
    + stroke(7, *curve(52, 50, 20, 20, 50, 130))
    + stroke(7, *curve(52, 50, 38, 38, 45, 135))
)


class ShopSign(Picture, Control):
    def __init__(self, box: Box, command: str, sign: Callable[[], Part], main: bool) -> None:
        super().__init__(box, box.look.button_height)
        self.command = command
        self._sign, self._main = sign, main
        box.screen.enlist(self, command)
        on_click(self, lambda _: self.screen.do_if_offered(command))
        self.follow(sign)

    def describe(self) -> Description:
        return describe_button(self.screen, self.command)

    def draw(self) -> None:
        colours = self.colours
        fill, ink = (colours.accent, colours.ink) if self._main else (colours.panel, colours.text)
        edges = (0, 0, self.width - 1, self.height - 1)
        self.create_rectangle(edges, fill=fill, outline=colours.outline)
        centre = (self.width / 2, self.height / 2)
        draw_figure(self, [(ink, self._sign())], centre, self.height * 0.85)
