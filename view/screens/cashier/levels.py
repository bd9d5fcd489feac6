"""Be the cashier's first screen: the levels and their stars, beside the teacher's choices."""

from __future__ import annotations

from functools import partial

from controller.games.cashier.levels import LevelsPage
from model.cashier.levels import ALL_LEVELS, MOST_STARS, Level
from model.language import _
from view.layout.box import Box
from view.pictures.figures import draw_figure, draw_stars
from view.pictures.goods import GOODS
from view.pictures.picture import Picture
from view.screens.cashier.counter import Counter
from view.widgets.chooser import add_choice
from view.widgets.entry_form import add_field

BASKETS = (
    *(("Apple",), ("Balloon",), ("Banana",), ("Toy boat",)),
    *(("Kite", "Storybook"), ("Plant", "Muffin", "Cap")),
)


class LevelBadge(Picture):
    """A level's goods, and the stars of the pupil's best round at it."""

    def __init__(self, box: Box, page: LevelsPage, level: Level) -> None:
        super().__init__(box, box.look.px(44))
        self._stars = partial(page.stars_at, level)
        self._basket = BASKETS[level.number]
        self.follow(self._stars)

    def draw(self) -> None:
        half, y = self.width / 2, self.height / 2
        size = min(half / len(self._basket), self.height - 4, self.look.px(64))
        for place, name in enumerate(self._basket):
            x = half / 2 + (place - (len(self._basket) - 1) / 2) * size
            draw_figure(self, GOODS[name], (x, y), size)
        size = min((half - 8) / MOST_STARS, self.height - 4)
        draw_stars(self, (half * 1.5, y), size, self._stars(), MOST_STARS)


def build(box: Box, page: LevelsPage) -> None:
    box.header(status=lambda: page.summary)
    left, right = box.columns(7, 3, least=320, between=24, grow=1)
    levels = left.panel(grow=1)
    for level in ALL_LEVELS:
        button, badge, summary = levels.columns(9, 8, 10, least=170, gap=8, between=16, grow=1)
        badge.add(LevelBadge(badge, page, level), grow=1)
        button.middle().buttons(f"level {level.number}", main=(page.default,), fill=True)
        summary.middle().text(_(level.summary), "small", "soft")
    resume = left.buttons("continue", fill=True)
    left.show_if(resume, lambda: "continue" in box.screen.commands)

    choices = right.panel(grow=1)
    if page.tills.blocked:
        choices.text(page.till.name, "strong")
    else:
        add_choice(choices, page.tills)
    choices.add(Counter(choices, lambda: page.till.pieces[::-1], 110), grow=1)
    choices.text(lambda: page.till.rounding_note, "small", "soft", lines=1)
    if not page.in_lesson:
        add_field(choices, page.code)
        choices.text(lambda: page.code.status, "small", "soft")
        choices.buttons("worksheet", fill=True, gap=20)
