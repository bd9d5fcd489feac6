"""The games on offer. Adding one takes a line here and a module in `controller.games`.

A game's module is imported only when that game is chosen, which keeps start-up short.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from controller.console.terminal import Terminal
    from controller.pages.navigator import Navigator
    from controller.pages.page import Page
    from controller.room import Room
    from controller.table import Table
    from model.game import Game
    from model.luck import Luck

Setup = dict[str, Any]


class GameModule(Protocol):
    """The functions of a module in `controller.games`. A game has the first three."""

    def set_up(self, room: Room, luck: Luck) -> Setup:
        """All that a new game depends on, as plain data. It is saved along with the moves."""

    def build(self, setup: Setup, luck: Luck) -> Game:
        """The game's first state."""

    def page(self, nav: Navigator, table: Table[Any] | None) -> Page:
        """The page that plays this table in the window, or that starts a new one."""

    def converse(self, room: Room, terminal: Terminal) -> None:
        """A mode's dialogue in the console. A mode asks its own questions before any play."""


class Kind(NamedTuple):
    key: str  # For --game, lamegame.ini and saves.
    module_name: str
    title: str
    blurb: str
    mode_of: tuple[str, ...] = ()  # A mode has no number in the menu: these games lead to it.

    @property
    def module(self) -> GameModule:
        return import_module(f"controller.games.{self.module_name}")


KINDS = (
    Kind("change", "make_change", "Make Change", "Count out the change for a purchase."),
    Kind("cards", "high_card", "High Card", "Two players, one card each. Ace is low."),
    Kind("numbers", "number_wheel", "Number Wheel", "Spin 4 to 10 times and chase the jackpot."),
    Kind("words", "word_wheel", "Word Wheel", "Spin, guess letters and solve the phrase."),
    Kind("practice", "practice", "Be the cashier", "Practise giving change.", ("change",)),
    Kind("odds", "odds", "The odds", "Predict, then run trials.", ("cards", "numbers", "words")),
)


def kind_named(key: str) -> Kind:
    return {kind.key: kind for kind in KINDS}[key]
