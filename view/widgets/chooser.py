"""One value out of a few, with a button at each side to step through them."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from controller.pages.controls import Choice
from view.layout.box import GAP, Box
from view.layout.control import Control, on_click, send_input_to_keyboard
from view.layout.description import Description, place_among

STEPS = {"Left": -1, "Right": 1, "Space": 1}
LEAP = 10  # A count that goes beyond this also has buttons that leap.


class Chooser(ttk.Frame, Control):
    in_form = True

    def __init__(self, box: Box, choice: Choice) -> None:
        super().__init__(box, style="outlined.TFrame", padding=2)
        look = box.look
        self.choice = choice
        self.group = box
        self.screen = box.screen
        self.screen.enlist(self, choice.name)
        side = max(look.target, look.px(44))
        self.rowconfigure(0, minsize=look.button_height - 4)
        self.columnconfigure(2, weight=1)
        self._typed = ""
        self._is_count = any(choice.options.get(digit) == digit for digit in "12")
        buttons = [(1, "<", -1), (3, ">", 1)]
        if len(choice.options) > LEAP and self._is_count:
            buttons += [(0, "«", -LEAP), (4, "»", LEAP)]
        value = ttk.Label(
            self, font=look.font("body"), anchor="center", justify="center", padding=0
        )
        value.configure(background=look.colours.panel, foreground=look.colours.text)
        value.configure(wraplength=box.width - len(buttons) * side - 8, borderwidth=0)
        value.grid(row=0, column=2, sticky="nsew")
        on_click(value, lambda _: self._step(1))
        send_input_to_keyboard(value)
        for column, sign, places in buttons:
            step = partial(self._step, places)
            button = ttk.Button(self, text=sign, style="bare.TButton", padding=0, command=step)
            button.configure(takefocus=False)
            button.grid(row=0, column=column, sticky="nsew")
            self.columnconfigure(column, minsize=side)
            send_input_to_keyboard(button)
        self.screen.watch(
            lambda: choice.options[choice.value], lambda text: value.configure(text=text)
        )

    def describe(self) -> Description:
        options, value = self.choice.options, self.choice.value
        position = place_among(list(options).index(value), len(options))
        told = Description(self.choice.label, "choice", options[value], position=position)
        return told._replace(action="Next", press="Space")

    def handle(self, key: str) -> bool:
        if key in STEPS and not self.screen.host.key_is_held:
            self._step(STEPS[key])
        elif key.isdigit() and self._is_count:
            self._type(key)
            return True
        return key in STEPS

    def arrive(self) -> None:
        self._typed = ""

    def _type(self, digit: str) -> None:
        """A count can be typed. A digit that would make it too large starts it afresh."""
        values = list(self.choice.options)
        if typed := next((text for text in (self._typed + digit, digit) if text in values), ""):
            self._step(values.index(typed) - values.index(self.choice.value))
            self._typed = typed

    def _value(self) -> str:
        told = self.describe()
        return f"{told.value}, {told.position}"

    def _step(self, places: int) -> None:
        self._typed = ""
        self.screen.run(lambda: self.choice.step(places))
        self.screen.host.narrator.say_focus(self._value())


def add_choice(box: Box, choice: Choice, gap: float = GAP, labelled: bool = True) -> None:
    group = box.stack(gap)
    if labelled:
        group.text(choice.label, "small", "soft")
    group.add(Chooser(group, choice), gap=7)
