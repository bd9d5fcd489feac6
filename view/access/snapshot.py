"""The window at one moment, as plain data in the terms of Microsoft Active Accessibility (MSAA).

A screen reader's questions arrive in the middle of Tk's own work, when a call to Tk would crash the
program. So they are answered from this. The numbers are those of `oleacc.h` and `winuser.h`.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum, IntFlag
from typing import NamedTuple

WINDOW = 0  # The id of the node that holds all the others. No other id is ever used twice.


class Role(IntEnum):
    ALERT = 0x08
    CLIENT = 0x0A
    CHART = 0x11
    DIALOG = 0x12
    GROUPING = 0x14
    STATUS_BAR = 0x17
    TABLE = 0x18
    CELL = 0x1D
    LIST = 0x21
    LIST_ITEM = 0x22
    GRAPHIC = 0x28
    STATIC_TEXT = 0x29
    TEXT = 0x2A
    PUSH_BUTTON = 0x2B
    CHECK_BUTTON = 0x2C
    PROGRESS_BAR = 0x30
    SPIN_BUTTON = 0x34


class State(IntFlag):
    NORMAL = 0
    UNAVAILABLE = 0x1
    SELECTED = 0x2
    FOCUSED = 0x4
    CHECKED = 0x10
    READ_ONLY = 0x40
    DEFAULT = 0x100
    OFF_SCREEN = 0x10000
    FOCUSABLE = 0x100000
    SELECTABLE = 0x200000
    PROTECTED = 0x20000000


class AccessEvent(IntEnum):
    REORDER = 0x8004
    FOCUS = 0x8005
    STATE = 0x800A
    PLACE = 0x800B
    NAME = 0x800C
    DESCRIPTION = 0x800D
    VALUE = 0x800E
    LIVE_REGION = 0x8019


class Node(NamedTuple):
    name: str
    role: Role
    edges: tuple[int, int, int, int] = (0, 0, 0, 0)  # From the window's corner, so it may move.
    value: str | None = None
    description: str = ""
    state: State = State.NORMAL
    shortcut: str = ""
    action: str = ""
    parent: int = WINDOW
    children: tuple[int, ...] = ()  # In reading order.


class Request(NamedTuple):
    """What a screen reader asked for, to be done once Tk is ready."""

    node: int
    verb: str  # "focus", "act", "write", or "return" when the window has the keyboard again.
    text: str = ""


class Snapshot(NamedTuple):
    nodes: dict[int, Node]
    focus: int = WINDOW

    def lineage(self, number: int) -> list[int]:
        """A node, and each that it lies in."""
        line = [number]
        while line[-1] != WINDOW:
            line.append(self.nodes[line[-1]].parent)
        return line

    def at(self, x: int, y: int, within: int) -> int | None:
        """The innermost node at a point. Of two that overlap, a message or the smaller wins."""

        def holds(number: int) -> bool:
            left, top, right, bottom = self.nodes[number].edges
            return left <= x < right and top <= y < bottom

        def rank(number: int) -> tuple[bool, int]:
            left, top, right, bottom = self.nodes[number].edges
            return self.nodes[number].role != Role.ALERT, (right - left) * (bottom - top)

        found = within if holds(within) else None
        while found is not None and (inner := list(filter(holds, self.nodes[found].children))):
            found = min(inner, key=rank)
        return found


EMPTY = Snapshot({WINDOW: Node("", Role.CLIENT)})
EVENTS = {
    "children": AccessEvent.REORDER,
    "name": AccessEvent.NAME,
    "value": AccessEvent.VALUE,
    "state": AccessEvent.STATE,
    "description": AccessEvent.DESCRIPTION,
}


def changes(old: Snapshot, new: Snapshot) -> Iterator[tuple[AccessEvent, int]]:
    """Each event to raise, with its node. The focus is last, so that nothing cuts it short."""
    for number, node in new.nodes.items():
        before = old.nodes.get(number, node)
        for part, event in EVENTS.items():
            # NVDA would say a field's whole text at each key: the very word being spelled.
            is_typing = event == AccessEvent.VALUE and node.role == Role.TEXT
            if getattr(before, part) != getattr(node, part) and not is_typing:
                yield event, number
    if new.focus != old.focus:
        yield AccessEvent.FOCUS, new.focus
    elif new.nodes[new.focus].edges != old.nodes[old.focus].edges:
        yield AccessEvent.PLACE, new.focus  # A magnifier follows it.
