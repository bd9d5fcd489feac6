"""Which PINs open what. Nothing else reads the lab's PIN: all ask the room for a lock."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from controller.storage.lab import Lab
from model.game import Refusal
from model.language import _


class Pins(NamedTuple):
    """A lock that any of these PINs opens."""

    pins: tuple[str, ...]

    @property
    def has_pin(self) -> bool:
        return any(self.pins)

    def opens_with(self, typed: str) -> bool:
        return typed.strip() in (pin.strip() for pin in self.pins if pin)

    def check_pin(self, typed: str) -> None:
        if not self.opens_with(typed):
            raise Refusal(_("That is not the teacher's PIN."))


def lesson_lock(lab: Lab, *pins: str) -> Pins:
    """What guards a lesson's words and its report. The lab's PIN opens every lesson."""
    return Pins((lab.pin, *pins))


def room_lock(lab: Lab, of_the_class: Sequence[str], of_others: Sequence[str]) -> Pins:
    """What guards all else, given the PINs of the classes in the lab's folders, and of others.

    Anybody can make a class. So its PIN never stands in for the lab's, or for its classes'.
    """
    ranked = ((lab.pin,), of_the_class, of_others)
    return Pins(tuple(next(filter(any, ranked), ())))
