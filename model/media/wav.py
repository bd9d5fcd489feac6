"""Reads WAV files, and writes the two kinds that we use.

A recording is kept as 16,000 mu-law samples a second: a byte each, with finer steps for quiet
sounds, as a telephone has them. It is played as plain 16-bit samples, which every system takes.
"""

from __future__ import annotations

import struct
from array import array
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from model.game import Refusal
from model.media.formats import WAV, format_of, what_it_is

RATE, LONGEST_SECONDS = 16_000, 30
FULL = 32_768  # The strength of the strongest sample.
PLAIN, FLOATING, MU_LAW, EXTENDED = 1, 3, 7, 0xFFFE
READABLE = {PLAIN: (8, 16, 24, 32), FLOATING: (32, 64), MU_LAW: (8,)}  # With their bits.
COMPRESSIONS = {2: "ADPCM", 6: "A-law", 0x11: "ADPCM", 0x31: "GSM", 0x55: "MP3"}
MOST_CHUNKS = 100
TOO_LONG = f"This recording is too long: a word's can last up to {LONGEST_SECONDS} seconds."
DAMAGED = "This WAV file is damaged or cut short."
SAVE_AS_WAV = "Save it as a plain WAV file, for instance with Audacity, and add that."


class Sound(NamedTuple):
    rate: int
    samples: Sequence[float]  # Of one channel.


class _Layout(NamedTuple):
    kind: int
    channels: int
    rate: int
    bits: int


def read_wav(data: bytes) -> Sound:
    """With its channels mixed."""
    (kind, channels, rate, bits), body = _parts(data)
    samples = _samples(kind, bits, body)
    if channels > 1:
        apart = (samples[channel::channels] for channel in range(channels))
        samples = array("f", (sum(frame) / channels for frame in zip(*apart, strict=True)))
    return Sound(rate, samples)


def kept_wav(samples: Sequence[float]) -> bytes:
    levels, codes = zip(*sorted((_mu_law(code), code) for code in range(256)), strict=True)
    borders = [(low + high) / 2 for low, high in pairwise(levels)]
    body = bytes(codes[bisect(borders, sample)] for sample in samples)
    return _wav(_Layout(MU_LAW, 1, RATE, 8), body)


def plain_wav(body: bytes, rate: int = RATE) -> bytes:
    """Of 16-bit samples, as a microphone gives them."""
    return _wav(_Layout(PLAIN, 1, rate, 16), body)


def plain_samples(kept: bytes) -> bytes:
    """Those of a kept recording, ready to play. Nothing, if it is no such thing."""
    try:
        layout, body = _parts(kept)
    except Refusal:
        return b""
    return _expanded(body) if layout == (MU_LAW, 1, RATE, 8) else b""


def _wav(layout: _Layout, body: bytes) -> bytes:
    kind, channels, rate, bits = layout
    form = struct.pack("<HHIIHH", kind, channels, rate, rate * bits // 8, bits // 8, bits)
    chunks = struct.pack("<4s4sI16s4sI", b"WAVE", b"fmt ", 16, form, b"data", len(body)) + body
    return b"RIFF" + struct.pack("<I", len(chunks)) + chunks


def _parts(data: bytes) -> tuple[_Layout, bytes]:
    if format_of(data) != WAV:
        raise Refusal(f"{what_it_is(data)} {SAVE_AS_WAV}")
    place, layout = 12, None
    try:
        for _ in range(MOST_CHUNKS):
            name, size = struct.unpack_from("<4sI", data, place)
            place += 8
            if name == b"fmt ":
                layout = _layout(data[place : place + 40])
            elif name == b"data" and layout:
                return layout, _body(layout, memoryview(data)[place:], size)
            place += size + size % 2
    except struct.error as error:
        raise Refusal(DAMAGED) from error
    raise Refusal(DAMAGED)


def _layout(chunk: bytes) -> _Layout:
    kind, channels, rate, bits = struct.unpack_from("<HHI6xH", chunk)
    if kind == EXTENDED:
        (kind,) = struct.unpack_from("<H", chunk, 24)
    if kind not in READABLE:
        method = COMPRESSIONS.get(kind, "an unknown method")
        raise Refusal(f"This WAV file is compressed with {method}. {SAVE_AS_WAV}")
    if not (bits in READABLE[kind] and 1 <= channels <= 8 and 4_000 <= rate <= 192_000):
        raise Refusal(f"This WAV file has an unusual rate or depth. {SAVE_AS_WAV}")
    return _Layout(kind, channels, rate, bits)


def _body(layout: _Layout, rest: memoryview, size: int) -> bytes:
    frame = layout.channels * layout.bits // 8
    # A program that records to a pipe cannot go back to write the size.
    size = size if 0 < size < 0x7FFF0000 else len(rest)
    if size > LONGEST_SECONDS * layout.rate * frame:
        raise Refusal(TOO_LONG)
    if size > len(rest):
        raise Refusal(DAMAGED)
    return bytes(rest[: size - size % frame])


def _samples(kind: int, bits: int, body: bytes) -> Sequence[float]:
    if kind == FLOATING:
        values = array("f" if bits == 32 else "d", body)
        # A program may leave room above full strength. What is not a number is silence.
        return array("f", (value * FULL if abs(value) < 100 else 0 for value in values))
    if kind == MU_LAW:
        return array("h", _expanded(body))
    if bits == 8:
        return array("h", ((value - 128) * 256 for value in body))
    size = bits // 8
    return array("h", _paired(body[size - 2 :: size], body[size - 1 :: size]))


def _expanded(body: bytes) -> bytes:
    table = _mu_law_table()
    return _paired(body.translate(table[::2]), body.translate(table[1::2]))


def _paired(low_bytes: bytes, high_bytes: bytes) -> bytes:
    pairs = bytearray(2 * len(low_bytes))
    pairs[::2], pairs[1::2] = low_bytes, high_bytes
    return bytes(pairs)


@cache
def _mu_law_table() -> bytes:
    return struct.pack("<256h", *map(_mu_law, range(256)))


def _mu_law(code: int) -> int:
    """The sample that a byte stands for, by the standard G.711."""
    bits = 255 - code
    strength = (((bits & 15) * 8 + 132) << (bits >> 4 & 7)) - 132
    return -strength if bits & 128 else strength
