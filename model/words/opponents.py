"""Computer players.

Letters are chosen honestly: `choose_move` is handed a `Sight`, which holds only what a person at
the table can see. Recognising the phrase is simulated: the match grants a solve with the chance
given by `chance_to_recognise`, which grows with the share of letters showing.

Above the easy level a computer also minds its money, in two ways that are open to anyone. It
does not solve for nothing while there is something left to win, and it sheds a debt with a wrong
solve. Without that, most matches on short words end in a tie at $0.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from model.game import Move
from model.luck import Luck
from model.puzzles.letters import BLANK, CONSONANTS, VOWELS, essence, letters_of
from model.words.word_wheel import GUESS, SOLVE, SPIN, VOWEL, VOWEL_PRICE

PASS_TURN = "pass"
WILD_GUESS = Move(SOLVE.verb, "a wild guess")
DEBT_WORTH_A_TURN = 250
COMMONEST_FIRST = "EARIOTNSLCUDPHMGBFYWKVXZJQ"  # Roughly, among English words.
# Neighbours that are frequent in English. A space stands for the edge of a word.
COMMON_PAIRS = re.findall(
    "..",
    "THHEINERANREONATENNDTIESORTEOFEDISITALARSTTONTNGSEHAOULEVECOMEDERIROICNERACELICHLLBEMAURCKSH"
    "WHQUOWLYE S D T Y G  T S C B P W F M",
)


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


def chance_to_recognise(board: str, level: str) -> float:
    shown = len(letters_of(board))
    share = shown / (shown + board.count(BLANK))
    skill = SKILLS[level]
    return min(1.0, max(0.0, (share - skill.starts_at) / (skill.sure_at - skill.starts_at)))


def would_solve(sight: Sight, level: str) -> bool:
    """Whether it answers now, should it recognise the phrase."""
    holds_out = SKILLS[level].minds_money and sight.winnings <= 0 and not sight.only_vowels_left
    return SOLVE.verb in sight.verbs and not holds_out


def choose_move(sight: Sight, level: str, luck: Luck, label: str) -> Move:
    skill = SKILLS[level]
    if GUESS.verb in sight.verbs:
        return Move(GUESS.verb, _choose_letter(CONSONANTS, sight, skill, luck, label))
    # A vowel earns nothing, so it is bought once the consonants have had a start.
    vowels_tried = sum(letter in VOWELS for letter in sight.guessed)
    time_for_a_vowel = len(sight.guessed) - vowels_tried > vowels_tried
    spare_money = sight.winnings > VOWEL_PRICE and not sight.only_consonants_left
    wants_vowel = sight.only_vowels_left or (time_for_a_vowel and spare_money)
    if wants_vowel and VOWEL.verb in sight.verbs:
        return Move(VOWEL.verb, _choose_letter(VOWELS, sight, skill, luck, label))
    if sight.only_vowels_left:
        return Move(PASS_TURN)
    if skill.minds_money and sight.winnings <= -DEBT_WORTH_A_TURN:
        return WILD_GUESS
    return Move(SPIN.verb)


def _choose_letter(letters: str, sight: Sight, skill: Skill, luck: Luck, label: str) -> str:
    board = "".join(each if each == BLANK else essence(each)[:1] or " " for each in sight.board)

    def promise(letter: str) -> float:
        fits = 0
        if skill.reads_board:
            filled = f" {board} ".replace(BLANK, letter)
            fits = sum(filled.count(pair) for pair in COMMON_PAIRS if letter in pair)
        return 6 * fits / board.count(BLANK) - COMMONEST_FIRST.index(letter)

    untried = [letter for letter in letters if letter not in sight.guessed]
    likeliest = sorted(untried, key=promise, reverse=True)[: skill.choices]
    return likeliest[luck.pick(label, len(likeliest))]


def retold(sentence: str, name: str) -> str:
    """A round's sentence about "you", told about a computer player instead."""

    def third_person(match: re.Match[str]) -> str:
        if match[0] == "Your":
            return f"{name}'s"
        return f"{name} {match[1]}" + ("" if match[1] in ("spun", "solved") else "s")

    return re.sub(r"\bYour\b|\bYou (\w+)", third_person, sentence)
