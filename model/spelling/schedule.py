"""Which words a pupil has learned and which are due, worked out from their answers alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from model.school.answers import Answer, in_order
from model.school.learning import (
    MOST_IN_A_ROUND,
    NO_DAYS,
    GoodDays,
    days_after,
    good_day,
    is_learned,
)
from model.school.lesson import SPELL
from model.spelling.words import Word, identity

FIRST_REST, LATER_REST = 7, 28  # In days.


@dataclass(frozen=True)
class Progress:
    """How one word stands. Days are counted as by `date.toordinal`."""

    misses: int = 0
    good_days: GoodDays = NO_DAYS
    rests_from: int = 0
    rests_for: int = 0
    last_asked: int = 0  # A place among the pupil's answers, or 0 for never.
    lists: frozenset[str] = frozenset()  # Those in which it has been asked.

    @property
    def learned(self) -> bool:
        return is_learned(self.good_days)

    def is_resting(self, day: int) -> bool:
        """A rest that has yet to begin comes from a wrong clock, and hides nothing."""
        return self.rests_from <= day < self.rests_from + self.rests_for

    def after(self, answer: Answer) -> Progress:
        days, day = days_after(self.good_days, answer), good_day(answer)
        if not answer.right:
            return replace(self, misses=self.misses + 1, good_days=days, rests_for=0)
        if not day:
            return self
        if not self.learned:
            after = replace(self, good_days=days)
            return replace(after, rests_from=day, rests_for=FIRST_REST) if after.learned else after
        if day < self.rests_from:  # One of the two clocks was wrong.
            return replace(self, rests_from=day)
        return self if self.is_resting(day) else replace(self, rests_from=day, rests_for=LATER_REST)


NOT_BEGUN = Progress()


class Schedule:
    """From all of one pupil's answers, in any order. `today` is as "2026-03-09"."""

    def __init__(self, answers: Iterable[Answer], today: str) -> None:
        self._today = date.fromisoformat(today).toordinal()
        self._words: dict[str, Progress] = {}
        once_each = {answer.id: answer for answer in answers if answer.game == SPELL}
        self._tested = {
            (answer.list_name, identity(answer.item))
            for answer in once_each.values()
            if answer.in_test
        }
        for place, answer in enumerate(in_order(once_each.values()), 1):
            key = identity(answer.item)
            progress = self._words.get(key, NOT_BEGUN).after(answer)
            lists = progress.lists | {answer.list_name}
            self._words[key] = replace(progress, last_asked=place, lists=lists)

    def progress(self, word: Word) -> Progress:
        return self._words.get(identity(word.text), NOT_BEGUN)

    def is_due(self, word: Word) -> bool:
        """A learned word is asked once in a new list too, or its teacher would see no answer."""
        progress = self.progress(word)
        return not progress.is_resting(self._today) or word.list_name not in progress.lists

    def days_until_due(self, word: Word) -> int:
        progress = self.progress(word)
        return 0 if self.is_due(word) else progress.rests_from + progress.rests_for - self._today

    def learned(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if self.progress(word).learned]

    def untested(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if (word.list_name, identity(word.text)) not in self._tested]

    def next_round(self, words: Sequence[Word]) -> list[Word]:
        """Among equals, the word that has waited longest is first, so a long list takes turns."""
        if due := [word for word in words if self.is_due(word)]:
            return sorted(due, key=self._most_missed_first)[:MOST_IN_A_ROUND]
        return sorted(words, key=lambda word: self.progress(word).last_asked)[:MOST_IN_A_ROUND]

    def _most_missed_first(self, word: Word) -> tuple[int, int]:
        progress = self.progress(word)
        return -progress.misses, progress.last_asked
