"""Number Wheel in the game room."""

from __future__ import annotations

from collections import Counter

from controller.catalog import Setup
from controller.games.game_page import GamePage, reword
from controller.games.room_page import GamePages, chosen_currency
from controller.pages.controls import Command, Field
from controller.pages.page import read_field, tab_hint
from controller.sitting import Sitting
from controller.table import Table
from model.game import Events
from model.language import _, pgettext
from model.luck import Luck
from model.money import show_dollars, show_money
from model.number_wheel import (
    BET,
    FEWEST_SPINS,
    GREEN,
    JACKPOT,
    MOST_SPINS,
    PAYOUTS,
    RED,
    SPINS,
    NumberWheel,
    bare_name,
    called,
    deposit_line,
    ending_line,
    payout_event,
    read_spins,
    spin_line,
)
from model.speech import THE_REST

PAUSE_SECONDS = {"normal": 0.35, "fast": 0.25}


def set_up(sitting: Sitting, luck: Luck) -> Setup:
    return {"betting": sitting.lab.betting}


def build(setup: Setup, luck: Luck) -> NumberWheel:
    return NumberWheel(luck, setup["betting"])


def page(nav: GamePages, table: Table[NumberWheel]) -> NumberWheelPage:
    return NumberWheelPage(nav, table)


class NumberWheelPage(GamePage[NumberWheel]):
    default = "submit"

    def __init__(self, nav: GamePages, table: Table[NumberWheel]) -> None:
        super().__init__(nav, table)
        spins = Field(
            SPINS.verb,
            _("Spins ({least} to {most})").format(least=FEWEST_SPINS, most=MOST_SPINS),
            str(FEWEST_SPINS + 1),
            is_amount=True,
        )
        self.fields = (
            [spins, Field(BET.verb, "", is_amount=True)] if self.shown.betting else [spins]
        )
        self._earlier: tuple[int, ...] = ()  # The numbers of the games finished here.
        self._spins_told = len(self.shown.numbers)
        self._use_currency()
        self.fill_form()

    @property
    def status(self) -> str:
        return ". ".join(
            filter(None, (_("Play money") if self.shown.betting else "", self.code_label))
        )

    @property
    def deposit(self) -> str:
        if self.shown.bet is not None:
            return deposit_line(self.shown.bet, self.shown.currency)
        return _("Leave the bet empty to spin for fun.") if self.shown.betting else ""

    @property
    def ending(self) -> str:
        game = self.shown
        if not game.over or game.bet is None:
            return ""
        return ending_line(game.pot_after(game.spins), game.currency)

    @property
    def tally(self) -> dict[str, int]:
        """How often each colour has come up, in every game since this one was opened."""
        times = Counter(map(called, self._earlier + self.shown.numbers))
        return {name: times[name] for name in PAYOUTS}

    def describe(self) -> tuple[str, ...]:
        tally = ", ".join(f"{bare_name(name)} {times}" for name, times in self.tally.items())
        return (
            *super().describe(),
            *([_("All your spins: {tally}.").format(tally=tally)] if self._earlier else []),
        )

    def opening(self) -> tuple[str, ...]:
        game = self.shown
        spins = _("The spins were {numbers}.").format(numbers=", ".join(map(str, game.numbers)))
        return (spins, self.ending, _(THE_REST)) if game.numbers else self.describe()

    def told(self, events: Events) -> tuple[str, ...]:
        """Spins that come all at once are summed up."""
        is_all_at_once = len(self.shown.numbers) - self._spins_told > 1
        self._spins_told = len(self.shown.numbers)
        return self.opening() if events and is_all_at_once else super().told(events)

    def spin_in_words(self, spin: int) -> str:
        game = self.shown
        lines = [spin_line(spin, game.numbers[spin - 1])]
        if game.bet is not None:
            lines.append(payout_event(game.numbers[spin - 1], game.currency).sentence)
            # Translators: the pot is the player's money so far.
            lines.append(
                _("Pot: {amount}").format(amount=show_money(game.pot_after(spin), game.currency))
            )
        return "\n".join(lines)

    @property
    def pause_seconds(self) -> float:
        return (
            PAUSE_SECONDS.get(self.sitting.settings["spin_speed"], 0) if self.shown.numbers else 0
        )

    def commands(self) -> list[Command]:
        label = _("Play again") if self.shown.over else pgettext("verb", "Spin")
        spin = Command("submit", label, self._spin, once=True)
        if self.busy:
            spin = spin._replace(label=_("Skip to the end"), run=self.skip)
        return [spin, *super().commands()]

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()] if self.shown.betting and not self.busy else []

    def enter(self) -> None:
        if not self.busy:
            self._use_currency()
        if not self.sitting.settings.may_move and self.table.game.automatic_move():
            self._play_out()
        else:
            super().enter()

    def skip(self) -> None:
        self.leave()
        self._play_out()

    def sit_at(self, table: Table[NumberWheel]) -> None:
        self._earlier += self.shown.numbers
        super().sit_at(table)
        self._use_currency()

    def landed(self) -> None:
        if self.shown.ready and self.focus != "submit":
            self.nav.focus("submit", quietly=True)

    def _spin(self) -> None:
        if self.shown.over and self.shown.betting != self.sitting.lab.betting:
            # The lab has changed its rule since this game was saved, so the form has to change.
            self.nav.open_alone()
            self.nav.lobby.play(self.kind.key)
        else:
            spins, *bets = self.fields
            read_field(spins, read_spins)
            for bet in bets:
                bet.text = read_field(bet, self.shown.bet_move).text
            self.submit_form()

    def _use_currency(self) -> None:
        currency = chosen_currency(self.sitting)
        reword(self.table, currency=currency)
        self.history = self.table.history
        self.help = (
            _("Ask for {least} to {most} spins and press Enter. Any key skips to the end.").format(
                least=FEWEST_SPINS, most=MOST_SPINS
            ),
            _(
                "16 is the jackpot. Otherwise a number that divides by 3 is Green, one that "
                "leaves 1 is Yellow, and one that leaves 2 is Red."
            ),
            _("To look back at a spin, Tab to the spins and use the arrows."),
        )
        if self.shown.betting:
            self.fields[1].label = _("Your bet ({symbol})").format(symbol=currency.symbol)
            jackpot, green, red = (
                show_dollars(abs(PAYOUTS[name]), currency) for name in (JACKPOT, GREEN, RED)
            )
            self.help += (
                _(
                    "With a bet, the jackpot wins {jackpot}, Green wins {green}, Yellow does "
                    "nothing and Red loses {red}. Leave the bet empty to spin for fun."
                ).format(jackpot=jackpot, green=green, red=red),
                _(
                    "The bet is the starting pot. It does not change the payouts, and all the "
                    "spins are played even if the pot falls below zero."
                ),
            )

    def _play_out(self) -> None:
        events: Events = ()
        while move := self.table.game.automatic_move():
            events += self.table.carry_on(move)
        if events:
            self.land(events)
