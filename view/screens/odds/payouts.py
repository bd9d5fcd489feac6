"""Other payouts for Number Wheel, beside a chart of what a spin is then worth."""

from __future__ import annotations

from controller.games.odds.wagers import PayoutsPage
from model.language import _
from view.layout.box import Box
from view.screens.odds.charts.worth import WorthChart
from view.widgets.entry_form import add_field


def build(box: Box, page: PayoutsPage) -> None:
    def worth() -> str:
        return page.bench.wheel.show_gain(page.bench.wheel.expected_gain)

    box.header("table", status=lambda: page.status)
    if box.fits(3, 7, least=250):
        left, result = box.columns(3, 7, between=28, grow=1)
        form = left.panel(grow=1)
        places = [*form.columns(1, 1, between=14), *form.columns(1, 1, between=14)]
    else:  # With large text the fields share a line, so that the verdict stays in view.
        form, result = box.stack(), box.stack(grow=1)
        places = form.columns(*[1] * len(page.fields), between=14)
    for place, field in zip(places, page.fields, strict=True):
        add_field(place, field)
    form.buttons("check", "reset", "try", main=("check",), fill=True, gap=18)
    result.text(_("To the player, a spin is worth"), colour="soft")
    result.text(worth, "giant", "highlight", gap=0)
    result.text(lambda: page.bench.wheel.fairness(), "heading", gap=0)
    chart = result.panel(grow=1, pad=14)
    chart.add(WorthChart(chart, lambda: page.bench.wheel), grow=1)
