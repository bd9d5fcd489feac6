"""The native menu bar, which a screen reader can read. Each menu is filled as it opens."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import TYPE_CHECKING

from view.look import Look

if TYPE_CHECKING:
    from view.window import Window

UNDERLINED = {"Game": 0, "View": 0, "Voice": 1, "Help": 0}


class MenuBar:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.bar = tk.Menu(window.root, tearoff=False)
        self.menus: dict[str, tk.Menu] = {}
        self._look: Look | None = None
        self._is_native = window.root.tk.call("tk", "windowingsystem") != "x11"
        # One Tcl command serves every item: a new one for each would never be freed.
        self._choose = window.root.register(window.nav.do)
        for title, underline in UNDERLINED.items():
            menu = tk.Menu(self.bar, tearoff=False, postcommand=partial(self.fill, title))
            self.bar.add_cascade(label=title, menu=menu, underline=underline)
            self.menus[title] = menu
        self.restyle(window.look)
        window.root.configure(menu=self.bar)
        # Tk shows copies of the menus, which Python knows only by name.
        selected = window.root.register(self._speak_item)
        window.root.tk.call("bind", "Menu", "<<MenuSelect>>", f"+{selected} %W")

    def fill(self, title: str) -> None:
        menu = self.menus[title]
        menu.delete(0, "end")
        for command in self.window.nav.commands():
            if command.menu == title:
                key = self.window.screen.key_of(command) if self.window.screen else ""
                menu.add_command(
                    label=command.label,
                    accelerator=key,
                    state="disabled" if command.blocked else "normal",
                )
                menu.tk.call(
                    menu, "entryconfigure", "end", "-command", (self._choose, command.name)
                )

    def restyle(self, look: Look) -> None:
        """Windows and macOS draw their own menus, in the system's size and colours."""
        if self._is_native or look is self._look:
            return
        self._look, colours = look, look.colours
        for menu in (self.bar, *self.menus.values()):
            menu.configure(
                # Not in proportion to the window, whose size the bar's own height changes.
                font=look.font_of(14 * look.text_scale / look.scale, "normal"),
                background=colours.panel,
                foreground=colours.text,
                activebackground=colours.accent,
                activeforeground=colours.ink,
                disabledforeground=colours.outline,
                borderwidth=0 if menu is self.bar else 1,
                activeborderwidth=0,
                relief="solid",
            )

    def _speak_item(self, menu: str) -> None:
        call = self.window.root.tk.call
        if str(call(menu, "index", "active")) in ("none", "", "None"):
            return
        label = call(menu, "entrycget", "active", "-label")
        role = "menu" if str(call(menu, "type", "active")) == "cascade" else "menu item"
        blocked = str(call(menu, "entrycget", "active", "-state")) == "disabled"
        key = call(menu, "entrycget", "active", "-accelerator")
        parts = (label, role, "unavailable" if blocked else "", key)
        self.window.narrator.say_focus(", ".join(str(part) for part in parts if part))
