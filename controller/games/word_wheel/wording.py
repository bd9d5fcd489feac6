"""What Word Wheel's pages say about a match: its news, its rules and its letters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from controller.catalog import LIST, Setup
from model.game import Event, Events, Offer
from model.language import _, ngettext
from model.puzzles.alphabets import Alphabet
from model.puzzles.letters import letters_of
from model.word_wheel.match import Match
from model.word_wheel.rules import GUESS, SOLVE, VOWEL
from model.word_wheel.toss_up import PRIZE

KeyRows = tuple[tuple[str, tuple[str, ...]], ...]


class Announcement(NamedTuple):
    """What the middle of the stage says, in very large type."""

    title: str
    line: str
    seat: int | None = None  # Whose color and shape it has.
    has_stars: bool = False


def announcement(match: Match, events: Events) -> Announcement:
    """For a toss-up, or a round that is over."""
    game, is_team = match.round, len(match.seats) > 1
    if toss_up := match.open_toss_up:
        if toss_up.caller is not None:
            return Announcement(
                match.name(toss_up.caller), _("What is your answer?"), toss_up.caller
            )
        title = _("Toss-up for {amount}").format(amount=match.money(PRIZE))
        if any(event.kind == "miss" for event in events):
            return Announcement(title, _("Not that. Who else knows it?"))
        return Announcement(title, _("Call out when you know it!"))
    if not game.solved:
        return Announcement(_("That was a hard one!"), "")
    prize = f"+{match.money(game.winnings)}" if game.winnings else ""
    return Announcement(_solved_by(match), prize, match.turn if is_team else None, has_stars=True)


def _solved_by(match: Match) -> str:
    is_team = len(match.seats) > 1
    return _("{name} solved it!").format(name=match.player_name) if is_team else _("Solved!")


def category_line(match: Match, setup: Setup) -> str:
    """Nothing for a puzzle that has only its list's name for a category, which is no hint."""
    names = ("", setup.get(LIST), *(name for _source, name in setup.get("lists", ())))
    return "" if match.round.puzzle.category in names else match.round.category_line()


def misses(match: Match) -> str:
    game = match.round
    missed = " ".join(letter for letter in game.guessed if letter not in game.letters)
    return missed and _("Not in the phrase: {letters}").format(letters=missed)


def wanted_letters(match: Match, asking: Offer | None) -> tuple[str, ...]:
    alphabet = match.round.alphabet
    kinds = {VOWEL.verb: alphabet.vowels, SOLVE.verb: alphabet.letters}
    return tuple(kinds.get(asking.verb if asking else "", alphabet.consonants))


def headline(match: Match, asking: Offer | None, events: Events) -> str:
    """The news, and the question if one is open."""
    if match.open_toss_up:
        return events[-1].sentence if events else ""
    if match.round.solved and len(match.seats) > 1:  # The spotlight has the solver and the prize.
        return f"{_solved_by(match)} {match.verdict()}" if match.over else ""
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
    lines = [*map(_in_brief, news), prompt(match, asking) if asking else verdict]
    text, kinds = " ".join(lines).strip(), {event.kind for event in news}
    # These name their seat, or are for all.
    if match.toss_up or kinds & {"host", "round", "pass", "hint"}:
        return text
    return _addressed(match, match.turn - 1 if "turn" in kinds else match.turn, text)


def _in_brief(event: Event) -> str:
    """The scores are in view, so the room need not read that nothing was lost."""
    is_free_miss = event.kind == "miss" and len(event.what) == 1 and not event.dollars
    missed = _("{letter} is not in the phrase.").format(letter=event.what)
    return missed if is_free_miss else event.sentence


def _addressed(match: Match, seat: int, text: str) -> str:
    """With teams, a room has to be told who "you" is."""
    seat %= len(match.seats)
    if len(match.seats) == 1 or match.seats[seat].is_computer:
        return text
    # Translators: {sentence} is addressed to the team, as in "Owls: You spun $500."
    return _("{name}: {sentence}").format(name=match.name(seat), sentence=text)


def prompt(match: Match, asking: Offer | None) -> str:
    if asking == SOLVE:
        return _("Say the phrase, or type it.") if len(match.people) > 1 else _("Type the phrase.")
    if asking:
        return _("Guess a consonant.") if asking == GUESS else _(asking.question)
    if match.round.over:
        return match.verdict() if match.over else _("This round is over.")
    if match.player.is_computer:
        return _("{name} is thinking.").format(name=match.player_name)
    return _addressed(match, match.turn, _("Your turn!"))


def vowel_label(match: Match) -> str:
    return _("Buy a vowel") if match.rules.vowel_price else _("Pick a vowel")


def words_played(match: Match) -> tuple[str, ...]:
    """Of the rounds that have ended, so no phrase that is still hidden is here."""
    return tuple(
        _("{phrase}: not solved.").format(phrase=puzzle.phrase)
        if seat is None
        else _("{phrase}: solved by {name}.").format(phrase=puzzle.phrase, name=match.name(seat))
        for puzzle, seat in zip(match.puzzles, match.solvers, strict=False)
    )


def key_rows(match: Match) -> KeyRows:
    """The keys on screen, each row under its heading."""
    alphabet, price = match.round.alphabet, match.rules.vowel_price
    vowels = _("Vowels, {price}").format(price=match.money(price)) if price else _("Vowels, free")
    return ((vowels, tuple(alphabet.vowels)), (_("Consonants"), tuple(alphabet.consonants)))


def puzzle_in_brief(match: Match, category: str) -> tuple[str, ...]:
    """For the ear: the hints and the board's shape. Its tiles would take too long."""
    game = match.round
    words = game.puzzle.phrase.split()
    lengths = [str(count) for word in words if (count := len(letters_of(word, game.alphabet)))]
    # Translators: {lengths} has a number for each word, as in "2 words, of 5, 3 letters."
    shape = ngettext(
        "{count} word, of {lengths} letters.", "{count} words, of {lengths} letters.", len(lengths)
    ).format(count=len(lengths), lengths=", ".join(lengths))
    left = "" if match.toss_up else game.what_is_left()
    return (category, game.clue_line(), shape, left, _("F5 reads the board."))


def help_for(match: Match, needs_enter: bool) -> tuple[str, ...]:
    return (
        " ".join(_help_with_spins(match, needs_enter)),
        " ".join(_help_with_vowels(match)),
        *_help_with_letters(match.round.alphabet),
        " ".join(_help_with_solving(match)),
        " ".join(_help_with_turns(match)),
        _(
            "In a toss-up, letters appear one at a time. When a team calls out, press its number, "
            "and accept or refuse the answer. U makes a toss-up of a round that has not begun."
        ),
        _("Set up a match chooses teams, rounds, rules and puzzles."),
        _("The host can accept an answer, give a hint, end the match, or see the answers."),
        _("Any key skips a spin. Every move is saved, and can be undone."),
    )


def _help_with_spins(match: Match, needs_enter: bool) -> Iterator[str]:
    if needs_enter:
        yield _("Spin, then type a consonant and press Enter.")
    else:
        yield _("Spin, then type a consonant.")
    # Translators: a wedge is a slice of the wheel, and here the money that is written on it.
    yield _("You win the wedge for each time it appears.")
    if match.rules.misses_cost:
        yield _("If it is not in the phrase you lose the wedge.")
    else:
        yield _("If it is not in the phrase you lose no money.")
    if not match.rules.instead_of_bankrupt:
        yield _("Bankrupt sets your winnings to {amount}.").format(amount=match.money(0))


def _help_with_vowels(match: Match) -> Iterator[str]:
    alphabet, price = match.round.alphabet, match.rules.vowel_price
    if price:
        yield _("A vowel costs {price}, however often it appears.").format(price=match.money(price))
    else:
        yield _("Vowels are free.")
    yield _("The vowels are {letters}.").format(letters=", ".join(alphabet.vowels))
    if "Y" in alphabet.consonants:
        yield _("Y is a consonant.")


def _help_with_letters(alphabet: Alphabet) -> Iterator[str]:
    if alphabet.own_letters:
        yield _(
            "This phrase is in {language}. These are letters of their own, which no other "
            "uncovers or stands for: {letters}."
        ).format(language=_(alphabet.name), letters=", ".join(alphabet.own_letters))
        yield _(
            "If your keyboard lacks one, click its key on the screen. Or press Down to reach those "
            "keys, Left and Right to find it, and Enter. In a solve, the crossed-out keys work too."
        )


def _help_with_solving(match: Match) -> Iterator[str]:
    yield _("Solve when you know the phrase.")
    if match.round.alphabet.own_letters:
        yield _("Case, other accents and punctuation do not matter.")
    else:
        yield _("Case, accents and punctuation do not matter.")
    if match.rules.misses_cost:
        yield _("A wrong solve sets your winnings to {amount}.").format(amount=match.money(0))
    else:
        yield _("A wrong solve costs no money.")
    yield _("Uncovering the last letter also wins.")
    if bonus := match.rules.solve_bonus:
        yield _("Solving adds {amount}.").format(amount=match.money(bonus))


def _help_with_turns(match: Match) -> Iterator[str]:
    if match.rules.instead_of_bankrupt:
        yield _("With several players, the turn passes on a miss or a wrong solve.")
    else:
        yield _("With several players, the turn passes on a miss, a Bankrupt or a wrong solve.")
    if match.rules.keeps_winnings:
        yield _("Everyone banks what they won in the round.")
    else:
        yield _("Only the solver banks the round's winnings, so spin and win something first.")
