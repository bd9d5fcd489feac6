"""Sound on Linux and macOS, through whichever of the system's programs works."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from model.game import Refusal
from model.media.wav import LONGEST_SECONDS, RATE

PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
RECORDERS = (
    "parecord --raw --format=s16le --channels=1 --rate={rate} --latency-msec=30",
    "pw-record --format=s16 --channels=1 --rate={rate} -",
    "arecord -q -t raw -f S16_LE -c 1 -r {rate}",
)
NOT_ON_A_MAC = (
    "Lame Game cannot record on a Mac. Record each word with another program, save it as a WAV "
    "file, and add the files here."
)
NO_RECORDER = "This computer has no program to record with. Install pulseaudio-utils or alsa-utils."
NO_MICROPHONE = (
    "No microphone was found. Plug one in, choose it in the system's sound settings, and try again."
)


class _Attempts:
    """Runs programs in turn, on a thread, until one works or it is stopped."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._is_stopped = False

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            if self._process:
                self._process.kill()

    def _each(self, commands: list[list[str]]) -> Iterator[subprocess.Popen[bytes]]:
        for command in commands:
            with suppress(OSError):  # It is not installed.
                with self._lock:
                    if self._is_stopped:
                        return
                    self._process = subprocess.Popen(
                        command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, bufsize=0
                    )
                with self._process:
                    yield self._process


class Playback(_Attempts):
    """Plays a WAV file of plain samples."""

    def __init__(self, wav: bytes) -> None:
        super().__init__()
        self._has_played = False
        self._thread = threading.Thread(target=self._play, args=(wav,), daemon=True)
        self._thread.start()

    def is_done(self) -> bool:
        """Raises `OSError` if the sound could not be played."""
        if self._thread.is_alive():
            return False
        if not (self._has_played or self._is_stopped):
            raise OSError(f"None of {', '.join(PLAYERS)} could play a sound.")
        return True

    def stop(self) -> None:
        super().stop()
        self._thread.join(1)  # Or its file might be left behind at exit.

    def _play(self, wav: bytes) -> None:
        with suppress(OSError), tempfile.NamedTemporaryFile(prefix="lame", suffix=".wav") as file:
            file.write(wav)
            file.flush()
            runs = self._each([[player, file.name] for player in PLAYERS])
            self._has_played = any(run.wait() == 0 for run in runs)


class Microphone(_Attempts):
    """Records 16-bit samples, for at most so many seconds."""

    def __init__(self, rate: int = RATE, seconds: int = LONGEST_SECONDS) -> None:
        super().__init__()
        commands = [line.format(rate=rate).split() for line in RECORDERS]
        if not any(shutil.which(command[0]) for command in commands):
            raise Refusal(NOT_ON_A_MAC if sys.platform == "darwin" else NO_RECORDER)
        self._heard, self._most = bytearray(), 2 * rate * seconds
        self._thread = threading.Thread(target=self._record, args=(commands,), daemon=True)
        self._thread.start()

    def heard(self) -> bytes:
        """All so far. Refuses, if no microphone can be heard."""
        if not (self._thread.is_alive() or self._heard or self._is_stopped):
            raise Refusal(NO_MICROPHONE)
        return bytes(self._heard[: min(self._most, len(self._heard) // 2 * 2)])

    def _record(self, commands: list[list[str]]) -> None:
        for run in self._each(commands):
            while run.stdout and len(self._heard) < self._most and (more := run.stdout.read(4096)):
                self._heard += more
            if self._heard:
                self.stop()
