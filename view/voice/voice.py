"""The voice: it says the newest thing that it was given, on a thread of its own.

The window only ever leaves a request, so an engine that is slow or hung cannot hold it up. The
thread watches the engine while there is speech, and otherwise sleeps until the next request.
"""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress

from model.language import N_, _
from model.media.wav import LONGEST_SECONDS, plain_samples, plain_wav
from model.puzzles.alphabets import ALPHABETS
from model.speech import Said
from view.voice.engine import Engine, SpeechFailure, best_tag, only_words, own_language
from view.voice.speaker import Speaker, Spoken, Unheard

if sys.platform == "win32":
    from view.voice.sapi import Sapi as system_engine  # noqa: N813
else:
    from view.voice.programs import installed_program as system_engine

PACES = {"slowest": -2, "slow": -1, "normal": 0, "fast": 1, "fastest": 2}
NO_ENGINE = N_("There is no voice on this computer.")
WHAT_TO_INSTALL = "For a voice, install espeak-ng or speech-dispatcher."
NO_RECORDING = N_("The recording of this word cannot be played.")
NO_LANGUAGE = N_(
    "This list does not say which language it is in, so no voice can be chosen for it."
)
WHERE_TO_ADD = {
    "win32": " Voices are added in Windows' Settings, under Time & language, Speech.",
    "darwin": " Voices are added in System Settings, under Accessibility.",
}
WATCH_SECONDS = 0.03
# Longer than even the slowest voice needs. After that, nobody waits for the engine any more.
SECONDS_TO_BEGIN = 3.0
SECONDS_PER_CHARACTER = 0.2


class Voice:
    def __init__(self, engine: Engine | None = None) -> None:
        self._engine: Engine | None = engine or system_engine()
        self.problem = "" if self._engine else _(NO_ENGINE)  # One sentence, fit for a child.
        self.detail = "" if self._engine else WHAT_TO_INSTALL  # Of the last problem, for About.
        self._speaker = Speaker(self._engine)
        self._pace = 0
        self._changed = threading.Condition()
        self._request: list[Said] | None = None  # Empty asks for silence.
        self._own = ""  # The language of the request's own words.
        self._tags: Sequence[str] = ()
        self._preferred: Sequence[str] = ()
        self._tags_are_wanted = False
        self._tags_are_known = threading.Event()
        self._speaking_until = 0.0
        self._closed = False
        self._thread: threading.Thread | None = None

    @property
    def speaking(self) -> bool:
        """True from `say` until the speech ends, is stopped, fails or is long overdue."""
        return time.monotonic() < self._speaking_until

    def say(self, speech: str | Sequence[Said]) -> None:
        """Speak what is already worded for the ear, in place of any older speech.

        A part whose language has no voice here is never given to another language's voice.
        """
        given = [Said(speech)] if isinstance(speech, str) else speech
        safe = (
            part._replace(text=only_words(part.text), otherwise=only_words(part.otherwise))
            for part in given
        )
        parts = [part for part in safe if part.recording or (part.text and self._engine)]
        with self._changed:
            if self._closed or not (parts or self._thread):
                return
            length = sum(max(len(part.text), len(part.otherwise)) for part in parts)
            allowed = SECONDS_TO_BEGIN * len(parts) + SECONDS_PER_CHARACTER * length
            if recordings := sum(bool(part.recording) for part in parts):
                allowed += LONGEST_SECONDS * recordings
                self.problem = ""  # The voice's trouble is not theirs.
            self._speaking_until = time.monotonic() + allowed if parts else 0.0
            self._request, self._own = parts, own_language()
            self._wake()

    def why_not_in(self, language: str, wait_seconds: float = 0) -> str | None:
        """Why a language cannot be spoken, or "" if it can. None until the system has answered."""
        if self._engine is None:
            return _(NO_ENGINE)
        language = language or own_language()
        if language not in (*ALPHABETS, own_language()):
            return _(NO_LANGUAGE)
        if not language:
            return ""
        with self._changed:
            self._tags_are_wanted = not self._tags_are_known.is_set()
            self._wake()
        if not self._tags_are_known.wait(wait_seconds):
            return None
        if best_tag(language, self._tags):
            return ""
        name = _(ALPHABETS[language].name) if language in ALPHABETS else language
        problem = _("This computer has no {language} voice.").format(language=name)
        self.detail = problem + WHERE_TO_ADD.get(sys.platform, "")
        return problem

    def why_not(self, part: Said, wait_seconds: float = 0) -> str | None:
        """The same for one part of a speech. A recording needs no voice."""
        return "" if part.recording else self.why_not_in(part.language, wait_seconds)

    def stop(self) -> None:
        self.say("")

    def set_rate(self, name: str) -> None:
        """Use one of `PACES` from the next speech on."""
        self._pace = PACES[name]

    def close(self) -> None:
        with self._changed:
            self._closed, self._speaking_until = True, 0.0
            self._changed.notify()
        if self._thread:
            self._thread.join(1)

    def _wake(self) -> None:
        self._changed.notify()
        if self._thread is None and not self._closed:
            self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
            self._thread.start()

    def _work(self) -> None:
        while not self._closed:
            request = self._next_request()
            if self._tags_are_wanted:
                self._find_voices()
            try:
                if request is not None:
                    self._take(request)
                elif not (self.speaking and self._speaker.is_done()):
                    continue
                if self._request is None and not self._speaker.go_on():
                    # Only speech that was heard to its end shows that a problem is over.
                    self._speech_ended(problem="" if request is None else self.problem)
            except Unheard as failure:
                self.detail = failure.detail
                self._speech_ended(problem=str(failure))
        self._speaker.close()

    def _take(self, request: list[Said]) -> None:
        if any(part.recording for part in request):
            self._speaker.take([])  # Fetching one may be slow, and older speech should end now.
        parts = (self._as_played(part) for part in request)
        self._speaker.take([part for part in parts if part])

    def _as_played(self, part: Said) -> Spoken | bytes | None:
        """Its recording if that is sound, and otherwise its text with a voice for it."""
        if part.recording and (samples := plain_samples(part.recording())):
            return plain_wav(samples)
        if part.language or self._own:
            self._find_voices()
        preferred = [*part.regions.split(), *self._preferred]
        tag = best_tag(part.language, self._tags, preferred) if part.language else ""
        if part.recording and not tag:
            raise Unheard(
                _(NO_RECORDING), "A recording is damaged, or its lesson cannot be reached."
            )
        text = part.text if tag or not part.language else part.otherwise
        if self._own and not tag:
            tag = best_tag(self._own, self._tags, self._preferred)
            text = text if tag else ""
        return Spoken(text, self._pace, tag) if text and self._engine else None

    def _find_voices(self) -> None:
        if self._engine and not self._tags_are_known.is_set():
            with suppress(SpeechFailure, OSError):  # Then no language has a voice.
                self._tags, self._preferred = self._engine.tags(), self._engine.preferred()
            self._tags_are_known.set()
        self._tags_are_wanted = False

    def _next_request(self) -> list[Said] | None:
        """The newest request, or None when it is time to look at the engine again."""
        with self._changed:
            if self._request is None and not (self._closed or self._tags_are_wanted):
                self._changed.wait(WATCH_SECONDS if self.speaking else None)
            request, self._request = self._request, None
            return None if self._closed else request

    def _speech_ended(self, problem: str) -> None:
        with self._changed:
            self.problem = problem
            if self._request is None:  # Otherwise newer speech is about to begin.
                self._speaking_until = 0.0
