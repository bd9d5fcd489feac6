"""Reads a PNG picture's pixels.

A damaged file raises `ValueError`, `LookupError`, `struct.error` or `zlib.error`.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator

from model.media.pixels import Pixels, on_white, step_for
from model.png_file import COLOUR, COLOUR_OPACITY, GREY, GREY_OPACITY, INDEXED, SIGNATURE

CHANNELS = {GREY: 1, COLOUR: 3, INDEXED: 1, GREY_OPACITY: 2, COLOUR_OPACITY: 4}
# An interlaced picture comes in seven passes: each has its first column and row, and its steps.
PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2))
PASSES_BY_INTERLACING = (((0, 0, 1, 1),), (*PASSES, (0, 1, 1, 2)))
PIECE = 1 << 14  # Of packed data, which may unpack to a thousand times its size.


def png_size(data: bytes) -> tuple[int, int]:
    return struct.unpack_from(">II", data, 16)


def check_png(data: bytes) -> None:
    """Far quicker than reading it. A system's converter would show what is missing as black."""
    chunks = _chunks(data)
    width, height, depth, kind = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    stream = _Unpacked(chunks[b"IDAT"])
    for _ in range(height):
        stream.read(1 + width * CHANNELS[kind] * depth // 8)


def png_pixels(data: bytes) -> Pixels:
    """What is see-through becomes white."""
    chunks = _chunks(data)
    width, height, depth, kind, _, _, interlacing = struct.unpack(">II5B", chunks[b"IHDR"])
    if depth not in (1, 2, 4, 8, 16) or (depth < 8 and CHANNELS[kind] > 1):
        raise ValueError("no such depth")
    step, count = step_for(width, height), CHANNELS[kind]
    kept_width, kept_height = -(-width // step), -(-height // step)
    channels = [bytearray(kept_width * kept_height) for _ in range(count)]
    stream = _Unpacked(chunks[b"IDAT"])
    for left, top, across, down in PASSES_BY_INTERLACING[interlacing]:
        columns, pixel = len(range(left, width, across)), max(1, count * depth // 8)
        row = bytes(-(-columns * count * depth // 8))
        for y in range(top, height if columns else 0, down):
            row = _unfiltered(stream.read(1 + len(row)), row, pixel)
            if not (y % step or left % step):
                samples = _bytes_each(row, depth)[: columns * count]
                start = y // step * kept_width
                places = slice(start + left // step, start + kept_width, max(1, across // step))
                for number, channel in enumerate(channels):
                    channel[places] = samples[number :: count * max(1, step // across)]
    return Pixels(kept_width, kept_height, _planes([*map(bytes, channels)], kind, depth, chunks))


class _Unpacked:
    """Unpacks only as far as is read, so that a large picture is never in memory whole."""

    def __init__(self, packed: bytearray) -> None:
        unpacker, starts = zlib.decompressobj(), range(0, len(packed), PIECE)
        self._pieces: Iterator[bytes] = (unpacker.decompress(packed[n : n + PIECE]) for n in starts)
        self._waiting = bytearray()

    def read(self, size: int) -> bytearray:
        while len(self._waiting) < size:
            if (piece := next(self._pieces, None)) is None:
                raise ValueError("cut short")
            self._waiting += piece
        taken = self._waiting[:size]
        del self._waiting[:size]
        return taken


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    chunks = {name: bytearray() for name in (b"IHDR", b"PLTE", b"tRNS", b"IDAT")}
    place, name = len(SIGNATURE), b""
    while name != b"IEND":
        size, name = struct.unpack_from(">I4s", data, place)
        if not name.isalpha():
            raise ValueError("no chunk")
        if name in chunks:
            end = place + 8 + size
            if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[place + 4 : end]):
                raise ValueError("changed")
            chunks[name] += data[place + 8 : end]
        place += size + 12
    return chunks


def _unfiltered(line: bytearray, above: bytes, pixel: int) -> bytes:
    """A row is stored as its differences from a guess. Its first byte says which guess."""
    method, row = line[0], bytearray(pixel) + line[1:]
    above, places = bytes(pixel) + above, range(pixel, len(row))
    if method == 1:
        for at in places:
            row[at] = (row[at] + row[at - pixel]) & 255
    elif method == 2:
        row = bytearray([(one + up) & 255 for one, up in zip(row, above, strict=True)])
    elif method == 3:
        for at in places:
            row[at] = (row[at] + (row[at - pixel] + above[at]) // 2) & 255
    elif method == 4:
        for at in places:
            guess, up, corner = row[at - pixel], above[at], above[at - pixel]
            if up != corner:  # Of the three neighbours, the nearest to left + up - corner.
                off, up_off = abs(up - corner), abs(guess - corner)
                corner_off = abs(guess + up - 2 * corner)
                if off > up_off or off > corner_off:
                    guess = up if up_off <= corner_off else corner
            row[at] = (row[at] + guess) & 255
    elif method:
        raise ValueError("no such filter")
    return bytes(row[pixel:])


def _bytes_each(row: bytes, depth: int) -> bytes:
    if depth >= 8:
        return row[:: depth // 8]
    shifts, mask = range(8 - depth, -1, -depth), (1 << depth) - 1
    return bytes([byte >> shift & mask for byte in row for shift in shifts])


def _planes(
    channels: list[bytes], kind: int, depth: int, chunks: dict[bytes, bytearray]
) -> tuple[bytes, ...]:
    clear = bytes(chunks[b"tRNS"])
    if kind == INDEXED:
        palette, opacity = bytes(chunks[b"PLTE"]).ljust(768), clear.ljust(256, b"\xff")
        return tuple(channels[0].translate(on_white(palette[n::3], opacity)) for n in range(3))
    if kind in (GREY_OPACITY, COLOUR_OPACITY):
        opacity = channels.pop()
    else:
        key = tuple(clear[depth < 16 :: 2])  # One colour may stand for see-through.
        pixels = zip(*channels, strict=True) if key else ()
        opacity = bytes([255 * (pixel != key) for pixel in pixels])
    if depth < 8:
        channels = [
            channels[0].translate(bytes(n * 255 // (2**depth - 1) & 255 for n in range(256)))
        ]
    planes = tuple(on_white(channel, opacity) for channel in channels)
    return planes if len(planes) == 3 else planes * 3
