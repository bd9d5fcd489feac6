"""A wheel with a slice for each word, which fills with color from the hub outwards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from view.layout.animator import Animation
from view.layout.box import Box
from view.pictures.badges import draw_shape
from view.pictures.lines import shapes_of
from view.pictures.picture import Picture
from view.pictures.shapes import Polygon, around
from view.pictures.smooth import disc, stamp
from view.style.colours import channels
from view.style.theme import GOLD, SLATE

COLOURS = ("#e8590c", "#0f9b8e", "#8a5cf0", "#3a9d3f", "#e0388f", "#1f7fe8", "#e9a400")
MOST_SLICES = 30  # Beyond this, each stands for several words.
HUB, RIM = 0.24, 0.95  # As shares of the radius.
TINT = 0.2  # Of an empty slice.
SIZE_STEP = 4  # Its images are made for each size, so a size is worth keeping.
GROWING_SECONDS = 0.5


def draw_words_wheel(
    picture: Picture,
    centre: tuple[int, int],
    radius: int,
    shares: Sequence[float],
    top: float = 0,
    is_moving: bool = False,
) -> None:
    """Each share is from 0 to 1. `top` is the slice that is uppermost, or a place between two."""
    (x, y), colours = centre, picture.colours
    count = min(len(shares), MOST_SLICES)
    step = 360 / count
    for place in range(count):
        own = shares[place * len(shares) // count : (place + 1) * len(shares) // count]
        share = sum(own) / len(own)
        # The last is beside the first, and must differ from it.
        colour = COLOURS[3 if place and place == count - 1 and not place % 7 else place % 7]
        empty = _tint(colours.panel, colour)
        start = 90 - (place - top + 0.5) * step
        for fill, part in ((empty, 1), (colour, share)):
            if part:
                reach = radius * (HUB + (0.97 - HUB) * part)
                edges = (x - reach, y - reach, x + reach, y + reach)
                picture.create_arc(edges, start=start, extent=step - 0.01, fill=fill, outline="")
    width, spokes = 1.5 + radius / 70, range(count if count > 1 else 0)
    if is_moving:
        for place in spokes:
            end = around(x, y, radius * RIM, (place - top + 0.5) * step)
            picture.create_line(x, y, *end, fill=colours.panel, width=width)
    elif spokes:
        ends = (around(radius, radius, radius * RIM, (place + 0.5) * step) for place in spokes)
        shapes = partial(shapes_of, [((radius, radius), end) for end in ends], width)
        stamp(picture, centre, ("slices", count), 2 * radius, colours.panel, shapes)
    disc(picture, centre, radius, GOLD, hole=radius * RIM - 1)
    disc(picture, centre, radius * HUB + width, colours.panel)
    disc(picture, centre, radius * HUB, SLATE, over=colours.panel)
    draw_shape(picture, "star", centre, radius * HUB * 1.5, GOLD, "star")


def _tint(ground: str, colour: str) -> str:
    """Mixed as paint is. Mixed as light, a pale color turns gray."""
    pairs = zip(channels(ground), channels(colour), strict=True)
    return "#" + bytes(round(a + (b - a) * TINT) for a, b in pairs).hex()


class WordsWheel(Picture):
    def __init__(
        self,
        box: Box,
        least_height: int,
        shares: Callable[[], Sequence[float]],
        top: Callable[[], int] | None = None,
    ) -> None:
        """It grows and turns to each new state. No key waits for that."""
        super().__init__(box, least_height)
        self._has_pointer, top = top is not None, top or (lambda: 0)
        self.shares, self.top = tuple(shares()), float(top())
        self._is_moving = False
        self.screen.watch_changes(lambda: (tuple(shares()), top()), lambda to: self._move(*to))

    def grow_from_nothing(self) -> None:
        shares, self.shares = self.shares, (0,) * len(self.shares)
        self._move(shares, round(self.top))

    def draw(self) -> None:
        radius = (min(self.width, self.height) // 2 - 2) // SIZE_STEP * SIZE_STEP
        if self.shares and radius > 0:
            centre = (self.width // 2, self.height // 2)
            top = self.top * min(len(self.shares), MOST_SLICES) / len(self.shares)
            top = top if self._is_moving else round(top)
            draw_words_wheel(self, centre, radius, self.shares, top, self._is_moving)
            if self._has_pointer:
                self._draw_pointer((centre[0], centre[1] - radius + radius // 8), radius // 8)

    def _draw_pointer(self, centre: tuple[int, int], half: int) -> None:
        pointer = [Polygon([(0, 0), (2 * half, 0), (half, 2 * half)])]
        stamp(self, centre, "word in hand", 2 * half, self.colours.text, pointer.copy)

    def _move(self, shares: tuple[float, ...], top: int) -> None:
        before = self.shares if len(self.shares) == len(shares) else (0,) * len(shares)
        # Past several slices, a turn would flicker.
        was_top = self.top if abs(top - self.top) <= 1 else top

        def frame(progress: float) -> None:
            eased = 1 - (1 - progress) ** 3
            self.shares = tuple(a + (b - a) * eased for a, b in zip(before, shares, strict=True))
            self.top, self._is_moving = was_top + (top - was_top) * eased, progress < 1
            self.redraw()

        self.screen.host.play(Animation(GROWING_SECONDS, frame), lambda: frame(1))
