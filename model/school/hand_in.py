"""Answers as they are stored, and the one small file in which a pupil hands them in."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from model.school.answers import Answer
from model.school.lesson import LESSON_ID
from model.school.sealing import plain, seal, unseal

SHAPE = (str, str, str, str, bool, bool, str, int, str)


class HandIn(NamedTuple):
    pupil: str
    lesson: str  # Its id.
    title: str
    answers: list[Answer]


def entries_of(answers: Iterable[Answer]) -> dict[str, Any]:
    """The answers of one lesson as JSON data, by their ids."""
    return {
        answer.id: [*map(veiled, (answer.pupil, *answer[3:6])), *answer[6:]] for answer in answers
    }


def veiled(text: str) -> str:
    """So that Notepad shows neither a classmate's answers nor the words of a test."""
    return b64encode(text.encode(errors="replace")).decode()


def answers_in(entries: Any, lesson: str) -> list[Answer]:
    """Raises `ValueError` or `TypeError` if the entries are not what `entries_of` gives."""
    # A year repeats the same few names and words thousands of times.
    once, unveiled = (
        cache(plain),
        cache(lambda text: plain(b64decode(text, validate=True).decode())),
    )
    answers = []
    for id, entry in dict(entries).items():
        fields = entry[: len(SHAPE)]
        if tuple(map(type, fields)) != SHAPE:
            raise TypeError("not an answer")
        pupil, list_name, item, typed, right, first, day, order, game = fields
        what = (unveiled(list_name), unveiled(item), unveiled(typed), right, first)
        in_test = len(entry) > len(SHAPE) and entry[len(SHAPE)] is True  # It may be left off.
        when = (once(day), order, once(game), in_test)
        answers.append(Answer(id, unveiled(pupil), lesson, *what, *when))
    for day in {answer.day for answer in answers}:
        date.fromisoformat(day)
    return answers


def hand_in_bytes(work: HandIn) -> bytes:
    return seal("hand-in", work._asdict() | {"answers": entries_of(work.answers)})


def read_hand_in(raw: bytes) -> HandIn:
    return unseal("hand-in", raw, _decode)


def _decode(data: Any) -> HandIn:
    lesson = plain(data["lesson"])
    if not LESSON_ID.fullmatch(lesson):
        raise ValueError("a wrong identity")
    answers = answers_in(data["answers"], lesson)
    return HandIn(plain(data["pupil"]), lesson, plain(data["title"]), answers)
