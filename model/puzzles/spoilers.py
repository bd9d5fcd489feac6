"""Whether a category or a clue gives its phrase away, and so has to be hidden during play."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from model.puzzles.alphabets import NO_LANGUAGE, Alphabet
from model.puzzles.letters import board_spelling, essence

SMALL_WORDS = frozenset(
    re.findall(r"\w+", "A AN THE TO OF AND EL LA LOS LAS UN UNA UNE LE LES L IL DER DIE DAS EIN S")
)
# An ending, and what the word may have ended in before it was added.
ENDINGS = (
    ("S", ""),
    ("ES", ""),
    ("IES", "Y"),
    ("VES", "F"),
    ("VES", "FE"),
    ("IED", "Y"),
    ("ED", ""),
    ("ED", "E"),
    ("ING", ""),
    ("ING", "E"),
)
SHORTEST_STEM = 3
SHORTEST_INSIDE = 4  # "Raincoat" shows RAIN, but "catalogue" is no help with CAT.


@lru_cache(maxsize=8)  # The window asks at every key press.
def gives_away(hint: str, phrase: str, alphabet: Alphabet = NO_LANGUAGE) -> bool:
    """Whether `hint` holds the phrase, or all its main words, even as parts of longer ones."""
    hint_words, phrase_words = _words(hint, alphabet), _words(phrase, alphabet)
    if not phrase_words:
        return False
    small_words = SMALL_WORDS.union(_words(alphabet.small_words, alphabet))
    main_words = [word for word in phrase_words if word not in small_words] or phrase_words
    on_show = {stem for word in hint_words for stem in _stems(word)}
    return all(
        _stems(word) & on_show or _is_inside(word, hint_words) for word in main_words
    ) or _spells(hint_words, "".join(main_words))


def _is_inside(word: str, others: list[str]) -> bool:
    return len(word) >= SHORTEST_INSIDE and any(word in other for other in others)


def _words(text: str, alphabet: Alphabet) -> list[str]:
    spelled = board_spelling(text.replace("&", f" {alphabet.word_for_and} "), alphabet)
    if alphabet is not NO_LANGUAGE:
        # Even its own letters lose their marks here: the clue "Krakow" gives KRAKÓW away.
        spelled = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spelled))
    return [word for word in map(essence, re.split(r"[^\w\u0300-\u036f]+|_", spelled)) if word]


def _stems(word: str) -> set[str]:
    """The word itself, and each word that it could be a form of."""
    stems = {word.removesuffix(ending) + was for ending, was in ENDINGS if word.endswith(ending)}
    doubled = re.fullmatch(r"(.+(.))\2(?:ED|ING)", word)
    if doubled:
        stems.add(doubled[1])
    return {word} | {stem for stem in stems if len(stem) >= SHORTEST_STEM}


def _spells(words: list[str], letters: str) -> bool:
    """Whether some words in a row spell `letters`, as "ice cream" spells ICECREAM."""
    runs: list[str] = []
    for word in words:
        runs = [run + word for run in [*runs, ""] if letters.startswith(run)]
        if any(letters in _stems(run) for run in runs):
            return True
    return False
