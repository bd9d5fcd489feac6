"""Works out how much of each pixel some shapes cover, and writes that as a PNG image."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

from view.colours import channels
from view.pictures.smooth import Point, Shape

LINES_A_PIXEL = 3
FULL = 255 // LINES_A_PIXEL
COVERED = 250  # Rounding can leave a covered pixel a little short of 255.


def png_of(shapes: Sequence[Shape], size: int, colour: str, background: str, solid: bool) -> bytes:
    """A square image. Each pixel is its cover, from 0 to 255, which indexes the palette."""
    rows = []
    for row in range(size):
        heights = (row + (line + 0.5) / LINES_A_PIXEL for line in range(LINES_A_PIXEL))
        lines = ([each for shape in shapes for each in shape.stretches(y)] for y in heights)
        # The spare byte at the front of each row is where PNG wants a filter of 0.
        rows.append(sum(_cover(size, line) for line in lines if line).to_bytes(size + 1, "big"))
    covers = [min(255, cover * 255 // COVERED) for cover in range(256)]
    if solid:
        ends = list(zip(channels(background), channels(colour), strict=True))
        palette = bytes(a + (b - a) * cover // 255 for cover in covers for a, b in ends)
        opacities = bytes([0])
    else:
        # Tk takes very long over an image with many wholly clear patches, so none is quite clear.
        palette, opacities = channels(background) + channels(colour) * 255, bytes([1, *covers[1:]])
    chunks = (
        (b"IHDR", 2 * size.to_bytes(4, "big") + bytes([8, 3, 0, 0, 0])),
        (b"PLTE", palette),
        (b"tRNS", opacities),
        (b"IDAT", zlib.compress(b"".join(rows), 1)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4, "big") + kind + data + zlib.crc32(kind + data).to_bytes(4, "big")
        for kind, data in chunks
    )


def _cover(size: int, stretches: list[Point]) -> int:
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
