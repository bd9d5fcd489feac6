"""Computer players.

Letters are chosen honestly: `choose_move` is handed a `Sight`, which holds only what a person at
the table can see. Recognising the phrase is simulated: `take_turn` grants a solve with the chance
given by `chance_to_recognise`, which grows with the share of letters showing.

Above the easy level a computer also minds its money, in two ways that are open to anyone. It
does not solve for nothing while there is something left to win, and it sheds a debt with a wrong
solve. Without that, most matches on short words end in a tie at $0.
"""

from __future__ import annotations

from typing import NamedTuple

from model.game import Event, Events, Move
from model.language import _
from model.luck import Luck
from model.puzzles.alphabets import NO_LANGUAGE, Alphabet
from model.puzzles.letters import BLANK, essence, letters_of
from model.word_wheel.host import PASS
from model.word_wheel.rulebook import CLASSIC, Rules
from model.word_wheel.rules import GUESS, SOLVE, SPIN, VOWEL, WordWheel

FINEST_CHANCE = 10_000
STUMPED_CHANCE = 0.25  # With no move left to make, a computer still gets there in the end.
WILD_GUESS = Move(SOLVE.verb, "a wild guess")
DEBT_WORTH_A_TURN = 250
ENGLISH = ("", "en")  # The languages for which the pairs below hold.
COMMON_NEIGHBOURS = (
    "TH HE IN ER AN RE ON AT EN ND TI ES OR TE OF ED IS IT AL AR ST TO NT NG SE "
    "HA OU LE VE CO ME DE RI RO IC NE RA CE LI CH LL BE MA UR CK SH WH QU OW LY"
)
COMMON_LAST_LETTERS = "ESDTYG"
COMMON_FIRST_LETTERS = "TSCBPWFM"
COMMON_PAIRS = (  # A space stands for the edge of a word.
    *COMMON_NEIGHBOURS.split(),
    *(f"{letter} " for letter in COMMON_LAST_LETTERS),
    *(f" {letter}" for letter in COMMON_FIRST_LETTERS),
)
PLACES_GAINED_BY_A_FIT = 6  # Among the commonest, if it makes a common pair in every blank.


class Skill(NamedTuple):
    choices: int  # It picks at random among this many of the likeliest letters.
    reads_board: bool  # Whether it weighs the letters beside each blank.
    minds_money: bool
    starts_at: float  # The share of letters showing at which it may first recognise a phrase,
    sure_at: float  # and that at which it is sure to. Over 1, it never is.


SKILLS = {
    "easy": Skill(choices=12, reads_board=False, minds_money=False, starts_at=0.75, sure_at=1.15),
    "medium": Skill(choices=5, reads_board=False, minds_money=True, starts_at=0.35, sure_at=0.65),
    "hard": Skill(choices=1, reads_board=True, minds_money=True, starts_at=0.2, sure_at=0.45),
}


class Sight(NamedTuple):
    """What anyone at the table can see."""

    board: str
    guessed: str
    winnings: int
    verbs: tuple[str, ...]  # The moves that are open.
    only_vowels_left: bool
    only_consonants_left: bool
    alphabet: Alphabet = NO_LANGUAGE
    rules: Rules = CLASSIC


def take_turn(game: WordWheel, level: str, moves_so_far: int, alone: bool) -> Move:
    """A computer's next move. Only a solve that is granted here uses the phrase itself."""
    verbs = tuple(offer.verb for offer in game.offers() if not offer.blocked)
    left = (game.hidden <= set(game.alphabet.vowels), game.hidden <= set(game.alphabet.consonants))
    sight = Sight(game.board, game.guessed, game.winnings, verbs, *left, game.alphabet, game.rules)
    move = choose_move(sight, level, game.luck, f"letter {moves_so_far}")
    chance = chance_to_recognise(game.board, level, game.alphabet)
    if move.verb == PASS.verb:
        chance = 1.0 if alone else max(chance, STUMPED_CHANCE)
    roll = game.luck.pick(f"recognise {moves_so_far}", FINEST_CHANCE)
    if would_solve(sight, level) and roll < chance * FINEST_CHANCE:
        return Move(SOLVE.verb, game.puzzle.phrase)
    return move


def chance_to_recognise(board: str, level: str, alphabet: Alphabet = NO_LANGUAGE) -> float:
    shown = len(letters_of(board, alphabet))
    share = shown / (shown + board.count(BLANK))
    skill = SKILLS[level]
    return min(1.0, max(0.0, (share - skill.starts_at) / (skill.sure_at - skill.starts_at)))


def would_solve(sight: Sight, level: str) -> bool:
    """Whether it answers now, should it recognise the phrase."""
    for_nothing = sight.winnings <= 0 and not sight.rules.solve_bonus
    holds_out = SKILLS[level].minds_money and for_nothing and not sight.only_vowels_left
    return SOLVE.verb in sight.verbs and not holds_out


def choose_move(sight: Sight, level: str, luck: Luck, label: str) -> Move:
    skill, vowels = SKILLS[level], sight.alphabet.vowels
    if GUESS.verb in sight.verbs:
        return Move(
            GUESS.verb, _choose_letter(sight.alphabet.consonants, sight, skill, luck, label)
        )
    # A vowel earns nothing, so it is bought once the consonants have had a start.
    vowels_tried = sum(letter in vowels for letter in sight.guessed)
    time_for_a_vowel = len(sight.guessed) - vowels_tried > vowels_tried
    price = sight.rules.vowel_price
    spare_money = (not price or sight.winnings > price) and not sight.only_consonants_left
    wants_vowel = sight.only_vowels_left or (time_for_a_vowel and spare_money)
    if wants_vowel and VOWEL.verb in sight.verbs:
        return Move(VOWEL.verb, _choose_letter(vowels, sight, skill, luck, label))
    if sight.only_vowels_left:
        return Move(PASS.verb)
    if skill.minds_money and sight.winnings <= -DEBT_WORTH_A_TURN:
        return WILD_GUESS
    return Move(SPIN.verb)


def _choose_letter(letters: str, sight: Sight, skill: Skill, luck: Luck, label: str) -> str:
    board = "".join(each if each == BLANK else essence(each)[:1] or " " for each in sight.board)

    def promise(letter: str) -> float:
        fits = 0
        if skill.reads_board and sight.alphabet.code in ENGLISH:
            filled = f" {board} ".replace(BLANK, letter)
            fits = sum(filled.count(pair) for pair in COMMON_PAIRS if letter in pair)
        place = sight.alphabet.commonest_first.index(letter)
        return PLACES_GAINED_BY_A_FIT * fits / board.count(BLANK) - place

    untried = [letter for letter in letters if letter not in sight.guessed]
    likeliest = sorted(untried, key=promise, reverse=True)[: skill.choices]
    return likeliest[luck.pick(label, len(likeliest))]


def said_aloud(move: Move, name: str, rules: Rules) -> Events:
    """A computer's move as a person would have announced it."""
    if move == WILD_GUESS:
        news = _("{name} guesses wildly, to shed its debt.").format(name=name)
        return (Event("wild guess", news),)
    sentences = {
        GUESS.verb: _("{name} guesses {letter}."),
        VOWEL.verb: _("{name} buys {letter}.")
        if rules.vowel_price
        else _("{name} picks {letter}."),
        SOLVE.verb: _("{name} answers {phrase}."),
    }
    news = sentences.get(move.verb, "").format(name=name, letter=move.text, phrase=move.text)
    return (Event("computer", news, what=move.text),) if news else ()
