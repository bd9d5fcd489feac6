"""Make Change: the clerk's form beside the notes and coins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from model.money import show_money
from view.pictures.change import ChangePicture
from view.widgets.box import Box
from view.widgets.entry_form import add_form
from view.widgets.key_grid import KeyGrid

if TYPE_CHECKING:
    from controller.games.make_change import MakeChangePage

ERASE = "Erase"
NUMBER_PAD = [("", keys) for keys in ("789", "456", "123", ("0", ".", ERASE))]


def build(box: Box, page: MakeChangePage) -> None:
    box.header("practice", status=lambda: page.status)
    form, result = box.columns(3, 7, least=250, between=44, grow=1)
    panel = form.panel(grow=1)
    add_form(panel, page.fields)
    panel.buttons("submit", main="submit", fill=True, gap=18)
    if box.fits(3, 7, least=250):
        panel.spring()
        panel.add(KeyGrid(panel, "Number pad", NUMBER_PAD, lambda key: _type(box, page, key)))

    def due() -> str:
        change = page.change
        return (
            show_money(change.cents, page.shown.till.currency)
            if change and change.cents > 0
            else ""
        )

    result.text(lambda: "Change due" if due() else "", colour="soft")
    result.text(due, "giant", "highlight", gap=0)
    result.text(lambda: page.change.problem if page.change else "", "heading", "highlight")
    welcome = "Type what is owed and what was paid.\nThe change is counted out here."
    result.text(lambda: "" if page.change else welcome, "heading", "soft")
    result.add(
        ChangePicture(result, lambda: page.change.pieces if page.change else ()), gap=4, grow=1
    )


def _type(box: Box, page: MakeChangePage, key: str) -> None:
    """Into the field that last had the focus, as a key of the keyboard would."""
    entry = box.screen.window.focus.last_entry
    if entry:
        entry.type_in("" if key == ERASE else key)
