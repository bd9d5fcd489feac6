"""A screen: the widgets that show one page, at one size.

Each screen in `view.screens` is a function `build(box, page)`. It runs when the page is opened,
and again whenever the size or the theme changes. Anything that changes in between is bound with
`watch`, so that a screen never has to be told what changed.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from controller.pages.controls import Command
from controller.pages.page import Page
from view.layout.animator import Animation
from view.layout.control import Control, give_focus, send_input_to_keyboard
from view.style.look import Look
from view.voice.narrator import Narrator

T = TypeVar("T")
LINGER_MILLISECONDS = 50


class Host(Protocol):
    """All that a widget may ask of the window."""

    narrator: Narrator

    @property
    def key_is_held(self) -> bool:
        """Whether the key that has just come is the keyboard's own repeat."""

    def commands(self) -> list[Command]: ...

    def do(self, name: str) -> None: ...

    def run_action(self, action: Callable[[], object]) -> None: ...

    def refresh(self) -> None: ...

    def play(self, animation: Animation, done: Callable[[], None] = ...) -> None: ...

    def clipboard(self) -> str: ...

    def press_key(self, key: str) -> None: ...

    def type_in_field(self, text: str) -> None:
        """Into the field that last had the focus. Typing nothing erases, as Backspace would."""


class Drawing(Protocol):
    def redraw(self) -> None: ...

    def stop(self) -> None: ...


class Screen:
    root: tk.Frame

    def __init__(self, host: Host, look: Look, page: Page, name: str) -> None:
        self.host = host
        self.look = look
        self.page = page
        self.name = name  # As `SCREENS` has it.
        self.controls: dict[str, Control] = {}
        self.tab_place = 0  # Lets controls that are built late keep their place in the Tab order.
        self.commands: dict[str, Command] = {}
        self.hidden: set[tk.Misc] = set()
        # Each is given the coming state of the game, and may return a way of getting there.
        self.animations: list[Callable[[Any], Animation | None]] = []
        self.pictures: list[Drawing] = []
        # Names the field that takes a key which is typed while no field has the focus, if any does.
        self.field_for: Callable[[str], str] = lambda _: ""
        self.is_laid_out = False  # Until then, a picture may yet be given another size.
        self._has_gone = False
        self._watchers: list[Callable[[], None]] = []
        self._read_commands()

    def enlist(self, control: Control, name: str) -> None:
        control.control_name, control.tab_place, control.hidden = name, self.tab_place, self.hidden
        self.controls[name] = control
        send_input_to_keyboard(control)

    def watch(self, read: Callable[[], T], show: Callable[[T], object]) -> None:
        """Call `show` with the value now, and again whenever a refresh finds it changed."""
        show(self.watch_changes(read, show))

    def watch_changes(self, read: Callable[[], T], show: Callable[[T], object]) -> T:
        """For a widget that is made with the value, which this gives."""
        last = read()

        def check() -> None:
            nonlocal last
            if (value := read()) != last:
                last = value
                show(value)

        self._watchers.append(check)
        return last

    def refresh(self) -> None:
        self._read_commands()
        for check in self._watchers:
            check()

    def laid_out(self) -> None:
        self.is_laid_out = True
        for picture in self.pictures:
            self.root.after_idle(picture.redraw)  # Each by itself, so a fault spoils only one.

    def do(self, name: str) -> None:
        if not self._has_gone:
            self.host.do(name)

    def do_if_offered(self, name: str) -> None:
        """For a click, between whose press and release the game may have moved on."""
        if name in self.commands:
            self.do(name)

    def run(self, action: Callable[[], object]) -> None:
        if not self._has_gone:
            self.host.run_action(action)

    def retire(self) -> None:
        """Stop now, and be destroyed once the keys that are already on their way have come.

        X11 addresses a key to the widget under the pointer, and Tk drops it if that has gone.
        """
        self._has_gone = True
        for picture in self.pictures:
            picture.stop()
        self._watchers.clear()
        self.animations.clear()
        self.pictures.clear()
        # The second timer puts it behind every event that had arrived when the first was due.
        top = self.root.winfo_toplevel()
        give_focus(top)
        top.after(LINGER_MILLISECONDS, top.after, 1, self._destroy)

    def _destroy(self) -> None:
        if self.root in self.root.master.children.values():  # Or a new screen has its name.
            self.root.destroy()

    def _read_commands(self) -> None:
        self.commands = {command.name: command for command in self.host.commands()}
