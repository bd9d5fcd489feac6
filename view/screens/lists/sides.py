"""A list's first row as two cards, above the board that pupils would see."""

from __future__ import annotations

from functools import partial

from controller.lists.sides import SidesPage
from view.layout.box import Box
from view.widgets.chooser import add_choice
from view.widgets.letter_board import LetterBoard


def build(box: Box, page: SidesPage) -> None:
    box.header(status=lambda: page.status)
    for side, column in enumerate(box.columns(1, 1, least=240, between=18)):
        card = column.panel(grow=1, pad=16)
        card.text(partial(page.heading, side), "strong", "highlight", align="center")
        card.text(partial(page.cell, side), "heading", align="center")
    left, right = box.columns(1, 1, least=360, between=18)
    left.text("", "small", lines=1)
    left.buttons("ok", "swap", "both", "show", main=("ok",), gap=7, fill=True)
    add_choice(right, page.role)
    box.add(LetterBoard(box, lambda: page.board, box.look.px(170)), grow=1)
