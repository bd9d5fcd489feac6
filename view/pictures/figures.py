"""Flat drawings, kept as data: layers of one colour each, in a square of 100 by 100."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from view.pictures.picture import Picture
from view.pictures.shapes import Point, Polygon, around
from view.pictures.smooth import stamp
from view.style.theme import GOLD

Outline = tuple[Point, ...]  # Convex.
Part = tuple[Outline, ...]
Layer = tuple[str, Part]
Figure = Sequence[Layer]  # From the back to the front.

STAR_EDGE = "#9a6a00"
SIZE_STEP = 4  # Its images are made for each size, so a size is worth keeping.


def layer(colour: str, *parts: Part) -> Layer:
    return colour, sum(parts, ())


def corners(*numbers: float) -> Part:
    """Across and down, for each corner in turn."""
    return (tuple(zip(numbers[::2], numbers[1::2], strict=True)),)


def block(left: float, top: float, right: float, bottom: float) -> Part:
    return corners(left, top, right, top, right, bottom, left, bottom)


def curve(x: float, y: float, wide: float, tall: float, start: int, end: int) -> list[float]:
    """Along an oval, from and to so many degrees clockwise from its top."""
    step = 10 if max(wide, tall) > 8 else 30
    points = (around(0, 0, 1, degrees) for degrees in (*range(start, end, step), end))
    return [number for a, b in points for number in (x + a * wide, y + b * tall)]


def oval(x: float, y: float, wide: float, tall: float = 0, start: int = 0, end: int = 360) -> Part:
    return corners(*curve(x, y, wide, tall or wide, start, end))


def stroke(width: float, *numbers: float) -> Part:
    """A line through these points, with round ends."""
    (points,) = corners(*numbers)
    bars: Part = ()
    for (x0, y0), (x1, y1) in pairwise(points):
        way = round(math.degrees(math.atan2(x1 - x0, y0 - y1)))
        front = curve(x1, y1, width / 2, width / 2, way - 90, way + 90)
        bars += corners(*front, *curve(x0, y0, width / 2, width / 2, way + 90, way + 270))
    return bars


def star(x: float, y: float, reach: float) -> Part:
    """Five kites, since an outline has to be convex."""
    kite = ((0.5, -36), (1, 0), (0.5, 36), (0.2, 180))
    return tuple(
        tuple(around(x, y, reach * far, tip + turn) for far, turn in kite)
        for tip in range(0, 360, 72)
    )


def draw_figure(picture: Picture, figure: Figure, centre: Point, size: float) -> None:
    """Each layer is an image no larger than it needs to be."""
    scale = max(1, size // SIZE_STEP) * SIZE_STEP / 100
    for colour, part in figure:
        xs, ys = zip(*(point for outline in part for point in outline), strict=True)
        x, y = (round((min(each) + max(each) - 100) / 2 * scale) for each in (xs, ys))
        wide, tall = (math.ceil((max(each) - min(each)) * scale / 2 + 0.5) for each in (xs, ys))
        shapes = partial(_placed, part, scale, (wide - x, tall - y))
        place = (round(centre[0]) + x, round(centre[1]) + y)
        stamp(picture, place, ("figure", hash(part), scale), (2 * wide, 2 * tall), colour, shapes)


def _placed(part: Part, scale: float, middle: Point) -> list[Polygon]:
    across, down = middle
    return [
        Polygon([(across + (x - 50) * scale, down + (y - 50) * scale) for x, y in outline])
        for outline in part
    ]


def draw_stars(
    picture: Picture, centre: Point, size: float, won: int, of: int, behind: str = ""
) -> None:
    """Solid if won, and else hollow. `behind` is their background, if not the picture's own."""
    for place in range(of):
        hollow = (STAR_EDGE if behind else picture.colours.outline, behind or picture.background)
        edge, fill = (STAR_EDGE, GOLD) if place < won else hollow
        figure = [layer(edge, star(50, 54, 50)), layer(fill, star(50, 54, 42))]
        draw_figure(picture, figure, (centre[0] + (place - (of - 1) / 2) * size, centre[1]), size)
