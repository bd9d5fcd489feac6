"""A picture as bare pixels, which can be resized, turned, and given a palette.

Each step works on whole rows or columns of bytes, since Python is slow at a pixel at a time.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

Colour = tuple[int, ...]
SAMPLES = 4  # Of old pixels, across each new one.
MOST_COLOURS = 256
FEWER_SHADES = bytes(shade & 0xFC | shade >> 6 for shade in range(256))
LARGEST_UNPACKED = 1600  # A reader passes over some pixels of a picture that is larger.


class Pixels(NamedTuple):
    width: int
    height: int
    planes: tuple[bytes, ...]  # Red, green and blue, each row by row.

    def fitted(self, width: int, height: int) -> Pixels:
        """As large as fits, in its own shape."""
        width, height = size_to_fit(self.width, self.height, width, height)
        return self._columns_as_rows(width)._columns_as_rows(height)

    def upright(self, orientation: int) -> Pixels:
        """A camera stores a photo as it was held, and notes one of eight orientations."""
        picture = self._columns_as_rows(self.width) if orientation > 4 else self
        if orientation in (2, 4, 6, 8):
            picture = picture._upside_down()
        if orientation in (2, 3, 6, 7):
            picture = picture._replace(planes=tuple(plane[::-1] for plane in picture.planes))
        return picture

    def as_ppm(self) -> bytes:
        """The plainest format that Tk reads."""
        mixed = bytearray(3 * self.width * self.height)
        mixed[0::3], mixed[1::3], mixed[2::3] = self.planes
        return b"P6 %d %d 255\n" % (self.width, self.height) + mixed

    def with_palette(self) -> tuple[list[Colour], bytes]:
        """Up to 256 colours, and each pixel's place among them."""
        colours = list(zip(*self.planes, strict=True))
        if len(set(colours)) > MOST_COLOURS:
            colours = list(zip(*(one.translate(FEWER_SHADES) for one in self.planes), strict=True))
        counts = Counter(colours)
        groups = _alike(counts)
        places = {colour: place for place, group in enumerate(groups) for colour in group}
        return [_blend(group, counts) for group in groups], bytes(map(places.__getitem__, colours))

    def _upside_down(self) -> Pixels:
        starts = range((self.height - 1) * self.width, -1, -self.width)
        flipped = (b"".join(plane[at : at + self.width] for at in starts) for plane in self.planes)
        return self._replace(planes=tuple(flipped))

    def _columns_as_rows(self, count: int) -> Pixels:
        """Flipped about its diagonal, with so many rows. Doing it twice resizes both ways."""
        step = self.width / count
        offsets = [max(step, 1) * ((n + 0.5) / SAMPLES - 0.5) for n in range(SAMPLES)]
        picks = [
            [min(self.width - 1, int((new + 0.5) * step + offset)) for new in range(count)]
            for offset in offsets
        ]
        planes = tuple(
            _average(b"".join(plane[x :: self.width] for x in columns) for columns in picks)
            for plane in self.planes
        )
        return Pixels(self.height, count, planes)


def size_to_fit(width: int, height: int, most_width: int, most_height: int) -> tuple[int, int]:
    scale = min(most_width / width, most_height / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def step_for(width: int, height: int) -> int:
    """A reader keeps one pixel in so many, each way. It is a power of two."""
    return 1 << ((max(width, height) - 1) // LARGEST_UNPACKED).bit_length()


def on_white(plane: bytes, opacity: bytes) -> bytes:
    if opacity.count(255) == len(opacity):
        return plane
    return bytes(
        [255 - (255 - one) * share // 255 for one, share in zip(plane, opacity, strict=True)]
    )


def _average(samples: Iterable[bytes]) -> bytes:
    """Byte by byte. Each is spread over one huge number, so that one addition adds them all."""
    total = size = 0
    for sample in samples:
        size = 2 * len(sample)
        spread = bytearray(size)
        spread[::2] = sample
        total += int.from_bytes(spread, "little")
    return (total >> 2).to_bytes(size, "little")[::2]


def _alike(counts: Counter[Colour]) -> list[list[Colour]]:
    """Splits the group that would look worst as one colour, until the palette is full."""

    def judged(group: list[Colour]) -> tuple[int, int, float, list[Colour]]:
        ends = [(min(shades), max(shades)) for shades in zip(*group, strict=True)]
        plane = max(range(3), key=lambda each: ends[each][1] - ends[each][0])
        low, high = ends[plane]
        return (
            (high - low) ** 2 * sum(map(counts.__getitem__, group)),
            plane,
            (low + high) / 2,
            group,
        )

    groups = [judged(list(counts))]
    while len(groups) < min(MOST_COLOURS, len(counts)):
        groups.sort(key=lambda each: each[0])
        _, plane, middle, group = groups.pop()
        groups.append(judged([colour for colour in group if colour[plane] < middle]))
        groups.append(judged([colour for colour in group if colour[plane] >= middle]))
    return [group for *_, group in groups]


def _blend(group: list[Colour], counts: Counter[Colour]) -> Colour:
    total = sum(counts[colour] for colour in group)
    return tuple(round(sum(one[n] * counts[one] for one in group) / total) for n in range(3))
