"""A toss-up: tiles appear one at a time until somebody calls out the phrase.

The rules have no clock. Each tile is a move, which the host makes or the window makes for her.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from model.game import Event, Events, Move, Offer, Refusal
from model.language import _
from model.puzzles.letters import BLANK, tiles_of
from model.word_wheel.host import read_seat
from model.word_wheel.rules import GIVE_UP, WordWheel, phrase_is
from model.word_wheel.seats import shown_name

PRIZE = 1_000

TOSS_UP = Offer("toss up", host_only=True, in_help=False)
LETTER = Offer("letter")
CALL = Offer("call", "Who called out (a name or a number)?")
RIGHT = Offer("accept")
WRONG = Offer("refuse")


def start_toss_up(game: WordWheel, names: Sequence[str], people: Sequence[int]) -> TossUp:
    """The order of the tiles is settled now, so undo cannot change it."""
    blanks = [place for place, tile in enumerate(tiles_of(game.board)) if tile == BLANK]
    order: list[int] = []
    while blanks:
        label = f"tile {len(order) + 1} of round {game.number}"
        order.append(blanks.pop(game.luck.pick(label, len(blanks))))
    return TossUp(game.puzzle.phrase, tuple(names), tuple(people), tuple(order))


@dataclass(frozen=True)
class TossUp:
    phrase: str
    names: tuple[str, ...]  # As they are stored, since a saved move may have one.
    people: tuple[int, ...]  # The seats that can call out, as a computer cannot.
    hidden: tuple[int, ...]  # The places of the tiles to come, in order.
    caller: int | None = None
    out: tuple[int, ...] = ()  # The seats that have had their try.

    @property
    def board(self) -> str:
        tiles = enumerate(tiles_of(self.phrase))
        return "".join(BLANK if place in self.hidden else tile for place, tile in tiles)

    @property
    def why_no_letter(self) -> str:
        return _("The last letter stays hidden.") if len(self.hidden) < 2 else ""

    def why_no_call(self, seat: int) -> str:
        reason = ""
        if seat not in self.people:
            reason = _("{name} is a computer, and sits out a toss-up.")
        elif seat in self.out:
            reason = _("{name} must wait until the others have tried.")
        return reason.format(name=shown_name(self.names[seat]))

    def calls(self) -> tuple[str, ...]:
        """Who must wait, and who has called out."""
        lines = [self.why_no_call(seat) for seat in self.out]
        if self.caller is not None:
            lines.append(_("{name} called out.").format(name=shown_name(self.names[self.caller])))
        return tuple(lines)

    def offers(self) -> tuple[Offer, ...]:
        if self.caller is not None:
            return (RIGHT, WRONG)
        return (LETTER._replace(blocked=self.why_no_letter), CALL, GIVE_UP)

    def describe(self) -> tuple[str, ...]:
        return (phrase_is(self.board), *self.calls())

    def play(self, move: Move) -> tuple[TossUp, Events]:
        """Any move but the two that end the round, which are the match's to play."""
        if move.verb == LETTER.verb:
            return self._show_a_tile()
        if move.verb == CALL.verb:
            return self._call(move.text.strip())
        return self._refuse()

    def _show_a_tile(self) -> tuple[TossUp, Events]:
        tiles, place = tiles_of(self.phrase), self.hidden[0]
        *before, word = "".join(tiles[: place + 1]).split(" ")
        # Translators: where a letter stands on the board, as in "E is letter 3."
        where = _("{letter} is letter {place}.")
        if " " in self.phrase:
            where = _("{letter} is word {word}, letter {place}.")
        news = where.format(letter=tiles[place], word=len(before) + 1, place=len(tiles_of(word)))
        shown = Event("tile", news, what=tiles[place])
        return replace(self, hidden=self.hidden[1:]), (shown,)

    def _call(self, who: str) -> tuple[TossUp, Events]:
        if not who:
            raise Refusal(f"Say who called out: a name, or a number from 1 to {len(self.names)}.")
        seat = read_seat(who, self.names, 0)
        if reason := self.why_no_call(seat):
            raise Refusal(reason)
        name = shown_name(self.names[seat])
        question = _("{name}, what is your answer?").format(name=name)
        return replace(self, caller=seat), (Event("call", question, name),)

    def _refuse(self) -> tuple[TossUp, Events]:
        out = tuple(seat for seat in self.people if seat in (*self.out, self.caller))
        news = _("That is not the phrase. The others may try.")
        if out == self.people:
            out, news = (), _("That is not the phrase. Everyone may try again.")
        return replace(self, caller=None, out=out), (Event("miss", news),)
