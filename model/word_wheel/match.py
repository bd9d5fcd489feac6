"""A Word Wheel match: one to six seats over several rounds, with a host.

Each round is a `WordWheel`, which knows of one player only. The match lends it the winnings of
whoever has the turn. With one seat and one round, a match says exactly what the round says.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from model.game import Answered, Event, Events, Move, Offer, Refusal, Score, check_offered
from model.language import _
from model.luck import Luck
from model.names import default_name
from model.puzzles.puzzle import LONGEST_PHRASE, Puzzle
from model.word_wheel import opponents
from model.word_wheel.host import (
    ACCEPT,
    AWARD,
    BANK,
    END_MATCH,
    HINT,
    OVERRULE,
    PASS,
    SCORE,
    read_correction,
    read_score,
    read_seat,
)
from model.word_wheel.rulebook import CLASSIC, Rules
from model.word_wheel.rules import GIVE_UP, SOLVE, WordWheel, phrase_is, phrase_was
from model.word_wheel.seats import Seat, shown_name
from model.word_wheel.toss_up import PRIZE, RIGHT, TOSS_UP, TossUp, start_toss_up
from model.wording import listed

NEXT_ROUND = Offer("next round")


def start_match(
    seats: tuple[Seat, ...],
    puzzles: tuple[Puzzle, ...],
    luck: Luck,
    rules: Rules = CLASSIC,
) -> Match:
    nothing = (0,) * len(seats)
    first = WordWheel(puzzles[0], luck, rules)
    return Match(seats, puzzles, first, nothing, nothing)


def _with(amounts: tuple[int, ...], seat: int, dollars: int) -> tuple[int, ...]:
    return (*amounts[:seat], dollars, *amounts[seat + 1 :])


@dataclass(frozen=True)
class Match:
    seats: tuple[Seat, ...]
    puzzles: tuple[Puzzle, ...]  # One for each round.
    round: WordWheel
    winnings: tuple[int, ...]  # This round's, for each seat.
    banked: tuple[int, ...]
    turn: int = 0
    moves: int = 0
    solvers: tuple[int | None, ...] = ()  # Of the rounds that have ended.
    # The seat whose solve was just judged wrong, and what it had won until then.
    disputed: tuple[int, int] | None = None
    last_solve: str = ""  # What that seat typed.
    previous: WordWheel | None = None  # The round before this one.
    ended_early: bool = False
    toss_up: TossUp | None = None  # If this round is one.

    @property
    def over(self) -> bool:
        return self.round.over and (self.ended_early or self.round.number == len(self.puzzles))

    @property
    def coming(self) -> tuple[Puzzle, ...]:
        """The puzzles of the rounds after this one, for the host's eyes only."""
        return () if self.ended_early else self.puzzles[self.round.number :]

    @property
    def open_toss_up(self) -> TossUp | None:
        return None if self.round.over else self.toss_up

    @property
    def board(self) -> str:
        return (self.open_toss_up or self.round).board

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if not player.is_computer]

    @property
    def is_computers_turn(self) -> bool:
        return self.player.is_computer and not (self.round.over or self.toss_up)

    @property
    def round_has_begun(self) -> bool:
        game = self.round
        return bool(game.guessed or game.spins or self.disputed or any(self.winnings))

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def player(self) -> Seat:
        return self.seats[self.turn]

    @property
    def player_name(self) -> str:
        return self.name(self.turn)

    @property
    def is_plain(self) -> bool:
        """Whether this is the simple game: one player and one phrase."""
        return len(self.seats) == 1 and len(self.puzzles) == 1

    @property
    def names(self) -> list[str]:
        return [self.name(seat) for seat in range(len(self.seats))]

    @property
    def _stored_names(self) -> list[str]:
        """What a move may call each seat, so that a save plays again in any language."""
        return [player.name or default_name(seat) for seat, player in enumerate(self.seats)]

    @property
    def why_no_accept(self) -> str:
        return _("This round is over.") if self.round.over else ""

    @property
    def why_no_other_player(self) -> str:
        """Why the host can give neither the turn nor the round to somebody else."""
        alone = _("There is only one player.") if len(self.seats) == 1 else ""
        return self.why_no_accept or self.why_not(AWARD) or alone

    @property
    def _round_for_player(self) -> WordWheel:
        return replace(self.round, computer=self.player_name if self.player.is_computer else "")

    def name(self, seat: int) -> str:
        return shown_name(self.seats[seat].name) or default_name(seat)

    def money(self, dollars: int) -> str:
        return self.round.money(dollars)

    def opener(self, played: int) -> int:
        """The seat that has the first turn once this many rounds have been played."""
        return played % len(self.seats)

    def why_not(self, wanted: Offer) -> str:
        """Why a move would be refused just now, or nothing."""
        reasons = {offer.verb: offer.blocked for offer in self.offers()}
        not_now = _("The match is over.") if self.over else self.why_no_accept or _("Not just now.")
        return reasons.get(wanted.verb, not_now)

    def correction(self, which: Offer, seat: int, typed: str) -> Move:
        """SCORE or BANK, typed in this currency. With no symbol in it, a save resumes in any."""
        return Move(which.verb, f"{seat + 1} {read_score(typed, self.rules, self.round.currency)}")

    def round_line(self) -> str:
        return self._with_round(_("Round {number} of {rounds}"))

    def turn_line(self) -> str:
        """Nothing for one who plays alone."""
        return _("Turn: {name}").format(name=self.player_name) if len(self.seats) > 1 else ""

    def _with_round(self, sentence: str, **others: str) -> str:
        return sentence.format(number=self.round.number, rounds=len(self.puzzles), **others)

    def standings(self) -> list[tuple[int, int]]:
        """Each seat with its place, best first. Equal totals share a place."""
        places = [1 + sum(other > total for other in self.banked) for total in self.banked]
        return sorted((place, seat) for seat, place in enumerate(places))

    def verdict(self) -> str:
        winners = [self.name(seat) for place, seat in self.standings() if place == 1]
        total = self.money(max(self.banked))
        if len(self.seats) == 1:
            return _("The match is over. The total is {amount}.").format(amount=total)
        if len(winners) == 1:
            return _("{name} won the match with {amount}!").format(name=winners[0], amount=total)
        tie = _("It's a tie between {names}, with {amount} each.")
        return tie.format(names=listed(winners), amount=total)

    def offers(self) -> tuple[Offer, ...]:
        if self.round.over:
            return (BANK,) if self.over else (NEXT_ROUND, BANK, END_MATCH)
        if self.toss_up:
            return (*self.toss_up.offers(), BANK, END_MATCH)
        begun = _("A toss-up needs a round that has not begun.") if self.round_has_begun else ""
        no_toss_up = begun if self.people else _("Computers sit out a toss-up.")
        alone = _("There is nobody to pass the turn to.") if len(self.seats) == 1 else ""
        last_letter = _("Only one letter is left to find.") if len(self.round.hidden) < 2 else ""
        undisputed = "" if self.disputed else _("No typed answer has just been judged wrong.")
        return (
            *self.round.offers(),
            *(ACCEPT, PASS._replace(blocked=alone), SCORE, BANK),
            HINT._replace(blocked=last_letter),
            *(AWARD, OVERRULE._replace(blocked=undisputed), END_MATCH),
            TOSS_UP._replace(blocked=no_toss_up),
        )

    def describe(self) -> tuple[str, ...]:
        if toss_up := self.open_toss_up:
            # Translators: in a toss-up, letters appear one at a time until a team calls out.
            heading = _("Round {number} of {rounds}: a toss-up for {amount}")
            # Translators: banked money was won in earlier rounds, and cannot be lost.
            row = _("{number}. {name}: {amount} banked")
            seats = (
                row.format(number=seat + 1, name=self.name(seat), amount=self.money(banked))
                for seat, banked in enumerate(self.banked)
            )
            heading = self._with_round(heading, amount=self.money(PRIZE))
            return (heading, *seats, *self.round.hints(), *toss_up.describe())
        if self.is_plain:
            return self._round_for_player.describe()
        if self.round.over:
            return (self.round_line(), phrase_was(self.round.board), *self._scoreboard())
        row = _("{name}: {winnings} this round, {banked} banked")
        seats = (
            row.format(name=name, winnings=self.money(winnings), banked=self.money(banked))
            for name, winnings, banked in zip(self.names, self.winnings, self.banked, strict=True)
        )
        turn = filter(None, [self.turn_line()])
        return (self.round_line(), *seats, *turn, *self._round_for_player.describe())

    def play(self, move: Move) -> tuple[Match, Events]:
        check_offered(self, move)
        match = replace(self, moves=self.moves + 1)
        if move.verb in (SCORE.verb, BANK.verb):
            return match._correct(move)
        if move.text and move.verb in (HINT.verb, OVERRULE.verb, END_MATCH.verb, TOSS_UP.verb):
            raise Refusal(f"Type {move.verb} alone.")
        if move.verb == HINT.verb:
            hinted, events = self.round.give_a_hint()
            return replace(match, round=hinted), events
        if move.verb == END_MATCH.verb:
            return match._end_early()
        if move.verb == TOSS_UP.verb:
            news = _("Toss-up for {amount}! Call out when you know the phrase.")
            news = news.format(amount=self.money(PRIZE))
            fresh = start_toss_up(self.round, self._stored_names, self.people)
            return replace(match, toss_up=fresh), (Event("toss-up", news),)
        if self.open_toss_up:
            return match._play_toss_up(self.open_toss_up, move)
        # A computer may move before the host can speak, so only a person's turn ends a dispute.
        if not self.player.is_computer:
            match = replace(match, disputed=None)
        if move.verb == NEXT_ROUND.verb:
            return match._next_round()
        if move.verb == PASS.verb and move.text:
            raise Refusal("To pass the turn, type pass alone.")  # It may be "pass the salt".
        if move.verb == PASS.verb:
            # Translators: the player gave up the turn.
            passed = Event("pass", _("{name} passed.").format(name=self.player_name))
            return match._pass_turn((passed,))
        if move.verb in (ACCEPT.verb, OVERRULE.verb):
            return match._accept(move.text, self.disputed)
        if move.verb == AWARD.verb:
            return match._accept(move.text, None)
        after, events = self._round_for_player.play(move)
        if self.player.is_computer:
            events = (*opponents.said_aloud(move, self.player_name, self.rules), *events)
        elif move.verb == SOLVE.verb and not after.over:
            typed = " ".join(move.text.split())[:LONGEST_PHRASE]
            match = replace(match, disputed=(self.turn, self.round.winnings), last_solve=typed)
        return match._follow(after, events)

    def _play_toss_up(self, toss_up: TossUp, move: Move) -> tuple[Match, Events]:
        if move.verb == GIVE_UP.verb:
            return self._follow(*self.round.give_up())
        if move.verb != RIGHT.verb or toss_up.caller is None:
            after, events = toss_up.play(move)
            return replace(self, toss_up=after), events
        won = replace(self.round, winnings=PRIZE, over=True, solved=True)
        news = _("{name} won the toss-up, and {amount}!")
        news = news.format(name=self.name(toss_up.caller), amount=self.money(PRIZE))
        events = (
            Event("phrase", phrase_is(won.board)),
            Event("win", news, what=won.board, dollars=PRIZE),
        )
        return replace(self, turn=toss_up.caller)._follow(won, events)

    def _accept(self, who: str, disputed: tuple[int, int] | None) -> tuple[Match, Events]:
        """Unless told whose, the disputed answer is accepted, for what it was worth."""
        seat = read_seat(who, self._stored_names, disputed[0] if disputed else self.turn)
        winnings = disputed[1] if disputed and disputed[0] == seat else self.winnings[seat]
        after, events = replace(self.round, winnings=winnings, computer="").win()
        line = _("The host accepts the answer of {name}: {phrase}")
        line = line.format(name=self.name(seat), phrase=after.board)
        accepted = Event("host", line if line.endswith((".", "!", "?")) else f"{line}.")
        return replace(self, turn=seat)._follow(after, (accepted, *events))

    def _follow(self, after: WordWheel, events: Events) -> tuple[Match, Events]:
        """Carry what happened in the round over to the match."""
        events = tuple(event.of(self.player_name) for event in events)
        match = replace(self, round=after, winnings=_with(self.winnings, self.turn, after.winnings))
        if after.over:
            return match._end_round(events)
        if len(self.seats) > 1 and any(event.kind == "miss" for event in events):
            return match._pass_turn(events)
        return match, events

    def _pass_turn(self, events: Events) -> tuple[Match, Events]:
        turn = (self.turn + 1) % len(self.seats)
        lent = replace(self.round, winnings=self.winnings[turn], must_guess=False)
        match = replace(self, turn=turn, round=lent)
        news = _("The turn passes to {name}.").format(name=match.player_name)
        return match, (*events, Event("turn", news))

    def _end_round(self, events: Events) -> tuple[Match, Events]:
        others = self.winnings if self.rules.keeps_winnings else (0,) * len(self.seats)
        kept = _with(others, self.turn, self.round.winnings)
        match = replace(
            self,
            winnings=kept,
            banked=tuple(map(sum, zip(self.banked, kept, strict=True))),
            disputed=None,
            solvers=(*self.solvers, self.turn if self.round.solved else None),
        )
        lines = () if self.is_plain else match._scoreboard()
        *earlier, last = events
        ending = Event(
            last.kind, last.sentence, last.who, last.what, last.dollars, self._answered()
        )
        return match, (*earlier, ending, *(Event("scoreboard", line) for line in lines))

    def _answered(self) -> Answered | None:
        """A board is right for a person who solved it, and missed by all if nobody did.

        A toss-up is called out and not spelled, so it is neither.
        """
        people = tuple(self.seats[seat].name for seat in self.people)
        puzzle, solved = self.round.puzzle, self.round.solved
        if not people or self.toss_up or (solved and self.player.is_computer):
            return None
        by = (self.player.name,) if solved else people
        typed = puzzle.phrase if solved else ""
        return Answered("", puzzle.word, typed, solved, by=by if len(people) > 1 else ())

    def _end_early(self) -> tuple[Match, Events]:
        """A round in play ends as if given up. One that nobody has touched stays a secret."""
        match, ended = replace(self, ended_early=True), Event("host", _("The host ends the match."))
        touched = self.round_has_begun or self.board != self.round.board
        if not self.round.over:
            if touched or self.previous is None:
                after, events = self._round_for_player.give_up()
                return match._follow(after, (ended, *events))
            match = replace(match, round=self.previous, toss_up=None)
        return match, (ended, *(Event("scoreboard", line) for line in match._scoreboard()))

    def _scoreboard(self) -> tuple[str, ...]:
        rows = [
            f"{place}. {self.name(seat)}: {self.money(self.banked[seat])}"
            for place, seat in self.standings()
        ]
        heading = _("Final scores:") if self.over else _("Scores so far:")
        return (heading, *rows, *([self.verdict()] if self.over else []))

    def _next_round(self) -> tuple[Match, Events]:
        played = self.round.number
        luck, currency = self.round.luck, self.round.currency
        fresh = WordWheel(self.puzzles[played], luck, self.rules, played + 1, currency=currency)
        nothing, turn = (0,) * len(self.seats), self.opener(played)
        if self.toss_up and self.round.solved:
            turn = self.turn  # A toss-up is also for the first turn.
        match = replace(
            self, round=fresh, previous=self.round, winnings=nothing, turn=turn, toss_up=None
        )
        news = [match._with_round(_("Round {number} of {rounds} begins."))]
        if len(self.seats) > 1:
            news.append(_("The first turn goes to {name}.").format(name=match.player_name))
        return match, (Event("round", " ".join(news)),)

    def _correct(self, move: Move) -> tuple[Match, Events]:
        who, dollars = read_correction(move.text, self.rules)
        seat = read_seat(who, self._stored_names, self.turn)
        if move.verb == BANK.verb:
            line = _("The host sets the banked total of {name} to {amount}.")
            match = replace(self, banked=_with(self.banked, seat, dollars))
        else:
            line = _("The host sets the winnings of {name} to {amount}.")
            winnings = _with(self.winnings, seat, dollars)
            lent = replace(self.round, winnings=winnings[self.turn])
            match = replace(self, winnings=winnings, round=lent)
            if self.disputed and self.disputed[0] == seat:
                match = replace(match, disputed=(seat, dollars))
        line = line.format(name=self.name(seat), amount=self.money(dollars))
        return match, (Event("host", line),)

    def automatic_move(self) -> Move | None:
        if not self.is_computers_turn:
            return None
        alone = len(self.seats) == 1
        return opponents.take_turn(self.round, self.player.level, self.moves, alone)

    def scores(self) -> tuple[Score, ...]:
        rounds = list(zip(self.puzzles, self.solvers, strict=False))
        return tuple(
            Score(
                player.name,
                self.banked[seat] * 100,
                self.round.currency.unit,
                tuple(puzzle.phrase for puzzle, solver in rounds if solver != seat),
            )
            for seat, player in enumerate(self.seats)
            if not player.is_computer
        )
