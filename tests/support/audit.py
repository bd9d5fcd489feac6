"""Looks over whatever the window shows, and lists what would shut a pupil out.

It reads the widgets and the drawn items themselves, so it knows nothing of any one screen.
"""

import math
import tkinter as tk
from itertools import combinations
from tkinter import ttk

from view.layout.control import Control
from view.style.colours import contrast
from view.widgets.chooser import Chooser
from view.widgets.key_grid import KeyGrid

LEAST_BUTTON, LEAST_TARGET, LEAST_OUTLINE_CONTRAST = 44, 24, 3
UNFRAMED = ("bare.TButton", "tab.TButton")  # Their text alone shows where they are.


def audit(app, may_scroll=True):
    """The faults, each as "kind: detail"."""
    app.come_to_rest()
    widgets = [widget for widget in app.widgets() if widget not in app.window.focus.ring]
    return [
        *lost_focus(app),
        *missing(app),
        *nameless(app),
        *clipping(app, widgets, may_scroll),
        *overlaps([widget for widget in widgets if str(widget).startswith(str(app.screen.root))]),
        *overlaps([app.window.footer]),
        *weak_contrast(app, widgets),
        *small_targets(widgets),
        *small_keys(app, widgets),
        *walk_with_tab(app, widgets),
    ]


def edges(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return x, y, x + widget.winfo_width(), y + widget.winfo_height()


def inside(inner, outer, slack=0):
    starts = all(inner[n] >= outer[n] - slack for n in (0, 1))
    return starts and all(inner[n] <= outer[n] + slack for n in (2, 3))


def meet(a, b):
    return min(a[2], b[2]) > max(a[0], b[0]) and min(a[3], b[3]) > max(a[1], b[1])


def name_of(widget):
    text = widget["text"] if widget.winfo_class() in ("TLabel", "TButton") else ""
    return str(text or getattr(widget, "control_name", "") or type(widget).__name__)


def lost_focus(app):
    focused = app.root.focus_lastfor()
    if not isinstance(focused, Control) or not focused.winfo_viewable():
        yield f"lost focus: it is on {name_of(focused)}"
        return
    sides = [edges(side) for side in app.window.focus.ring if side.winfo_ismapped()]
    around = [
        pick(side[n] for side in sides or [(0,) * 4]) for n, pick in enumerate((min, min, max, max))
    ]
    if (
        len(sides) < 4
        or not inside(edges(focused), around)
        or not inside(around, edges(focused), 30)
    ):
        yield f"lost focus: no ring around {name_of(focused)}"
    for bubble in (app.window.bubbles.notice, app.window.bubbles.error):
        left, top, right, bottom = edges(focused)
        edge = (bottom - top) // 5  # A control as tall as the screen cannot be kept wholly clear.
        if bubble.winfo_ismapped() and meet(
            edges(bubble), (left, top + edge, right, bottom - edge)
        ):
            yield f"lost focus: {name_of(focused)} is under a message"
    view = edges(app.window.scroller)
    if not inside(edges(focused), view):
        yield f"lost focus: {name_of(focused)} is out of view"


def is_operable(widget):
    clickable = widget.bind("<Button-1>") and isinstance(widget, Control)
    return (
        widget.winfo_class() in ("TButton", "TEntry", "Text")
        or clickable
        or isinstance(widget, Control)
    )


def walk_with_tab(app, widgets):
    start, reached = app.root.focus_lastfor(), []
    app.window.scanner.tabs = 0
    for _ in widgets:
        app.tap("Tab")
        focused = app.root.focus_lastfor()
        if focused in reached:
            break
        reached.append(focused)
        yield from lost_focus(app)
        spoken = focused.spoken() if isinstance(focused, Control) else ""
        if not spoken.split("\n")[-1].split(",")[0].strip():
            yield f"no spoken name: {name_of(focused)}"
        if focused is start:
            break
    app.window.scanner.tabs = 0  # Or the tour's next Tab would bring the offer of more.
    for widget in filter(is_operable, widgets):
        # The arrows of a chooser, say, are worked through the control that they are part of.
        if not any(f"{widget}.".startswith(f"{stop}.") for stop in reached):
            yield f"out of Tab's reach: {name_of(widget)}"


def nameless(app):
    for control in filter(Control.is_showing, app.screen.controls.values()):
        if not all(told.name.strip() for told in (control.describe(), *control.parts())):
            yield f"no name for a screen reader: {name_of(control)}"


def missing(app):
    for parent in (app.screen.root, *app.widgets(app.screen.root)):
        for widget in parent.grid_slaves():
            if not widget.winfo_ismapped() and widget.winfo_reqheight() > 1:
                yield f"missing: {name_of(widget)} has a place and does not show"


def text_items(canvas):
    for item in canvas.find_all():
        if canvas.type(item) == "text" and canvas.itemcget(item, "text") and canvas.bbox(item):
            yield item


def clipping(app, widgets, may_scroll):
    content = app.screen.root
    if not may_scroll and content.winfo_reqheight() > app.window.scroller.winfo_height():
        yield f"clipped: {content.winfo_reqheight() - app.window.scroller.winfo_height()} px scroll"
    for widget in widgets:
        if widget is not content and not inside(edges(widget), edges(widget.master)):
            yield f"clipped: {name_of(widget)} sticks out"
        is_text = widget.winfo_class() in ("TLabel", "TButton")
        wanted = (0, 0, widget.winfo_reqwidth(), widget.winfo_reqheight())
        size = (0, 0, widget.winfo_width(), widget.winfo_height())
        if is_text and not inside(wanted, size):
            yield f"clipped: {name_of(widget)} needs {wanted[2:]} and has {size[2:]}"
        if isinstance(widget, tk.Canvas):
            items = widget.find_all()
            if getattr(widget, "is_cropped", False):  # Only a wheel's labels may be cut with it.
                items = [item for item in text_items(widget) if "label" not in widget.gettags(item)]
            for item in items:
                # Tk pads the box of a text by a pixel, and the hint bar's rule runs off its end.
                if widget.type(item) != "line" and not inside(widget.bbox(item) or size, size, 2):
                    yield f"clipped: a {widget.type(item)} of {name_of(widget)}"


def overlaps(widgets):
    boxes = []
    for widget in widgets:
        if widget.winfo_class() in ("TLabel", "TButton", "TEntry", "Text"):
            boxes.append((name_of(widget), edges(widget)))
        elif isinstance(widget, tk.Canvas):
            x, y = edges(widget)[:2]
            for item in text_items(widget):
                if not widget.gettags(item).count("label"):  # A slanted label's box says nothing.
                    left, top, right, bottom = widget.bbox(item)
                    lead = (bottom - top) // 8  # The blank above and below the letters.
                    box = (x + left + 1, y + top + lead, x + right - 1, y + bottom - lead)
                    boxes.append((widget.itemcget(item, "text"), box))
    for (first, a), (second, b) in combinations(boxes, 2):
        if meet(a, b):
            yield f"overlap: {first} and {second}"


def colour_of(widget, option):
    own = widget[option] if option in widget.keys() else ""  # noqa: SIM118 (Not a dict.)
    style = widget["style"] or widget.winfo_class() if isinstance(widget, ttk.Widget) else ""
    return str(own) or str(ttk.Style(widget).lookup(style, option))


def stamped(canvas, item):
    """The name, the colour and the centre of the smooth shape that an image is part of."""
    shown, (x, y) = canvas.itemcget(item, "image"), canvas.coords(item)
    return next(
        (name, colour, (x - across, y - down))
        for (name, _, colour, _), bands in canvas.look.images.items()
        for across, down, image in bands
        if str(image) == shown
    )


def colour_under(canvas, item):
    left, top, right, bottom = canvas.bbox(item)
    x, y = (left + right) / 2, (top + bottom) / 2
    below = canvas.find_overlapping(x, y, x, y)
    for other in reversed(below[: below.index(item)] if item in below else below):
        if "lines" in canvas.gettags(other):
            continue
        if canvas.type(other) == "image":
            name, colour, centre = stamped(canvas, other)
            if name[0] == "disc" and name[2] <= math.dist((x, y), centre) <= name[1]:
                return colour
        elif canvas.type(other) not in ("text", "line") and canvas.itemcget(other, "fill"):
            return canvas.itemcget(other, "fill")
    return str(canvas["background"])


def weak_contrast(app, widgets):
    colours = app.window.look.colours
    least = 7 if app.room.settings["theme"] == "contrast" else 4.5
    pairs = []
    for widget in widgets:
        kind = widget.winfo_class()
        if kind in ("TLabel", "TButton", "Text", "TEntry"):
            ground = "fieldbackground" if kind == "TEntry" else "background"
            pairs.append(
                (name_of(widget), colour_of(widget, "foreground"), colour_of(widget, ground), least)
            )
        is_button = kind == "TButton" and not str(widget["style"]).endswith(UNFRAMED)
        if is_button or kind == "TEntry" or isinstance(widget, Chooser):
            around = colour_of(widget.master, "background")
            is_drawn = kind != "TFrame" or colour_of(widget, "relief") == "raised"
            outline = colour_of(widget, "bordercolor") if is_drawn else around
            pairs.append((f"outline of {name_of(widget)}", outline, around, LEAST_OUTLINE_CONTRAST))
        if isinstance(widget, tk.Canvas):
            for item in text_items(widget):
                ink = widget.itemcget(item, "fill")
                pairs.append(
                    (widget.itemcget(item, "text"), ink, colour_under(widget, item), least)
                )
            if widget.find_withtag("pointer"):
                edge, *_, fill = (stamped(widget, x)[1] for x in widget.find_withtag("pointer"))
                pairs.append(("the pointer", fill, edge, LEAST_OUTLINE_CONTRAST))
    for surface in (colours.ground, colours.panel):
        pairs.append(("the focus ring", str(app.window.focus.ring[0]["background"]), surface, 3))
    for name, ink, ground, needed in pairs:
        if contrast(ink, ground) < needed:
            yield f"weak contrast: {name} is {ink} on {ground}"


def small_targets(widgets):
    for widget in widgets:
        sizes = []
        if is_operable(widget) or widget.winfo_class() == "TScrollbar":
            keys = getattr(widget, "cells", {})
            sizes = [edges(widget), *(keys.values() if isinstance(keys, dict) else ())]
        is_button = widget.winfo_class() == "TButton" and isinstance(widget, Control)
        for left, top, right, bottom in sizes:
            if right - left < LEAST_TARGET or bottom - top < (
                LEAST_BUTTON if is_button else LEAST_TARGET
            ):
                yield f"small target: {name_of(widget)} is {right - left} by {bottom - top}"


def small_keys(app, widgets):
    """From a window of 1024 up, so on any screen of 1366 by 768, each key suits a finger."""
    grids = [each for each in widgets if isinstance(each, KeyGrid)]
    for grid in grids if app.window.look.width >= 1024 else ():
        for key, (left, top, right, bottom) in grid.cells.items():
            if min(right - left, bottom - top) < LEAST_BUTTON:
                yield f"small key: {key} is {right - left} by {bottom - top}"
    for field in (each for each in widgets if each.winfo_class() == "TEntry" and not grids):
        left, top, right, bottom = edges(field.keys_button)
        if not field.keys_button.winfo_ismapped() or min(right - left, bottom - top) < LEAST_BUTTON:
            yield f"no keys: {name_of(field)} has no button for them that suits a finger"
