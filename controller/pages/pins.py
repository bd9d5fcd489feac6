"""Asking for the teacher's PIN, and how long it holds once it has been typed.

Only a page that `keeps_pin` holds one, for itself and the pages above it, until it closes. The game
room and the games keep none, since pupils use them next: there the PIN is good for one action.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from controller.pages.controls import Field
from controller.pages.dialogs import ask
from controller.pages.page import Lock, Pages
from model.game import Refusal
from model.language import _


def is_unlocked(nav: Pages, lock: Lock | None = None) -> bool:
    """Whether the lock, which is the room's unless given, has no PIN or its PIN is being held."""
    lock = lock or nav.lock
    for typed in {pin for page in nav.pages for pin in page.pins}:
        with suppress(Refusal):
            lock.check_pin(typed)
            return True
    return not lock.has_pin


def unlock(
    nav: Pages,
    purpose: str,
    then: Callable[[], object],
    lock: Lock | None = None,
    whose: str = "The teacher's PIN",
) -> None:
    """`need_pin` for the teacher's own pages, where the reason can be put together in English."""
    need_pin(nav, f"{whose} is needed to {purpose}.", then, lock)


def need_pin(nav: Pages, why: str, then: Callable[[], object], lock: Lock | None = None) -> None:
    """Do something that is kept for the teacher, asking for the PIN first if need be."""
    lock = lock or nav.lock

    def check(typed: str) -> str:
        lock.check_pin(typed)
        return typed

    def go_on(typed: str) -> None:
        before = list(nav.pages)
        holder = next((page for page in reversed(before) if page.keeps_pin), before[-1])
        holder.pins.add(typed)
        try:
            holder.unlocked()
            then()
        finally:
            if not holder.keeps_pin:
                holder.pins.discard(typed)
        for page in nav.pages:
            if page.keeps_pin and page not in before:
                page.pins.add(typed)

    if is_unlocked(nav, lock):
        then()
    else:
        field = Field("pin", _("Teacher's PIN"), secret=True)
        ask(nav, _("Teacher's PIN"), why, field, check, go_on)
