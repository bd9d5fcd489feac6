"""How often each outcome came up, as a bar beside a diamond at its exact chance."""

from __future__ import annotations

from fractions import Fraction

from controller.games.odds.trials import TrialsPage
from model.language import N_, _
from view.layout.box import Box
from view.screens.odds.charts.chart import (
    Chart,
    LegendSymbol,
    named_rows,
    percent_label,
    round_axis,
)

FRAME_LINES = 5  # What the legend and the axis take of the height.
LEAST_ROWS = 5
HEADROOM = Fraction(5, 4)  # So that the axis stands still while the bars settle.


class OutcomesChart(Chart):
    subject = N_("Share of each outcome")

    def __init__(self, box: Box, page: TrialsPage) -> None:
        super().__init__(box, FRAME_LINES)
        self._page = page
        self.screen.watch(lambda: len(page.experiment.outcomes), self._make_room)
        self.follow(lambda: (page.experiment, page.shown, page.exact))

    def draw(self) -> None:
        experiment, run, exact = self._page.experiment, self._page.shown, self._page.exact
        outcomes = experiment.outcomes
        predicted = run.prediction.share if run else None
        legend: dict[str, LegendSymbol] = {_("What happened"): self.block}
        if exact:
            legend[_("Exact chance")] = self.diamond
        shares = [max(map(experiment.chance, outcomes)) * HEADROOM, predicted or Fraction()]
        shares += map(run.share, outcomes) if run else ()
        if predicted is not None:
            legend[_("Prediction")] = self.triangle
        title = _("Share of spins") if experiment.trial == "spin" else _("Share of deals")
        if run:
            title = _("Share of {trials}").format(trials=experiment.trials(run.done))
        across = round_axis(title, Fraction(), max(shares), percent_label)
        self.draw_frame(
            legend, across, named_rows(_("Outcome"), [*map(experiment.name_of, outcomes)])
        )
        if run is None:
            return
        for row, outcome in enumerate(outcomes):
            if share := run.share(outcome):
                self.row_bar(row, float(share))
            if predicted is not None and outcome.name == experiment.watched:
                self.triangle(self.at(float(predicted), -row))
            if exact:
                self.diamond(self.at(float(experiment.chance(outcome)), -row))

    def _make_room(self, rows: int) -> None:
        self.configure(height=(max(rows, LEAST_ROWS) + FRAME_LINES) * self.line)
