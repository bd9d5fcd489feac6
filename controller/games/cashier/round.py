"""A round of Be the cashier in the window."""

from __future__ import annotations

from functools import partial

from controller.games.cashier.bests import Bests
from controller.games.cashier.dealing import new_round
from controller.games.game_page import GamePage, reword
from controller.games.room_page import GamePages
from controller.pages.controls import Command
from controller.table import Table
from model.cashier.levels import Level, Reward
from model.cashier.rules import Cashier
from model.cashier.wording import counting_up
from model.game import Event, Events, Move
from model.language import N_, _
from model.money import show_money
from model.speech import THE_REST, Said, if_brief
from model.tills.till import Piece, Till

PIECE_LETTERS = "ABCDEFJKMNPT"  # None is a command's key, or looks like a digit.
VERDICTS = ("hit", "miss", "hint", "answer")  # The kinds of event that stay on the screen.
INVITATION = N_("Put the change on the counter, then hand it over.")


def piece_keys(till: Till) -> dict[Piece, str]:
    """A digit is only for the coin of that value. A piece has one key at every level."""
    letters = iter(PIECE_LETTERS)
    return {
        piece: str(piece.cents) if piece.cents < 10 else next(letters)
        for piece in reversed(till.pieces)
    }


class RoundPage(GamePage[Cashier]):
    default = "go"
    till_name = N_("Till")  # Of the control.
    help = (
        N_(
            "Put the customer's change on the counter, piece by piece: choose a piece in the "
            "till, by mouse, by the arrows or by any key shown beside it. Then hand it over."
        ),
        N_("Backspace takes back the last piece, and a click takes back any piece."),
        N_(
            "A hint counts up from the price to what was paid, one step at a time, as a clerk does."
        ),
        N_(
            "Try to use the fewest pieces. A sale that you miss comes back at the end of the round."
        ),
        N_("Finishing a round wins a star, six right first time a second, and nine a third."),
        N_("R reads the sale aloud, even with the voice off."),
        N_("There is no clock, and every move is saved."),
    )

    def __init__(self, nav: GamePages, table: Table[Cashier]) -> None:
        super().__init__(nav, table)
        self._begin(table)

    @property
    def status(self) -> str:
        game = self.shown
        parts = (game.level.name, game.till.name, self.code_label, game.till.rounding_note)
        return ". ".join(filter(None, parts))

    @property
    def running_total(self) -> str:
        game = self.shown
        shown = game.level.shows_totals or game.served
        return show_money(game.counted, game.till.currency) if shown else ""

    @property
    def feedback(self) -> str:
        """The latest word on this sale. It stays while the pupil puts the counter right."""
        return self._latest(VERDICTS).sentence or _(INVITATION)

    @property
    def verdict(self) -> str:
        """The kind of event that the last handing over was, for the customer's face."""
        return self._latest(("hit", "miss", "answer")).kind

    @property
    def ending(self) -> str:
        return f"{self.shown.result()} {self.reward.sentence}" if self.reward else ""

    @property
    def advice(self) -> str:
        return "" if self._level_is_set else self.shown.advice()

    @property
    def _level_is_set(self) -> bool:
        return bool(self.sitting.lesson and self.sitting.lesson.level)

    @property
    def _has_keys(self) -> bool:
        return self.sitting.settings["letter_keys"] == "on"

    def describe(self) -> tuple[str, ...]:
        if self.reward:
            return (self.ending, self.advice, self.feedback)
        return (*self._sale(), self._in_the_till())

    def opening(self) -> tuple[str, ...]:
        if self.reward:
            return self.describe()
        return (*self._receipt(), if_brief(self._in_the_till()))

    def told(self, events: Events) -> tuple[str, ...]:
        is_a_miss = any(event.kind == "miss" for event in events)
        lines = super().told(events)
        if self.shown.over and lines and if_brief(lines[0]) == _(THE_REST):
            return (*lines[1:], _(THE_REST))  # The round's result matters more than the last sale.
        return (*lines, if_brief(self._counting_up())) if is_a_miss else lines

    def _sale(self) -> tuple[str, ...]:
        return (*self.shown.describe(), self.feedback, self._counting_up())

    def _receipt(self) -> tuple[str, ...]:
        game = self.shown
        needless = (game.till.rounding_note, "" if game.counter else game.on_the_counter())
        return tuple(line for line in game.describe() if line not in needless)

    def _in_the_till(self) -> str:
        keys = piece_keys(self.shown.till)
        told = "; ".join(
            _("key {key}, {piece}").format(key=keys[piece], piece=piece.name())
            if self._has_keys
            else piece.name()
            for piece in self.shown.drawer
        )
        return _("In the till: {pieces}.").format(pieces=told)

    def commands(self) -> list[Command]:
        game, keys = self.shown, piece_keys(self.shown.till)
        done = _("This customer has been served. Press Enter to go on.") if game.served else ""
        pieces = [
            Command(
                self.command_for(piece),
                _("Add {value}").format(value=piece.face),
                partial(self._move, "add", piece),
                keys[piece],
                done,
                menu="",
                repeats=True,
            )
            for piece in game.drawer
        ]
        listen = Command("listen", _("Read it to me"), self._read_aloud, "R")
        return [*self._steps(), *pieces, listen, *super().commands()]

    def command_for(self, piece: Piece) -> str:
        return f"add {piece.cents}"

    def take_back(self, piece: Piece) -> None:
        if not self.shown.served:
            self._move("remove", piece)

    def landed(self) -> None:
        if self.history.steps[self.history.position - 1].moves == (Move("next"),):
            self.nav.display.say(*self._receipt())
        self._find_reward()
        if self.reward:
            self.nav.display.say(self.reward.sentence)
        self._point_to_next_step()

    def leave(self) -> None:
        super().leave()
        self.nav.display.narrator.end_dictation()

    def _begin(self, table: Table[Cashier]) -> None:
        reword(table, till=table.game.till.for_children())
        self.table, self.history, self.news, self.focus = table, table.history, (), "go"
        self._bests = Bests(self.sitting)
        self._find_reward()

    def _find_reward(self) -> None:
        game, table = self.shown, self.table
        self.reward: Reward | None = None
        if game.over:
            self._bests.look_again()
            best = self._bests.at(
                game.list_name, without=table.results[-1][1] if table.results else ""
            )
            is_unaided = not (self.history.undo_used or table.replayed)
            self.reward = Reward(game.right, best if is_unaided else None)

    def _latest(self, kinds: tuple[str, ...]) -> Event:
        for step in reversed(self.history.steps[: self.history.position]):
            said = [event for event in step.events if event.kind in kinds]
            if said and step.game.turn == self.shown.turn:
                return said[-1]
        return Event("", "")

    def _counting_up(self) -> str:
        return counting_up(self.shown.piece_hops, self.shown.till)

    def _read_aloud(self) -> None:
        """Even with the voice off, for a pupil who cannot read the screen."""
        parts = [Said(line) for line in (self.describe() if self.reward else self._sale()) if line]
        self.nav.display.narrator.dictate(parts, self.nav.notify)

    def _steps(self) -> list[Command]:
        game = self.shown
        if game.over:
            level = game.level if self._level_is_set else game.suggested_level
            again = Command(
                "go",
                _("Play level {number}").format(number=level.number),
                partial(self._start, level),
                once=True,
            )
            levels = Command("levels", _("Choose a level"), self._choose_level, "L", hint=True)
            return [again] if self._level_is_set else [again, levels]
        if game.served:
            return [Command("go", _("Next customer"), partial(self._move, "next"), once=True)]
        empty = "" if game.counter else _("There is nothing on the counter yet.")
        last = game.counter[-1:]
        return [
            # Translators: a button. It gives the customer the change.
            Command("go", _("Hand over"), partial(self._move, "give"), "G", empty, once=True),
            Command(
                "remove",
                _("Take back"),
                partial(self._move, "remove", *last),
                "Backspace",
                empty,
                hint=True,
            ),
            # Translators: a button. It empties the counter.
            Command("clear", _("Clear"), partial(self._move, "clear"), "Delete", empty),
            Command("hint", _("Hint"), partial(self._move, "hint"), "H", hint=True),
            Command("skip", _("Show me"), partial(self._move, "skip"), "S", hint=True, once=True),
        ]

    def _move(self, verb: str, piece: Piece | None = None) -> None:
        self.act(Move(verb, str(piece.cents) if piece else ""))
        # Or the Enter that is meant to hand the change over would press Clear, say, once more.
        if verb == "add" and self.focus not in (self.till_name, "go"):
            self.nav.focus("go", quietly=True)

    def _point_to_next_step(self) -> None:
        if self.shown.served or not self.focus:
            self.focus = "go"

    def _start(self, level: Level) -> None:
        self.nav.close()
        self._begin(new_round(self.sitting, level))
        self.nav.open(self)  # Afresh, since another level has another screen.

    def _choose_level(self) -> None:
        self.nav.close()
        if not self.nav.pages[1:]:  # The round was continued from the game room.
            self.nav.lobby.play(self.kind.key)
