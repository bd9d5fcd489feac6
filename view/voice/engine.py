"""What a speech engine promises, and the text that is safe to hand to one."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Protocol

from model.language import ENGLISH, N_, in_force

NO_ANSWER = N_("The voice on this computer does not answer.")
LONGEST_SPEECH = 20_000
# The voices that suit a language, best first. Any other goes by its own code, so needs no row.
SUITABLE = {"en": ("en-us", "en-gb", "en"), "no": ("nb", "no", "nn"), "sr-Latn": ("sr",)}
# What to try next, where a region has no voice of its own.
NEAREST = {
    **dict.fromkeys(("en-au", "en-ie", "en-in", "en-nz", "en-za"), "en-gb"),
    **dict.fromkeys(("es-ar", "es-cl", "es-co", "es-pe", "es-us"), "es-mx"),
    "es-mx": "es-419",
}


class SpeechFailure(Exception):
    """The engine could not speak. Its text tells an adult why."""


class Engine(Protocol):
    """Every call comes from the voice's own thread, and may raise `SpeechFailure`."""

    def tags(self) -> Sequence[str]:
        """The languages that it has a voice for, such as `fr-CA`, the better voices first."""

    def preferred(self) -> Sequence[str]:
        """The tags of the user's own choice of voice, and of their region."""

    def start(self, text: str, pace: int, tag: str) -> None:
        """Begin to speak, in place of older speech. `pace` runs from -2 to 2; 0 is normal.

        `tag` is one of `tags`, or empty for the usual voice.
        """

    def is_done(self) -> bool:
        """Whether the speech has ended."""

    def stop(self) -> None:
        """Fall silent."""

    def close(self) -> None:
        """Fall silent, and give back whatever was borrowed from the system."""


def best_tag(language: str, tags: Sequence[str], preferred: Sequence[str] = ()) -> str:
    """The voice for a language, or "". Any region will do, but the `preferred` tags come first.

    A tag of another language counts for its region: a Canadian who learns French gets Canada's.
    """
    names = SUITABLE.get(language, (f"{language}-{language}", language))
    liked = [tag.lower().split("-") for tag in preferred]
    liked.sort(key=lambda parts: parts[0] not in names)
    regional = [f"{names[-1]}-{parts[-1]}" for parts in liked if parts[1:]]
    for wanted in (*(each for name in regional for each in (name, NEAREST.get(name))), *names):
        matches = [tag for tag in tags if f"{tag.lower()}-".startswith(f"{wanted}-")]
        if matches:
            return next((tag for tag in matches if tag.lower() == wanted), matches[0])
    return ""


def own_language() -> str:
    """That of the program's own words. Empty for English, which the usual voice reads."""
    return "" if in_force() == ENGLISH else in_force().code


def only_words(text: str) -> str:
    """One line, without what an engine could take as a command: control characters and [[..]]."""
    kept = (ch for ch in text[:LONGEST_SPEECH] if unicodedata.category(ch) != "Cf")
    spaced = (" " if ch in "[]" or unicodedata.category(ch) in ("Cc", "Cs") else ch for ch in kept)
    return " ".join("".join(spaced).split())
