"""Text for the back of the room: as large as its length allows."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from view.layout.box import Box
from view.style.look import Font

# Sizes of type, each with the lines that it may take. The first in which the text fits is used.
Sizes = Sequence[tuple[int, int]]


def fitting_font(box: Box, text: str, sizes: Sizes) -> Font | None:
    look = box.look
    for units, lines in sizes:
        pixels = look.large_px(units) if units > 30 else look.text_px(units)
        font = look.font_of(pixels)
        if look.measure(text, font) > box.width * lines:
            continue
        wrapped = look.wrapped(text, font, box.width)
        if wrapped.count("\n") < lines and wrapped.split() == text.split():
            return font
    return None


def add_banner(box: Box, words: Callable[[], str], sizes: Sizes, colour: str = "text") -> None:
    label = box.text(words, "news", colour, gap=0, align="center")

    def fit(text: str) -> None:
        label.configure(font=fitting_font(box, text, sizes) or box.look.font("strong"))

    box.screen.watch(words, fit)
