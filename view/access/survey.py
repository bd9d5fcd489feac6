"""Goes over the window in reading order, and makes a snapshot. It knows nothing of any one screen.

Controls describe themselves, texts are read from their labels, and what is drawn is told in the
page's own words.
"""

from __future__ import annotations

import tkinter as tk
from collections.abc import Hashable, Iterator, Sequence
from itertools import count
from tkinter import ttk
from typing import NamedTuple, Protocol

from controller.pages.dialogs import Dialog
from controller.pages.key_names import name_of_key
from controller.shell.navigator import Navigator
from model.language import _
from model.puzzles.letters import BLANK
from model.speech import Voiced
from view.access.snapshot import WINDOW, Node, Role, Snapshot, State
from view.frame.bubbles import Bubbles
from view.frame.footer import Footer
from view.input.focus import Focus
from view.input.keyboard import Keyboard
from view.layout.control import Control, edges_of
from view.layout.description import Description, Edges
from view.layout.screen import Screen
from view.voice.ear import for_the_ear, with_pause

ROLES = {  # Any other is a group.
    "button": Role.PUSH_BUTTON,
    "edit": Role.TEXT,
    "choice": Role.SPIN_BUTTON,
    "list": Role.LIST,
    "text": Role.LIST,  # The arrows read it a line at a time.
    "chart": Role.CHART,
    "row": Role.LIST_ITEM,
    "line": Role.LIST_ITEM,
    "item": Role.LIST_ITEM,
    "cell": Role.CELL,
    "key": Role.PUSH_BUTTON,
}
HOLDERS = {"cell": Role.TABLE, "item": Role.LIST}  # What a control with such parts is.
STATES = {"unavailable": State.UNAVAILABLE, "hidden": State.PROTECTED, "ticked": State.CHECKED}
IDS = count(WINDOW + 1)


class Shown(Protocol):
    """The window, as a screen reader needs it."""

    root: tk.Tk
    nav: Navigator
    screen: Screen | None
    focus: Focus
    keyboard: Keyboard
    bubbles: Bubbles
    footer: Footer


class Target(NamedTuple):
    """What a request about a node acts on."""

    control: Control
    told: Description


def in_a_row(lines: Sequence[str]) -> str:
    """As one text, with a pause between them."""
    words = [line.strip() for line in lines if line.strip()]
    return " ".join([*map(with_pause, words[:-1]), *words[-1:]])


def in_words(line: str) -> str:
    """Text stays as it is written, for braille. Only blanks and drawn arrows are reworded."""
    if isinstance(line, Voiced):
        line = in_a_row([part.text for part in line.parts])
    return for_the_ear(line) if BLANK in line else line.replace(" ==> ", ", ")


class Survey:
    def __init__(self, window: Shown, screen: Screen, known: dict[Hashable, int]) -> None:
        """What was `known` to the last survey of the same page keeps its id."""
        self._window, self._screen, self._known = window, screen, known
        self._corner = edges_of(window.root)[:2]
        self._view = self._edges(screen.root.master)
        self._nodes = {WINDOW: Node(window.root.title(), Role.CLIENT, self._edges(window.root))}
        self._focus = WINDOW
        self.ids: dict[Hashable, int] = {}
        self.targets: dict[int, Target] = {}
        self.errors: list[str] = []
        self._add_page()
        hints = ". ".join(f"{name_of_key(key)}: {does}" for key, does in window.footer.hints)
        self._add(
            "hints", WINDOW, Node(_("Keys"), Role.STATUS_BAR, self._edges(window.footer), hints)
        )
        self.snapshot = Snapshot(self._nodes, self._focus)

    def _add_page(self) -> None:
        page, bubbles = self._screen.page, self._window.bubbles
        whole = Node(_(page.title), Role.GROUPING, self._view)
        if isinstance(page, Dialog):
            whole = whole._replace(role=Role.DIALOG, description=in_words(page.text))
        group = self._add("page", WINDOW, whole)
        if notice := self._window.nav.notice:
            self._add("notice", group, Node(notice, Role.ALERT, self._edges(bubbles.notice)))
        if job := page.job:
            bar = Node(job.label, Role.PROGRESS_BAR, self._edges(bubbles.progress))
            self._add("job", group, bar._replace(value=f"{job.progress:.0%}"))
        widgets = list(self._showing(self._screen.root))
        widgets.sort(key=lambda widget: isinstance(widget, Control) and widget.in_header)
        canvases = [widget for widget in widgets if isinstance(widget, tk.Canvas)]
        pictures = [canvas for canvas in canvases if not isinstance(canvas, Control)] or canvases
        texts = {each: str(each["text"]) for each in widgets if isinstance(each, ttk.Label)}
        for widget in widgets:
            if widget in pictures[:1]:
                self._add_drawings(group, pictures, set(texts.values()))
            if isinstance(widget, Control):
                self._add_control(group, widget)
            elif isinstance(widget, ttk.Label) and (text := texts[widget].strip()):
                label = Node(in_words(text), Role.STATIC_TEXT, self._edges(widget))
                self._add(str(widget), group, label._replace(state=State.READ_ONLY))

    def _showing(self, parent: tk.Misc) -> Iterator[tk.Misc]:
        """Boxes are filled from the top down, so the order of making is the order of reading."""
        for widget in parent.children.values():
            if widget not in self._screen.hidden and widget.winfo_manager():
                yield widget
                if not isinstance(widget, Control):
                    yield from self._showing(widget)

    def _add_drawings(self, group: int, pictures: Sequence[tk.Misc], written: set[str]) -> None:
        lefts, tops, rights, bottoms = zip(*map(self._edges, pictures), strict=True)
        edges = (min(lefts), min(tops), max(rights), max(bottoms))
        role = Role.STATIC_TEXT if isinstance(pictures[0], Control) else Role.GRAPHIC
        for place, line in enumerate(self._screen.page.describe()):
            if line not in written and (words := in_words(line)):
                self._add(("drawn", place), group, Node(words, role, edges))

    def _add_control(self, group: int, control: Control) -> None:
        told, name = control.describe(), control.control_name
        node = _node(told, self._edges(control))
        if told.current:
            node = node._replace(role=HOLDERS.get(told.current.role, node.role))
        if told.role == "button" and control.command == self._screen.page.default:
            node = node._replace(state=node.state | State.DEFAULT)
        number = focus = self._add(("control", name), group, node)
        self.targets[number] = Target(control, told)
        parts = {part.place: part for part in control.parts()}
        if told.current:
            parts[told.current.place] = told.current
        for place, part in parts.items():
            inner = _node(part, self._edges_of_part(node.edges, part.edges))
            is_current = part is told.current
            if part.role != "key":
                chosen = State.SELECTED if is_current else State.NORMAL
                inner = inner._replace(state=inner.state | State.SELECTABLE | chosen)
            added = self._add(("part", name, place), number, inner)
            self.targets[added] = Target(control, part)
            focus = added if is_current else focus
        if control is self._window.focus.control:
            self._focus = focus
        if told.error:
            edges = node.edges if self.errors else self._edges(self._window.bubbles.error)
            self._add(("error", name), group, Node(told.error, Role.ALERT, edges))
            self.errors.append(told.error)

    def _add(self, key: Hashable, parent: int, node: Node) -> int:
        number = self.ids[key] = self._known.get(key) or next(IDS)
        left, top, right, bottom = node.edges
        is_out = left == right or bottom <= self._view[1] or top >= self._view[3]
        if is_out and parent != WINDOW:
            node = node._replace(state=node.state | State.OFF_SCREEN)
        self._nodes[number] = node._replace(parent=parent)
        holder = self._nodes[parent]
        self._nodes[parent] = holder._replace(children=(*holder.children, number))
        return number

    def _edges(self, widget: tk.Misc) -> Edges:
        return _moved(edges_of(widget), -self._corner[0], -self._corner[1])

    def _edges_of_part(self, control: Edges, part: Edges | None) -> Edges:
        return _moved(part or (0, 0, 0, 0), control[0], control[1])


def _moved(edges: Edges, across: int, down: int) -> Edges:
    left, top, right, bottom = (round(edge) for edge in edges)
    return left + across, top + down, right + across, bottom + down


def _node(told: Description, edges: Edges) -> Node:
    role = ROLES.get(told.role, Role.PUSH_BUTTON if told.action else Role.GROUPING)
    name, note, value = in_words(told.name), in_words(told.note), told.value
    if told.role == "row":  # Its other columns belong to its name, which no reader leaves out.
        name, note = "; ".join(filter(None, (name, *note.split("\n")))), ""
    if told.state in ("ticked", "not ticked"):
        role = Role.CHECK_BUTTON
    elif told.state not in STATES:
        value = value or _(told.state)
    position = "" if told.current else told.position
    return Node(
        name,
        role,
        edges,
        value if value or role == Role.TEXT else None,
        " ".join(
            filter(
                None, (told.error and _("Error: {error}").format(error=told.error), note, position)
            )
        ),
        State.FOCUSABLE | STATES.get(told.state, State.NORMAL),
        name_of_key(told.key),
        _(told.action),
    )
