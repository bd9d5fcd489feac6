"""A card for each earlier lesson."""

from __future__ import annotations

from functools import partial

from controller.shell.earlier import WEEK_COMMANDS, EarlierWeeksPage
from model.school.learning import DAYS_TO_LEARN
from view.layout.box import Box
from view.pictures.words_wheel import draw_words_wheel
from view.widgets.cards import CardButton, add_cards


class LessonCard(CardButton):
    pixels = 26

    def __init__(self, page: EarlierWeeksPage, box: Box, name: str) -> None:
        super().__init__(box, name)
        self._steps = partial(page.steps, WEEK_COMMANDS.index(name))
        self.follow(self._steps)

    def draw_picture(self, centre: tuple[int, int], radius: int) -> None:
        shares = [steps / DAYS_TO_LEARN for steps in self._steps()]
        draw_words_wheel(self, centre, radius, shares or (1,) * 7)


def build(box: Box, page: EarlierWeeksPage) -> None:
    look = box.look
    box.header("more")
    across, height = box.width // look.text_px(370), max(look.px(120), look.text_px(76))
    add_cards(box, WEEK_COMMANDS, partial(LessonCard, page), height, lambda _count: across, gap=22)
