"""The stage, between the board and the scores. It holds only what the room needs at this moment."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from controller.games.word_wheel.playing import ANSWER_LABELS, WordWheelPage, history_label
from controller.games.word_wheel.toss_ups import CALLS, PACE
from model.language import N_, _
from view.layout.box import Box
from view.layout.control import on_click
from view.screens.word_wheel.banners import add_banner
from view.screens.word_wheel.scoreboard import Podium
from view.screens.word_wheel.spotlight import Spotlight
from view.screens.word_wheel.stage_wheel import StageWheel
from view.style.look import Font
from view.widgets.entry_form import add_entry
from view.widgets.key_grid import KeyGrid, KeyRows
from view.widgets.reader import Reader

NEWS_SIZES = ((36, 1), (29, 1), (24, 1), (19, 2))
SIDE_NEWS_SIZES = ((36, 4), (29, 5), (24, 6), (19, 8))
MOVES = ("spin", "vowel", "solve")
LARGEST_KEY = 120
LETTERS_A_LINE = 50  # Of a clue, roughly.


class StageKeys(KeyGrid):
    """The letters that can be chosen now, as large as the stage allows."""

    def __init__(self, box: Box, page: WordWheelPage, height: int) -> None:
        def rows() -> KeyRows:
            return [("", page.keys)]

        def height_left() -> int:
            clue_lines = math.ceil(len(page.shown.round.clue) / LETTERS_A_LINE)
            return height - box.look.text_px(48) * min(3, max(1, clue_lines))

        self._height_left = height_left
        super().__init__(
            box, N_("Letters"), rows(), page.pick_letter, lambda: set(page.shown.round.guessed)
        )
        box.screen.watch_changes(
            lambda: (rows(), height_left()), lambda _unused: self.show_rows(rows())
        )

    def font_for(self, key: str, is_used: bool) -> Font:
        pixels = self._side * (0.58 if len(key) == 1 else 0.4)
        return self.look.font_of(pixels, "normal" if is_used else "bold")

    def _lay_out(self, rows: KeyRows) -> int:
        look, room, keys = self._box.look, self._box.width, rows[0][1]
        gap, spans = look.px(6), [1 if len(key) == 1 else 2 for key in keys]
        height = self._height_left() + gap
        least = max(look.key_side, look.text_px(34)) + gap

        def step_in(lines: int) -> int:
            return min((room + gap) // math.ceil(sum(spans) / lines), height // lines)

        step = max(least, min(max(map(step_in, range(1, 6))), look.px(LARGEST_KEY)))
        across = math.ceil(sum(spans) / math.ceil(sum(spans) / ((room + gap) // step)))
        lines: list[dict[str, int]] = [{}]
        for key, span in zip(keys, spans, strict=True):
            if sum(lines[-1].values()) + span > across:
                lines.append({})
            lines[-1][key] = span
        self.cells, self._side = {}, step - gap
        for number, line in enumerate(lines):
            x, y = (room + gap - step * sum(line.values())) // 2, number * step
            for key, span in line.items():
                self.cells[key] = (x, y, x + span * step - gap, y + self._side)
                x += span * step
        return len(lines) * step - gap


def add_scenes(stage: Box, page: WordWheelPage, height: int) -> None:
    """Below the clue, on a stage that is this high."""
    scenes: dict[str, Callable[..., None]] = {
        "wheel": _add_wheel,
        "letters": partial(_add_letters, height=height),
        "toss-up": _add_toss_up,
        "round over": _add_ending,
        "podium": _add_podium,
        "history": _add_history,
    }

    def is_now(moment: str) -> bool:
        return page.moment == moment

    for moment, add in scenes.items():
        stage.stack_if(partial(is_now, moment), partial(add, page=page), gap=8, grow=1)


def _add_news(box: Box, page: WordWheelPage) -> None:
    least = box.look.line_height(box.look.font_of(box.look.large_px(36)))
    row = box.add(Box(box, box.screen, box.width), gap=0, least=least)
    add_banner(row.middle(), lambda: page.headline, NEWS_SIZES, "highlight")


def _add_wheel(box: Box, page: WordWheelPage) -> None:
    if box.fits(1, 2.2, 1, least=200):
        news, middle, moves = box.columns(1, 2.2, 1, between=16, grow=1)
        news, moves = news.middle(), moves.middle()
        add_banner(news, lambda: page.headline, SIDE_NEWS_SIZES, "highlight")
        news.text(lambda: page.misses, "strong", "soft", gap=12, align="center")
        rows: list[tuple[str, ...]] = [(name,) for name in MOVES]
    else:
        middle = moves = box
        _add_news(box, page)
        box.text(lambda: page.misses, "small", "soft", gap=0, align="center")
        rows = [MOVES]
    wheel = middle.add(StageWheel(middle, lambda: page.shown.round), gap=4, grow=1)
    on_click(wheel, lambda _unused: box.screen.do_if_offered("spin"))
    for names in rows:
        moves.buttons(*names, main=("spin",), fill=True)


def _add_letters(box: Box, page: WordWheelPage, height: int) -> None:
    look = box.look
    _add_news(box, page)
    # With teams, Cancel is only in the header, to leave room for the host's verdicts.
    others = ("right", "wrong") if len(page.shown.people) > 1 else ("cancel",)
    row = box.stack(gap=8).middle(look.text_px(960))
    for_buttons = row.width * (0.26 + 0.13 * len(others))
    widest = max(look.measure(_(text), look.font("small")) for text in ANSWER_LABELS.values())
    for_label = max(look.text_px(98), widest + look.px(14))
    shares = (for_label, row.width - for_buttons - for_label, for_buttons)
    label, field, buttons = row.columns(*shares, between=14)
    label.middle().text(lambda: page.answer.label, "small", "soft", align="right")
    add_entry(field, page.answer)
    buttons.buttons("answer", *others, main=("answer",), fill=True)
    box.add(StageKeys(box, page, height - look.button_height - look.text_px(84)), gap=12)


def _add_toss_up(box: Box, page: WordWheelPage) -> None:
    box.add(Spotlight(box, lambda: page.announcement), grow=1)
    pace = box.stack(gap=10).middle(box.look.text_px(760))
    pace.buttons(*PACE, main=("next letter", "right"), fill=True)
    calls = box.buttons(*CALLS, fill=True, gap=10)
    box.show_if(calls, lambda: CALLS[0] in box.screen.commands)


def _add_ending(box: Box, page: WordWheelPage) -> None:
    box.add(Spotlight(box, lambda: page.announcement), grow=1)
    news, buttons = box.columns(2, 1, least=330, gap=10)
    news.middle().text(lambda: page.headline, "strong", "soft")
    buttons.buttons("next", "same again", "new match", main=("next", "same again"), fill=True)


def _add_podium(box: Box, page: WordWheelPage) -> None:
    _add_news(box, page)
    left, right = box.columns(1.7, 1, least=300, gap=6, grow=1)
    left.add(Podium(left, lambda: page.shown), grow=1)
    right.text(_("Words played"), "heading")
    right.add(
        Reader(right, _("Words played"), lambda: page.words_played, 5, role="news"), 6, grow=1
    )
    right.buttons("same again", "new match", main=("same again",), fill=True)


def _add_history(box: Box, page: WordWheelPage) -> None:
    box.add(Reader(box, history_label(), lambda: page.log, lines=3, is_log=True), grow=1)
    box.buttons("history", gap=10)
