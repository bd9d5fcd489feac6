"""Counting up from the price to the payment, a note or coin at a time, on an open number line.

The hops are equally wide, as on a classroom board: to scale, four pennies would vanish beside
five dollars.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from model.cashier.rules import Cashier
from model.cashier.sales import count_up
from model.language import _
from model.money import show_money
from view.layout.box import Box
from view.pictures.lines import draw_lines
from view.pictures.money import draw_piece, size_of
from view.pictures.picture import Picture
from view.pictures.shapes import around

ARC_HEIGHT, ARC_POINTS = 18, 24
PIECE_HEIGHT, USUAL_MILLIMETRES = 54, 23


class NumberLine(Picture):
    def __init__(self, box: Box, game: Callable[[], Cashier]) -> None:
        look = box.look
        self._below = look.line_height(look.font("strong")) + look.px(ARC_HEIGHT + 10)
        super().__init__(box, self._below + look.px(PIECE_HEIGHT))
        self._game = game
        self.follow(lambda: (game().sale, game().piece_hops))

    def draw(self) -> None:
        look, colours, game = self.look, self.colours, self._game()
        hops, self._above = game.piece_hops, self.height - self._below
        steps = sum(hop.pieces for hop in count_up(game.sale, game.till))
        stops = {0: game.sale.owed, steps: game.sale.paid}
        stops |= {place: hop.end for place, hop in enumerate(hops, 1)}
        amounts = {place: show_money(cents, game.till.currency) for place, cents in stops.items()}
        if not game.shows_owed:
            amounts[0] = _("Total")
        # Until the counting begins, nothing may tell how many steps it will take.
        room = self.width / (steps + 1 if hops else 2) - look.px(8)
        longest = max(amounts.values(), key=len)
        font = look.font_to_fit(f"{longest}0", room, look.text_px(20))
        margin = look.measure(longest, font) / 2 + look.px(12)
        stride = (self.width - 2 * margin) / steps
        y, tick = self._above + look.px(ARC_HEIGHT + 2), look.px(5)
        self.create_line(0, y, self.width, y, fill=colours.outline, width=look.px(2))
        for place, amount in amounts.items():
            x = margin + place * stride
            self.create_line(x, y - tick, x, y + tick, fill=colours.text, width=look.px(2))
            self.create_text(x, y + tick + 2, text=amount, font=font, fill=colours.text, anchor="n")
        for place, hop in enumerate(hops):
            x = margin + place * stride
            self._draw_hop(x, x + stride, y - tick)
            wide, tall = size_of(hop.piece, 1)
            scale = min((stride - 4) / wide, (self._above - 4) / max(tall, USUAL_MILLIMETRES))
            draw_piece(self, hop.piece, (x + stride / 2, self._above / 2), scale * 10 // 1 / 10)

    def _draw_hop(self, start: float, end: float, y: float) -> None:
        look, rise = self.look, y - self._above - self.look.px(2)
        shares = [step / ARC_POINTS for step in range(ARC_POINTS + 1)]
        arc = [(start + 2 + (end - start - 4) * s, y - 1 - 4 * rise * s * (1 - s)) for s in shares]
        backwards = math.degrees(math.atan2(arc[-2][0] - arc[-1][0], arc[-1][1] - arc[-2][1]))
        barbs = [around(*arc[-1], look.px(11), backwards + turn) for turn in (-26, 26)]
        draw_lines(self, [arc, [barbs[0], arc[-1], barbs[1]]], self.colours.highlight, look.px(3))
