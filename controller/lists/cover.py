"""What a list's screens may show of it, and what they need the lab's PIN for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.pages.controls import Command
from controller.pages.page import Pages
from controller.pages.pins import is_unlocked, unlock

Action = Callable[[], object]


class Cover:
    def __init__(self, nav: Pages, changed: Action) -> None:
        self.showing = False
        self.hints_too = False
        self._nav = nav
        self._changed = changed

    @property
    def is_unlocked(self) -> bool:
        return is_unlocked(self._nav)

    def command(self) -> Command:
        label = "Hide answers" if self.showing else "Show answers"
        return Command("show", label, self.to_read(self._toggle), "S", hint=True)

    def cover_hints(self) -> None:
        """Read in a new way, any column may hold the answers."""
        self.hints_too = not self.showing

    def to_change(self, action: Action) -> Action:
        return partial(self.unlock, "change lists", action)

    def to_read(self, action: Action) -> Action:
        return partial(self.unlock, "read the answers", action)

    def unlock(self, purpose: str, then: Action) -> None:
        unlock(self._nav, purpose, then)

    def _toggle(self) -> None:
        self.showing, self.hints_too = not self.showing, False
        self._changed()
        self._nav.display.say(f"The answers are {'showing' if self.showing else 'hidden'}.")
