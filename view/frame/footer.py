"""The foot of the window: the keys that matter now. A click on one does what the key does."""

from __future__ import annotations

import re
import tkinter as tk

from controller.pages.controls import LANGUAGE_KEY
from controller.pages.key_names import name_of_key
from model.language import _, in_force
from view.input.keyboard import Keyboard
from view.layout.control import on_click, send_input_to_keyboard
from view.layout.screen import Screen
from view.style.globe import globe
from view.style.look import Look

Hints = list[tuple[str, str]]
ALWAYS_SHOWN = ("F1", "Esc", LANGUAGE_KEY)
SEVERAL_KEYS = re.compile(r"\w-\w|Arrows")  # No click can stand for these, so they get no cap.


class Footer(tk.Canvas):
    def __init__(self, root: tk.Tk, keyboard: Keyboard) -> None:
        super().__init__(root, highlightthickness=0, width=1)
        self._keyboard = keyboard
        self.hints: Hints = []
        self.spans: dict[str, tuple[int, int]] = {}  # Where each key can be clicked.
        self._drawn: object = None
        send_input_to_keyboard(self)
        on_click(self, self._on_click)
        self.bind("<Motion>", lambda at: self.configure(cursor="hand2" if self._key(at) else ""))

    def refresh(self, screen: Screen) -> None:
        hints = self._hints_for(screen)
        if (hints, screen.look, in_force()) != self._drawn:
            self.hints, self._drawn = hints, (hints, screen.look, in_force())
            self._draw(hints, screen.look)

    def _hints_for(self, screen: Screen) -> Hints:
        control, page = self._keyboard.focus.control, screen.page
        typing = control is not None and control.is_field
        keys = [
            (command.key, command.label)
            for command in screen.commands.values()
            if command.hint and len(command.key) > (1 if typing or page.busy else 0)
        ]
        if page.busy:
            return [("Space", _("Skip ahead")), *keys]
        entered = screen.commands.get((control and control.command) or page.default)
        does = _("Next") if self._keyboard.focus.next_to_fill() else entered and entered.label
        return [*([("Enter", does)] if does else []), *page.hints(), *keys]

    def _draw(self, hints: Hints, look: Look) -> None:
        font, colours = look.font("small"), look.colours
        pad, gap, x = look.px(8), look.px(22), look.px(32)
        reach = (look.line_height(font) + look.px(6)) // 2
        middle = reach + pad
        self.delete("all")
        self.configure(background=colours.panel, height=2 * middle)
        self.create_line(0, 0, look.width, 0, fill=colours.edge)

        def write(left: int, text: str, colour: str) -> int:
            self.create_text(left + pad, middle, text=text, font=font, fill=colour, anchor="w")
            return left + pad + look.measure(text, font)

        def width_of(keys: str, does: str) -> int:
            caps = sum(look.measure(name_of_key(key), font) + 3 * pad for key in keys.split("/"))
            return caps + look.measure(does, font) + gap + 2 * reach * (keys == LANGUAGE_KEY)

        # The last of the others give way when the text is large. Help lists every key.
        hints = list(hints)
        while sum(width_of(*hint) for hint in hints) > look.width - x:
            hints.remove(([h for h in hints if h[0] not in ALWAYS_SHOWN] or hints)[-1])
        self.spans = {}
        for keys, does in hints:
            for key in keys.split("/"):
                left, x = x, x + look.measure(name_of_key(key), font) + 3 * pad
                if not SEVERAL_KEYS.fullmatch(key):
                    cap = (left, middle - reach, x - pad, middle + reach)
                    self.create_rectangle(cap, fill=colours.ground, outline=colours.outline)
                    self.spans[key] = (left, x)
                write(left, name_of_key(key), colours.text)
            if keys == LANGUAGE_KEY:
                sign = globe(self, 2 * reach - look.px(2), colours.highlight)
                self.create_image(x, middle, image=sign, anchor="w")
                x += 2 * reach + pad // 2
            x = write(x - pad, does, colours.soft)
            if keys in self.spans:
                self.spans[keys] = (left, x)
            x += gap

    def _key(self, at: tk.Event[tk.Misc]) -> str:
        return next((key for key, (left, right) in self.spans.items() if left <= at.x < right), "")

    def _on_click(self, at: tk.Event[tk.Misc]) -> None:
        if key := self._key(at):
            self._keyboard.click_on_key(key)
