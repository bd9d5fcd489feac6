"""What a text's script tells: its language, and which of its letters cannot be guessed."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter

from model.puzzles.alphabets import NO_LANGUAGE, TABLE, Alphabet
from model.puzzles.letters import board_spelling, plain_letter

# Russian has every letter of Bulgarian, but it writes Ъ only before Е, Ё, Ю or Я.
BULGARIAN_VOWEL = "(?i)ъ[б-джзк-нп-тф-щ]"

# Their letters join up, run from right to left or stand for whole syllables. The keys are the
# first words of Unicode's names for them.
NOT_FOR_TILES = {
    "CJK": "Chinese or Japanese",
    "HIRAGANA": "Japanese",
    "KATAKANA": "Japanese",
    "HANGUL": "Korean",
    "ORIYA": "Odia",
    **{
        script.upper(): script
        for script in (
            *("Arabic", "Hebrew", "Thai", "Devanagari", "Bengali", "Gurmukhi", "Gujarati"),
            *("Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala"),
        )
    },
}


def script_of(character: str) -> str:
    """Such as LATIN, GREEK or CYRILLIC. "" for anything but a letter."""
    is_letter = unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lo")
    name = unicodedata.name(character, "") if is_letter and character not in "ªº" else ""
    return name.removeprefix("HALFWIDTH ").partition(" ")[0]


def main_script(text: str) -> str:
    """The script of most of the letters, or "" if there are none."""
    scripts: Counter[str] = Counter()
    for character, count in Counter(text).items():
        scripts[script_of(character)] += count
    del scripts[""]
    return max(scripts, key=scripts.__getitem__, default="")


def script_not_for_tiles(text: str) -> str:
    """The name of a script in the text that a board cannot show, such as Arabic, or ""."""
    scripts = () if text.isascii() else map(script_of, dict.fromkeys(text))
    return next((NOT_FOR_TILES[script] for script in scripts if script in NOT_FOR_TILES), "")


def foreign_letters(text: str, alphabet: Alphabet) -> str:
    """The letters that no key of the alphabet uncovers, each once. They show from the start."""
    found = dict.fromkeys(board_spelling(" ".join(dict.fromkeys(text)), alphabet))
    return "".join(each for each in found if script_of(each) and not plain_letter(each, alphabet))


def likeliest_alphabet(text: str) -> tuple[Alphabet, bool]:
    """The alphabet that fits a Greek or Cyrillic text best, and whether it has all its letters.

    Any other text gives `NO_LANGUAGE`, since Latin letters do not tell a language.
    """
    script = "LATIN" if text.isascii() else main_script(text)
    rivals = [each for each in TABLE if script_of(each.letters[0]) == script != "LATIN"]
    if not rivals:
        return NO_LANGUAGE, False
    spelled = board_spelling(" ".join(set(unicodedata.normalize("NFC", text))))
    used = {each for each in spelled if script_of(each) == script}
    # Ў is a letter of Belarusian, and so no mere У with an accent.
    own = {letter for each in rivals for letter in each.letters}

    def lacking(alphabet: Alphabet) -> int:
        return sum(
            each not in alphabet.letters if each in own else not plain_letter(each, alphabet)
            for each in used
        )

    seems_bulgarian = bool(re.search(BULGARIAN_VOWEL, text))
    best = min(rivals, key=lambda each: (lacking(each), seems_bulgarian and each.code != "bg"))
    return best, not lacking(best)


def language_of_script(text: str) -> str:
    """The code of the language that the script leaves no doubt of, or ""."""
    alphabet, has_every_letter = likeliest_alphabet(text)
    return alphabet.code if has_every_letter else ""
