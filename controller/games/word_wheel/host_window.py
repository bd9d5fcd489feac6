"""The host's own window. It follows whatever match is in the class's window, and can play it.

Both windows have one voice, so this page says no answer. Moving through the list of answers does.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.asking_page import AskingPage
from controller.games.room_page import GamePages
from controller.games.word_wheel.host_moves import NO_MATCH, HostMoves
from controller.games.word_wheel.toss_ups import CALLS, PACE
from controller.games.word_wheel.wording import KeyRows, key_rows
from controller.pages.controls import Command, Field
from controller.pages.page import read_field
from model.game import Move, Refusal
from model.language import N_, _, pgettext
from model.word_wheel.match import Match

PLAYING = {"spin": "S", "vowel": "V", "next": "N"}  # The board's commands that are here too.
COVERED = N_(
    "Move this window to a screen that the class cannot see. Then press 8 for the answers."
)


class HostWindowPage(HostMoves):
    title = N_("Host's window")

    def __init__(self, nav: GamePages, stage: GamePages) -> None:
        super().__init__(nav)
        self._stage = stage
        self._lock = nav.lock
        self.letter = Field("letter", _("Letter"))
        self.letter.one_letter = True
        self.follow_question(focus=False)
        self.focus = "peek"

    @property
    def game(self) -> AskingPage[Match] | None:
        if self.nav.lock.has_pin and self.nav.lock != self._lock:
            return None  # Its PIN is not the one that opened this window.
        boards = (page for page in self._stage.pages if isinstance(page, AskingPage))
        return next((page for page in boards if isinstance(page.shown, Match)), None)

    @property
    def wants_letter(self) -> bool:
        return bool(self.game and self.game.asking and not self.game.asking.any_text)

    @property
    def in_toss_up(self) -> bool:
        return bool(self.game and self.game.shown.open_toss_up)

    @property
    def question(self) -> object:
        """It differs whenever the class's window has moved on."""
        return self.game and (self.game.shown.moves, self.game.asking)

    @property
    def default(self) -> str:  # type: ignore[override]
        return "guess" if self.wants_letter else ""

    @property
    def answers(self) -> tuple[str, ...]:
        """This round's and those to come."""
        if not (self.game and self.shows_answers):
            return (_(COVERED),)
        match = self.game.shown
        rounds = enumerate((match.round.puzzle, *match.coming), match.round.number)
        return tuple(f"{n}. {one.phrase}{one.clue and f' ({one.clue})'}" for n, one in rounds)

    @property
    def news(self) -> str:
        return " ".join(event.sentence for event in self.game.news[:2]) if self.game else ""

    @property
    def key_rows(self) -> KeyRows:
        return key_rows(self.game.shown) if self.game else ((_("Letters"), ("A",)),)

    def describe(self) -> tuple[str, ...]:
        return (*super().describe(), *([] if self.shows_answers else [_(COVERED)]))

    def commands(self) -> list[Command]:
        game = self.game
        there = {command.name: command for command in game.commands()} if game else {}
        if game and game.busy:  # No key here skips ahead.
            there |= {
                n: there[n]._replace(blocked=_("Wait a moment.")) for n in PLAYING if n in there
            }
        not_now = _("Not just now.") if game else _(NO_MATCH)
        labels = {"spin": pgettext("verb", "Spin"), "vowel": _("Vowel"), "next": _("Next round")}
        playing = [
            there[name]._replace(label=labels[name], run=partial(self._on_stage, there[name].run))
            if name in there
            else Command(name, labels[name], lambda: None, key, not_now, hint=True)
            for name, key in PLAYING.items()
        ]
        steps = [
            there[name]._replace(run=partial(self._on_stage, step), hint=False)
            for name, step in ((("undo", game.step_back), ("redo", game.step_on)) if game else ())
        ]
        no_letter = "" if self.wants_letter else _("First spin, or choose Vowel.")
        peek = _("Hide the answers") if self.shows_answers else _("Show the answers")
        toss_up = [
            command._replace(run=partial(self._on_stage, command.run))
            for name, command in there.items()
            if self.in_toss_up and name in (*PACE, *CALLS)
        ]
        if toss_up:  # The teams take the numbers of moves that a toss-up does not have.
            playing = toss_up
        hosts = [one for one in super().commands() if not (toss_up and one.blocked)]
        taken = {command.key for command in playing}
        return [
            *playing,
            Command("guess", _("Guess"), self._guess_typed, blocked=no_letter, once=True),
            *steps,
            *(one._replace(key="") if one.key in taken else one for one in hosts),
            Command("peek", peek, self._turn_cover, "8", once=True),
        ]

    def play(self, move: Move) -> None:
        if not self.game:
            raise Refusal(_(NO_MATCH))
        self._on_stage(partial(self.game.act, move))

    def guess(self, letter: str) -> None:
        game = self.game
        if not (game and game.asking and self.wants_letter):
            raise Refusal(_("First spin, or choose Vowel."))
        move = Move(game.asking.verb, letter)
        game.table.game.play(move)  # So that a refusal is shown here, and not to the class.
        self.play(move)

    def follow_question(self, focus: bool = True) -> None:
        """The focus goes where the class's does, without a word: the class's window has spoken."""
        self.letter.text = self.letter.error = ""
        at_once = self.game and self.game.answer.at_once
        self.letter.at_once = self.guess if at_once else None
        if focus:
            main = "next" if self.game and self.game.shown.round.over else "spin"
            if self.game and self.in_toss_up:
                main = self.game.default
            self.nav.focus(self.letter.name if self.wants_letter else main, quietly=True)

    def _guess_typed(self) -> None:
        read_field(self.letter, self.guess)

    def _turn_cover(self) -> None:
        self.shows_answers = not self.shows_answers
        showing, covered = _("The answers are showing."), _("The answers are covered.")
        self.nav.display.say(showing if self.shows_answers else covered)

    def _on_stage(self, action: Callable[[], object]) -> None:
        """Put the board in front of the class, with nothing playing out, and act on it."""
        if game := self.game:
            while self._stage.pages[-1] is not game:
                self._stage.close()
            self._stage.show_page()
            self._stage.display.skip()
            action()
