"""Make Change in the game room."""

from __future__ import annotations

from controller.catalog import Setup
from controller.games.game_page import GamePage, reword
from controller.games.room_page import GamePages
from controller.pages.controls import Command, Field
from controller.pages.page import tab_hint
from controller.sitting import Sitting
from controller.table import Table, new_table
from model.language import N_, _
from model.luck import Luck
from model.make_change import OWED, PAID, MakeChange, Settlement
from model.tills.catalog import till_named


def set_up(sitting: Sitting, luck: Luck) -> Setup:
    return {"till": sitting.settings["till"]}


def build(setup: Setup, luck: Luck) -> MakeChange:
    return MakeChange(till_named(setup["till"]))


def page(nav: GamePages, table: Table[MakeChange]) -> MakeChangePage:
    return MakeChangePage(nav, table)


class MakeChangePage(GamePage[MakeChange]):
    default = "submit"
    help = (
        N_("You are the clerk. Type what the customer owes and what was paid, then press Enter."),
        N_("The change is counted out in the fewest pieces, largest first."),
        N_("Amounts can be typed as people write them: 3.16, 20, .91, 91c or 1,250.00."),
        N_("The till, with its currency, is chosen in Settings."),
    )

    def __init__(self, nav: GamePages, table: Table[MakeChange]) -> None:
        reword(table, till=table.game.till.for_children())
        super().__init__(nav, table)
        self.fields = [Field(OWED.verb, "", is_amount=True), Field(PAID.verb, "", is_amount=True)]
        self._till_setting = self.sitting.settings["till"]
        self._label_fields()
        self.fill_form()

    @property
    def change(self) -> Settlement | None:
        """Nothing while a field is in error: the last sale's change would mislead."""
        return None if any(field.error for field in self.fields) else self.shown.change

    @property
    def status(self) -> str:
        return ". ".join(filter(None, (self.shown.till.name, self.shown.till.rounding_note)))

    def commands(self) -> list[Command]:
        # Translators: a button. It works out the change.
        return [Command("submit", _("Make change"), self.submit_form), *super().commands()]

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def opening(self) -> tuple[str, ...]:
        return (f"{self.shown.till.name}.", *self.describe())

    def enter(self) -> None:
        if self._till_setting != self.sitting.settings["till"]:
            self._till_setting = self.sitting.settings["till"]
            self.sit_at(new_table(self.sitting, self.kind))
            self._label_fields()

    def sit_at(self, table: Table[MakeChange]) -> None:
        reword(table, till=table.game.till.for_children())
        super().sit_at(table)

    def landed(self) -> None:
        if self.shown.over:
            # Ready for the next customer. The result is what matters, so this goes unspoken.
            self.nav.focus(OWED.verb, quietly=True)

    def _label_fields(self) -> None:
        for field, offer in zip(self.fields, (OWED, PAID), strict=True):
            question = _(offer.question).rstrip(":").strip()
            field.label = f"{question} ({self.shown.till.currency.symbol})"
