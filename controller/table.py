"""One game in progress. Every move, in the window or in the console, is played at a table.

The table keeps the history for undo, saves after every move, and records answers and results.
Each finish is a result with an id of its own, which withdraws the one that the game had before.
So a game counts once, and two copies that finish one save both count.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from types import ModuleType
from typing import Any, Generic

from controller.catalog import LIST, SECRET_WORDS, SPELL, SUMMARY, Kind, Setup, kind_named
from controller.sitting import Sitting
from controller.storage.disk import exactly
from controller.storage.personal.saves import SavedGame, new_id
from controller.storage.places import today
from controller.storage.store import WRONG_SHAPE
from model.game import Events, Move, Refusal, Score, SomeGame
from model.history import History, replay, replayed
from model.language import ENGLISH, _, in_force, speaking
from model.luck import Luck, SeededLuck
from model.results import Result


def module_of(kind: Kind) -> ModuleType:
    """The game's module, which has `build` and may have more: see docs/adding-a-game.md."""
    return import_module(f"controller.games.{kind.module}")


class RefusedMove(Refusal):
    """A refusal that knows its verb, so that a form can put it beside the right field."""

    def __init__(self, verb: str, reason: Refusal) -> None:
        super().__init__(str(reason))
        self.verb = verb


class Table(Generic[SomeGame]):
    def __init__(
        self,
        sitting: Sitting,
        kind: Kind,
        seed: str,
        setup: Setup,
        history: History[SomeGame],
        id: str,
    ) -> None:
        self.sitting = sitting
        self.kind = kind
        self.seed = seed
        self.setup = setup
        self.history = history
        self.id = id
        self.stays_open = False  # A finished game stays saved, since it can be played on.
        self.results: tuple[tuple[str, str], ...] = ()  # As in `SavedGame`.
        self.traits: set[str] = set()  # From the dealer, until the first move.
        self.replayed = False
        self.was_resumed = False
        self.stage = sitting.stage(kind.key)

    @property
    def game(self) -> SomeGame:
        return self.history.game

    def act(self, *moves: Move) -> Events:
        """Play a person's moves as one step: all of them, or with a refusal none."""
        history = self.history.begin_step()
        events: Events = ()
        for move in moves:
            try:
                history, happened = history.play(move)
            except Refusal as reason:
                raise RefusedMove(move.verb, reason) from reason
            events += happened
        self._commit(history)
        return events

    def carry_on(self, move: Move) -> Events:
        """Play a move that nobody chose. It is undone along with the step that led to it."""
        history, events = self.history.play(move)
        self._commit(history)
        return events

    def undo(self) -> None:
        self._commit(self.history.undo())

    def redo(self) -> Events:
        self._commit(self.history.redo())
        return self.history.steps[self.history.position - 1].events

    def save(self, caught_up: bool = False) -> None:
        steps = [[list(move) for move in step.moves] for step in self.history.steps]
        summary, file = self.setup.get(SUMMARY, ""), self.sitting.file
        saved = SavedGame(
            *(self.id, self.kind.key, summary, time.time(), self.seed, self.setup, steps),
            position=self.history.position,
            undo_used=self.history.undo_used,
            results=self.results,
            replayed=self.replayed,
            traits=tuple(sorted(self.traits)),
            pupil=self.sitting.pupil,
            pupil_id=self.sitting.work.pupil.id if file else "",
            lesson=file.lesson.id if file else "",
            lesson_path=str(file.path) if file else "",
            stage=self.stage,
        )
        self.sitting.saves.keep(saved, caught_up)

    def close(self) -> None:
        """The players have left. A finished game needs its save no longer."""
        if self.game.over:
            self.sitting.saves.discard(self.id)

    @property
    def has_begun(self) -> bool:
        """A game that opens with a choice has dealt something. A blank form has not."""
        return bool(self.history.moves) or len(self.game.offers()) > 1

    def _commit(self, history: History[SomeGame]) -> None:
        if self.traits:
            self.replayed = self.sitting.dealer.begin(self.traits, self.sitting.pupil)
            self.traits = set()
        answers = [event.answered for event in history.events if event.answered]
        if any(self.sitting.lesson or answer.list_name for answer in answers):
            self.sitting.record(self.id, self.kind.key, answers)
        earlier = self.results
        # A test's mark is in the report alone, where the teacher may change it.
        # Nor does a class's practice go into Results, which any copy on this account shows.
        is_private = self.kind.key == SPELL and self.sitting.is_guarded
        is_scored = history.game.over and not (self.stage.startswith("test") or is_private)
        scores = _scores_in_english(history) if is_scored else ()
        if scores:
            self.results += ((today(), new_id()),)
            if not self.stays_open:
                # The save learns of the result, then the result is written, then the save goes.
                # So a kill at any point neither loses the game nor lets it count twice.
                self.save()
                self.sitting.saves.catch_up()
        self.history = history
        can_be_continued = self.stays_open if self.game.over else self.has_begun
        if can_be_continued:
            self.save()
        if self.results:
            self.sitting.results.record(self._rows(scores), replacing=earlier)
            self.results = self.results[len(earlier) :]
        if not can_be_continued:
            self.sitting.saves.discard(self.id)

    def _rows(self, scores: tuple[Score, ...]) -> list[Result]:
        file = self.sitting.file
        # Results outlast a lesson, and its PIN with it.
        is_secret = bool(file and (file.lesson.has_test or file.school.pins))
        is_secret |= bool(self.setup.get(SECRET_WORDS))
        return [
            Result(
                id=self.results[-1][1],
                when=time.strftime("%Y-%m-%d %H:%M"),
                player=score.player or self.sitting.pupil,
                game=self.kind.title,
                game_key=self.kind.key,
                list_name=self.setup.get(LIST, ""),
                points=score.points,
                unit=score.unit,
                missed=() if is_secret else score.missed,
                undo_used=self.history.undo_used or self.replayed,
                host_used=self.history.host_used,
                replayed=self.replayed,
            )
            for score in scores
        ]


def _scores_in_english(history: History[SomeGame]) -> tuple[Score, ...]:
    """Results hold no translated text, such as the name of a player who gave none."""
    needs_replay = in_force() != ENGLISH
    with speaking(ENGLISH):
        return (replayed(history) if needs_replay else history).game.scores()


def summary_of(saved: SavedGame) -> str:
    """A save's own is in English. A game's module may word it afresh, from the set-up."""
    if in_force() != ENGLISH:
        with suppress(Refusal, AttributeError, *WRONG_SHAPE):
            return str(module_of(kind_named(saved.game)).summary(saved.setup))
    return saved.summary


def new_table(
    sitting: Sitting, kind: Kind, set_up: Callable[[Sitting, Luck], Setup] | None = None
) -> Table[Any]:
    """The next game of a kind: as the options ask, or as `set_up` arranges it."""
    sitting.check_may_play(kind.key)
    sitting.saves.catch_up()  # Now, so as not to wait as well for what dealing writes.
    seed = sitting.dealer.next_seed(kind.key)
    luck = SeededLuck(seed)
    module = module_of(kind)
    set_up = set_up or getattr(module, "set_up", None)
    setup = set_up(sitting, luck) if set_up else {}
    table = Table(sitting, kind, seed, setup, replay(module.build(setup, luck)), new_id())
    table.traits = sitting.dealer.traits(seed, setup.get(LIST, ""))
    if table.has_begun:
        table.save(caught_up=True)
    return table


def resumed_table(sitting: Sitting, saved: SavedGame) -> Table[Any]:
    """The saved game, played again move by move up to where it stood."""
    if not sitting.can_continue(saved):
        sitting.saves.discard(saved.id)
        raise Refusal(
            _("That round cannot go on, because its lesson has moved on. Start a new one.")
        )
    try:
        kind = kind_named(saved.game)
        # These are not needed until later, when a wrong one would spoil a screen or other files.
        sitting.dealer.label(saved.seed)
        for key in (LIST, SUMMARY):
            exactly(str, saved.setup.get(key, ""))
        start = module_of(kind).build(saved.setup, SeededLuck(saved.seed))
        history = replay(start, [[Move(*move) for move in step] for step in saved.steps])
        if saved.position < 1:
            raise ValueError("the first step always stands")
    except (Refusal, AttributeError, *WRONG_SHAPE) as error:
        sitting.saves.set_aside(saved.id)
        raise Refusal(
            " ".join([_("That game cannot be continued."), *sitting.room.take_notices()])
        ) from error
    history = replace(history, position=saved.position, undo_used=saved.undo_used)
    table = Table(sitting, kind, saved.seed, saved.setup, history, saved.id)
    table.was_resumed = True
    table.replayed, table.traits = saved.replayed, set(saved.traits)
    # The first release recorded a game under the id of its save.
    first_release = ((time.strftime("%Y-%m-%d", time.localtime(saved.saved_at)), saved.id),)
    table.results = first_release if saved.results is None else saved.results
    return table
