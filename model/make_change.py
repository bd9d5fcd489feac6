"""Make Change: a clerk enters what is owed and what was paid, and is told what to hand back."""

from __future__ import annotations

from dataclasses import dataclass, replace

from model.game import Event, Events, Move, Offer, Refusal, Score, check_offered
from model.language import N_, _
from model.money import read_amount, show_money
from model.tills.till import Change, Till, count_line

OWED = Offer("owed", N_("Amount owed:"))
PAID = Offer("paid", N_("Amount paid:"))


@dataclass(frozen=True)
class Settlement:
    """What a sale comes to."""

    cents: int  # Below zero when the payment is short.
    pieces: Change = ()
    problem: str = ""  # Why nothing is handed back, when that is so.


def make_change(owed: int, paid: int, till: Till) -> Settlement:
    """The change for a sale, in the fewest pieces that the till can manage."""
    cents = till.rounded(abs(paid - owed))
    if cents == 0:
        change = Settlement(0, problem=_("No change is due."))
    elif paid < owed:
        short = show_money(cents, till.currency)
        change = Settlement(
            -cents, problem=_("The amount paid is {amount} short.").format(amount=short)
        )
    else:
        try:
            change = Settlement(cents, till.fewest_pieces(cents))
        except Refusal as no_exact_change:
            change = Settlement(cents, problem=str(no_exact_change))
    return change


@dataclass(frozen=True)
class MakeChange:
    till: Till
    owed: int | None = None
    change: Settlement | None = None

    @property
    def over(self) -> bool:
        return self.change is not None

    def offers(self) -> tuple[Offer, ...]:
        # Once a sale is over, the next one starts with what is owed.
        return (OWED,) if self.owed is None or self.over else (PAID,)

    def describe(self) -> tuple[str, ...]:
        lines = [self.till.rounding_note] if self.till.rounding_note else []
        if self.change is not None:
            if self.change.cents > 0:
                lines.append(
                    _("Change due: {amount}").format(
                        amount=show_money(self.change.cents, self.till.currency)
                    )
                )
            if self.change.problem:
                lines.append(self.change.problem)
            lines.extend(count_line(piece, count) for piece, count in self.change.pieces)
        return tuple(lines)

    def play(self, move: Move) -> tuple[MakeChange, Events]:
        check_offered(self, move)
        amount = read_amount(move.text, self.till.currency)
        events: Events = ()
        if move.verb == OWED.verb or self.owed is None:
            game = MakeChange(self.till, owed=amount)
        else:
            game = replace(self, change=make_change(self.owed, amount, self.till))
            events = tuple(Event("change", line) for line in game.describe())
        return game, events

    def automatic_move(self) -> Move | None:
        return None

    def scores(self) -> tuple[Score, ...]:
        return ()
