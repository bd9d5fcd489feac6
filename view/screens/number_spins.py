"""Number Wheel's outcome: one spin large, this game's spins, and the sitting's tally."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence

from controller.games.number_wheel import NumberWheelPage
from model.language import N_, _
from model.money import show_short
from model.number_wheel import GREEN, JACKPOT, MOST_SPINS, PAYOUTS, RED, YELLOW, bare_name, called
from model.odds.figures import show_gain
from view.layout.box import Box
from view.layout.control import Control, on_click
from view.layout.description import Description
from view.pictures import wheel_colours
from view.pictures.picture import Picture
from view.pictures.shapes import Point
from view.pictures.smooth import disc

COLOURS = {
    GREEN: wheel_colours.GREEN,
    YELLOW: wheel_colours.YELLOW,
    RED: wheel_colours.RED,
    JACKPOT: wheel_colours.PURPLE,
}


class Spins(Picture, Control):
    """The latest spin is the large one, unless the arrows or a click have chosen another."""

    def __init__(self, box: Box, page: NumberWheelPage) -> None:
        self._page = page
        self._font = box.look.font("small")
        self._line = box.look.line_height(self._font)
        self._step = box.width / MOST_SPINS
        super().__init__(box, round(2 * self._line + self._step + box.look.text_px(64)))
        box.screen.enlist(self, N_("Spins so far"))
        on_click(self, self._on_click)
        self.screen.watch(lambda: page.shown, lambda game: self._choose(len(game.numbers)))

    def describe(self) -> Description:
        told = Description(_(self.control_name), "row of spins")
        if not self.spin:
            return told._replace(note=self._spoken_spin())
        return told._replace(current=self._part(self.spin))

    def parts(self) -> Sequence[Description]:
        return [self._part(spin + 1) for spin in range(len(self._page.shown.numbers))]

    def move_to_part(self, place: int) -> None:
        self._choose(place)

    def _part(self, spin: int) -> Description:
        left, side = round(self._left + (spin - 1) * self._step), round(self._step)
        edges = (left, self.height - side, left + side, self.height)
        return Description(self._page.spin_in_words(spin), "item", place=spin, edges=edges)

    def handle(self, key: str) -> bool:
        spins = {"Left": self.spin - 1, "Right": self.spin + 1, "Home": 1, "End": MOST_SPINS}
        if key in spins:
            self._choose(spins[key])
            self.screen.host.narrator.say_focus(self._spoken_spin())
        return key in spins

    def draw(self) -> None:
        game, colours = self._page.shown, self.colours
        self._draw_outcome(self.height - self._step - self.look.px(8))
        radius, y = self._step * 0.4, self.height - self._step / 2
        for spin in range(1, game.spins + 1):
            centre = (self._left + (spin - 0.5) * self._step, y)
            if spin == self.spin:
                disc(self, centre, self._step * 0.5 - 1, colours.text, hole=self._step * 0.44)
            if spin <= len(game.numbers):
                self._draw_number(game.numbers[spin - 1], centre, radius)
            else:
                disc(self, centre, radius, colours.outline, hole=radius * 0.88)

    @property
    def _left(self) -> float:
        return (self.width - self._page.shown.spins * self._step) / 2

    def _draw_outcome(self, height: float) -> None:
        game, look, colours = self._page.shown, self.look, self.colours
        number = game.numbers[self.spin - 1] if self.spin else 0
        radius = min(height / 2 - self._line - 4, self.width * 0.17) // 2 * 2
        x, y = self.width / 2, height / 2
        if game.bet is not None:
            x = self.width * 0.38
            gain = show_gain(PAYOUTS[called(number)], game.currency.symbol) if number else "?"
            pot = show_short(game.pot_after(self.spin), game.currency)
            for share, name, amount, colour in (
                # Translators: a noun. This and the next two head an amount: keep them short.
                (0.1, _("Bet"), show_short(game.bet, game.currency), colours.text),
                (0.67, _("Payout"), gain, colours.error if "-" in gain else colours.highlight),
                (0.89, _("Pot"), pot, colours.text),
            ):
                font = look.font_to_fit(amount, self.width * 0.2, min(look.text_px(44), radius))
                above = y - (look.line_height(font) + self._line) / 2
                self._write((self.width * share, above), name)
                self.create_text(self.width * share, y, text=amount, font=font, fill=colour)
        if number:
            self._write(
                (x, y - radius - self._line / 2 - 2), _("Spin {spin}").format(spin=self.spin)
            )
            self._draw_number(number, (x, y), radius)
            self._write((x, y + radius + self._line / 2 + 2), _(called(number)))
        else:
            disc(self, (x, y), radius, colours.outline, hole=radius * 0.92)
            self.create_text(x, y, text="?", font=look.font_of(radius), fill=colours.soft)

    def _draw_number(self, number: int, centre: Point, radius: float) -> None:
        colours = self.colours
        fill, ink = wheel_colours.readable(COLOURS[called(number)], colours)
        disc(self, centre, radius, colours.rim, over=self.background)
        disc(self, centre, radius * 0.92, fill, over=colours.rim)
        self.create_text(centre, text=str(number), font=self.look.font_of(radius), fill=ink)

    def _write(self, centre: Point, text: str) -> None:
        self.create_text(centre, text=text, font=self._font, fill=self.colours.soft)

    def _choose(self, spin: int) -> None:
        self.spin = min(max(spin, 1), len(self._page.shown.numbers))
        self.redraw()

    def _spoken_spin(self) -> str:
        return self._page.spin_in_words(self.spin) if self.spin else _("There are none yet.")

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        if event.y > self.height - self._step:
            self._choose(int((event.x - self._left) // self._step) + 1)
            self.screen.host.narrator.say_focus(self._spoken_spin())


class TallyChart(Picture):
    """A bar for each colour, with what it pays."""

    def __init__(self, box: Box, page: NumberWheelPage) -> None:
        self._page = page
        self._font = box.look.font("small")
        super().__init__(box, (len(PAYOUTS) + 1) * box.look.line_height(self._font) + 4)
        self.follow(lambda: (page.tally, page.shown.currency))

    def draw(self) -> None:
        game, times, look, colours = self._page.shown, self._page.tally, self.look, self.colours
        row, gap = self.height / (len(times) + 1), look.px(10)
        pays = {name: show_gain(PAYOUTS[name], game.currency.symbol) for name in times}
        names = [
            f"{bare_name(name)}  {pays[name] if game.betting else ''}".strip() for name in times
        ]
        left = max(look.measure(name, self._font) for name in names) + gap
        most = max(MOST_SPINS, *times.values())
        unit = (self.width - left - gap - look.measure(f"{most}0", self._font)) / most
        self._write(
            0, row / 2, _("All your spins: {tally}").format(tally=sum(times.values())), colours.soft
        )
        for place, (label, (name, count)) in enumerate(zip(names, times.items(), strict=True)):
            y, right = (place + 1.5) * row, left + max(count * unit, gap / 2)
            self._write(0, y, label, colours.text)
            bar = (left, y - row * 0.36, right, y + row * 0.36)
            self.create_rectangle(bar, fill=COLOURS[name], outline=colours.outline)
            self._write(right + gap, y, str(count), colours.text)

    def _write(self, x: float, y: float, text: str, colour: str) -> None:
        self.create_text(x, y, text=text, font=self._font, fill=colour, anchor="w")
