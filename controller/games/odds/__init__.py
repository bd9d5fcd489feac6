"""The odds in the game room. Nothing in it is won or saved, so it has no table."""

from __future__ import annotations

from controller.games.odds.console import OddsDialogue
from controller.games.odds.trials import TrialsPage
from controller.games.room_page import GamePages
from controller.pages.page import Page
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting


def first_page(nav: GamePages) -> Page:

    return TrialsPage(nav)


def converse(sitting: Sitting, terminal: Terminal) -> None:

    dialogue = OddsDialogue(sitting, terminal)
    if sitting.options.game and dialogue.bench.has_wagers and not sitting.options.explore:
        dialogue.pots()
    else:
        dialogue.explore()
