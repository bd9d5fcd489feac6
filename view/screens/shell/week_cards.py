"""The cards of a pupil's week, with their pictures, and the card that starts a test."""

from __future__ import annotations

from controller.catalog import CASHIER, WORDS
from controller.shell.home import AreYouPage
from view.layout.box import Box
from view.pictures.badges import TEAMS, draw_shape
from view.pictures.cards import draw_card
from view.pictures.lines import TICK, Lines, draw_mark
from view.pictures.money import draw_coin
from view.pictures.shapes import Polygon, around
from view.pictures.smooth import disc, stamp
from view.pictures.words_wheel import draw_words_wheel
from view.style.colours import blend
from view.style.theme import GOLD
from view.widgets.cards import CardButton, draw_rounded, rounded_panel

OTHERS = ("hand in", "test", WORDS, CASHIER, "mine", "now", "lessons", "games")
ARROWS: dict[str, Lines] = {
    "hand in": (((0, 0.5), (0, -0.5)), ((-0.4, -0.1), (0, -0.5), (0.4, -0.1))),
    "test": TICK,
    "now": (((0.5, 0), (-0.5, 0)), ((-0.1, -0.4), (-0.5, 0), (-0.1, 0.4))),
}


class StartCard(CardButton):
    pixels = 40
    picture_share = 0.42

    def paints(self, is_hovered: bool) -> tuple[str, str, str]:
        colours = self.colours
        fill = blend(colours.highlight, colours.text, 0.4) if is_hovered else colours.highlight
        return fill, fill, colours.panel

    def picture_left(self, taken: int) -> int:
        return (self.width - taken) // 2

    def draw_picture(self, centre: tuple[int, int], radius: int) -> None:
        arrow = [Polygon([around(radius * 0.7, radius, radius, turn) for turn in (90, 210, 330)])]
        stamp(self, centre, "play", 2 * radius, self.colours.panel, arrow.copy)


class OtherCard(CardButton):
    def draw_picture(self, centre: tuple[int, int], radius: int) -> None:
        (x, y), colours = centre, self.colours
        if self.command == WORDS:
            draw_words_wheel(self, centre, radius, (1,) * 14)
        elif self.command == CASHIER:
            for shift, colour in ((-0.3, "#c9ced8"), (0.3, GOLD)):
                draw_coin(self, (x + shift * radius, y + shift * radius), radius * 0.66, colour, "")
        elif self.command == "mine":
            for turn, size in ((0, 1.15), (235, 0.85), (125, 0.85)):
                draw_shape(self, "star", around(x, y, radius * 0.55, turn), radius * size, GOLD, "")
        elif self.command == "games":
            for side, rank, suit in ((-1, 7, "clubs"), (1, 13, "hearts")):
                at = (x + side * radius * 0.56, y + side * radius * 0.2)
                draw_card(self, at, radius * 1.45, rank, suit)
        elif self.command == "lessons":
            for place, (colour, _shape) in enumerate(TEAMS[1:4]):
                left, top = (round(at + radius * (0.3 * place - 0.92)) for at in centre)
                edges = (left, top, left + round(radius * 1.25), top + round(radius * 1.25))
                draw_rounded(self, edges, colour, colours.panel)
        else:
            disc(self, centre, radius * 0.8, GOLD)
            draw_mark(self, centre, round(radius * 0.8), ARROWS[self.command], colours.ink)


def build_are_you(box: Box, page: AreYouPage) -> None:
    """The question before a test, with the name as large as it can be."""
    look = box.look
    panel = rounded_panel(box.middle(look.text_px(760)), pad=40)
    question = panel.text(page.title, "giant", align="center")
    longest = max(page.title.split(), key=len)
    question.configure(font=look.font_to_fit(longest, panel.width, -look.font("giant")[1]))
    panel.text(page.text, "heading", "soft", align="center")
    panel.add(StartCard(panel, "yes", max(look.px(88), look.text_px(64))), gap=30)
    panel.buttons("no", fill=True, gap=18)
