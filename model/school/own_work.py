"""How one pupil stands, from their own answers to a lesson or in practice outside any."""

from __future__ import annotations

from collections.abc import Sequence

from model.puzzles.puzzle import Puzzle, PuzzleList, make_puzzle
from model.school.answers import Answer
from model.school.items import Items
from model.school.lesson import SPELL, Lesson
from model.school.report import Mark, Report
from model.wording import counted


def spellings(lesson: Lesson | None, answers: Sequence[Answer]) -> list[Answer]:
    """What Spell it plans a round from, under the names that the lesson's words have now."""
    spelled = [answer for answer in answers if answer.game == SPELL]
    return Items([lesson]).as_they_are_now(spelled) if lesson else spelled


def report(pupil: str, lesson: Lesson | None, answers: Sequence[Answer]) -> Report:
    """The answers may have been given under other spellings of the name."""
    own = [answer._replace(pupil=pupil) for answer in answers]
    return Report([(lesson or _practiced(own))._replace(roster=(pupil,))], own)


def progress(pupil: str, lesson: Lesson | None, answers: Sequence[Answer]) -> tuple[str, int, int]:
    """In words, and then as the numbers of words that are learned and to be learned."""
    lesson = lesson or _practiced(answers)
    own, total = report(pupil, lesson, answers), len(Items([lesson]).words)
    if SPELL not in lesson.activities or not total:
        return (own.standing(pupil) if answers else ""), 0, 0
    if lesson.test:  # Its marks show only at its end.
        done = {(each.list_name, each.item) for each in spellings(lesson, answers) if each.in_test}
        return f"{len(done):,} of {counted(total, 'word')} done", 0, 0
    learned = sum(tries.mark is Mark.LEARNED for _, tries in own.page(pupil))
    return f"{learned:,} of {counted(total, 'word')} learned", learned, total


def _practiced(answers: Sequence[Answer]) -> Lesson:
    """Practice outside any lesson, as if the words that were tried had been set."""
    lists: dict[str, dict[str, Puzzle]] = {}
    for answer in spellings(None, answers):
        lists.setdefault(answer.list_name, {})[answer.item] = make_puzzle(answer.item, "")
    words = (PuzzleList(name, tuple(each.values())) for name, each in lists.items())
    return Lesson("Your own practice", tuple(words))
