"""Dealing a match of Word Wheel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from controller.catalog import HOSTED, LIST, SECRET_WORDS, SUMMARY, Setup, kind_named
from controller.games.game_page import reword
from controller.games.room_page import chosen_currency
from controller.games.word_wheel.toss_ups import TOSS_UPS
from controller.sitting import Sitting
from controller.storage.disk import exactly
from controller.storage.personal.saves import new_id
from controller.table import Table
from model.game import Refusal
from model.history import replay
from model.language import N_, _
from model.luck import Luck, SeededLuck
from model.puzzles import built_in
from model.puzzles.alphabets import ALPHABETS
from model.puzzles.deck import draw_puzzles, fingerprint
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.word_wheel.match import Match, start_match
from model.word_wheel.rulebook import rules_named
from model.word_wheel.seats import SOLO, Seat, most_rounds, read_players, read_rounds, shown_name

SECRET_LIST, HARDEST = N_("Secret phrase"), N_("Hardest words")
OF_A_CLASS = "class"  # The source of a list that is in no library.


class Plan(NamedTuple):
    """A match before its puzzles are dealt."""

    seats: tuple[Seat, ...]
    rounds: int
    rules: str
    secret: Puzzle | None = None
    after: Sequence[Puzzle] = ()  # What these players have just had.
    toss_ups: str = ""  # A key of `toss_ups.SCHEDULES`.
    class_words: PuzzleList | None = None  # In place of the library's chosen lists.

    def set_up(self, sitting: Sitting, luck: Luck, for_good: bool = True) -> Setup:
        library, dealer = sitting.library, sitting.dealer
        puzzles: tuple[Puzzle, ...]
        lists = [list(one.key) for one in library.chosen_lists]
        if self.secret:
            name, puzzles, lists = SECRET_LIST, (self.secret,), []
        else:
            name, pool = self.class_words or (library.chosen_name, library.pool())
            if self.class_words:
                lists = [[OF_A_CLASS, name]]
            after = self.after or dealer.last_puzzles
            puzzles, seen = draw_puzzles(pool, self.rounds, dealer.seen, luck, after)
            if for_good:
                dealer.note_dealt(puzzles, set(map(fingerprint, puzzles)), seen)
        # The phrases themselves are saved, so a game resumes even if its list has changed.
        return {
            "seats": [list(seat) for seat in self.seats],
            # The first release refuses a row with a language, which it would play by wrong rules.
            "puzzles": [list(each[:4] if each.language else each[:3]) for each in puzzles],
            "typed": [each.typed for each in puzzles],
            "rules": self.rules,
            "takes_choices": True,
            **({TOSS_UPS: self.toss_ups} if self.toss_ups else {}),
            **({HOSTED: True} if self.toss_ups or self.class_words else {}),
            **({SECRET_WORDS: True} if self.class_words else {}),
            LIST: name,
            "lists": lists,
            "left_out": sorted(library.categories_left_out),
            SUMMARY: ", ".join(filter(None, (*(seat.name for seat in self.seats), name))),
        }


def list_name(stored: str) -> str:
    """The names that the program gives to lists are stored in English, and translated here."""
    return _(stored) if stored in (SECRET_LIST, HARDEST, built_in.NAME) else stored


def summary(setup: Setup) -> str:
    """For the list of unfinished games."""
    names = (shown_name(name) for name, _level in setup["seats"])
    return ", ".join(filter(None, (*names, list_name(setup[LIST]))))


def asked_for(sitting: Sitting) -> Plan:
    """The match that the options and the settings describe."""
    seats = read_players(sitting.options.players) if sitting.options.players else SOLO
    rounds = min(
        read_rounds(sitting.options.rounds, None), most_rounds(len(sitting.library.pool()))
    )
    return Plan(seats, rounds, sitting.settings["rules"])


def set_up(sitting: Sitting, luck: Luck) -> Setup:
    read_rounds(sitting.options.rounds, len(sitting.library.pool()))  # Only now is the list known.
    return asked_for(sitting).set_up(sitting, luck)


def preview(sitting: Sitting) -> Table[Match]:
    """The table that `new_table` would give, with nothing saved and nothing used up."""
    seed = sitting.dealer.coming_seed("words")
    luck = SeededLuck(seed)
    setup = asked_for(sitting).set_up(sitting, luck, for_good=False)
    return Table(sitting, kind_named("words"), seed, setup, replay(build(setup, luck)), new_id())


def reworded(table: Table[Match]) -> Table[Match]:
    """In the till's currency. A save has none, so the console has dollars."""
    first = table.history.start.round
    reword(table, round=replace(first, currency=chosen_currency(table.sitting)))
    return table


def build(setup: Setup, luck: Luck) -> Match:
    seats = tuple(Seat(*seat) for seat in setup["seats"])
    rows = setup["puzzles"]
    spellings = setup.get("typed", [""] * len(rows))  # The first release kept none.
    puzzles = tuple(
        Puzzle(*row)._replace(typed=exactly(str, typed))
        for row, typed in zip(rows, spellings, strict=True)
    )
    if any(puzzle.language not in ALPHABETS for puzzle in puzzles):
        raise Refusal(_("Its language is not one that this Lame Game knows."))
    exactly(str, setup.get(TOSS_UPS, ""))
    # A save replays only by the rules that it was played under.
    rules = rules_named(setup["rules"])._replace(takes_choices="takes_choices" in setup)
    return start_match(seats, puzzles, luck, rules)
