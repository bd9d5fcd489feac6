"""Who needs which words: the pupils of one lesson by its words and its kinds of sale."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from model.game import Refusal
from model.school.answers import PAPER, Answer
from model.school.editing import as_edit_of
from model.school.learning import MOST_IN_A_ROUND
from model.school.lesson import CASHIER, LONGEST_TITLE, SPELL, Lesson, LessonWord
from model.school.progress import (
    LessonProgress,
    Outcome,
    PupilProgress,
    SalesResult,
    Taken,
    WordProgress,
)
from model.wording import counted

HARDEST = "Hardest words of "


class AskedItem(NamedTuple):
    """A word or, with none, a sale from release 1.1.0, which kept neither its kind nor hints."""

    list_name: str
    text: str
    word: LessonWord | None = None


class SaleKind(NamedTuple):
    level: str  # With its till: "Level 2, Euros".
    topic: str

    @property
    def name(self) -> str:
        return self.topic or "Any sale"


class Report:
    def __init__(
        self, lesson: Lesson, pupils: Iterable[PupilProgress], shows_practice: bool = False
    ) -> None:
        """Once anybody has a mark it shows the test, unless it `shows_practice`."""
        self.lesson = lesson
        places = {id: place for place, id in enumerate(lesson.pupils)}
        listed = [each for each in pupils if each.has_row_in(lesson)]
        listed.sort(key=lambda each: places.get(each.pupil.id, len(places)))
        self.rows = [each.on(lesson) for each in listed]
        self.started = [row for row in self.rows if row.answers]
        self.has_marks = any(row.test.answers for row in self.started)
        self.shows_test = self.has_marks and not shows_practice
        self._labels = {each.pupil.id: each.school.label(each.pupil) for each in listed}
        words = lesson.words if lesson.activities != (CASHIER,) else ()
        self.in_list_order = [AskedItem(word.list_name, word.spelling, word) for word in words]
        self._cells: dict[AskedItem, dict[str, WordProgress]] = {
            question: {row.pupil.id: cell for row in self.started if (cell := row.of(word)).answers}
            for question, word in zip(self.in_list_order, words, strict=True)
        }
        for row in self.started:
            sales: dict[AskedItem, list[Answer]] = defaultdict(list)
            for answer in (answer for answer in row.sales if not answer.topic):
                sales[AskedItem(answer.list_name, answer.item)].append(answer)
            for sale, answers in sales.items():
                self._cells.setdefault(sale, {})[row.pupil.id] = WordProgress(answers)
        self.questions = sorted(self._cells, key=self._hardness, reverse=True)
        self.words = [question for question in self.questions if question.word]

    def label(self, row: LessonProgress) -> str:
        return self._labels[row.pupil.id]

    def cell(self, row: LessonProgress, question: AskedItem) -> WordProgress:
        return self._cells[question].get(row.pupil.id, WordProgress())

    def outcome(self, cell: WordProgress) -> Outcome:
        """The test and practice are never mixed, so that no tick passes for a mark."""
        if self.shows_test:
            return cell.outcome if cell.test_answer else Outcome.UNTRIED
        return cell.in_practice.outcome

    def outcomes(self, question: AskedItem) -> Counter[Outcome]:
        return Counter(map(self.outcome, self._cells[question].values()))

    def missed(self, question: AskedItem) -> int:
        """How many pupils missed it in the test, or else in their last round."""
        return self.outcomes(question)[Outcome.MISSED]

    def missed_in_words(self, question: AskedItem) -> str:
        """`0 missed` would pass a word that nobody has tried."""
        is_tried = any(outcome is not Outcome.UNTRIED for outcome in self.outcomes(question))
        return f"{self.missed(question):,} missed" if is_tried else "Not tried"

    def typed(self, work: LessonProgress, question: AskedItem) -> list[str]:
        """The pupil's answers that are wrong, or right only because the teacher accepted them."""
        cell, word = self.cell(work, question), question.word
        answers = [cell.test_answer] if self.shows_test else cell.in_practice.answers
        return list(
            dict.fromkeys(
                answer.typed
                for answer in answers
                if answer and answer.typed
                if not answer.right or (word and work.has_accepted(word, answer.typed))
            )
        )

    def wrong_spellings(self, question: AskedItem) -> list[tuple[str, int]]:
        """Each with the number of pupils who typed it, the most common first."""
        return by_pupils(cell.wrong for cell in self._cells[question].values())

    @property
    def to_teach_again(self) -> list[AskedItem]:
        """The words that somebody has missed, the hardest first."""
        return [question for question in self.words if any(self._hardness(question))]

    @cached_property
    def sales(self) -> dict[SaleKind, SalesResult]:
        """The whole class's, the hardest kind first."""
        kinds: dict[SaleKind, list[SalesResult]] = defaultdict(list)
        for row in self.started:
            for kind, result in row.sales_by_kind.items():
                kinds[SaleKind(*kind)].append(result)
        totals = {kind: added_up(results) for kind, results in sorted(kinds.items())}
        return dict(sorted(totals.items(), key=lambda each: each[1].right / each[1].sales))

    @property
    def average(self) -> int | None:
        return average_of(self.rows)

    @cached_property
    def shared_sittings(self) -> list[list[LessonProgress]]:
        """Pupils whose tests were taken between one start of the program and its close."""
        runs: dict[str, dict[str, LessonProgress]] = defaultdict(dict)
        for row in self.started:
            for answer in row.answers:
                counts = answer.in_test and answer.attempt == row.test.attempt
                if counts and answer.run and answer.way != PAPER:
                    runs[answer.run][row.pupil.id] = row
        return [list(rows.values()) for rows in runs.values() if len(rows) > 1]

    def hardest_as_lesson(self) -> Lesson:
        """The most missed words, for this lesson's pupils."""
        words = [question.word for question in self.to_teach_again if question.word]
        if not words and (self.sales or not self.words):
            missed = [kind for kind, result in self.sales.items() if result.right < result.sales]
            hardest = [f"The hardest kind is {kind.name} ({kind.level})." for kind in missed[:1]]
            raise Refusal(" ".join(["A new lesson is made from words, not sales.", *hardest]))
        return lesson_of_hardest(self.lesson, self.lesson.title, words)

    def _hardness(self, question: AskedItem) -> tuple[int, int, int]:
        """Missed by the most now, then by the most ever, and then most often."""
        misses = [
            sum(not answer.right for answer in cell.answers)
            for cell in self._cells[question].values()
        ]
        return self.missed(question), len(misses) - misses.count(0), sum(misses)


def by_pupils(typed: Iterable[Iterable[str]]) -> list[tuple[str, int]]:
    """From what each pupil typed. Answers that differ only in their capitals are one."""
    first: dict[str, str] = {}
    pupils: Counter[str] = Counter()
    for own in typed:
        pupils.update([*dict.fromkeys(first.setdefault(text.lower(), text) for text in own)])
    return pupils.most_common()


def added_up(results: Iterable[SalesResult]) -> SalesResult:
    return SalesResult(*map(sum, zip(*results, strict=True)))


def average_of(works: Iterable[LessonProgress]) -> int | None:
    """In percent, of the finished tests alone. An absence is no mark of nought."""
    tests = [work.test for work in works if work.test.taken is Taken.FINISHED]
    out_of = sum(test.out_of for test in tests)
    return percent(sum(test.mark for test in tests), out_of) if out_of else None


def percent(part: int, whole: int) -> int:
    """A half goes up, as it does in a spreadsheet."""
    return (200 * part + whole) // (2 * whole)


def lesson_of_hardest(model: Lesson, origin: str, words: list[LessonWord]) -> Lesson:
    if not words:
        raise Refusal("Nobody has missed a word yet, so there are none to practice.")
    title = (HARDEST + origin.removeprefix(HARDEST).removeprefix("Words for "))[:LONGEST_TITLE]
    return model.following(title)._replace(
        words=tuple(word._replace(list_name=title) for word in words[:MOST_IN_A_ROUND]),
        activities=tuple(key for key in model.activities if key != CASHIER) or (SPELL,),
    )


class MarkChanges(NamedTuple):
    in_tests: int
    in_practice: int

    @property
    def in_words(self) -> str:
        practice = f" and {counted(self.in_practice, 'practice mark')}" if self.in_practice else ""
        return f"This changes {counted(self.in_tests, 'test mark')}{practice}."


def mark_changes(pupils: Iterable[PupilProgress], before: Lesson, edited: Lesson) -> MarkChanges:
    """How many answers an edit would mark otherwise, or drop with their word."""
    after = as_edit_of(before, edited)
    return changes_between((each.on(before), each.on(after)) for each in pupils)


def changes_between(pairs: Iterable[tuple[LessonProgress, LessonProgress]]) -> MarkChanges:
    """Of a test, only the sitting that counts has marks."""

    def marks(work: LessonProgress) -> dict[str, Answer]:
        practice = (it for word in work.lesson.words for it in work.of(word).in_practice.answers)
        return {it.id: it for it in (*practice, *work.test.answers.values())}

    changed = []
    for old, new in ((marks(one), marks(other)) for one, other in pairs if one.answers):
        changed += [it for id, it in old.items() if id not in new or new[id].right != it.right]
    in_tests = sum(answer.in_test for answer in changed)
    return MarkChanges(in_tests, len(changed) - in_tests)
