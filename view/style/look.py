"""How large things are, for one window size, text size and theme.

Screens are laid out in the units of a 1280 by 720 window. When anything here changes, the window
makes a new `Look` and builds its screen again, so no widget has to know how to resize itself.
"""

from __future__ import annotations

import re
import sys
import tkinter as tk
from functools import lru_cache
from tkinter import ttk

from view.style.theme import PALETTES, apply_palette

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 700
FAMILY = "Segoe UI" if sys.platform == "win32" else "Arial"
# For spelled words: in these, I, l and 1 differ. Tk cannot space out the letters in a field, so
# wide spacing uses a family that gives a narrow letter as much room as a broad one.
EVEN_FAMILY = {"win32": "Consolas", "darwin": "Menlo"}.get(sys.platform, "DejaVu Sans Mono")
SPELLING_FAMILY = "Verdana" if sys.platform in ("win32", "darwin") else EVEN_FAMILY
LETTER_GAP = 0.2  # Of the font's size, as THIN_SPACE is. No line breaks at that space.
THIN_SPACE = "\N{NARROW NO-BREAK SPACE}"
# Segoe UI's lines are a sixth taller than Arial's, and a screen must fit in either.
DESIGN_LINE, TEXT_SHARE_OF_HEIGHT = 117, 0.7
SMALLEST_SCALE = 0.66
BUTTON_PIXELS, TARGET_PIXELS = 44, 24
ROOM_FOR_LARGE_KEYS = (1024, 620)  # So wide a window, or so high.

Font = tuple[str, int, str]
# A piece of an image, after how far it lies to the right of the middle, and below it.
Band = tuple[int, int, tk.PhotoImage]

TYPE = {  # Size and weight. Each further one is a font to load before the first screen shows.
    "small": (17, "normal"),
    "body": (20, "normal"),
    "strong": (20, "bold"),
    "listed": (22, "normal"),
    "typed": (24, "normal"),
    "spelled": (30, "normal"),
    "news": (24, "bold"),
    "heading": (27, "bold"),
    "giant": (56, "bold"),
}


class Look:
    def __init__(
        self,
        root: tk.Tk,
        size: tuple[int, int],
        theme: str,
        text_percent: int,
        letter_spacing: str,
        dpi_scale: float,
    ) -> None:
        self.key = (size, theme, text_percent, letter_spacing)
        self.is_spaced = letter_spacing == "wide"
        self.spelling_family = EVEN_FAMILY if self.is_spaced else SPELLING_FAMILY
        self.width, self.height = size
        self.theme = theme
        self.colours = PALETTES[theme]
        line = int(root.tk.call("font", "metrics", (FAMILY, -100), "-linespace"))
        taller = 1 + TEXT_SHARE_OF_HEIGHT * max(0, line / DESIGN_LINE - 1)
        fit = min(self.width / DESIGN_WIDTH, self.height / (DESIGN_HEIGHT * taller))
        self.scale = max(fit, SMALLEST_SCALE * dpi_scale)
        self.text_scale = self.scale * text_percent / 100
        self.images: dict[object, list[Band]] = {}  # Tk forgets an image that Python drops.
        self._root = root
        # Tk unloads a font or an image that no widget uses, and loading one takes milliseconds.
        self._keeper = tk.Canvas(root)
        self._line_heights: dict[Font, int] = {}
        self.measure = lru_cache(maxsize=512)(self._measure)
        self.target = max(round(TARGET_PIXELS * dpi_scale), self.text_px(28))
        self.button_height = max(round(BUTTON_PIXELS * dpi_scale), self.px(50), self.text_px(36))
        # Keys are large enough for a finger, in all but a window that has no room for such.
        has_room = self.width >= ROOM_FOR_LARGE_KEYS[0] or self.height >= ROOM_FOR_LARGE_KEYS[1]
        self.key_side = max(self.target, BUTTON_PIXELS if has_room else self.px(40))
        self.keys_button = max(BUTTON_PIXELS, self.px(48))  # The width of that in each field.
        self._style_widgets(ttk.Style(root))

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def text_px(self, units: float) -> int:
        """For a length that has to grow with the text."""
        return round(units * self.text_scale)

    def large_px(self, units: float) -> float:
        """For type that is large already, and so grows only half as much with the text."""
        return (self.px(units) + self.text_px(units)) / 2

    def font(self, role: str) -> Font:
        size, weight = TYPE[role]
        pixels = int(self.large_px(size)) if size > 40 else self.text_px(size)
        return self.font_of(pixels, weight, spelled=role in ("spelled", "listed"))

    def font_of(self, pixels: float, weight: str = "bold", spelled: bool = False) -> Font:
        font = (self.spelling_family if spelled else FAMILY, -max(1, round(pixels)), weight)
        if font not in self._line_heights:
            self._keeper.create_text(0, 0, font=font)
            self._line_heights[font] = int(
                self._root.tk.call("font", "metrics", font, "-linespace")
            )
        return font

    def font_to_fit(
        self, text: str, width: float, pixels: float, weight: str = "bold", spelled: bool = False
    ) -> Font:
        """The font of this size, or a smaller one in which the text is no wider than `width`."""
        font = self.font_of(pixels, weight, spelled)
        while (measured := self.measure(text, font)) > max(width, 0) and pixels > 4:
            pixels = min(pixels - 1, int(pixels * width / measured))
            font = self.font_of(pixels, weight, spelled)
        return font

    def letter_gap(self, font: Font) -> int:
        """The extra pixels between letters that are drawn one by one."""
        return round(-font[1] * LETTER_GAP) if self.is_spaced else 0

    def spaced(self, text: str) -> str:
        """Text for the eye alone, with its letters as far apart as the player wants them."""
        if not self.is_spaced:
            return text
        # Only in scripts whose letters stand apart anyway, and never before an accent.
        return re.sub(r"(?<=[!-\u052f])(?=[ -\u02ff\u0370-\u052f])", THIN_SPACE, text)

    def line_height(self, font: Font) -> int:
        return self._line_heights[font]

    def _measure(self, text: str, font: Font) -> int:
        return int(self._root.tk.call("font", "measure", font, "-displayof", ".", text))

    def shortened(self, text: str, font: Font, width: float) -> str:
        """The text, or as much as fits with an ellipsis. The whole must be shown elsewhere."""
        kept = len(text)
        shown = text
        while kept and (measured := self.measure(shown, font)) > width:
            kept = min(kept - 1, int(kept * max(width, 0) / measured))
            shown = text[:kept].rstrip() + "…"
        return shown

    def wrapped(self, text: str, font: Font, width: float) -> str:
        """The text with line breaks, for a widget that cannot wrap by itself."""
        if self.measure(text, font) <= width:
            return text
        lines = [""]
        for word in text.split(" "):
            if lines[-1] and self.measure(f"{lines[-1]} {word}", font) > width:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return "\n".join(self.shortened(line, font, width) for line in lines)

    def load_image(self, png: bytes) -> tk.PhotoImage:
        return tk.PhotoImage(master=self._root, data=png)

    def keep_image(self, key: object, bands: list[Band]) -> None:
        if key not in self.images:  # Another picture may have made it meanwhile.
            self.images[key] = bands
            for *_, image in bands:
                self._keeper.create_image(0, 0, image=image)

    def discard(self) -> None:
        self._keeper.destroy()
        self.images.clear()
        self.measure.cache_clear()

    def _style_widgets(self, style: ttk.Style) -> None:
        apply_palette(style, self.colours)
        strong, body = self.font("strong"), self.font("body")
        style.configure("TButton", font=strong, padding=(self.px(16), 0), justify="center")
        # Or each would load Tk's own font as it is made, only to drop it for the one given.
        for kind in ("TEntry", "Text", "TLabel"):
            self._root.option_add(f"*scroller*{kind}.font", body)
        style.configure("TEntry", padding=(self.px(12), 0, self.keys_button, 0))
        style.configure("blocked.TButton", font=body)
        style.configure("TScrollbar", arrowsize=max(TARGET_PIXELS, self.px(24)))
