"""A game's tile. Those with a number have a picture."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from controller.catalog import Kind
from controller.shell.lobby import LobbyPage
from model.language import _
from model.tills.till import Piece
from view.layout.box import Box
from view.layout.buttons import describe_button
from view.layout.control import Control, send_input_to_keyboard
from view.layout.description import Description
from view.pictures import wheel_colours as wheel
from view.pictures.cards import draw_card
from view.pictures.money import draw_coin, draw_piece, size_of
from view.pictures.picture import Picture
from view.widgets.wheel_canvas import Wedge, WheelCanvas

WHEELS = {
    "numbers": (wheel.PURPLE, *(wheel.YELLOW, wheel.RED, wheel.GREEN) * 5),
    "words": (*wheel.PRIZES, wheel.BANKRUPT, *wheel.PRIZES, wheel.TOP_PRIZE, *wheel.PRIZES[:4]),
}
COIN_PLACES = ((-28, 0), (27, -24), (27, 24))  # In hundredths of the picture's height.
COIN_WIDTH = 54


class GameTile(Box, Control):
    def __init__(self, column: Box, page: LobbyPage, kind: Kind) -> None:
        pad = column.look.px(14)
        super().__init__(column, column.screen, column.width - 2 * pad, "panel")
        self.outline(self.look.colours.outline, pad)
        self.bind("<Enter>", lambda _event: self.configure(cursor="hand2"))  # It is slow to load.
        self.command = kind.key
        self._blurb = _(kind.blurb)
        if kind.has_number:
            self.add(_picture_of(self, page, kind.key), grow=1)
            self.text(f"{page.room.menu.index(kind) + 1}  {_(kind.title)}", "heading")
            self.text(self._blurb, "small", "soft", gap=2, lines=2)
        else:
            self.text(_(kind.title), "news")
            self.text(self._blurb, "small", "soft", gap=0)
        self.screen.enlist(self, kind.key)
        for part in (self, *self.winfo_children()):
            part.bind("<ButtonRelease-1>", self._on_release)
            send_input_to_keyboard(part)

    def describe(self) -> Description:
        return describe_button(self.screen, self.command)._replace(note=self._blurb)

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        left, top, right, bottom = self.edges()
        pressed_here = self.screen.page.focus == self.command
        if pressed_here and left <= event.x_root < right and top <= event.y_root < bottom:
            self.screen.do(self.command)


def _picture_of(tile: Box, page: LobbyPage, key: str) -> Picture:
    least = tile.look.px(70)
    if key in WHEELS:
        return WheelCanvas(tile, [Wedge(colour) for colour in WHEELS[key]], lambda: None, least)
    if key == "change":
        return Coins(tile, least, lambda: page.coins)
    return (Cards if key == "cards" else Token)(tile, least)


class Token(Picture):
    """For a game that has no picture of its own."""

    def draw(self) -> None:
        centre, radius = (self.width / 2, self.height / 2), min(self.width, self.height) * 0.4
        draw_coin(self, centre, radius, self.colours.accent, "?")


class Coins(Picture):
    def __init__(self, tile: Box, least: int, coins: Callable[[], list[Piece]]) -> None:
        super().__init__(tile, least)
        self._coins = coins
        self.follow(coins)

    def draw(self) -> None:
        unit, coins = min(self.width / 1.15, self.height) / 100, self._coins()
        widths = [size_of(coin, 1)[0] for coin in coins]
        scale = unit * min(COIN_WIDTH / widths[0], *(0.86 * COIN_WIDTH / w for w in widths[1:]), 9)
        for (across, down), coin in zip(COIN_PLACES, coins, strict=False):
            centre = (self.width / 2 + across * unit, self.height / 2 + down * unit)
            draw_piece(self, coin, centre, scale)


class Cards(Picture):
    def draw(self) -> None:
        unit = min(self.width, self.height) / 100
        for side, rank, suit in ((-1, 7, "clubs"), (1, 13, "hearts")):
            centre = (self.width / 2 + side * 26 * unit, self.height / 2 + side * 9 * unit)
            draw_card(self, centre, 68 * unit, rank, suit)
