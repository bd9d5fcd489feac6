"""Reads the pixels of a GIF's first frame.

A damaged file raises `ValueError`, `LookupError` or `struct.error`.
"""

from __future__ import annotations

import struct

from model.media.pixels import Pixels, step_for

EXTENSION, FRAME, FRAME_OPTIONS = 0x21, 0x2C, 0xF9
HAS_PALETTE, INTERLACED = 0x80, 0x40
PASSES = ((0, 8), (4, 8), (2, 4), (1, 2))  # The first row and the step of each, when interlaced.
LONGEST_CODE = 12  # In bits.


def gif_size(data: bytes) -> tuple[int, int]:
    return struct.unpack_from("<HH", data, _first_frame(data)[0] + 5)


def gif_pixels(data: bytes) -> Pixels:
    """What is see-through becomes white."""
    place, clear = _first_frame(data)
    width, height, flags = struct.unpack_from("<HHB", data, place + 5)
    own = _palette(data, place + 10, flags)
    palette = bytearray((own or _palette(data, 13, data[10])).ljust(768))
    if clear is not None:
        palette[3 * clear : 3 * clear + 3] = b"\xff\xff\xff"
    place += 10 + len(own)
    indexes = _unpacked(_blocks(data, place + 1)[0], data[place], width * height)
    passes = PASSES if flags & INTERLACED else ((0, 1),)
    order = (y for first, down in passes for y in range(first, height, down))
    starts, step = {y: n * width for n, y in enumerate(order)}, step_for(width, height)
    rows = [indexes[starts[y] : starts[y] + width : step] for y in range(0, height, step)]
    kept = b"".join(rows)
    return Pixels(len(rows[0]), len(rows), tuple(kept.translate(palette[n::3]) for n in range(3)))


def _first_frame(data: bytes) -> tuple[int, int | None]:
    """Where it starts, and which colour is see-through."""
    place, clear = 13 + len(_palette(data, 13, data[10])), None
    while data[place] == EXTENSION:
        content, end = _blocks(data, place + 2)
        if data[place + 1] == FRAME_OPTIONS and content[0] & 1:
            clear = content[3]
        place = end
    if data[place] != FRAME:
        raise ValueError("no frame")
    return place, clear


def _palette(data: bytes, place: int, flags: int) -> bytes:
    return data[place : place + (6 << (flags & 7))] if flags & HAS_PALETTE else b""


def _blocks(data: bytes, place: int) -> tuple[bytearray, int]:
    """What a run of blocks holds, and where it ends."""
    content = bytearray()
    while size := data[place]:
        content += data[place + 1 : place + 1 + size]
        place += 1 + size
    return content, place + 1


def _unpacked(packed: bytearray, colour_bits: int, count: int) -> bytearray:
    """LZW: each code stands for a run of pixels, and adds a run one longer to the table."""
    restart = 1 << colour_bits
    first_runs = [*(bytes([colour]) for colour in range(restart)), b"", b""]
    runs, last, pixels = first_runs.copy(), b"", bytearray()
    waiting = bits = 0
    for byte in packed:
        waiting, bits = waiting | byte << bits, bits + 8
        while bits >= (size := min(LONGEST_CODE, len(runs).bit_length())):
            code, waiting, bits = waiting & (1 << size) - 1, waiting >> size, bits - size
            if code == restart:
                runs, last = first_runs.copy(), b""
                continue
            run = last + last[:1] if code == len(runs) else runs[code]
            if last and len(runs) < 1 << LONGEST_CODE:
                runs.append(last + run[:1])
            pixels += run
            last = run
            if len(pixels) >= count:
                return pixels
    raise ValueError("cut short")
