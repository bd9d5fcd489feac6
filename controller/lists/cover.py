"""What a list's screens may show of it, and what they need the lab's PIN for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.pages.controls import Command
from controller.pages.page import Pages
from controller.pages.pins import is_unlocked, unlock

Action = Callable[[], object]


class AnswerCover:
    """The answers show by themselves unless a PIN guards them or the window is on a projector."""

    def __init__(self, nav: Pages, changed: Action, needs_pin: bool) -> None:
        self._nav = nav
        self._changed = changed
        self._needs_pin = needs_pin
        self._wish: bool | None = None  # To show the answers or not, once she has said.
        self._hints_may_be_answers = False
        self._wants_one_line = False

    @property
    def is_unlocked(self) -> bool:
        return not self._needs_pin or is_unlocked(self._nav)

    @property
    def showing(self) -> bool:
        wanted = not self._nav.display.is_projecting() if self._wish is None else self._wish
        return wanted and self.is_unlocked

    @property
    def showing_one_line(self) -> bool:
        """For a question about how the list is read, which needs no more of it."""
        return self.showing or (self._wants_one_line and self.is_unlocked)

    @property
    def hints_too(self) -> bool:
        return self._hints_may_be_answers and not self.showing

    def command(self) -> Command:
        label = "Hide answers" if self.showing else "Show answers"
        turn = self.to_read(partial(self._show, not self.showing))
        return Command("show", label, turn, "S", hint=True)

    def one_line_commands(self, label: str) -> list[Command]:
        show = self.to_read(partial(setattr, self, "_wants_one_line", True))
        return [] if self.showing_one_line else [Command("show", label, show, "S", hint=True)]

    def show_for_proofreading(self) -> None:
        self._wish = True

    def cover_hints(self) -> None:
        """Read in a new way, any column may hold the answers."""
        self._hints_may_be_answers = not self.showing

    def to_change(self, action: Action) -> Action:
        return partial(self.unlock, "change lists", action)

    def to_read(self, action: Action) -> Action:
        return partial(self.unlock, "read the answers", action)

    def unlock(self, purpose: str, then: Action) -> None:
        if self._needs_pin:
            unlock(self._nav, purpose, then)
        else:
            then()

    def _show(self, wish: bool) -> None:
        self._wish, self._hints_may_be_answers = wish, False
        self._changed()
        self._nav.display.say(f"The answers are {'showing' if self.showing else 'hidden'}.")
