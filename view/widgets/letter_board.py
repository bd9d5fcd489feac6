"""The letter board. It is given the phrase with its blanks, so it cannot show what is hidden."""

from __future__ import annotations

import math
from collections.abc import Callable

from model.puzzles.board import lay_out
from model.puzzles.letters import BLANK, tiles_of
from view.layout.animator import Animation
from view.layout.box import Box
from view.layout.description import Edges
from view.pictures.badges import TEAMS
from view.pictures.picture import Picture
from view.pictures.shapes import around

USUAL_TILE, TALLEST_TILE = 1.15, 1.3  # Times its width.
WIDEST_TILE = 220
FRAME = 5  # Dark, around the tiles: a projector loses white tiles on a light ground.
WIDEST_LETTER = 0.9  # Of its tile. At the edge, its ink would run into the dark gap.
LIFT = 0.07  # The share of the height that is kept free, for the tiles to leap into.
SECONDS_A_TILE, LONGEST_TURNING_SECONDS = 0.4, 2.0
LIT, LIT_FOR = "#4da3ff", 0.5  # The color of a tile that is about to turn, and for how many turns.
CELEBRATION_SECONDS, CONFETTI = 2.5, 40


class LetterBoard(Picture):
    def __init__(
        self,
        box: Box,
        board: Callable[[], str],
        least_height: int,
        won: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(box, least_height)
        self._board = board
        self._won = won
        self._cells: dict[int, Edges] = {}
        self._letter_room = (0.0, 0.0)  # A letter's greatest width, and its font's size.
        self._was_won = won()
        self.follow(lambda: (board(), won()))
        self.screen.watch(won, self._celebrate)

    @property
    def _face(self) -> str:
        return self.colours.accent if self._won() else self.colours.paper

    def turn_over(self, coming: str, since: str = "") -> Animation | None:
        """Light up the tiles that `coming` uncovers, and turn them one by one."""
        before, after = tiles_of(since or self._board()), tiles_of(coming)
        turning = [place for place, tile in enumerate(after) if tile != before[place]]
        drawn: dict[int, float] = {}

        def frame(progress: float) -> None:
            for order, place in enumerate(turning if self._cells else ()):
                turned = min(1.0, max(0.0, progress * (len(turning) + LIT_FOR) - LIT_FOR - order))
                if turned == drawn.get(place) or place not in self._cells:
                    continue
                if drawn.get(place, 0) <= 0.75 < turned < 1:
                    self.screen.host.narrator.sound("tick")
                drawn[place] = turned
                self.itemconfigure(f"tile{place}", fill=self._face if turned > 0.5 else LIT)
                left, top, right, bottom = self._cells[place]
                inset = (right - left) * math.sin(turned * math.pi) / 2
                self.coords(f"tile{place}", left + inset, top, right - inset, bottom)
                self._write(place, after[place] if turned > 0.75 else "")

        seconds = min(SECONDS_A_TILE * (len(turning) + LIT_FOR), LONGEST_TURNING_SECONDS)
        return Animation(seconds, frame) if turning else None

    def draw(self) -> None:
        colours, tiles = self.colours, tiles_of(self._board())
        frame = self.look.px(FRAME)
        across, down = self.width - 2 * frame, self.height * (1 - LIFT) - frame
        rows, columns, places = lay_out(self._board(), across / down * USUAL_TILE)
        width = min(across // columns, self.look.px(WIDEST_TILE))
        height = int(min(down // rows, width * TALLEST_TILE))
        width = max(1, min(width, height))
        gap = max(1, min(width // 16, 2 * frame))
        left = (self.width - width * columns + gap) // 2
        top = round((self.height - height * rows) / 2 + self.height * LIFT / 3)
        self._letter_room = ((width - gap) * WIDEST_LETTER, height * 0.74)
        self._cells = {}
        font = self.look.font("strong")  # Or Tk would load a font of its own for every tile.
        for place, (row, column) in places.items():
            x, y = left + round(column * width), top + row * height
            edges = self._cells[place] = (x, y, x + width - gap, y + height - gap)
            centre = ((x + edges[2]) / 2, (y + edges[3]) / 2)
            around_it = (x - frame, y - frame, edges[2] + frame, edges[3] + frame)
            self.tag_lower(self.create_rectangle(around_it, fill=colours.ink, outline=""))
            self.create_rectangle(edges, fill=self._face, outline=colours.ink, tags=f"tile{place}")
            self.create_text(centre, font=font, fill=colours.ink, tags=f"letter{place}")
            self._write(place, "" if tiles[place] == BLANK else tiles[place])

    def _write(self, place: int, letter: str) -> None:
        """All letters have the size at which W fits, but for the few that are wider, such as Щ."""
        font = self.look.font_to_fit("W", *self._letter_room)
        if not letter.isascii() and self.look.measure(letter, font) > self._letter_room[0]:
            font = self.look.font_to_fit(letter, *self._letter_room)
        self.itemconfigure(f"letter{place}", text=letter, font=font)

    def _celebrate(self, won: bool) -> None:
        """Confetti falls all over, and a wave runs through the letters. It holds nothing up."""
        fresh, self._was_won = won and not self._was_won, won

        def wave(progress: float) -> None:
            for place, (left, top, right, bottom) in self._cells.items():
                phase = min(1.0, max(0.0, progress * 3 - 2 * left / self.width))
                lift = round(self.height * LIFT * 0.8 * math.sin(phase * math.pi))
                self.coords(f"tile{place}", left, top - lift, right, bottom - lift)
                self.coords(f"letter{place}", (left + right) / 2, (top + bottom) / 2 - lift)

        def frame(progress: float) -> None:
            progress = progress if self._won() else 1  # The next round may have begun.
            wave(progress)
            for picture in self.screen.pictures:
                if isinstance(picture, Picture):
                    _throw_confetti(picture, progress if picture.winfo_viewable() else 1)

        if fresh:
            self.screen.host.play(Animation(CELEBRATION_SECONDS, frame))


def _throw_confetti(picture: Picture, progress: float) -> None:
    picture.delete("confetti")
    size = picture.look.px(8)
    for piece in range(CONFETTI if progress < 1 and picture.height > 11 * size else 0):
        # Steps that never fall into a pattern, so that no luck is needed.
        start, slant = piece * 0.618 % 1, piece * 0.755 % 1
        x = picture.width * start + size * 3 * math.sin(progress * 9 + piece)
        y = picture.height * (progress * (2.1 + slant) - piece * 0.414 % 1) - size
        corners = [around(x, y, size, piece * 40 + progress * 500 + n) for n in (0, 60, 180, 240)]
        picture.create_polygon(corners, fill=TEAMS[piece % len(TEAMS)][0], tags="confetti")
