"""The average gain so far, closing on its expected value. The axis goes 1, 10, 100 and so on."""

from __future__ import annotations

from fractions import Fraction
from math import log10

from controller.games.odds.trials import TrialsPage
from model.language import N_, _
from model.wording import show_number
from view.layout.box import Box
from view.pictures.lines import draw_lines
from view.pictures.shapes import Point
from view.screens.odds.charts.chart import Axis, Chart, LegendSymbol, round_axis

LEAST_LINES = 10
TRIALS_BEFORE_A_RUN = 100


class AverageChart(Chart):
    subject = N_("Average gain so far")

    def __init__(self, box: Box, page: TrialsPage) -> None:
        super().__init__(box, LEAST_LINES)
        self._page = page
        self.follow(lambda: (page.experiment, page.shown, page.exact))

    def draw(self) -> None:
        experiment, run, exact = self._page.experiment, self._page.shown, self._page.exact
        predicted = run.prediction.average if run else None
        legend: dict[str, LegendSymbol] = {_("Average so far"): self._solid}
        gains = [Fraction(outcome.gain) for outcome in experiment.outcomes]
        if run:
            gains = [Fraction(), *(gain for _unused, gain in run.averages)]
        if exact:
            legend[_("Expected value")] = self._dashes
            gains.append(experiment.expected_gain)
        if predicted is not None:
            legend[_("Prediction")] = self.triangle
            gains.append(predicted)
        wanted = run.wanted if run else TRIALS_BEFORE_A_RUN
        powers = {float(power): show_number(10**power) for power in range(len(str(wanted)))}
        number = _("Number of spins") if experiment.trial == "spin" else _("Number of deals")
        across = Axis(number, 0, log10(wanted), powers)
        title = _("Average gain") if experiment.symbol else _("Average points")
        self.draw_frame(
            legend, across, round_axis(title, min(gains), max(gains), experiment.show_gain)
        )
        if run is None:
            return
        points = [self.at(log10(done), float(gain)) for done, gain in run.averages]
        self._stroke([points[0], *points])
        if exact:
            self._dashed(self.at(0, float(experiment.expected_gain)), self.right)
        if predicted is not None:
            self.triangle(self.at(across.high, float(predicted)))

    def _stroke(self, points: list[Point]) -> None:
        draw_lines(self, [points], self.colours.highlight, self.look.px(4))

    def _dashed(self, start: Point, end: float) -> None:
        """Dash by dash, since Windows offers only patterns of its own."""
        (left, y), dash = start, self.line // 3
        for x in range(round(left), round(end), 2 * dash):
            self.create_line(
                x, y, min(x + dash, end), y, fill=self.colours.text, width=self.look.px(2)
            )

    def _solid(self, centre: Point) -> None:
        x, y = centre
        self._stroke([(x - self.line / 2, y), (x + self.line / 2, y)])

    def _dashes(self, centre: Point) -> None:
        x, y = centre
        self._dashed((x - self.line / 2, y), x + self.line / 2)
