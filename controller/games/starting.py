"""The page on which a game starts or goes on: its own if it has one, or else the default."""

from __future__ import annotations

from typing import Any

from controller.catalog import Kind
from controller.games.default_page import DefaultPage
from controller.games.room_page import GamePages
from controller.pages.page import Page
from controller.table import Table, module_of, new_table


def page_of(nav: GamePages, table: Table[Any]) -> Page:
    return getattr(module_of(table.kind), "page", DefaultPage)(nav, table)


def first_page(nav: GamePages, kind: Kind, at_once: bool = False) -> Page:
    """A new game or, unless `at_once`, any page that comes before one, such as its set-up.

    A game that cannot start without a choice shows that page all the same.
    """
    module = module_of(kind)
    if at_once and hasattr(module, "needs_first_page"):
        at_once = not module.needs_first_page(nav.sitting)
    before = None if at_once else getattr(module, "first_page", None)
    return before(nav) if before else page_of(nav, new_table(nav.sitting, kind))
