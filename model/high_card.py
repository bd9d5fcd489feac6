"""High Card: two players get one card each, and the higher rank wins."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from model.game import Event, Events, Move, Offer, Score, check_offered
from model.language import N_, _
from model.luck import Luck
from model.names import default_name, next_name

RANKS = (
    # Translators: each goes in "{name} got {card}". Use the names of your own playing cards.
    N_("an Ace"), N_("a Two"), N_("a Three"), N_("a Four"), N_("a Five"),
    N_("a Six"), N_("a Seven"), N_("an Eight"), N_("a Nine"), N_("a Ten"),
    N_("a Jack"), N_("a Queen"), N_("a King"),
)  # fmt: skip
SUITS = ("clubs", "diamonds", "hearts", "spades")

NAMES = (
    Offer("first name", "Enter player 1's name:", any_text=True),
    Offer("second name", "Enter player 2's name:", any_text=True),
)
DEAL = Offer("deal")


class Card(NamedTuple):
    rank: int  # From 1, the Ace, to 13, the King.
    suit: str  # Decoration: it never breaks a tie.


def rank_name(rank: int) -> str:
    """`a Seven`, `an Ace`."""
    return _(RANKS[rank - 1])


def high_card(first_rank: int, second_rank: int) -> int | None:
    """The winner: 0 for the first player, 1 for the second, None for a tie."""
    winner = None
    if first_rank > second_rank:
        winner = 0
    elif second_rank > first_rank:
        winner = 1
    return winner


@dataclass(frozen=True)
class HighCard:
    luck: Luck
    names: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    wins: tuple[int, ...] = (0, 0)
    ties: int = 0

    @property
    def over(self) -> bool:
        return bool(self.cards)

    @property
    def deals(self) -> int:
        return sum(self.wins) + self.ties

    @property
    def winner(self) -> int | None:
        return high_card(self.cards[0].rank, self.cards[1].rank) if self.cards else None

    def name(self, seat: int) -> str:
        """The player's name or, until one is given, the name that an empty answer would get."""
        return self.names[seat] if seat < len(self.names) else default_name(seat)

    def offers(self) -> tuple[Offer, ...]:
        return (NAMES[len(self.names)],) if len(self.names) < len(NAMES) else (DEAL,)

    def describe(self) -> tuple[str, ...]:
        return (*self.last_deal(), self.tally()) if self.over else (_("No cards are dealt yet."),)

    def last_deal(self) -> tuple[str, ...]:
        """A line for each card, then the verdict."""
        hands = zip(self.names, self.cards, strict=True)
        verdict = _("It's a tie")
        if self.winner is not None:
            verdict = _("{name} is the winner").format(name=self.names[self.winner])
        got = _("{name} got {card}")
        return (
            *(got.format(name=name, card=rank_name(card.rank)) for name, card in hands),
            verdict,
        )

    def tally(self) -> str:
        wins = (f"{name} {count}" for name, count in zip(self.names, self.wins, strict=True))
        return _("Wins so far: {wins}. Ties: {ties}.").format(wins=", ".join(wins), ties=self.ties)

    def play(self, move: Move) -> tuple[HighCard, Events]:
        check_offered(self, move)
        events: Events = ()
        if move.verb == DEAL.verb:
            game = self.deal()
            *cards, verdict = game.last_deal()
            kind = "tie" if game.winner is None else "hit"
            events = (*(Event("card", line) for line in cards), Event(kind, verdict))
        else:
            game = replace(self, names=(*self.names, next_name(move.text, self.names)))
        return game, events

    def deal(self) -> HighCard:
        first = self.draw_card(f"{self.deals + 1}a")
        second = self.draw_card(f"{self.deals + 1}b")
        if first == second:
            # Ranks are drawn independently, but two Kings of hearts would look like a mistake.
            second = Card(second.rank, SUITS[SUITS.index(second.suit) - 1])
        winner = high_card(first.rank, second.rank)
        wins, ties = list(self.wins), self.ties
        if winner is None:
            ties += 1
        else:
            wins[winner] += 1
        return replace(self, cards=(first, second), wins=tuple(wins), ties=ties)

    def draw_card(self, place: str) -> Card:
        rank = self.luck.pick(f"rank {place}", len(RANKS)) + 1
        return Card(rank, SUITS[self.luck.pick(f"suit {place}", len(SUITS))])

    def automatic_move(self) -> Move | None:
        return None

    def scores(self) -> tuple[Score, ...]:
        tally = zip(self.names, self.wins, strict=True)
        return tuple(Score(name, count, "wins") for name, count in tally)
