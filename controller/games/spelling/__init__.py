"""Spell it in the game room."""

from typing import Any

from controller.games.room_page import GamePages
from controller.games.spelling.console import CONSOLE_HELP, ask, converse
from controller.games.spelling.dealing import set_up
from controller.games.spelling.paper import PaperTestPage
from controller.games.spelling.playing import SpellingPage
from controller.games.spelling.starting import SpellingStartPage
from controller.pages.page import Page
from controller.table import Table
from model.spelling.paper import PaperTest
from model.spelling.rounds import build_round as build

__all__ = ["CONSOLE_HELP", "ask", "build", "converse", "first_page", "page", "set_up"]

first_page = SpellingStartPage


def page(nav: GamePages, table: Table[Any]) -> Page:
    return (PaperTestPage if isinstance(table.game, PaperTest) else SpellingPage)(nav, table)
