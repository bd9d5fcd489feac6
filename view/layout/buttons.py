"""Buttons, each made from one of the page's commands.

A blocked button still takes the focus and can be pressed: it then says why it is blocked. So the
focus is never left on something dead, and a player who cannot see it learns that it is there.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from controller.pages.controls import CHOOSE_LANGUAGE
from view.layout.control import Control
from view.layout.description import Description
from view.layout.screen import Screen
from view.style.globe import globe

BETWEEN = 14


def describe_button(screen: Screen, name: str) -> Description:
    command = screen.commands[name]
    state = "unavailable" if command.blocked and not screen.page.busy else ""
    return Description(command.label, "button", state=state, key=command.key, action="Press")


class Button(ttk.Button, Control):
    def __init__(self, row: ButtonRow, screen: Screen, name: str) -> None:
        super().__init__(row, command=lambda: screen.do_if_offered(name))
        self.screen = screen
        self.command = name
        screen.enlist(self, name)
        self.sign_width = 0
        if name == CHOOSE_LANGUAGE:
            size, colour = screen.look.text_px(28), screen.look.colours.highlight
            self.sign_width = size + screen.look.px(8)
            self.configure(image=globe(self, size, colour), compound="left")

    def describe(self) -> Description:
        return describe_button(self.screen, self.command)


class ButtonRow(tk.Frame):
    """Buttons from left to right, flowing onto further lines where they must."""

    def __init__(
        self,
        box: tk.Frame,
        screen: Screen,
        room: int,
        names: Sequence[str],
        main: Sequence[str] = (),
        fill: bool = False,
        in_header: bool = False,
    ) -> None:
        super().__init__(box, background=box["background"])
        self._screen, self._room = screen, room
        self._main = main
        self._fill = fill
        self._buttons = [Button(self, screen, name) for name in names]
        for button in self._buttons:
            button.in_header = in_header
        self.widest = 0
        screen.watch(self._faces, self._arrange)

    def _faces(self) -> list[tuple[str, bool] | None]:
        """Each button's label and whether it is blocked, or None if its command is not there."""
        screen = self._screen
        faces: list[tuple[str, bool] | None] = []
        for button in self._buttons:
            command = screen.commands.get(button.command)
            number = f"{command.key}  " if command and command.key.isdigit() else ""
            faces.append(command and (number + command.label, bool(command.blocked)))
        return faces

    def _arrange(self, faces: list[tuple[str, bool] | None]) -> None:
        look, room, hidden = self._screen.look, self._room, self._screen.hidden
        font, between, sides = look.font("strong"), look.px(BETWEEN), 2 * look.px(16) + 6
        lines: list[list[tuple[Button, int]]] = []
        for button, face in zip(self._buttons, faces, strict=True):
            if face is None:
                hidden.add(button)
                button.place_forget()
                continue
            hidden.discard(button)
            label = look.wrapped(face[0], font, room - sides)
            kind = "blocked." if face[1] else "main." if button.command in self._main else ""
            button.configure(text=label, style=f"{kind}TButton")
            # Always by the bold type, so that a button keeps its size when it is blocked.
            width = max(look.measure(line, font) for line in label.split("\n")) + sides
            width += button.sign_width
            width = min(room, max(width, look.px(150 if button.command in self._main else 80)))
            if not lines or sum(taken + between for _, taken in lines[-1]) + width > room:
                lines.append([])
            lines[-1].append((button, width))
        y = self.widest = 0
        for line in lines:
            spare = room + between - sum(width + between for _, width in line)
            extra = spare // len(line) if self._fill else 0
            wraps = max(str(button["text"]).count("\n") for button, _ in line)
            x, height = 0, look.button_height + wraps * look.line_height(font)
            for button, width in line:
                button.place(x=x, y=y, width=width + extra, height=height)
                x += width + extra + between
            y, self.widest = y + height + between, max(self.widest, x - between)
        self.configure(width=max(1, self.widest), height=max(1, y - between))
