"""The game room: a tile for each game."""

from __future__ import annotations

import math
from collections.abc import Sequence

from controller.catalog import Kind
from controller.shell.lobby import LobbyPage
from view.layout.box import Box
from view.screens.shell.tiles import GameTile

BETWEEN = 18


def build(box: Box, page: LobbyPage) -> None:
    left, right = box.columns(1, 2.3, least=300)
    left.text(page.title, "giant", "highlight", gap=0)
    box.text(lambda: page.subtitle, "small", "soft", gap=4)
    _add_tiles(box, page, page.room.menu, 240, grow=12)
    _add_tiles(box, page, page.unnumbered, 300)
    row = right.buttons("continue", "saves", "lessons", "pupil", main=("continue", "lessons"))
    row.grid(sticky="ne" if right.width < box.width else "nw", pady=(box.look.px(8), 0))


def _add_tiles(box: Box, page: LobbyPage, kinds: Sequence[Kind], width: int, grow: int = 0) -> None:
    if not kinds:
        return
    most = max(2, box.width // box.look.text_px(width))
    across = max(2, math.ceil(len(kinds) / math.ceil(len(kinds) / most)))
    for first in range(0, len(kinds), across):
        columns = box.columns(*[1] * across, gap=BETWEEN, between=BETWEEN, grow=grow)
        for column, kind in zip(columns, kinds[first:], strict=False):
            column.add(GameTile(column, page, kind), grow=1)
