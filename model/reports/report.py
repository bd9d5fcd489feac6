"""Who needs which words: the pupils of one lesson by its words and sales."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from model.school.answers import Answer
from model.school.editing import as_edit_of
from model.school.lesson import CASHIER, Lesson, LessonWord
from model.school.progress import LessonProgress, Outcome, Progress, WordProgress
from model.wording import counted


class Question(NamedTuple):
    """What a report has a column for: a word or, with none, a sale."""

    list_name: str
    text: str
    word: LessonWord | None = None


class Report:
    def __init__(self, lesson: Lesson, pupils: Iterable[Progress]) -> None:
        self.lesson = lesson
        places = {id: place for place, id in enumerate(lesson.pupils)}
        listed = [each for each in pupils if each.has_row_in(lesson)]
        listed.sort(key=lambda each: places.get(each.pupil.id, len(places)))
        self.rows = [each.on(lesson) for each in listed]
        self._labels = {each.pupil.id: each.school.label(each.pupil) for each in listed}
        self._cells: dict[Question, dict[str, WordProgress]] = {
            Question(word.list_name, word.spelling, word): {
                row.pupil.id: row.of(word) for row in self.rows
            }
            for word in (lesson.words if lesson.activities != (CASHIER,) else ())
        }
        for row in self.rows:
            sales: dict[Question, list[Answer]] = defaultdict(list)
            for answer in row.sales:
                sales[Question(answer.list_name, answer.item)].append(answer)
            for sale, answers in sales.items():
                self._cells.setdefault(sale, {})[row.pupil.id] = WordProgress(answers)
        self.questions = sorted(self._cells, key=self._hardness, reverse=True)

    def label(self, row: LessonProgress) -> str:
        return self._labels[row.pupil.id]

    def cell(self, row: LessonProgress, question: Question) -> WordProgress:
        return self._cells[question].get(row.pupil.id, WordProgress())

    @property
    def to_teach_again(self) -> list[Question]:
        """Whatever somebody has missed, the hardest first."""
        return list(takewhile(lambda question: any(self._hardness(question)), self.questions))

    def missed(self, question: Question) -> int:
        """How many pupils missed it in their test, or else in their last round."""
        return sum(cell.outcome is Outcome.MISSED for cell in self._cells[question].values())

    def wrong_spellings(self, question: Question) -> list[tuple[str, int]]:
        """Each with the number of pupils who typed it, the most common first."""
        pupils: Counter[str] = Counter()
        for cell in self._cells[question].values():
            pupils.update(list(dict.fromkeys(cell.wrong)))
        return pupils.most_common()

    def _hardness(self, question: Question) -> tuple[int, int, int]:
        """Missed by the most now, then by the most ever, and then most often."""
        misses = [
            sum(not answer.right for answer in cell.answers)
            for cell in self._cells[question].values()
        ]
        return self.missed(question), len(misses) - misses.count(0), sum(misses)


class MarkChanges(NamedTuple):
    in_tests: int
    in_practice: int

    @property
    def in_words(self) -> str:
        marks = counted(self.in_tests, "test mark"), counted(self.in_practice, "practice mark")
        return f"This changes {marks[0]} and {marks[1]}."


def mark_changes(pupils: Iterable[Progress], before: Lesson, edited: Lesson) -> MarkChanges:
    """How many answers an edit would mark otherwise, or drop with their word."""

    def marks(work: LessonProgress) -> dict[str, Answer]:
        return {it.id: it for word in work.lesson.words for it in work.of(word).answers}

    after, changed = as_edit_of(before, edited), []
    for each in pupils:
        old, new = marks(each.on(before)), marks(each.on(after))
        changed += [it for id, it in old.items() if id not in new or new[id].right != it.right]
    in_tests = sum(answer.in_test for answer in changed)
    return MarkChanges(in_tests, len(changed) - in_tests)
