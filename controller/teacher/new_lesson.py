"""How a new lesson begins: with its words, and with the choices of the last one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from controller.pages.dialogs import choose
from controller.pages.page import Pages
from controller.room import Room
from model.dates import show_date
from model.game import Refusal
from model.puzzles.puzzle import PuzzleList
from model.school import editing
from model.school.lesson import CASHIER, LONGEST_TITLE, SPELL, WORDS, Lesson
from model.school.school_class import SchoolClass
from model.ways_to_ask import TEST_WAYS


def ask_for_words(nav: Pages, room: Room, first: Callable[[], object] = lambda: None) -> None:
    """Each way leads to Set for the class. `first` is called once one is chosen."""

    def go(way: Callable[[], object]) -> None:
        first()
        way()

    ways: dict[str, Callable[[], object]] = {}
    if room.allows(SPELL) or room.allows(WORDS):
        ways["Paste the words that I copied"] = partial(nav.lobby.open_puzzles, "paste")
        ways["Open a file of words"] = partial(nav.lobby.open_puzzles, "open")
        ways["Choose one of my lists"] = nav.lobby.open_puzzles
    if room.allows(CASHIER):
        ways["No words: Be the cashier"] = partial(nav.lobby.set_for_class, None)
    if not ways:
        raise Refusal("This lab's lamegame.ini leaves out every game that a lesson offers.")
    options = [(label, partial(go, way)) for label, way in ways.items()]
    choose(nav, "New lesson", "Once the list shows, choose Set for the class.", options)


def drafted(
    school: SchoolClass, lists: Sequence[PuzzleList], wanted: Lesson | None = None
) -> Lesson:
    """With the choices of the last lesson of its kind, and the pupils and days of `wanted`."""
    alike = (it for it in school.lessons if (it.activities != (CASHIER,)) == bool(lists))
    first = Lesson("", activities=(SPELL, WORDS) if lists else (CASHIER,))
    lesson = max(alike, key=lambda it: it.set_at, default=first).following("")
    lesson = lesson._replace(
        groups=tuple(group for group in lesson.groups if group in school.groups),
        test_way=lesson.test_way if lesson.test_way in TEST_WAYS else "",
    )
    if {pupil.id for pupil in school.present} <= {*lesson.pupils}:
        lesson = lesson._replace(pupils=())  # So that it is a newcomer's too.
    if wanted and (wanted.groups or wanted.pupils or wanted.first_day):
        lesson = lesson._replace(groups=wanted.groups, pupils=wanted.pupils)
        lesson = lesson._replace(first_day=wanted.first_day, test_day=wanted.test_day)
    return editing.with_words(lesson, editing.entries_of(lists), school.lessons)


def title_for(lesson: Lesson, today: date) -> str:
    named = " + ".join(filter(None, dict.fromkeys(word.list_name for word in lesson.words)))
    day = show_date(date.fromisoformat(lesson.first_day) if lesson.first_day else today, today)
    return named[:LONGEST_TITLE] or (f"Words for {day}" if lesson.words else f"Change for {day}")
