"""Other payouts for Number Wheel, beside the sum that says what a spin is then worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from view.widgets.box import Box
from view.widgets.entry_form import add_form
from view.widgets.table_view import add_table

if TYPE_CHECKING:
    from controller.odds.wagers import PayoutsPage


def build(box: Box, page: PayoutsPage) -> None:
    def worth() -> str:
        return page.bench.wheel.show_gain(page.bench.wheel.expected_gain)

    box.header(status=lambda: page.status)
    form, result = box.columns(3, 7, least=250, between=44, grow=1)
    panel = form.panel(grow=1)
    add_form(panel, page.fields)
    panel.buttons("check", "reset", main="check", fill=True, gap=18)
    result.text("To the player, a spin is worth", colour="soft")
    result.text(worth, "giant", "highlight", gap=0)
    result.text(lambda: page.bench.wheel.fairness(), "heading", gap=0)
    add_table(result, page.working, rows=page.working.count, gap=18)
    result.buttons("try", gap=0)
