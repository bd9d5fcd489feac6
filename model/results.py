"""The results of finished games: one row for each player, and the ways to sum them up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from model.columns import Column, DataTable
from model.money import CURRENCIES, show_bare, show_short
from model.names import name_key
from model.spreadsheet import Cell, Number, Rows, When


class Result(NamedTuple):
    id: str  # Of the finished game, so the rows of one game share it.
    when: str  # Local time, as "2026-03-09 14:05".
    player: str
    game: str  # The game's title.
    list_name: str
    points: int
    unit: str  # As in `Score`.
    missed: tuple[str, ...] = ()
    undo_used: bool = False
    host_used: bool = False
    replayed: bool = False  # Its class code was begun again. That also counts as `undo_used`.
    game_key: str = ""  # Which game it is, whatever becomes of its title.

    @property
    def helped_by(self) -> str:
        undo = "replay" if self.replayed else "undo" if self.undo_used else ""
        return ", ".join(filter(None, (undo, "host" if self.host_used else "")))


def show_score(result: Result) -> str:
    """`$1,150`, `-$20.50`, `1 win` or `7 of 10`."""
    if result.unit in CURRENCIES:
        return show_short(result.points, CURRENCIES[result.unit])
    unit = result.unit.removesuffix("s") if result.points == 1 else result.unit
    return f"{result.points:,} {unit}"


def bests(results: Iterable[Result]) -> list[Result]:
    """Each player's best at each game, by name. "Ana" and "ana " are one player."""
    best: dict[tuple[str, str], Result] = {}
    for result in sorted(results, key=lambda result: result.when):
        key = (name_key(result.player), result.game_key or result.game)
        if key not in best or _merit(result) > _merit(best[key]):
            best[key] = result
    return [best[key] for key in sorted(best)]


def personal_best(
    earlier: Iterable[Result], player: str, game_key: str, list_name: str
) -> int | None:
    """The most points that this player has scored unaided at this game and list, if any.

    Players with no name cannot be told apart, so for them give only this computer's results.
    """
    own = (
        result.points
        for result in earlier
        if (result.game_key, result.list_name) == (game_key, list_name)
        and name_key(result.player) == name_key(player)
        and not result.helped_by
    )
    return max(own, default=None)


def results_table(results: Sequence[Result]) -> Rows:
    """Headings and rows to export. A score is a plain number, so that it can be summed."""
    columns: list[Column[Result]] = [
        Column("When", lambda it: When(it.when)),
        Column("Player", lambda it: it.player),
        Column("Game", lambda it: it.game),
        Column("List", lambda it: it.list_name),
        Column("Score", _score),
        Column("Unit", lambda it: CURRENCIES[it.unit].name if it.unit in CURRENCIES else it.unit),
        Column("Missed", lambda it: " | ".join(it.missed)),
        Column("Undo used", lambda it: "yes" if it.undo_used else "no"),
        Column("Host used", lambda it: "yes" if it.host_used else "no"),
    ]
    return DataTable(columns, results).with_headings()


def _score(result: Result) -> Cell:
    """Whole numbers read the same in an Excel that expects a decimal comma."""
    return Number(show_bare(result.points)) if result.unit in CURRENCIES else result.points


def _merit(result: Result) -> tuple[bool, int, bool]:
    """Money outranks a mere count of spins, and of two equal scores the unaided one wins."""
    return result.unit in CURRENCIES, result.points, not (result.undo_used or result.host_used)
