"""The program's icon: a gold and blue prize wheel on navy, drawn at any size.

Each shape is a distance from its edge, so a pixel that the edge crosses takes a share of both
colours and the picture is smooth. The builds make their .ico and .icns files from it too.
"""

from __future__ import annotations

import math
import tkinter as tk

from model.png_file import COLOUR_OPACITY, png_file

Colour = tuple[float, float, float]

NAVY = (0x10, 0x1A, 0x33)
GOLD = (0xFF, 0xC8, 0x3D)
BLUE = (0x3F, 0x74, 0xE0)
WHITE = (0xFF, 0xFF, 0xFF)
WEDGE = math.tau / 12


def set_icon(root: tk.Tk) -> list[tk.PhotoImage]:
    """Put the icon in place of Tk's feather. The caller keeps the images."""
    images = [tk.PhotoImage(master=root, data=icon_png(size)) for size in (32, 16)]
    root.iconphoto(True, *images)  # For dialogs. On Windows it passes over the window itself.
    root.iconphoto(False, *images)
    return images


def icon_png(size: int) -> bytes:
    """The icon as a PNG file, `size` pixels each way."""
    places = [(2 * pixel + 1) / size - 1 for pixel in range(size)]
    rows = []
    for y in places:
        # The right half mirrors the left.
        left = [_pixel(-x, y, size / 2) for x in places[: (size + 1) // 2]]
        rows.append(b"".join([*left, *reversed(left[: size // 2])]))
    return png_file(size, rows, COLOUR_OPACITY)


def _pixel(x: float, y: float, scale: float) -> bytes:
    """Red, green, blue and opacity at a point of the right half; the icon spans -1 to 1."""
    radius = math.hypot(x, y - 0.04)
    turn = math.atan2(x, y - 0.04) % (2 * WEDGE)
    wedge = radius * math.sin(WEDGE / 2 - abs(turn - WEDGE))
    pointer = min(y + 0.92, (-0.40 - y) * 0.42 - x * 0.91)
    layers = (  # How far inside each shape the point lies, from the bottom shape up.
        (0.82 - radius, WHITE),
        (0.75 - radius, GOLD),
        (min(0.75 - radius, -wedge), BLUE),
        (0.20 - radius, NAVY),
        (0.10 - radius, GOLD),
        (pointer + 0.06, NAVY),
        (pointer, WHITE),
    )
    colour: Colour = NAVY
    for depth, paint in layers:
        if depth * scale > -0.5:
            colour = _blend(colour, paint, min(1.0, depth * scale + 0.5))
    tile = 0.36 - math.hypot(max(x - 0.64, 0), max(abs(y) - 0.64, 0))
    opacity = min(1.0, max(0.0, tile * scale + 0.5))
    return bytes((round(colour[0]), round(colour[1]), round(colour[2]), round(255 * opacity)))


def _blend(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (old + (new - old) * share for old, new in zip(under, over, strict=True))
    return red, green, blue
