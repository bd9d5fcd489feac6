"""What each outcome adds to the worth of a spin. On a fair wheel the two sides balance."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from model.language import N_, _
from model.odds.experiments import Experiment
from view.layout.box import Box
from view.screens.odds.charts.chart import Chart, LegendSymbol, named_rows, round_axis

LEAST_LINES = 11


class WorthChart(Chart):
    subject = N_("What each outcome adds")

    def __init__(self, box: Box, wheel: Callable[[], Experiment]) -> None:
        super().__init__(box, LEAST_LINES)
        self._wheel = wheel
        self.follow(wheel)

    def draw(self) -> None:
        wheel = self._wheel()
        parts = {
            wheel.name_of(outcome): wheel.chance(outcome) * outcome.gain
            for outcome in wheel.outcomes
        }
        parts[_("Total")] = wheel.expected_gain
        reach = max(Fraction(1), *map(abs, parts.values()))
        legend: dict[str, LegendSymbol] = {
            _("To the house"): self.hollow_block,
            _("To the player"): self.block,
        }
        across = round_axis(_("Chance × payout"), -reach, reach, wheel.show_gain, most_steps=8)
        self.draw_frame(legend, across, named_rows(_("Outcome"), list(parts)))
        for row, part in enumerate(parts.values()):
            if part:
                self.row_bar(row, float(part))
        zero = self.at(0, 0)[0]
        self.create_line(zero, self.top, zero, self.bottom, fill=self.colours.text, width=2)
