"""What a speech engine promises, and the text that is safe to hand to one."""

from __future__ import annotations

import unicodedata
from typing import Protocol

LONGEST_SPEECH = 20_000


class SpeechFailure(Exception):
    """The engine could not speak. Its text tells the player why."""


class Engine(Protocol):
    """Every call comes from the voice's own thread, and may raise `SpeechFailure`."""

    def start(self, text: str, pace: int) -> None:
        """Begin to speak, in place of older speech. `pace` runs from -2 to 2; 0 is normal."""

    def is_done(self) -> bool:
        """Whether the speech has ended."""

    def stop(self) -> None:
        """Fall silent."""

    def close(self) -> None:
        """Fall silent, and give back whatever was borrowed from the system."""


def only_words(text: str) -> str:
    """One line, without what an engine could take as a command: control characters and [[..]]."""
    kept = (ch for ch in text[:LONGEST_SPEECH] if unicodedata.category(ch) != "Cf")
    spaced = (" " if ch in "[]" or unicodedata.category(ch) in ("Cc", "Cs") else ch for ch in kept)
    return " ".join("".join(spaced).split())
