"""Rows of small keys, for the mouse or the arrows: Word Wheel's letters, and a number pad."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Collection, Sequence
from functools import partial

from model.language import _
from model.wording import number_marks
from view.layout.box import Box
from view.layout.control import Control, on_click
from view.layout.description import Description
from view.pictures.picture import Picture
from view.style.look import Font

KeyRows = Sequence[tuple[str, Sequence[str]]]


class KeyGrid(Picture, Control):
    focus_on_click = False  # The field that it types into keeps the focus.
    key_role = "strong"

    def __init__(
        self,
        box: Box,
        label: str,
        rows: KeyRows,
        pick: Callable[[str], object],
        used: Callable[[], Collection[str]] = tuple,
    ) -> None:
        """Each row is a heading and its keys. Rows with no heading share out the whole width.

        The label, and any key that is a word, are translated as they are shown.
        """
        self.label = label
        self.cursor = 0
        self.cells: dict[str, tuple[int, int, int, int]] = {}
        self._headings: list[tuple[str, int, int]] = []
        self._box = box
        self._pick = pick
        self._used = used
        super().__init__(box, self._lay_out(rows))
        box.screen.enlist(self, label)
        on_click(self, self._on_click)
        self.follow(lambda: (used(), self.cursor, self.screen.page.focus == label))

    def show_rows(self, rows: KeyRows) -> None:
        """Put other keys in the place of these. The cursor stays on its key, if that is left."""
        key = list(self.cells)[self.cursor]
        self.configure(height=self._lay_out(rows))
        self.cursor = list(self.cells).index(key) if key in self.cells else 0
        self.redraw()

    def describe(self) -> Description:
        return Description(_(self.label), "grid", current=self._part(list(self.cells)[self.cursor]))

    def parts(self) -> Sequence[Description]:
        return [self._part(key) for key in self.cells]

    def move_to_part(self, place: str) -> None:
        self.cursor = list(self.cells).index(place)

    def handle(self, key: str) -> bool:
        jumps = {"Left": -1, "Right": 1, "Home": -self.cursor, "End": -self.cursor - 1}
        if key in jumps:
            self.cursor = (self.cursor + jumps[key]) % len(self.cells)
            self.screen.host.narrator.say_focus(self._spoken_key())
        elif key in ("Enter", "Space") and not self.screen.host.key_is_held:
            self.screen.run(partial(self._pick_aloud, list(self.cells)[self.cursor]))
        return key in (*jumps, "Enter", "Space")

    def draw(self) -> None:
        look, colours, used = self.look, self.colours, self._used()
        for heading, x, y in self._headings:
            self.create_text(
                x, y, text=heading, anchor="w", font=look.font("small"), fill=colours.soft
            )
        for place, (key, (left, top, right, bottom)) in enumerate(self.cells.items()):
            fill, ink = (
                (colours.ground, colours.soft) if key in used else (colours.panel, colours.text)
            )
            if place == self.cursor and self.screen.page.focus == self.label:
                fill, ink = colours.accent, colours.ink
            self.create_rectangle(
                left, top, right - 1, bottom - 1, fill=fill, outline=colours.outline
            )
            font, face = self.font_for(key, key in used), _(key) if len(key) > 2 else key
            if look.measure(face, font) > right - left - 4:
                font = look.font_to_fit(face, right - left - 8, look.text_px(20))
            self.create_text((left + right) / 2, (top + bottom) / 2, text=face, font=font, fill=ink)
            if key in used:
                self.create_line(
                    left + 2, bottom - 3, right - 2, top + 1, fill=colours.outline, width=look.px(1)
                )

    def font_for(self, key: str, is_used: bool) -> Font:
        return self.look.font("body" if is_used else self.key_role)

    def _lay_out(self, rows: KeyRows) -> int:
        """A long last row is halved if that takes no more height than letting it run on."""
        *first, (heading, keys) = rows
        half = (len(keys) + 1) // 2
        halved = [*first, (heading, keys[:half]), ("", keys[half:])]
        fits = self._indent(rows) + half * self._box.look.key_side <= self._box.width
        if heading and fits and self._place(halved) <= self._place(rows):
            rows = halved
        return self._place(rows)

    def _indent(self, rows: KeyRows) -> int:
        look = self._box.look
        widest = max(look.measure(heading, look.font("small")) for heading, _unused in rows)
        return widest + look.px(8) if widest else 0

    def _place(self, rows: KeyRows) -> int:
        """Each row has a line of its own if all fit so. If not they run on, as height is scarce."""
        room, look = self._box.width, self._box.look
        self.cells, self._headings = {}, []
        indent = self._indent(rows)
        shared = (room - indent) // max(len(keys) for _unused, keys in rows)
        width, runs_on = max(look.key_side, shared), shared < look.key_side
        height = max(look.key_side, look.text_px(34 if indent else 44))
        gap, x, y = look.px(5), 0, 0

        def take(wide: int) -> int:
            nonlocal x, y
            if x and x + wide > room:
                x, y = 0, y + height + gap
            x += wide
            return x - wide

        for heading, keys in rows:
            x = x and (x + look.px(16) if runs_on else room)
            left = take(indent + width)
            x -= width
            self._headings += [(heading, left, y + height // 2)] if heading else []
            for key in keys:
                left = take(width)
                self.cells[key] = (left, y, left + width - (0 if indent else gap), y + height)
        return y + height

    def _part(self, key: str) -> Description:
        name = self._name_of(key)
        state = "guessed" if key in self._used() else ""
        return Description(name, "key", "", state, action="Press", place=key, edges=self.cells[key])

    def _spoken_key(self) -> str:
        return self._part(list(self.cells)[self.cursor]).spoken()

    def _name_of(self, key: str) -> str:
        if key == number_marks()[1]:
            # Translators: the voice's name for your decimal mark.
            return _("point")
        from view.voice.ear import spoken_character  # It loads every alphabet.

        usual = spoken_character(key) if len(key) == 1 else _(key)
        return self.screen.host.narrator.own_letter(key) or usual

    def _pick_aloud(self, key: str) -> None:
        self._pick(key)
        self.screen.host.narrator.say_unless_more(self._name_of(key))

    def _on_click(self, event: tk.Event[tk.Misc]) -> None:
        for key, (left, top, right, bottom) in self.cells.items():
            if left <= event.x < right and top <= event.y < bottom:
                self.screen.run(partial(self._pick_aloud, key))
