"""Marks what was typed against every answer that an entry takes."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from model.marking.choices import answers_to, guessed_answers
from model.marking.comparing import LETTER, SLIPS, Comparison, Letter, Nearest
from model.marking.forms import tidy
from model.marking.scheme import CAPITALS, USUAL, Scheme, twin_of
from model.puzzles.alphabets import ALPHABETS, NO_LANGUAGE, Alphabet

WRITTEN_OUT = str.maketrans({"œ": "oe", "Œ": "Oe", "ĳ": "ij", "Ĳ": "IJ", "…": "..."})
MOST_IN_ANY_ORDER = 3  # Answers that are typed with only spaces between them.

Verdict = Literal["right", "nearly", "wrong", "skipped"]


class Marking(NamedTuple):
    verdict: Verdict
    typed: str
    letters: tuple[Letter, ...] = ()  # What was typed, set against the nearest right answer.
    slip: str = ""  # What to check, when it is nearly right: accents, capitals or punctuation.

    @property
    def right(self) -> bool:
        return self.verdict == "right"


def mark(
    spelling: str,
    typed: str,
    alphabet: Alphabet = NO_LANGUAGE,
    scheme: Scheme = USUAL,
    takes: Sequence[str] = (),
    also: Sequence[str] = (),
) -> Marking:
    """`takes` are the teacher's answers, in place of guessed ones. She has accepted `also` too."""
    typed = tidy(typed)
    if typed and (typed == spelling or typed in takes or typed in also):
        return Marking("right", typed)
    return _mark(tidy(spelling), typed, alphabet, scheme, tuple(takes), tuple(also))


@lru_cache(maxsize=4096)  # A class makes the same mistakes many times.
def _mark(
    entry: str,
    typed: str,
    alphabet: Alphabet,
    scheme: Scheme,
    takes: tuple[str, ...],
    also: tuple[str, ...],
) -> Marking:
    if alphabet is NO_LANGUAGE and re.search("[ıİğĞ]", entry):
        alphabet = ALPHABETS["tr"]
    answers = answers_to(entry, takes) if scheme.guesses else (entry,)

    def nearest(text: str, among: Sequence[str]) -> Nearest:
        found = (_nearest(answer, text, alphabet, scheme) for answer in dict.fromkeys(among))
        return min(found, key=lambda each: each.cost)

    cost, letters = nearest(typed, (*answers, entry))
    if cost and also and typed and not nearest(typed, tuple(map(tidy, also))).cost:
        return Marking("right", typed)
    for several in _as_several(typed, entry, answers) if cost else ():
        cost = min(cost, sum(nearest(each, answers).cost for each in several))
    is_a_twin = not cost and CAPITALS in scheme.counts and twin_of(typed) in scheme.twins
    if is_a_twin and (marked := _with_extra_capitals(letters)):
        return Marking("nearly", typed, marked, CAPITALS)
    if not cost:
        return Marking("right", typed)
    if cost >= LETTER or not typed:
        return Marking("wrong", typed, letters)
    worst = max((slip for slip in SLIPS if SLIPS[slip] <= cost), key=SLIPS.__getitem__)
    return Marking("nearly", typed, letters, worst)


def _nearest(answer: str, typed: str, alphabet: Alphabet, scheme: Scheme) -> Nearest:
    cost, letters = Comparison(answer, typed, alphabet, scheme).nearest()
    for pair in _other_readings(answer, typed, alphabet, scheme) - {(answer, typed)}:
        cost = min(cost, Comparison(*pair, alphabet, scheme).nearest().cost) if cost else 0
    return Nearest(cost, letters)


def _other_readings(
    answer: str, typed: str, alphabet: Alphabet, scheme: Scheme
) -> set[tuple[str, str]]:
    """Few keyboards have œ. And capitals hide things: Straße is STRASSE, and φάρος is ΦΑΡΟΣ."""
    wanted, given = answer.translate(WRITTEN_OUT), typed.translate(WRITTEN_OUT)
    readings = {(wanted, given)}
    if scheme.guesses and "/" in given:
        readings.add((re.sub(" ?/ ?", "/", wanted), re.sub(" ?/ ?", "/", given)))
    if typed.isupper():
        readings.add((alphabet.capitals(wanted), given))
    if answer.isupper() and (scheme.all_in_capitals or CAPITALS not in scheme.counts):
        readings.add((wanted, alphabet.capitals(given)))
    return readings


def _as_several(typed: str, entry: str, answers: Sequence[str]) -> list[Sequence[str]]:
    """Each way of reading what was typed as more than one of the answers."""
    if len(answers) == 1 or len(typed) > len(entry) + sum(map(len, answers)):
        return []
    readings = [guessed_answers(typed), [each.strip() for each in re.split("[/;,]", typed)]]
    if "/" not in entry and len(answers) <= MOST_IN_ANY_ORDER:  # A comma need not be typed.
        for order in itertools.permutations(answers):
            words = iter(typed.split())
            parts = [" ".join(itertools.islice(words, len(each.split()))) for each in order]
            readings += [] if any(words) else [parts]
    return [each for each in readings if len(set(each)) > 1 and all(each)]


def _with_extra_capitals(letters: Sequence[Letter]) -> tuple[Letter, ...]:
    """The letters with each extra capital marked as wrong, or none if there is no such capital."""
    marked = tuple(
        each._replace(state="wrong") if each.typed.isupper() and each.wanted.islower() else each
        for each in letters
    )
    return () if marked == tuple(letters) else marked
