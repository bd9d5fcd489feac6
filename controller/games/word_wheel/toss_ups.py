"""Toss-ups in the window: which rounds are toss-ups, their commands, and their clock."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.game_page import GamePage
from controller.pages.controls import Command
from controller.pages.dialogs import confirm
from model.game import Move
from model.language import N_, _, pgettext
from model.word_wheel.match import Match
from model.word_wheel.rules import GIVE_UP
from model.word_wheel.toss_up import CALL, LETTER, RIGHT, TOSS_UP, WRONG

TOSS_UPS = "toss_ups"  # Its key in a match's set-up.
SCHEDULES = {
    "": N_("None"),
    "first": N_("First round"),
    "odd": N_("Every other round"),
    "all": N_("Every round"),
}
SECONDS_A_LETTER = 2.0
CALLS = tuple(f"call {number}" for number in range(1, 7))  # The names of the teams' commands.
PACE = ("next letter", "clock", "nobody", "right", "wrong")  # And those of the rest.


def opening_moves(schedule: str, match: Match, number: int) -> tuple[Move, ...]:
    """What the host would play at the start of this round, to keep to the schedule."""
    is_due = {"first": number == 1, "odd": number % 2 == 1, "all": True}.get(schedule)
    return (Move(TOSS_UP.verb),) if is_due and match.people else ()


class TossUpDesk:
    """The host's commands in a toss-up. With the clock on, the letters come by themselves."""

    def __init__(self, page: GamePage[Match]) -> None:
        self._page = page
        self.is_timed = False
        self._cancel: Callable[[], None] = lambda: None

    @property
    def main_command(self) -> str:
        toss_up = self._page.shown.open_toss_up
        if toss_up and toss_up.caller is not None:
            return "right"
        if toss_up and toss_up.why_no_letter:
            return "nobody"
        return "clock" if self.is_timed else "next letter"

    def commands(self) -> list[Command]:
        page, toss_up = self._page, self._page.shown.open_toss_up
        if not toss_up:
            return []

        def move(name: str, label: str, key: str, played: Move, blocked: str = "") -> Command:
            run = partial(page.act, played)
            return Command(name, label, run, key, page.why_wait or blocked, once=True)

        if toss_up.caller is not None:
            return [
                move("right", _("Accept"), "Y", Move(RIGHT.verb)),
                move("wrong", _("Refuse"), "N", Move(WRONG.verb))._replace(hint=True),
            ]
        calls = [
            move(CALLS[seat], name, str(seat + 1), Move(CALL.verb, str(seat + 1)), blocked)
            for seat, name in enumerate(page.shown.names)
            for blocked in [toss_up.why_no_call(seat)]
        ]
        letter = move(
            "next letter", _("Next letter"), "L", Move(LETTER.verb), toss_up.why_no_letter
        )
        clock = _("Stop the clock") if self.is_timed else _("Start the clock")
        return [
            letter._replace(once=False, repeats=True),
            Command("clock", clock, self._turn_clock, "C", toss_up.why_no_letter, once=True),
            Command("nobody", _("Show the answer"), self._give_up, "Ctrl+G", page.why_wait),
            *calls,
        ]

    def wind(self) -> None:
        """Have the next letter come, if it should. It waits for the voice, and for an answer."""
        self.pause()
        page, toss_up = self._page, self._page.table.game.open_toss_up
        if not toss_up or toss_up.why_no_letter:
            self.is_timed = False
        elif self.is_timed and toss_up.caller is None:
            show_one = partial(page.act, Move(LETTER.verb))
            self._cancel = page.nav.later(SECONDS_A_LETTER, show_one, patient=True)

    def pause(self) -> None:
        self._cancel()
        self._cancel = lambda: None

    def _turn_clock(self) -> None:
        self.is_timed = not self.is_timed
        self._page.nav.display.say(
            _("The clock is on.") if self.is_timed else _("The clock is off.")
        )
        self._page.nav.focus(self.main_command, quietly=True)
        self.wind()

    def _give_up(self) -> None:
        page, text = self._page, _("Nobody wins this toss-up.")
        confirm(
            page.nav,
            _("Show the answer?"),
            text,
            pgettext("verb", "Show"),
            partial(page.act, Move(GIVE_UP.verb)),
        )
