"""The sign for "language" that a child knows without reading."""

from __future__ import annotations

import math
import tkinter as tk
from functools import cache


def globe(widget: tk.Misc, size: int, colour: str) -> str:
    """The name of an image that Tk alone holds. A button has one, and the footer another."""
    name, data = f"globe{widget.winfo_class()}", _bitmap(size)
    widget.tk.call("image", "create", "bitmap", name, "-data", data, "-foreground", colour)
    return name


@cache
def _bitmap(size: int) -> str:
    """Every start draws one, so only a quarter is worked out, and the rest is its reflection."""
    pen = max(1.3, size / 15) / size  # Half a line's width, where the radius is 1.

    def is_ink(x: float, y: float) -> bool:
        rim, meridian = math.hypot(x, y), math.hypot(x / 0.45, y)
        is_line = abs(meridian - 1) < 2 * pen or abs(y - 0.35) < pen
        return rim < 1 and (rim > 1 - 2 * pen or is_line)

    half, rows = [1 - (2 * each + 1) / size for each in range((size + 1) // 2)], []
    for y in half:
        left = "".join("01"[is_ink(x, y)] for x in half)
        rows.append(int(left[: size // 2] + left[::-1], 2).to_bytes((size + 7) // 8, "little"))
    octets = ", ".join(map(hex, b"".join(rows[: size // 2] + rows[::-1])))
    return (
        f"#define g_width {size}\n#define g_height {size}\nstatic char g_bits[] = {{ {octets} }};"
    )
