"""The class's names on cards, under a field that narrows them down."""

from __future__ import annotations

import math
import zlib

from controller.shell.names import NAME_COMMANDS, NAMES_AT_ONCE, NamesPage
from model.language import _
from view.layout.box import Box
from view.pictures.badges import TEAMS
from view.pictures.smooth import disc
from view.widgets.cards import CardButton, add_cards
from view.widgets.entry_form import add_entry

MOST_ROWS, TALLEST, NARROWEST = 6, 110, 190
HEIGHT_OF_THE_REST, HEIGHT_OF_MORE = 185, 66


class NameCard(CardButton):
    """A name always has the same color, which helps a child who is only learning to read it."""

    pixels = 26
    picture_share = 0.56

    def draw_picture(self, centre: tuple[int, int], radius: int) -> None:
        colour = TEAMS[zlib.crc32(ascii(self.label).encode()) % len(TEAMS)][0]
        disc(self, centre, radius, colour)
        font = self.look.font_of(min(self.look.text_px(self.pixels), radius * 1.4))
        self.create_text(centre, text=self.label[0], font=font, fill=self.colours.ink)


def build(box: Box, page: NamesPage) -> None:
    look = box.look
    if not page.count:
        column = box.stack(grow=1).middle(look.text_px(600))
        column.text(_("Hello!"), "giant", align="center")
        column.text(lambda: page.status, "heading", "soft", align="center", gap=14)
        add_entry(column, page.name, gap=22)
        column.buttons("ok", main=("ok",), fill=True)
    else:
        title, finding = box.columns(2, 1, least=260)
        title.text(_(page.title), "giant", gap=0)
        add_entry(finding.stack(grow=1).middle(finding.width), page.name)
    box.screen.field_for = lambda key: page.name.name if key.isalpha() else ""
    count = min(page.count, NAMES_AT_ONCE)
    most_rows = MOST_ROWS + 2 * (look.height > look.px(800))
    across = min(max(4, math.ceil(count / most_rows)), box.width // look.text_px(NARROWEST))
    rows = max(1, math.ceil(count / max(1, across)))
    room = look.height - look.px(HEIGHT_OF_THE_REST + HEIGHT_OF_MORE * (page.count > count))
    height = max(look.text_px(52), min(look.px(TALLEST), room // rows - look.px(14)))
    add_cards(box, NAME_COMMANDS, NameCard, height, lambda _count: across, gap=20)
    box.buttons("more")
