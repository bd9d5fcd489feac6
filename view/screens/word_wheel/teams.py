"""The teams that a class has been dealt into, large enough for each pupil to find their name."""

from __future__ import annotations

from functools import partial

from controller.games.word_wheel.teams import TeamsPage
from model.word_wheel.seats import MOST_SEATS
from view.layout.box import Box
from view.screens.word_wheel.setting_up import Badge
from view.widgets.chooser import add_choice


def build(box: Box, page: TeamsPage) -> None:
    def part(seat: int, which: int) -> str:
        teams = page.teams
        return teams[seat][which] if seat < len(teams) else ""

    def add_team(row: Box, seat: int) -> None:
        badge, name, pupils = row.panel(pad=8).columns(0.3, 1.1, 5, between=14)
        badge.add(Badge(badge, seat), grow=1)
        name.middle().text(partial(part, seat, 0), "heading", "highlight")
        pupils.middle().text(partial(part, seat, 1), "news")

    def is_dealt(seat: int) -> bool:
        return seat < int(page.count.value)

    box.header()
    buttons, label, count = box.columns(2.4, 1, 1, least=170, between=14)
    buttons.buttons("use", "deal", main=("use",), fill=True)
    label.middle().text(page.count.label, "strong", align="right")
    add_choice(count, page.count, labelled=False)
    for seat in range(MOST_SEATS):
        box.stack_if(partial(is_dealt, seat), partial(add_team, seat=seat), gap=8 if seat else 14)
