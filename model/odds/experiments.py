"""The three games as experiments. Every chance is counted from the game's own rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from model.high_card import RANKS, high_card
from model.language import ENGLISH, N_, _, ngettext, speaking
from model.money import DOLLARS, Currency, show_dollars
from model.number_wheel import JACKPOT, NUMBERS, PAYOUTS, bare_name, called
from model.odds.figures import in_so_many, percent, read_whole_number, show_gain
from model.word_wheel.rulebook import CLASSIC, Rules
from model.word_wheel.rules import BANKRUPT, wedges_under
from model.wording import show_number

MOST_PAYOUT = 1000


class TrialOutcome(NamedTuple):
    name: str
    ways: int  # How many of the equally likely wedges, or pairs of ranks, give it.
    gain: int


@dataclass(frozen=True)
class Experiment:
    key: str  # The game's name on the command line.
    title: str  # In English, as are the outcomes' names.
    trial: str  # "spin" or "deal".
    outcomes: tuple[TrialOutcome, ...]
    watched: str  # The outcome that the pupil is asked to predict.
    facts: str  # What a prediction can go on.
    scoring: str  # What counts as the gain.
    currency: Currency | None = DOLLARS  # None where the gain is in points.

    @property
    def symbol(self) -> str:
        return self.currency.symbol if self.currency else ""

    @property
    def ways(self) -> int:
        return sum(outcome.ways for outcome in self.outcomes)

    @property
    def expected_gain(self) -> Fraction:
        return sum((self.chance(outcome) * outcome.gain for outcome in self.outcomes), Fraction())

    @property
    def watched_outcome(self) -> TrialOutcome:
        return next(each for each in self.outcomes if each.name == self.watched)

    def name_of(self, outcome: TrialOutcome) -> str:
        if self.currency and not outcome.name[0].isalpha():
            return show_dollars(outcome.gain, self.currency)
        return _(outcome.name)

    def trials(self, count: int) -> str:
        """`1,000 spins`."""
        if self.trial == "spin":
            return ngettext("{count} spin", "{count} spins", count).format(count=show_number(count))
        # Translators: a deal is one hand of High Card.
        return ngettext("{count} deal", "{count} deals", count).format(count=show_number(count))

    @property
    def trials_heading(self) -> str:
        return _("Spins") if self.trial == "spin" else _("Deals")

    def chance(self, outcome: TrialOutcome) -> Fraction:
        return Fraction(outcome.ways, self.ways)

    def show_gain(self, gain: Fraction | int) -> str:
        return show_gain(gain, self.symbol)

    def worth(self) -> str:
        """`A spin is worth +$1.5625 to the player.`"""
        gain = self.show_gain(self.expected_gain)
        gain = gain if self.symbol else _("{number} points").format(number=gain)
        if (self.expected_gain * 10_000).denominator > 1:
            gain = _("about {gain}").format(gain=gain)
        if self.trial == "spin":
            return _("A spin is worth {gain} to the player.").format(gain=gain)
        return _("A deal is worth {gain} to the player.").format(gain=gain)

    def exact_answers(self) -> tuple[str, str]:
        """To the two predictions: the share, then the average."""
        chance = self.chance(self.watched_outcome)
        return _("The exact chance is {fraction}, or {percent}.").format(
            fraction=in_so_many(chance), percent=percent(chance)
        ), self.worth()

    def fairness(self) -> str:
        if self.expected_gain == 0:
            return _("That is fair: in the long run neither side gains.")
        # Translators: the house is whoever runs the game.
        return (
            _("That favors the player.") if self.expected_gain > 0 else _("That favors the house.")
        )


def number_wheel(
    payouts: Mapping[str, int] = PAYOUTS, betting: bool = True, currency: Currency = DOLLARS
) -> Experiment:
    """Where a school allows no wagers, the payouts are counted as points."""
    ways = Counter(map(called, NUMBERS))
    outcomes = tuple(TrialOutcome(name, ways[name], gain) for name, gain in payouts.items())
    wedges = ", ".join(f"{ways[name]} {bare_name(name)}" for name in payouts)
    facts = ngettext(
        "The wheel has {count} equal wedge: {wedges}.",
        "The wheel has {count} equal wedges: {wedges}.",
        len(NUMBERS),
    ).format(count=len(NUMBERS), wedges=wedges)
    symbol = currency.symbol if betting else ""
    gains = (f"{bare_name(name)} {show_gain(gain, symbol)}" for name, gain in payouts.items())
    scoring = _("Payouts: {gains}.") if betting else _("Points: {gains}.")
    scoring = scoring.format(gains=", ".join(gains))
    money = currency if betting else None
    return Experiment("numbers", "Number Wheel", "spin", outcomes, JACKPOT, facts, scoring, money)


def word_wheel(rules: Rules = CLASSIC, currency: Currency = DOLLARS) -> Experiment:
    """The pupil watches for Bankrupt or, on a wheel with none, for the commonest wedge."""
    wedges = wedges_under(rules)
    with speaking(ENGLISH):
        outcomes = tuple(
            TrialOutcome(
                N_("Bankrupt") if wedge == BANKRUPT else show_dollars(wedge, currency), ways, wedge
            )
            for wedge, ways in sorted(Counter(wedges).items())
        )
    watched = max(outcomes, key=lambda each: each.ways)
    name, scoring = show_dollars(watched.gain, currency), _("The gain is the value of the wedge.")
    if BANKRUPT in wedges:
        watched, name = outcomes[0], _("Bankrupt")
        scoring = _("The gain is the value of the wedge, and Bankrupt counts as {amount}.").format(
            amount=show_dollars(0, currency)
        )
    facts = ngettext(
        "The wheel has {count} equal wedge, and {ways} are {outcome}.",
        "The wheel has {count} equal wedges, and {ways} are {outcome}.",
        len(wedges),
    ).format(count=len(wedges), ways=watched.ways, outcome=name)
    return Experiment(
        "words", "Word Wheel", "spin", outcomes, watched.name, facts, scoring, currency
    )


def high_cards() -> Experiment:
    ranks = range(1, len(RANKS) + 1)
    ways = Counter(high_card(first, second) for first, second in product(ranks, ranks))
    outcomes = (
        # Translators: nouns, for how a deal of cards can end.
        TrialOutcome(N_("Win"), ways[0], 1),
        TrialOutcome(N_("Tie"), ways[None], 0),
        TrialOutcome(N_("Loss"), ways[1], -1),
    )
    facts = ngettext(
        "Each player gets one of {count} rank, drawn independently.",
        "Each player gets one of {count} ranks, drawn independently.",
        len(RANKS),
    ).format(count=len(RANKS))
    scoring = _("You are player 1. A win gains a point and a loss costs one.")
    return Experiment("cards", "High Card", "deal", outcomes, "Tie", facts, scoring, currency=None)


def read_payout(typed: str, currency: Currency = DOLLARS) -> int:
    return read_whole_number(typed, -MOST_PAYOUT, MOST_PAYOUT, currency.symbol)
