"""Writes rows of pixels as a PNG file, which Tk and every browser can show."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, COLOUR, INDEXED, GREY_OPACITY, COLOUR_OPACITY = 0, 2, 3, 4, 6  # The colour types.


def png_file(width: int, rows: Sequence[bytes], colour_type: int, *chunks: bytes) -> bytes:
    """Each further chunk starts with its four-letter name."""
    size = width.to_bytes(4, "big") + len(rows).to_bytes(4, "big")
    header = b"IHDR" + size + bytes([8, colour_type, 0, 0, 0])
    pixels = b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows))
    return SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4, "big") + chunk + zlib.crc32(chunk).to_bytes(4, "big")
        for chunk in (header, *chunks, pixels, b"IEND")
    )
