"""What Word Wheel's pages say about a match: its news, its rules and its letters."""

from __future__ import annotations

from typing import NamedTuple

from controller.catalog import LIST, Setup
from model.game import Events, Offer
from model.puzzles.alphabets import Alphabet
from model.puzzles.letters import letters_of
from model.puzzles.puzzle import PASTED_LIST
from model.word_wheel.match import Match
from model.word_wheel.rules import GUESS, SOLVE, VOWEL
from model.word_wheel.toss_up import PRIZE
from model.wording import counted

KeyRows = tuple[tuple[str, tuple[str, ...]], ...]


class Billing(NamedTuple):
    """What the middle of the stage says, in very large type."""

    title: str
    line: str
    seat: int | None = None  # Whose color and shape it has.
    has_stars: bool = False


def billing(match: Match, events: Events) -> Billing:
    """For a toss-up, or a round that is over."""
    game, is_team = match.round, len(match.seats) > 1
    if toss_up := match.open_toss_up:
        if toss_up.caller is not None:
            return Billing(match.name(toss_up.caller), "What is your answer?", toss_up.caller)
        was_refused = any(event.kind == "miss" for event in events)
        line = "Not that. Who else knows it?" if was_refused else "Call out when you know it!"
        return Billing(f"Toss-up for {match.money(PRIZE)}", line)
    if not game.solved:
        return Billing("That was a hard one!", "")
    title = f"{match.name(match.turn)} solved it!" if is_team else "Solved!"
    prize = f"+{match.money(game.winnings)}" if game.winnings else ""
    return Billing(title, prize, match.turn if is_team else None, has_stars=True)


def category_line(match: Match, setup: Setup) -> str:
    """Nothing for a puzzle that has only its list's name for a category, which is no hint."""
    names = ("", PASTED_LIST, setup.get(LIST), *(name for _, name in setup.get("lists", ())))
    return "" if match.round.puzzle.category in names else f"Category: {match.round.category}"


def misses(match: Match) -> str:
    game = match.round
    missed = " ".join(letter for letter in game.guessed if letter not in game.letters)
    return missed and f"Not in the phrase: {missed}"


def wanted_letters(match: Match, asking: Offer | None) -> tuple[str, ...]:
    alphabet = match.round.alphabet
    kinds = {VOWEL.verb: alphabet.vowels, SOLVE.verb: alphabet.letters}
    return tuple(kinds.get(asking.verb if asking else "", alphabet.consonants))


def headline(match: Match, asking: Offer | None, events: Events) -> str:
    """The news, and the question if one is open."""
    if match.open_toss_up:
        return events[-1].sentence if events else ""
    if asking and asking.verb != GUESS.verb:
        return _addressed(match, match.turn, prompt(match, asking))
    kinds_shown_elsewhere: tuple[str, ...] = ("scoreboard", "phrase", "computer")
    if any(event.kind == "win" for event in events):
        kinds_shown_elsewhere += ("host", "hit")  # The board has the answer, in gold.
    news = [event for event in events if event.kind not in kinds_shown_elsewhere][-2:]
    if not news and not asking:
        return prompt(match, asking)
    verdict = match.verdict() if match.over and not match.is_plain else ""
    news = news[-1:] if verdict else news
    lines = [*(event.sentence for event in news), prompt(match, asking) if asking else verdict]
    text, kinds = " ".join(lines).strip(), {event.kind for event in news}
    # These name their seat, or are for all.
    if match.toss_up or kinds & {"host", "round", "pass", "hint"}:
        return text
    return _addressed(match, match.turn - 1 if "turn" in kinds else match.turn, text)


def _addressed(match: Match, seat: int, text: str) -> str:
    """With teams, a room has to be told who "you" is."""
    seats = match.seats
    return text if len(seats) == 1 or seats[seat].is_computer else f"{seats[seat].name}: {text}"


def prompt(match: Match, asking: Offer | None) -> str:
    if asking:
        return asking.question.replace(":", ".")
    if match.round.over:
        return match.verdict() if match.over else "This round is over."
    if match.player.is_computer:
        return f"{match.player.name} is thinking."
    who = f"{match.player.name}: spin" if len(match.seats) > 1 else "Spin"
    return f"{who}, {vowel_label(match).lower()} or solve."


def vowel_label(match: Match) -> str:
    return "Buy a vowel" if match.rules.vowel_price else "Pick a vowel"


def words_played(match: Match) -> tuple[str, ...]:
    """Of the rounds that have ended, so no phrase that is still hidden is here."""
    outcomes = ("not solved" if s is None else f"solved by {match.name(s)}" for s in match.solvers)
    return tuple(f"{one.phrase}: {how}." for one, how in zip(match.puzzles, outcomes, strict=False))


def key_rows(match: Match) -> KeyRows:
    """The keys on screen, each row under its heading."""
    alphabet, price = match.round.alphabet, match.rules.vowel_price
    return (
        (f"Vowels, {match.money(price) if price else 'free'}", tuple(alphabet.vowels)),
        ("Consonants", tuple(alphabet.consonants)),
    )


def puzzle_in_brief(match: Match, category: str) -> tuple[str, ...]:
    """For the ear: the hints and the board's shape. Its tiles would take too long."""
    game = match.round
    words = game.puzzle.phrase.split()
    lengths = [count for word in words if (count := len(letters_of(word, game.alphabet)))]
    shape = f"{counted(len(lengths), 'word')}, of {', '.join(map(str, lengths))} letters."
    left = "" if match.toss_up else game.what_is_left()
    clue = game.clue and f"Clue: {game.clue}"
    return (category, clue, shape, left, "F5 reads the board.")


def help_for(match: Match, needs_enter: bool) -> tuple[str, ...]:
    alphabet, rules, nothing = match.round.alphabet, match.rules, match.money(0)
    accents = "other accents" if alphabet.own_letters else "accents"
    y = " Y is a consonant." if "Y" in alphabet.consonants else ""
    miss, wrong_solve = "you lose no money", "costs no money"
    if rules.misses_cost:
        miss, wrong_solve = "you lose the wedge", f"sets your winnings to {nothing}"
    bankrupt = "" if rules.instead_of_bankrupt else f" Bankrupt sets your winnings to {nothing}."
    vowel = f"A vowel costs {match.money(rules.vowel_price)}, however often it appears."
    bonus = f" Solving adds {match.money(rules.solve_bonus)}." if rules.solve_bonus else ""
    banking = "Only the solver banks the round's winnings, so spin and win something first."
    return (
        f"Spin, then type a consonant{' and press Enter' if needs_enter else ''}. You win the "
        f"wedge for each time it appears. If it is not in the phrase {miss}.{bankrupt}",
        f"{vowel if rules.vowel_price else 'Vowels are free.'} "
        f"The vowels are {', '.join(alphabet.vowels)}.{y}",
        *_help_with_letters(alphabet),
        f"Solve when you know the phrase. Case, {accents} and punctuation do not matter. "
        f"A wrong solve {wrong_solve}. Uncovering the last letter also wins.{bonus}",
        "With several players, the turn passes on a miss"
        f"{', a Bankrupt' if bankrupt else ''} or a wrong solve. "
        f"{'Everyone banks what they won in the round.' if rules.keeps_winnings else banking}",
        "In a toss-up, letters appear one at a time. When a team calls out, press its number, "
        "and accept or refuse the answer. U makes a toss-up of a round that has not begun.",
        "Set up a match chooses teams, rounds, rules and puzzles.",
        "The host can accept an answer, give a hint, end the match, or see the answers.",
        "Any key skips a spin. Every move is saved, and can be undone.",
    )


def _help_with_letters(alphabet: Alphabet) -> tuple[str, ...]:
    if not alphabet.own_letters:
        return ()
    return (
        f"This phrase is in {alphabet.name}. These are letters of their own, which no other "
        f"uncovers or stands for: {', '.join(alphabet.own_letters)}.",
        "If your keyboard lacks one, click its key on the screen. Or press Down to reach those "
        "keys, Left and Right to find it, and Enter. In a solve, the crossed-out keys work too.",
    )
