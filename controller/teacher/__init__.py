"""The teacher's pages about the class. The game room opens them through these two functions."""

from __future__ import annotations

from collections.abc import Sequence

from controller.pages.page import Pages
from controller.room import Room
from model.puzzles.puzzle import PuzzleList


def teachers_page(nav: Pages, room: Room) -> None:
    from controller.teacher.way_in import open_a_class

    open_a_class(nav, room)


def set_for_class(nav: Pages, room: Room, lists: Sequence[PuzzleList]) -> None:
    teachers_page(nav, room)
