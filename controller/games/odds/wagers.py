"""The two pages about Number Wheel's money: other payouts, and how a whole game can end."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from controller.games.odds.bench import ONLY_HERE, Bench
from controller.games.odds.tables import TablesPage
from controller.pages.controls import Command, Field
from controller.pages.page import Page, Pages, read_field, tab_hint
from model.game import Refusal
from model.language import N_, _
from model.money import read_amount, show_dollars
from model.number_wheel import FEWEST_SPINS, MOST_SPINS, PAYOUTS, bare_name, read_spins
from model.odds.experiments import MOST_PAYOUT, read_payout
from model.odds.pots import Spread, spread_of_pots
from model.odds.tables import payouts_table, pots_table


class PayoutsPage(Page):
    title = N_("Payouts")
    default = "check"

    def __init__(self, nav: Pages, bench: Bench) -> None:
        super().__init__(nav)
        self.bench = bench
        self.status = " ".join(
            [_("Can you make the wheel fair, or make it favor the house?"), _(ONLY_HERE)]
        )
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
            _("Type whole {dollars}, from -{most} to {most}. A loss has a minus sign.").format(
                dollars=_(currency.name), most=MOST_PAYOUT
            ),
            _(
                "A spin is worth each payout times its chance, all added up. A fair wheel is "
                "worth {amount}. A real one is worth less, which is how the house pays its bills."
            ).format(amount=show_dollars(0, currency)),
            " ".join([_("The trials and the final pots use these payouts."), _(ONLY_HERE)]),
        )

    def describe(self) -> tuple[str, ...]:
        return (self.bench.wheel.worth(), self.bench.wheel.fairness())

    def opening(self) -> tuple[str, ...]:
        return (self.status, *self.describe())

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def commands(self) -> list[Command]:
        return [
            Command("check", _("Check"), self._check),
            Command("reset", _("Reset"), self._reset, "Ctrl+R", hint=True),
            Command("table", _("Table"), self._open_table, "Ctrl+T", hint=True),
            Command("try", _("Try this wheel"), self._try),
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
        self.nav.open(TablesPage(self.nav, lambda: [payouts_table(self.bench.wheel)]))

    def _try(self) -> None:
        self._read()
        self.nav.close()


class PotsPage(Page):
    title = N_("Final pots")
    default = "submit"
    help = (
        N_("Type a number of spins and a bet, as in Number Wheel, and press Enter."),
        N_(
            "Each bar is one amount that the pot can end on, and its height is the exact chance. "
            "Nothing here is simulated: every possible game is counted."
        ),
        N_("The pot is collected if it ends above zero, all gone at zero, and owed below zero."),
    )

    def __init__(self, nav: Pages, bench: Bench) -> None:
        super().__init__(nav)
        self._bench = bench
        self.spins = Field(
            "spins",
            _("Spins ({least} to {most})").format(least=FEWEST_SPINS, most=MOST_SPINS),
            "8",
            is_amount=True,
        )
        self.bet = Field("bet", "", "75", is_amount=True)
        self.spread = self._read()
        self.enter()

    def enter(self) -> None:
        wheel = self._bench.wheel
        self.status, self.bet.label = wheel.scoring, _("Bet ({symbol})").format(symbol=wheel.symbol)
        if self.spread.currency != self._bench.currency:
            self.spread = spread_of_pots(wheel, self.spread.spins, self.spread.bet)

    def describe(self) -> tuple[str, ...]:
        return (self.spread.title, *self.spread.ending_lines)

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def commands(self) -> list[Command]:
        return [
            Command("submit", _("Work it out"), self._submit),
            Command("table", _("Table"), self._open_table, "Ctrl+T", hint=True),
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
        self.nav.open(TablesPage(self.nav, lambda: [pots_table(self.spread)]))
