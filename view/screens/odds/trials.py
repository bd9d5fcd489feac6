"""The odds: the predictions above two charts, each with its finding in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from view.charts.average import AverageChart
from view.charts.outcomes import OutcomesChart
from view.widgets.box import Box
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field

if TYPE_CHECKING:
    from controller.odds.trials import TrialsPage


def build(box: Box, page: TrialsPage) -> None:
    box.header("table", "payouts", "pots", status=lambda: page.status)
    if box.fits(1, 1, 1, 1, 1, least=210):
        game, share, average, trials, run = box.columns(2.5, 2.4, 2.45, 2.2, 1.5, between=16)
    else:
        share, average, game, trials, run = box, box, box, box, box
    add_choice(game, page.game)
    for column, field in ((share, page.share), (average, page.average), (trials, page.trials)):
        add_field(column, field)
    run.text("", "small", lines=0 if run is box else 1)
    run.buttons("run", main="run", fill=True, gap=14 if run is box else 7)

    left, right = (
        column.panel(grow=1, pad=14) for column in box.columns(1, 1, least=440, between=20, grow=1)
    )
    left.add(OutcomesChart(left, lambda: page.experiment, lambda: page.shown), grow=1)
    left.text(lambda: page.findings[0], "small", lines=2)
    right.add(AverageChart(right, lambda: page.experiment, lambda: page.shown), grow=1)
    right.text(lambda: page.findings[1], "small", lines=2)
