"""High Card in the game room."""

from __future__ import annotations

from controller.catalog import Setup
from controller.games.game_page import GamePage
from controller.games.room_page import GamePages
from controller.pages.controls import Command, Field
from controller.pages.page import tab_hint
from controller.table import Table
from model.game import Move
from model.high_card import DEAL, NAMES, HighCard
from model.language import N_, _
from model.luck import Luck


def build(setup: Setup, luck: Luck) -> HighCard:
    return HighCard(luck)


def page(nav: GamePages, table: Table[HighCard]) -> HighCardPage:
    return HighCardPage(nav, table)


class HighCardPage(GamePage[HighCard]):
    default = "submit"
    help = (
        N_(
            "Each of two players gets one card, and the higher rank wins. Ace is lowest, King "
            "highest."
        ),
        N_(
            "Suits never break a tie. The cards are drawn independently, so one deal in 13 is a "
            "tie."
        ),
        N_("Type two names, or leave them empty, and press Enter. Press it again for a rematch."),
        N_("New names start a new tally, and Undo brings the old one back."),
    )

    def __init__(self, nav: GamePages, table: Table[HighCard]) -> None:
        super().__init__(nav, table)
        self.fields = [
            Field(offer.verb, _("Player {number}'s name").format(number=number))
            for number, offer in enumerate(NAMES, 1)
        ]
        self.fill_form()
        table.stays_open = True
        self._earlier_tallies: list[Table[HighCard]] = []

    @property
    def is_rematch(self) -> bool:
        typed = tuple(Move(field.name, field.text) for field in self.fields)
        return self.history.moves[: len(typed)] == typed

    def commands(self) -> list[Command]:
        # Translators: buttons in High Card.
        label = _("Rematch") if self.is_rematch and self.shown.over else _("Deal")
        deal = Command("submit", label, self._deal, blocked=self.why_wait, once=True)
        return [deal, *super().commands()]

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def landed(self) -> None:
        if self.shown.deals > 1 and self.news:
            self.nav.display.say(self.shown.tally())
        if self.shown.over and self.focus != "submit":
            self.nav.focus("submit")

    def sit_at(self, table: Table[HighCard]) -> None:
        self.table.close()
        table.stays_open = True
        super().sit_at(table)

    def back(self) -> None:
        self.table.close()
        super().back()

    def take_back_a_step(self) -> None:
        super().take_back_a_step()
        if self._earlier_tallies and not self.table.history.moves:
            self.sit_at(self._earlier_tallies.pop())
            self.table.save()

    def _deal(self) -> None:
        table = self.table
        if self.is_rematch:
            self.act(Move(DEAL.verb))
        else:
            self.submit_form(Move(DEAL.verb))
        if self.table is not table:
            self._earlier_tallies.append(table)
