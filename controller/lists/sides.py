"""A list with two sides: asking which one pupils spell, and turning its pairs round."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.library import LibraryList
from controller.lists.cover import AnswerCover
from controller.pages.controls import Choice, Command
from controller.pages.page import Page, Pages
from model.game import Refusal
from model.list_reader import Alternative, Sides, typed_puzzle
from model.puzzles.editing import covered, lengths_of, not_in, shortened
from model.puzzles.puzzle import Puzzle, Puzzles

ROLES = {"clue": "A clue", "category": "A category"}  # In the order of `Sides.answers`.
PURPOSE = "read the list in another way"


class SidesPage(Page):
    title = "Which side should pupils guess?"
    default = "ok"
    invitation = "Press Enter if that is right, or W to swap the sides."
    back_label = "Not now"
    help = (
        "Nothing in your list says which of its two sides is the word to guess. W swaps them, and "
        "B has pupils guess each side in turn.",
        "A clue belongs to one word, as a translation or a definition does. A category is shared "
        "by several, and you can choose which categories are played.",
        "A header such as word,clue above the list saves this question.",
    )

    def __init__(
        self,
        nav: Pages,
        cover: AnswerCover,
        sides: Sides,
        then: Callable[[Alternative, bool], object],
    ) -> None:
        """`then` is given the reading that was chosen, and whether it is to go both ways."""
        super().__init__(nav)
        self.guessed, role = divmod(sides.current, len(ROLES))
        self.role = Choice("role", "The other side is", ROLES, list(ROLES)[role])
        self.focus = "ok"
        self._cover = cover
        self._sides = sides
        self._then = then

    @property
    def status(self) -> str:
        if self._cover.showing_one_line:
            return "This is the first row of your list."
        if self._cover.is_unlocked:
            return "This is the first row of your list. It is covered, in case the class can see."
        return "This is the first row of your list. It takes the teacher's PIN to see it whole."

    @property
    def board(self) -> str:
        return "".join(covered(puzzle).phrase for puzzle in self._answer.sample[:1])

    def heading(self, side: int) -> str:
        return "Pupils guess" if side == self.guessed else f"The {self.role.value}"

    def cell(self, side: int) -> str:
        if self._cover.showing_one_line:
            return shortened(self._sides.first_row[side])
        first_guessed, is_category = divmod(self._sides.current, len(ROLES))
        for puzzle in self._answer.sample[:1] if side == self.guessed else ():
            return lengths_of(puzzle)
        for puzzle in self._sides.answers[self._sides.current].sample[:1]:
            if self.guessed == first_guessed:  # Once they are swapped, either may be the answer.
                return shortened(covered(puzzle).category if is_category else covered(puzzle).clue)
        return "(hidden)"

    def describe(self) -> tuple[str, ...]:
        return (self.status, *self._row())

    def opening(self) -> tuple[str, ...]:
        return tuple(self._row())

    def commands(self) -> list[Command]:
        swap = partial(self._cover.unlock, PURPOSE, self._swap)
        with_a_clue = self._sides.answers[self.guessed * len(ROLES)]
        both = partial(self._cover.unlock, PURPOSE, partial(self._then, with_a_clue, True))
        return [
            Command("ok", "That is right", self._accept, once=True),
            Command("swap", "Swap sides", swap, "W", hint=True),
            Command("both", "Both ways", both, "B", hint=True, once=True),
            Command("other", "Clue or category", self._change_role, "C", hint=True),
            *self._cover.one_line_commands("Show the row"),
        ]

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
            self._then(self._answer, False)
        else:
            self._cover.unlock(PURPOSE, partial(self._then, self._answer, False))


def turned_round(one: LibraryList, both: bool, language: str) -> LibraryList:
    return one.each_section(partial(turned_pairs, both=both, language=language))


def turned_pairs(puzzles: Puzzles, both: bool, language: str) -> Puzzles:
    """Each clue as a word in that language, in place of its pair or as well."""

    def turned(puzzle: Puzzle) -> Puzzle:
        """A word with no clue that could be played stays as it is."""
        try:
            return typed_puzzle(puzzle.clue, puzzle.category, puzzle.word, language)
        except Refusal:
            return puzzle

    staying = puzzles if both else ()
    return staying + not_in(staying, map(turned, puzzles))
