"""The teacher's rulings: an answer accepted, a test to be sat again or given to another pupil,
and marks from a test on paper.

A record for the journal takes a new id. Its place in the order is given when it is stored.
"""

from __future__ import annotations

import re
from collections.abc import Collection

from model.game import Refusal
from model.school.answers import PAPER, Answer, Record, Ruling
from model.school.editing import with_word
from model.school.lesson import Lesson, LessonWord
from model.school.progress import LessonProgress

ALL_RIGHT = "0"


def accepting(
    id: str, work: LessonProgress, word: LessonWord, typed: str, is_accepted: bool = True
) -> Ruling:
    return Ruling(id, work.pupil.id, work.lesson.id, 0, word.id, typed, is_accepted)


def accepting_for_all(lesson: Lesson, word: LessonWord, typed: str, is_accepted: bool) -> Lesson:
    """The lesson itself changes, so that it holds for answers that are still to come."""
    word = next((each for each in lesson.words if each.id == word.id), word)
    also, back = ([it for it in texts if it != typed] for texts in (word.also, word.taken_back))
    (also if is_accepted else back).append(typed)
    return with_word(lesson, word._replace(also=tuple(also), taken_back=tuple(back)))


def sitting_again(id: str, work: LessonProgress) -> Ruling:
    """With a number never used, so that a sitting which was taken back does not return."""
    used = [0, *(it.attempt for it in work.rulings), *(it.attempt for it in work.answers)]
    return Ruling(id, work.pupil.id, work.lesson.id, 0, attempt=max(used) + 1)


def not_sitting_again(id: str, work: LessonProgress) -> Ruling:
    """The sitting before the present one counts once more."""
    return Ruling(id, work.pupil.id, work.lesson.id, 0, attempt=work.attempts[-2])


def sitting_of(work: LessonProgress) -> list[Answer]:
    """The test that counts, as it was recorded. Of two sittings, the one that came first."""
    rounds = [answer.round for answer in work.test.answers.values()]
    wanted = rounds[:1] if work.test.has_other_sitting else rounds
    sat = (it for it in work.answers if it.in_test and it.attempt == work.test.attempt)
    return [answer for answer in sat if answer.round in wanted]


def handed_over(id: str, sitting: list[Answer], to: LessonProgress) -> list[Record]:
    """Copies of another pupil's test, which take the place of any test that this one has."""
    afresh = [sitting_again(id, to)] if to.test.answers else []
    attempt = afresh[0].attempt if afresh else to.test.attempt
    copies = (
        answer._replace(
            id=f"{PAPER if answer.way == PAPER else id + answer.round}-{id}-{number}",
            pupil=to.pupil.id,
            name=_name_of(to),
            attempt=attempt,
            run="",
            is_late=False,
        )
        for number, answer in enumerate(sitting)
    )
    return [*afresh, *copies]


def read_missed(typed: str, count: int) -> set[int]:
    """The numbers of the words that were missed, from `3 7`, `3, 7-9`, or `0` for none."""
    if typed.strip() == ALL_RIGHT:
        return set()
    missed: set[int] = set()
    for part in re.findall(r"[^\s,;.+]+", re.sub(r"\s*[-–]\s*", "-", typed)) or [typed]:
        found = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= count:
            raise Refusal(
                f"{part} is not a word's number. Type numbers from 1 to {count}, "
                f"or {ALL_RIGHT} alone if none was missed."
            )
        missed.update(range(first, last + 1))
    return missed


def paper_marks(id: str, work: LessonProgress, missed: Collection[int], today: str) -> list[Answer]:
    """All of a pupil's marks from paper are one round, so that the latest entry counts."""
    return [
        Answer(
            id=f"{PAPER}-{id}-{number}",
            pupil=work.pupil.id,
            lesson=work.lesson.id,
            list_name=word.list_name,
            item=word.spelling,
            typed="",
            right=number not in missed,
            first_try=True,
            day=min(work.lesson.test_day or today, today),
            order=0,
            word=word.id,
            edition=word.edition,
            way=PAPER,
            in_test=True,
            attempt=work.test.attempt,
            out_of=len(work.words),
            name=_name_of(work),
        )
        for number, word in enumerate(work.words, 1)
    ]


def _name_of(work: LessonProgress) -> str:
    return "" if work.pupil.is_listed else work.pupil.name
