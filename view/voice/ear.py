"""Rewords what is written for the eye so that it makes sense to the ear.

Speech engines skip blanks, spell out capitals and take the letter A for the article. Each step
of `for_the_ear` mends one such habit.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from controller.pages.key_names import name_of_key
from model.language import N_, _, ngettext
from model.puzzles.letters import BLANK, tiles_of
from model.speech import Said, Voiced
from view.voice.amounts import spoken_amounts
from view.voice.engine import LONGEST_SPEECH, only_words, own_language

# Where Unicode's own name for a character is not the everyday one.
CHARACTER_NAMES = {
    # Translators: these are the voice's names for characters that are typed.
    " ": N_("space"),
    "\t": N_("tab"),
    "\n": N_("new line"),
    "\r": N_("new line"),
    ".": N_("dot"),
    "-": N_("hyphen"),
    "_": N_("underscore"),
    "’": N_("apostrophe"),
    '"': N_("quote"),
    "/": N_("slash"),
    "\\": N_("backslash"),
    "@": N_("at sign"),
    "*": N_("star"),
    "|": N_("bar"),
}
# An English voice skips these letters or says them wrongly, and Unicode's names are no better.
LETTER_NAMES = {
    "Æ": "A E, joined",
    "Λ": "lambda",
    "Ξ": "zai",
    "А": "ah",
    "Д": "dee",
    "Ђ": "soft jee",
    "Ѓ": "soft ghe",
    "Е": "yeh",
    "Ё": "yo",
    "Є": "Ukrainian yeh",
    "Ѕ": "d'zee",
    "И": "ee",
    "І": "dotted ee",
    "Й": "short ee",
    "Ј": "yot",
    "Љ": "soft el",
    "Њ": "soft en",
    "С": "ess",
    "Ћ": "soft che",
    "Ќ": "soft ka",
    "У": "oo",
    "Ў": "short oo",
    "Џ": "hard jee",
    "Щ": "schcha",
    "Ы": "yery",
    "Э": "eh",
}
# A Spanish voice takes these for the words "y" and "o", which sound like I and O.
SPANISH_LETTER_NAMES = {"Y": "i griega", "Ó": "o acentuada"}
KEY_NAMES = {
    # Translators: this and the next two are how the voice says the keys Ctrl, Esc and Del.
    "Ctrl": N_("Control"),
    "Esc": N_("Escape"),
    "Del": N_("Delete"),
    "Cmd": "Command",
    "PgUp": "Page Up",
    "PgDn": "Page Down",
    "⌘": "Command+",
}
ARROWS = {"←": N_("left arrow"), "→": N_("right arrow"), "↑": N_("up arrow"), "↓": N_("down arrow")}
SIGN_KEYS = {"+": N_("plus"), "-": N_("minus"), "−": N_("minus"), "=": N_("equals")}
INITIALS = ("DNA", "EUR", "OK", "UFO", "UK", "USA", "USB", "USD", "UTF")
# After the letter A come words like these. After the article they never do.
AFTER_THE_LETTER = r"(?:appears|is|was|has|costs|and|or|to|for|again|button|key)\b"
PAUSES = ".,;:!?"


def for_the_ear(text: str) -> str:
    lines = [line for line in map(only_words, text[:LONGEST_SPEECH].splitlines()) if line]
    text = " ".join([*(with_pause(line) for line in lines[:-1]), *lines[-1:]])
    text = spoken_amounts(_keys(spelled_blanks(_lone_letters(text))))
    text = re.sub(r" ?(?:==?>|[·•|]) ?", ", ", text)
    text = _capitals(text if own_language() else _letter_a(text))
    return " ".join(text.split())


def as_sentences(lines: Iterable[str]) -> str:
    """Several lines as one speech, worded for the ear, with a pause after each."""
    return for_the_ear("\n".join(lines))


def as_speech(lines: Sequence[str]) -> str | list[Said]:
    """As `as_sentences`, but what is in another language is left for that language's voice."""
    if not any(isinstance(line, Voiced) for line in lines):
        return as_sentences(lines)
    parts = (
        part
        for line in lines
        for part in (line.parts if isinstance(line, Voiced) else [Said(line)])
    )
    speech: list[Said] = []
    for language, alike in groupby(parts, lambda part: part.language):
        if language:
            speech += [part._replace(otherwise=for_the_ear(part.otherwise)) for part in alike]
        elif text := as_sentences(part.text for part in alike):
            speech.append(Said(text))
    return speech


def spoken_character(character: str) -> str:
    """One character, as it is echoed when typed or named on a tile."""
    if character in CHARACTER_NAMES:
        return _(CHARACTER_NAMES[character])
    character = unicodedata.normalize("NFC", character)
    if own_language() == "es" and character.upper() in SPANISH_LETTER_NAMES:
        return SPANISH_LETTER_NAMES[character.upper()]
    if own_language():  # Its voice has names of its own for them.
        return character.upper() if len(character.upper()) == 1 else character
    if character.isascii() and character.isalnum():
        return character.upper()
    name = unicodedata.name(character[0], "") if character else ""
    if letter := re.fullmatch(r"(?:LATIN|GREEK|CYRILLIC) \w+ LETTER (.+?)(?: WITH (.*))?", name):
        plain = letter[1] if len(letter[1]) == 1 else letter[1].lower()
        usual = f"{plain}, with {letter[2].lower()}" if letter[2] else plain
        return LETTER_NAMES.get(character[0].upper(), usual)
    return character if character[:1].isalnum() else name.lower()


def spoken_words(board: str, name: Callable[[str], str] = spoken_character) -> list[str]:
    """One item for each word of a masked phrase. A word that shows whole is said, then spelled."""
    words = only_words(board).split()
    return [
        f"{word.lower()}, {_spelled(word, name)}"
        if BLANK not in word and _count_letters(word) > 1
        else _spelled(word, name)
        for word in words
    ]


def _count_letters(word: str) -> int:
    return sum(tile == BLANK or tile[0].isalpha() for tile in tiles_of(word))


def _spelled(word: str, name: Callable[[str], str]) -> str:
    """`3 letters: T, blank, E`."""
    names = [
        # Translators: the voice says this for a gap, where a letter or a word is missing.
        _("blank") if tile == BLANK else (name if tile[0].isalpha() else spoken_character)(tile)
        for tile in tiles_of(word)
    ]
    count = _count_letters(word)
    if not count:
        return ", ".join(names)
    tiles = _("all blank") if count > 1 and set(word) == {BLANK} else ", ".join(names)
    told = ngettext("{count} letter: {letters}", "{count} letters: {letters}", count)
    return told.format(count=count, letters=tiles)


def with_pause(words: str) -> str:
    return words if words.endswith(tuple(PAUSES)) else f"{words}."


def _lone_letters(text: str) -> str:
    """Name a letter that is spoken of, so that Ñ is not heard as N, nor Σ as nothing at all."""

    def named(match: re.Match[str]) -> str:
        return spoken_character(match[0]) if match[0].isupper() else match[0]

    if own_language() == "es":  # Not the word "Y", as in "Y luego" or "PAN Y SAL".
        text = re.sub(r"(?<=[\w,:] )[YÓ](?!\w| [A-ZÁÉÍÓÚÑ_])|(?<!\S)[YÓ](?=[,.]|$)", named, text)
    letter = r"[^\W\x00-\x7f]"
    in_a_sentence = rf"(?<!\S){letter}(?=[,.](?!\S)| {AFTER_THE_LETTER})"
    return re.sub(rf"{in_a_sentence}|(?<=[:,] ){letter}$", named, text)


def spelled_blanks(text: str, name: Callable[[str], str] = spoken_character) -> str:
    """Spell each word that has blanks, with a pause on either side."""
    said: list[str] = []
    after_blanks = False
    for word in text.split():
        # A board has only capitals, so "my_list" is just a name.
        has_blanks = BLANK in word and not re.search("[a-zα-ωа-я]", word)
        if said and (has_blanks or after_blanks):
            said[-1] = with_pause(said[-1])
        tiles = word.rstrip(PAUSES)
        said.append(
            _spelled(tiles, name) + word[len(tiles) :] if has_blanks else word.replace(BLANK, " ")
        )
        after_blanks = has_blanks
    return " ".join(said)


def _keys(text: str) -> str:
    def chord(match: re.Match[str]) -> str:
        key = match[2] if match[2].isalnum() else spoken_character(match[2])
        return match[1].replace("+", " ") + (_(SIGN_KEYS.get(match[2], "")) or key)

    names = {name_of_key(key): _(name) for key, name in KEY_NAMES.items()}
    names |= {arrow: f" {_(name)} " for arrow, name in ARROWS.items()}
    keys = "|".join(rf"\b{key}\b" if key.isalpha() else re.escape(key) for key in names)
    held = (_("Control"), name_of_key("Shift"), "Command", "Alt", "Option")
    text = re.sub(keys, lambda key: names[key[0]], text)
    text = re.sub(rf"\b((?:(?:{'|'.join(map(re.escape, held))})\+)+)(\w+|\S)", chord, text)
    return re.sub(r"\bF([0-9]{1,2})\b", r"F \1", text)


def _letter_a(text: str) -> str:
    """A comma after the letter A keeps it from being said as the article."""
    inside_a_sentence = r"(?<=[a-z,] )A(?= [a-z])"
    return re.sub(rf"{inside_a_sentence}|(?<![\w'’-])A(?= {AFTER_THE_LETTER})", "A,", text)


def _capitals(text: str) -> str:
    def quieter(match: re.Match[str]) -> str:
        word = match[0]
        has_no_vowel = re.fullmatch("[^AEIOUY]+", word) is not None and word.isascii()
        is_the_country = word == "US" and text[match.end() : match.end() + 2].islower()
        is_spelled = len(word) == 1 or has_no_vowel or word in INITIALS or is_the_country
        return word.lower() if word.isupper() and not is_spelled else word

    return re.sub(r"[^\W\d]+(?:['’][^\W\d]+)*", quieter, text)
