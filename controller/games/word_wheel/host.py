"""The host's page, over the board: the host's moves, a peek, and the ways to the other answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.catalog import HOSTED
from controller.games.asking_page import AskingPage
from controller.games.room_page import GamePages
from controller.games.word_wheel.class_words import need_class_pin, need_host_pin
from controller.games.word_wheel.host_moves import HostMoves
from controller.games.word_wheel.host_window import HostWindowPage
from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from model.game import Move
from model.language import _
from model.word_wheel.match import Match


def host_command(page: AskingPage[Match]) -> Command:
    nav = page.nav

    def open_page() -> None:
        nav.open(HostPage(nav, page))

    def open_host() -> None:
        if page.table.setup.get(HOSTED):
            need_class_pin(nav, open_page)
        else:
            need_host_pin(nav, open_page)

    return Command("host", _("Host"), open_host, "F7", hint=len(page.shown.seats) > 1)


class HostPage(HostMoves):
    def __init__(self, nav: GamePages, game: AskingPage[Match]) -> None:
        super().__init__(nav)
        self._game = game
        game.leave()
        self.focus = next(command.name for command in self.commands() if not command.blocked)

    @property
    def game(self) -> AskingPage[Match]:
        return self._game

    @property
    def back_label(self) -> str:
        return _("Back")

    def describe(self) -> tuple[str, ...]:
        answer = _("The answer is {phrase}").format(phrase=self.answer)
        return (*super().describe(), *([answer] if self.answer else []))

    def commands(self) -> list[Command]:
        peek = _("Hide the answer") if self.shows_answers else _("Peek at the answer")
        return [
            *super().commands(),
            Command("peek", peek, self._peek, "8", once=True),
            Command("window", _("Second window"), self._open_window, "0", once=True),
        ]

    def play(self, move: Move) -> None:
        self.nav.close()
        self._game.act(move)

    def _peek(self) -> None:
        def show(wanted: bool) -> None:
            self.shows_answers = wanted

        if self.shows_answers:
            show(False)
            self.nav.display.say(_("The answer is hidden."))
        else:
            text = _("Anyone who can see this screen, or hear its voice, will know the answer.")
            confirm(self.nav, _("Peek at the answer?"), text, _("Peek"), partial(show, True))

    def _open_window(self) -> None:
        make: Callable[[GamePages], HostWindowPage] = partial(HostWindowPage, stage=self.nav)
        self.nav.close()
        self.nav.show_page()
        self.nav.open_beside(make)
