"""The host's own window: the answers, the moves of play, and the host's moves."""

from __future__ import annotations

from controller.games.word_wheel.host_window import HostWindowPage
from controller.games.word_wheel.toss_ups import CALLS, PACE
from model.language import N_, _
from view.layout.box import Box
from view.screens.word_wheel.host import add_moves
from view.widgets.entry_form import add_entry
from view.widgets.key_grid import KeyGrid
from view.widgets.letter_board import LetterBoard
from view.widgets.reader import Reader


def build(box: Box, page: HostWindowPage) -> None:
    def guessed() -> set[str]:
        return set(page.game.shown.round.guessed if page.game else "")

    box.header("undo", "redo", status=lambda: page.situation)
    left, right = box.columns(1, 1, least=400, between=16, gap=8, grow=1)
    now = left.panel(grow=1, pad=12)
    now.text(lambda: page.answer, "heading", "highlight", align="center")
    board = LetterBoard(now, lambda: page.game.board if page.game else "", box.look.px(70))
    now.add(board, gap=4, grow=1)
    now.text(lambda: page.news, "small", "soft", align="center")
    right.add(Reader(right, _("Answers"), lambda: page.answers), grow=1)

    def add_toss_up(stack: Box) -> None:
        stack.buttons(*PACE, main=("next letter", "right"), fill=True)
        stack.buttons(*CALLS, fill=True, gap=10)

    box.stack_if(lambda: page.in_toss_up, add_toss_up, gap=10)
    turn = box.stack(gap=10)
    box.show_if(turn, lambda: not page.in_toss_up)
    moves, field, guess = turn.columns(3, 0.8, 1, least=110, between=14)
    moves.buttons("spin", "vowel", "next", "toss-up", main=("spin", "next"), fill=True)
    add_entry(field, page.letter)
    box.screen.field_for = lambda key: (
        page.letter.name if page.wants_letter and key.isalpha() else ""
    )
    guess.buttons("guess", main=("guess",), fill=True)
    keys = box.add(KeyGrid(box, N_("Letters"), page.key_rows, page.guess, guessed), gap=10)
    box.show_if(keys, lambda: page.game is not None and not page.in_toss_up)
    box.screen.watch_changes(lambda: page.key_rows, keys.show_rows)
    box.screen.watch_changes(lambda: page.question, lambda _question: page.follow_question())
    add_moves(box)
