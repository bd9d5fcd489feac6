"""The wheel, for Number Wheel, Word Wheel and the game room's pictures of them.

It rests with the middle of a wedge under the pointer. So its spokes always rest in the same
places, and one smooth image of them serves for every result.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from model.language import _
from view.layout.animator import Animation
from view.layout.box import Box
from view.pictures import wheel_motion as motion
from view.pictures.lines import shapes_of
from view.pictures.picture import Picture
from view.pictures.shapes import Point, Polygon, Ring, Shape, around
from view.pictures.smooth import disc, stamp
from view.pictures.wheel_colours import readable
from view.style.colours import blend
from view.style.theme import WHITE

HUB, TIPS, RIM = 0.25, 0.84, 0.95  # Where each begins or ends, as a share of the radius.
TO_POINTER = 1.07
HUB_SECONDS = 0.2  # Between changes of its text, which would otherwise flash.
SIZE_STEP = 8  # Its images are made for each size, so a size is worth keeping.


class Wedge(NamedTuple):
    colour: str
    label: str = ""
    result: str = ""  # For the hub, while this wedge is under the pointer.


class WheelCanvas(Picture):
    def __init__(
        self,
        box: Box,
        wedges: Sequence[Wedge],
        stopped_at: Callable[[], int | None],
        least_height: int,
    ) -> None:
        super().__init__(box, least_height)
        self.wedges = wedges
        self.arcs: list[int] = []
        self.tips: list[int] = []
        self.labels: list[int] = []
        self._stopped_at = stopped_at
        self._step = 360 / len(wedges)
        self._paints = {colour: self._still(colour) for colour in {each.colour for each in wedges}}
        self._blur: float | None = None
        self._change = partial(self.tk.call, str(self), "itemconfigure")  # Tkinter's own is slow.
        self._result = ""
        self.follow(stopped_at)

    def spin_to(self, wedge: int, seconds: float) -> Animation:
        start = self._stopped_at() or 0
        whole = motion.distance(start, wedge, len(self.wedges))
        ticked, hub_is_due, has_begun = 0, 0.0, False
        narrator = self.screen.host.narrator

        def frame(progress: float) -> None:
            nonlocal ticked, hub_is_due, has_begun
            if not has_begun and progress < 1:
                has_begun = True
                narrator.say_aside(_("Spinning."))
            travelled = whole * motion.share_travelled(progress)
            if round(travelled) != ticked and progress < 1:
                ticked = round(travelled)
                narrator.sound("tick")
            if not self.arcs:
                return
            self._turn(start - travelled, motion.blur(travelled, whole))
            self._lean_pointer(motion.lean(travelled))
            if progress == 1:
                self._land(wedge)
            elif time.perf_counter() >= hub_is_due:
                hub_is_due = time.perf_counter() + HUB_SECONDS
                self._show_in_hub((start - round(travelled)) % len(self.wedges), self.colours.text)

        return Animation(seconds, frame)

    def find_place(self) -> tuple[float, tuple[int, int]]:
        """Its radius and its centre."""
        side = min(self.width - 4, (self.height - 4) / TO_POINTER) // SIZE_STEP * SIZE_STEP
        radius = max(side, 4 * SIZE_STEP) / 2
        return radius, (self.width // 2, round((self.height + radius * 0.14) / 2))

    def draw(self) -> None:
        radius, (x, y) = self.radius, self.centre = self.find_place()
        self.tips = self._slices((x, y), radius * 0.975, "tip")
        self.arcs = self._slices((x, y), radius * TIPS, "wedge")
        self.labels = [self._label(wedge) for wedge in self.wedges if wedge.label]
        self._draw_rim_and_hub()
        self._blur, self._result = None, ""
        self._turn(self._stopped_at() or 0, 0)
        self._land(self._stopped_at())

    def _still(self, colour: str) -> motion.Paint:
        fill, ink = readable(colour, self.colours)
        return motion.Paint(fill, motion.turning(colour).tip if ink == WHITE else fill, ink)

    def _slices(self, centre: Point, reach: float, part: str) -> list[int]:
        """Each is tagged with its colour, so that all of one colour can change in one step."""
        x, y = centre
        bounds = (x - reach, y - reach, x + reach, y + reach)
        return [
            self.create_arc(bounds, extent=self._step, outline="", tags=f"{part}{wedge.colour}")
            for wedge in self.wedges
        ]

    def _label(self, wedge: Wedge) -> int:
        tallest = self.radius * min(0.105, self._step / 155)
        font = self.look.font_to_fit(wedge.label, self.radius * 0.47, tallest)
        tags = ("label", f"label{wedge.colour}")
        return self.create_text(0, 0, text=wedge.label, font=font, anchor="e", tags=tags)

    def _draw_rim_and_hub(self) -> None:
        (x, y), radius, rim = self.centre, self.radius, self.colours.rim
        disc(self, self.centre, radius, rim, hole=radius * RIM, over=self.background)
        disc(self, self.centre, radius * HUB, rim, tags="hub", over=self.colours.ink)
        disc(self, self.centre, radius * HUB * 0.91, self.colours.ground, over=rim)
        font = self.look.font("strong")  # Or Tk would load a font of its own for it.
        self.create_text(x, y, font=font, tags="result")

    def _pointer(self, pivot: Point, lean: float, size: float = 1) -> list[Point]:
        reach = self.radius * size
        corners = ((0.105, -60), (0.105, 60), (0.245, 180))
        return [around(*pivot, reach * far, degrees - lean) for far, degrees in corners]

    @property
    def _pivot(self) -> Point:
        return self.centre[0], round(self.centre[1] - self.radius * TO_POINTER)

    def _draw_pointer(self, moving: bool) -> None:
        """A smooth image at rest. While it moves, a polygon that `_lean_pointer` places."""
        edge, fill, half = self.colours.ground, self.colours.text, round(self.radius * 0.15) + 2
        (x, y), down = self._pivot, round(self.radius * 0.096)
        for colour, size, over in ((edge, 1, ""), (fill, 0.8, edge)):
            if moving:
                corners = self._pointer(self._pivot, 0, size)
                self.create_polygon(corners, fill=colour, tags=("pointer", f"pointer{size}"))
            else:
                shapes = [Polygon(self._pointer((half, half - down), 0, size))]
                name = ("pointer", size)
                stamp(self, (x, y + down), name, 2 * half, colour, shapes.copy, "pointer", over)

    def _lean_pointer(self, lean: float) -> None:
        for size in (1, 0.8):
            self.coords(f"pointer{size}", [*chain(*self._pointer(self._pivot, lean, size))])

    def _turn(self, position: float, blur: float) -> None:
        """Put `position`, counted in wedges, under the pointer."""
        if blur != self._blur:
            self._blur = blur
            self._colour(blur)
            self.delete("spokes", "landing", "pointer")
            if not blur:
                self._draw_spokes()
            self._draw_pointer(moving=bool(blur))
        for number, (arc, tip) in enumerate(zip(self.arcs, self.tips, strict=True)):
            degrees = (number - position) * self._step % 360
            for part in (arc, tip):
                self._change(part, "-start", 90 - degrees - self._step / 2)
            if self.labels:
                x, y = around(*self.centre, self.radius * 0.8, degrees)
                self.coords(self.labels[number], x, y)
                # Tk draws the letters anew for each angle, so whole degrees are much quicker.
                angle = ("-angle", round(90 - degrees), "-state", "normal")
                is_in_view = y < self.height - self.radius * 0.04 * self.is_cropped
                self._change(self.labels[number], *(angle if is_in_view else ("-state", "hidden")))

    def _colour(self, blur: float) -> None:
        for colour, still in self._paints.items():
            for part, *ends in zip(still._fields, still, motion.turning(colour), strict=True):
                self._change(f"{part}{colour}", "-fill", blend(ends[0], ends[1], blur))

    def _show_in_hub(self, wedge: int | None, colour: str) -> None:
        result = "" if wedge is None or self.is_cropped else self.wedges[wedge].result
        if result != self._result:
            self._result = result
            font = self.look.font_to_fit(result, self.radius * 0.4, self.radius * 0.26)
            self.itemconfigure("result", text=result, font=font)
        self.itemconfigure("result", fill=colour)

    def _land(self, wedge: int | None) -> None:
        """The hub names the wedge under the pointer, and a bold frame picks it out."""
        self._show_in_hub(wedge, self.colours.highlight)
        self.delete("landing")
        if wedge is None or not self.wedges[wedge].result:
            return
        half, rise = round(self.radius * 0.42), round(self.radius * 0.6)
        side = self._step / 2 + 0.5
        outline = [
            around(half, half + rise, self.radius * far, side * way)
            for far, way in ((HUB, -1), (RIM, -1), (RIM, 0), (RIM, 1), (HUB, 1))
        ]
        centre = (self.centre[0], self.centre[1] - rise)
        for colour, width in ((self.colours.ink, 0.036), (WHITE, 0.02)):
            shapes = partial(shapes_of, [outline], self.radius * width)
            stamp(self, centre, ("landing", self._step, width), 2 * half, colour, shapes, "landing")
        self.tag_lower("landing", "hub")

    def _draw_spokes(self) -> None:
        """At rest, over the jagged edges of the wedges, the hub and the inside of the rim."""
        half, thickness = round(self.radius), 1.0 + self.radius / 400

        def spoke(degrees: float) -> Shape:
            ends: list[Point] = [(half, half), around(half, half, half * RIM, degrees)]
            left, right = (
                [around(*end, thickness, degrees + turn) for end in ends] for turn in (-90, 90)
            )
            return Polygon([*left, *reversed(right)])

        def spokes() -> list[Shape]:
            rim = Ring(half, half, half * RIM + 1, half * RIM - thickness)
            hub = Ring(half, half, half * HUB + thickness, half * HUB - 2)
            return [rim, hub, *(spoke((n + 0.5) * self._step) for n in range(len(self.wedges)))]

        stamp(
            self,
            self.centre,
            ("spokes", len(self.wedges)),
            2 * half,
            self.colours.ink,
            spokes,
            "spokes",
        )
        self.tag_lower("spokes", "hub")
