"""Which characters are guessed, by which letter, and when two phrases count as the same."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

VOWELS = "AEIOU"
CONSONANTS = "BCDFGHJKLMNPQRSTVWXYZ"
BLANK = "_"

WRITTEN_OUT = str.maketrans({"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ĳ": "IJ"})


def board_spelling(text: str) -> str:
    """Capitals with their accents, single spaces, and ß, Æ and Œ written out."""
    capitals = unicodedata.normalize("NFC", text.upper())
    return " ".join(capitals.translate(WRITTEN_OUT).split())


@lru_cache(maxsize=2048)
def plain_letter(tile: str) -> str:
    """The letter from A to Z that uncovers `tile`, or "" for one that shows from the start."""
    # Unicode's names cover the letters that have no separate accent to strip, such as Ł and Ø.
    name = unicodedata.name(tile[0], "").replace("LETTER ETH", "LETTER D")
    match = re.fullmatch(r"LATIN (?:CAPITAL|SMALL) LETTER ([A-Z])(?: WITH (?!SMALL).*)?", name)
    return match[1] if match else ""


def tiles_of(phrase: str) -> list[str]:
    """One item a tile: a character, with any accents that Unicode cannot join to it."""
    tiles: list[str] = []
    for character in phrase:
        if tiles and unicodedata.combining(character):
            tiles[-1] += character
        else:
            tiles.append(character)
    return tiles


def single_letter(typed: str) -> str:
    """The letter from A to Z that was typed, with or without an accent. "" for anything else."""
    tiles = tiles_of(typed.strip())
    return plain_letter(tiles[0]) if len(tiles) == 1 else ""


def letters_of(phrase: str) -> list[str]:
    """The plain letter of each tile that has to be guessed."""
    return [letter for letter in map(plain_letter, phrase) if letter]


def masked(phrase: str, guessed: str) -> str:
    """The phrase with a blank for each letter that is still hidden."""
    return "".join(
        BLANK if plain_letter(tile) and plain_letter(tile) not in guessed else tile
        for tile in tiles_of(phrase)
    )


def essence(text: str) -> str:
    """What a solve is judged by: no case, accents, punctuation or spacing, and AND for &."""
    spelled = board_spelling(text).replace("&", "AND")
    return "".join(plain_letter(each) or each for each in spelled if each.isalnum() and each != "ʼ")
