"""What is said about an answer. The window, the console and the voice share it."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from model.marking import Marking
from model.marking.comparing import Letter
from model.puzzles.letters import tiles_of
from model.speech import Said, Voiced
from model.spelling.words import Word

VERDICTS = {
    "right": "Right!",
    "accents": "Nearly: check the accents. It is spelled:",
    "capitals": "Nearly: check the capitals. It is spelled:",
    "punctuation": "Nearly: check the punctuation. It is spelled:",
    "wrong": "Not quite. It is spelled:",
    "skipped": "Skipped. It is spelled:",
}
FITS_TOO = "That fits too, but I mean another word."
FROM_EARLIER = "From an earlier lesson"
TELL_THE_TEACHER = "Tell your teacher. The test will wait."
MOST_DIFFERENCES_TOLD = 3
# Letters go to the voice as capitals, which it names. These have no capital of their own.
NAMES = {
    " ": "a space",
    "-": "a hyphen",
    "'": "an apostrophe",
    "’": "an apostrophe",
    ".": "a dot",
    "ß": "sharp S",
    "ς": "final sigma",
    "ı": "dotless I",
}


def spelled(text: str) -> str:
    return ", ".join(map(_name, tiles_of(text)))


def aloud(word: Word, otherwise: str = "") -> Said:
    """The word for a voice of its own language. The program's own voice may read only English."""
    return Said(word.text.lower(), word.said_in, word.text if word.said_in == "en" else otherwise)


def heading_of(marking: Marking) -> str:
    return VERDICTS[marking.slip or marking.verdict]


def verdict(word: Word, marking: Marking) -> str:
    if marking.right:
        return VERDICTS["right"]
    heading = heading_of(marking)
    return Voiced(f"{heading} {word.text}", heading, aloud(word), *correction(word, marking))


def correction(word: Word, marking: Marking) -> tuple[str, ...]:
    return differences(marking.letters) or (f"Letter by letter: {spelled(word.text)}.",)


def outcome(marking: Marking) -> str:
    typed = "skipped" if marking.verdict == "skipped" else f"you typed {marking.typed}"
    return "right" if marking.right else typed


def line_of_marks(number: int, word: Word, marking: Marking) -> str:
    """One word of a finished test."""
    told = ("Right.",) if marking.right else correction(word, marking)
    named = aloud(word, spelled(word.text) if marking.right else "")
    return Voiced(f"{number}. {word.text}: {outcome(marking)}", f"Word {number}.", named, *told)


def encouragement(right: int, asked: int) -> str:
    """Every round that was seen to its end earns one."""
    if right == asked:
        return "Every word right!"
    return "Well done!" if 2 * right >= asked else "Good practice!"


def differences(letters: Sequence[Letter]) -> tuple[str, ...]:
    """For those who cannot see the tiles: what differs, if that is brief, and then every letter."""
    told: list[str] = []
    count = 0
    for letter in letters:
        count += letter.wanted.isalnum()
        where = f"After letter {count}" if count else "At the start"
        wanted, typed = _name(letter.wanted), _name(letter.typed)
        if letter.state == "wrong" and wanted == typed:
            size = "a capital" if letter.wanted.isupper() else "a small"
            told.append(f"Letter {count} is {size} {wanted}.")
        elif letter.state == "extra":
            told.append(f"{where}, take out {typed}.")
        elif letter.state != "same":
            what = f"Letter {count} is" if letter.wanted.isalnum() else f"{where} comes"
            told.append(f"{what} {wanted}, {f'not {typed}' if typed else 'which was left out'}.")
    whole = spelled("".join(letter.wanted for letter in letters))
    brief = told if len(told) <= MOST_DIFFERENCES_TOLD else []
    return (*brief, f"Letter by letter: {whole}.") if whole else ()


def _name(tile: str) -> str:
    if tile in NAMES or not tile or tile[0].isalnum():
        return NAMES.get(tile, tile.upper())
    return unicodedata.name(tile[0], "a sign").lower()
