"""A round of Be the cashier: ten customers, each waiting for change.

The pupil counts pieces onto the counter and hands them over. A wrong amount stays on the counter
to be put right, and that customer comes back once more at the end of the round.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from model.cashier import wording
from model.cashier.levels import ALL_LEVELS, LEVELS, Level
from model.cashier.pieces import example, in_words, read_pieces, tally
from model.cashier.sales import Hop, Sale, count_up, kind_of
from model.game import Answered, Event, Events, Move, Offer, Refusal, Score, check_offered
from model.language import _, ngettext
from model.money import show_money
from model.tills.till import Piece, Till

MOST_ON_COUNTER = 100
MOVE_UP_FROM = 9  # Sales right first time, with no hint.
MOVE_DOWN_FROM = 5  # Sales right first time.
# Stored answers and personal bests are found by these names. A till's title may change: not these.
FILED_UNDER = {
    "usd": "US dollars",
    "usd-notes": "US dollars with notes",
    "usd-rounded": "US dollars, no pennies",
    "eur": "Euros",
    "gbp": "British pounds",
    "cad": "Canadian dollars",
}

SaleStatus = Literal["right", "missed", "now", "to come"]


@dataclass(frozen=True)
class Cashier:
    till: Till
    level: Level
    sales: tuple[Sale, ...]
    turn: int = 0
    counter: tuple[Piece, ...] = ()  # In the order they were put down.
    hops_shown: int = 0
    served: bool = False
    missed: tuple[int, ...] = ()  # Places in `sales`, as are the hinted.
    hinted: frozenset[int] = frozenset()
    mistaken: bool = False  # Whether this customer has been handed a wrong amount.

    @property
    def queue(self) -> tuple[int, ...]:
        """Every customer in order: each sale once, and then the missed ones again."""
        return (*range(len(self.sales)), *self.missed)

    @property
    def sale(self) -> Sale:
        return self.sales[self.queue[self.turn]]

    @property
    def over(self) -> bool:
        return self.served and self.turn == len(self.queue) - 1

    @property
    def drawer(self) -> tuple[Piece, ...]:
        """The pieces that could be change in this round, smallest first as in counting up."""
        most = max(sale.paid for sale in self.sales)
        return tuple(piece for piece in reversed(self.till.pieces) if piece.cents < most)

    @property
    def counted(self) -> int:
        return sum(piece.cents for piece in self.counter)

    @property
    def hops(self) -> tuple[Hop, ...]:
        """The steps of counting up that the pupil may see."""
        hops = count_up(self.sale, self.till)
        return hops if self.served else hops[: self.hops_shown]

    @property
    def piece_hops(self) -> tuple[Hop, ...]:
        """`hops` a piece at a time, and after a mistake all the way to the payment."""
        hops = count_up(self.sale, self.till) if self.mistaken else self.hops
        return tuple(single for hop in hops for single in hop.one_by_one())

    @property
    def paid_pieces(self) -> tuple[Piece, ...]:
        return self.till.as_paid(self.sale.paid)

    @property
    def price_pieces(self) -> tuple[Piece, ...]:
        """The price as coins, largest first, at the level that has nothing to read."""
        fewest = self.till.fewest_pieces(self.sale.owed) if self.level.wordless else ()
        return tuple(piece for piece, count in fewest for _unused in range(count))

    @property
    def shows_owed(self) -> bool:
        """Where the level hides the total, counting up gives it away once it has begun."""
        return self.level.shows_totals or bool(self.piece_hops)

    @property
    def marks(self) -> tuple[SaleStatus, ...]:
        """How each sale of the round stands."""
        return tuple(self._mark(place) for place in range(len(self.sales)))

    @property
    def right(self) -> int:
        return len(self.sales) - len(self.missed)

    @property
    def suggested_level(self) -> Level:
        unaided = len(self.sales) - len(self.hinted.union(self.missed))
        step = 1 if unaided >= MOVE_UP_FROM else -1 if self.right <= MOVE_DOWN_FROM else 0
        lowest = min(self.level.number, 1)  # Level 0 is chosen, and nobody is sent down to it.
        return ALL_LEVELS[min(max(self.level.number + step, lowest), len(LEVELS))]

    def offers(self) -> tuple[Offer, ...]:
        if self.served:
            return () if self.over else (Offer("next"),)
        which = f"Which pieces (such as {example(self.till)})?"
        empty = "" if self.counter else _("There is nothing on the counter.")
        return (
            Offer(
                "give",
                "Which pieces (or Enter for those on the counter)?" if self.counter else which,
            ),
            Offer("add", which),
            Offer("remove", which, blocked=empty),
            Offer("clear", blocked=empty),
            Offer("hint"),
            Offer("skip"),
        )

    def describe(self) -> tuple[str, ...]:
        if self.over:
            return (self.result(), self.advice())
        receipt = wording.receipt(self.sale, self.level, self.till)
        lines = (
            self.progress(),
            *(f"{_(name)}: {amount}" for name, amount in receipt),
            self.till.rounding_note,
            self.on_the_counter(),
        )
        return tuple(filter(None, lines))

    @property
    def list_name(self) -> str:
        """What results and reports file this round under."""
        return f"Level {self.level.number}, {FILED_UNDER.get(self.till.key, self.till.title)}"

    def progress(self) -> str:
        again = self.turn - len(self.sales)
        if again >= 0:
            return _("Second try {number} of {total}").format(
                number=again + 1, total=len(self.missed)
            )
        return _("Sale {number} of {total}").format(number=self.turn + 1, total=len(self.sales))

    def on_the_counter(self) -> str:
        if not self.counter:
            return _("On the counter: nothing.")
        pieces = in_words(tally(self.counter))
        if self.level.shows_totals:
            return _("On the counter: {pieces}, making {amount}.").format(
                pieces=pieces, amount=self._money(self.counted)
            )
        return _("On the counter: {pieces}.").format(pieces=pieces)

    def result(self) -> str:
        return _("You got {right} of {total} right first time.").format(
            right=self.right, total=len(self.sales)
        )

    def advice(self) -> str:
        number = self.suggested_level.number
        if number > self.level.number:
            return _("You are ready to move up to level {number}.").format(number=number)
        if number < self.level.number:
            return _("Try moving down to level {number} for a round.").format(number=number)
        if self.level == LEVELS[-1] and self.right >= MOVE_UP_FROM:
            return _("That is the top level. Well done!")
        return _("Stay on level {number} for another round.").format(number=number)

    def play(self, move: Move) -> tuple[Cashier, Events]:
        check_offered(self, move)
        if move.verb == "next":
            cleared = replace(self, counter=(), hops_shown=0, served=False, mistaken=False)
            return replace(cleared, turn=self.turn + 1), ()
        if move.verb == "give":
            as_it_lies = self.counter and not move.text.strip()
            ready = self if as_it_lies else replace(self, counter=())._with_more(move.text)
            return ready._hand_over()
        if move.verb == "hint":
            return self._hint()
        if move.verb == "skip":
            return self._show_answer()
        return self._rearrange(move)

    def automatic_move(self) -> Move | None:
        return None

    def scores(self) -> tuple[Score, ...]:
        missed = tuple(wording.in_brief(self.sales[place], self.till) for place in self.missed)
        return (Score("", self.right, f"of {len(self.sales)}", missed),)

    def _mark(self, place: int) -> SaleStatus:
        if place in self.missed:
            return "missed"
        if place == self.turn and not self.served:
            return "now"
        return "right" if place <= self.turn else "to come"

    def _rearrange(self, move: Move) -> tuple[Cashier, Events]:
        if move.verb == "clear":
            return replace(self, counter=()), (Event("counter", _("The counter is clear.")),)
        adding = move.verb == "add"
        after = self._with_more(move.text) if adding else self._with_fewer(move.text)
        moved = in_words(tally(read_pieces(move.text, self.till)))
        told = [(_("Added {pieces}.") if adding else _("Took back {pieces}.")).format(pieces=moved)]
        if self.level.shows_totals:
            told.append(_("That makes {amount}.").format(amount=self._money(after.counted)))
        return after, (Event("counter", " ".join(told)),)

    def _with_more(self, typed: str) -> Cashier:
        counter = self.counter + read_pieces(typed, self.till)
        if len(counter) > MOST_ON_COUNTER:
            full = ngettext(
                "The counter holds {count} piece. Use larger ones.",
                "The counter holds {count} pieces. Use larger ones.",
                MOST_ON_COUNTER,
            )
            raise Refusal(full.format(count=MOST_ON_COUNTER))
        return replace(self, counter=counter)

    def _with_fewer(self, typed: str) -> Cashier:
        latest_first = list(reversed(self.counter))
        for piece in read_pieces(typed, self.till):
            if piece not in latest_first:
                raise Refusal(
                    f"There are not that many {piece.name(2)} on the counter."
                )  # Only typing can.
            latest_first.remove(piece)
        return replace(self, counter=tuple(reversed(latest_first)))

    def _hand_over(self) -> tuple[Cashier, Events]:
        given = wording.for_the_record(self.counted, self.till)
        answered = self._answered(given, self.counted == self.sale.change)
        if not answered.right:
            verdict = wording.wrong_amount(self.sale, self.counted, self.till)
            after = replace(self._as_missed(), mistaken=True)
            return after, (Event("miss", verdict, answered=answered),)
        verdict = wording.right_amount(self.sale, self.counter, self.till)
        return self._serve(Event("hit", verdict, answered=answered))

    def _hint(self) -> tuple[Cashier, Events]:
        """One more step of counting up. When all are shown, all are said again."""
        place = self.queue[self.turn]
        after = replace(self, hops_shown=self.hops_shown + 1, hinted=self.hinted | {place})
        said = after.hops[len(self.hops) :] or after.hops
        return after, tuple(Event("hint", wording.hint(hop, self.till)) for hop in said)

    def _show_answer(self) -> tuple[Cashier, Events]:
        pieces = tuple(
            hop.piece for hop in count_up(self.sale, self.till) for _unused in range(hop.pieces)
        )
        shown = replace(self._as_missed(), counter=pieces)
        answer = wording.answer(self.sale, self.till)
        return shown._serve(Event("answer", answer, answered=self._answered("", right=False)))

    def _answered(self, given: str, right: bool) -> Answered:
        """A sale goes by its amounts, since they are the sum that was set."""
        sale, kind = wording.in_brief(self.sale, self.till), kind_of(self.sale, self.till)
        hinted = self.queue[self.turn] in self.hinted
        return Answered(self.list_name, sale, given, right, topic=kind, hinted=hinted)

    def _as_missed(self) -> Cashier:
        place = self.queue[self.turn]
        return self if place in self.missed else replace(self, missed=(*self.missed, place))

    def _serve(self, verdict: Event) -> tuple[Cashier, Events]:
        after = replace(self, served=True)
        ending = (Event("win", after.result()), Event("advice", after.advice()))
        return after, (verdict, *(ending if after.over else ()))

    def _money(self, cents: int) -> str:
        return show_money(cents, self.till.currency)
