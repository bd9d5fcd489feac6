"""The head of a class's pages: its name, a tab for each page, and this page's main buttons."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from controller.teacher.visit import Tab
from view.layout.box import GAP, Box
from view.layout.buttons import ButtonRow, describe_button
from view.layout.control import Control
from view.layout.description import Description

BETWEEN, SIDES, UNDERLINE = 6, 12, 4


class TabButton(ttk.Button, Control):
    in_header = True

    def __init__(self, row: tk.Frame, box: Box, name: str, is_open: bool) -> None:
        style = "open.tab.TButton" if is_open else "tab.TButton"
        super().__init__(row, text=name, style=style, padding=0)
        self.configure(command=lambda: box.screen.do_if_offered(name))
        self.screen, self.command, self._is_open = box.screen, name, is_open
        self.screen.enlist(self, name)

    def describe(self) -> Description:
        told = describe_button(self.screen, self.command)
        return told._replace(note="This page." if self._is_open else "")


def add_tabs(box: Box, page: Tab, *buttons: str) -> None:
    """All on one line where they fit. Or else the tabs go below the name and the buttons."""
    look, name = box.look, page.visit.school.name
    header, gap = box.stack(), look.px(2 * GAP)
    tabs = _tab_row(header, page)
    row = ButtonRow(header, box.screen, box.width, (*buttons, "back"), in_header=True)
    name_width = look.measure(name, look.font("heading")) + gap
    tabs_width = tabs.winfo_reqwidth() + gap
    title = header.text(name, "heading")
    if name_width + tabs_width + row.widest <= box.width:
        header.columnconfigure(0, weight=0, minsize=name_width)
        header.columnconfigure(1, weight=1)
        title.grid(sticky="w")
        tabs.grid(row=0, column=1, sticky="w")
        row.grid(row=0, column=2, sticky="e")
    elif name_width + row.widest <= box.width:
        title.grid(sticky="w")
        row.grid(row=0, column=1, sticky="e")
        header.add(tabs, gap=2).grid(columnspan=2)
    else:
        header.add(tabs, gap=2)
        header.add(row, gap=8)


def _tab_row(box: Box, page: Tab) -> tk.Frame:
    look, row = box.look, tk.Frame(box, background=box.background)
    height, underline = look.button_height, look.px(UNDERLINE)
    x = y = widest = 0
    for tab in page.visit.tabs:
        width = look.measure(tab.label, look.font("strong")) + 2 * look.px(SIDES) + 6
        if x and x + width > box.width:
            x, y = 0, y + height + underline
        is_open = isinstance(page, tab)
        TabButton(row, box, tab.label, is_open).place(x=x, y=y, width=width, height=height)
        if is_open:
            line = tk.Frame(row, background=look.colours.highlight)
            line.place(x=x, y=y + height, width=width, height=underline)
        widest, x = max(widest, x + width), x + width + look.px(BETWEEN)
    row.configure(width=max(1, widest), height=y + height + underline)
    return row
