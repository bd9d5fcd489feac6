"""Reads a JPEG's size and orientation. Its pixels are left to the system.

A damaged file raises `ValueError`, `LookupError` or `struct.error`.
"""

from __future__ import annotations

import struct
from contextlib import suppress
from typing import NamedTuple

FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # The markers that give the size.
NOTES, PIXELS, END = 0xE1, 0xDA, b"\xff\xd9"
ORIENTATION = 0x112
MOST_SEGMENTS = 5_000
MOST_PIXELS_A_BYTE = 1_000  # Even a blank photo takes more room than that.


class Photo(NamedTuple):
    width: int
    height: int
    orientation: int
    bare: bytes  # Without the camera's notes, by which some converters would turn it and some not.


def read_jpeg(data: bytes) -> Photo:
    place, width, height, orientation, kept = 2, 0, 0, 0, [data[:2]]
    for _ in range(MOST_SEGMENTS):
        marker, size = struct.unpack_from(">xBH", data, place)
        if marker == PIXELS:
            return Photo(width, height, orientation, b"".join([*kept, data[place:]]))
        segment = data[place : place + (1 if marker == 0xFF else 2 + size)]  # 0xFF is padding.
        if marker in FRAMES:
            height, width = struct.unpack_from(">HH", segment, 5)
        if marker != NOTES:
            kept.append(segment)
        elif segment[4:10] == b"Exif\0\0":
            orientation = orientation or _orientation(segment[10:])
        place += len(segment)
    raise ValueError("no pixels")


def is_whole(photo: Photo) -> bool:
    """A converter would fill what is missing with grey."""
    is_large_enough = len(photo.bare) * MOST_PIXELS_A_BYTE >= photo.width * photo.height
    return is_large_enough and END in photo.bare[photo.bare.index(bytes([0xFF, PIXELS])) :]


def _orientation(notes: bytes) -> int:
    order = "<" if notes.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", notes, 4)
        for number in range(struct.unpack_from(f"{order}H", notes, start)[0]):
            tag, value = struct.unpack_from(f"{order}H6xH", notes, start + 2 + 12 * number)
            if tag == ORIENTATION and value <= 8:
                return int(value)
    return 0
