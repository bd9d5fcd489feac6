"""The teacher's PIN in the console, which guards what it guards in the window."""

from __future__ import annotations

from controller.locks import Pins
from controller.prompts.questions import ask_pin
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting
from model.game import Refusal


def lock_in_force(sitting: Sitting) -> Pins:
    """The window looks for classes all the time, and the console only when their PINs matter."""
    for folder in () if sitting.lesson else sitting.room.lesson_folders:
        sitting.room.classes.folder(folder).look()
    return sitting.lock


def need_pin(sitting: Sitting, terminal: Terminal) -> None:
    """Ask for the PIN, if there is one, and refuse a wrong one."""
    if (lock := lock_in_force(sitting)).has_pin:
        lock.check_pin(ask_pin(terminal))


def unlock_for_errand(lock: Pins, terminal: Terminal, what: str) -> None:
    """A script may have no input to give, which is refused like a wrong PIN."""
    if lock.has_pin:
        try:
            lock.check_pin(ask_pin(terminal))
        except EOFError:
            terminal.say("")
            raise Refusal(f"{what} needs the teacher's PIN.") from None
