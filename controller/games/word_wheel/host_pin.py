"""Asking for the PIN before a host's move."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from controller.games.room_page import GamePages
from controller.games.word_wheel.class_words import find_classes
from controller.locks import lesson_lock
from controller.pages.page import Lock
from controller.pages.pins import need_pin
from controller.storage.school.class_folder import ClassFolder
from model.language import _


def need_host_pin(nav: GamePages, then: Callable[[], object], lock: Lock | None = None) -> None:
    need_pin(nav, _("The teacher's PIN is needed to act as the host."), then, lock)


def need_class_pin(nav: GamePages, then: Callable[[], object]) -> None:
    """For a teacher's own match. The room has only the PINs of the classes that it has read."""

    def ask(folders: Sequence[ClassFolder]) -> None:
        pins = [pin for folder in folders for pin in folder.found.school.pins]
        need_host_pin(nav, then, None if nav.lock.has_pin else lesson_lock(nav.sitting.lab, *pins))

    if nav.lock.has_pin:
        need_host_pin(nav, then)
    else:
        find_classes(nav, ask)
