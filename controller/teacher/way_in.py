"""From the game room to a class's pages."""

from __future__ import annotations

from controller.pages.page import Pages
from controller.pages.pins import unlock
from controller.room import Room
from controller.teacher.tabs import TABS
from controller.teacher.visit import Visit
from model.game import Refusal


def open_a_class(nav: Pages, room: Room) -> None:
    folders = [*room.opened, *map(room.classes.folder, room.classes.taught())]
    if not folders:
        raise Refusal("There is no class yet.")
    visit = Visit(nav, room, folders[0], TABS)
    unlock(nav, "open the class", lambda: nav.open(TABS[0](visit)), visit.lock_of())
