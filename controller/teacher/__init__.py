"""The teacher's pages about the class. The game room opens them through these two functions."""

from __future__ import annotations

from collections.abc import Sequence

from controller.pages.page import Pages
from controller.room import Room
from model.game import Refusal
from model.puzzles.puzzle import PuzzleList


def teachers_page(nav: Pages, room: Room) -> None:
    raise Refusal("The teacher's pages are being moved to the class. Use the command line.")


def set_for_class(nav: Pages, room: Room, lists: Sequence[PuzzleList]) -> None:
    teachers_page(nav, room)
