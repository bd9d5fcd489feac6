"""Any game that has no screen of its own: its description, its moves and its history."""

from __future__ import annotations

from controller.games.default_page import DefaultPage
from model.language import _, pgettext
from view.layout.box import Box
from view.widgets.entry_form import add_field
from view.widgets.reader import Reader


def build(box: Box, page: DefaultPage) -> None:
    box.header("undo", "redo", status=lambda: page.code_label or _(page.kind.blurb))
    play, history = box.columns(2, 1, least=280, grow=1)

    state = play.panel(grow=1).middle()
    state.text(lambda: "".join(page.describe()[:1]), "heading", "highlight", align="center")
    state.text(lambda: "\n".join(page.describe()[1:]), "news", align="center", gap=10)
    play.text(lambda: page.headline, "news", align="center", gap=14, lines=2)

    answering = play.stack(gap=8)
    add_field(answering, page.answer)
    answering.buttons("answer", "cancel", main=("answer",), fill=True)
    play.show_if(answering, lambda: bool(page.asking))
    moves = ("play again", *page.move_names, "more")
    play.buttons(*moves, main=("play again", "move 1"), gap=8, fill=True)

    log_name = pgettext("the moves so far", "History")
    history.add(Reader(history, log_name, lambda: page.log, is_log=True), grow=1)
