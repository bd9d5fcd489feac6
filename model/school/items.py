"""What a report has a column for: the words of its lessons, and the sales that were served."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from model.game import Answered
from model.history import History
from model.puzzles.puzzle import Puzzle
from model.school.answers import Answer
from model.school.lesson import CASHIER, Lesson
from model.school.pupils import name_key
from model.word_wheel.match import Match


class Item(NamedTuple):
    lesson: str  # Its id.
    list_name: str
    name: str


class Items:
    """Finds the item that an answer is about, in lessons that may have been edited since."""

    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self.words: dict[Item, Puzzle] = {}
        self._lessons: set[str] = set()
        self._by_spelling: dict[tuple[str, str], list[Item]] = {}
        self._found: dict[tuple[str, str, str, str], Item | None] = {}
        for lesson in lessons:
            self._lessons.add(lesson.id)
            for each in lesson.lists if lesson.activities != (CASHIER,) else ():
                for puzzle in each.puzzles:
                    item = Item(lesson.id, each.name, puzzle.word)
                    alike = self._by_spelling.setdefault((lesson.id, item.name.lower()), [])
                    if all(other.list_name != each.name for other in alike):
                        self.words[item] = puzzle
                        alike.append(item)

    def of(self, answer: Answer) -> Item | None:
        """None for a word that was taken out."""
        key = (answer.lesson, answer.list_name, answer.item, answer.game)
        if key not in self._found:
            self._found[key] = self._find(Item(*key[:3]), answer.game)
        return self._found[key]

    def as_they_are_now(self, answers: Iterable[Answer]) -> list[Answer]:
        return [
            answer._replace(list_name=item.list_name, item=item.name)
            for answer in answers
            if (item := self.of(answer))
        ]

    def _find(self, item: Item, game: str) -> Item | None:
        if item.lesson not in self._lessons:
            return None
        if game == CASHIER:
            return item
        if item in self.words:
            return item
        # Its capitals were changed, or its list was renamed.
        alike = self._by_spelling.get((item.lesson, item.name.lower()), [])
        return min(alike, key=lambda each: each.list_name != item.list_name, default=None)


def answered_in(history: History[Any], pupil: str, lesson: Lesson | None) -> list[Answered]:
    """A round's answers that have not been undone."""
    if isinstance(history.game, Match):
        return _boards(history.game, pupil, lesson) if lesson else []
    return [event.answered for event in history.events if event.answered]


def _boards(match: Match, pupil: str, lesson: Lesson) -> list[Answered]:
    """A board that the pupil solved is right, and one that nobody solved is missed.

    One that someone else solved says nothing of the pupil, and nor does a wrong guess at a word
    that was still hidden.
    """
    people = [at for at, seat in enumerate(match.seats) if not seat.is_computer]
    own = [at for at in people if len(people) == 1 or name_key(match.name(at)) == name_key(pupil)]
    words = {
        puzzle.phrase: (each.name, puzzle.word)
        for each in reversed(lesson.lists)
        for puzzle in each.puzzles
    }
    return [
        Answered(*words[puzzle.phrase], "" if solver is None else puzzle.phrase, solver is not None)
        for puzzle, solver in zip(match.puzzles, match.solvers, strict=False)
        if own and solver in (*own, None) and puzzle.phrase in words
    ]
