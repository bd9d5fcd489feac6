"""The two pages about Number Wheel's money: other payouts, and how a whole game can end."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from controller.games.odds.bench import ONLY_HERE, Bench
from controller.games.odds.tables import TablesPage
from controller.pages.controls import Command, Field
from controller.pages.page import Page, Pages, read_field, tab_hint
from model.game import Refusal
from model.money import read_amount
from model.number_wheel import FEWEST_SPINS, MOST_SPINS, PAYOUTS, bare_name, read_spins
from model.odds.experiments import MOST_PAYOUT, read_payout
from model.odds.pots import Spread, spread_of_pots
from model.odds.tables import payouts_table, pots_table


class PayoutsPage(Page):
    title = "Payouts"
    default = "check"
    status = f"Can you make the wheel fair, or make it favor the house? {ONLY_HERE}"

    def __init__(self, nav: Pages, bench: Bench) -> None:
        super().__init__(nav)
        self.bench = bench
        self.fields = [
            Field(name, "", str(dollars), changed=self._follow_typing, is_amount=True)
            for name, dollars in bench.payouts.items()
        ]
        self.enter()

    def enter(self) -> None:
        currency = self.bench.currency
        for field in self.fields:
            field.label = f"{bare_name(field.name)} ({currency.symbol})"
        self.help = (
            f"Type whole {currency.name}, from -{MOST_PAYOUT} to {MOST_PAYOUT}. "
            "A loss has a minus sign.",
            "A spin is worth each payout times its chance, all added up. "
            f"A fair wheel is worth {currency.symbol}0. "
            "A real one is worth less, which is how the house pays its bills.",
            f"The trials and the final pots use these payouts. {ONLY_HERE}",
        )

    def describe(self) -> tuple[str, ...]:
        return (self.bench.wheel.worth(), self.bench.wheel.fairness())

    def opening(self) -> tuple[str, ...]:
        return (self.status, *self.describe())

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def commands(self) -> list[Command]:
        return [
            Command("check", "Check", self._check),
            Command("reset", "Reset", self._reset, "Ctrl+R", hint=True),
            Command("table", "Table", self._open_table, "Ctrl+T", hint=True),
            Command("try", "Try this wheel", self._try),
        ]

    def _read(self) -> None:
        read = partial(read_payout, currency=self.bench.currency)
        self.bench.payouts = {field.name: read_field(field, read) for field in self.fields}

    def _follow_typing(self) -> None:
        with suppress(Refusal):  # Such as a minus that has no digits yet.
            self._read()

    def _check(self) -> None:
        self._read()
        self.nav.display.say(*self.describe())

    def _reset(self) -> None:
        for field in self.fields:
            field.text, field.error = str(PAYOUTS[field.name]), ""
        self._check()

    def _open_table(self) -> None:
        self._read()
        self.nav.open(TablesPage(self.nav, [payouts_table(self.bench.wheel)]))

    def _try(self) -> None:
        self._read()
        self.nav.close()


class PotsPage(Page):
    title = "Final pots"
    default = "submit"
    help = (
        "Type a number of spins and a bet, as in Number Wheel, and press Enter.",
        "Each bar is one amount that the pot can end on, and its height is the exact chance. "
        "Nothing here is simulated: every possible game is counted.",
        "The pot is collected if it ends above zero, all gone at zero, and owed below zero.",
    )

    def __init__(self, nav: Pages, bench: Bench) -> None:
        super().__init__(nav)
        self._bench = bench
        self.spins = Field("spins", f"Spins ({FEWEST_SPINS} to {MOST_SPINS})", "8", is_amount=True)
        self.bet = Field("bet", "", "75", is_amount=True)
        self.spread = self._read()
        self.enter()

    def enter(self) -> None:
        wheel = self._bench.wheel
        self.status, self.bet.label = wheel.scoring, f"Bet ({wheel.symbol})"
        if self.spread.currency != self._bench.currency:
            self.spread = spread_of_pots(wheel, self.spread.spins, self.spread.bet)

    def describe(self) -> tuple[str, ...]:
        return (self.spread.title, *self.spread.ending_lines)

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def commands(self) -> list[Command]:
        return [
            Command("submit", "Work it out", self._submit),
            Command("table", "Table", self._open_table, "Ctrl+T", hint=True),
        ]

    def _read(self) -> Spread:
        spins = read_field(self.spins, read_spins)
        bet = read_field(self.bet, partial(read_amount, currency=self._bench.currency))
        return spread_of_pots(self._bench.wheel, spins, bet)

    def _submit(self) -> None:
        self.spread = self._read()
        self.nav.display.say(*self.describe())

    def _open_table(self) -> None:
        self.spread = self._read()
        self.nav.open(TablesPage(self.nav, [pots_table(self.spread)]))
