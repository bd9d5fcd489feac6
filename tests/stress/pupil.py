"""A pupil who plays at random, and knows from the model what each move must lead to."""

from contextlib import suppress
from typing import NamedTuple

from controller.catalog import kind_named
from controller.command_line import read_options
from controller.games.cashier.dealing import new_round
from controller.games.cashier.round import piece_keys
from controller.room import Room
from controller.sitting import sit
from controller.storage.lab import Lab
from controller.table import new_table
from model.cashier.levels import level_named
from model.game import Move, Refusal
from model.history import History
from model.puzzles.alphabets import NO_LANGUAGE
from model.puzzles.letters import essence

GAMES = {
    "match": ("--game=words", "--players=Owls,Foxes,Bees", "--rounds=2"),
    "cashier": ("--game=practice", "--level=3"),
    "against a computer": ("--game=words", "--players=Ann,Robot:hard"),
    "alone": ("--game=words",),
    "numbers": ("--game=numbers",),
}


class Turn(NamedTuple):
    history: History  # Afterwards.
    said: tuple[str, ...] = ()  # What the console answers.
    typed: tuple[str, ...] = ()  # In the console or in the window. Nothing for an automatic move.


class Choice(NamedTuple):
    moves: list[Move]
    keys: tuple[str, ...]
    line: str = ""  # In the console, unless it is the move's verb and text.


def dealt(arguments, scratch_folder):
    """The history with which the program starts under these options."""
    options = read_options(list(arguments))
    room = Room(options, scratch_folder, Lab(), {})
    if options.level:
        table = new_round(sit(room), level_named(options.level))
    else:
        table = new_table(sit(room), kind_named(options.game))
    room.close()
    return table.history


def turns_from(history, dice, in_window, most):
    turns = []
    while not history.game.over and (len(turns) < most or _comes_next(history, in_window)):
        with suppress(Refusal):
            turns.append(_turn(history, dice, in_window))
            history = turns[-1].history
    return turns


def _comes_next(history, in_window):
    """The move that nobody has to choose. The console does not ask when there is only one."""
    offers = [offer for offer in history.game.offers() if not offer.host_only]
    is_only = not in_window and len(offers) == 1 and not offers[0].question
    return history.game.automatic_move() or (Move(offers[0].verb) if is_only else None)


def _turn(history, dice, in_window):
    if move := _comes_next(history, in_window):
        history, events = history.play(move)
        return Turn(history, _sentences(events))
    if dice.random() < 0.12:
        return Turn(history.undo(), ("was undone.",), ("ctrl+z" if in_window else "undo",))
    if not history.why_no_redo and dice.random() < 0.5:
        said = _sentences(history.steps[history.position].events)
        return Turn(history.redo(), said, ("ctrl+y" if in_window else "redo",))
    choices = {"Match": _in_a_match, "Cashier": _as_cashier, "NumberWheel": _at_the_wheel}
    moves, keys, line = dice.choice(choices[type(history.game).__name__](history, dice, in_window))
    history = history.begin_step()
    for move in moves:
        history, _ = history.play(move)
    typed = keys if in_window else (line or " ".join(moves[0]),)
    return Turn(history, _sentences(history.steps[-1].events), typed)


def _sentences(events):
    return tuple(event.sentence for event in events)


def _in_a_match(history, dice, _):
    match = history.game
    consonant, vowel = (
        dice.choice(keys).lower() for keys in (NO_LANGUAGE.consonants, NO_LANGUAGE.vowels)
    )
    choices = [
        *[Choice([Move("spin")], ("s",))] * 8,
        *[Choice([Move("guess", consonant)], (consonant, "Return"), consonant)] * 12,
        *[Choice([Move("vowel", vowel)], ("v", vowel, "Return"))] * 3,
        Choice([Move("solve", "no")], ("p", "n o", "Return")),
        Choice([Move("next round")], ("n",)),
    ]
    if len(match.round.guessed) > 3:
        phrase = essence(match.round.puzzle.phrase).lower()
        choices += [Choice([Move("solve", phrase)], ("p", " ".join(phrase), "Return"))] * 3
    if len(match.seats) > 1 and not match.disputed and not match.round.over:
        seat, amount = match.turn + 1, str(dice.randrange(1000, 9999))
        score_keys = ("F7", "3", "Tab", "Tab", " ".join(amount), "Return")
        choices += [
            Choice([Move("pass")], ("F7", "2")),
            Choice([Move("score", f"{seat} {amount}")], score_keys),
        ]
        if match.round.guessed:
            choices.append(Choice([Move("award")], ("F7", "1")))
    return choices


def _as_cashier(history, dice, _):
    cashier = history.game
    piece = dice.choice(cashier.drawer)
    key = piece_keys(cashier.till)[piece].lower()
    return [
        *[Choice([Move("add", str(piece.cents))], (key,), f"add {piece.name()}")] * 3,
        *[Choice([Move("skip")], ("s",))] * 3,
        Choice([Move("hint")], ("h",)),
        Choice([Move("clear")], ("Delete",)),
        Choice([Move("next")], ("Return",)),
    ]


def _at_the_wheel(history, _, in_window):
    spins, bet = Move("spins", "5"), Move("bet", "75")
    if in_window:
        return [Choice([spins, bet], ("Tab", "7 5", "Return"))]
    return [Choice([move], (), move.text) for move in (spins, bet)]
