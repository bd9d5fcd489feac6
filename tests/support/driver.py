"""Drives the real window in this process, with Tk's own key and mouse events.

Each press is stamped a second after the one before, unless a test says otherwise, so that no test
depends on how fast the machine is. An error in a Tk callback fails the test.
"""

from __future__ import annotations

import gc
import sys
import time
import tkinter as tk
from _tkinter import DONT_WAIT, IDLE_EVENTS, TIMER_EVENTS, WINDOW_EVENTS
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from controller.command_line import read_options
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.shell.week import WeekPage
from controller.storage.lab import Lab
from controller.storage.places import home_folder
from controller.teacher.visit import VisitPage
from model.speech import Said
from view.frame.placing import opening_size
from view.layout.screen import Screen
from view.voice.engine import own_language
from view.window import Window

PATIENCE = 60  # Seconds.
KEYSYMS = {
    "Enter": "Return",
    "Esc": "Escape",
    "Space": "space",
    "Backspace": "BackSpace",
    "PageUp": "Prior",
    "PageDown": "Next",
    **dict(
        zip(
            " .,-$+/", ("space", "period", "comma", "minus", "dollar", "plus", "slash"), strict=True
        )
    ),
}


class Ear:
    """Stands in for the voice, and keeps what it was asked to say."""

    problem = detail = ""
    speaking = False

    def __init__(self) -> None:
        self.heard: list[str] = []
        self.parts: list[Said] = []  # All that was heard, each part with its language.
        self.languages = {"", "en", "fr", "el"}  # Those that have a voice.
        self.stops = 0
        self.rate = ""

    def say(self, speech: str | Sequence[Said]) -> None:
        asked = [Said(speech)] if isinstance(speech, str) else speech
        parts = [Said(part.otherwise) if self.why_not(part) else part for part in asked]
        self.parts += parts
        self.heard.append(" ".join(part.text for part in parts if part.text))

    def why_not(self, part: Said, wait_seconds: float = 0) -> str:
        return "" if part.recording else self.why_not_in(part.language)

    def why_not_in(self, language: str, wait_seconds: float = 0) -> str:
        language = language or own_language()
        return "" if language in self.languages else f"This computer has no {language} voice."

    def stop(self) -> None:
        self.stops += 1

    def set_rate(self, name: str) -> None:
        self.rate = name

    def close(self) -> None:
        self.speaking = False


class Driver:
    def __init__(self, room: Room, ear: Ear, size: tuple[int, int] | None) -> None:
        self.room = room
        self.ear = ear
        self.nav = Navigator(room)
        # It opens at the wanted size, since building a screen twice would slow every test.
        with mock.patch("view.frame.placing.opening_size", lambda *a: size or opening_size(*a)):
            self.window = Window(self.nav)
        self.root = self.window.root
        self.errors: list[BaseException] = []
        self._clock = 0
        self.root.report_callback_exception = lambda _, error, __: self.errors.append(error)
        # Tkinter would swallow an error in one of Tk's own scripts.
        self.root.createcommand("bgerror", lambda text: self.errors.append(tk.TclError(text)))
        if size:
            self.root.geometry("{}x{}+0+0".format(*size))
        self.nav.start(self.window)
        self.until(self.root.winfo_viewable)
        if room.settings["full_screen"] == "off":
            self.resize(size or self.window.look.key[0])
        self.root.focus_force()
        self.nav.run(self.window.refresh)
        (self.window.focus.control or self.root).focus_force()
        self.until(self.root.focus_get)

    @property
    def page(self) -> Any:
        return self.nav.page

    @property
    def screen(self) -> Screen:
        assert self.window.screen
        return self.window.screen

    @property
    def focus(self) -> str:
        """The name of the control that really has Tk's focus."""
        return getattr(self.root.focus_lastfor(), "control_name", "")

    def key(self, kind: str, name: str, after: int = 1000, **details: Any) -> None:
        """Half of a press, so many milliseconds after the last event."""
        *modifiers, key = (
            name.split("+") if not name.endswith("+") else [*name.split("+")[:-2], "+"]
        )
        prefix = "".join({"Ctrl": "Control-", "Shift": "Shift-"}[each] for each in modifiers)
        symbol = KEYSYMS.get(key, key.lower() if modifiers and len(key) == 1 else key)
        self._clock += after
        if self.root.focus_get() is None:
            self.root.focus_lastfor().focus_force()  # type: ignore[union-attr]
        self.root.event_generate(f"<{prefix}{kind}-{symbol}>", time=self._clock, **details)
        self.update()

    def tap(self, name: str, after: int = 1000) -> None:
        """Press and release a key, and wait for nothing."""
        self.key("KeyPress", name, after)
        self.key("KeyRelease", name, 20)

    def hold(self, name: str, repeats: int) -> None:
        """Hold a key while the keyboard repeats it. Only Windows sends no release with each."""
        self.key("KeyPress", name)
        for _ in range(repeats):
            if sys.platform != "win32":
                self.key("KeyRelease", name, after=30)
            self.key("KeyPress", name, after=30 if sys.platform == "win32" else 0)
        self.key("KeyRelease", name, after=20)

    def press(self, *names: str) -> None:
        """Press each key, and let whatever it starts come to an end."""
        for name in names:
            self.tap(name)
            self.settle()

    def type(self, text: str) -> None:
        for character in text:
            if character in KEYSYMS or (character.isascii() and character.isalnum()):
                self.tap(character)
            else:  # Tk can make key events only for what is on the keyboard.
                self.root.focus_lastfor().type_in(character)  # type: ignore[union-attr]
        self.update()

    def go_to(self, name: str) -> None:
        """Press Tab until the named control has the focus."""
        for _ in range(len(self.screen.controls) + 1):
            if self.focus == name:
                return
            self.tap("Tab")
        raise AssertionError(f"Tab does not reach {name}.")

    def choose(self, name: str) -> None:
        self.go_to(name)
        self.press("Enter")

    def click(self, target: str | tk.Misc, x: int = 9, y: int = 9, after: int = 1000) -> None:
        widget = self.screen.controls[target] if isinstance(target, str) else target
        self._clock += after
        for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>", "<Leave>"):
            if widget.winfo_exists():
                where = {"rootx": widget.winfo_rootx() + x, "rooty": widget.winfo_rooty() + y}
                widget.event_generate(event, x=x, y=y, time=self._clock, **where)  # type: ignore[arg-type]
        self.update()

    def scroll(self, widget: tk.Misc, steps: int) -> None:
        widget.event_generate("<MouseWheel>", delta=-120 * steps)
        self.update()

    def resize(self, size: tuple[int, int]) -> None:
        self.root.geometry("{}x{}+0+0".format(*size))
        self.until(
            lambda: (
                self.window.look.key[0]
                == size
                == (self.root.winfo_width(), self.root.winfo_height())
            )
        )
        self.update()

    def set(self, **settings: str) -> None:
        for key, value in settings.items():
            self.room.settings.override(key, value)
        self.nav.run(self.window.restyle)
        self.update()

    def copy(self, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)

    def update(self) -> None:
        if self.page.busy:
            # One frame at most. Where frames are slow, Tk's update would play them all.
            self.root.tk.dooneevent(DONT_WAIT | TIMER_EVENTS)
            while self.root.tk.dooneevent(DONT_WAIT | WINDOW_EVENTS | IDLE_EVENTS):
                pass
        if not self.page.busy:
            self.root.update()
        if self.errors:
            raise self.errors.pop(0)

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        self.update()
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            time.sleep(0.002)
            self.update()

    def settle(self) -> None:
        self.until(lambda: not (self.page.busy or self.page.job))

    def come_to_rest(self) -> None:
        """Wait until no timer is left, and all that is drawn late has been drawn."""

        def is_at_rest() -> bool:
            picture: Any
            for picture in self.screen.pictures:
                picture.hurry()
            return not self.root.tk.call("after", "info")

        if keeps_looking := isinstance(self.page, VisitPage | WeekPage):
            self.settle()
            self.page.call_off()
        self.until(is_at_rest)
        if keeps_looking:
            self.nav.run(self.page.enter)
        self.update()

    def widgets(self, parent: tk.Misc | None = None) -> Iterator[tk.Misc]:
        """Every widget that is showing."""
        for child in list((parent or self.root).children.values()):
            if child.winfo_ismapped() and not isinstance(child, tk.Menu):
                yield child
                yield from self.widgets(child)

    def find(self, kind: type[Any]) -> Any:  # type: ignore[valid-type]
        return next(widget for widget in self.widgets() if isinstance(widget, kind))

    def texts(self) -> list[str]:
        """All the text that the window shows."""
        texts = []
        for widget in self.widgets():
            if isinstance(widget, tk.Canvas):
                items = [item for item in widget.find_all() if str(widget.type(item)) == "text"]
                texts += [str(widget.tk.call(widget, "itemcget", item, "-text")) for item in items]
            elif isinstance(widget, tk.Text):
                texts += widget.get("1.0", "end").splitlines()
            elif widget.winfo_class() in ("TLabel", "TButton"):
                texts.append(str(widget["text"]))
        return [text for text in texts if text]

    def shows(self, text: str) -> bool:
        return any(text in each for each in self.texts())


@contextmanager
def running(
    *arguments: object,
    lab: Lab | None = None,
    size: tuple[int, int] | None = (1280, 720),
    home: Path | None = None,
    program: Path | None = None,
    by: type[Driver] = Driver,
    **settings: str,
) -> Iterator[Driver]:
    """The program in its window, with these options and settings. Nothing moves unless asked."""
    options = read_options([str(argument) for argument in arguments])
    defaults = {"spin_speed": "instant", **settings}
    room = Room(options, home or home_folder(), lab or Lab(), defaults, program)
    ear = Ear()
    with mock.patch("view.voice.voice.Voice", lambda: ear):
        driver = by(room, ear, size)
        try:
            yield driver
        finally:
            driver.window.destroy()
            room.close()
            vars(driver).clear()
            gc.collect()  # Here, because Tk's objects must not be collected on another thread.
