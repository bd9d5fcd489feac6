"""The foot of the window: the keys that matter now, and above them any notice or progress."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk
from typing import TYPE_CHECKING

from view.style.look import Look

if TYPE_CHECKING:
    from view.screen import Screen
    from view.window import Window

Hints = list[tuple[str, str]]

ALWAYS_SHOWN = ("F1", "Esc")


class Footer(tk.Frame):
    def __init__(self, window: Window) -> None:
        super().__init__(window.root)
        self.window = window
        self.pack(side="bottom", fill="x")
        self.columnconfigure(0, weight=1)
        self.notice = ttk.Label(self, font=window.look.font("strong"))
        self.progress = ttk.Progressbar(self, maximum=1)
        self.key_bar = tk.Canvas(self, highlightthickness=0, width=1)
        self.key_bar.grid(row=2, sticky="ew")
        self.hints: Hints = []
        self._look: Look | None = None
        self._text = ""

    def refresh(self, screen: Screen) -> None:
        job = screen.page.job
        text = screen.nav.notice or (job.label if job else "")
        hints = self._hints_for(screen)
        if (text, screen.look) != (self._text, self._look):
            self._show_notice(text, screen.look)
        if (hints, screen.look) != (self.hints, self._look):
            self._draw_keys(hints, screen.look)
        self._text, self.hints, self._look = text, hints, screen.look
        if job:
            self.progress.configure(value=job.progress)
            self.progress.grid(row=1, sticky="ew")
        else:
            self.progress.grid_remove()

    def _hints_for(self, screen: Screen) -> Hints:
        control, page = self.window.focus.control, screen.page
        typing = control is not None and control.is_field
        keys = [
            (command.key, command.label)
            for command in screen.commands.values()
            if command.hint and len(command.key) > (1 if typing or page.busy else 0)
        ]
        if page.busy:
            return [("Space", "Skip ahead"), *keys]
        entered = screen.commands.get((control and control.command) or page.default)
        return [*([("Enter", entered.label)] if entered else []), *page.hints(), *keys]

    def _show_notice(self, text: str, look: Look) -> None:
        margin, font = look.px(32), look.font("strong")
        # However long a notice is, it leaves room for the screen.
        room = (look.width - 2 * margin) * 0.85 * (look.height // 3 // look.line_height(font))
        self.notice.configure(text=look.shortened(text, font, room), font=font)
        self.notice.configure(wraplength=look.width - 2 * margin, padding=(margin, look.px(6)))
        self.notice.configure(background=look.colours.accent, foreground=look.colours.ink)
        if text:
            self.notice.grid(row=0, sticky="ew")
        else:
            self.notice.grid_remove()

    def _draw_keys(self, hints: Hints, look: Look) -> None:
        font, colours, canvas = look.font("small"), look.colours, self.key_bar
        pad, gap, x = look.px(8), look.px(22), look.px(32)
        cap_height = look.line_height(font) + look.px(6)
        middle = cap_height // 2 + pad
        canvas.delete("all")
        canvas.configure(background=colours.panel, height=2 * middle)
        canvas.create_line(0, 0, look.width, 0, fill=colours.edge)
        widths = {
            hint: look.measure(hint[0], font) + look.measure(hint[1], font) + 3 * pad + gap
            for hint in hints
        }
        # The last of the others give way when the text is large. Help lists every key.
        while sum(widths.values()) > look.width - x:
            del widths[
                [hint for hint in widths if hint[0] not in ALWAYS_SHOWN or len(widths) < 3][-1]
            ]
        for (key, does), width in widths.items():
            cap_end = x + look.measure(key, font) + 2 * pad
            top, bottom = middle - cap_height // 2, middle + cap_height // 2
            canvas.create_rectangle(
                x, top, cap_end, bottom, fill=colours.ground, outline=colours.outline
            )
            canvas.create_text(x + pad, middle, text=key, font=font, fill=colours.text, anchor="w")
            canvas.create_text(
                cap_end + pad, middle, text=does, font=font, fill=colours.soft, anchor="w"
            )
            x += width
