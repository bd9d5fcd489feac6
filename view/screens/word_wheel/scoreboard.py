"""A match's scores: a card for each team, and the podium at the end."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal

from model.language import _
from model.word_wheel.match import Match
from view.layout.box import Box
from view.pictures.badges import draw_badge, draw_shape, team_colour
from view.pictures.picture import Picture
from view.pictures.shapes import Point, Polygon
from view.pictures.smooth import stamp

NARROWEST_CARD, CARD_HEIGHT, ONE_LINE_FROM = 135, 84, 4.2  # The last is width over height.


class _Scores(Picture):
    def __init__(self, box: Box, match: Callable[[], Match], least_height: int) -> None:
        super().__init__(box, least_height)
        self._match = match

    def _write(
        self,
        at: Point,
        text: str,
        room: float,
        pixels: float,
        ink: str,
        anchor: Literal["w", "center"] = "w",
    ) -> None:
        """Text that shrinks to fit, up to a point. The history always has a name in full."""
        font = self.look.font_to_fit(text, room, pixels)
        if -font[1] < pixels * 0.6:
            font = self.look.font_of(pixels * 0.6)
        text = self.look.shortened(text, font, room)
        self.create_text(at, anchor=anchor, text=text, font=font, fill=ink)


class Scoreboard(_Scores):
    """This round's winnings and, once the round is over, the totals."""

    def __init__(self, box: Box, match: Callable[[], Match]) -> None:
        seats, look = len(match().seats), box.look
        rows = math.ceil(seats / max(1, box.width // look.text_px(NARROWEST_CARD)))
        self._columns = math.ceil(seats / rows)
        self._row_height = look.text_px(CARD_HEIGHT) + look.px(8)
        super().__init__(box, match, rows * self._row_height - look.px(8))
        self.follow(lambda: (match().winnings, match().banked, match().round.over, self._lit))

    @property
    def _lit(self) -> tuple[bool, int | None]:
        """Whether this is a toss-up, and the seat that everyone is looking at."""
        match = self._match()
        if match.open_toss_up:
            return True, match.open_toss_up.caller
        return False, match.turn if match.round.solved or not match.round.over else None

    def draw(self) -> None:
        gap = self.look.px(8)
        width = (self.width + gap) / self._columns - gap
        for seat in range(len(self._match().seats)):
            row, column = divmod(seat, self._columns)
            corner = (column * (width + gap), row * self._row_height)
            self._draw_card(seat, corner, width, self._row_height - gap)

    def _draw_card(self, seat: int, corner: Point, width: float, height: float) -> None:
        match, look, colours, (x, y) = self._match(), self.look, self.colours, corner
        game, is_team = match.round, len(match.seats) > 1
        is_toss_up, lit_seat = self._lit
        lit, shows_totals = is_team and seat == lit_seat, game.over or is_toss_up
        own, edge, pad = team_colour(seat), look.px(3), look.px(11)
        ink, soft = (colours.ink, colours.ink) if lit else (colours.text, colours.soft)
        edges = (x + edge / 2, y + edge / 2, x + width - edge / 2 - 1, y + height - edge / 2 - 1)
        self.create_rectangle(edges, fill=own if lit else colours.panel, outline=own, width=edge)
        amounts = [match.money(each) for each in (match.banked if shows_totals else match.winnings)]
        # Translators: won in earlier rounds. Keep it short.
        note = _("Banked {amount}").format(amount=match.money(match.banked[seat]))
        note = note if match.banked[seat] else ""
        if shows_totals:
            # Translators: under a team's name, beside its total. Keep it short.
            note = _("In all") if game.over and not match.is_plain else ""
        name = match.name(seat) if match.seats[seat].name else _("Your winnings")
        longest = max(amounts, key=len)
        left, right = x + pad, x + width - pad
        if width > height * ONE_LINE_FROM:
            font = look.font_to_fit(longest, width * 0.42, height * 0.66)
            name_y, name_size = y + height * (0.37 if note else 0.5), height * 0.44
            name_end = note_end = right - look.measure(longest, font) - pad
            amount_y, note_y = y + height / 2, y + height * 0.78
        else:
            font = look.font_to_fit(longest, width - 2 * pad, height * 0.5)
            name_y, name_size, name_end = y + height * 0.24, height * 0.29, right
            note_end = right - look.measure(amounts[seat], font) - pad
            amount_y, note_y = y + height * 0.665, y + height * 0.74
            if look.measure(note, look.font_of(height * 0.15)) > note_end - left:
                note = ""  # The totals show between the rounds.
        self.create_text(
            right, amount_y, text=amounts[seat], font=font, fill=ink, anchor="e", tags="amount"
        )
        self._write((left, note_y), note, note_end - left, height * 0.24, soft)
        if lit and not game.over:
            self._draw_marker((left + name_size * 0.3, name_y), round(name_size * 0.8))
            left += name_size * 0.8
        if is_team:
            draw_badge(self, seat, (left + name_size / 2, name_y), name_size, ink if lit else "")
            left += name_size * 1.25
        self._write((left, name_y), name, name_end - left, name_size, ink)

    def _draw_marker(self, centre: Point, size: int) -> None:
        corners = [(size * 0.15, size * 0.1), (size * 0.85, size / 2), (size * 0.15, size * 0.9)]
        stamp(self, centre, "turn", size, self.colours.ink, lambda: [Polygon(corners)])


class Podium(_Scores):
    """The best in the middle, on the highest step. Equal totals stand equally high."""

    def __init__(self, box: Box, match: Callable[[], Match]) -> None:
        super().__init__(box, match, round(box.look.height * 0.44))
        self.follow(lambda: (match().banked, match().over))

    def draw(self) -> None:
        look, colours, match = self.look, self.colours, self._match()
        standings, totals = match.standings(), [match.money(each) for each in match.banked]
        in_line = [*standings[1::2][::-1], *standings[::2]]
        width, gap = min(self.width / len(in_line), look.text_px(280)), look.px(4)
        pixels = min(self.height * 0.125, look.text_px(46))
        badge, lowest = pixels * 1.35, pixels * 2.5
        highest = self.height - badge - pixels * 1.5
        last, room = max(2, standings[-1][0]), width - 4 * gap
        font = look.font_to_fit(
            max((totals[seat] for _place, seat in standings), key=len), room, pixels
        )
        for number, (place, seat) in enumerate(in_line):
            name, total = match.name(seat), totals[seat]
            x = (self.width - width * len(in_line)) / 2 + width * (number + 0.5)
            top = self.height - highest + (highest - lowest) * (place - 1) / (last - 1)
            left, right = x - width / 2 + gap, x + width / 2 - gap
            edges = (left, top, right, self.height - 1)
            self.create_rectangle(
                edges, fill=team_colour(seat), outline=colours.ink, tags=f"step{seat}"
            )
            self.create_text(x, self.height - pixels * 0.7, text=total, font=font, fill=colours.ink)
            size = pixels * (2.2 if place == 1 else 1)
            if len(in_line) > 1:
                self._write((x, top + size * 0.65), str(place), room, size, colours.ink, "center")
            self._write((x, top - pixels * 0.7), name, room, pixels, colours.text, "center")
            y = top - pixels * 1.4 - badge / 2
            draw_badge(self, seat, (x, y), badge)
            for side in (-1, 1) if place == 1 else ():
                at = (x + side * min(badge * 1.1, width / 2 - badge * 0.3), y)
                draw_shape(self, "star", at, badge * 0.6, colours.highlight, "star")
