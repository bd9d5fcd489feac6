"""The page of a game that has none of its own. Like the console, it knows only `Game`."""

from __future__ import annotations

from functools import partial
from typing import Any

from controller.games.asking_page import AskingPage
from controller.games.room_page import GamePages
from controller.pages.controls import Command
from controller.pages.dialogs import choose
from controller.pages.pins import need_pin
from controller.table import Table, new_table
from model.game import Offer
from model.language import _

MOST_MOVES = 20
NUMBER_KEYS = "123456789"
AUTOMATIC_PAUSE_SECONDS = 1.0


class DefaultPage(AskingPage[Any]):
    # A screen is built once and the offers change, so a button stands for a place among them.
    move_names = tuple(f"move {number}" for number in range(1, MOST_MOVES + 1))

    def __init__(self, nav: GamePages, table: Table[Any]) -> None:
        super().__init__(nav, table)
        self.help = (
            self.kind.blurb,
            _(
                "Move to a button and press Enter. If the move asks something, type the answer "
                "and press Enter again."
            ),
            _("Every move is saved, and can be undone."),
        )
        self._last_told = self.history

    @property
    def default(self) -> str:  # type: ignore[override]
        if self.asking:
            return "answer"
        if self.shown.over:
            return "play again"
        moves = zip(self.move_names, self._offers, strict=False)
        return next((name for name, offer in moves if not offer.blocked), self.move_names[0])

    @property
    def headline(self) -> str:
        return " ".join(event.sentence for event in self.news)

    @property
    def pause_seconds(self) -> float:
        return AUTOMATIC_PAUSE_SECONDS

    def commands(self) -> list[Command]:
        undo, *others = super().commands()
        return [*self._moves(), undo._replace(hint=True), *others]

    def landed(self) -> None:
        before, self._last_told = self._last_told, self.history
        if len(self.history.moves) > len(before.moves):  # After an undo, all is read out anyway.
            known = {*before.game.describe(), *(event.sentence for event in self.news)}
            self.nav.display.say(*(line for line in self.describe() if line not in known))
        focus = self.get_ready()
        same_moves = [o.verb for o in before.game.offers()] == [o.verb for o in self.shown.offers()]
        if self.asking or not same_moves or self.focus not in self.move_names:
            self.nav.focus(focus, quietly=self.shown.automatic_move() is not None)

    @property
    def _offers(self) -> list[Offer]:
        """With the host's last, so that a player's keys do not shift when they come and go."""
        usual = (offer for offer in self.shown.offers() if not offer.extra)
        return sorted(usual, key=lambda offer: offer.host_only)

    @property
    def _extras(self) -> list[Offer]:
        """They share one button, so that the screen holds however many a game has."""
        return [offer for offer in self.shown.offers() if offer.extra]

    def _moves(self) -> list[Command]:
        moves = [
            Command(
                name,
                offer.verb.capitalize(),
                partial(self._choose, offer),
                NUMBER_KEYS[place : place + 1],
                self.why_wait or offer.blocked,
                hint=place < 4,
                once=True,
            )
            for place, (name, offer) in enumerate(zip(self.move_names, self._offers, strict=False))
            if offer != self.asking
        ]
        if self._extras:
            moves.append(Command("more", _("More"), self._choose_extra, "M", self.why_wait))
        if self.asking:
            answer = Command("answer", _("OK"), self.give_answer, once=True)
            cancel = Command("cancel", _("Cancel"), self.back, menu="")
            return [answer, cancel] if self.question.may_cancel else [answer, *moves]
        again = Command("play again", _("Play again"), self._play_again, "N", hint=True, once=True)
        return [again, *moves] if self.shown.over else moves

    def _choose(self, offer: Offer) -> None:
        if offer.host_only:
            need_pin(
                self.nav,
                _("The teacher's PIN is needed to act as the host."),
                partial(self.choose, offer),
            )
        else:
            self.choose(offer)

    def _choose_extra(self) -> None:
        options = [(one.verb.capitalize(), partial(self._choose, one)) for one in self._extras]
        choose(self.nav, _("More moves"), _("Which one?"), options)

    def _play_again(self) -> None:
        self.sit_at(new_table(self.sitting, self.kind))
        self._last_told = self.history
        self.nav.display.say(*self.opening())
        self.nav.focus(self.get_ready())
        self.enter()
