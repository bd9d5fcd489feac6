"""The games on offer.

Adding one takes its rules in `model`, a module in `controller.games` with a function `build`, and
a line in `KINDS`: see docs/adding-a-game.md. No game's module is imported before the game room
shows, which keeps start-up short.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from model.language import N_

# All that a new game depends on, as JSON data. Its keys are the game's own, but for these.
Setup = dict[str, Any]
SUMMARY = "summary"  # Tells this save from others of its game, under Continue.
HOSTED = "hosted"  # True if it was set up behind the PIN, which going on with it needs too.
SECRET_WORDS = "secret_words"  # True if Results must not name them, as they may be in a test.
LIST = "list"  # The list or level that was played, for the List column of Results.
SPELL, WORDS, CASHIER = "spell", "words", "practice"  # The games that a lesson can offer.


class Kind(NamedTuple):
    key: str  # For --game, lamegame.ini, saves and results.
    module: str  # In `controller.games`.
    title: str
    blurb: str
    mode_of: tuple[str, ...] = ()  # A mode has no number in the menu: these games lead to it.
    unnumbered: bool = False  # Nor has this: the console's menu takes its key.

    @property
    def has_number(self) -> bool:
        return not (self.mode_of or self.unnumbered)


KINDS = (
    Kind("change", "make_change", N_("Make Change"), N_("Count out the change for a purchase.")),
    # Translators: the games' names are translated too. Keep each name the same everywhere.
    Kind("cards", "high_card", N_("High Card"), N_("Two players, one card each. Ace is low.")),
    Kind(
        "numbers",
        "number_wheel",
        N_("Number Wheel"),
        N_("Spin 4 to 10 times and chase the jackpot."),
    ),
    Kind("words", "word_wheel", N_("Word Wheel"), N_("Spin, guess letters and solve the phrase.")),
    Kind(
        "spell", "spelling", N_("Spell it"), N_("Learn a list, a little each day."), unnumbered=True
    ),
    Kind("practice", "cashier", N_("Be the cashier"), N_("Practice giving change."), ("change",)),
    Kind(
        "odds",
        "odds",
        N_("The odds"),
        N_("Predict, then run trials."),
        ("cards", "numbers", "words"),
    ),
)


def kind_named(key: str) -> Kind:
    return {kind.key: kind for kind in KINDS}[key]
