"""The host's moves in a match, and reading what the host types with them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from model.game import Offer, Refusal
from model.language import _
from model.money import DOLLARS, Currency, read_amount
from model.word_wheel.rulebook import Rules

PASS = Offer("pass", host_only=True)
ACCEPT = Offer("accept", host_only=True)  # OVERRULE while a solve is disputed, and otherwise AWARD.
SCORE = Offer("score", "Whose winnings, and how much (such as Owls 500)?", host_only=True)
BANK = Offer("bank", "Whose banked total, and how much (such as Owls 500)?", host_only=True)
HINT = Offer("hint", host_only=True, extra=True)
AWARD = Offer("award", host_only=True, extra=True)  # The round, to the seat named or in turn.
OVERRULE = Offer("overrule", host_only=True, extra=True)  # The solve just judged wrong was right.
END_MATCH = Offer("end match", host_only=True, extra=True)


def read_seat(who: str, names: Sequence[str], turn: int) -> int:
    """The seat with this number or name. With neither, the one that has the turn."""
    known = {name.casefold(): seat for seat, name in enumerate(names)}
    known |= {str(seat + 1): seat for seat in range(len(names))} | {"": turn}
    if who.casefold() not in known:
        raise Refusal(f"No player has that name. Give a number from 1 to {len(names)}.")
    return known[who.casefold()]


def read_correction(text: str, rules: Rules) -> tuple[str, int]:
    """Who is named, and the dollars, in "Owls 500", "2 -100" or "500"."""
    who, _, amount = " ".join(text.split()).rpartition(" ")
    return who, read_score(amount, rules)


def read_score(amount: str, rules: Rules, currency: Currency = DOLLARS) -> int:
    unsigned, signs = re.subn(rf"^({re.escape(currency.symbol)}?)[-−]", r"\1", amount.strip())
    dollars, cents = divmod(read_amount(unsigned, currency), 100)
    if cents:
        raise Refusal(
            _("Scores are whole {currency}, such as 500.").format(currency=_(currency.name))
        )
    if signs and dollars and not rules.misses_cost:
        reason = _("Under {rules} rules nobody goes into debt. Type 0 or more.")
        raise Refusal(reason.format(rules=_(rules.label)))
    return -dollars if signs else dollars
