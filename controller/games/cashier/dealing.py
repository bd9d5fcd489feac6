"""Dealing a round of Be the cashier."""

from __future__ import annotations

from controller.catalog import LIST, SUMMARY, Setup, kind_named
from controller.prompts.questions import ask_until_read
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting
from controller.table import Table, new_table
from model.cashier.levels import LEVELS, Level, level_named
from model.cashier.rules import Cashier
from model.cashier.sales import draw_sales
from model.language import _
from model.luck import Luck
from model.tills.catalog import till_named
from model.tills.till import Till


def chosen_level(sitting: Sitting) -> Level:
    """By `--level` or by the lesson."""
    return level_named(sitting.options.level or "1")


def list_name(level: Level, till: Till) -> str:
    return Cashier(till, level, ()).list_name


def set_up(sitting: Sitting, luck: Luck, level: Level | None = None) -> Setup:
    till, level = till_named(sitting.settings["till"]), level or chosen_level(sitting)
    name = list_name(level, till)
    return {"till": till.key, "level": str(level.number), LIST: name, SUMMARY: name}


def build(setup: Setup, luck: Luck) -> Cashier:
    till, level = till_named(setup["till"]), level_named(setup["level"])
    till = till.for_children() if level.wordless else till  # The window asks for it at every level.
    return Cashier(till, level, draw_sales(luck, level, till))


def summary(setup: Setup) -> str:
    level, till = setup["level"], till_named(setup["till"]).name
    return _("Level {number}, {till}").format(number=level, till=till)


def new_round(sitting: Sitting, level: Level) -> Table[Cashier]:
    return new_table(
        sitting, kind_named("practice"), lambda sitting, luck: set_up(sitting, luck, level)
    )


def ask_level(sitting: Sitting, terminal: Terminal) -> Level:
    """In the console, unless `--level` has said."""
    if sitting.options.level:
        return level_named(sitting.options.level)
    terminal.say(*(f"{level.name}. {level.summary}" for level in LEVELS))
    question = f"Which level (1 to {len(LEVELS)})?"
    return ask_until_read(terminal, question, lambda typed: level_named(typed, LEVELS))
