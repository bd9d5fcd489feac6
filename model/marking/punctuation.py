"""What in an entry is punctuation, and not spelling. That includes a sentence's first capital."""

from __future__ import annotations

import re
from collections.abc import Sequence

QUOTES = '"“”„«»‹›‚'
# A dot, comma or colon between digits belongs to the number.
MARK = re.compile(rf"[;!?¡¿…{QUOTES}·。、，！？؟،]|(?<!\d)[.,:]|[.,:](?!\d)")
# Single quotation marks come in pairs, unlike the apostrophes of dogs' and rock 'n' roll.
SINGLE_QUOTES = re.compile(r"(?<!\w)(['‘‚])\S.+?(['’‘])(?!\w)")
SENTENCE_END = re.compile(rf"[.!?…;。！？؟][\s{QUOTES}'’)]*$")  # The Greek question mark is ;
FIRST_LETTER = re.compile(rf"(?:^|[.!?…] |[¡¿]|[,:] [{QUOTES}'‘])\W*(\w)")
# Their capitals are spelling, wherever they stand.
ABBREVIATION = r"(?:[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]*|Prof|Sra|Srta|Mme|Mlle|Sig)\."
ALWAYS_CAPITAL = re.compile(rf"I(?:['’]\w+)?\b|{ABBREVIATION}")
AFTER_ABBREVIATION = re.compile(rf"\b{ABBREVIATION} $")


def ends_a_sentence(entry: str) -> bool:
    return bool(SENTENCE_END.search(entry))


def places_of_marks(tiles: Sequence[str]) -> set[int]:
    text = _one_character_each(tiles)
    quotes = {pair.start(side) for pair in SINGLE_QUOTES.finditer(text) for side in (1, 2)}
    return quotes | {found.start() for found in MARK.finditer(text)}


def sentence_starts(tiles: Sequence[str], language: str) -> set[int]:
    """The places of the letters that are capitals only because a sentence begins there."""
    text = _one_character_each(tiles)
    runs_on = re.match(r"\w+, (\w)", text)  # As in "Yes, please".
    if not (ends_a_sentence(text) or (runs_on and runs_on[1].islower())):
        return set()
    return {
        place
        for place in (found.start(1) for found in FIRST_LETTER.finditer(text))
        if not AFTER_ABBREVIATION.search(text[:place]) and not _is_spelling(text[place:], language)
    }


def _is_spelling(text: str, language: str) -> bool:
    found = ALWAYS_CAPITAL.match(text)
    return bool(found and (language in ("", "en") or found[0].endswith(".")))


def _one_character_each(tiles: Sequence[str]) -> str:
    return "".join(tile[0] for tile in tiles)
