"""What every game's page does in the window: play a move, let it be animated, then announce it.

A move is committed at the table at once, but the screen draws `shown`, which catches up only
when the animation ends. So nothing on the screen can give a result away early.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic

from controller.games.room_page import GamePages, RoomPage
from controller.pages.controls import Command, Field
from controller.pages.page import FieldRefusal, Page
from controller.pages.pins import need_pin
from controller.table import RefusedMove, Table, new_table
from model.game import Events, Move, Refusal, SomeGame
from model.history import History, replayed
from model.language import _


class GamePage(RoomPage, Generic[SomeGame]):
    fields: Sequence[Field] = ()  # Each is named after the verb whose question it answers.

    def __init__(self, nav: GamePages, table: Table[SomeGame]) -> None:
        super().__init__(nav)
        self.sitting, self.kind = table.sitting, table.kind
        self.title = self.kind.title
        self.table: Table[SomeGame] = table
        self.history: History[SomeGame] = self.table.history  # As far as it has been shown.
        self.news: Events = ()  # What was announced last.
        self._cancel_pause: Callable[[], None] | None = None

    @property
    def shown(self) -> SomeGame:
        return self.history.game

    @property
    def log(self) -> tuple[str, ...]:
        return tuple(event.sentence for event in self.history.events)

    @property
    def code_label(self) -> str:
        return self.sitting.dealer.label(self.table.seed)

    @property
    def busy(self) -> bool:
        return self.history is not self.table.history or self._cancel_pause is not None

    @property
    def why_wait(self) -> str:
        return _("Wait a moment, or press a key to skip ahead.") if self.busy else ""

    @property
    def pause_seconds(self) -> float:
        """How long a result stands before an automatic move follows it."""
        return 0

    def afresh(self) -> Page | None:
        self.table.history = replayed(self.table.history)
        return type(self)(self.nav, self.table)

    def describe(self) -> tuple[str, ...]:
        return self.shown.describe()

    def commands(self) -> list[Command]:
        history = self.table.history
        steps = [
            Command("undo", _("Undo"), self.undo, "Ctrl+Z", history.why_no_undo),
            Command("redo", _("Redo"), self.redo, "Ctrl+Y", history.why_no_redo),
        ]
        return [*([] if history.undo_ruled_out else steps), *self.nav.lobby.modes_of(self.kind.key)]

    def act(self, *moves: Move) -> None:
        """Play the player's moves as one step."""
        try:
            events = self.table.act(*moves)
        except RefusedMove as refusal:
            raise self._beside_its_field(refusal.verb, refusal) from None
        for field in self.fields:
            field.error = ""
        self._present(events)

    def field_for(self, verb: str) -> Field | None:
        """The field beside which a refusal of this verb belongs."""
        return next((field for field in self.fields if field.name == verb), None)

    def submit_form(self, *then: Move) -> None:
        """Play every field as a move. A finished game that is past asking gives way to another."""
        moves = (*(Move(field.name, field.text) for field in self.fields), *then)
        history = blank = self.table.history
        while all(offer.verb != moves[0].verb for offer in blank.game.offers()):
            blank = replace(blank, position=blank.position - 1)
        if blank is not history:
            self._try_out(blank.game, moves)
            if history.game.over:
                self.sit_at(new_table(self.sitting, self.kind))
            else:  # The console left the form half filled in. It is played again from the top.
                self.history = self.table.history = blank
        self.act(*moves)

    def _try_out(self, game: SomeGame, moves: Sequence[Move]) -> None:
        """Meet any refusal before a game is given up for these moves."""
        for move in moves:
            try:
                game, _unused = game.play(move)
            except Refusal as refusal:
                raise self._beside_its_field(move.verb, refusal) from None

    def _beside_its_field(self, verb: str, refusal: Refusal) -> Refusal:
        field = self.field_for(verb)
        return FieldRefusal(field, refusal) if field else refusal

    def fill_form(self) -> None:
        """Put into the fields what was last played from them."""
        texts = dict(self.history.moves)
        for field in self.fields:
            field.text, field.error = texts.get(field.name, field.text), ""
            field.visited |= field.name in texts

    def sit_at(self, table: Table[SomeGame]) -> None:
        self.leave()
        self.table, self.history, self.news = table, table.history, ()

    def undo(self) -> None:
        why = _("The teacher's PIN is needed to undo that move.")
        self._as_host(self.table.history.undo_is_the_hosts, why, self.step_back)

    def redo(self) -> None:
        why = _("The teacher's PIN is needed to redo that move.")
        self._as_host(self.table.history.redo_is_the_hosts, why, self.step_on)

    def _as_host(self, needed: bool, why: str, then: Callable[[], None]) -> None:
        if needed:
            need_pin(self.nav, why, then)
        else:
            then()

    def step_back(self) -> None:
        self.nav.show_page()
        self.leave()
        self.take_back_a_step()
        self.nav.display.say(_("Undone."))
        self.land(())
        self.fill_form()
        self.nav.display.say(*self.opening())

    def take_back_a_step(self) -> None:
        self.table.undo()

    def step_on(self) -> None:
        self.nav.show_page()
        self.leave()
        self.nav.display.say(_("Redone."))
        self.land(self.table.redo())
        self.fill_form()

    def landed(self) -> None:
        """`shown` has just changed. A page says here what comes next, and moves the focus."""

    def skip(self) -> None:
        if self.history is self.table.history:
            self._carry_on()
        else:
            self.nav.display.skip()

    def enter(self) -> None:
        if not self.busy and self.table.game.automatic_move():
            self._cancel_pause = self.nav.later(self.pause_seconds, self._carry_on, patient=True)

    def leave(self) -> None:
        self.nav.display.skip()
        self._stop_pause()

    def _stop_pause(self) -> None:
        if self._cancel_pause:
            self._cancel_pause()
            self._cancel_pause = None

    def _carry_on(self) -> None:
        self._stop_pause()
        if move := self.table.game.automatic_move():
            self._present(self.table.carry_on(move))

    def _present(self, events: Events) -> None:
        self._stop_pause()
        self.nav.show_page()
        self.nav.display.animate(self.table.game, lambda: self.land(events))

    def told(self, events: Events) -> tuple[str, ...]:
        """What is said of a move that has been shown."""
        return tuple(event.sentence for event in events)

    def land(self, events: Events) -> None:
        """Show and announce what has been played at the table."""
        self.history, self.news = self.table.history, events
        self.nav.display.say(*self.told(events))
        for event in events:
            self.nav.display.narrator.sound(event.kind)
        self.landed()
        self.enter()


def reword(table: Table[Any], **wording: object) -> None:
    """Play the same moves again, from a start that differs only in how it writes money."""
    history = table.history
    start = replace(history.start, **wording)
    if start != history.start:
        table.history = replayed(history, start)
