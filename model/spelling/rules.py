"""A round of Spell it: each word is asked, typed and marked.

In practice a missed word is copied out, and comes back at the end of the round. In a test each
word is asked once, and nothing is told until the last has been answered.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from model.game import Answered, Event, Events, Move, Offer, Refusal, Score, check_offered
from model.language import N_, _
from model.luck import Luck
from model.marking import Marking, Scheme, mark
from model.marking.forms import tidy
from model.marking.scheme import WHEN_NONE_IS_SAVED
from model.spelling import wording
from model.spelling.keys import Keys, keys_for
from model.spelling.rivals import asked_alike
from model.spelling.ways import (
    RECORDED,
    WAYS,
    Question,
    ask,
    first_letter,
    has_a_clue,
    way_for,
    way_named,
)
from model.spelling.words import Word

MOST_RETURNS = 2
LONGEST_RECORDED = 240  # Characters of an answer, for a key that was held down.
# What the console takes as commands, unless one of them is the word.
COMMANDS = ("board", "help", "quit", "redo", "spell", "undo")
# These moves are never listed among the offers, since the console would then ask which is meant.
SKIP = Move("skip")
CHANGE_WAY = "way"  # Its text is the new way, as when the sound turns out not to work.
# A word with no clue is asked in one way in the window, and in another in the console.
TO_WINDOW, TO_CONSOLE = Move("window"), Move("console")
SKIPPED = Marking("skipped", "")

Stage = Literal["waiting", "asking", "copying"]
Mark = Literal["right", "missed", "answered", "now", "to come"]


class Try(NamedTuple):
    place: int  # In `words`.
    marking: Marking


@dataclass(frozen=True)
class Spelling:
    words: tuple[Word, ...]
    luck: Luck
    way: str = "clue"
    is_test: bool = False
    tiles_used: Mapping[str, Sequence[str]] = field(default_factory=dict)  # By the whole list.
    schemes: Mapping[str, Scheme] = field(default_factory=dict)  # By the name of each list.
    rivals: tuple[Word, ...] = ()  # Words of the list that may fit another's question.
    is_set_test: bool = False  # It is a lesson's test, which is asked as the teacher chose.
    out_of: int = 0  # The length of the whole test, if some of it was done earlier.
    in_window: bool = False
    stage: Stage = "waiting"  # For the next word.
    tries: tuple[Try, ...] = ()
    returning: tuple[int, ...] = ()  # Places in `words`.
    miscopied: Marking | None = None
    seen_at: int | None = None  # The turn whose word was on show when the way was changed.
    hinted_at: int | None = None  # The turn that is being asked again, with the first letter.

    why_no_undo = N_("There is no undo in Spell it.")

    @property
    def queue(self) -> tuple[int, ...]:
        """Every word in order: each once, and then the missed ones again."""
        return (*range(len(self.words)), *self.returning)

    @property
    def turn(self) -> int:
        """The place in the queue of the word that is being asked, or else was asked last."""
        return len(self.tries) if self.stage == "asking" else max(len(self.tries) - 1, 0)

    @property
    def word(self) -> Word:
        return self.words[self.queue[self.turn]]

    @property
    def over(self) -> bool:
        return self.stage == "waiting" and len(self.tries) == len(self.queue)

    @property
    def marking(self) -> Marking | None:
        """How the word on show was last typed, when the pupil may see that."""
        hidden = self.stage == "asking" or self.is_test or not self.tries
        return None if hidden else self.miscopied or self.tries[-1].marking

    @property
    def first_tries(self) -> tuple[Marking, ...]:
        return tuple(marking for _unused, marking in self.tries[: len(self.words)])

    @property
    def marks(self) -> tuple[Mark, ...]:
        """How each word of the round stands."""
        marks: list[Mark] = [
            "answered" if self.is_test and not self.over else "right" if each.right else "missed"
            for each in self.first_tries
        ]
        marks += ["to come"] * (len(self.words) - len(marks))
        if self.stage == "asking":
            marks[self.queue[self.turn]] = "now"
        return tuple(marks)

    @property
    def keys(self) -> Keys:
        return keys_for(self.word.alphabet, self.tiles_used.get(self.word.language, ()))

    def way_of(self, word: Word, in_window: bool) -> str:
        way = "look" if in_window and self.seen_at == self.turn else self.way
        return way_for(word, way, in_window, self.is_set_test)

    def question(self, in_window: bool = False) -> Question:
        way = self.way_of(self.word, in_window)
        question = ask(self.word, way, in_window, self.luck, f"jumble {self.turn}")
        is_hinted = self.hinted_at == self.turn
        return question._replace(first_letter=first_letter(self.word)) if is_hinted else question

    def other_ways(self, in_window: bool) -> tuple[str, ...]:
        """What to offer in place of the present way. In a test, that is none that shows a word."""
        may_look = in_window and not self.is_test
        enough = all if in_window and self.is_test else any
        has_clues = enough(has_a_clue(word, in_window) for word in self.words)
        present = "listen" if self.way == RECORDED else self.way
        ruled_out = (present, "" if has_clues else "clue", "" if may_look else "look")
        return tuple(way for way in WAYS if way not in ruled_out and not self.is_set_test)

    def offers(self) -> tuple[Offer, ...]:
        if self.stage == "waiting":
            return () if self.over else (Offer("next"),)
        is_a_command = any(self.marked(self.word, command).right for command in COMMANDS)
        if self.stage == "asking":
            return (Offer("answer", _("Type the word:"), any_text=is_a_command),)
        return (Offer("copy", _("Copy it:"), any_text=is_a_command),)

    def describe(self, in_window: bool = False) -> tuple[str, ...]:
        if self.over:
            return (*self.test_marks(), self.result())
        if self.stage == "asking":
            return (*self.heading(), *self.question(in_window).lines)
        told = (wording.verdict(self.word, self.marking),) if self.marking else ()
        return (*self.heading(), *told)

    def heading(self) -> tuple[str, ...]:
        return (*([_(wording.FROM_EARLIER)] if self.word.is_review else []), self.progress())

    def number(self, place: int) -> int:
        return (self.is_test and self.words[place].number) or place + 1

    def progress(self) -> str:
        if self.turn >= len(self.words):
            return _("Once more")
        return _("Word {number} of {total}").format(
            number=self.number(self.turn), total=self.out_of or len(self.words)
        )

    def test_marks(self) -> tuple[str, ...]:
        marked = zip(self.words, self.first_tries, strict=True) if self.is_test else ()
        return tuple(
            wording.line_of_marks(self.number(place), word, marking)
            for place, (word, marking) in enumerate(marked if self.over else ())
        )

    def result(self) -> str:
        right, asked = self.marks.count("right"), len(self.words)
        if self.out_of > asked:
            return _(
                "{right} of these {total} right. You did the rest of the test earlier."
            ).format(right=right, total=asked)
        return _("{right} of {total} right first time.").format(right=right, total=asked)

    def play(self, move: Move) -> tuple[Spelling, Events]:
        if move in (TO_WINDOW, TO_CONSOLE):
            return replace(self, in_window=move == TO_WINDOW), ()
        if move.verb == CHANGE_WAY and self.is_set_test:
            raise Refusal(_("Your teacher has chosen how this test is asked."))
        if move.verb == CHANGE_WAY and not self.over:
            was_seen = self.stage == "asking" and self.question(in_window=True).look
            seen_at = self.turn if was_seen else None
            after = replace(self, way=way_named(move.text), seen_at=seen_at)
            return after, after.asked() if after.stage == "asking" else ()
        if move == SKIP and self.stage != "waiting":
            return self._take(SKIPPED)
        check_offered(self, move)
        if move.verb == "next":
            after = replace(self, stage="asking")
            return after, after.asked()
        if not tidy(move.text):
            raise Refusal(_("Type the word, or skip to move on."))
        marking = self.marked(self.word, move.text)
        if marking.typed.lower() == SKIP.verb and not marking.right:
            return self._take(SKIPPED)
        if not marking.right and self._fits_too(marking.typed):
            after = replace(self, hinted_at=self.turn)
            return after, (Event("fits", _(wording.FITS_TOO)), *after.asked())
        return self._take(marking._replace(typed=marking.typed[:LONGEST_RECORDED]))

    def automatic_move(self) -> Move | None:
        return None

    def scores(self) -> tuple[Score, ...]:
        marked = zip(self.words, self.marks, strict=True)
        missed = tuple(word.text for word, how in marked if how == "missed")
        return (Score("", self.marks.count("right"), f"of {len(self.words)}", missed),)

    def marked(self, word: Word, typed: str) -> Marking:
        scheme = self.schemes.get(word.marked_with, WHEN_NONE_IS_SAVED)
        return mark(word.text, typed, word.alphabet, scheme, word.takes, word.also)

    def answered(self, word: Word, marking: Marking) -> Answered:
        way = self.way_of(word, self.in_window)
        return Answered(
            word.list_name, word.text, marking.typed, marking.right, word.key, way, self.is_test
        )

    def asked(self) -> Events:
        return tuple(Event("ask", line) for line in (*self.heading(), *self.question().lines))

    def ending(self) -> Events:
        return (*(Event("mark", line) for line in self.test_marks()), Event("win", self.result()))

    def _fits_too(self, typed: str) -> bool:
        if self.stage != "asking" or self.hinted_at == self.turn:
            return False
        way = self.way_of(self.word, self.in_window)
        alike = (other for other in self.rivals if asked_alike(self.word, other, way))
        return any(self.marked(other, typed).right for other in alike)

    def _take(self, marking: Marking) -> tuple[Spelling, Events]:
        after, events = self._answer(marking) if self.stage == "asking" else self._copy(marking)
        return after, (*events, *after.ending()) if after.over else events

    def _answer(self, marking: Marking) -> tuple[Spelling, Events]:
        place, word = self.queue[self.turn], self.word
        answered = self.answered(word, marking)
        after = replace(self, stage="waiting", tries=(*self.tries, Try(place, marking)))
        if self.is_test:
            # Translators: in a test, an answer was taken, and is not marked yet.
            return after, (Event("noted", _("Noted."), answered=answered),)
        verdict = wording.verdict(word, marking)
        if marking.right:
            return after, (Event("hit", verdict, what=word.text, answered=answered),)
        again = (place,) if self.returning.count(place) < MOST_RETURNS else ()
        after = replace(after, stage="copying", returning=self.returning + again)
        return after, (Event("miss", verdict, what=word.text, answered=answered),)

    def _copy(self, marking: Marking) -> tuple[Spelling, Events]:
        if marking.verdict in ("right", "skipped"):
            return replace(self, stage="waiting", miscopied=None), ()
        verdict = wording.verdict(self.word, marking)
        return replace(self, miscopied=marking), (Event("copy", verdict, what=self.word.text),)
