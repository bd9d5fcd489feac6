"""The field for the word, and the keys on screen that type into it."""

from __future__ import annotations

import math
import tkinter as tk
from collections.abc import Callable

from controller.pages.controls import Field
from model.language import N_, _
from model.puzzles.alphabets import ALPHABETS
from model.spelling.keys import Keys
from model.spelling.wording import spelled
from view.layout.box import Box
from view.layout.description import Description
from view.style.look import BUTTON_PIXELS, Font
from view.widgets.entry_form import TextEntry
from view.widgets.key_grid import KeyGrid, KeyRows

CAPITAL = N_("Capitals")  # It makes the next letter a capital.
WIDE_KEYS = {CAPITAL: "", "Space": " ", "Erase": ""}  # With what each types.


class WordEntry(TextEntry):
    def __init__(self, box: Box, field: Field, size: int = 34) -> None:
        super().__init__(box, field)
        pixels = max(box.look.px(size), box.look.text_px(24))
        self.configure(font=box.look.font_of(pixels, "normal", spelled=True))

    def spoken(self) -> str:
        """Letter by letter, since it may be no word at all, or none of this voice's."""
        letters = spelled(self.field.text)
        return Description(self.field.label, "edit", letters, error=self.field.error).spoken()

    def arrive(self) -> None:
        """Nothing is selected, so that a visit to the keys loses no letter."""


class LetterKeys(KeyGrid):
    """The accents come first, nearest to the field, and then the alphabet."""

    key_role = "news"

    def __init__(self, box: Box, keys: Callable[[], Keys], field_name: Callable[[], str]) -> None:
        self._keys, self._field_name, self._wants_capital = keys, field_name, False

        def rows() -> KeyRows:
            return [("", (*keys().extras, *WIDE_KEYS)), ("", keys().letters)]

        super().__init__(box, N_("Letters"), rows(), self.press)
        box.screen.watch_changes(rows, self.show_rows)
        self.bind("<KeyPress>", self._on_typing)

    def takes_for_typing(self, key: str) -> bool:
        """The real keyboard goes on working from here."""
        return len(key) == 1 or key == "Backspace"

    def press(self, key: str) -> None:
        is_capital, self._wants_capital = (
            self._wants_capital,
            key == CAPITAL and not self._wants_capital,
        )
        text = WIDE_KEYS.get(key, key)
        capital = ALPHABETS[self._keys().language].capitals(text)
        if key != CAPITAL:
            self.type_in(capital if is_capital and len(capital) == len(text) else text)
        self.redraw()

    def font_for(self, key: str, is_used: bool) -> Font:
        """A letter has the shape that it will have in the field."""
        font = super().font_for(key, is_used)
        return font if key in WIDE_KEYS else self.look.font_of(-font[1], spelled=True)

    def draw(self) -> None:
        super().draw()
        if self._wants_capital:
            left, top, right, bottom = self.cells[CAPITAL]
            edges = (left + 2, top + 2, right - 3, bottom - 3)
            self.create_rectangle(edges, outline=self.colours.highlight, width=4)

    def type_in(self, text: str) -> None:
        self.screen.host.type_in_field(text)

    def handle(self, key: str) -> bool:
        if key not in ("Up", "Down"):
            return super().handle(key)
        cells = list(self.cells.values())
        left, top, right, _unused = cells[self.cursor]
        beyond = [
            (abs(cell[1] - top), abs(cell[0] + cell[2] - left - right), place)
            for place, cell in enumerate(cells)
            if (cell[1] > top if key == "Down" else cell[1] < top)
        ]
        if beyond:
            self.cursor = min(beyond)[2]
            self.screen.host.narrator.say_focus(self._spoken_key())
        elif key == "Up":
            self.screen.page.nav.focus(self._field_name())
        return bool(beyond) or key == "Up"

    def _on_typing(self, event: tk.Event[tk.Misc]) -> None:
        """Typing leads back to the field, so that the next Enter checks the word."""
        if event.keysym == "BackSpace" or (event.char and event.char.isprintable()):
            self.screen.run(lambda: self.screen.page.nav.focus(self._field_name(), quietly=True))
            self.type_in("" if event.keysym == "BackSpace" else event.char)

    def _lay_out(self, rows: KeyRows) -> int:
        look, room = self._box.look, self._box.width
        side, gap = max(BUTTON_PIXELS, look.target, look.px(46), look.text_px(36)), look.px(6)
        wide = max(2 * side + gap, look.measure(_(CAPITAL), look.font(self.key_role)) + look.px(20))
        self.cells, y = {}, 0
        for _unused, keys in rows:
            widths = {key: (wide if key in WIDE_KEYS else side) + gap for key in keys}
            # Lines of about one length, so that no key is left on a line by itself.
            count = math.ceil(sum(widths.values()) / room)
            longest = min(room + gap, sum(widths.values()) // count + side + gap - 1)
            lines: list[list[str]] = [[]]
            for key in keys:
                if sum(widths[each] for each in (*lines[-1], key)) > longest:
                    lines.append([])
                lines[-1].append(key)
            for line in lines:
                x = (room + gap - sum(widths[key] for key in line)) // 2
                for key in line:
                    self.cells[key] = (x, y, x + widths[key] - gap, y + side)
                    x += widths[key]
                y += side + gap
        return y - gap
