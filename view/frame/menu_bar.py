"""The native menu bar. Each menu is filled as it opens."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from controller.pages.controls import Command
from controller.pages.key_names import name_of_key
from model.language import N_, _
from view.layout.screen import Host
from view.style.look import Look

# Translators: the titles of the menus.
MENUS = (N_("Game"), N_("View"), N_("Voice"), N_("Help"))


class MenuBar:
    def __init__(self, root: tk.Tk, host: Host, look: Look) -> None:
        self._host = host
        self._look = look
        self._titles: list[str] = []
        self._is_native = root.tk.call("tk", "windowingsystem") != "x11"
        if not self._is_native:
            # Or Tk would load a font and a mouse pointer of its own, before it read our choice.
            root.option_add("*Menu.font", self._style(border=0)["font"])
            root.option_add("*Menu.cursor", "")
        self.bar = tk.Menu(root, self._style(border=0), tearoff=False)
        self.menus: dict[str, tk.Menu] = {}
        self.items: dict[str, list[Command]] = {}  # As each menu was last filled.
        # One Tcl command serves every item: a new one for each would never be freed.
        self._choose = root.register(self._do)
        root.configure(menu=self.bar)  # Tk copies it, which is quickest while it is empty.
        for title in MENUS:
            menu = self.menus[title] = tk.Menu(self.bar, self._style(border=1), tearoff=False)
            menu.configure(postcommand=partial(self.fill, title))
            self.bar.add_cascade(menu=menu)
        self._write_titles()
        # Tk shows copies of the menus, which Python knows only by name.
        selected = root.register(self._speak_item)
        root.tk.call("bind", "Menu", "<<MenuSelect>>", f"+{selected} %W")

    def fill(self, title: str) -> None:
        menu = self.menus[title]
        menu.tk.call(menu, "delete", 0, "end")  # Tkinter's own would free the shared command.
        self.items[title] = [each for each in self._host.commands() if each.menu == title]
        for command in self.items[title]:
            face = ("-label", command.label, "-accelerator", name_of_key(command.key))
            state = ("-state", "disabled" if command.blocked else "normal")
            menu.tk.call(
                menu, "add", "command", *face, *state, "-command", (self._choose, command.name)
            )

    def _do(self, name: str) -> None:
        # The game may have moved on while the menu was open.
        if any(command.name == name for command in self._host.commands()):
            self._host.do(name)

    def _write_titles(self) -> None:
        """Each has the first of its letters that is still free underlined, for Alt."""
        self._titles, taken = [*map(_, MENUS)], [" "]
        for place, title in enumerate(self._titles):
            at = next((at for at, letter in enumerate(title) if letter.lower() not in taken), 0)
            taken.append(title[at : at + 1].lower())
            self.bar.entryconfigure(place, label=title, underline=at)

    def restyle(self, look: Look) -> None:
        if self._titles != [*map(_, MENUS)]:
            self._write_titles()
        if look is not self._look:
            self._look = look
            for menu in (self.bar, *self.menus.values()):
                menu.configure(self._style(border=menu is not self.bar))

    def _style(self, border: int) -> dict[str, object]:
        """Windows and macOS draw their own menus, in the system's size and colours."""
        if self._is_native:
            return {}
        look, colours = self._look, self._look.colours
        return {
            # Not in proportion to the window, whose size the bar's own height changes.
            "font": look.font_of(14 * look.text_scale / look.scale, "normal"),
            "background": colours.panel,
            "foreground": colours.text,
            "activebackground": colours.accent,
            "activeforeground": colours.ink,
            "disabledforeground": colours.outline,
            "borderwidth": int(border),
            "activeborderwidth": 0,
            "relief": "solid",
        }

    def _speak_item(self, menu: str) -> None:
        call = self.bar.tk.call
        if str(call(menu, "index", "active")) in ("none", "", "None"):
            return
        label = call(menu, "entrycget", "active", "-label")
        role = _("menu") if str(call(menu, "type", "active")) == "cascade" else _("menu item")
        blocked = str(call(menu, "entrycget", "active", "-state")) == "disabled"
        key = call(menu, "entrycget", "active", "-accelerator")
        parts = (label, role, _("unavailable") if blocked else "", key)
        self._host.narrator.say_menu_item(", ".join(str(part) for part in parts if part))
