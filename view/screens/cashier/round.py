"""A round of Be the cashier: the shop beside the counter, above the number line and the till."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.cashier.round import RoundPage
from model.cashier.rules import Cashier
from view.layout.box import Box
from view.pictures.figures import Part
from view.pictures.lines import CROSS, TICK, draw_mark
from view.pictures.picture import Picture
from view.pictures.smooth import disc
from view.screens.cashier import signs
from view.screens.cashier.counter import Counter
from view.screens.cashier.drawer import Drawer
from view.screens.cashier.number_line import NumberLine
from view.screens.cashier.shop import Shop


def build(box: Box, page: RoundPage) -> None:
    wordless = page.shown.level.wordless
    box.header(status=lambda: page.status)
    roomy = box.fits(3, 2, least=400)
    left, right = box.columns(3, 2, gap=8, between=16, grow=5)
    left.add(Shop(left, page), grow=1)
    _add_counter(right.panel(grow=1, pad=12), page)
    if not wordless:
        box.text(lambda: page.feedback, "strong", gap=6, lines=1)
    # With large text the number line takes room only while it has something to show.
    line = box.add(NumberLine(box, lambda: page.shown), gap=4, grow=1)
    box.show_if(line, lambda: roomy or bool(page.shown.piece_hops))
    drawer = box.add(Drawer(box, page.till_name, page.shown.drawer, page.command_for), gap=6)
    box.show_if(drawer, lambda: not page.shown.over)
    if wordless:
        _add_signs(box, page)
        return
    ending = box.panel(gap=6, pad=14)
    ending.text(lambda: page.ending, "heading", "highlight", align="center")
    ending.text(lambda: page.advice, "strong", align="center")
    box.show_if(ending, lambda: page.shown.over)
    box.buttons("go", "remove", "clear", "hint", "skip", "levels", main=("go",), fill=True, gap=10)


def _add_counter(panel: Box, page: RoundPage) -> None:
    panel.add(Marks(panel, lambda: page.shown))
    if page.shown.level.wordless:
        panel.text(lambda: page.running_total, "giant", "highlight", 4, "center")
    else:
        label, total = panel.columns(3, 2, gap=6, between=0)
        label.text(lambda: page.shown.progress(), "strong", "soft")
        total.text(lambda: page.running_total, "heading", "highlight", align="right", lines=1)
    panel.add(Counter(panel, lambda: page.shown.counter, 50, page.take_back), gap=0, grow=1)


def _add_signs(box: Box, page: RoundPage) -> None:
    def is_offered(command: str) -> bool:
        return command in box.screen.commands

    pictures: dict[str, Callable[[], Part]] = {
        "go": lambda: signs.ONWARD if page.shown.served else signs.TICK,
        "remove": lambda: signs.BACK,
        "hint": lambda: signs.QUESTION,
        "skip": lambda: signs.EYE,
        "listen": lambda: signs.LOUDSPEAKER,
    }
    columns = box.columns(3, 1, 1, 1, 1, gap=10, between=14)
    for column, (command, picture) in zip(columns, pictures.items(), strict=True):
        sign = column.add(signs.ShopSign(column, command, picture, main=command == "go"))
        column.show_if(sign, partial(is_offered, command))


class Marks(Picture):
    """A tick for right first time, a cross for missed, and a ring for a sale still to come."""

    def __init__(self, box: Box, game: Callable[[], Cashier]) -> None:
        self._step = min(box.width // len(game().sales), box.look.text_px(44))
        super().__init__(box, self._step)
        self._game = game
        self.follow(lambda: game().marks)

    def draw(self) -> None:
        colours, radius = self.colours, self._step * 0.42
        for place, mark in enumerate(self._game().marks):
            x, y = (place + 0.5) * self._step, self.height / 2
            if mark == "now":
                disc(self, (x, y), radius, colours.highlight, hole=radius * 0.6)
            elif mark == "to come":
                disc(self, (x, y), radius, colours.outline, hole=radius * 0.85)
            else:
                self._draw_verdict(x, y, radius, mark == "missed")

    def _draw_verdict(self, x: float, y: float, radius: float, missed: bool) -> None:
        colours = self.colours
        disc(self, (x, y), radius, colours.error if missed else colours.highlight)
        draw_mark(self, (x, y), round(radius), CROSS if missed else TICK, colours.panel)
