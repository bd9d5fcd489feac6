"""The levels. Each asks for a little more, or shows a little less, than the one before.

A round earns stars, and is compared with the pupil's own best but with nobody else's.
"""

from __future__ import annotations

from typing import NamedTuple

from model.game import Refusal
from model.language import N_, _, ngettext

STARS_FROM = (0, 6, 9)  # Sales right first time, for each star. Finishing earns the first.
MOST_STARS = len(STARS_FROM)


class Level(NamedTuple):
    number: int
    title: str
    summary: str
    items: int
    payments: tuple[int, ...]  # What a customer may pay with, in cents.
    most_change: int
    shows_change: bool = False
    shows_totals: bool = True  # Of the items, and of the pieces counted out so far.
    wordless: bool = False  # Prices are shown as coins, and goods as pictures alone.

    @property
    def name(self) -> str:
        return _("Level {number}: {title}").format(number=self.number, title=_(self.title))


BEGINNER = Level(
    number=0,
    title=N_("First coins"),
    summary=N_("A few small coins, and nothing to read."),
    items=1,
    payments=(),  # These two come from the till's own smallest pieces.
    most_change=0,
    shows_change=True,
    wordless=True,
)
LEVELS = (  # Those that the console asks about.
    Level(
        number=1,
        title=N_("Count it out"),
        summary=N_("Coins for small prices. The change due is shown."),
        items=1,
        payments=(50, 100),
        most_change=45,
        shows_change=True,
    ),
    Level(
        number=2,
        title=N_("Work it out"),
        summary=N_("Coins for small prices. You find the change due."),
        items=1,
        payments=(100,),
        most_change=90,
    ),
    Level(
        number=3,
        title=N_("Larger sums"),
        summary=N_("One item, paid for with a five or a ten."),
        items=1,
        payments=(500, 1000),
        most_change=395,
    ),
    Level(
        number=4,
        title=N_("A fuller basket"),
        summary=N_("Two items, paid for with a ten or a twenty."),
        items=2,
        payments=(1000, 2000),
        most_change=695,
    ),
    Level(
        number=5,
        title=N_("On your own"),
        summary=N_("Three items to add up, and no running total."),
        items=3,
        payments=(1000, 2000),
        most_change=695,
        shows_totals=False,
    ),
)
ALL_LEVELS = (BEGINNER, *LEVELS)


def level_named(text: str, among: tuple[Level, ...] = ALL_LEVELS) -> Level:
    by_number = {str(level.number): level for level in among}
    if text.strip() not in by_number:
        raise Refusal(f"Enter a level from 1 to {len(LEVELS)}.")
    return by_number[text.strip()]


class Reward(NamedTuple):
    right: int
    best_before: int | None = None  # At this level and till. None in the first such round.

    @property
    def stars(self) -> int:
        return sum(self.right >= least for least in STARS_FROM)

    @property
    def is_new_best(self) -> bool:
        return self.best_before is not None and self.right > self.best_before

    @property
    def sentence(self) -> str:
        stars = ngettext("{count} star!", "{count} stars!", self.stars).format(count=self.stars)
        if self.best_before is None:
            return stars
        if self.is_new_best:
            return " ".join([stars, _("That is your best yet!")])
        if self.right == self.best_before:
            return " ".join([stars, _("That equals your best.")])
        return " ".join([stars, _("Your best is {best}.").format(best=self.best_before)])
