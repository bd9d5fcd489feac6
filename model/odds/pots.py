"""Every way in which a game of Number Wheel can end, with its exact chance."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from model.language import N_, _, ngettext
from model.money import DOLLARS, Currency, show_money
from model.odds.experiments import Experiment
from model.odds.figures import percent

# Translators: how a game of Number Wheel ends: with money to collect, with none, or in debt.
COLLECT, ALL_GONE, OWE = ENDINGS = (N_("Collect"), N_("All gone"), N_("Owe"))


@dataclass(frozen=True)
class Spread:
    spins: int
    bet: int
    chances: tuple[tuple[int, Fraction], ...]  # Each final pot in cents, lowest first.
    currency: Currency = DOLLARS

    @property
    def title(self) -> str:
        title = ngettext(
            "Final pots after {count} spin on {bet}",
            "Final pots after {count} spins on {bet}",
            self.spins,
        )
        return title.format(count=self.spins, bet=show_money(self.bet, self.currency))

    def chance_of(self, name: str) -> Fraction:
        return sum((chance for pot, chance in self.chances if ending(pot) == name), Fraction())

    @cached_property
    def ending_lines(self) -> tuple[str, ...]:
        """`Collect: 91.05%`, and the same for the other two endings."""
        return tuple(f"{_(name)}: {_honest_percent(self.chance_of(name))}" for name in ENDINGS)


def ending(pot: int) -> str:
    return COLLECT if pot > 0 else OWE if pot < 0 else ALL_GONE


def spread_of_pots(wheel: Experiment, spins: int, bet: int) -> Spread:
    """Counts the ways to reach each pot, one spin after another."""
    ways_to_pot = Counter({bet: 1})
    for _unused in range(spins):
        before, ways_to_pot = ways_to_pot, Counter()
        for pot, ways in before.items():
            for outcome in wheel.outcomes:
                ways_to_pot[pot + outcome.gain * 100] += ways * outcome.ways
    games = wheel.ways**spins
    chances = ((pot, Fraction(ways, games)) for pot, ways in sorted(ways_to_pot.items()))
    return Spread(spins, bet, tuple(chances), wheel.currency or DOLLARS)


def _honest_percent(chance: Fraction) -> str:
    """Rounding must not pass off the rare as impossible, or the likely as certain."""
    shown = percent(chance)
    if shown == percent(Fraction(0)) and chance > 0:
        return _("{percent} (rare, but possible)").format(percent=shown)
    if shown == percent(Fraction(1)) and chance < 1:
        return _("{percent} (not quite certain)").format(percent=shown)
    return shown
