"""Gives the parts of one speech to the engine or the loudspeaker in turn, so that none overlap.

Only the voice's own thread uses it.
"""

from __future__ import annotations

from typing import NamedTuple

from model.language import N_, _
from view.audio import Playback
from view.voice.engine import Engine, SpeechFailure

CANNOT_SPEAK = N_("The voice is not working on this computer.")
CANNOT_PLAY = N_("The sound is not working on this computer.")


class Spoken(NamedTuple):
    text: str
    pace: int
    tag: str


class Unheard(Exception):
    """Its text is fit for a child, and its `detail` is for an adult."""

    def __init__(self, problem: str, detail: object) -> None:
        super().__init__(problem)
        self.detail = str(detail)


class Speaker:
    def __init__(self, engine: Engine | None) -> None:
        self._engine = engine
        self._to_come: list[Spoken | bytes] = []
        self._playback: Playback | None = None
        self._has_recording = False

    def take(self, parts: list[Spoken | bytes]) -> None:
        """In place of older speech. A part is either text or a WAV file."""
        self._end_playback()
        self._to_come = parts
        self._has_recording = any(isinstance(part, bytes) for part in parts)
        if self._engine and not parts:  # Otherwise its next text cuts off the last.
            self._engine.stop()

    def go_on(self) -> bool:
        """Begin the next part. False if there is none."""
        self._end_playback()
        if not self._to_come:
            return False
        part = self._to_come.pop(0)
        if isinstance(part, bytes):
            self._playback = Playback(part)
        elif self._engine:
            try:
                self._engine.start(*part)
            except (SpeechFailure, OSError) as failure:
                self._voice_failed(failure)
                return self.go_on()
        return True

    def is_done(self) -> bool:
        """Whether the part that was begun has ended."""
        try:
            sounding = self._playback or self._engine
            return not sounding or sounding.is_done()
        except (SpeechFailure, OSError) as failure:
            if self._playback:
                self._end_playback()
                raise Unheard(_(CANNOT_PLAY), failure) from failure
            self._voice_failed(failure)
            return True

    def close(self) -> None:
        self._end_playback()
        if self._engine:
            self._engine.close()

    def _voice_failed(self, failure: Exception) -> None:
        if not self._has_recording:  # A recording is heard whatever becomes of the words around it.
            raise Unheard(_(CANNOT_SPEAK), failure) from failure

    def _end_playback(self) -> None:
        if self._playback:
            self._playback.stop()
        self._playback = None
