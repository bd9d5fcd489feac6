"""Text that the keyboard can scroll, and that the voice reads a paragraph at a time."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from model.language import _
from view.layout.box import Box
from view.layout.control import Control, send_input_to_keyboard
from view.layout.description import Description
from view.layout.scrolling import on_scrolling

LINES_NEAR = 50


class Reader(ttk.Frame, Control):
    """A log opens on its newest line, and anything else on its first."""

    def __init__(
        self,
        box: Box,
        label: str,
        read: Callable[[], Sequence[str]],
        lines: int = 3,
        is_log: bool = False,
        role: str = "body",
    ) -> None:
        super().__init__(box, style="edged.TFrame", padding=2)
        look, colours = box.look, box.look.colours
        self.label = label
        self.paragraphs: Sequence[str] = ()
        self.place_in_text = 0
        self._is_log = is_log
        is_tight = lines < 3 or is_log
        self.screen = box.screen
        self.screen.enlist(self, label)
        self.text = tk.Text(self, wrap="word", width=1, height=lines, takefocus=False, cursor="")
        self.text.configure(
            font=look.font("small" if is_log else role),
            background=colours.panel,
            foreground=colours.soft if is_log else colours.text,
            borderwidth=0,
            highlightthickness=0,
            padx=look.px(12),
            pady=look.px(4 if is_tight else 10),
            spacing1=0 if is_tight else look.px(4),
            spacing3=0 if is_tight else look.px(4),
            tabs=look.text_px(130),
        )
        self.text.tag_configure("current", background=colours.hover, foreground=colours.text)
        # Without its class's bindings a Text takes no typing, selects nothing and keeps no focus.
        self.text.bindtags((str(self.text),))
        send_input_to_keyboard(self.text)
        on_scrolling(self.text, lambda steps: self.text.yview_scroll(steps, "units"))
        self._bar = ttk.Scrollbar(self, command=self.text.yview, takefocus=False)
        self.text.configure(yscrollcommand=self._on_scroll)
        self.text.grid(row=0, column=0, sticky="nsew")
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        # The bar's room is always kept, or its coming and going would wrap the text anew.
        self.columnconfigure(1, minsize=self._bar.winfo_reqwidth())
        self.text.bind("<Configure>", lambda _unused: self._show_place())
        self.screen.watch(read, self._fill)

    def describe(self) -> Description:
        if not self.paragraphs:
            return Description(self.label, "text", _("empty"))
        place = min(self.place_in_text, len(self.paragraphs) - 1)
        position = _("line {number} of {total}").format(
            number=place + 1, total=len(self.paragraphs)
        )
        return Description(self.label, "text", position=position, current=self._part(place))

    def parts(self) -> Sequence[Description]:
        first = max(0, self.place_in_text - LINES_NEAR)
        return [self._part(n) for n in range(len(self.paragraphs))[first : first + 2 * LINES_NEAR]]

    def move_to_part(self, place: int) -> None:
        self._go_to(place)
        self._mark_place()

    def _part(self, place: int) -> Description:
        ends = filter(None, (self.text.bbox(f"{place + 1}.{end}") for end in (0, "end")))
        heights = [y for _unused, top, _unused, height in ends for y in (top, top + height)]
        edges = (0, min(heights), self.text.winfo_width(), max(heights)) if heights else None
        name = self.paragraphs[place] if self.paragraphs[place].strip() else _("Blank line")
        return Description(name, "line", place=place, edges=edges)

    def handle(self, key: str) -> bool:
        if key in ("PageUp", "PageDown"):
            self.text.yview_scroll(1 if key == "PageDown" else -1, "pages")
            self.place_in_text = int(self.text.index("@0,0").split(".")[0]) - 1
        elif key in ("Up", "Down"):
            step = 1 if key == "Down" else -1
            edge = f"{self.place_in_text + 1}.{'end' if key == 'Down' else 0}"
            if self.text.bbox(edge) is None and self._shows_current():
                self.text.yview_scroll(step, "units")  # The rest of a very long paragraph.
                return True
            if 0 <= self.place_in_text + step < len(self.paragraphs):
                self._go_to(self.place_in_text + step)
        elif key in ("Home", "End"):
            self._go_to(0 if key == "Home" else len(self.paragraphs))
        else:
            return False
        self._mark_place()
        for paragraph in self.paragraphs[self.place_in_text :][:1]:
            self.screen.host.narrator.say_focus(paragraph)
        return True

    def _shows_current(self) -> bool:
        corners = (self.text.index(f"@0,{y}") for y in (0, self.text.winfo_height()))
        return any(corner.split(".")[0] == str(self.place_in_text + 1) for corner in corners)

    def _go_to(self, place: int) -> None:
        self.place_in_text = max(0, min(place, len(self.paragraphs) - 1))
        self._show_place()

    def _show_place(self) -> None:
        self.text.see(f"{self.place_in_text + 1}.end")
        self.text.see(f"{self.place_in_text + 1}.0")

    def _mark_place(self) -> None:
        self.text.tag_remove("current", "1.0", "end")
        self.text.tag_add("current", f"{self.place_in_text + 1}.0", f"{self.place_in_text + 2}.0")

    def _fill(self, paragraphs: Sequence[str]) -> None:
        self.paragraphs = paragraphs
        self.text.delete("1.0", "end")
        self.text.insert(
            "end", "\n".join(paragraphs) or _("{label}: nothing yet.").format(label=self.label)
        )
        self._go_to(len(paragraphs) if self._is_log else 0)

    def _on_scroll(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if float(first) > 0 or float(last) < 1:
            self._bar.place(relx=1, relheight=1, anchor="ne")
        else:
            self._bar.place_forget()
