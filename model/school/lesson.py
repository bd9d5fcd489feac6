"""A lesson: what a teacher sets for a class. It is data, and names no path and no program."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from model.game import Refusal
from model.language import N_
from model.marking import DEFAULT_COUNTS
from model.puzzles.puzzle import Puzzle, PuzzleList, make_puzzle
from model.school.pupils import Pupil

SPELL, WORDS, CASHIER = "spell", "words", "practice"  # As for --game.
ACTIVITIES = {SPELL: N_("Spell it"), WORDS: N_("Word Wheel"), CASHIER: N_("Be the cashier")}
LONGEST_TITLE = 200


class LessonWord(NamedTuple):
    id: str  # It stays when the spelling or the clue is corrected.
    spelling: str
    clue: str = ""
    language: str = ""
    list_name: str = ""
    category: str = ""
    takes: tuple[str, ...] = ()  # The teacher's own list of answers, in place of guessed choices.
    also: tuple[str, ...] = ()  # Typed answers that she has accepted for everybody.
    taken_back: tuple[str, ...] = ()  # Answers that she accepted, and later did not.
    edition: int = 0  # Answers to another edition are marked again.
    first_spelling: str = ""  # If it has been corrected. Answers from 1.1.0 name no id.
    sound: str = ""  # These two name members of the lesson's file.
    picture: str = ""
    picture_text: str = ""

    @property
    def puzzle(self) -> Puzzle:
        return make_puzzle(self.spelling, self.category, self.clue, self.language)


class Lesson(NamedTuple):
    """A choice that is left empty is the pupil's to make, or goes by their settings.

    Days are written as "2027-01-11", so that they sort.
    """

    title: str
    words: tuple[LessonWord, ...] = ()
    activities: tuple[str, ...] = (SPELL,)
    way: str = ""
    marking: str = DEFAULT_COUNTS
    rules: str = ""
    level: str = ""
    till: str = ""
    code: str = ""
    groups: tuple[str, ...] = ()  # With neither groups nor pupils, it is for the whole class.
    pupils: tuple[str, ...] = ()  # Their ids.
    first_day: str = ""
    test_day: str = ""
    test_started: bool = False  # By the teacher, whatever the day.
    test_way: str = ""
    # The rest are given when it is written.
    id: str = ""
    class_id: str = ""
    set_at: int = 0  # In seconds.
    term: str = ""  # Lessons that are written together show only once all of them are there.
    names: tuple[Pupil, ...] = ()  # Its pupils, for a copy that is played away from the class.
    pin: str = ""  # Only a lesson from 1.1.0 has one of its own,
    takes_any_name: bool = False  # or has pupils type their names in a class that lists others.

    def following(self, title: str) -> Lesson:
        """A new lesson with this one's pupils and choices, but no words, days or test."""
        kept = ("activities", "way", "marking", "rules", "level", "till", "code", "test_way")
        return Lesson(title, **{key: getattr(self, key) for key in (*kept, "groups", "pupils")})

    @property
    def day(self) -> str:
        """Its first day or, if it has none, the day on which it was set."""
        try:
            return self.first_day or date.fromtimestamp(self.set_at).isoformat()
        except (OverflowError, OSError, ValueError):  # It was set on a computer with a wrong clock.
            return date.min.isoformat()

    @property
    def full_title(self) -> str:
        """With its groups, since their lessons may share a title."""
        return f"{self.title} ({', '.join(self.groups)})" if self.groups else self.title

    def has_begun(self, today: str) -> bool:
        return self.test_started or self.first_day <= today

    @property
    def has_test(self) -> bool:
        return SPELL in self.activities and (self.test_started or bool(self.test_day))

    def test_has_begun(self, today: str) -> bool:
        return self.has_test and (self.test_started or self.test_day <= today)

    def words_for(self, pupil: Pupil) -> tuple[LessonWord, ...]:
        return () if self.activities == (CASHIER,) else self.words[: pupil.most_words]

    @property
    def activity_titles(self) -> str:
        return ", ".join(ACTIVITIES[key] for key in self.activities)

    def offered(self, allows: Callable[[str], bool]) -> tuple[str, ...]:
        """The activities that the lab allows. None of them bets, so `betting` rules out none."""
        if offered := tuple(filter(allows, self.activities)):
            return offered
        titles = " and ".join(ACTIVITIES[key] for key in self.activities)
        raise Refusal(
            f"{self.title} offers only {titles}, which this lab's lamegame.ini leaves out."
        )


def lists_of(words: tuple[LessonWord, ...]) -> tuple[PuzzleList, ...]:
    lists: dict[str, list[Puzzle]] = {}
    for word in words:
        lists.setdefault(word.list_name, []).append(word.puzzle)
    return tuple(PuzzleList(name, tuple(puzzles)) for name, puzzles in lists.items())


def read_title(typed: str) -> str:
    title = " ".join(typed.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refusal(f"Type a title of 1 to {LONGEST_TITLE} characters, such as Week 12.")
    return title


def check_lesson(lesson: Lesson) -> None:
    """Refuse a lesson that could not be played. Each game checks its own choices."""
    if not 0 < len(lesson.title.strip()) <= LONGEST_TITLE:
        raise Refusal(f"A lesson needs a title, of at most {LONGEST_TITLE} characters.")
    if not lesson.activities or not set(lesson.activities) <= set(ACTIVITIES):
        raise Refusal(f"A lesson offers one or more of {', '.join(ACTIVITIES.values())}.")
    if set(lesson.activities) != {CASHIER} and not lesson.words:
        raise Refusal("Spell it and Word Wheel need a list of words, and this lesson has none.")
    if lesson.test_day and lesson.test_day < lesson.first_day:
        raise Refusal("The test day comes before the lesson's first day.")
