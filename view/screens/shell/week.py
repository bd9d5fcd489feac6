"""A pupil's week: the lesson's wheel, the days, Start, and a card for each other thing to do."""

from __future__ import annotations

import math

from controller.shell.week import WeekPage
from view.layout.box import Box
from view.pictures.lines import TICK, draw_mark
from view.pictures.picture import Picture
from view.pictures.smooth import disc
from view.pictures.words_wheel import WordsWheel
from view.screens.shell.week_cards import OTHERS, OtherCard, StartCard
from view.style.theme import WELL_DONE, WHITE
from view.widgets.cards import add_cards, rounded_panel

PLAIN_WHEEL = (1.0,) * 7  # For a lesson with nothing to count.


def build(box: Box, page: WeekPage) -> None:
    look = box.look
    hello, leaving = box.columns(3, 1, least=230)
    greeting = hello.text(page.title, "giant", gap=0)
    font = look.font_to_fit(page.title, hello.width, look.large_px(46))
    greeting.configure(font=font)
    leaving.buttons("pupil").grid(sticky="e" if leaving.width < box.width else "w")
    box.screen.controls["pupil"].in_header = True

    picture, words = rounded_panel(box, grow=1).columns(2, 3, least=280, grow=1)
    picture.add(WordsWheel(picture, look.px(200), lambda: page.shares or PLAIN_WHEEL), grow=1)
    _add_lesson(words.middle(min(words.width, look.text_px(620))), page)

    most = max(1, box.width // look.text_px(270))

    def across(count: int) -> int:
        return max(min(most, 2), math.ceil(count / max(1, math.ceil(count / most))))

    height = max(look.px(96), look.text_px(76))
    add_cards(box, OTHERS, OtherCard, height, across, gap=18)


def _add_lesson(box: Box, page: WeekPage) -> None:
    look = box.look
    sizes = [look.font_of(look.large_px(size)) for size in (52, 36)]
    title = box.text(lambda: look.shortened(page.heading, sizes[1], 1.7 * box.width), gap=0)
    box.screen.watch(
        lambda: sizes[look.measure(page.heading, sizes[0]) > box.width],
        lambda font: title.configure(font=font),
    )
    box.show_if(box.add(Days(box, page), gap=14), lambda: bool(page.games))
    start = box.add(StartCard(box, "start", max(look.px(88), look.text_px(64))), gap=18)
    box.show_if(start, lambda: "start" in box.screen.commands)
    box.text(lambda: page.note, "body", "soft", gap=12)
    box.configure(pady=look.px(8))


class Days(Picture):
    """A day that was missed looks just like one that is still to come."""

    def __init__(self, box: Box, page: WeekPage) -> None:
        self._page, self._font = page, box.look.font("body")
        self._radius = box.look.px(26)
        super().__init__(box, 2 * self._radius + box.look.line_height(self._font) + 10)
        self.follow(lambda: page.days)

    def draw(self) -> None:
        colours, radius, days = self.colours, self._radius, self._page.days
        for place, (label, day) in enumerate(days):
            step = self.width / len(days)
            x, y = centre = (round((place + 0.5) * step), radius + 2)
            if day.is_done:
                disc(self, centre, radius, WELL_DONE)
                draw_mark(self, centre, round(radius * 0.85), TICK, WHITE)
            elif day.is_today:
                disc(self, centre, radius, colours.highlight, hole=radius * 0.8)
            else:
                disc(self, centre, radius, colours.outline, hole=radius - 1.5)
            weight, ink = ("bold", colours.text) if day.is_today else ("normal", colours.soft)
            font = self.look.font_to_fit(label, step - 6, -self._font[1], weight)
            self.create_text(x, y + radius + 5, text=label, font=font, fill=ink, anchor="n")
