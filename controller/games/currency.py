"""In the window, money is written in the chosen till's way. The console keeps its dollars."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from controller.sitting import Sitting
from controller.table import Table
from model.history import replayed
from model.money import Currency
from model.tills.catalog import till_named


def chosen_currency(sitting: Sitting) -> Currency:
    return till_named(sitting.settings["till"]).currency


def reword(table: Table[Any], **wording: object) -> None:
    """Play the same moves again, from a start that differs only in how it writes money."""
    history = table.history
    start = replace(history.steps[0].game, **wording)
    if start != history.steps[0].game:
        table.history = replayed(history, start)
