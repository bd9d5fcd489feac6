"""A lesson: what a teacher sets for a class. It is data, and names no path and no program."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from model.cashier.levels import level_named
from model.game import Refusal
from model.names import LONGEST_NAME, name_key, tidy_name
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.puzzle import LONGEST_PHRASE, PuzzleList, make_puzzle
from model.school.pupils import check_count
from model.school.sealing import plain, seal, unseal
from model.tills.catalog import till_named
from model.ways_to_ask import WAYS
from model.word_wheel.rulebook import RULES

SPELL, WORDS, CASHIER = "spell", "words", "practice"  # As for --game.
ACTIVITIES = {SPELL: "Spell it", WORDS: "Word Wheel", CASHIER: "Be the cashier"}
LESSON_ID = re.compile("[0-9a-f]{16}")  # It goes into the names of files, so nothing else will do.
LONGEST_TITLE = 200


class Lesson(NamedTuple):
    """A choice that is left empty is the pupil's to make, or goes by their settings."""

    title: str
    lists: tuple[PuzzleList, ...] = ()
    activities: tuple[str, ...] = (SPELL,)
    way: str = ""
    test: bool = False
    rules: str = ""
    level: str = ""
    till: str = ""
    code: str = ""
    roster: tuple[str, ...] = ()
    pin: str = ""
    id: str = ""  # Given when it is first written. Only editing a copy of its file changes it.
    set_at: int = 0  # When that was, in seconds.

    def following(self, title: str, lists: Iterable[PuzzleList]) -> Lesson:
        """A new lesson, such as next week's, with this one's names and choices."""
        return self._replace(title=title, lists=tuple(lists), id="", set_at=0)

    @property
    def is_test(self) -> bool:
        return self.test and SPELL in self.activities

    @property
    def word_count(self) -> int:
        return sum(len(each.puzzles) for each in self.lists)

    @property
    def activity_titles(self) -> str:
        return ", ".join(ACTIVITIES[key] for key in self.activities)

    def hides_missed(self, game: str) -> bool:
        """Results outlast a lesson, and its PIN with it. But spelling practice shows every word."""
        return self.is_test or (bool(self.pin) and game != SPELL)

    def without_spoilers(self) -> Lesson:
        return self._replace(activities=beside_a_test(self.activities)) if self.is_test else self

    def offered(self, allows: Callable[[str], bool]) -> tuple[str, ...]:
        """The activities that the lab allows. None of them bets, so `betting` rules out none."""
        if offered := tuple(filter(allows, self.activities)):
            return offered
        titles = " and ".join(ACTIVITIES[key] for key in self.activities)
        raise Refusal(
            f"{self.title} offers only {titles}, which this lab's lamegame.ini leaves out."
        )

    def takes(self, name: str) -> bool:
        """Whether `pupil_named` would."""
        if self.roster:
            return name in self.roster or name_key(name) in map(name_key, self.roster)
        return 0 < len(name.strip()) <= LONGEST_NAME

    def pupil_named(self, typed: str) -> str:
        """The name as the roster spells it or, with no roster, as it was typed."""
        name = " ".join(typed.split()) if self.roster else tidy_name(typed)
        if not name:
            raise Refusal("A lesson needs your name, so that your teacher can see your work.")
        if listed := next((each for each in self.roster if name_key(each) == name_key(name)), ""):
            return listed
        if self.roster:
            raise Refusal(f"{name} is not among the names for {self.title}.")
        return name


def beside_a_test(activities: Iterable[str]) -> tuple[str, ...]:
    """A test, and those of these that may go with it. Word Wheel would show the answers."""
    return (SPELL, *(key for key in activities if key not in (SPELL, WORDS)))


def read_title(typed: str) -> str:
    title = " ".join(typed.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refusal(f"Type a title of 1 to {LONGEST_TITLE} characters, such as Week 12.")
    return title


def check_lesson(lesson: Lesson) -> None:
    """Refuse a lesson that could not be played."""
    check_count(len(lesson.roster))
    if not 0 < len(lesson.title.strip()) <= LONGEST_TITLE:
        raise Refusal(f"A lesson needs a title, of at most {LONGEST_TITLE} characters.")
    if not lesson.activities or not set(lesson.activities) <= set(ACTIVITIES):
        raise Refusal(f"A lesson offers one or more of {', '.join(ACTIVITIES.values())}.")
    if set(lesson.activities) != {CASHIER} and not lesson.word_count:
        raise Refusal("Spell it and Word Wheel need a list of words, and this lesson has none.")
    if lesson.way not in ("", *WAYS):
        raise Refusal(f"A lesson's way of spelling is one of {', '.join(WAYS)}.")
    if lesson.rules not in ("", *RULES):
        raise Refusal(f"A lesson's rules are one of {', '.join(RULES)}.")
    if lesson.level:
        level_named(lesson.level)
    if lesson.till:
        till_named(lesson.till)
    if len({name_key(name) for name in lesson.roster if name.strip()}) < len(lesson.roster):
        raise Refusal("Each pupil needs a name of their own. Add an initial where two are alike.")


def lesson_bytes(lesson: Lesson) -> bytes:
    check_lesson(lesson)
    lists = [
        {
            "name": each.name,
            "puzzles": [(one.word, one.category, one.clue, one.language) for one in each.puzzles],
        }
        for each in lesson.lists
    ]
    data = lesson._asdict() | {"lists": lists}
    try:
        _decode(data)  # Now, and not on thirty screens on Monday.
    except ValueError as error:
        raise Refusal(f"The lesson cannot be written: it holds {error}.") from error
    return seal("lesson", data)


def read_lesson(raw: bytes) -> Lesson:
    return unseal("lesson", raw, _decode)


def _decode(data: Any) -> Lesson:
    check_count(len(data["roster"]))
    texts = ("title", "way", "rules", "level", "till", "code", "pin", "id")
    fields: dict[str, Any] = {key: plain(data[key]) for key in texts}
    if not LESSON_ID.fullmatch(fields["id"]) or type(data["set_at"]) is not int:
        raise ValueError("a wrong identity")
    lesson = Lesson(
        lists=tuple(map(_decode_list, data["lists"])),
        activities=tuple(dict.fromkeys(map(plain, data["activities"]))),
        test=data["test"] is True,
        roster=tuple(map(plain, data["roster"])),
        set_at=data["set_at"],
        **fields,
    )
    check_lesson(lesson)
    return lesson.without_spoilers()


def _decode_list(data: Any) -> PuzzleList:
    puzzles = []
    for word, category, clue, language in data["puzzles"]:
        if language not in ALPHABETS:
            raise Refusal("This lesson is in a language that needs a newer Lame Game.")
        if len(word) > 2 * LONGEST_PHRASE or not any(map(str.isalpha, word)):
            raise ValueError("a word that cannot be played")
        puzzles.append(make_puzzle(plain(word), plain(category), plain(clue), language))
    return PuzzleList(plain(data["name"]), tuple(puzzles))
