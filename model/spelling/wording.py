"""What is said about an answer. The window, the console and the voice share it."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from model.language import ENGLISH, N_, _, in_force
from model.marking import Marking
from model.marking.comparing import Letter
from model.puzzles.letters import tiles_of
from model.speech import Said, Voiced
from model.spelling.words import Word

VERDICTS = {
    "right": N_("Right!"),
    "accents": N_("Nearly: check the accents. It is spelled:"),
    "capitals": N_("Nearly: check the capitals. It is spelled:"),
    "punctuation": N_("Nearly: check the punctuation. It is spelled:"),
    "wrong": N_("Not quite. It is spelled:"),
    "skipped": N_("Skipped. It is spelled:"),
}
FITS_TOO = N_("That fits too, but I mean another word.")
FROM_EARLIER = N_("From an earlier lesson")
TELL_THE_TEACHER = N_("Tell your teacher. The test will wait.")
MOST_DIFFERENCES_TOLD = 3
# Letters go to the voice as capitals, which it names. These have no capital of their own.
NAMES = {
    # Translators: the voice says these when it spells a word, and in "After letter 3 comes a
    # space".
    " ": N_("a space"),
    "-": N_("a hyphen"),
    "'": N_("an apostrophe"),
    "’": N_("an apostrophe"),
    ".": N_("a dot"),
    "ß": N_("sharp S"),
    "ς": N_("final sigma"),
    "ı": N_("dotless I"),
}


def spelled(text: str) -> str:
    return ", ".join(map(_name, tiles_of(text)))


def aloud(word: Word, otherwise: str = "") -> Said:
    """The word for a voice of its own language. The program's voice reads only its own."""
    is_ours = word.said_in == in_force().code
    return Said(word.text.lower(), word.said_in, word.text if is_ours else otherwise)


def heading_of(marking: Marking) -> str:
    return _(VERDICTS[marking.slip or marking.verdict])


def verdict(word: Word, marking: Marking) -> str:
    if marking.right:
        return _(VERDICTS["right"])
    heading = heading_of(marking)
    return Voiced(f"{heading} {word.text}", heading, aloud(word), *correction(word, marking))


def correction(word: Word, marking: Marking) -> tuple[str, ...]:
    return differences(marking.letters) or (
        _("Letter by letter: {letters}.").format(letters=spelled(word.text)),
    )


def outcome(marking: Marking) -> str:
    # Translators: this and the next two follow a word of a finished test, as in "3. otter: right".
    typed = _("you typed {typed}").format(typed=marking.typed)
    if marking.verdict == "skipped":
        return _("skipped")
    return _("right") if marking.right else typed


def line_of_marks(number: int, word: Word, marking: Marking) -> str:
    """One word of a finished test."""
    told = (_("Right."),) if marking.right else correction(word, marking)
    named = aloud(word, spelled(word.text) if marking.right else "")
    return Voiced(
        f"{number}. {word.text}: {outcome(marking)}",
        _("Word {number}.").format(number=number),
        named,
        *told,
    )


def encouragement(right: int, asked: int) -> str:
    """Every round that was seen to its end earns one."""
    if right == asked:
        return _("Every word right!")
    return _("Well done!") if 2 * right >= asked else _("Good try!")


def differences(letters: Sequence[Letter]) -> tuple[str, ...]:
    """For those who cannot see the tiles: what differs, if that is brief, and then every letter."""
    told: list[str] = []
    count = 0
    for letter in letters:
        count += letter.wanted.isalnum()
        if letter.state != "same":
            names = {"wanted": _name(letter.wanted), "typed": _name(letter.typed)}
            told.append(_difference(letter, count).format(number=count, **names))
    whole = spelled("".join(letter.wanted for letter in letters))
    brief = told if len(told) <= MOST_DIFFERENCES_TOLD else []
    return (*brief, _("Letter by letter: {letters}.").format(letters=whole)) if whole else ()


def _difference(letter: Letter, count: int) -> str:
    """The sentence for it, where it comes after so many letters or is the last of them."""
    if letter.state == "extra":
        if count:
            return _("After letter {number}, take out {typed}.")
        return _("At the start, take out {typed}.")
    if letter.state == "wrong" and _name(letter.wanted) == _name(letter.typed):
        if letter.wanted.isupper():
            return _("Letter {number} is a capital {wanted}.")
        return _("Letter {number} is a small {wanted}.")
    if letter.wanted.isalnum():
        if letter.typed:
            return _("Letter {number} is {wanted}, not {typed}.")
        return _("Letter {number} is {wanted}, which was left out.")
    if letter.typed and count:
        return _("After letter {number} comes {wanted}, not {typed}.")
    if letter.typed:
        return _("At the start comes {wanted}, not {typed}.")
    if count:
        return _("After letter {number} comes {wanted}, which was left out.")
    return _("At the start comes {wanted}, which was left out.")


def _name(tile: str) -> str:
    if tile in NAMES or not tile or tile[0].isalnum():
        return _(NAMES[tile]) if tile in NAMES else tile.upper()
    return unicodedata.name(tile[0], "a sign").lower() if in_force() == ENGLISH else tile
