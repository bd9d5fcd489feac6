"""Works out how much of each pixel some shapes cover, and writes that as a PNG image."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache

from model.png_file import INDEXED, png_file
from view.pictures.shapes import Point, Shape
from view.style.colours import channels
from view.style.look import Band, Look

LINES_A_PIXEL = 3
FULL = 255 // LINES_A_PIXEL
COVERED = 250  # Rounding can leave a covered pixel a little short of 255.
ONE_LINE_MORE = bytes([*range(FULL, 256), *[255] * FULL])
# The time that Tk takes to load an image grows with the square of its clear patches.
TALLEST_WHOLE_IMAGE, BAND_HEIGHT = 256, 32


def make_bands(
    look: Look, shapes: Sequence[Shape], size: tuple[int, int], colour: str, over: str = ""
) -> Generator[None, None, list[Band]]:
    """Makes the shapes' image, pausing after each row. A large one is cut into bands."""
    width, height = size
    tallest = height if height <= TALLEST_WHOLE_IMAGE else BAND_HEIGHT
    bands, rows = [], []
    for done, row in enumerate(rows_of(shapes, *size), 1):
        rows.append(row)
        if len(rows) == tallest or done == height:
            down = done - len(rows) + len(rows) // 2 - height // 2
            for start, end in _covered_spans(rows) if height > tallest else [(0, width)]:
                image = look.load_image(png_of([row[start:end] for row in rows], colour, over))
                bands.append((start + (end - start) // 2 - width // 2, down, image))
            rows = []
        yield
    return bands


def _covered_spans(rows: Sequence[bytes]) -> list[tuple[int, int]]:
    """A wheel's rim is mostly its hole, and Tk keeps four bytes for every clear pixel."""
    columns = bytes(map(any, zip(*rows, strict=True)))
    return [found.span() for found in re.finditer(rb"\x01(?:\x00{0,16}\x01)*", columns)]


def rows_of(shapes: Sequence[Shape], width: int, height: int) -> Iterator[bytes]:
    """An image, row by row. Each pixel is its cover, from 0 to 255."""
    for row in range(height):
        near = [shape for shape in shapes if shape.top < row + 1 and shape.bottom > row]
        cover = bytearray(width + 1)
        for line in range(LINES_A_PIXEL):
            y = row + (line + 0.5) / LINES_A_PIXEL
            _add_cover(cover, [each for shape in near for each in shape.stretches(y)])
        yield bytes(cover[:width])


def png_of(rows: Sequence[bytes], colour: str, over: str = "") -> bytes:
    """Those rows in one colour, their edges see-through or else blended with `over`."""
    # A pixel's cover is its place in the palette.
    return png_file(len(rows[0]), rows, INDEXED, *_palette(colour, over))


@lru_cache(maxsize=64)
def _palette(colour: str, over: str) -> tuple[bytes, bytes]:
    covers = [min(255, cover * 255 // COVERED) for cover in range(256)]
    if over:
        ends = list(zip(channels(over), channels(colour), strict=True))
        palette = bytes(a + (b - a) * cover // 255 for cover in covers for a, b in ends)
        opacities = bytes([0])
    else:
        palette, opacities = channels(colour) * 256, bytes(covers)
    return b"PLTE" + palette, b"tRNS" + opacities


def _add_cover(row: bytearray, stretches: list[Point]) -> None:
    """Add one line's cover to each pixel. The row has a spare one, for a stretch to end on."""
    reached: float = 0
    size = len(row) - 1
    for start, end in sorted(stretches):
        start = start if start > reached else reached  # Here min and max would double the time.
        end = end if end < size else size
        if start >= end:
            continue
        first, last, reached = int(start), int(end), end
        if first == last:
            row[first] += int((end - start) * FULL)
        else:
            row[first] += int((first + 1 - start) * FULL)
            row[first + 1 : last] = row[first + 1 : last].translate(ONE_LINE_MORE)
            row[last] += int((end - last) * FULL)
