"""Spell it's first screen: Start, and below it the three choices."""

from __future__ import annotations

from controller.games.spelling.starting import SpellingStartPage
from view.layout.box import Box
from view.widgets.chooser import add_choice


def build(box: Box, page: SpellingStartPage) -> None:
    box.header(status=lambda: page.sitting.pupil)
    column = box.stack(grow=1).middle(box.look.text_px(860))
    column.text(lambda: page.list_name, "heading", "highlight", align="center")
    column.text(lambda: page.tally, colour="soft", align="center", gap=4, lines=1)
    column.buttons("start", "continue", main=("start",), fill=True, gap=18)
    panel = column.panel(gap=22)
    way, round = panel.columns(3, 2, least=260)
    add_choice(way, page.way)
    way.text(lambda: page.way_in_brief, "small", "soft", lines=2)
    add_choice(round, page.round)
    round.text(lambda: page.round_in_brief, "small", "soft", lines=2)
    panel.buttons("choose", "words", fill=True)
