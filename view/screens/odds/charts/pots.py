"""The exact chance of every final pot: solid bars are collected, and hollow ones are owed."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from model.language import N_, _
from model.money import show_short
from model.odds.pots import ALL_GONE, COLLECT, OWE, Spread, ending
from view.layout.box import Box
from view.screens.odds.charts.chart import Chart, LegendSymbol, percent_label, round_axis

LEAST_LINES = 12


class PotsChart(Chart):
    subject = N_("Chance of each final pot")

    def __init__(self, box: Box, spread: Callable[[], Spread]) -> None:
        super().__init__(box, LEAST_LINES)
        self._spread = spread
        self.follow(spread)

    def draw(self) -> None:
        chances, colours = self._spread().chances, self.colours
        pots = [pot for pot, _unused in chances]
        apart = min((above - below for below, above in pairwise(pots)), default=500)
        legend: dict[str, LegendSymbol] = {
            _(OWE): self.hollow_block,
            _(ALL_GONE): self.diamond,
            _(COLLECT): self.block,
        }
        low, high = Fraction(pots[0] - apart), Fraction(pots[-1] + apart)
        across = round_axis(_("Final pot"), low, high, self._money_label, most_steps=8)
        tallest = max(chance for _unused, chance in chances)
        self.draw_frame(
            legend, across, round_axis(_("Exact chance"), Fraction(), tallest, percent_label)
        )
        reach = min(max(1, (self.at(apart, 0)[0] - self.at(0, 0)[0]) * 0.38), self.line)
        styles = {
            COLLECT: (colours.highlight, colours.highlight),
            ALL_GONE: (colours.text, colours.text),
            OWE: (self.ground, colours.error),
        }
        for pot, chance in chances:
            x, y = self.at(pot, float(chance))
            fill, outline = styles[ending(pot)]
            corners = (x - reach, y, x + reach - 1, self.bottom)
            self.create_rectangle(corners, fill=fill, outline=outline)
        if 0 in pots:
            self.diamond(self.at(0, float(dict(chances)[0])))

    def _money_label(self, cents: Fraction) -> str:
        return show_short(int(cents), self._spread().currency)
