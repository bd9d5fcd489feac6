"""Any picture becomes a small PNG. The samples, saved by ImageMagick, have four quarters."""

import struct
import zlib
from pathlib import Path
from random import Random

import pytest

from controller.storage.converting import convert
from model.game import Refusal
from model.media.pictures import kept_pixels, picture_from
from model.png_file import COLOUR, GREY_OPACITY, png_file
from tests.support.media import plain_picture

SAMPLES = Path(__file__).parent / "samples"
COLOURS = {(1, 0, 0): "R", (0, 1, 0): "G", (0, 0, 1): "B", (1, 1, 1): "W"}
PHOTO = (SAMPLES / "photo.jpg").read_bytes()


def quarters(kept):
    width, height, planes = kept_pixels(kept)
    places = [height * y // 4 * width + width * x // 4 for y in (1, 3) for x in (1, 3)]
    colours = (tuple(round(plane[at] / 255) for plane in planes) for at in places)
    return width, height, "".join(COLOURS[colour] for colour in colours)


def taken_with(orientation):
    entry = struct.pack(">HHIHH", 0x112, 3, 1, orientation, 0)
    notes = b"Exif\0\0MM\0*\0\0\0\x08\0\1" + entry + bytes(4) + b"51.5 N, 3.2 W"
    return PHOTO[:2] + struct.pack(">HH", 0xFFE1, 2 + len(notes)) + notes + PHOTO[2:]


@pytest.mark.parametrize(
    "file", [*SAMPLES.glob("*.png"), *SAMPLES.glob("*.gif")], ids=lambda file: file.name
)
def test_png_and_gif_need_no_converter_and_what_is_see_through_is_white(file):
    assert quarters(picture_from(file.read_bytes())) == (40, 30, "RGBW")


@pytest.mark.parametrize("converter", [convert, lambda *_: None])
def test_a_large_picture_is_scaled_down_in_its_own_shape(converter):
    top, bottom = b"\xff\0\0" * 900 + b"\0\xff\0" * 900, b"\0\0\xff" * 900 + b"\xff" * 2700
    large = png_file(1800, [top] * 450 + [bottom] * 450, COLOUR)
    assert quarters(picture_from(large, converter)) == (400, 200, "RGBW")


@pytest.mark.parametrize(
    ("orientation", "seen"),
    list(enumerate(["RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB"], 1)),
)
def test_a_photo_is_upright_and_nothing_is_kept_but_its_pixels(orientation, seen):
    kept = picture_from(taken_with(orientation), convert)
    assert quarters(kept) == (*((40, 30) if orientation < 5 else (30, 40)), seen)
    place, names = 8, []
    while place < len(kept):
        size, name = struct.unpack_from(">I4s", kept, place)
        place, names = place + size + 12, [*names, name]
    assert names == [b"IHDR", b"PLTE", b"IDAT", b"IEND"]


def test_a_bitmap_as_windows_copies_it():
    assert quarters(picture_from((SAMPLES / "plain.bmp").read_bytes(), convert))[2] == "RGBW"


def test_many_colours_become_few_that_are_near():
    rows = [bytes(one for x in range(128) for one in (2 * x, 2 * y, x + y)) for y in range(128)]
    reds = kept_pixels(picture_from(png_file(128, rows, COLOUR))).planes[0]
    assert max(abs(red - 2 * (at % 128)) for at, red in enumerate(reds)) <= 12


def test_half_see_through_black_is_grey():
    pixels = kept_pixels(picture_from(png_file(1, [b"\0\x80"], GREY_OPACITY)))
    assert pixels.planes == (b"\x7f",) * 3


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II5B", width, height, 8, COLOUR, 0, 0, 0)
    small = plain_picture((0, 0, 0))
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (claiming(100_000, 100_000), "too large"),
        (claiming(1, 10**7), "too large"),
        (claiming(4000, 4000), "cut short"),
        (claiming(0, 0), "damaged"),
        (b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\xff\xff\0", "too large"),
        (PHOTO.replace(b"\x08\0\x1e\0\x28", b"\x08\xff\xff\xff\xff"), "too large"),
        (PHOTO.replace(b"\x08\0\x1e\0\x28", b"\x08\x1f\0\x1f\0"), "damaged"),
        (PHOTO[:-20], "cut short"),
        (PHOTO, "could not convert this JPEG"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "WebP"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"<?xml version='1.0'?>\n<svg>", "SVG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        picture_from(data)


def test_damage_anywhere_gives_a_picture_or_a_refusal():
    dice, refused = Random(23), 0
    for file in sorted(SAMPLES.iterdir()) * 30:
        data = bytearray(file.read_bytes())
        data[dice.randrange(len(data))] = dice.randrange(256)
        try:
            assert kept_pixels(picture_from(bytes(data[: dice.choice([None, -9])])))
        except Refusal:
            refused += 1
    assert refused > 100


def test_a_lesson_cannot_make_a_pupils_computer_unpack_a_large_picture():
    assert kept_pixels(plain_picture((0, 0, 0), 401, 1)) is kept_pixels(b"junk") is None
