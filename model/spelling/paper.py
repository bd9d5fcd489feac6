"""A test that the teacher reads aloud. As on paper, any answer can be changed until the end.

The window writes in any box and then finishes. The console goes from word to word, and `back`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from model.game import Event, Events, Move, Refusal, check_offered
from model.language import _
from model.marking import Marking
from model.marking.forms import tidy
from model.spelling.rules import CHANGE_WAY, LONGEST_RECORDED, SKIP, SKIPPED, Mark, Spelling

WRITE, FINISH = "write", Move("finish")
BACK = "back"


def write(place: int, text: str) -> Move:
    return Move(WRITE, f"{place} {text}")


@dataclass(frozen=True)
class PaperTest(Spelling):
    boxes: Mapping[int, Marking] = field(default_factory=dict)  # By their places in `words`.
    place: int = 0  # Of the word that the console is at.
    is_finished: bool = False

    @property
    def turn(self) -> int:
        return self.place

    @property
    def over(self) -> bool:
        return self.is_finished

    @property
    def first_tries(self) -> tuple[Marking, ...]:
        return tuple(self.boxes.get(place, SKIPPED) for place in range(len(self.words)))

    @property
    def marks(self) -> tuple[Mark, ...]:
        if self.over:
            return super().marks
        return tuple("answered" if each.typed else "to come" for each in self.first_tries)

    @property
    def empty_places(self) -> list[int]:
        return [place for place, each in enumerate(self.first_tries) if not each.typed]

    def describe(self, in_window: bool = False) -> tuple[str, ...]:
        typed = "" if self.over else self.boxes.get(self.place, SKIPPED).typed
        return (
            *super().describe(in_window),
            *([_("You typed: {typed}").format(typed=typed)] if typed else []),
        )

    def play(self, move: Move) -> tuple[PaperTest, Events]:
        if move.verb == CHANGE_WAY:
            raise Refusal(_("Your teacher reads the words of this test."))
        if move.verb == WRITE and not self.over:
            place, _unused, text = move.text.partition(" ")
            return replace(self, stage="waiting").written(int(place), text)
        if move == FINISH and not self.over:
            return self.finished()
        check_offered(self, Move("answer") if move == SKIP else move)
        if move.verb == "next":
            return self.turned_to(min(self.empty_places, default=len(self.words) - 1))
        return self.typed_in_the_console(tidy(move.text), skips=move == SKIP)

    def typed_in_the_console(self, typed: str, skips: bool) -> tuple[PaperTest, Events]:
        command = "" if self.marked(self.word, typed).right else typed.lower()
        if command == BACK:
            if not self.place:
                raise Refusal(_("This is the first word."))
            return self.turned_to(self.place - 1)
        earlier = self.boxes.get(self.place, SKIPPED).typed
        if skips or command == SKIP.verb:
            typed = ""
        elif not (typed or earlier):
            raise Refusal(_("Type the word, or skip to move on."))
        after, noted = self.written(self.place, typed or earlier)
        is_last = self.place == len(self.words) - 1
        after, events = after.finished() if is_last else after.turned_to(self.place + 1)
        return after, (*noted, *events)

    def written(self, place: int, text: str) -> tuple[PaperTest, Events]:
        if not 0 <= place < len(self.words):
            raise Refusal(_("The test has no such word."))
        marking = self.marked(self.words[place], text) if tidy(text) else SKIPPED
        marking = marking._replace(typed=marking.typed[:LONGEST_RECORDED])
        noted = Event("noted", _("Noted."), answered=self.answered(self.words[place], marking))
        return replace(self, boxes={**self.boxes, place: marking}), (noted,)

    def turned_to(self, place: int) -> tuple[PaperTest, Events]:
        after = replace(self, stage="asking", place=place)
        return after, after.asked()

    def finished(self) -> tuple[PaperTest, Events]:
        blanks = tuple(
            Event(
                "blank",
                _("Word {number} was left empty.").format(number=self.number(place)),
                answered=self.answered(word, SKIPPED),
            )
            for place, word in enumerate(self.words)
            if place not in self.boxes
        )
        after = replace(self, stage="waiting", is_finished=True)
        return after, (*blanks, *after.ending())
