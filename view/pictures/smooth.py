"""Shapes with smooth edges. The canvas draws none on Windows or X11, so these are images.

An image has one colour, and each pixel is as opaque as the shapes cover it. Making one takes
milliseconds, so until it is made the canvas's own jagged shapes stand in for it, and no screen
has to wait.

Tk blends see-through pixels one by one, each time it paints them. So where the colour beneath an
edge is known, the edge is blended with it beforehand, and the image is painted many times faster.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence

from view.pictures.picture import Picture
from view.pictures.raster import make_bands
from view.pictures.shapes import Point, Ring, Shape
from view.style.look import Band


def stamp(
    picture: Picture,
    centre: Point,
    name: object,
    size: int | tuple[int, int],
    colour: str,
    shapes: Callable[[], Sequence[Shape]],
    tags: str = "",
    over: str = "",
) -> None:
    """Draw shapes that lie in a box of this size. Their image is made once for each `name`.

    `over` is the colour beneath their edges, if there is only one.
    """
    look, key = picture.look, (name, size, colour, over)

    if key in look.images:
        draw_bands(picture, centre, look.images[key], tags)
        return
    sides = (size, size) if isinstance(size, int) else size
    corner = (centre[0] - sides[0] / 2, centre[1] - sides[1] / 2)
    sketches = [shape.sketch(picture, corner, colour, tags) for shape in shapes()]

    def smooth() -> Iterator[None]:

        if key not in look.images:
            bands = yield from make_bands(look, shapes(), sides, colour, over)
            look.keep_image(key, bands)
        picture.replace(sketches, draw_bands(picture, centre, look.images[key], tags))

    picture.finish_later(sketches[0], smooth())


def draw_bands(picture: Picture, centre: Point, bands: list[Band], tags: str = "") -> list[int]:
    x, y = centre
    return [
        picture.create_image(x + across, y + down, image=image, tags=tags)
        for across, down, image in bands
    ]


def disc(
    picture: Picture,
    centre: Point,
    radius: float,
    colour: str,
    hole: float = 0,
    tags: str = "",
    over: str = "",
) -> None:
    half = math.ceil(radius) + 1
    name, ring = ("disc", round(radius, 1), round(hole, 1)), Ring(half, half, radius, hole)
    stamp(picture, centre, name, 2 * half, colour, lambda: [ring], tags, over)
