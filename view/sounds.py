"""Four short sounds, worked out from their notes and played in the background.

A sound never carries news alone, so where there is no player or no device there is only silence.
"""

from __future__ import annotations

import io
import math
import threading
import time
from collections.abc import Callable
from functools import cache

SAMPLES_PER_SECOND = 22_050
LOUDEST = 9000  # Of 32,767: other people share the room.
FADE_IN_SECONDS = 0.003  # A note that starts at full strength clicks.
LONGEST_SECONDS, REST_AFTER_FAILURE_SECONDS = 5, 30

# Each note is a pitch in hertz and a length in seconds.
TUNES = {
    "tick": ((1400, 0.02),),
    "ding": ((1047, 0.25),),
    "miss": ((233, 0.12), (175, 0.22)),
    "win": ((523, 0.11), (659, 0.11), (784, 0.11), (1047, 0.4)),
}


@cache
def wav_bytes(name: str) -> bytes:
    """The sound as a WAV file."""
    import struct  # Sounds are off at first, so the start does not wait for these.
    import wave

    samples = [sample for pitch, seconds in TUNES[name] for sample in _note(pitch, seconds)]
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, SAMPLES_PER_SECOND, len(samples), "NONE", ""))
        wav.writeframes(struct.pack(f"{len(samples)}h", *samples))
    return file.getvalue()


def _note(pitch: float, seconds: float) -> list[int]:
    """A tone with a little of its octave, which dies away like a struck bar."""
    samples = []
    for step in range(round(seconds * SAMPLES_PER_SECOND)):
        moment = step / SAMPLES_PER_SECOND
        strength = min(1, moment / FADE_IN_SECONDS) * (1 - moment / seconds) ** 2
        angle = math.tau * pitch * moment
        tone = 0.8 * math.sin(angle) + 0.2 * math.sin(2 * angle)
        samples.append(round(LOUDEST * strength * tone))
    return samples


def play_wav(wav: bytes) -> bool:
    """Play a sound to its end. Returns whether it could be played."""
    from view.audio import Playback

    playback, deadline = Playback(wav), time.monotonic() + LONGEST_SECONDS
    try:
        while not playback.is_done() and time.monotonic() < deadline:
            time.sleep(0.01)
    except OSError:
        return False
    finally:
        playback.stop()
    return True


class Sounds:
    """Plays one sound at a time. Only the newest waits its turn, so none comes long after."""

    def __init__(self, player: Callable[[bytes], bool] = play_wav) -> None:
        self._player = player
        self._lock = threading.Lock()
        self._waiting = ""
        self._thread: threading.Thread | None = None
        self._silent_until = 0.0

    def play(self, name: str) -> None:
        """Start one of `TUNES`, without waiting for it."""
        if name not in TUNES:
            raise KeyError(name)
        with self._lock:
            is_late_tick = name == "tick" and self._thread is not None
            if not is_late_tick and time.monotonic() >= self._silent_until:
                self._waiting = name
                if self._thread is None:
                    self._thread = threading.Thread(target=self._work, name="sounds", daemon=True)
                    self._thread.start()

    def close(self) -> None:
        """Let the sound that is playing end, and play no more."""
        with self._lock:
            self._waiting, self._silent_until, thread = "", math.inf, self._thread
        if thread:
            thread.join(1)

    def _work(self) -> None:
        while name := self._take_waiting():
            if not self._player(wav_bytes(name)):
                rest_until = time.monotonic() + REST_AFTER_FAILURE_SECONDS
                with self._lock:
                    self._waiting, self._silent_until = "", max(self._silent_until, rest_until)

    def _take_waiting(self) -> str:
        with self._lock:
            name, self._waiting = self._waiting, ""
            if not name:
                self._thread = None
            return name
