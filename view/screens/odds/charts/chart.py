"""What the charts share: a legend, two labelled axes, and the marks."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from model.language import _
from model.odds.figures import as_percent
from view.layout.box import Box
from view.layout.control import Control
from view.layout.description import Description
from view.pictures.picture import Picture
from view.pictures.shapes import Point, Polygon, around
from view.pictures.smooth import stamp
from view.style.colours import blend

LegendSymbol = Callable[[Point], object]

RIM = 3  # Pixels.
BAR_REACH = 0.32  # Of a row, on each side of its middle.


class Axis(NamedTuple):
    title: str
    low: float
    high: float
    labels: Mapping[float, str]
    ruled: bool = True

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


def round_axis(
    title: str, low: Fraction, high: Fraction, label: Callable[[Fraction], str], most_steps: int = 5
) -> Axis:
    """An axis that takes in both values, in steps of 1, 2 or 5 times a power of ten."""
    rough = (high - low or Fraction(1)) / most_steps
    power = Fraction(10) ** math.floor(math.log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    labels = {float(count * step): label(count * step) for count in range(first, last + 1)}
    return Axis(title, min(labels), max(labels), labels)


def named_rows(title: str, names: Sequence[str]) -> Axis:
    """Row 0 is at the top, and the others are at -1, -2 and so on."""
    labels = {float(-row): name for row, name in enumerate(names)}
    return Axis(title, 0.5 - len(names), 0.5, labels, ruled=False)


def percent_label(share: Fraction) -> str:
    return as_percent(f"{float(share * 100):g}")


class Chart(Picture, Control):
    """A subclass's `draw` calls `draw_frame`, and then places its marks with `at`.

    A chart takes the focus, so that Tab brings it into view and the voice tells of its table.
    """

    subject = ""
    command = "table"

    def __init__(self, box: Box, least_lines: int) -> None:
        self.font = box.look.font("small")
        self.line = box.look.line_height(self.font)
        super().__init__(box, least_lines * self.line)
        self.ground = box.background
        box.screen.enlist(self, self.subject)

    def describe(self) -> Description:
        return Description(
            _(self.subject), "chart", note=_("Enter opens its table."), action="Open"
        )

    def draw_frame(self, legend: Mapping[str, LegendSymbol], across: Axis, up: Axis) -> None:
        look, gap = self.look, self.look.px(6)
        self._across, self._up = across, up
        self.top = self._draw_legend(legend) + self.line // 2 + gap
        self.bottom = self.height - 2 * self.line - self.line // 2
        widest = max(look.measure(text, self.font) for text in across.labels.values()) + gap
        beside = max(look.measure(text, self.font) for text in up.labels.values())
        self.left = max(self.line + 2 * gap + beside, widest // 2)
        self.right = self.width - gap - widest // 2
        rule = blend(self.ground, self.colours.outline, 0.3)
        # Where labels would collide, every second or third one is left out.
        for value, text in self._spaced(up, self.bottom - self.top, self.line * 0.85):
            y = self.at(across.low, value)[1]
            self.write((self.left - gap, y), text, "e")
            if up.ruled:
                self.create_line(self.left, y, self.right, y, fill=rule)
        for value, text in self._spaced(across, self.right - self.left, widest):
            x = self.at(value, up.low)[0]
            self.write((x, self.bottom + self.line // 2), text, "n")
            self.create_line(x, self.top, x, self.bottom + gap // 2, fill=rule)
        corner = [(self.left, self.top), (self.left, self.bottom), (self.right, self.bottom)]
        self.create_line(corner, fill=self.colours.outline, width=2)
        self.write(((self.left + self.right) / 2, self.height), across.title, "s")
        title = self.write((0, (self.top + self.bottom) / 2), up.title, "n")
        self.itemconfigure(title, angle=90)

    def at(self, across: float, up: float) -> Point:
        x = self.left + self._across.share(across) * (self.right - self.left)
        return x, self.bottom - self._up.share(up) * (self.bottom - self.top)

    def write(self, point: Point, text: str, anchor: str) -> int:
        item = self.create_text(point, text=text, font=self.font, fill=self.colours.soft)
        self.itemconfigure(item, anchor=anchor)
        return item

    def row_bar(self, row: int, length: float) -> None:
        """On an axis of `named_rows`."""
        self._bar(self.at(0, BAR_REACH - row), self.at(length, -BAR_REACH - row), length < 0)

    def block(self, centre: Point, hollow: bool = False) -> None:
        (x, y), reach = centre, self.line * 0.35
        self._bar((x - reach, y - reach), (x + reach, y + reach), hollow)

    def hollow_block(self, centre: Point) -> None:
        self.block(centre, hollow=True)

    def diamond(self, centre: Point) -> None:
        self._marker(centre, 4, self.colours.text)

    def triangle(self, centre: Point) -> None:
        self._marker(centre, 3, self.colours.error)

    def _bar(self, corner: Point, opposite: Point, hollow: bool) -> None:
        edge = self.colours.error if hollow else self.colours.highlight
        fill = self.ground if hollow else edge
        self.create_rectangle(corner, opposite, fill=fill, outline=edge, width=1 + 2 * hollow)

    def _marker(self, centre: Point, sides: int, colour: str) -> None:
        """With a rim of the background, so that it shows on a bar too."""
        half = self.line // 2 + RIM
        for reach, fill in ((half, self.ground), (half - RIM, colour)):
            corners = [around(half, half, reach, 360 * corner / sides) for corner in range(sides)]
            shapes = [Polygon(corners)]
            stamp(self, centre, ("marker", sides, reach), 2 * half, fill, shapes.copy)

    def _draw_legend(self, legend: Mapping[str, LegendSymbol]) -> int:
        """Returns the height that it takes."""
        x, y, swatch = 0, RIM + 1, round(self.line * 1.5)
        for text, mark in legend.items():
            width = swatch + self.look.measure(text, self.font)
            if x and x + width > self.width:
                x, y = 0, y + self.line
            mark((x + swatch * 0.45, y + self.line / 2))
            self.write((x + swatch, y), text, "nw")
            x += width + self.line // 2
        return y + self.line

    def _spaced(self, axis: Axis, length: float, needed: float) -> list[tuple[float, str]]:
        labels = sorted(axis.labels.items())
        apart = length * (axis.share(labels[1][0]) - axis.share(labels[0][0]))
        return labels[:: math.ceil(needed / max(apart, 1))]
