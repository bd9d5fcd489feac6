"""What every game promises. Read this file first.

A game is a frozen dataclass. Playing a move never changes it: the move gives the next state and
the events that happened on the way, or is refused with a message for the player. Undo, saving,
the console and the voice are each written once, against the `Game` protocol below.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol, TypeVar

from model.language import _

SomeGame = TypeVar("SomeGame", bound="Game")


class Refusal(Exception):
    """Something was asked that cannot be done. Its text tells the player why."""


class Move(NamedTuple):
    """What a player does: a verb that is on offer, and the answer to its question."""

    verb: str
    text: str = ""


class Offer(NamedTuple):
    """A move that the game has on offer.

    In the console, a lone offer with no question is played by itself.
    """

    verb: str
    question: str = ""  # Asked for the move's text. Empty when the verb says it all.
    blocked: str = ""  # Why the move would be refused just now.
    any_text: bool = False  # A name or a phrase may be "undo", so it is never taken as a command.
    host_only: bool = False
    extra: bool = False  # The console's help lists it apart, so that its older lines never change.
    in_help: bool = True  # Or only the manual has it, as scripts count the lines of the help.


class Answered(NamedTuple):
    """An answer that was marked, for the teacher's report. Copying a word out is no answer."""

    list_name: str  # Empty if the game does not know it. Then it counts only in a lesson.
    item: str  # A word as the teacher typed it, or a sale. It means the same for every pupil.
    typed: str  # Empty when the item was skipped.
    right: bool
    key: str = ""  # Which word of a lesson it is, however that is spelled later.
    way: str = ""  # How a word was really asked.
    in_test: bool = False
    topic: str = ""  # What kind of question it is, where there are kinds.
    hinted: bool = False
    by: tuple[str, ...] = ()  # Whose answer it is, where several people are playing.


class Event(NamedTuple):
    """Something that happened, with the sentence that window, console and voice all use.

    A kind may be any word, and three mean something. `hit`, `miss` and `win` each have a sound,
    and in a Word Wheel match a `miss` passes the turn.
    """

    kind: str
    sentence: str
    who: str = ""  # The facts, where a game gives them, so that nothing has to read the sentence.
    what: str = ""  # Such as a letter or a phrase.
    dollars: int = 0  # Spun for, won or, below zero, lost.
    answered: Answered | None = None

    def __iter__(self) -> Iterator[str]:
        """It unpacks as `kind, sentence`, whatever facts it has."""
        return iter((self.kind, self.sentence))

    def of(self, who: str) -> Event:
        return Event(self.kind, self.sentence, who, *self[3:])


Events = tuple[Event, ...]


class Score(NamedTuple):
    """How a finished game went for one player."""

    player: str  # Empty when the game never asked for a name.
    points: int
    unit: str  # A currency's, such as "cents", or what was counted: "wins", "of 10".
    missed: tuple[str, ...] = ()


class Game(Protocol):
    """The shape of a game. A game has these members; it inherits nothing."""

    @property
    def over(self) -> bool:
        """Whether play has reached an end. A game that is over may still offer a rematch."""

    def offers(self) -> tuple[Offer, ...]:
        """The moves on offer."""

    def describe(self) -> tuple[str, ...]:
        """All that a player may see, in words."""

    def play(self: SomeGame, move: Move) -> tuple[SomeGame, Events]:
        """The next state and what happened, or a `Refusal`."""

    def automatic_move(self) -> Move | None:
        """The move that comes next with nobody choosing it, such as a computer player's."""

    def scores(self) -> tuple[Score, ...]:
        """What goes into Results once the game is over."""


def check_offered(game: Game, move: Move) -> None:
    """Refuse a move that is not on offer, or that is blocked."""
    reasons = {offer.verb: offer.blocked for offer in game.offers()}
    reason = reasons.get(move.verb, _("That move is not on offer just now."))
    if reason:
        raise Refusal(reason)
