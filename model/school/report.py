"""Who needs which words: pupils by items, from the answers to one lesson or to several."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from model.game import Refusal
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.school.answers import Answer, in_order
from model.school.items import Item, Items
from model.school.learning import MOST_IN_A_ROUND, NO_DAYS, days_after, is_learned
from model.school.lesson import CASHIER, LONGEST_TITLE, SPELL, WORDS, Lesson
from model.school.pupils import Merge, Names, name_key
from model.wording import counted


class Mark(Enum):
    UNTRIED = "not tried"
    MISSED = "missed"
    RIGHT = "right"
    LEARNED = "learned"


class Tries(NamedTuple):
    """One pupil's answers to one item, oldest first."""

    answers: Sequence[Answer] = ()
    mark: Mark = Mark.UNTRIED
    is_from_test: bool = False  # The mark is, whatever practice came before or after.

    @property
    def wrong(self) -> list[str]:
        """What was typed. A skip is a miss with nothing to show."""
        return [answer.typed for answer in self.answers if answer.typed and not answer.right]

    def in_words(self) -> str:
        """`missed in the last round. 3 tries on 2 days.`"""
        if not self.answers:
            return "not tried yet."
        where = " in the test" if self.is_from_test else " in the last round"
        when = "" if self.mark is Mark.LEARNED else where
        tries = "1 try" if len(self.answers) == 1 else f"{len(self.answers):,} tries"
        days = counted(len({answer.day for answer in self.answers}), "day")
        return f"{self.mark.value}{when}. {tries} on {days}."


class Report:
    def __init__(
        self, lessons: Sequence[Lesson], answers: Iterable[Answer], merges: Iterable[Merge] = ()
    ) -> None:
        """`lessons` are newest first. Each answer must come once, in any order."""
        self.lessons = list(lessons)
        self.title = lessons[0].title if len(lessons) == 1 else "All lessons"
        self._items = Items(lessons)
        self._tries: dict[Item, dict[str, Tries]] = {item: {} for item in self._items.words}
        self._boards: dict[str, list[Answer]] = defaultdict(list)
        self._started: set[str] = set()
        roster = [name for lesson in lessons for name in lesson.roster]
        names = Names(roster, merges)
        self._sort_out(answers, names)
        # The roster's order, and then whoever typed another name.
        self.pupils = list(
            dict.fromkeys([*map(names.shown, roster), *sorted(self._started, key=name_key)])
        )
        self.items = sorted(self._tries, key=self._hardness, reverse=True)

    @property
    def not_started(self) -> list[str]:
        return [pupil for pupil in self.pupils if pupil not in self._started]

    @property
    def to_teach_again(self) -> list[Item]:
        """Whatever somebody has missed, the hardest first."""
        return list(takewhile(lambda item: any(self._hardness(item)), self.items))

    @property
    def summary(self) -> str:
        started = len(self._started)
        if not started:
            return "Nobody has started yet."
        verb = "has" if started == 1 else "have"
        return f"{started:,} of {counted(len(self.pupils), 'pupil')} {verb} started."

    @property
    def languages(self) -> dict[str, str]:
        """Of each word, by its name here."""
        return {self.name_of(item): word.language for item, word in self._items.words.items()}

    def name_of(self, item: Item) -> str:
        """With its list, where the same word may be in several lessons."""
        return f"{item.name} ({item.list_name})" if len(self.lessons) > 1 else item.name

    def tries(self, pupil: str, item: Item) -> Tries:
        return self._tries[item].get(pupil, Tries())

    def missed(self, item: Item) -> int:
        """How many pupils missed it in their test, or else in their last round."""
        return sum(tries.mark is Mark.MISSED for tries in self._tries[item].values())

    def wrong_spellings(self, item: Item) -> list[tuple[str, int]]:
        """Each with the number of pupils who typed it, the most common first."""
        shown: dict[str, str] = {}
        pupils: Counter[str] = Counter()
        for _, tries in sorted(self._tries[item].items()):
            typed = (shown.setdefault(each.lower(), each) for each in tries.wrong)
            pupils.update(list(dict.fromkeys(typed)))
        return pupils.most_common()

    def standing(self, pupil: str) -> str:
        """`3 of 8 learned`, `7 of 10 right` for a test or with no spelling, or `Not started`."""
        if pupil not in self._started:
            return "Not started"
        if any(SPELL in lesson.activities and not lesson.test for lesson in self.lessons):
            words = self._items.words
            learned = sum(self.tries(pupil, item).mark is Mark.LEARNED for item in words)
            return f"{learned:,} of {len(words):,} learned"
        marks = [tries.mark for _, tries in self.page(pupil) if tries.answers]
        return f"{len(marks) - marks.count(Mark.MISSED):,} of {len(marks):,} right"

    def page(self, pupil: str) -> list[tuple[Item, Tries]]:
        """One pupil's words and their own sales, those that need work first."""
        order = {Mark.MISSED: 0, Mark.UNTRIED: 1, Mark.RIGHT: 2, Mark.LEARNED: 3}
        own = (at for at in self.items if at in self._items.words or pupil in self._tries[at])
        rows = [(item, self.tries(pupil, item)) for item in own]
        return sorted(rows, key=lambda row: order[row[1].mark])

    def word_wheel(self, pupil: str) -> str:
        """A sentence for the pupil's page, if they have played it."""
        boards = self._boards.get(pupil, [])
        solved = sum(answer.right for answer in boards)
        return (
            f"Word Wheel: solved {solved:,} of {counted(len(boards), 'board')}." if boards else ""
        )

    def hardest_as_lesson(self) -> Lesson:
        """The most missed words, with the names and choices of the newest lesson."""
        hardest: dict[str, Puzzle] = {}
        for item in self.to_teach_again:
            if item in self._items.words:
                hardest.setdefault(item.name.lower(), self._items.words[item])
        if not hardest:
            raise Refusal("Nobody has missed a word yet, so there are none to practice.")
        origin = self.title.removeprefix("Hardest words of ").removeprefix("Words for ")
        title = f"Hardest words of {origin}"[:LONGEST_TITLE]
        words = PuzzleList(title, tuple(hardest.values())[:MOST_IN_A_ROUND])
        model = next(lesson for lesson in self.lessons if lesson.activities != (CASHIER,))
        activities = tuple(key for key in model.activities if key != CASHIER)
        return model.following(title, [words])._replace(activities=activities, test=False)

    def _sort_out(self, answers: Iterable[Answer], names: Names) -> None:
        ids = {lesson.id for lesson in self.lessons}
        tests = {lesson.id for lesson in self.lessons if lesson.is_test}
        grouped: dict[Item, dict[str, list[Answer]]] = defaultdict(lambda: defaultdict(list))
        for answer in answers:
            if answer.lesson in ids:
                pupil = names.shown(answer.pupil)
                self._started.add(pupil)
                if answer.game == WORDS:
                    self._boards[pupil].append(answer)
                if item := self._items.of(answer):
                    grouped[item][pupil].append(answer)
        for item, pupils in grouped.items():
            is_test = item.lesson in tests
            self._tries[item] = {
                pupil: _tries(in_order(own), is_test) for pupil, own in pupils.items()
            }

    def _hardness(self, item: Item) -> tuple[int, int, int]:
        """Missed by the most now, then by the most ever, and then most often."""
        misses = [
            sum(not answer.right for answer in tries.answers)
            for tries in self._tries[item].values()
        ]
        return self.missed(item), len(misses) - misses.count(0), sum(misses)


def _tries(answers: Sequence[Answer], is_test: bool) -> Tries:
    """To solve a board is not to spell, so boards count only until the word has been spelled."""
    spelled = [answer for answer in answers if answer.game == SPELL]
    if is_test and (first := next((answer for answer in spelled if answer.in_test), None)):
        return Tries(spelled, Mark.RIGHT if first.right else Mark.MISSED, is_from_test=True)
    if is_learned(reduce(days_after, spelled, NO_DAYS)):
        return Tries(spelled, Mark.LEARNED)
    answers = spelled or answers
    # A word that was put right just after it was shown is still one to teach again.
    since_a_miss = takewhile(lambda answer: answer.right, reversed(answers))
    is_right = any(answer.first_try for answer in since_a_miss)
    return Tries(answers, Mark.RIGHT if is_right else Mark.MISSED)
