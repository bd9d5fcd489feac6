"""A lesson, a class, its PIN and its answers as they are stored, in every released version.

Fields are stored by name, and left out where they have their default. So a later release can add
one, and this release passes over it.
"""

from __future__ import annotations

import re
from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from model.game import Refusal
from model.names import MOST_PUPILS
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import LONGEST_PHRASE
from model.school.answers import Answer, Record, Ruling
from model.school.learning import day_number
from model.school.lesson import SPELL, WORDS, Lesson, LessonWord, check_lesson
from model.school.pupils import Pupil, id_for_name, ids_for
from model.school.school_class import SchoolClass
from model.school.sealing import plain, seal, unseal

T = TypeVar("T")
Data = dict[str, Any]

ID = re.compile("[0-9a-f]{16}")  # It goes into the names of files, so nothing else will do.
STORED_OF_A_CLASS = (
    *("id", "everyone", "erased", "settings", "had_pin", "pin_reset_on", "pin_covers"),
    *("terms", "other_ids", "revision"),
)
ANSWER_IN_1_1 = (str, str, str, str, bool, bool, str, int, str)  # Its fields, in order.


class HandIn(NamedTuple):
    """The one small file in which a pupil brings their answers from home."""

    name: str
    lesson: str  # Its id.
    title: str
    class_id: str = ""
    answers: tuple[Answer, ...] = ()


def lesson_bytes(lesson: Lesson) -> bytes:
    data = _stored(lesson)
    try:
        _lesson(data)  # Now, and not on thirty screens on Monday.
    except ValueError as error:
        raise Refusal(f"The lesson cannot be written: it holds {error}.") from error
    return seal("lesson", 2, data)


def read_lesson(raw: bytes) -> Lesson:
    return unseal("lesson", raw, _lesson_from_1_1, _lesson)


def class_bytes(school: SchoolClass) -> bytes:
    return seal("class", 1, {key: _stored(getattr(school, key)) for key in STORED_OF_A_CLASS})


def read_class(raw: bytes) -> SchoolClass:
    return unseal("class", raw, _class)


def pin_bytes(pin: str) -> bytes:
    return seal("pin", 1, pin)


def read_pin(raw: bytes) -> str:
    return unseal("pin", raw, plain)


def hand_in_bytes(work: HandIn) -> bytes:
    answers = tuple(answer._replace(arrived=0) for answer in work.answers)
    return seal("hand-in", 2, _stored(work._replace(answers=answers)))


def read_hand_in(raw: bytes) -> HandIn:
    return unseal("hand-in", raw, _hand_in_from_1_1, _hand_in)


def entry_of(record: Record) -> Data:
    """One line of the journal."""
    entry: Data = _stored(record) | {"kind": "answer" if isinstance(record, Answer) else "ruling"}
    entry.pop("arrived", None)
    return entry


def records_in(entries: Iterable[Data]) -> list[Record]:
    """Entries of other kinds are passed over. Raises `ValueError` or `TypeError`."""
    kinds: dict[str, Callable[[Any], Record]] = {
        "answer": lambda entry: _checked(_reader(Answer)(entry)),
        "ruling": _reader(Ruling),
    }
    return [kinds[entry["kind"]](entry) for entry in entries if entry["kind"] in kinds]


def answers_from_1_1(entries: Any, lesson: str) -> list[Answer]:
    """From a file of 1.1.0, where a pupil was a name and a word was a spelling."""
    answers = []
    for id, entry in dict(entries).items():
        fields = entry[: len(ANSWER_IN_1_1)]
        if tuple(map(type, fields)) != ANSWER_IN_1_1:
            raise TypeError("not an answer")
        name, list_name, item, typed = map(_unveiled, fields[:4])
        right, first_try, day, order, game = fields[4:]
        answer = Answer(
            *(id, _id_for_name(name), lesson, list_name, item, typed, right, first_try),
            day=_text(day),
            order=order,
            game=_text(game),
            in_test=entry[len(ANSWER_IN_1_1) :][:1] == [True],  # It may be left off.
            name=name,
        )
        day_number(answer.day)
        answers.append(answer)
    return answers


def _lesson(data: Any) -> Lesson:
    if len(data.get("names", ())) > MOST_PUPILS:
        raise ValueError("too many names")
    return _playable(_reader(Lesson)(data))


def _lesson_from_1_1(data: Any) -> Lesson:
    words: dict[str, LessonWord] = {}
    for each in data["lists"]:
        spellings = set()
        for spelling, category, clue, language in each["puzzles"]:
            if spelling.lower() not in spellings:
                spellings.add(spelling.lower())
                id = next(id for id in ids_for(spelling, clue) if id not in words)
                texts = map(plain, (spelling, clue, language, each["name"], category))
                words[id] = LessonWord(id, *texts)  # type: ignore[arg-type]
    if len(data["roster"]) > MOST_PUPILS:
        raise ValueError("too many names")
    names = tuple(Pupil(id_for_name(plain(name)), name) for name in data["roster"])
    same = ("title", "activities", "way", "rules", "level", "till", "code", "pin", "id", "set_at")
    lesson: Lesson = _reader(Lesson)({key: data[key] for key in same})
    if data["test"] is True and SPELL in lesson.activities:
        others = tuple(key for key in lesson.activities if key != WORDS)
        lesson = lesson._replace(test_started=True, test_way=lesson.way, activities=others)
    return _playable(
        lesson._replace(
            words=tuple(words.values()),
            pupils=tuple(pupil.id for pupil in names),
            names=names,
            takes_any_name=not names,
        )
    )


def _playable(lesson: Lesson) -> Lesson:
    _check_ids(lesson.id, *(pupil.id for pupil in lesson.names))
    for day in filter(None, (lesson.first_day, lesson.test_day)):
        day_number(day)
    for word in lesson.words:
        if word.language not in ALPHABETS:
            raise Refusal("This lesson is in a language that needs a newer Lame Game.")
        if len(word.spelling) > 2 * LONGEST_PHRASE or not any(map(str.isalpha, word.spelling)):
            raise ValueError("a word that cannot be played")
        _check_ids(word.id)
    check_lesson(lesson)
    return lesson


def _class(data: Any) -> SchoolClass:
    hints = get_type_hints(SchoolClass)
    fields = {key: _reader(hints[key])(data[key]) for key in STORED_OF_A_CLASS}
    school = SchoolClass(**fields)
    _check_ids(school.id, *(pupil.id for pupil in school.everyone))
    return school


def _hand_in(data: Any) -> HandIn:
    work: HandIn = _reader(HandIn)(data)
    return work._replace(answers=tuple(map(_checked, work.answers)))


def _hand_in_from_1_1(data: Any) -> HandIn:
    name, lesson, title = (plain(data[key]) for key in ("pupil", "lesson", "title"))
    _check_ids(lesson)
    return HandIn(name, lesson, title, "", tuple(answers_from_1_1(data["answers"], lesson)))


def _checked(answer: Answer) -> Answer:
    _check_ids(answer.pupil)
    day_number(answer.day)
    return answer._replace(arrived=0) if answer.arrived else answer


def _check_ids(*ids: str) -> None:
    if not all(map(ID.fullmatch, ids)):
        raise ValueError("a wrong identity")


def _stored(value: Any) -> Any:
    """As JSON data."""
    if hasattr(value, "_asdict"):
        defaults = value._field_defaults
        fields = value._asdict().items()
        return {
            key: _stored(it) for key, it in fields if key not in defaults or it != defaults[key]
        }
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, frozenset):
        return sorted(value)
    return [_stored(each) for each in value] if isinstance(value, tuple) else value


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    """What undoes `_stored` for this type. It raises `TypeError` or `ValueError` for wrong data."""
    origin, inner = get_origin(kind), get_args(kind)
    if hasattr(kind, "_fields"):
        readers = {key: _reader(hint) for key, hint in get_type_hints(kind).items()}
        return lambda data: kind(**{key: readers[key](data[key]) for key in data if key in readers})
    if origin is Mapping:
        return lambda data: {
            _text(key): _reader(inner[1])(data[key]) for key in _exactly(dict, data)
        }
    if origin in (tuple, frozenset):
        return lambda data: origin(map(_reader(inner[0]), _exactly(list, data)))
    return _text if kind is str else lambda data: _exactly(kind, data)


def _exactly(kind: type[T], data: Any) -> T:
    if type(data) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return data


# A year repeats the same few names and words thousands of times. These keep one of each.
_text = lru_cache(maxsize=8192)(plain)
_id_for_name = lru_cache(maxsize=1024)(id_for_name)


@lru_cache(maxsize=8192)
def _unveiled(text: str) -> str:
    return plain(b64decode(text, validate=True).decode())
