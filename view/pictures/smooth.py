"""Shapes with smooth edges. The canvas draws none on Windows or X11, so these are images.

A shape is a function from a height to the stretches of that line which it covers. An image has
one colour, and each pixel is as opaque as it is covered.
"""

from __future__ import annotations

import math
import tkinter as tk
import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from view.colours import channels

if TYPE_CHECKING:
    from view.widgets.picture import Picture

Point = tuple[float, float]
Shape = Callable[[float], Iterable[Point]]

LINES_A_PIXEL = 3
FULL = 255 // LINES_A_PIXEL


def ring(x: float, y: float, outer: float, inner: float = 0) -> Shape:
    """A disc, with a hole if `inner` is given."""

    def stretches(height: float) -> Iterable[Point]:
        rise = abs(height - y)
        if rise >= outer:
            return ()
        far = math.sqrt(outer**2 - rise**2)
        near = math.sqrt(inner**2 - rise**2) if rise < inner else 0
        return ((x - far, x - near), (x + near, x + far))

    return stretches


def polygon(corners: Sequence[Point]) -> Shape:
    """It must be convex. Any other is made of several."""
    pairs = zip(corners, (*corners[1:], corners[0]), strict=True)
    sides = [(min(a[1], b[1]), max(a[1], b[1]), a, (b[0] - a[0]) / (b[1] - a[1]))
             for a, b in pairs if a[1] != b[1]]  # fmt: skip
    top, bottom = min(y for _, y in corners), max(y for _, y in corners)

    def stretches(height: float) -> Iterable[Point]:
        if not top < height < bottom:
            return ()
        xs = [
            x + (height - y) * slope for low, high, (x, y), slope in sides if low <= height <= high
        ]
        return ((min(xs), max(xs)),)

    return stretches


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point so many degrees clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def stamp(
    picture: Picture,
    centre: Point,
    name: object,
    size: int,
    colour: str,
    shapes: Callable[[], Sequence[Shape]],
    tags: str = "",
) -> int:
    """Draw shapes that lie in a square of this size. They are worked out once for each `name`."""
    images, key = picture.look.images, (name, size, colour)
    if key not in images:
        images[key] = tk.PhotoImage(master=picture, data=_png(size, colour, shapes()))
    return picture.create_image(centre, image=images[key], tags=tags)


def disc(
    picture: Picture, centre: Point, radius: float, colour: str, hole: float = 0, tags: str = ""
) -> int:
    half = math.ceil(radius) + 1
    name = ("disc", round(radius, 1), round(hole, 1))
    return stamp(
        picture, centre, name, 2 * half, colour, lambda: [ring(half, half, radius, hole)], tags
    )


def _coverage(size: int, stretches: list[Point]) -> int:
    """One line's cover of each pixel, as the bytes of a number, so that lines can be added up."""
    line = bytearray(size + 1)
    reached = 0.0
    for start, end in sorted(stretches):
        start, end = max(start, reached), min(end, size)
        if start >= end:
            continue
        first, last, reached = int(start), int(end), end
        if first == last:
            line[first] += int((end - start) * FULL)
        else:
            line[first] += int((first + 1 - start) * FULL)
            line[first + 1 : last] = bytes([FULL]) * (last - first - 1)
            line[last] = int((end - last) * FULL)
    return int.from_bytes(line[:size], "big")


def _png(size: int, colour: str, shapes: Sequence[Shape]) -> bytes:
    rows = []
    for row in range(size):
        heights = (row + (line + 0.5) / LINES_A_PIXEL for line in range(LINES_A_PIXEL))
        lines = ([each for shape in shapes for each in shape(height)] for height in heights)
        rows.append(sum(_coverage(size, line) for line in lines if line).to_bytes(size + 1, "big"))
    # Tk takes very long over an image with many wholly clear patches, so none is quite clear.
    opacities = bytes([1, *range(1, 250), *[255] * 6])
    chunks = (
        (b"IHDR", 2 * size.to_bytes(4, "big") + bytes([8, 3, 0, 0, 0])),
        (b"PLTE", channels(colour) * 256),
        (b"tRNS", opacities),
        (b"IDAT", zlib.compress(b"".join(rows), 1)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4, "big") + kind + data + zlib.crc32(kind + data).to_bytes(4, "big")
        for kind, data in chunks
    )
