"""A till: a currency, its notes and coins, and how cash is rounded."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from model.game import Refusal
from model.language import _, ngettext
from model.money import Currency, show_cents, show_money, with_symbol
from model.tills.fewest import Handfuls


class Piece(NamedTuple):
    """A kind of note or coin."""

    cents: int
    singular: str  # These three are in English, as the console reads them. See `name`.
    plural: str
    label: str  # What is written on its picture.
    is_note: bool
    millimetres: float  # A coin's diameter or a note's width.
    colour: str  # Light, so that a dark label reads well on it.
    rim_colour: str = ""  # The outer ring of a coin of two metals.
    sides: int = 0  # 0 for a round coin.

    def name(self, count: int = 1) -> str:
        return ngettext(self.singular, self.plural, count).format(value=self.face)

    @property
    def face(self) -> str:
        """Its label, as the language writes money."""
        if self.label[0].isdigit():
            return show_cents(self.cents, self.label[-1])
        return with_symbol(self.label[1:], self.label[0])


Change = tuple[tuple[Piece, int], ...]
_handfuls_of = lru_cache(maxsize=16)(Handfuls)


class Till(NamedTuple):
    key: str  # The text that names it in an option, a setting or a save.
    title: str
    currency: Currency
    pieces: tuple[Piece, ...]  # Largest first.
    rounding: int = 1  # Cash is rounded to a multiple of this many cents.
    purse: tuple[Piece, ...] = ()  # What customers pay with, if not the same pieces.

    @property
    def name(self) -> str:
        """Its title, in the language in force."""
        if self.key[0].isdigit():
            return _("A drawer of {pieces}").format(pieces=faces(self.pieces[::-1]))
        return _(self.title)

    @property
    def handfuls(self) -> Handfuls:
        return _handfuls_of(tuple(piece.cents for piece in self.pieces))

    @property
    def rounding_note(self) -> str:
        """Empty for a till that does not round."""
        note = ngettext(
            "Cash is rounded to the nearest {count} cent.",
            "Cash is rounded to the nearest {count} cents.",
            self.rounding,
        )
        return note.format(count=self.rounding) if self.rounding > 1 else ""

    def for_children(self) -> Till:
        """The same till, writing small amounts as `38p`."""
        return self._replace(currency=self.currency._replace(small_in_cents=True))

    def rounded(self, cents: int) -> int:
        """The nearest amount that can be paid in cash."""
        return (cents + self.rounding // 2) // self.rounding * self.rounding

    def as_paid(self, cents: int) -> tuple[Piece, ...]:
        """How a customer hands over a round amount: always the largest piece that fits."""
        paid: list[Piece] = []
        for piece in self.purse or self.pieces:
            count, cents = divmod(cents, piece.cents)
            paid += [piece] * count
        return tuple(paid)

    def can_make(self, cents: int) -> bool:
        return self.handfuls.fewest(cents) is not None

    def fewest_pieces(self, cents: int) -> Change:
        """Each piece with its count, largest first, or a refusal if no exact change exists."""
        counts = self.handfuls.fewest(cents)
        if counts is None:
            pieces = faces(self.pieces)
            raise Refusal(
                _("There is no exact change for {amount}. This till holds only {pieces}.").format(
                    amount=show_money(cents, self.currency), pieces=pieces
                )
            )
        return tuple((piece, counts[piece.cents]) for piece in self.pieces if counts[piece.cents])


def faces(pieces: tuple[Piece, ...]) -> str:
    return ", ".join(piece.face for piece in pieces)


def count_line(piece: Piece, count: int) -> str:
    """`16 dollars`, or `1 nickel`."""
    return f"{count} {piece.name(count)}"
