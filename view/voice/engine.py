"""What a speech engine promises, and the text that is safe to hand to one."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Protocol

NO_ANSWER = "The voice on this computer does not answer."
LONGEST_SPEECH = 20_000
# The voices that suit a language, best first. Any other goes by its own code, so needs no row.
SUITABLE = {"en": ("en-us", "en-gb", "en"), "no": ("nb", "no", "nn"), "sr-Latn": ("sr",)}


class SpeechFailure(Exception):
    """The engine could not speak. Its text tells an adult why."""


class Engine(Protocol):
    """Every call comes from the voice's own thread, and may raise `SpeechFailure`."""

    def tags(self) -> Sequence[str]:
        """The languages that it has a voice for, such as `fr-CA`, the better voices first."""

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


def best_tag(language: str, tags: Sequence[str]) -> str:
    """The voice for a language, or "". France's French is first choice, and any region will do."""
    for wanted in SUITABLE.get(language, (f"{language}-{language}", language)):
        for tag in tags:
            if f"{tag.lower()}-".startswith(f"{wanted}-"):
                return tag
    return ""


def only_words(text: str) -> str:
    """One line, without what an engine could take as a command: control characters and [[..]]."""
    kept = (ch for ch in text[:LONGEST_SPEECH] if unicodedata.category(ch) != "Cf")
    spaced = (" " if ch in "[]" or unicodedata.category(ch) in ("Cc", "Cs") else ch for ch in kept)
    return " ".join("".join(spaced).split())
