"""How a pupil stands, worked out from their answers as the lessons are now.

The pupil's screens, the next round, the report and the mark book all read this, so they agree.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from model.marking import Scheme, mark, scheme_for
from model.puzzles.alphabets import ALPHABETS
from model.school.answers import PAPER, Answer, Record, Ruling, WordFinder, next_order
from model.school.learning import Learning, learning_from
from model.school.lesson import CASHIER, SPELL, WORDS, Lesson, LessonWord
from model.school.pupils import Pupil
from model.school.school_class import SchoolClass

MOST_TO_REVIEW = 5


class Outcome(Enum):
    UNTRIED = "not tried"
    MISSED = "missed"
    RIGHT = "right"
    LEARNED = "learned"


class Taken(Enum):
    NO_TEST = "none"
    NOT_TAKEN = "not taken"
    UNFINISHED = "unfinished"
    FINISHED = "finished"


class TestResult(NamedTuple):
    taken: Taken
    answers: dict[str, Answer]  # The one that counts for each word, by the word's id.
    out_of: int
    attempt: int = 0
    has_other_sitting: bool = False  # Answers that came second, and do not count.

    @property
    def mark(self) -> int:
        return sum(answer.right for answer in self.answers.values())


class SalesResult(NamedTuple):
    sales: int = 0
    right: int = 0  # At the first try, with no hint.
    hinted: int = 0


class WordProgress(NamedTuple):
    answers: Sequence[Answer] = ()  # Oldest first, and marked as they now stand.
    learning: Learning = Learning()
    test_answer: Answer | None = None

    @property
    def outcome(self) -> Outcome:
        """The test's mark or, with none, how practice stands."""
        if self.test_answer:
            return Outcome.RIGHT if self.test_answer.right else Outcome.MISSED
        if self.learning.is_learned:
            return Outcome.LEARNED
        # A word that was put right just after it was shown is still one to teach again.
        since_a_miss = takewhile(lambda answer: answer.right, reversed(self.answers))
        is_right = any(answer.first_try for answer in since_a_miss)
        return Outcome.RIGHT if is_right else Outcome.MISSED if self.answers else Outcome.UNTRIED

    @property
    def in_practice(self) -> WordProgress:
        return WordProgress([it for it in self.answers if not it.in_test], self.learning)

    @property
    def wrong(self) -> list[str]:
        """What was typed. A skip is a miss with nothing to show."""
        return [answer.typed for answer in self.answers if answer.typed and not answer.right]


class LessonProgress:
    """One pupil's work on one lesson."""

    def __init__(self, lesson: Lesson, pupil: Pupil, records: Iterable[Record]) -> None:
        self.lesson, self.pupil = lesson, pupil
        self.words = lesson.words_for(pupil)
        self.answers: list[Answer] = []  # As they were recorded, oldest first.
        self.accepted: set[tuple[str, str]] = set()  # For this pupil: a word's id, and the answer.
        self.rulings: list[Ruling] = []
        self.attempts = [0]  # The sitting that counts is last, after those that it replaced.
        for record in sorted(records, key=lambda each: (each.order, each.id)):
            if isinstance(record, Ruling):
                self._follow(record)
            else:
                self.answers.append(record)

    def of(self, word: LessonWord) -> WordProgress:
        """To solve a board is not to spell, so boards count only until the word is spelled."""
        answers, counted = self._by_word.get(word.id, []), self.test.answers.get(word.id)
        spelled = [answer for answer in answers if answer.game == SPELL]
        return WordProgress(spelled or answers, learning_from(spelled), counted)

    def learning(self, id: str, spelling: str, with_test: bool = True) -> Learning:
        """Of the word with this id or, with none, this spelling."""
        word = self._finder.find(id, "", spelling)
        answers = self._by_word.get(word.id, ()) if word else ()
        spelled = (answer for answer in answers if answer.game == SPELL)
        return learning_from(answer for answer in spelled if with_test or not answer.in_test)

    @cached_property
    def learned(self) -> int:
        return sum(self.of(word).learning.is_learned for word in self.words)

    @property
    def ever_missed(self) -> list[str]:
        """The ids of those words."""
        return [id for id, answers in self._by_word.items() for it in answers if not it.right]

    @cached_property
    def practice_days(self) -> list[str]:
        return sorted({each.day for each in self.answers if not (each.in_test or each.is_review)})

    @property
    def boards(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.game == WORDS]

    @property
    def sales(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.game == CASHIER]

    @cached_property
    def sales_by_kind(self) -> dict[tuple[str, str], SalesResult]:
        """By level and kind of sale. A customer who comes back in the same round counts once."""
        tries: dict[tuple[str, str], list[Answer]] = defaultdict(list)
        for answer in self.sales:
            tries[answer.round, answer.item].append(answer)
        kinds: dict[tuple[str, str], SalesResult] = {}
        for first, *later in tries.values():
            sales, right, hinted = kinds.get((first.list_name, first.topic), SalesResult())
            right += first.right and not first.hinted
            hinted += any(each.hinted for each in (first, *later))
            kinds[first.list_name, first.topic] = SalesResult(sales + 1, right, hinted)
        return kinds

    @cached_property
    def test(self) -> TestResult:
        given = {
            id: tested
            for id, answers in self._by_word.items()
            if (tested := [answer for answer in answers if answer.in_test])
        }
        counted = {id: min(answers, key=_place_of_sitting) for id, answers in given.items()}
        if not (self.lesson.has_test or any(each.way == PAPER for each in counted.values())):
            return TestResult(Taken.NO_TEST, {}, 0)
        # A word that was added, or a list that was lengthened, does not open a finished test again.
        sat = [each for each in self.answers if each.in_test and each.attempt == self._attempt]
        was_whole = any(0 < each.out_of <= len({it.word for it in sat}) for each in sat[-1:])
        left = 0 if was_whole and counted else sum(word.id not in counted for word in self.words)
        taken = Taken.NOT_TAKEN if not counted else Taken.UNFINISHED if left else Taken.FINISHED
        has_other = any(len(answers) > 1 for answers in given.values())
        return TestResult(taken, counted, len(counted) + left, self._attempt, has_other)

    def test_is_due(self, today: str) -> bool:
        return self.lesson.test_has_begun(today) and self.test.taken is not Taken.FINISHED

    def has_accepted(self, word: LessonWord, typed: str) -> bool:
        """Whether the teacher has, for this pupil or for everybody."""
        return (word.id, typed) in self.accepted or self._is_among(word.also, typed, word)

    def after(self, lesson: Lesson, rulings: Iterable[Ruling] = ()) -> LessonProgress:
        """As it would be if the teacher changed the lesson to this, and ruled so."""
        records: list[Record] = [*self.answers, *self.rulings]
        order = next_order(records, 0)
        records += [it._replace(order=order) for it in rulings if it.pupil == self.pupil.id]
        return LessonProgress(lesson, self.pupil, records)

    @property
    def _attempt(self) -> int:
        return self.attempts[-1]

    def _follow(self, ruling: Ruling) -> None:
        self.rulings.append(ruling)
        if not ruling.word:
            self.attempts = [*(it for it in self.attempts if it < ruling.attempt), ruling.attempt]
        elif ruling.is_accepted:
            self.accepted.add((ruling.word, ruling.typed))
        else:
            self.accepted.discard((ruling.word, ruling.typed))

    @cached_property
    def _by_word(self) -> dict[str, list[Answer]]:
        """Without answers to a test that was changed before its end, or is being sat again."""
        finder = self._finder
        by_word: dict[str, list[Answer]] = defaultdict(list)
        for answer in self.answers:
            word = answer.game != CASHIER and finder.find(
                answer.word, answer.list_name, answer.item
            )
            if not word or (answer.in_test and answer.attempt != self._attempt):
                continue
            answers = by_word[word.id]
            if answer.in_test:
                answers[:] = [it for it in answers if not (it.in_test and it.round == answer.round)]
            right = self._is_right(answer, word)
            answers.append(answer if right == answer.right else answer._replace(right=right))
        return by_word

    def _is_right(self, answer: Answer, word: LessonWord) -> bool:
        typed, is_disputed = answer.typed, self.accepted or word.also or word.taken_back
        stands = answer.edition == word.edition and not is_disputed
        if stands or answer.game != SPELL or not typed:
            return answer.right
        if self.has_accepted(word, typed):
            return True
        if answer.edition == word.edition and not self._is_among(word.taken_back, typed, word):
            return answer.right
        return _marked_again(word, typed, self._schemes[word.list_name])

    def _is_among(self, answers: tuple[str, ...], typed: str, word: LessonWord) -> bool:
        """Perhaps with a difference that does not count, such as an extra capital."""
        if not answers:
            return False
        only_these = word._replace(spelling=answers[0], takes=answers, also=answers)
        return _marked_again(only_these, typed, self._schemes[word.list_name])

    @cached_property
    def _finder(self) -> WordFinder:
        return _finder_for(self.lesson.words)

    @cached_property
    def _schemes(self) -> dict[str, Scheme]:
        """One for each list, as in a round."""
        lists: dict[str, list[str]] = defaultdict(list)
        for word in self.lesson.words:
            lists[word.list_name].append(word.spelling)
        return {name: scheme_for(own, self.lesson.marking) for name, own in lists.items()}


class PupilProgress:
    """One pupil's work in a class. `records` are theirs alone, each once, in any order."""

    def __init__(self, school: SchoolClass, pupil: Pupil, records: Iterable[Record]) -> None:
        self.school, self.pupil = school, pupil
        self._records: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            self._records[record.lesson].append(record)
        self._lessons: dict[str, LessonProgress] = {}

    def on(self, lesson: Lesson) -> LessonProgress:
        known = self._lessons.get(lesson.id)
        if not known or known.lesson is not lesson:
            records = self._records.get(lesson.id, ())
            known = self._lessons[lesson.id] = LessonProgress(lesson, self.pupil, records)
        return known

    def has_row_in(self, lesson: Lesson) -> bool:
        """Whether its report and the mark book list this pupil."""
        has_answered = lesson.id in self._records and bool(self.on(lesson).answers)
        return has_answered or self.school.was_set(self.pupil, lesson)

    def hidden(self, today: str) -> set[str]:
        """Spellings, in small letters, that must not be shown until this week's test is done."""
        lessons = self.school.lessons_of(self.pupil, today)
        this_week = (self.on(each) for each in lessons if each.day == lessons[0].day)
        due = (each for each in this_week if each.test_is_due(today))
        return {word.spelling.lower() for each in due for word in each.words}

    def to_learn(self, lessons: Sequence[Lesson]) -> list[tuple[Lesson, LessonWord, WordProgress]]:
        """Each word of theirs that was missed and is not learned yet, once, the most missed first.

        `lessons` are newest first. A word stands as it does in the newest where it was spelled.
        """
        latest: dict[str, tuple[Lesson, LessonWord, WordProgress]] = {}
        misses: dict[str, int] = defaultdict(int)
        works = [self.on(lesson) for lesson in lessons]
        missed = {id for work in works for id in work.ever_missed}
        for work in works:
            for word in (word for word in work.words if word.id in missed):
                if (progress := work.of(word)).learning.last_asked:
                    latest.setdefault(word.id, (work.lesson, word, progress))
                    misses[word.id] += progress.learning.misses
        left = (it for id, it in latest.items() if misses[id] and not it[2].learning.is_learned)
        return sorted(left, key=lambda it: (-misses[it[1].id], it[2].learning.last_asked))

    def to_review(self, lesson: Lesson, today: str) -> list[tuple[Lesson, LessonWord]]:
        """The words from earlier lessons with which a round of this one ends."""
        ids = [each.id for each in self.school.lessons]
        earlier = self.school.lessons[: ids.index(lesson.id)] if lesson.id in ids else ()
        barred = self.hidden(today) | {word.spelling.lower() for word in self.on(lesson).words}
        return [
            (origin, word)
            for origin, word, _ in self.to_learn(earlier[::-1])
            if word.spelling.lower() not in barred
        ][:MOST_TO_REVIEW]


def _place_of_sitting(answer: Answer) -> tuple[bool, bool, float, int]:
    """The teacher's own marks come first, and then whatever reached the class's folder first.

    A pupil's clock decides only between sittings of which that is not known.
    """
    return answer.way != PAPER, answer.is_late, answer.arrived or float("inf"), answer.order


@lru_cache(maxsize=256)
def _finder_for(words: tuple[LessonWord, ...]) -> WordFinder:
    return WordFinder(words)


@lru_cache(maxsize=4096)
def _marked_again(word: LessonWord, typed: str, scheme: Scheme) -> bool:
    return mark(word.spelling, typed, ALPHABETS[word.language], scheme, word.takes, word.also).right
