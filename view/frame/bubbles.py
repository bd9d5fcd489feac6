"""Messages that lie over the screen, so that nothing moves when one comes or goes.

A notice lies over the title or, where tabs or buttons are in the way, over the footer. A field's
error lies next to its field. Neither covers the control that has the focus.
"""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from controller.shell.navigator import Navigator
from view.layout.control import Control, edges_of, on_click
from view.layout.description import Edges
from view.layout.screen import Screen
from view.style.look import Look


def _shared(a: Edges, b: Edges) -> int:
    """How many pixels lie in both."""
    across, down = (max(0, min(a[n + 2], b[n + 2]) - max(a[n], b[n])) for n in (0, 1))
    return across * down


class Bubble(ttk.Label):
    def __init__(self, area: tk.Misc) -> None:
        super().__init__(area, relief="solid", borderwidth=1)
        self._worded: object = None

    def word(self, text: str, look: Look, role: str, colours: tuple[str, str], width: int) -> int:
        """Gives its height. However long the text is, it leaves most of the screen in view."""
        if self._worded != (text, look, width):
            self._worded, font, pad = (text, look, width), look.font(role), look.px(14)
            lines = look.height // 3 // look.line_height(font)
            self.configure(
                text=look.shortened(text, font, (width - 2 * pad) * 0.85 * lines),
                font=font,
                foreground=colours[0],
                background=colours[1],
                wraplength=width - 2 * pad - 4,
                padding=(pad, look.px(6)),
            )
        return self.winfo_reqheight()

    def put(self, places: list[Edges], controls: list[Edges]) -> None:
        """Take the first place in view that covers least, above all of the first control."""
        area = edges_of(self.master)

        def harm(place: Edges) -> tuple[int, ...]:
            covered = [_shared(place, control) for control in controls]
            return sum(covered[:1]), _shared(place, place) - _shared(place, area), sum(covered)

        left, top, right, bottom = min(places, key=harm)
        self.place(x=left - area[0], y=top - area[1], width=right - left, height=bottom - top)
        self.lift()

    def hide(self) -> None:
        if self._worded:
            self._worded = None
            self.configure(text="")
            self.place_forget()


class Bubbles:
    def __init__(self, area: tk.Misc, nav: Navigator) -> None:
        self._area, self._nav = area, nav
        self.notice, self.error = Bubble(area.winfo_toplevel()), Bubble(area)
        self.progress = ttk.Progressbar(area, maximum=1)
        on_click(self.notice, lambda _: nav.dismiss_notice())

    def refresh(self, screen: Screen, focused: Control | None) -> None:
        """Call this once the screen has been laid out."""
        controls = [c for c in (focused, *screen.controls.values()) if c and c.is_showing()]
        if self._nav.notice or any(each.field and each.field.error for each in controls):
            self._area.update_idletasks()  # The screen may have just been scrolled.
        self._show_error(screen.look, controls)
        self._show_notice(screen, controls)
        if job := screen.page.job:
            self.progress.configure(value=job.progress)
            self.progress.place(rely=1, anchor="sw", relwidth=1)
            self.progress.lift()
        else:
            self.progress.place_forget()

    def _show_notice(self, screen: Screen, controls: list[Control]) -> None:
        look, job = screen.look, screen.page.job
        if not (text := self._nav.notice or (job.label if job else "")):
            return self.notice.hide()
        left, top, right, bottom = edges_of(self.notice.master)
        left, top, right = left + look.px(20), top + look.px(12), right - look.px(20)
        # The header's buttons stay in reach, where they leave room enough beside them.
        header = [c.edges() for c in controls if c.in_header]
        if header and min(header)[0] - left > look.text_px(480):
            right = min(header)[0] - look.px(12)
        colours = (look.colours.ink, look.colours.accent)
        height = self.notice.word(text, look, "strong", colours, right - left)
        over_title = left, top, right, top + max(height, look.button_height + look.px(16))
        over_footer = left, min(bottom - height, edges_of(self._area)[3]), right, bottom
        focused = [control.edges() for control in controls[:1]]
        return self.notice.put([over_title, over_footer], focused + header)

    def _show_error(self, look: Look, controls: list[Control]) -> None:
        wrong = next((each for each in controls if each.field and each.field.error), None)
        if not (wrong and wrong.field):
            return self.error.hide()
        left, top, right, bottom = wrong.edges()
        area, gap = edges_of(self._area), look.px(8)
        width = min(max(right - left, look.text_px(420)), area[2] - area[0] - 2 * gap)
        left = min(left, area[2] - gap - width)
        role, colours = "small", (look.colours.ground, look.colours.error)
        if self._nav.lobby.is_plain and not self._nav.in_english:  # A child is helped, not warned.
            role, colours = "strong", (look.colours.ink, look.colours.accent)
        height = self.error.word(wrong.field.error, look, role, colours, width)
        corners = ((left, bottom + gap), (right + gap, top), (left, top - gap - height))
        places = [(x, y, x + width, y + height) for x, y in corners]
        return self.error.put(places, [each.edges() for each in controls])
