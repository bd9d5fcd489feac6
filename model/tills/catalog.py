"""The tills that come with the program, and drawers made from a list of values.

A till is data. To add a currency, list its pieces and add one entry to `TILLS`.
"""

from __future__ import annotations

import re

from model.game import Refusal
from model.language import ENGLISH, N_, NN_, speaking
from model.money import DOLLARS, EUROS, POUNDS, show_short
from model.tills.till import Piece, Till

MOST_KINDS = 12
LARGEST_PIECE = 100 * 100

COPPER, SILVER, GOLD = "#e9a77c", "#d5dae3", "#ecca6a"
GREEN, BLUE, RED, ORANGE = "#b5dcae", "#a9cdf2", "#f5b0ab", "#f7c391"
PURPLE, GREY, YELLOW = "#d3b9ee", "#c9d3c8", "#efe09c"


Names = tuple[str, str]  # For one, and for several.


def _coin(
    cents: int, names: Names, label: str, width: float, metal: str, rim: str = "", sides: int = 0
) -> Piece:
    return Piece(cents, *names, label, False, width, metal, rim, sides)


def _note(cents: int, names: Names, label: str, width: float, colour: str) -> Piece:
    return Piece(cents, *names, label, True, width, colour)


US_BILLS = (
    # Translators: the name of each note and coin follows a count, as in "2 dimes". Name them as a
    # child would know them, such as "10-cent coin".
    _note(2000, NN_("twenty-dollar bill", "twenty-dollar bills"), "$20", 156, BLUE),
    _note(1000, NN_("ten-dollar bill", "ten-dollar bills"), "$10", 156, YELLOW),
    _note(500, NN_("five-dollar bill", "five-dollar bills"), "$5", 156, PURPLE),
)
US_CHANGE = (
    _note(100, NN_("dollar", "dollars"), "$1", 156, GREEN),
    # Translators: 25 cents. A dime is 10, a nickel 5, and a penny 1 (US or British).
    _coin(25, NN_("quarter", "quarters"), "25¢", 24.26, SILVER),
    _coin(10, NN_("dime", "dimes"), "10¢", 17.91, SILVER),
    _coin(5, NN_("nickel", "nickels"), "5¢", 21.21, SILVER),
    _coin(1, NN_("penny", "pennies"), "1¢", 19.05, COPPER),
)
US_MONEY = US_BILLS + US_CHANGE
US_RARITIES = (
    _note(10000, NN_("hundred-dollar bill", "hundred-dollar bills"), "$100", 156, GREY),
    _note(5000, NN_("fifty-dollar bill", "fifty-dollar bills"), "$50", 156, RED),
    _note(200, NN_("two-dollar bill", "two-dollar bills"), "$2", 156, GREY),
    _coin(50, NN_("half dollar", "half dollars"), "50¢", 30.61, SILVER),
)
EURO_MONEY = (
    _note(5000, NN_("fifty-euro note", "fifty-euro notes"), "€50", 140, ORANGE),
    _note(2000, NN_("twenty-euro note", "twenty-euro notes"), "€20", 133, BLUE),
    _note(1000, NN_("ten-euro note", "ten-euro notes"), "€10", 127, RED),
    _note(500, NN_("five-euro note", "five-euro notes"), "€5", 120, GREY),
    _coin(200, NN_("two-euro coin", "two-euro coins"), "€2", 25.75, GOLD, rim=SILVER),
    _coin(100, NN_("one-euro coin", "one-euro coins"), "€1", 23.25, SILVER, rim=GOLD),
    _coin(50, NN_("fifty-cent coin", "fifty-cent coins"), "50c", 24.25, GOLD),
    _coin(20, NN_("twenty-cent coin", "twenty-cent coins"), "20c", 22.25, GOLD),
    _coin(10, NN_("ten-cent coin", "ten-cent coins"), "10c", 19.75, GOLD),
    _coin(5, NN_("five-cent coin", "five-cent coins"), "5c", 21.25, COPPER),
    _coin(2, NN_("two-cent coin", "two-cent coins"), "2c", 18.75, COPPER),
    _coin(1, NN_("one-cent coin", "one-cent coins"), "1c", 16.25, COPPER),
)
BRITISH_MONEY = (
    _note(5000, NN_("fifty-pound note", "fifty-pound notes"), "£50", 146, RED),
    _note(2000, NN_("twenty-pound note", "twenty-pound notes"), "£20", 139, PURPLE),
    _note(1000, NN_("ten-pound note", "ten-pound notes"), "£10", 132, ORANGE),
    _note(500, NN_("five-pound note", "five-pound notes"), "£5", 125, BLUE),
    _coin(200, NN_("two-pound coin", "two-pound coins"), "£2", 28.4, SILVER, rim=GOLD),
    _coin(100, NN_("one-pound coin", "one-pound coins"), "£1", 23.43, SILVER, rim=GOLD, sides=12),
    _coin(50, NN_("fifty-pence coin", "fifty-pence coins"), "50p", 27.3, SILVER, sides=7),
    _coin(20, NN_("twenty-pence coin", "twenty-pence coins"), "20p", 21.4, SILVER, sides=7),
    _coin(10, NN_("ten-pence coin", "ten-pence coins"), "10p", 24.5, SILVER),
    _coin(5, NN_("five-pence coin", "five-pence coins"), "5p", 18.0, SILVER),
    _coin(2, NN_("two-pence coin", "two-pence coins"), "2p", 25.9, COPPER),
    _coin(1, NN_("penny", "pennies"), "1p", 20.3, COPPER),
)
CANADIAN_DOLLARS = (
    _note(5000, NN_("fifty-dollar bill", "fifty-dollar bills"), "$50", 152.4, RED),
    _note(2000, NN_("twenty-dollar bill", "twenty-dollar bills"), "$20", 152.4, GREEN),
    _note(1000, NN_("ten-dollar bill", "ten-dollar bills"), "$10", 152.4, PURPLE),
    _note(500, NN_("five-dollar bill", "five-dollar bills"), "$5", 152.4, BLUE),
    # Translators: Canada's 2-dollar coin. The loonie is its 1-dollar coin.
    _coin(200, NN_("toonie", "toonies"), "$2", 28.0, GOLD, rim=SILVER),
    _coin(100, NN_("loonie", "loonies"), "$1", 26.5, GOLD, sides=11),
    _coin(25, NN_("quarter", "quarters"), "25¢", 23.88, SILVER),
    _coin(10, NN_("dime", "dimes"), "10¢", 18.03, SILVER),
    _coin(5, NN_("nickel", "nickels"), "5¢", 21.2, SILVER),
)

TILLS = {
    till.key: till
    for till in (
        Till("usd", N_("US dollars"), DOLLARS, US_CHANGE, purse=US_MONEY),
        Till("usd-notes", N_("US dollars with notes"), DOLLARS, US_MONEY),
        Till("eur", N_("Euros"), EUROS, EURO_MONEY),
        Till("gbp", N_("British pounds"), POUNDS, BRITISH_MONEY),
        Till("cad", N_("Canadian dollars"), DOLLARS, CANADIAN_DOLLARS, rounding=5),
        Till(
            "usd-rounded",
            N_("US dollars, no pennies"),
            DOLLARS,
            US_CHANGE[:-1],
            rounding=5,
            purse=US_MONEY[:-1],
        ),
    )
}


def till_named(text: str) -> Till:
    """The till that a key such as `eur` or a list such as `1,10,25,100` stands for."""
    name = text.strip().lower()
    return TILLS.get(name) or _drawer(_read_values(name))


def _read_values(text: str) -> list[int]:
    """The different values in a list of cents, smallest first."""
    words = re.findall(r"[^,;\s]+", text)
    if not words or not all(re.fullmatch("[0-9]+", word) for word in words):
        raise Refusal(
            f"A till is {', '.join(TILLS)}, or a list of values in whole cents such as 1,10,25,100."
        )
    # Cut short because int() raises on thousands of digits. What is left is still too large.
    values = sorted({int(word.lstrip("0")[:9] or "0") for word in words})
    if values[0] == 0 or values[-1] > LARGEST_PIECE:
        raise Refusal(f"A piece is worth 1 to {LARGEST_PIECE} cents, as in 1,10,25,100.")
    if len(values) > MOST_KINDS:
        raise Refusal(f"A till holds at most {MOST_KINDS} kinds of piece, not {len(values)}.")
    return values


def _drawer(values: list[int]) -> Till:
    """A till of US money, with a made-up coin for each value that the US does not have."""
    real = {piece.cents: piece for piece in US_MONEY + US_RARITIES}
    pieces = tuple(real.get(cents) or _made_up_coin(cents) for cents in reversed(values))
    labels = ", ".join(piece.label for piece in reversed(pieces))
    till = Till(
        ",".join(map(str, values)), f"A drawer of {labels}", DOLLARS, pieces, purse=US_MONEY
    )
    till.can_make(0)  # Counts the handfuls, so that a drawer is refused now and not in mid-sale.
    return till


def _made_up_coin(cents: int) -> Piece:
    with speaking(ENGLISH):
        label = f"{cents}¢" if cents < 100 else show_short(cents)
    width = 18 + 3 * len(str(cents))
    return _coin(cents, NN_("coin of {value}", "coins of {value}"), label, width, GOLD)
