"""The middle of the stage at a great moment: a toss-up, a call, or a solved phrase."""

from __future__ import annotations

from collections.abc import Callable

from controller.games.word_wheel.wording import Announcement
from view.layout.box import Box
from view.pictures.badges import draw_badge, draw_shape, team_colour
from view.pictures.picture import Picture
from view.pictures.shapes import around

RAYS = 14
# On each side of the banner: how far out towards the edge, how far down, and how large.
STARS = ((0.25, 0.24, 0.26), (0.68, 0.46, 0.36), (0.3, 0.78, 0.18))


class Spotlight(Picture):
    is_cropped = True

    def __init__(self, box: Box, announcement: Callable[[], Announcement]) -> None:
        super().__init__(box, box.look.text_px(96))
        self._billing = announcement
        self.follow(announcement)

    def draw(self) -> None:
        announcement, x, y = self._billing(), self.width / 2, self.height / 2
        for ray in range(RAYS):
            ends = (around(x, y, self.width, (ray + side) * 360 / RAYS) for side in (-0.25, 0.25))
            self.create_polygon([(x, y), *ends], fill=self.colours.hover)
        half = self.width * 0.33
        self._draw_banner(announcement, half, min(self.height * 0.4, self.look.text_px(100)))
        margin = x - half
        for out, down, share in STARS if announcement.has_stars else ():
            for side in (-1, 1):
                at = (x + side * (half + margin * out), self.height * down)
                size = min(self.height, margin * 1.4) * share
                draw_shape(self, "star", at, size, self.colours.accent, "star")

    def _draw_banner(self, announcement: Announcement, half: float, rise: float) -> None:
        look, colours, x, y = self.look, self.colours, self.width / 2, self.height / 2
        if announcement.seat is not None:
            fill, ink = team_colour(announcement.seat), colours.ink
        elif announcement.has_stars:
            fill, ink = colours.accent, colours.ink
        else:  # Quiet, since the room should be looking at the board.
            fill, ink = colours.panel, colours.highlight
        edges = (x - half, y - rise, x + half, y + rise)
        self.create_rectangle(edges, fill=fill, outline=ink, width=look.px(3))
        badge = 0 if announcement.seat is None else rise * 0.7
        room = 2 * half - look.px(40)
        font = look.font_to_fit(announcement.title, room - badge * 1.3, rise * 0.74)
        top = y - rise * 0.4 if announcement.line else y
        self.create_text(x + badge * 0.65, top, text=announcement.title, font=font, fill=ink)
        if announcement.seat is not None:
            left = x - look.measure(announcement.title, font) / 2 - badge * 0.15
            draw_badge(self, announcement.seat, (left, top), badge, ink)
        font = look.font_to_fit(announcement.line, room, rise * 0.56)
        self.create_text(x, y + rise * 0.48, text=announcement.line, font=font, fill=ink)
