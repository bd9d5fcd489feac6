"""Decides what each key press and click does. It sees them before any widget does."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial

from controller.shell.navigator import Navigator
from view.input.focus import Focus
from view.input.keys import Presses, key_name
from view.layout.control import KEYS_TAG

if sys.platform == "win32":
    from view.input.windows_typing import true_character, watch_typing

HANDLED = "break"
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
MOUSE = "mouse"
CLICK = "Click"


class Keyboard:
    def __init__(
        self, root: tk.Tk, nav: Navigator, focus: Focus, scroll_pages: Callable[[float], None]
    ) -> None:
        self.nav, self.focus, self._scroll_pages = nav, focus, scroll_pages
        self.presses = Presses()
        # Given each key or click and its time, this says whether it was a switch.
        self.intercept: Callable[[str, int], bool] = lambda *_: False
        root.bindtags((KEYS_TAG, *root.bindtags()))
        root.bind_class(KEYS_TAG, "<KeyPress>", self._on_press)
        root.bind_class(KEYS_TAG, "<KeyRelease>", self._on_release)
        root.bind_class(KEYS_TAG, "<ButtonPress-1>", self._on_click)
        self._tk_misread = False  # The character of the latest key.
        if sys.platform == "win32":
            watch_typing(root.winfo_id())

    def do(self, name: str) -> None:
        """Run a command for the press or the click that has just come."""
        if any(command.name == name and command.once for command in self.nav.commands()):
            self.presses.spend()
        if name == self.nav.page.default:
            self.focus.note_form_sent()
        self.nav.do(name)

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        self.presses.release(event.keycode, event.time)

    def _on_click(self, event: tk.Event[tk.Misc]) -> str | None:
        spot = (MOUSE, event.x_root // 16, event.y_root // 16)
        fresh = self.presses.press(spot, event.time)
        self.presses.release(spot, event.time)
        if not fresh or self.intercept(CLICK, event.time):
            return HANDLED
        if hasattr(event.widget, "hints"):
            return None  # A hint does what its key would, also while something is playing out.
        page = self.nav.page
        name = getattr(event.widget, "command", "")
        if page.busy and not any(c.name == name and not c.blocked for c in self.nav.commands()):
            self.presses.spend()
            self.nav.run(page.skip)
            return HANDLED
        if not isinstance(event.widget, str):
            self.focus.clicked(event.widget)
        return None

    def _on_press(self, event: tk.Event[tk.Misc]) -> str | None:
        if sys.platform == "win32":
            character = true_character(event.keycode, event.char)
            self._tk_misread, event.char = character != event.char, character
        key = key_name(event)
        if key == "Ctrl":
            self.nav.display.narrator.hush()
        if key in ("", "Ctrl"):
            return None
        if not self.presses.press(event.keycode, event.time) or self.intercept(key, event.time):
            return HANDLED
        return HANDLED if self._handle(key, event) else None

    def click_on_key(self, key: str) -> None:
        """Do what this key does, for a click on its hint."""
        self._handle(key, None)

    def _handle(self, key: str, event: tk.Event[tk.Misc] | None) -> bool:
        """Whether the key is dealt with. If not, Tk passes it on, as to a field being typed in."""
        page, focus = self.nav.page, self.focus
        is_character = len(key) == 1
        if event and (is_character or key == "Ctrl+V") and not (page.busy or self.presses.held):
            focus.follow_typing(key)
        control = focus.control
        field = control.field if control else None
        # A field for one letter leaves the digits to any numbered commands.
        is_numbered = field and field.one_letter and key.isdigit() and self._command_for(key)
        if page.busy and (is_character or key in ("Enter", "Space")):
            if not self.presses.held:
                self.presses.spend()
                self.nav.run(page.skip)
        elif key in ("Tab", "Shift+Tab"):
            focus.step(backwards=key != "Tab")
        elif field and field.at_once and event and is_character and event.char.isalpha():
            if not self.presses.held:
                self.presses.spend()
                self.nav.run(partial(field.at_once, event.char))
        elif control and control.takes_for_typing(key) and not is_numbered:
            if event is None or (event.widget is control and not self._tk_misread):
                return False
            # Tk gives a field the focus only once it is drawn, and a quick typist is there first.
            if key == "Backspace" or (event.char and event.char.isprintable()):
                control.type_in("" if key == "Backspace" else event.char)
        elif control and control.handle(key):
            self.nav.display.refresh()
        elif key == "Enter" and (empty := focus.next_to_fill()):
            if not self.presses.held:
                focus.go_to(empty)
        elif key in ARROWS:
            focus.move_toward(*ARROWS[key])
        elif key in ("PageUp", "PageDown"):
            self._scroll_pages(1 if key == "PageDown" else -1)
        elif name := self._command_for(key):
            # A key that is still down from the last screen must not act on this one.
            if not self.presses.held:
                self.do(name)
            if is_character and not any(c.repeats for c in page.commands() if c.name == name):
                self.presses.spend()  # Nor may it go on to type itself into a field.
        else:
            return False
        return True

    def _command_for(self, key: str) -> str:
        control = self.focus.control
        if key in ("Enter", "Space"):
            pressed = control.command if control else ""
            if pressed or key == "Enter":
                return pressed or self.nav.page.default
        return next((command.name for command in self.nav.commands() if command.key == key), "")
