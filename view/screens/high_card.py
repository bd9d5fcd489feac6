"""High Card: the names, the two cards and the tally."""

from __future__ import annotations

import math

from controller.games.high_card import HighCardPage
from model.high_card import HighCard
from model.language import _, pgettext
from view.layout.animator import Animation
from view.layout.box import Box
from view.pictures.cards import SHAPE, draw_blank, draw_card
from view.pictures.picture import Picture
from view.widgets.entry_form import add_form_beside
from view.widgets.reader import Reader

DEAL_SECONDS = 0.9


def build(box: Box, page: HighCardPage) -> None:
    box.header("odds", status=lambda: page.code_label)
    panel, table = add_form_beside(box, page.fields, "submit")

    def line(place: int) -> str:
        return page.shown.last_deal()[place] if page.shown.over and not page.busy else ""

    def verdict() -> str:
        return line(2) or ("" if page.busy else _("Press Enter to deal. Ace is low."))

    table.text(verdict, "heading", "highlight", align="center", lines=1)
    cards = table.add(CardTable(table, page), grow=1)
    box.screen.animations.append(cards.deal)
    for seat, column in enumerate(table.columns(1, 1, gap=8)):
        column.text(lambda seat=seat: line(seat), "strong", align="center", lines=1)  # type: ignore[misc]
    _add_tally(table, page)
    below = panel or table
    log_name = pgettext("the moves so far", "History")
    below.add(Reader(below, log_name, lambda: page.log, is_log=True), gap=18, grow=bool(panel))


def _add_tally(box: Box, page: HighCardPage) -> None:
    def tally(column: Box, seat: int | None) -> None:
        def label() -> str:
            return (
                _("Ties")
                if seat is None
                else _("Wins for {name}").format(name=page.shown.name(seat))
            )

        def count() -> str:
            return str(page.shown.ties if seat is None else page.shown.wins[seat])

        panel = column.panel(pad=8, grow=1)
        panel.text(label, "small", "soft", align="center")
        panel.text(count, "heading", align="center", gap=0)

    for column, seat in zip(box.columns(2, 1, 2, between=14), (0, None, 1), strict=True):
        tally(column, seat)


class CardTable(Picture):
    def __init__(self, box: Box, page: HighCardPage) -> None:
        super().__init__(box, box.look.px(220))
        self._page = page
        self.follow(lambda: page.shown)

    def draw(self) -> None:
        game = self._page.shown
        for seat in (0, 1):
            centre, height = self._place(seat)
            if game.winner == seat:
                across, down = height * (SHAPE / 2 + 0.03), height * 0.53
                edges = (centre[0] - across, centre[1] - down, centre[0] + across, centre[1] + down)
                self.create_rectangle(edges, fill=self.colours.highlight, width=0)
            if game.cards:
                draw_card(self, centre, height, *game.cards[seat])
            else:
                draw_blank(self, centre, height, face_down=True)

    def deal(self, coming: HighCard) -> Animation | None:
        """The cards slide out from the middle, and are turned over one after the other."""

        def frame(progress: float) -> None:
            self.delete("all")
            slid = 1 - (1 - min(1.0, progress / 0.35)) ** 2
            for seat, card in enumerate(coming.cards):
                (x, y), height = self._place(seat)
                centre = (self.width / 2 + (x - self.width / 2) * slid, y)
                turned = (progress - 0.4 - 0.3 * seat) / 0.25
                if turned >= 1:
                    draw_card(self, centre, height, *card)
                else:
                    narrowed = abs(math.cos(max(0.0, turned) * math.pi))
                    draw_blank(self, centre, height, turned < 0.5, narrowed)

        return Animation(DEAL_SECONDS, frame) if coming.cards and self.height else None

    def _place(self, seat: int) -> tuple[tuple[float, float], float]:
        height = min(self.height / 1.08, self.width * 0.42 / SHAPE) // 8 * 8
        return (self.width * (0.24 + 0.52 * seat), self.height / 2), height
