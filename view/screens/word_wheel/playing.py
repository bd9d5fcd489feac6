"""Word Wheel, from the top: the board, its clue, the stage and the scores."""

from __future__ import annotations

from controller.games.word_wheel.playing import WordWheelPage
from model.language import _
from model.puzzles.letters import BLANK
from model.word_wheel.match import Match
from view.layout.animator import Animation
from view.layout.box import Box
from view.screens.word_wheel.banners import add_banner, fitting_font
from view.screens.word_wheel.scoreboard import Scoreboard
from view.screens.word_wheel.stage import add_scenes
from view.screens.word_wheel.stage_wheel import IN_CLOSE_UP, StageWheel
from view.widgets.letter_board import LetterBoard
from view.widgets.reader import Reader
from view.widgets.word_picture import WordPicture

STAGE_SHARE, STAGE_SHARE_UNDER_LONG_PHRASES, LONG_PHRASE = 0.46, 0.4, 24
CLUE_SIZES = ((44, 1), (36, 2), (27, 3))
PROJECTED_CLUE_SIZES = ((46, 1), (43, 2), (40, 3), (30, 3))
PROJECTOR_PIXELS, LONGEST_CATEGORY = 1000, 50


def build(box: Box, page: WordWheelPage) -> None:
    def status() -> str:
        beside_clue = page.shown.round.clue and len(page.category) <= LONGEST_CATEGORY
        return ". ".join(filter(None, (page.status, page.category if beside_clue else "")))

    # Whoever has only just come may be here to set up a match.
    box.header(*(("last match", "set up") if page.is_preview else ()), status=status)
    top = box
    if page.has_pictures:
        top, beside = box.columns(2.8, 1, gap=8, between=14, grow=1)
        beside.add(WordPicture(beside, lambda: page.picture, box.look.px(100)), grow=1)
        beside.text(lambda: page.in_place_of_picture, "strong", align="center", gap=0)
    board = LetterBoard(top, lambda: page.board, box.look.px(70), lambda: page.shown.round.solved)
    top.add(board, gap=0, grow=1)
    # This part keeps its height from one moment to the next, so that the board stays still.
    longest = max(len(puzzle.phrase) for puzzle in page.shown.puzzles)
    share = STAGE_SHARE_UNDER_LONG_PHRASES if longest > LONG_PHRASE else STAGE_SHARE
    height = round(box.look.height * share)
    stage = box.add(Box(box, box.screen, box.width), gap=2, least=height)
    _add_clue(stage, page)
    add_scenes(stage, page, height)
    scores = box.add(Scoreboard(box, lambda: page.shown), gap=10)
    box.show_if(scores, lambda: page.moment != "podium")
    close_up = StageWheel(box, lambda: page.shown.round, IN_CLOSE_UP)

    def animation(coming: Match) -> Animation | None:
        now, then = page.shown.round, coming.round
        if then.number != now.number or coming.open_toss_up:
            return None
        if then.spins != now.spins and then.wedge is not None:
            return close_up.spin_over(stage, then.wedge)
        return board.turn_over(coming.board)

    box.screen.animations.append(animation)
    _turn_toss_up_tiles(board, page)


def _turn_toss_up_tiles(board: LetterBoard, page: WordWheelPage) -> None:
    """These turn after the move has been shown, since a team's key must never wait for one."""
    last = page.board

    def turn(now: str) -> None:
        nonlocal last
        before, last = last, now
        is_one_more = len(before) == len(now) and before.count(BLANK) == now.count(BLANK) + 1
        if page.shown.open_toss_up and is_one_more and (turning := board.turn_over(now, before)):
            board.screen.host.play(turning)

    board.screen.watch_changes(lambda: page.board, turn)


def _add_clue(box: Box, page: WordWheelPage) -> None:
    """The clue or, with none, the category. A very long one scrolls, to leave the board room."""
    sizes = PROJECTED_CLUE_SIZES if box.look.height >= PROJECTOR_PIXELS else CLUE_SIZES

    def lines() -> list[str]:
        clue = page.shown.round.clue
        category = page.category if len(page.category) > LONGEST_CATEGORY or not clue else ""
        return [] if page.shows_podium else [*filter(None, (clue, category))]

    def clue() -> str:
        return box.look.spaced(" ".join(lines()))

    def is_long() -> bool:
        return len(lines()) > 1 or fitting_font(box, clue(), sizes) is None

    def add_reader(stack: Box) -> None:
        stack.add(Reader(stack, _("Clue"), lines, lines=2, role="news"))

    add_banner(box.stack(gap=2), lambda: "" if is_long() else clue(), sizes)
    box.stack_if(is_long, add_reader, gap=2)
