"""The teacher's pages about the class. The game room opens them through these three functions."""

from __future__ import annotations

from collections.abc import Sequence

from controller.pages.page import Pages
from controller.room import Room
from controller.teacher.lessons import LessonsPage
from controller.teacher.results import ResultsPage
from controller.teacher.teacher import Teacher
from model.puzzles.puzzle import PuzzleList


def teachers_page(nav: Pages, room: Room) -> None:
    teacher = Teacher.of(nav, room)
    teacher.unlock("open the teachers' pages", lambda: nav.open(LessonsPage(teacher)))


def set_for_class(nav: Pages, room: Room, lists: Sequence[PuzzleList]) -> None:
    teacher = Teacher.of(nav, room)
    teacher.unlock("set a lesson", lambda: LessonsPage(teacher).set_new(lists))


def results_page(nav: Pages, room: Room) -> None:
    nav.open(ResultsPage(nav, room))
