"""The endings that a vocabulary list puts after a slash, as in `alto/a` and `heureux/euse`."""

from __future__ import annotations

import re

# Each ending, and a pattern for the end of the word that it replaces. An empty match adds it.
REPLACES = {
    "a": "[oey]?",
    "as": "[oe]s",
    "os": "o",
    "e": "(?<=[^aeou])[oy]|(?<=zz|ch|ll)i|",
    "es": "s?",
    "s": "",
    "i": "[oe]",
    "ra": "r",
    "na": "n",
    "esa": "[eé]s",
    "essa": "e",
    "triz": "tor",
    "ne": "(?<=n)",
    "nne": "n",
    "enne": "en",
    "ienne": "ien",
    "le": "(?<=l)",
    "te": "(?<=t)",
    "se": "(?<=eu)[xr]|(?<=s)",
    "euse": "eu[xr]",
    "trice": "teur|tore",
    "rice": "eur|ore",
    "ve": "f",
    "ive": "if",
    "ère": "er",
    "ière": "ier",
    "in": "(?<=er|or|nt|st|nd)",
    "innen": "(?<=er)",
    "á": "ý",
    "é": "ý",
    "ая": "[ыио]й",
    "ое": "[ыио]й",
    "ые": "[ыо]й",
    "ή": "ός",
    "ό": "ός",
    "η": "ος",
    "α": "ος",
    "ο": "ος",
}
# Spanish drops a last syllable's accent when another syllable follows: alemán, alemana.
LAST_ACCENT = re.compile("[áéíó](?=[ns]a$)")
UNACCENTED = str.maketrans("áéíó", "aeio")


def with_ending(word: str, ending: str) -> str:
    """The word's other form, or "" if that is no ending of it."""
    ending = ending.removeprefix("-")
    replaced = re.search(f"(?:{REPLACES[ending]})$", word) if ending in REPLACES else None
    if not replaced:
        return ""
    joined = word[: replaced.start()] + ending
    return LAST_ACCENT.sub(lambda vowel: vowel[0].translate(UNACCENTED), joined)
