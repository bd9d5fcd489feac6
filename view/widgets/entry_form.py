"""The entry form: labelled fields, which `view.frame.bubbles` gives their errors.

It holds no rule. What is typed goes straight to the page's `Field`, and an error comes from there.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from controller.pages.controls import Choice, Field
from controller.pages.date_field import DAYS_BY_KEY, DateField
from view.layout.box import GAP, Box
from view.layout.control import Control
from view.layout.description import Description
from view.widgets.chooser import add_choice
from view.widgets.screen_keys import KeysButton

EDITING_KEYS = {
    *("Space", "Left", "Right", "Home", "End", "Backspace", "Delete", "Insert"),
    *("Ctrl+Left", "Ctrl+Right"),
}
# Tk knows these by their letters, which a Greek or a Russian keyboard does not have.
CLIPBOARD_KEYS = {"Ctrl+V": "<<Paste>>", "Ctrl+C": "<<Copy>>", "Ctrl+X": "<<Cut>>"}


class TextEntry(ttk.Entry, Control):
    in_form = True
    field: Field

    def __init__(self, box: Box, field: Field) -> None:
        self.field = field
        self.group = box
        self._text = tk.StringVar(box, field.text)
        super().__init__(box, textvariable=self._text, font=box.look.font("typed"), width=1)
        self.configure(exportselection=False)
        self.screen = box.screen
        self.screen.enlist(self, field.name)
        self._trace = self._text.trace_add("write", lambda *_: self._take(self._text.get()))
        self.keys_button = KeysButton(box, self)
        self.bind("<<Paste>>", self._paste)
        self.bind("<FocusOut>", lambda _: self.xview_moveto(0))
        self.bind("<KeyRelease-Left>", self._say_character)
        self.bind("<KeyRelease-Right>", self._say_character)
        self.screen.watch(lambda: (field.text, field.secret, field.error), self._show)

    def destroy(self) -> None:
        super().destroy()
        self._text.trace_remove("write", self._trace)
        del self._text  # Now, because the garbage collector might do it on another thread.

    def describe(self) -> Description:
        field = self.field
        value, state = ("•" * len(field.text), "hidden") if field.secret else (field.text, "")
        return Description(field.label, "edit", value, state, error=field.error)

    def takes_for_typing(self, key: str) -> bool:
        return len(key) == 1 or key in EDITING_KEYS

    def handle(self, key: str) -> bool:
        if key in ("Up", "Down") and (move := self.field.up_and_down):
            self.screen.run(lambda: move(1 if key == "Down" else -1))
            return True
        if key == "Ctrl+A":
            self.arrive()
        elif key in CLIPBOARD_KEYS:
            self.event_generate(CLIPBOARD_KEYS[key])
        return key in ("Ctrl+A", *CLIPBOARD_KEYS)

    def open_keys(self) -> None:
        self.keys_button.open()

    def close_keys(self) -> None:
        self.keys_button.close()

    def arrive(self) -> None:
        """All is selected, so what was typed stays unless something new is typed."""
        self.selection_range(0, "end")
        self.icursor("end")

    def type_in(self, text: str) -> None:
        start = end = self.index("insert")
        if self.selection_present():
            start, end = self.index("sel.first"), self.index("sel.last")
        elif not text:
            start = max(0, end - 1)
        # In one step, so that a paste which is refused leaves what was there.
        before, after = (
            self.tk.call("string", "range", self.get(), *ends)
            for ends in ((0, start - 1), (end, "end"))
        )
        beyond = self.index("end") - end
        self._take(f"{before}{text}{after}")
        self.selection_clear()
        self.icursor(self.index("end") - beyond)
        self.tk.call("ttk::entry::See", self, "insert")

    def _paste(self, _: object) -> str:
        if text := self.screen.host.clipboard():
            self.type_in(text)
        return "break"

    def _take(self, typed: str) -> None:
        before = self.field.text
        if typed != before:
            self.screen.run(lambda: self.field.type(typed))
            self._show()
            if self.field.error:
                self.screen.host.narrator.say(self.field.error)
            else:
                self.screen.host.narrator.say_typing(before, self.field.text, self.field.secret)

    def _show(self, _: object = None) -> None:
        if self._text.get() != self.field.text:
            self._text.set(self.field.text)
            self.icursor("end")
        style = "wrong.TEntry" if self.field.error else "TEntry"
        self.configure(show="•" if self.field.secret else "", style=style)

    def _say_character(self, _: object) -> None:
        place = self.index("insert")
        if character := self.field.text[place : place + 1]:
            self.screen.host.narrator.say_typing("", character, self.field.secret)


class DateEntry(TextEntry):
    field: DateField

    def describe(self) -> Description:
        keys = "Up and Down change it by a day, and Page Up and Page Down by a week."
        return super().describe()._replace(note=f"{self.field.understood.rstrip('.')}. {keys}")

    def handle(self, key: str) -> bool:
        if key not in DAYS_BY_KEY:
            return super().handle(key)
        self.screen.run(lambda: self.field.step(DAYS_BY_KEY[key]))
        self._show()
        self.arrive()
        self.screen.host.narrator.say(self.field.understood)
        return True

    def _take(self, typed: str) -> None:
        before = self.field.day
        super()._take(typed)
        if self.field.day not in (before, None):
            self.screen.host.narrator.say(self.field.understood)


def add_entry(box: Box, field: Field, gap: float = GAP) -> None:
    if isinstance(field, DateField):
        box.add(DateEntry(box, field), gap, least=box.look.button_height)
        box.text(lambda: field.understood, "small", "soft", gap=5, lines=2)
    else:
        box.add(TextEntry(box, field), gap, least=box.look.button_height)


def add_field(box: Box, field: Field, gap: float = GAP, labelled: bool = True) -> None:
    """A field under its label. Without one, a heading nearby has to say what it is."""
    group = box.stack(gap)
    if labelled:
        group.text(lambda: field.label, "small", "soft")
    add_entry(group, field, gap=7)


def add_form(box: Box, fields: Sequence[Field | Choice]) -> None:
    for field in fields:
        if isinstance(field, Choice):
            add_choice(box, field)
        else:
            add_field(box, field)


def add_form_row(box: Box, fields: Sequence[Field], submit: str) -> None:
    """The fields side by side with their button, where height is scarce."""
    *columns, last = box.columns(*[1] * len(fields), 1.05, between=18)
    for column, field in zip(columns, fields, strict=True):
        add_field(column, field)
    last.text("", "small", lines=1)
    last.buttons(submit, main=(submit,), fill=True, gap=7)


def add_form_beside(box: Box, fields: Sequence[Field], submit: str) -> tuple[Box | None, Box]:
    """A form in a side panel or, with large text, in a row. Gives any panel, and the room left."""
    if not box.fits(3, 7, least=250):
        add_form_row(box, fields, submit)
        return None, box.stack(grow=1)
    side, rest = box.columns(3, 7, between=44, grow=1)
    panel = side.panel(grow=1)
    add_form(panel, fields)
    panel.buttons(submit, main=(submit,), fill=True, gap=18)
    return panel, rest
