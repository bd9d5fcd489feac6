"""A word's picture, as large as its place allows."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import lru_cache

from model.media.pictures import kept_pixels
from view.layout.box import Box
from view.pictures.picture import Picture

LARGEST = 520  # Beyond this its pixels would show.


class WordPicture(Picture):
    def __init__(self, box: Box, picture: Callable[[], bytes], least_height: int) -> None:
        super().__init__(box, least_height)
        self._picture = picture
        self.follow(picture)

    def draw(self) -> None:
        draw_picture(self, self._picture(), 0, self.height, is_centred=True)


def draw_picture(
    canvas: Picture, kept: bytes, top: float, room: float, is_centred: bool = False
) -> float:
    """In the middle of the canvas's width, and at most `room` high. Gives its height."""
    height = int(min(room - 4, canvas.look.px(LARGEST)))
    if not (kept and height > 0 and (fitted := _fitted(kept, canvas.width - 4, height))):
        return 0
    image = tk.PhotoImage(master=canvas, data=fitted, format="ppm")
    canvas.own_images.append(image)
    top += (room - image.height()) / 2 if is_centred else 2
    item = canvas.create_image(canvas.width // 2, int(top), image=image, anchor="n")
    left, upper, right, lower = canvas.bbox(item)
    canvas.create_rectangle(left - 1, upper - 1, right, lower, outline=canvas.colours.outline)
    return image.height() + 4


@lru_cache(maxsize=2)  # A scene is drawn again at every key.
def _fitted(kept: bytes, width: int, height: int) -> bytes:
    pixels = kept_pixels(kept)
    return pixels.fitted(width, height).as_ppm() if pixels else b""
