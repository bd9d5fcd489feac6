"""The sales of a round, and how a clerk counts up the change for one.

The change is drawn first and the prices are fitted to it, so every sale can be settled from the
till in use, however odd its pieces are.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from model.cashier.levels import Level
from model.language import N_
from model.luck import Luck
from model.tills.till import Piece, Till

SALES_A_ROUND = 10
MOST_PIECES = 12  # In the best answer. More would be a chore, not a lesson.
TRIES = 40
LARGER_PAYMENTS = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000)

BEGINNERS_KINDS = 3  # Of piece: the till's smallest.
BEGINNERS_PIECES = 4  # At most, in a price or in the change.
BEGINNERS_SUMS = 11  # A round is drawn from this many of the easiest.


# By the lowest price that suits them. Class codes depend on the order.
SHELVES = (
    # Translators: what the shop sells. Each goes on a small price tag: keep them short.
    (
        600,
        (
            N_("Storybook"),
            N_("Jigsaw puzzle"),
            N_("Kite"),
            N_("Paint set"),
            N_("Lunch box"),
            N_("Umbrella"),
            N_("Cap"),
        ),
    ),
    (
        250,
        (
            N_("Sandwich"),
            N_("Comic"),
            N_("Yo-yo"),
            N_("Pencil case"),
            N_("Bowl of soup"),
            N_("Toy boat"),
            N_("Plant"),
        ),
    ),
    (
        100,
        (
            N_("Notebook"),
            N_("Muffin"),
            N_("Glue stick"),
            N_("Orange juice"),
            N_("Ruler"),
            N_("Pen"),
            N_("Bouncy ball"),
        ),
    ),
    (
        0,
        (
            N_("Pencil"),
            N_("Sticker"),
            N_("Apple"),
            N_("Postcard"),
            N_("Balloon"),
            N_("Banana"),
            N_("Marble"),
            N_("Bookmark"),
        ),
    ),
)
KNOWN_BY_SIGHT = (
    N_("Apple"),
    N_("Banana"),
    N_("Balloon"),
    N_("Pencil"),
    N_("Marble"),
    N_("Kite"),
)  # They need no name.


class Purchase(NamedTuple):
    name: str
    cents: int


class Sale(NamedTuple):
    items: tuple[Purchase, ...]
    owed: int  # The total, rounded as the till rounds cash.
    paid: int

    @property
    def total(self) -> int:
        return sum(item.cents for item in self.items)

    @property
    def change(self) -> int:
        return self.paid - self.owed


class Hop(NamedTuple):
    """One step in counting up: some pieces of one kind, and the amounts before and after."""

    start: int
    end: int
    piece: Piece
    pieces: int

    def one_by_one(self) -> tuple[Hop, ...]:
        """The same step as a hop for each piece."""
        cents = self.piece.cents
        starts = range(self.start, self.end, cents)
        return tuple(Hop(start, start + cents, self.piece, 1) for start in starts)


def count_up(sale: Sale, till: Till) -> tuple[Hop, ...]:
    """From the price to the payment, small coins first, so that the amounts get rounder."""
    hops = []
    reached = sale.owed
    for piece, count in reversed(till.fewest_pieces(sale.change)):
        hops.append(Hop(reached, reached + piece.cents * count, piece, count))
        reached = hops[-1].end
    return tuple(hops)


def kind_of(sale: Sale, till: Till) -> str:
    """What the teacher's report files it under: how many steps of counting up it takes."""
    if sale.owed != sale.total:
        return "Rounded total"
    return {1: "One step", 2: "Two steps"}.get(len(count_up(sale, till)), "Many steps")


def draw_sales(luck: Luck, level: Level, till: Till) -> tuple[Sale, ...]:
    """A round's sales. The same luck, level and till always give the same ones."""
    if level.wordless:
        return _beginners_sales(luck, till)
    sales: list[Sale] = []
    for number in range(SALES_A_ROUND):
        label = f"level {level.number} sale {number}"
        used = {sale.change for sale in sales}
        fresh = (pair for pair in _payments(luck, label, level, till) if pair[1] not in used)
        paid, change = next(fresh, None) or _any_payment(luck, label, level, till)
        unrounded = luck.pick(f"{label} rounding", till.rounding) - till.rounding // 2
        items = _items(luck, label, level.items, paid - change + unrounded)
        sales.append(Sale(items, paid - change, paid))
    return tuple(sales)


def _beginners_sales(luck: Luck, till: Till) -> tuple[Sale, ...]:
    """No sum comes up again until the till has no other."""
    sums = _easiest_sums(till)
    left: list[tuple[int, int]] = []
    sales = []
    for number in range(SALES_A_ROUND):
        left = left or sums.copy()
        price, paid = left.pop(luck.pick(f"level 0 sale {number}", len(left)))
        name = KNOWN_BY_SIGHT[luck.pick(f"level 0 item {number}", len(KNOWN_BY_SIGHT))]
        sales.append(Sale((Purchase(name, price),), price, paid))
    return tuple(sales)


def _easiest_sums(till: Till) -> list[tuple[int, int]]:
    """Prices with their payments, where both price and change are a few of the smallest pieces."""
    smallest = [piece.cents for piece in till.pieces[-BEGINNERS_KINDS:]]
    amounts = {
        sum(handful)
        for count in range(1, BEGINNERS_PIECES + 1)
        for handful in combinations_with_replacement(smallest, count)
    }
    sums = [(price, price + change) for price, change in product(amounts, repeat=2)]
    # Smaller payments are easier, and so are those made with fewer pieces.
    sums.sort(key=lambda pair: (pair[1] * len(till.as_paid(pair[1])), pair[1], pair[0]))
    # Nobody hands over a piece only to get it back, unless the drawer leaves no other way.
    natural = [(price, paid) for price, paid in sums if paid - price < till.as_paid(paid)[-1].cents]
    return (natural or sums)[:BEGINNERS_SUMS]


def _payments(luck: Luck, label: str, level: Level, till: Till) -> Iterator[tuple[int, int]]:
    """Payments, each with its change, that suit both the level and the till."""
    for attempt in range(TRIES):
        paid = level.payments[luck.pick(f"{label} paid {attempt}", len(level.payments))]
        most = min(level.most_change, paid - 10 * level.items)
        change = till.rounded(1 + luck.pick(f"{label} change {attempt}", most))
        if till.can_make(change):
            pieces = sum(count for _, count in till.fewest_pieces(change))
            if 0 < pieces <= MOST_PIECES:
                yield paid, change


def _any_payment(luck: Luck, label: str, level: Level, till: Till) -> tuple[int, int]:
    """For a drawer that the level's amounts do not suit: a few of its smallest piece."""
    change = till.pieces[-1].cents * (1 + luck.pick(f"{label} pieces", 6))
    least = max(level.payments[0], change + 10 * level.items)
    return next(paid for paid in LARGER_PAYMENTS if paid >= least), change


def _items(luck: Luck, label: str, count: int, total: int) -> tuple[Purchase, ...]:
    """Different things whose prices add up to `total`. All prices but one end in 0 or 5."""
    items: list[Purchase] = []
    for left in range(count, 0, -1):
        share = total // left
        near_share = share // 2 + luck.pick(f"{label} price {left}", share)
        cents = total if left == 1 else max(5, near_share // 5 * 5)
        shelf = next(names for lowest, names in SHELVES if cents >= lowest)
        names = [name for name in shelf if all(name != item.name for item in items)]
        items.append(Purchase(names[luck.pick(f"{label} item {left}", len(names))], cents))
        total -= cents
    return tuple(items)
