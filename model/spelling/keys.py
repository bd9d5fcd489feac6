"""The keys on screen. They come from the whole list, so that they tell nothing about one word."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from model.marking.forms import LOOK_ALIKES, longest_form, small
from model.puzzles.alphabets import ALPHABETS, Alphabet
from model.puzzles.letters import tiles_of
from model.spelling.words import Word

# What a language writes besides its alphabet. They are on offer whether the list uses them or not.
USUAL_EXTRAS = {
    "ca": "àçèéíïòóúü",
    "de": "ß",
    "el": "άέήίςόύώ",
    "es": "áéíóúü",
    "fr": "àâçèéêëîïôùû",
    "ga": "áéíóú",
    "gl": "áéíïóúü",
    "it": "àèéìòù",
    "mt": "àèìòù",
    "pt": "àáâãçéêíóôõú",
}
RIVAL_ACCENTS = "\u0300\u0301\u0302"  # Grave, acute and circumflex.


class Keys(NamedTuple):
    letters: tuple[str, ...]  # The alphabet, in its own order.
    extras: tuple[str, ...]  # Other letters, and then digits and marks.
    language: str


def tiles_used(words: Iterable[Word]) -> dict[str, list[str]]:
    """For each language, what its words are written with, apart from its own alphabet."""
    used: dict[str, set[str]] = {}
    for word in words:
        tiles = used.setdefault(word.language, set())
        text = small(" ".join((word.text, *word.takes)), word.alphabet)
        if not tiles.issuperset(text):  # Most words of a long list bring nothing new.
            forms = " ".join(map(longest_form, word.answers))
            tiles.update(tiles_of(small(forms, word.alphabet)))
    return {
        language: sorted(tiles.difference(_letters(ALPHABETS[language]), " "))
        for language, tiles in used.items()
    }


def keys_for(alphabet: Alphabet, used: Iterable[str]) -> Keys:
    letters, usual = _letters(alphabet), USUAL_EXTRAS.get(alphabet.code, "")
    extras = {tile if tile.isalpha() else tile.translate(LOOK_ALIKES) for tile in used}
    if not usual:  # A lone é among the keys would say which accent it is.
        extras |= {rival for tile in extras for rival in _rivals(tile)}
    ordered = sorted(extras.union(usual).difference(letters), key=_in_order)
    return Keys(letters, tuple(ordered), alphabet.code)


def _letters(alphabet: Alphabet) -> tuple[str, ...]:
    return tuple(small(letter, alphabet) for letter in alphabet.letters)


def _rivals(tile: str) -> list[str]:
    plain, *accents = list(unicodedata.normalize("NFD", tile))
    is_one_of_them = plain in "aeiouwy" and len(accents) == 1 and accents[0] in RIVAL_ACCENTS
    return [unicodedata.normalize("NFC", plain + each) for each in RIVAL_ACCENTS if is_one_of_them]


def _in_order(tile: str) -> tuple[bool, str]:
    return not tile[0].isalpha(), unicodedata.normalize("NFD", tile)
