"""A test that the teacher reads aloud: numbered boxes, as on paper."""

from __future__ import annotations

import math

from controller.games.spelling.paper import PaperTestPage
from model.language import _
from model.spelling.ways import LISTEN_TO_THE_TEACHER
from view.layout.box import Box
from view.screens.spelling.keys import LetterKeys, WordEntry

NARROWEST_COLUMN = 280
BOX_HEIGHT, TYPE_SIZE = 72, 40  # Where no keys on screen need the room.


def build(box: Box, page: PaperTestPage) -> None:
    keys = page.keys
    # The keys leave no room for it above the boxes, on a small screen.
    listen = _(LISTEN_TO_THE_TEACHER)
    in_header, above = (listen, "") if keys else ("", listen)
    box.header(status=lambda: f"{in_header} {page.status}".strip())
    sheet = box.stack(gap=4, grow=1).middle()
    sheet.text(above, "heading", "highlight", align="center")
    in_a_column = math.ceil(len(page.fields) / 2)
    columns = sheet.columns(1, 1, least=NARROWEST_COLUMN, gap=6 if keys else 16, between=36)
    for slot in range(len(page.fields)):
        _add_box(columns[slot // in_a_column], page, slot)
    if keys:
        box.add(LetterKeys(box, lambda: keys, lambda: page.box_in_hand), gap=8)
    turn, finish = box.columns(3, 1, least=120, gap=8)
    turn.buttons("earlier", "later")
    finish.buttons("finish", fill=True)
    box.screen.watch(lambda: page.focus, lambda _focus: page.focus_moved())


def _add_box(column: Box, page: PaperTestPage, slot: int) -> None:
    look, row = column.look, column.stack(gap=6 if page.keys else 12)
    widest = str(page.shown.number(len(page.shown.words) - 1))
    side = look.measure(f"{widest}.", look.font("heading"))
    number, field = row.columns(side, column.width - side, between=12)
    number.stack(grow=1).middle().text(lambda: page.number(slot), "heading", align="right")
    if page.keys:
        field.add(WordEntry(field, page.fields[slot]), least=look.button_height)
    else:
        height = max(look.button_height, look.px(BOX_HEIGHT))
        field.add(WordEntry(field, page.fields[slot], TYPE_SIZE), least=height)
    column.show_if(row, lambda: bool(page.number(slot)))
