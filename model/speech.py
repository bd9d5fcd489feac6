"""Speech is made of parts, so that each can be said by a voice of its own language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from model.language import N_, _

UNKNOWN_LANGUAGE = "und"  # The standard code for it. No voice speaks it.
FEW_WORDS = 16  # As many as are spoken unasked, where the rest can wait.
THE_REST = N_("F6 reads the rest.")


class Said(NamedTuple):
    text: str
    language: str = ""  # An alphabet's code. Empty for the program's own words.
    otherwise: str = ""  # What the program's own voice says instead, where that language has none.
    regions: str = ""  # The voices that the class prefers, such as "en-GB fr-CA".
    recording: Callable[[], bytes] | None = None  # Fetches what is played in place of any voice.


class Voiced(str):
    """A line that is shown as it is written, and spoken as its parts."""

    parts: tuple[Said, ...]

    def __new__(cls, text: str, *parts: Said | str) -> Voiced:
        line = super().__new__(cls, text)
        line.parts = tuple(Said(part) if isinstance(part, str) else part for part in parts)
        return line


def in_brief(lines: Iterable[str]) -> tuple[str, ...]:
    """The first lines, whole, up to a few words, and then where to hear any others."""
    brief: list[str] = []
    words = 0
    for line in filter(None, lines):
        words += _words_in(line)
        if brief and words > FEW_WORDS:
            return (*brief, _(THE_REST))
        brief.append(line)
    return tuple(brief)


def if_brief(line: str) -> str:
    """The line or, if it is long, where to hear it."""
    return line if _words_in(line) <= FEW_WORDS else _(THE_REST)


def _words_in(line: str) -> int:
    """As the voice says it, $3.56 is five words."""
    return len(line.split()) + 4 * len(re.findall(r"[$€£][0-9,]+\.[0-9]|,[0-9]+\s?[$€£]", line))
