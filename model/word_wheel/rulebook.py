"""The rules that Word Wheel can be played under. Settings, options and lessons all list these."""

from __future__ import annotations

from typing import NamedTuple

from model.game import Refusal
from model.language import N_


class Rules(NamedTuple):
    key: str  # The text that names them in an option, a setting or a save.
    label: str  # Pass this and the description to `_` when they are shown.
    description: str  # It names no amount, so it holds in any currency.
    misses_cost: bool = True  # Whether a missed consonant or a wrong solve costs money.
    vowel_price: int = 250
    solve_bonus: int = 0
    instead_of_bankrupt: tuple[int, ...] = ()  # A wedge for each Bankrupt, clockwise.
    keeps_winnings: bool = False  # Whether those who do not solve the puzzle keep theirs.
    takes_choices: bool = True  # Whether "sofa" solves "sofa / couch".


CLASSIC = Rules(
    "classic", N_("Classic"), N_("A miss costs the wedge, and a wrong solve all the winnings.")
)
FRIENDLY = Rules(
    "friendly",
    N_("Friendly"),
    N_("A miss or a wrong solve costs only the turn. Nobody goes into debt."),
    misses_cost=False,
)
JUNIOR = Rules(
    "junior",
    N_("Junior"),
    N_("Nothing is ever lost. Vowels are free, and solving wins a prize."),
    misses_cost=False,
    vowel_price=0,
    solve_bonus=1_000,
    instead_of_bankrupt=(300, 400),
    keeps_winnings=True,
)
# A class often knows its words at once, and under Friendly rules would win nothing for it.
PRIZE_RULES = FRIENDLY._replace(
    key="prize",
    # Translators: the name of a set of rules, beside Classic, Friendly and Junior.
    label=N_("Prize"),
    description=N_("Nobody goes into debt, and solving wins a prize."),
    solve_bonus=1_000,
)
RULES = {rules.key: rules for rules in (CLASSIC, FRIENDLY, JUNIOR, PRIZE_RULES)}


def rules_named(key: str) -> Rules:
    if key not in RULES:
        raise Refusal(f"Word Wheel's rules are one of {', '.join(RULES)}.")
    return RULES[key]
