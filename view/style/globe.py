"""The sign for "language" that a child knows without reading."""

from __future__ import annotations

import math
import tkinter as tk


def globe(widget: tk.Misc, size: int, colour: str) -> str:
    """The name of an image that Tk alone holds. A button has one, and the footer another."""
    pen = max(1.3, size / 15) / size  # Half a line's width, where the radius is 1.

    def is_ink(across: int, down: int) -> bool:
        x, y = (2 * (each + 0.5) / size - 1 for each in (across, down))
        rim, meridian = math.hypot(x, y), math.hypot(x / 0.45, y)
        is_line = abs(meridian - 1) < 2 * pen or abs(abs(y) - 0.35) < pen
        return rim < 1 and (rim > 1 - 2 * pen or is_line)

    octets = (
        hex(sum(is_ink(start + bit, down) << bit for bit in range(8)))
        for down in range(size)
        for start in range(0, size, 8)
    )
    head = f"#define g_width {size}\n#define g_height {size}\nstatic char g_bits[] = "
    name, data = f"globe{widget.winfo_class()}", f"{head}{{ {', '.join(octets)} }};"
    widget.tk.call("image", "create", "bitmap", name, "-data", data, "-foreground", colour)
    return name
