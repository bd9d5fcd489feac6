"""Drives the window as a person does: every key and click comes through the X server.

So the pointer is really somewhere, menus really open and grab the keyboard, and a key goes down in
one screen and comes up in the next. Tk's own made-up events have none of that.
"""

from __future__ import annotations

import os
import time
import tkinter as tk
from typing import Any

from tests.support.driver import KEYSYMS, Driver
from tests.support.x_server import Server, server_at
from view.frame.menu_bar import MENUS
from view.input.keys import HAMMER_MILLISECONDS

MODIFIERS = {"Ctrl": "Control_L", "Shift": "Shift_L", "Alt": "Alt_L"}
WAYS = ("key", "menu by keys", "menu by mouse", "footer", "button")


class Hands(Driver):
    _last_act: tuple[object, float] = (None, 0)

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.point_at(self.root.winfo_rootx() + 400, self.root.winfo_rooty() + 300)

    @classmethod
    def beside(cls, driver: Driver) -> Hands:
        """For a window that a quicker driver has brought to where it is wanted."""
        hands = cls.__new__(cls)
        vars(hands).update(vars(driver))
        return hands

    @property
    def server(self) -> Server:
        return server_at(os.environ["DISPLAY"])

    def update(self) -> None:
        self.root.winfo_pointerx()  # A round trip, so that every event has arrived.
        super().update()

    def tap(self, name: str, after: int = 1000) -> None:
        *held, key = [*name.split("+")[:-2], "+"] if name.endswith("+") else name.split("+")
        symbol = KEYSYMS.get(key, key.lower() if held and len(key) == 1 else key)
        codes = [c for s in (*map(MODIFIERS.get, held), symbol) for c in self.server.codes_for(s)]
        self._rest_before(codes[-1], after)
        with self.server.without_repeats():
            for down, order in ((1, codes), (0, codes[::-1])):
                for code in order:
                    self.server.send("Key", code, down)
                self.update()

    def point_at(self, x: int, y: int) -> None:
        self.server.send("Motion", -1, x, y)
        self.update()

    def click_at(self, x: int, y: int, after: int = 1000, button: int = 1) -> None:
        self.point_at(x, y)
        self._rest_before((x // 16, y // 16), after)
        for down in (1, 0):
            self.server.send("Button", button, down)
            self.update()

    def click(self, target: str | tk.Misc, x: int = 9, y: int = 9, after: int = 1000) -> None:
        widget = self.screen.controls[target] if isinstance(target, str) else target
        x, y = widget.winfo_rootx() + x, widget.winfo_rooty() + y
        # What is scrolled out of view may lie where the menu bar or the desktop is.
        if 0 <= y - self.window.scroller.winfo_rooty() < self.root.winfo_height():
            self.click_at(x, y, after)

    def scroll(self, widget: tk.Misc, steps: int) -> None:
        self.click_at(widget.winfo_rootx(), widget.winfo_rooty(), 0, button=5 if steps > 0 else 4)

    def ways_to(self, name: str) -> list[str]:
        """How a person could give this command just now."""
        command, focused = self.screen.commands[name], self.window.focus.control
        owner = next(c.name for c in self.screen.commands.values() if c.key == command.key)
        is_the_controls = focused and (
            focused.takes_for_typing(command.key) or (focused.is_field and command.key == "Ctrl+V")
        )
        has_key = command.key not in ("", "Ctrl") and owner == name and not is_the_controls
        button = self.screen.controls.get(name)
        there = {
            "key": has_key,
            "menu by keys": command.menu and not command.blocked,
            "menu by mouse": command.menu and not command.blocked,
            "footer": has_key and self._hint_is_in_reach(command.key),
            "button": button and button.command == name and self._is_in_reach(button),
        }
        return [way for way in WAYS if there[way]]

    def give(self, name: str, way: str) -> None:
        command = self.screen.commands[name]
        if way == "key":
            self.tap(command.key.lower() if len(command.key) == 1 else command.key)
        elif way == "footer":
            self.click(self.window.footer, self.window.footer.spans[command.key][0] + 9)
        elif way == "button":
            self.click(name)
        else:
            items = [c.name for c in self.screen.commands.values() if c.menu == command.menu]
            by_mouse = way == "menu by mouse"
            self.choose_item(self.open_menu(command.menu, by_mouse), items.index(name), by_mouse)

    def open_menu(self, title: str, by_mouse: bool) -> str:
        """Gives the name of the menu that shows, which is Tk's copy of ours."""
        bar, place = self.window.menu_bar.bar, MENUS.index(title)
        letter = bar.entrycget(place, "label")[int(bar.entrycget(place, "underline"))]
        if by_mouse or not letter.isascii():  # This keyboard has no Cyrillic.
            self._click_on_item(f".{str(bar).replace('.', '#')}", place)
        else:
            self.tap(f"Alt+{letter}")
        self.until(self.posted_menu)
        return self.posted_menu()

    def close_menu(self) -> None:
        while self.posted_menu() or self.root.tk.eval("grab current"):
            self.tap("Esc")

    def choose_item(self, menu: str, place: int, by_mouse: bool) -> None:
        if by_mouse:
            self._click_on_item(menu, place)
        else:
            for _ in range(40):
                if str(self.root.tk.call(menu, "index", "active")) == str(place):
                    break
                self.tap("Down")
            self.tap("Enter")
        self.until(lambda: not self.posted_menu())

    def posted_menu(self) -> str:
        tcl = self.root.tk
        bar = f".{str(self.window.menu_bar.bar).replace('.', '#')}"
        menus = tcl.splitlist(tcl.eval(f"winfo children {bar}"))
        return next((menu for menu in menus if tcl.eval(f"winfo ismapped {menu}") == "1"), "")

    def _click_on_item(self, menu: str, place: int) -> None:
        x, y = (
            int(
                self.root.tk.eval(
                    f"expr [winfo root{axis} {menu}] + [{menu} {axis}position {place}]"
                )
            )
            for axis in "xy"
        )
        self.click_at(x + 12, y + 8)

    def _is_in_reach(self, control: Any) -> bool:
        left, top, *_ = control.edges()
        there = self.root.tk.eval(f"winfo containing {left + 9} {top + 9}")
        return bool(control.is_showing()) and f"{there}.".startswith(f"{control}.")

    def _hint_is_in_reach(self, key: str) -> bool:
        """A notice may lie over the footer."""
        footer = self.window.footer
        if key not in footer.spans:
            return False
        x, y = footer.winfo_rootx() + footer.spans[key][0] + 9, footer.winfo_rooty() + 9
        return self.root.tk.eval(f"winfo containing {x} {y}") == str(footer)

    def _rest_before(self, act: object, milliseconds: int) -> None:
        """Wait only where the program could tell: the same again, after it staked something."""
        last, when = self._last_act
        staked = self.window.keyboard.presses.last_staked is not None
        rest = min(milliseconds, HAMMER_MILLISECONDS + 30) if staked else 0
        if act == last:
            time.sleep(max(0.003, when + rest / 1000 - time.monotonic()))
        self._last_act = (act, time.monotonic())
