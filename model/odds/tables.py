"""The table behind each chart: to look at, to read aloud and to export."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from model.language import _
from model.money import CURRENCIES, show_money
from model.odds.experiments import Experiment
from model.odds.figures import in_so_many, percent
from model.odds.pots import Spread, ending
from model.odds.trials import Run
from model.spreadsheet import Heading, Number, Rows
from model.wording import show_number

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
            experiment.name_of(outcome),
            experiment.show_gain(outcome.gain),
            show_number(count),
            percent(run.share(outcome)),
            percent(experiment.chance(outcome)),
            in_so_many(experiment.chance(outcome)),
        )
        for outcome, count in zip(experiment.outcomes, run.counts, strict=True)
    )
    title = _("{game}: outcomes of {trials}").format(
        game=_(experiment.title), trials=experiment.trials(run.done)
    )
    table = ChartTable(
        # Translators: a table's headings. Times is how often, and Share is what part of all.
        title,
        (_("Outcome"), _("Gain"), _("Times"), _("Share"), _("Exact chance"), _("Fraction")),
        rows,
    )
    return table if exact else table.first_columns(4)


def averages_table(run: Run, exact: bool = True) -> ChartTable:
    """The average after 1, 2, 5, 10, 20, 50 trials and so on, and at the end."""
    experiment = run.experiment
    expected = experiment.show_gain(experiment.expected_gain)
    rows = tuple(
        (show_number(done), experiment.show_gain(average), expected)
        for done, average in run.averages
        if done == run.done or str(done).rstrip("0") in ("1", "2", "5")
    )
    headings = (experiment.trials_heading, _("Average gain"), _("Expected value"))
    table = ChartTable(_("{game}: average gain").format(game=_(experiment.title)), headings, rows)
    return table if exact else table.first_columns(2)


def payouts_table(wheel: Experiment) -> ChartTable:
    """How the worth of a spin is added up."""
    rows = tuple(
        (
            wheel.name_of(outcome),
            in_so_many(wheel.chance(outcome)),
            wheel.show_gain(outcome.gain),
            wheel.show_gain(wheel.chance(outcome) * outcome.gain),
        )
        for outcome in wheel.outcomes
    )
    total = (_("Total"), "", "", wheel.show_gain(wheel.expected_gain))
    headings = (_("Outcome"), _("Chance"), _("Payout"), _("Chance × payout"))
    return ChartTable(_("What a spin is worth"), headings, (*rows, total))


def pots_table(spread: Spread) -> ChartTable:
    rows = tuple(
        (show_money(pot, spread.currency), _(ending(pot)), percent(chance), in_so_many(chance))
        for pot, chance in spread.chances
    )
    return ChartTable(
        spread.title, (_("Final pot"), _("Ending"), _("Exact chance"), _("Fraction")), rows
    )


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
