"""Make Change: the clerk's form beside the notes and coins."""

from __future__ import annotations

from controller.games.make_change import MakeChangePage
from model.language import N_, _
from model.money import show_money
from model.tills.till import Change
from model.wording import number_marks
from view.layout.box import Box
from view.pictures.change import ChangePicture
from view.widgets.entry_form import add_form_beside
from view.widgets.key_grid import KeyGrid

ERASE = N_("Erase")


def build(box: Box, page: MakeChangePage) -> None:
    box.header("practice", status=lambda: page.status)
    panel, result = add_form_beside(box, page.fields, "submit")

    def type_key(key: str) -> None:
        box.screen.host.type_in_field("" if key == ERASE else key)

    if panel:
        panel.spring()
        rows = ("789", "456", "123", ("0", number_marks()[1], ERASE))
        panel.add(KeyGrid(panel, N_("Number pad"), [("", keys) for keys in rows], type_key))

    def pieces() -> Change:
        return page.change.pieces if page.change else ()

    def due() -> str:
        change = page.change
        return (
            show_money(change.cents, page.shown.till.currency)
            if change and change.cents > 0
            else ""
        )

    result.text(lambda: _("Change due") if due() else "", colour="soft")
    result.text(due, "giant", "highlight", gap=0)
    result.text(lambda: page.change.problem if page.change else "", "heading", "highlight")
    result.text(lambda: "" if page.change else _("Type what is owed and what was paid."), "heading")
    result.text(lambda: "" if pieces() else _("The till holds these:"), colour="soft", gap=20)
    result.add(ChangePicture(result, pieces, lambda: page.shown.till), gap=4, grow=1)
