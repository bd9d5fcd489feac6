"""Number Wheel: four to ten spins of a wheel of sixteen numbers, for a bet or for fun."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from model.game import Event, Events, Move, Offer, Refusal, Score, check_offered
from model.language import N_, _
from model.luck import Luck
from model.money import DOLLARS, Currency, read_amount, show_bare, show_dollars, show_money

NUMBERS = range(1, 17)
FEWEST_SPINS = 4
MOST_SPINS = 10

# Translators: what is called out when Number Wheel stops.
JACKPOT, GREEN, YELLOW, RED = N_("JACKPOT!"), N_("Green"), N_("Yellow"), N_("Red")
PAYOUTS = {JACKPOT: 50, GREEN: 20, YELLOW: 0, RED: -25}  # Dollars, whatever the bet.

SPINS = Offer("spins", "How many times do you want to spin the wheel?")
BET = Offer("bet", "How much money are you betting?")
SPIN = Offer("spin")
THANKS = N_("Thanks for playing!")


def spin_wheel(luck: Luck, spin: int) -> int:
    """The number on which the wheel stops."""
    return NUMBERS[luck.pick(f"spin {spin}", len(NUMBERS))]


def called(number: int) -> str:
    """The name that is called out for a number."""
    return JACKPOT if number == NUMBERS[-1] else (GREEN, YELLOW, RED)[number % 3]


def bare_name(name: str) -> str:
    """For a label or the middle of a sentence, where `JACKPOT!` needs no exclamation mark."""
    return _(name).strip("¡!").strip()


def read_spins(typed: str) -> int:
    match = re.fullmatch("0*([0-9]{1,2})", typed.strip())
    if not match or not FEWEST_SPINS <= int(match[1]) <= MOST_SPINS:
        raise Refusal(
            _("Enter a number between {least} and {most}.").format(
                least=FEWEST_SPINS, most=MOST_SPINS
            )
        )
    return int(match[1])


def deposit_line(bet: int, currency: Currency = DOLLARS) -> str:
    return _("{amount} has been deposited with the bank.").format(amount=show_money(bet, currency))


def spin_line(spin: int, number: int) -> str:
    # Translators: here "spin" is a noun. Keep the arrow.
    return _("Spin {spin}: {number} ==> {colour}").format(
        spin=spin, number=number, colour=_(called(number))
    )


def payout_event(number: int, currency: Currency = DOLLARS) -> Event:
    dollars = PAYOUTS[called(number)]
    if dollars > 0:
        event = Event("hit", _("You win {amount}!").format(amount=show_dollars(dollars, currency)))
    elif dollars < 0:
        event = Event(
            "miss", _("You lose {amount}!").format(amount=show_dollars(-dollars, currency))
        )
    else:
        event = Event("even", _("No win, no loss."))
    return event


def ending_line(pot: int, currency: Currency = DOLLARS) -> str:
    if pot > 0:
        line = _("Collect {amount} at the cashier's window.").format(
            amount=show_money(pot, currency)
        )
    elif pot < 0:
        line = _("You owe {amount} to the bank!").format(amount=show_money(-pot, currency))
    else:
        line = _("All the money is gone.")
    return line


@dataclass(frozen=True)
class NumberWheel:
    luck: Luck
    betting: bool = True  # A school may allow no wagers.
    spins: int = 0
    bet: int | None = None  # Cents. None when spinning for fun.
    ready: bool = False
    numbers: tuple[int, ...] = ()
    currency: Currency = DOLLARS  # Only the wording depends on it.

    @property
    def over(self) -> bool:
        return self.ready and len(self.numbers) == self.spins

    def pot_after(self, spins: int) -> int:
        """Cents. The bet is the starting pot."""
        dollars = sum(PAYOUTS[called(number)] for number in self.numbers[:spins])
        return (self.bet or 0) + dollars * 100

    def bet_move(self, typed: str) -> Move:
        """A bet typed in this currency. The move has no symbol, so a save resumes in any other."""
        return Move(BET.verb, show_bare(read_amount(typed, self.currency)) if typed.strip() else "")

    def offers(self) -> tuple[Offer, ...]:
        offers: tuple[Offer, ...] = ()
        if not self.spins:
            offers = (SPINS,)
        elif not self.ready:
            offers = (BET,)
        elif not self.over:
            offers = (SPIN,)
        return offers

    def describe(self) -> tuple[str, ...]:
        lines = [] if self.bet is None else [deposit_line(self.bet, self.currency)]
        for spin in range(1, len(self.numbers) + 1):
            lines.extend(event.sentence for event in self.spin_events(spin))
        return tuple(lines) or (_("The wheel has not been spun yet."),)

    def play(self, move: Move) -> tuple[NumberWheel, Events]:
        check_offered(self, move)
        events: Events = ()
        if move.verb == SPINS.verb:
            game = replace(self, spins=read_spins(move.text), ready=not self.betting)
        elif move.verb == BET.verb:
            bet = read_amount(move.text) if move.text.strip() else None
            game = replace(self, bet=bet, ready=True)
            events = () if bet is None else (Event("deposit", deposit_line(bet, self.currency)),)
        else:
            spin = len(self.numbers) + 1
            game = replace(self, numbers=(*self.numbers, spin_wheel(self.luck, spin)))
            events = game.spin_events(spin)
        return game, events

    def spin_events(self, spin: int) -> Events:
        """What is announced for a spin, and after the last one the ending too."""
        number = self.numbers[spin - 1]
        events = [Event("spin", spin_line(spin, number))]
        if self.bet is not None:
            events.append(payout_event(number, self.currency))
        if self.bet is not None and spin == self.spins:
            pot = self.pot_after(spin)
            events.append(
                Event("win" if pot > self.bet else "end", ending_line(pot, self.currency))
            )
        if spin == self.spins:
            events.append(Event("thanks", _(THANKS)))
        return tuple(events)

    def automatic_move(self) -> Move | None:
        return Move(SPIN.verb) if self.ready and not self.over else None

    def scores(self) -> tuple[Score, ...]:
        if self.bet is None:
            score = Score("", self.spins, "spins")
        else:
            # What was won or lost, since a bigger bet alone makes a bigger pot.
            score = Score("", self.pot_after(self.spins) - self.bet, self.currency.unit)
        return (score,)
