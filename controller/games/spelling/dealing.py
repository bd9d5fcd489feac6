"""Dealing a round of Spell it, from the chosen lists and what the pupil has answered before."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import NamedTuple

from controller.catalog import LIST, SUMMARY, Setup, kind_named
from controller.games.room_page import GamePages
from controller.games.starting import page_of
from controller.pages.page import Page
from controller.sitting import Sitting
from controller.table import new_table
from model.luck import Luck
from model.puzzles.puzzle import PuzzleList
from model.school.lesson import SPELL
from model.spelling.rounds import plan_round
from model.spelling.schedule import Schedule
from model.spelling.words import Word, words_of

FETCHING = "Finding your words."


class Study(NamedTuple):
    """The words of the chosen lists, and how they stand for this pupil."""

    name: str
    words: list[Word]
    schedule: Schedule
    has_set_test: bool = False  # The words are those of a lesson that is a test.

    @property
    def tally(self) -> str:
        return f"{len(self.schedule.learned(self.words)):,} of {len(self.words):,} learned."

    @property
    def left_to_test(self) -> list[Word]:
        return self.schedule.untested(self.words) if self.has_set_test else []

    def set_up(self, way: str, is_test: bool, pupil: str) -> Setup:
        """A lesson's test asks each word once, at however many sittings. Then comes practice."""
        left = self.left_to_test
        is_test = bool(left) if self.has_set_test else is_test
        words = (left or self.words) if is_test else self.schedule.next_round(self.words)
        plan = plan_round(words, self.words, way, is_test)
        return plan | {LIST: self.name, SUMMARY: ", ".join(filter(None, (pupil, self.name)))}


def schedule_of(sitting: Sitting) -> Schedule:
    return Schedule(sitting.work.spellings, time.strftime("%Y-%m-%d"))


def studying(sitting: Sitting) -> Callable[[object], Study]:
    """Work for the background, since the answers may lie on a slow share and a list be long."""
    name, lists = sitting.library.chosen_name, sitting.library.chosen_lists
    left_out = set(sitting.library.categories_left_out)
    has_set_test = bool(sitting.lesson and sitting.lesson.is_test)

    def study(_progress: object) -> Study:
        whole = [PuzzleList(one.name, one.puzzles) for one in lists]
        wanted = [
            PuzzleList(title, tuple(each for each in puzzles if each.category not in left_out))
            for title, puzzles in whole
        ]
        return Study(name, words_of(wanted) or words_of(whole), schedule_of(sitting), has_set_test)

    return study


def set_up(sitting: Sitting, luck: Luck) -> Setup:
    return studying(sitting)(None).set_up(
        sitting.options.spelling_way, sitting.options.test, sitting.pupil
    )


def start_round(nav: GamePages, way: str, is_test: bool) -> None:
    study, pupil = studying(nav.sitting), nav.sitting.pupil

    def start(setup: Setup) -> None:
        table = new_table(nav.sitting, kind_named(SPELL), lambda *_: setup)
        give_way_to(nav, page_of(nav, table))

    nav.in_background(FETCHING, lambda _: study(None).set_up(way, is_test, pupil), start)


def give_way_to(nav: GamePages, page: Page) -> None:
    """Open a page in the front one's place, so that one Esc always leaves the game."""
    nav.open_alone(*nav.pages[1:-1], page)
