"""Be the cashier in the game room."""

from __future__ import annotations

from controller.games.cashier.dealing import ask_level, build, new_round, set_up, summary
from controller.games.cashier.levels import LevelsPage
from controller.games.cashier.round import RoundPage
from controller.prompts.dialogue import Dialogue
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting

__all__ = ["build", "converse", "first_page", "needs_first_page", "page", "set_up", "summary"]

page = RoundPage
first_page = LevelsPage


def needs_first_page(sitting: Sitting) -> bool:
    """A lesson at any level leaves the level to the pupil."""
    return not sitting.options.level


def converse(sitting: Sitting, terminal: Terminal) -> None:
    level = ask_level(sitting, terminal)
    terminal.say(f"{level.name}. You are the cashier: give each customer the right change.")
    Dialogue(new_round(sitting, level), terminal).run()
