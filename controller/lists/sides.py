"""The one question about two columns: which is guessed, and what is the other?"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.lists.cover import Cover
from controller.pages.controls import Choice, Command
from controller.pages.page import Page, Pages
from model.list_reader import Alternative, Sides
from model.puzzles.editing import covered, lengths_of, shortened

ROLES = {"clue": "A clue", "category": "A category"}  # In the order of `Sides.answers`.
PURPOSE = "read the list in another way"


class SidesPage(Page):
    title = "Which side should pupils guess?"
    default = "ok"
    invitation = "Press Enter if that is right, or W to swap the sides."
    back_label = "Not now"
    help = (
        "Nothing in your list says which of its two sides is the word to guess. W swaps them.",
        "A clue belongs to one word, as a translation or a definition does. A category is shared "
        "by several, and you can choose which categories are played.",
        "A header such as word,clue or French,English above the list saves this question.",
    )

    def __init__(
        self, nav: Pages, cover: Cover, sides: Sides, then: Callable[[Alternative], object]
    ) -> None:
        super().__init__(nav)
        self.guessed, role = divmod(sides.current, len(ROLES))
        self.role = Choice("role", "The other side is", ROLES, list(ROLES)[role])
        self.focus = "ok"
        self._cover = cover
        self._sides = sides
        self._then = then

    @property
    def status(self) -> str:
        if self._cover.is_unlocked:
            return "This is the first row of your list."
        return "This is the first row of your list. It takes the teacher's PIN to see it whole."

    @property
    def board(self) -> str:
        return "".join(covered(puzzle).phrase for puzzle in self._answer.sample[:1])

    def heading(self, side: int) -> str:
        return "Pupils guess" if side == self.guessed else f"The {self.role.value}"

    def cell(self, side: int) -> str:
        if self._cover.is_unlocked:
            return shortened(self._sides.first_row[side])
        for puzzle in self._sides.answers[self._sides.current].sample[:1]:
            shown = covered(puzzle)
            hint = shown.category if self._sides.current % len(ROLES) else shown.clue
            return lengths_of(puzzle) if side == self.guessed else shortened(hint)
        return "(hidden)"

    def describe(self) -> tuple[str, ...]:
        return (self.status, *self._row())

    def opening(self) -> tuple[str, ...]:
        return tuple(self._row())

    def commands(self) -> list[Command]:
        swap = partial(self._cover.unlock, PURPOSE, self._swap)
        commands = [
            Command("ok", "That is right", self._accept, once=True),
            Command("swap", "Swap sides", swap, "W", hint=True),
            Command("other", "Clue or category", self._change_role, "C", hint=True),
        ]
        if not self._cover.is_unlocked:
            show = self._cover.to_read(lambda: None)
            commands.append(Command("show", "Show the row", show, "S", hint=True))
        return commands

    @property
    def _answer(self) -> Alternative:
        return self._sides.answers[self.guessed * len(ROLES) + list(ROLES).index(self.role.value)]

    def _row(self) -> list[str]:
        return [f"{self.heading(at)}: {self.cell(at)}" for at in (self.guessed, 1 - self.guessed)]

    def _swap(self) -> None:
        self.guessed = 1 - self.guessed
        self.nav.display.say(*self._row())

    def _change_role(self) -> None:
        self.role.step(1)
        self.nav.display.say(*self._row())

    def _accept(self) -> None:
        if self._answer == self._sides.answers[self._sides.current]:
            self._then(self._answer)
        else:
            self._cover.unlock(PURPOSE, partial(self._then, self._answer))
