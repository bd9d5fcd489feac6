"""What a bet on Number Wheel is worth, and the figures behind any chart."""

from __future__ import annotations

from functools import partial

from controller.games.odds.tables import TablesPage
from controller.games.odds.wagers import PayoutsPage, PotsPage
from model.language import _
from model.odds.pots import ENDINGS
from view.layout.box import Box
from view.screens.odds.charts.pots import PotsChart
from view.screens.odds.charts.worth import WorthChart
from view.widgets.entry_form import add_field, add_form
from view.widgets.table_view import add_table


def build_payouts(box: Box, page: PayoutsPage) -> None:
    """Other payouts for Number Wheel, beside a chart of what a spin is then worth."""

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


def build_pots(box: Box, page: PotsPage) -> None:
    """The three ways that a game can end, beside the chance of every final pot."""

    def ending(place: int) -> str:
        return page.spread.ending_lines[place]

    box.header("table", status=lambda: page.status)
    left, right = box.columns(3, 8, least=250, between=20, grow=1)
    form = left.panel(grow=1)
    add_form(form, [page.spins, page.bet])
    form.buttons("submit", main=("submit",), fill=True, gap=18)
    for place in range(len(ENDINGS)):
        form.text(partial(ending, place), "heading", "highlight", gap=10 if place else 24)
    panel = right.panel(grow=1, pad=14)
    panel.text(lambda: page.spread.title, "strong")
    panel.add(PotsChart(panel, lambda: page.spread), gap=6, grow=1)


def build_tables(box: Box, page: TablesPage) -> None:
    """The figures behind a chart."""
    box.header("export")
    shares = [sum(listing.columns.values()) for listing in page.listings]
    for column, listing in zip(box.columns(*shares, least=400, grow=1), page.listings, strict=True):
        column.text(listing.label, "strong", "highlight")
        add_table(column, listing, gap=8)
