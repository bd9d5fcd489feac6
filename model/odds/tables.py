"""The table behind each chart: to look at, to read aloud and to export."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from model.money import CURRENCIES, show_money
from model.odds.experiments import Experiment
from model.odds.figures import in_so_many, percent
from model.odds.pots import Spread, ending
from model.odds.trials import Run
from model.spreadsheet import Heading, Number, Rows

SYMBOLS = "".join(currency.symbol for currency in CURRENCIES.values())


class ChartTable(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def sentences(self) -> tuple[str, ...]:
        """Each row with its headings, since a listener cannot glance up at them."""
        return tuple(
            "; ".join(f"{self.headings[place]}: {cell}" for place, cell in enumerate(row) if cell)
            for row in self.rows
        )

    def first_columns(self, count: int) -> ChartTable:
        return ChartTable(
            self.title, self.headings[:count], tuple(row[:count] for row in self.rows)
        )


def outcomes_table(run: Run, exact: bool = True) -> ChartTable:
    """Without `exact`, only what the trials gave."""
    experiment = run.experiment
    rows = tuple(
        (
            outcome.name,
            experiment.show_gain(outcome.gain),
            f"{count:,}",
            percent(run.share(outcome)),
            percent(experiment.chance(outcome)),
            in_so_many(experiment.chance(outcome)),
        )
        for outcome, count in zip(experiment.outcomes, run.counts, strict=True)
    )
    title = f"{experiment.title}: outcomes of {run.done:,} {experiment.trial}s"
    table = ChartTable(
        title, ("Outcome", "Gain", "Times", "Share", "Exact chance", "Fraction"), rows
    )
    return table if exact else table.first_columns(4)


def averages_table(run: Run, exact: bool = True) -> ChartTable:
    """The average after 1, 2, 5, 10, 20, 50 trials and so on, and at the end."""
    experiment = run.experiment
    expected = experiment.show_gain(experiment.expected_gain)
    rows = tuple(
        (f"{done:,}", experiment.show_gain(average), expected)
        for done, average in run.averages
        if done == run.done or str(done).rstrip("0") in ("1", "2", "5")
    )
    headings = (f"{experiment.trial.title()}s", "Average gain", "Expected value")
    table = ChartTable(f"{experiment.title}: average gain", headings, rows)
    return table if exact else table.first_columns(2)


def payouts_table(wheel: Experiment) -> ChartTable:
    """How the worth of a spin is added up."""
    rows = tuple(
        (
            outcome.name,
            in_so_many(wheel.chance(outcome)),
            wheel.show_gain(outcome.gain),
            wheel.show_gain(wheel.chance(outcome) * outcome.gain),
        )
        for outcome in wheel.outcomes
    )
    total = ("Total", "", "", wheel.show_gain(wheel.expected_gain))
    headings = ("Outcome", "Chance", "Payout", "Chance × payout")
    return ChartTable("What a spin is worth", headings, (*rows, total))


def pots_table(spread: Spread) -> ChartTable:
    rows = tuple(
        (show_money(pot, spread.currency), ending(pot), percent(chance), in_so_many(chance))
        for pot, chance in spread.chances
    )
    return ChartTable(spread.title, ("Final pot", "Ending", "Exact chance", "Fraction"), rows)


def spreadsheet_rows(tables: Sequence[ChartTable]) -> Rows:
    """One table under another, with figures that a spreadsheet can calculate with."""
    rows: list[Sequence[str]] = []
    for table in tables:
        figures = ([_for_spreadsheet(cell) for cell in row] for row in table.rows)
        rows += [[Heading(table.title)], [*map(Heading, table.headings)], *figures, []]
    return rows[:-1]


def _for_spreadsheet(cell: str) -> str:
    is_figure = re.fullmatch(rf"[-+]?[{SYMBOLS}]?[0-9][0-9,.]*%?", cell)
    return Number(re.sub(f"[+,{SYMBOLS}]", "", cell)) if is_figure else cell
