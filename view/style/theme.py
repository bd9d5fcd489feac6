"""The themes' colours, and the ttk styles that are made from them."""

from __future__ import annotations

from tkinter import ttk
from typing import Any, NamedTuple

NAVY, GOLD, WHITE, BLACK = "#101a33", "#ffc83d", "#ffffff", "#000000"
SLATE = "#18233f"
WELL_DONE = "#146336"  # A green that is dark enough for white text in every theme.


class Palette(NamedTuple):
    ground: str
    panel: str
    hover: str
    edge: str  # Around a panel. It is decoration, except in high contrast.
    outline: str  # Around a control.
    text: str
    soft: str
    highlight: str  # Text that matters most.
    error: str
    focus: str
    accent: str  # The fill of the main button, and of whoever has the turn.
    paper: str  # Fields, tiles and cards.
    ink: str  # Text on accent and on paper.
    empty_tile: str
    rim: str
    least_contrast: float


PALETTES = {
    "dark": Palette(
        ground=NAVY,
        panel="#1b2a4e",
        hover="#28396a",
        edge="#1b2a4e",
        outline="#7b8fc4",
        text=WHITE,
        soft="#b9c6e6",
        highlight=GOLD,
        error="#ffb4ab",
        focus=WHITE,
        accent=GOLD,
        paper=WHITE,
        ink=NAVY,
        empty_tile="#24407c",
        rim=GOLD,
        least_contrast=4.5,
    ),
    "light": Palette(
        ground="#eef2fa",
        panel=WHITE,
        hover="#dfe7f8",
        edge="#cbd5ea",
        outline="#5d6d99",
        text=NAVY,
        soft="#44527a",
        highlight="#1b45a8",
        error="#a4161a",
        focus=NAVY,
        accent=GOLD,
        paper=WHITE,
        ink=NAVY,
        empty_tile="#4a6cb8",
        rim="#1b2a4e",
        least_contrast=4.5,
    ),
    "cream": Palette(
        ground="#fbf3e0",
        panel=WHITE,
        hover="#f6ead0",
        edge="#d9c79c",
        outline="#85703f",
        text=SLATE,
        soft="#4b5675",
        highlight="#0b625d",
        error="#a4161a",
        focus=SLATE,
        accent=GOLD,
        paper=WHITE,
        ink=SLATE,
        empty_tile="#0f6b66",
        rim="#b07d0a",
        least_contrast=4.5,
    ),
    "contrast": Palette(
        ground=BLACK,
        panel=BLACK,
        hover="#262626",
        edge=WHITE,
        outline=WHITE,
        text=WHITE,
        soft=WHITE,
        highlight="#ffff00",
        error="#ffb0b0",
        focus="#00ffff",
        accent="#ffff00",
        paper=WHITE,
        ink=BLACK,
        empty_tile="#242424",
        rim="#ffff00",
        least_contrast=7,
    ),
}


def apply_palette(style: ttk.Style, colours: Palette) -> None:
    """Styles hold only colours. Sizes depend on the window, and are given to each widget."""

    def flat(fill: str, border: str) -> dict[str, str]:
        # The clam theme draws two rings inside a border to suggest depth.
        return {"background": fill, "bordercolor": border, "lightcolor": fill, "darkcolor": fill}

    style.theme_use("clam")
    style.configure("edged.TFrame", relief="raised", **flat(colours.panel, colours.edge))
    style.configure("outlined.TFrame", relief="raised", **flat(colours.panel, colours.outline))

    # The window draws one focus ring for every control, so a button needs none of its own.
    inside: Any = [("Button.padding", {"sticky": "nswe", "children": [("Button.label", {})]})]
    button: Any = [("Button.border", {"sticky": "nswe", "children": inside})]
    style.layout("TButton", button)
    pale_accent = "#ffdb7d"
    main_border = colours.ink if colours.text == colours.ink else colours.accent
    for name, text, fill, hover, border in (
        ("TButton", colours.text, colours.panel, colours.hover, colours.outline),
        ("main.TButton", colours.ink, colours.accent, pale_accent, main_border),
        ("blocked.TButton", colours.soft, colours.ground, colours.ground, colours.outline),
        ("bare.TButton", colours.text, colours.panel, colours.hover, colours.panel),
        ("tab.TButton", colours.soft, colours.ground, colours.hover, colours.ground),
        ("open.tab.TButton", colours.highlight, colours.ground, colours.ground, colours.ground),
    ):
        style.configure(name, foreground=text, anchor="center", width=0, **flat(fill, border))
        hovered = [("active", hover)]
        style.map(name, background=hovered, lightcolor=hovered, darkcolor=hovered, bordercolor=[])

    for name, border in (("TEntry", colours.outline), ("wrong.TEntry", colours.error)):
        style.configure(name, **flat(colours.paper, border), fieldbackground=colours.paper)
        style.configure(name, foreground=colours.ink, insertcolor=colours.ink, insertwidth=2)
        style.configure(name, selectbackground="#1b45a8", selectforeground=WHITE)
        style.map(name, bordercolor=[], lightcolor=[], selectbackground=[("!focus", colours.paper)])
        style.map(name, selectforeground=[("!focus", colours.ink)])

    thumb: Any = [("Vertical.Scrollbar.thumb", {"expand": "1", "sticky": "nswe"})]
    trough: Any = [("Vertical.Scrollbar.trough", {"sticky": "ns", "children": thumb})]
    style.layout("Vertical.TScrollbar", trough)
    style.configure("TScrollbar", **flat(colours.outline, colours.panel), troughcolor=colours.panel)
    style.configure("TScrollbar", gripcount=0)
    style.map("TScrollbar", background=[("active", colours.soft)])
    style.configure("TProgressbar", **flat(colours.highlight, colours.outline))
    style.configure("TProgressbar", troughcolor=colours.panel)
