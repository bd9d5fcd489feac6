"""Word Wheel's wheel. It rises from behind the scores, so that it can be far larger."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from model.language import _
from model.word_wheel.rules import BANKRUPT, WordWheel
from view.layout.animator import Animation
from view.layout.box import Box
from view.pictures import wheel_colours
from view.widgets.wheel_canvas import SIZE_STEP, TO_POINTER, Wedge, WheelCanvas

SPIN_SECONDS, HOLD_SECONDS = 2.2, 0.9  # It stands still for a moment, for the room to read it.
# How much of the wheel shows, in radii from the top: down to its middle, or just its labels.
AT_REST, IN_CLOSE_UP = 1.0, 0.7


def wedge_for(game: WordWheel, place: int) -> Wedge:
    dollars = game.wedges[place]
    if dollars == BANKRUPT:
        # Translators: on the wedge of the wheel that takes all of a round's winnings.
        return Wedge(wheel_colours.BANKRUPT, _("BANKRUPT"), game.money(0))
    colour = wheel_colours.PRIZES[place % len(wheel_colours.PRIZES)]
    colour = wheel_colours.TOP_PRIZE if dollars == max(game.wedges) else colour
    return Wedge(colour, game.money(dollars), game.money(dollars))


class StageWheel(WheelCanvas):
    is_cropped = True

    def __init__(self, box: Box, game: Callable[[], WordWheel], depth: float = AT_REST) -> None:
        wedges = [wedge_for(game(), place) for place in range(len(game().wedges))]
        self._depth = depth
        super().__init__(box, wedges, lambda: game().wedge, box.look.px(70))

    def find_place(self) -> tuple[float, tuple[int, int]]:
        tallest = (self.height - 4) / (self._depth + TO_POINTER - 1)
        radius = max(min(self.width / 2 - 2, tallest) // SIZE_STEP, 2) * SIZE_STEP
        down = max(radius * TO_POINTER + 4, self.height)
        return radius, (self.width // 2, round(down))

    def spin_over(self, stage: Box, wedge: int) -> Animation:
        """Cover the stage for one spin. What lies beneath keeps its place, and the focus."""
        spin, margin = self.spin_to(wedge, SPIN_SECONDS), self.look.px(8)
        seconds, has_stopped = SPIN_SECONDS + HOLD_SECONDS, False

        def frame(progress: float) -> None:
            nonlocal has_stopped
            if progress == 1:
                self.delete("plaque")
                self.place_forget()
                return
            if not self.winfo_manager():
                self.place(in_=stage, x=-margin, relwidth=1, width=2 * margin)
                self.place(relheight=1, height=margin)
                tk.Misc.lift(self)  # Over the focus ring too. A canvas's own `lift` is for items.
                self.update_idletasks()
            if not has_stopped:
                has_stopped = progress * seconds >= SPIN_SECONDS
                spin.draw(min(1, progress * seconds / SPIN_SECONDS))
                if has_stopped:
                    self._draw_plaque(self.wedges[wedge])

        return Animation(seconds, frame)

    def _draw_plaque(self, wedge: Wedge) -> None:
        """The result, upright and large, since on the wheel it lies on its side."""
        colours, rise = self.colours, self.height * 0.17
        x, y, half = self.width / 2, self.height - rise * 1.3, min(rise * 4.2, self.width * 0.45)
        is_bankrupt = wedge.colour == wheel_colours.BANKRUPT
        fill, ink = (colours.ink, colours.paper) if is_bankrupt else (colours.paper, colours.ink)
        edges = (x - half, y - rise, x + half, y + rise)
        self.create_rectangle(edges, fill=fill, outline=ink, width=self.look.px(4), tags="plaque")
        font = self.look.font_to_fit(wedge.label, half * 1.8, rise * 1.5)
        self.create_text(x, y, text=wedge.label, font=font, fill=ink, tags="plaque")
