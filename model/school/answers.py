"""A pupil's answers, as they are recorded. An answer never changes, and undo takes none back."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from model.game import Answered


class Answer(NamedTuple):
    id: str  # Its round's id, a hyphen, and more. Two copies of one answer count once.
    pupil: str
    lesson: str  # The lesson's id. Empty for practice outside any lesson.
    list_name: str
    item: str
    typed: str
    right: bool
    first_try: bool  # Of this item in its round.
    day: str  # As "2026-03-09".
    order: int  # Higher than that of every answer of the pupil's that was known at the time.
    game: str = "spell"
    in_test: bool = False

    @property
    def round(self) -> str:
        return self.id.partition("-")[0]


class Round(NamedTuple):
    """One sitting at a game, which all its answers have in common."""

    id: str  # Letters and digits. It stays the same when a saved round is continued.
    pupil: str
    lesson: str
    game: str
    is_test: bool = False


def in_order(answers: Iterable[Answer]) -> list[Answer]:
    """Oldest first, and the same on every computer."""
    return sorted(answers, key=lambda answer: (answer.order, answer.id))


def new_answers(
    round: Round, standing: Iterable[Answered], known: Sequence[Answer], day: str, clock: int
) -> list[Answer]:
    """Those of a round's answers that are not among the pupil's `known` ones yet.

    `standing` is every answer of the round that has not been undone. One that is undone and
    given again has the id that it had, and another in its place is no longer the first try.
    `clock` only places answers from computers that have not seen each other's.
    """
    order = max(clock, max((answer.order for answer in known), default=0) + 1)
    of_the_round = [answer for answer in known if answer.id.startswith(f"{round.id}-")]
    ids = {answer.id for answer in of_the_round}
    tried = {(answer.list_name, answer.item) for answer in of_the_round}
    tries: Counter[tuple[str, str]] = Counter()
    new: list[Answer] = []
    for answered in standing:
        item = (answered.list_name, answered.item)
        tries[item] += 1
        facts = "\n".join((*item, answered.typed)).encode("utf-8", "replace")
        id = f"{round.id}-{zlib.crc32(facts):x}-{tries[item]}"
        if id not in ids:
            when = (item not in tried, day, order + len(new))
            new.append(
                Answer(
                    id, round.pupil, round.lesson, *answered[:4], *when, round.game, round.is_test
                )
            )
            tried.add(item)
    return new
