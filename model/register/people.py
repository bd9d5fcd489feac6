"""What a pupil's name looks like, and what the other lines of a register do."""

from __future__ import annotations

import re

from model.names import LONGEST_NAME

NUMBERING = re.compile(r"^(?:\d{1,4}[.):]?\s+|\d{1,4}[.)]|[-*•]\s*)")
# A letter first, and then nothing that belongs to an address, a date or a remark.
NAME = re.compile(r"(?=.{2})[^\W\d_][^@:=/]*")
HONORIFIC = re.compile(r"^(?:Mr|Mrs|Ms|Mx|Miss|Master|Dr)\b\.?\s+")
# A title or a total. Such a word with more letters, as in Classen, may be a name.
TITLE_OR_TOTAL = re.compile(
    r"(?:class|year|grade|form|group|room|period|teacher|total|printed|page|classe|klasse)"
    r"(?:\s*[\d:]|\s+(?:list|of|on|pupils|students)\b)|(?:total|class)$"
    r"|.*\b(?:register|roster|class list|school|academy)\b",
    re.IGNORECASE,
)
# A mark book's own rows, and the accounts with which a teacher sees a course as a pupil does.
NOBODY = re.compile(
    r"date|due date|(?:max\w* )?(?:points|marks|score)(?: possible)?|out of"
    r"|(?:class |overall )?(?:average|mean|median)"
    r"|(?:test|demo|sample|zz\w*) (?:student|pupil|user|account)\W*\d*|student test|.*_previewuser",
    re.IGNORECASE,
)
ADULT = re.compile(
    r"(?:Mrs|Dr)\b.*|(?:Mr|Ms|Mx|Miss)\.? (?:\w\.? )?\S+|.*\((?i:teacher|ta|staff|host)\)"
)
OTHER_ROLE = re.compile(
    r"\b(?:teachers?|editingteacher|instructor|ta|aide|assistant|staff|faculty|admin\w*|manager"
    r"|designer|observer|proctor|organi[sz]er|owner|parents?|guardian|relative|lehrer\w*"
    r"|lehrkraft|enseignante?|professeur|profesora?|docent"
    r"|tobedeleted|inactive|withdrawn|dropped|left|leaver|archived)\b",
    re.IGNORECASE,
)
GROUP_HEADING = re.compile(
    r"(?:class|group|set) (?:\w+)(?<!list):?|\w+ (?:class|group):?|[^:]{1,30}:", re.IGNORECASE
)


def is_name(text: str) -> bool:
    return bool(NAME.fullmatch(text))


def split_name(whole: str, surname_first: bool | None) -> tuple[str, str]:
    """The forename and the rest. With no word on the order, only a comma turns a name round."""
    before, comma, after = (part.strip() for part in whole.partition(","))
    if comma and is_name(after) and not any(map(str.isdigit, after)):
        return (before, after) if surname_first is False else (after, before)
    if surname_first and not comma:
        surname, _, forename = whole.rpartition(" ")
        return forename, surname
    forename, _, rest = before.partition(" ")  # After any comma came a class, as in Ana Wu, 4B.
    return forename, rest


def split_at_capitals(whole: str) -> tuple[str, str] | None:
    """The forename and surname of `LE GALL Anne`, or None for a name that is not written so."""
    words = whole.split()
    capitals = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    if capitals and len(words[0]) > 1 and "," not in whole:
        return " ".join(words[capitals:]), " ".join(words[:capitals])
    return None


def shortened(name: str) -> str:
    """A name that is too long loses its middle words, and then its end."""
    words = name.split()
    while len(words) > 2 and len(" ".join(words)) > LONGEST_NAME:
        del words[-2]
    return " ".join(words)[:LONGEST_NAME].strip()
