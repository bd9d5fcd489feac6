"""Makes any picture a word's: small, upright, and with nothing of the file but its pixels."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Callable
from contextlib import suppress

from model.game import Refusal
from model.media.formats import BMP, GIF, JPEG, PNG, format_of, what_it_is
from model.media.gif import gif_pixels, gif_size
from model.media.jpeg import is_whole, read_jpeg
from model.media.pixels import Pixels, size_to_fit
from model.media.png import check_png, png_pixels, png_size
from model.png_file import INDEXED, png_file

# Has the system read a file, and shrink it to about this width and height. None if it cannot.
Converter = Callable[[bytes, int, int], Pixels | None]

WIDTH, HEIGHT = 400, 300  # The most that is kept.
MOST_MEGAPIXELS = {PNG: 16, GIF: 16, BMP: 16, JPEG: 64}
LONGEST_SIDE = 20_000
QUICKLY_READ = 500_000  # Pixels. The system is asked about more, since it is far quicker.
OUR_READERS = {PNG: png_pixels, GIF: gif_pixels}
DAMAGE = (ValueError, LookupError, struct.error, zlib.error)
SAVE_AS_PNG = "Save it as a PNG file and add that, or copy the picture and paste it."


def picture_from(data: bytes, convert: Converter = lambda *_: None) -> bytes:
    """The form in which a lesson keeps it: a PNG of up to 256 colours."""
    kind = format_of(data)
    if kind not in MOST_MEGAPIXELS:
        raise Refusal(f"{what_it_is(data)} {SAVE_AS_PNG}")
    try:
        pixels = _read(kind, data, convert)
    except DAMAGE as error:
        raise Refusal(f"This {kind} picture is damaged or cut short.") from error
    if pixels.width > WIDTH or pixels.height > HEIGHT:
        pixels = pixels.fitted(WIDTH, HEIGHT)
    palette, places = pixels.with_palette()
    rows = [places[at : at + pixels.width] for at in range(0, len(places), pixels.width)]
    return png_file(pixels.width, rows, INDEXED, b"PLTE" + b"".join(map(bytes, palette)))


def kept_pixels(kept: bytes) -> Pixels | None:
    """Those of a lesson's picture. None, if it is no such thing."""
    with suppress(*DAMAGE):
        width, height = png_size(kept)
        if 0 < width <= WIDTH and 0 < height <= HEIGHT:
            return png_pixels(kept)
    return None


def _read(kind: str, data: bytes, convert: Converter) -> Pixels:
    orientation = 0
    if kind == JPEG:
        photo = width, height, orientation, data = read_jpeg(data)
    elif kind == BMP:
        width, height = map(abs, struct.unpack_from("<ii", data, 18))
    else:
        width, height = png_size(data) if kind == PNG else gif_size(data)
    _check_size(kind, width, height)
    if not (width and height) or (kind == JPEG and not is_whole(photo)):
        raise ValueError("no picture")
    if kind == PNG:
        check_png(data)
    pixels = None
    if kind not in OUR_READERS or width * height > QUICKLY_READ:
        side = min(max(width, height), 2 * WIDTH)
        pixels = convert(data, *size_to_fit(width, height, side, side))
    if not pixels and kind not in OUR_READERS:
        raise Refusal(f"This computer could not convert this {kind} picture. {SAVE_AS_PNG}")
    return (pixels or OUR_READERS[kind](data)).upright(orientation)


def _check_size(kind: str, width: int, height: int) -> None:
    most = MOST_MEGAPIXELS[kind]
    if width * height > most * 10**6 or max(width, height) > LONGEST_SIDE:
        raise Refusal(
            f"This picture is too large, at {width:,} by {height:,} pixels. A {kind} can have "
            f"{most} million, and {LONGEST_SIDE:,} on a side."
        )
