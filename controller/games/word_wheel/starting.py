"""The ways into a match: from a plan, with a secret phrase, or the same as an earlier one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.catalog import LIST, Setup, kind_named
from controller.games.room_page import GamePages
from controller.games.starting import page_of
from controller.games.word_wheel.class_words import choose_class_words, find_classes, need_host_pin
from controller.games.word_wheel.dealing import OF_A_CLASS, Plan, reworded
from controller.games.word_wheel.toss_ups import SCHEDULES, TOSS_UPS, opening_moves
from controller.library import BUILT_IN, FIRST_NAMES, LibraryList
from controller.sitting import Sitting
from controller.storage.personal.last_match import LastMatch, keep_last_match, load_last_match
from controller.table import Table, new_table
from model.game import Refusal
from model.language import _
from model.puzzles.puzzle import PuzzleList
from model.word_wheel.match import Match
from model.word_wheel.rulebook import RULES
from model.word_wheel.seats import LEVELS, MOST_SEATS, SOLO, Seat


def start(nav: GamePages, plan: Plan) -> None:
    # Whoever runs toss-ups is the host. Whoever chose the class's words has given the PIN.
    if plan.toss_ups and not plan.class_words:
        need_host_pin(nav, partial(_deal, nav, plan))
    else:
        _deal(nav, plan)


def _deal(nav: GamePages, plan: Plan) -> None:
    table = new_table(nav.sitting, kind_named("words"), plan.set_up)
    if moves := opening_moves(plan.toss_ups, table.game, 1):
        reworded(table).act(*moves)
    # One player's one round is what the game room gives anyway, and must not displace the teams.
    # Nor must a lesson's match, whose list and rules go when the lesson does.
    if not (plan.secret or nav.sitting.lesson) and (plan.seats != SOLO or plan.rounds > 1):
        keep_last_match(nav.sitting.store, _as_set_up(table.setup))
    nav.open_alone(page_of(nav, table))


def ask_secret(nav: GamePages, plan: Plan) -> None:
    nav.lobby.ask_secret(lambda puzzle: start(nav, plan._replace(secret=puzzle)))


def same_again(nav: GamePages, table: Table[Match]) -> None:
    """The same seats, rules and lists, with new puzzles."""
    earlier = _as_set_up(table.setup)
    plan = plan_of(earlier)._replace(after=table.game.puzzles)

    def go(problem: str) -> None:
        if problem:
            raise Refusal(problem)
        start(nav, plan)

    def play_with(words: PuzzleList) -> None:
        start(nav, plan._replace(class_words=words))

    if _had_class_words(earlier):  # Each match with those words needs the PIN.
        find_classes(nav, partial(choose_class_words, nav, play_with))
    elif earlier.lists:
        _choose_lists(nav, earlier, go)
    else:
        ask_secret(nav, plan)


def last_match(sitting: Sitting) -> LastMatch | None:
    """Nothing if the options name the players, or if this Lame Game cannot play it."""
    last = None if sitting.options.players else load_last_match(sitting.store)
    if not last or last.rules not in RULES or any(s[1] not in ("", *LEVELS) for s in last.seats):
        return None
    if sitting.settings.why_fixed("rules") or sitting.options.rules:
        last = last._replace(rules=sitting.settings["rules"])
    return last if last.rounds > 0 and 0 < len(last.seats) <= MOST_SEATS else None


def plan_of(earlier: LastMatch) -> Plan:
    seats = tuple(Seat(*seat) for seat in earlier.seats)
    toss_ups = earlier.toss_ups if earlier.toss_ups in SCHEDULES else ""
    return Plan(seats, earlier.rounds, earlier.rules, toss_ups=toss_ups)


def recall_lists(nav: GamePages, last: LastMatch, then: Callable[[str], object]) -> None:
    """Choose the last match's lists, unless others have been chosen today."""
    library = nav.sitting.library
    if library.categories_left_out or any(one.source != BUILT_IN for one in library.chosen_lists):
        then("")
    elif _had_class_words(last):
        then(_("The last match had the class's words. Press W to choose today's."))
    else:
        _choose_lists(nav, last, then)


def _had_class_words(earlier: LastMatch) -> bool:
    return any(source == OF_A_CLASS for source, _name in earlier.lists)


def _as_set_up(setup: Setup) -> LastMatch:
    seats, lists = ([(one, other) for one, other in setup[key]] for key in ("seats", "lists"))
    rounds, toss_ups = len(setup["puzzles"]), setup.get(TOSS_UPS, "")
    return LastMatch(seats, rounds, setup["rules"], setup[LIST], lists, setup["left_out"], toss_ups)


def _choose_lists(nav: GamePages, earlier: LastMatch, then: Callable[[str], object]) -> None:
    """`then` is told what went wrong, if anything."""
    library = nav.sitting.library
    keys = [(FIRST_NAMES.get(source, source), name) for source, name in earlier.lists]

    def found() -> list[LibraryList]:
        return [one for one in library.lists if one.key in keys and one.puzzles]

    def go(fetched: list[LibraryList] | None = None) -> None:
        if fetched is not None:
            library.restock(fetched)
        if problems := [one.problem for one in library.lists if one.key in keys and one.problem]:
            then(problems[0])
        elif len(found()) < len(keys):
            problem = _("{list} is not open any more. Open it again under Puzzles.")
            then(problem.format(list=earlier.list_name))
        else:
            library.choose(*found())
            library.categories_left_out = set(earlier.left_out)
            then("")

    if len(found()) == len(keys):
        go()
    else:  # The match is from an earlier run.
        nav.in_background(_("Looking for the list."), library.fetch, go)
