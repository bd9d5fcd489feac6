"""Undo and redo for every game: a list of states, and a place in it.

A step is what one act of a person led to: the moves they made, and any that followed by
themselves. Undo takes back a whole step, so it never lands in the middle of a computer's turn.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic

from model.game import Events, Move, Refusal, SomeGame
from model.language import _


@dataclass(frozen=True)
class Step(Generic[SomeGame]):
    game: SomeGame  # As it stood afterwards.
    moves: tuple[Move, ...] = ()
    events: Events = ()
    by_host: bool = False

    def then(self, move: Move) -> Step[SomeGame]:
        game, events = self.game.play(move)
        hosts = any(offer.verb == move.verb and offer.host_only for offer in self.game.offers())
        by_host = self.by_host or (hosts and move != self.game.automatic_move())
        return Step(game, (*self.moves, move), self.events + events, by_host)


@dataclass(frozen=True)
class History(Generic[SomeGame]):
    start: SomeGame
    steps: tuple[Step[SomeGame], ...]  # The first is all before any act, and is never undone.
    position: int = 1  # How many steps stand. The rest can be redone.
    undo_used: bool = False

    @property
    def game(self) -> SomeGame:
        return self.steps[self.position - 1].game

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps[: self.position] for move in step.moves)

    @property
    def events(self) -> Events:
        return tuple(event for step in self.steps[: self.position] for event in step.events)

    @property
    def host_used(self) -> bool:
        return any(step.by_host for step in self.steps[: self.position])

    @property
    def undo_ruled_out(self) -> str:
        """A game that has no undo at all says so, in its own `why_no_undo`."""
        return _(getattr(self.game, "why_no_undo", ""))

    @property
    def why_no_undo(self) -> str:
        return self.undo_ruled_out or (_("There is nothing to undo.") if self.position == 1 else "")

    @property
    def why_no_redo(self) -> str:
        return _("There is nothing to redo.") if self.position == len(self.steps) else ""

    @property
    def undo_is_the_hosts(self) -> bool:
        """Whether undo would take back a host's move, or play on with an answer that was shown."""
        step = self.steps[self.position - 1]
        gave_up = any(event.kind == "give up" for event in step.events)
        return not self.why_no_undo and (step.by_host or gave_up)

    @property
    def redo_is_the_hosts(self) -> bool:
        return not self.why_no_redo and self.steps[self.position].by_host

    def begin_step(self) -> History[SomeGame]:
        steps = (*self.steps[: self.position], Step(self.game))
        return replace(self, steps=steps, position=len(steps))

    def play(self, move: Move) -> tuple[History[SomeGame], Events]:
        """Add a move to the current step. Whatever could have been redone is dropped."""
        *earlier, step = self.steps[: self.position]
        longer = step.then(move)
        return replace(self, steps=(*earlier, longer)), longer.events[len(step.events) :]

    def undo(self) -> History[SomeGame]:
        if self.why_no_undo:
            raise Refusal(self.why_no_undo)
        return replace(self, position=self.position - 1, undo_used=True)

    def redo(self) -> History[SomeGame]:
        if self.why_no_redo:
            raise Refusal(self.why_no_redo)
        return replace(self, position=self.position + 1)


def replay(start: SomeGame, steps: Sequence[Sequence[Move]] = ((),)) -> History[SomeGame]:
    """The history that these steps lead to. With none given, that of a new game."""
    played: list[Step[SomeGame]] = []
    for moves in steps:
        step = Step(played[-1].game if played else start)
        for move in moves:
            step = step.then(move)
        played.append(step)
    return History(start, tuple(played), len(played))


def replayed(history: History[SomeGame], start: SomeGame | None = None) -> History[SomeGame]:
    """The same moves once more, to be worded anew: in another language, or from another start."""
    again = replay(start or history.start, [step.moves for step in history.steps])
    return replace(history, start=again.start, steps=again.steps)
