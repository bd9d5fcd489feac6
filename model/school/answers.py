"""What the journal holds for a pupil: their answers, and the teacher's rulings on them.

Neither ever changes, and undo takes none back. Two copies with one id count once.
"""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from model.game import Answered
from model.names import name_key
from model.school.lesson import SPELL, Lesson, LessonWord

PAPER = "paper"  # The way of a test that the teacher marked by hand.


class Answer(NamedTuple):
    id: str  # Its round's id, a hyphen, and more.
    pupil: str  # These two are ids. The lesson is empty for practice outside any.
    lesson: str
    list_name: str
    item: str  # The word as it was then spelled, or the sale.
    typed: str
    right: bool  # As it was marked at the time.
    first_try: bool  # Of this item in its round.
    day: str  # As "2026-03-09".
    order: int  # Higher than that of every answer of the pupil's that was known at the time.
    word: str = ""  # Its id, and its edition at the time. An answer from 1.1.0 has neither.
    edition: int = 0
    game: str = SPELL
    way: str = ""
    is_review: bool = False  # It was given in a later lesson's round.
    in_test: bool = False
    attempt: int = 0  # How many times the teacher had let the pupil sit that test again.
    out_of: int = 0  # How many words the test had for this pupil.
    topic: str = ""  # The kind of sale.
    hinted: bool = False
    run: str = ""  # The same for all that was answered between a start and a close of the program.
    name: str = ""  # The pupil's, if the class may not know it.
    is_late: bool = False  # The class's folder had another sitting of its test before it came.
    arrived: float = 0  # When its file was written, by the folder's own clock. It is not stored.

    @property
    def round(self) -> str:
        return self.id.partition("-")[0]


class Ruling(NamedTuple):
    """The teacher's decision on a pupil's lesson. Of two about one thing, the later holds."""

    id: str
    pupil: str
    lesson: str
    order: int
    word: str = ""  # With a word, it accepts what was typed for that word, or takes that back.
    typed: str = ""
    is_accepted: bool = True
    attempt: int = 0  # With none, it says which sitting of the test counts.


Record = Answer | Ruling


class WordKey(NamedTuple):
    """Which word of which lesson an answer is to. A game carries it as text, and hands it back."""

    lesson: str
    word: str = ""
    edition: int = 0
    attempt: int = 0
    out_of: int = 0

    @property
    def key(self) -> str:
        return "/".join(map(str, self))

    @staticmethod
    def from_key(key: str) -> WordKey:
        lesson, word, *numbers = key.split("/")
        return WordKey(lesson, word, *map(int, numbers))


class WordFinder:
    """Finds the word that an answer is about, in a lesson that may have been edited since."""

    def __init__(self, words: Sequence[LessonWord]) -> None:
        self._by_id = {word.id: word for word in words}
        self._by_spelling: dict[str, list[LessonWord]] = {}
        for word in words:
            for spelling in {word.spelling.lower(), word.first_spelling.lower()}:
                self._by_spelling.setdefault(spelling, []).append(word)

    def find(self, id: str, list_name: str, spelling: str) -> LessonWord | None:
        """None for a word that was taken out. With no id, it goes by the spelling."""
        if id:
            return self._by_id.get(id)
        alike = self._by_spelling.get(spelling.lower(), [])
        return min(
            alike, key=lambda it: (it.spelling != spelling, it.list_name != list_name), default=None
        )


class RoundFacts(NamedTuple):
    """One game, and what all its answers have in common."""

    id: str  # Letters and digits. It stays the same when a saved round is continued.
    game: str
    lesson: Lesson | None
    pupil: str
    name: str
    run: str


def next_order(known: Iterable[Record], clock: int) -> int:
    """`clock` only places the records of computers that have not seen each other's."""
    return max(clock, max((record.order for record in known), default=0) + 1)


def new_answers(
    round: RoundFacts, standing: Iterable[Answered], known: Sequence[Record], day: str, clock: int
) -> list[Answer]:
    """Those of a round's answers that are not among the pupil's `known` ones yet.

    `standing` is every answer of the round that has not been undone. One that is undone and
    given again has the id that it had, and another in its place is no longer the first try.
    """
    order, own_lesson = next_order(known, clock), round.lesson.id if round.lesson else ""
    earlier = [it for it in known if isinstance(it, Answer) and it.round == round.id]
    ids, tried = {it.id for it in earlier}, {it.word or (it.list_name, it.item) for it in earlier}
    tries: Counter[tuple[str, str]] = Counter()
    new: list[Answer] = []
    for answered in _the_pupils(standing, round):
        item = (answered.list_name, answered.item)
        tries[item] += 1
        facts = "\n".join((*item, answered.typed)).encode("utf-8", "replace")
        id = f"{round.id}-{zlib.crc32(facts):x}-{tries[item]}"
        if id in ids:
            continue
        asked = WordKey.from_key(answered.key) if answered.key else WordKey(own_lesson)
        answer = Answer(
            id=id,
            pupil=round.pupil,
            list_name=answered.list_name,
            item=answered.item,
            typed=answered.typed,
            right=answered.right,
            first_try=answered.in_test or tried.isdisjoint((asked.word, item)),
            day=day,
            order=order + len(new),
            game=round.game,
            way=answered.way,
            is_review=asked.lesson != own_lesson,
            in_test=answered.in_test,
            topic=answered.topic,
            hinted=answered.hinted,
            run=round.run,
            name=round.name,
            **asked._asdict(),
        )
        new.append(answer)
        tried.add(asked.word or item)
    return new


def _the_pupils(standing: Iterable[Answered], round: RoundFacts) -> list[Answered]:
    """Not those of other players. An answer that names no list counts only in a lesson."""
    finder, own = None, []
    for answered in standing:
        if answered.by and name_key(round.name) not in map(name_key, answered.by):
            continue
        if answered.list_name:
            own.append(answered)
        elif round.lesson:
            finder = finder or WordFinder(round.lesson.words)
            if word := finder.find("", "", answered.item):
                key = WordKey(round.lesson.id, word.id, word.edition).key
                own.append(answered._replace(list_name=word.list_name, key=key))
    return own
