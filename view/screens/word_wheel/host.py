"""The host's moves, over the board. Each keeps its place as well as its number."""

from __future__ import annotations

from controller.games.word_wheel.host import HostPage
from model.language import _
from view.layout.box import Box
from view.widgets.letter_board import LetterBoard

MOVES = ("accept", "pass", "correct", "another", "overrule", "hint", "end", "peek", "sheet")


def build(box: Box, page: HostPage) -> None:
    box.header(status=lambda: _("Each move can be undone, and shows in the result."))
    box.add(LetterBoard(box, lambda: page.game.board, box.look.px(170)), grow=1)
    box.text(lambda: page.situation, "news", align="center")
    # Small, since the class may be able to see this screen.
    box.text(lambda: page.answer, "small", "soft", align="center", lines=1)
    add_moves(box)
    box.buttons("window", "toss-up", fill=True, gap=10)


def add_moves(box: Box) -> None:
    for first in range(0, len(MOVES), 3):
        columns = box.columns(1, 1, 1, least=300, gap=10, between=12)
        for column, name in zip(columns, MOVES[first:], strict=False):
            column.buttons(name, fill=True)
