"""The teams that a class has been dealt into, large enough for each pupil to find their name."""

from __future__ import annotations

from functools import partial

from controller.games.word_wheel.teams import TeamsPage
from model.word_wheel.seats import MOST_SEATS
from view.layout.box import Box
from view.screens.word_wheel.banners import add_banner
from view.screens.word_wheel.setting_up import SeatBadge
from view.widgets.chooser import add_choice

NAME_SIZES = ((28, 4), (24, 5))


def build(box: Box, page: TeamsPage) -> None:
    def pupils_of(seat: int) -> str:
        names = page.teams[seat] if is_dealt(seat) else ()
        return ", ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in names)

    def add_team(row: Box, seat: int) -> None:
        badge, name, pupils = row.panel(grow=1, pad=8).columns(0.3, 1.1, 5, between=14, grow=1)
        badge.add(SeatBadge(badge, seat), grow=1)
        name.middle().text(page.names[seat], "heading", "highlight")
        add_banner(pupils.middle(), partial(pupils_of, seat), NAME_SIZES)

    def is_dealt(seat: int) -> bool:
        return seat < int(page.count.value)

    box.header()
    buttons, label, count = box.columns(2.4, 1, 1, least=170, between=14)
    buttons.buttons("use", "deal", main=("use",), fill=True)
    label.middle().text(page.count.label, "strong", align="right")
    add_choice(count, page.count, labelled=False)
    for seat in range(MOST_SEATS):
        box.stack_if(
            partial(is_dealt, seat), partial(add_team, seat=seat), gap=8 if seat else 14, grow=1
        )
