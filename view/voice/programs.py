"""Speech through another program: `say` on macOS, and `espeak-ng` or `spd-say` on Linux.

No shell is involved, and the text goes to standard input or after `--`, so it is never an option.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress

from view.voice.engine import SpeechFailure

WORDS_PER_MINUTE = {-2: 110, -1: 140, 0: 175, 1: 240, 2: 330}
SPD_RATES = {-2: -60, -1: -30, 0: 0, 1: 35, 2: 70}
# How each program lists its voices, and the shape of a line of that list.
LISTINGS = {
    "espeak-ng": (["--voices"], r"^ *\d+ +(?P<name>(?P<tag>\S+))"),
    "spd-say": (["--list-synthesis-voices"], r"\S  +(?P<name>(?P<tag>[a-z]{2,3}(?:-\S+)?))  +\S"),
    "say": (["-v", "?"], r"^(?P<name>\S.*?) +(?P<tag>[a-z]{2,3}[_-]\w+) +#"),
}
LISTING_SECONDS = 5
# Among macOS's voices, these sing, bleat or sound like robots.
LAST_RESORTS = re.compile(
    r"(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma"
    r"|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy"
    r"|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b"
)


def installed_program() -> SpeechProgram | None:
    # On Linux, a program called `say` is something else.
    names = ("say", "espeak-ng") if sys.platform == "darwin" else ("espeak-ng", "spd-say")
    return next((SpeechProgram(name) for name in names if shutil.which(name)), None)


class SpeechProgram:
    """Runs the program once for each speech, and ends it to interrupt."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._run: _Run | None = None
        self._voices: dict[str, str] = {}  # What the program calls each, by its tag.

    def tags(self) -> list[str]:
        options, line = LISTINGS[self._name]
        try:
            listing = subprocess.run(
                [self._name, *options],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=LISTING_SECONDS,
                check=True,
            ).stdout.decode(errors="replace")
        except subprocess.SubprocessError as error:
            raise SpeechFailure(f"{self._name} did not list its voices.") from error
        found = re.finditer(line, listing, re.MULTILINE)
        for voice in sorted(found, key=lambda voice: bool(LAST_RESORTS.match(voice["name"]))):
            self._voices.setdefault(voice["tag"].replace("_", "-"), voice["name"])
        return list(self._voices)

    def preferred(self) -> list[str]:
        names = [os.environ.get(name, "") for name in ("LC_ALL", "LANG")]
        if self._name == "say":  # A program that is started from the Finder has neither.
            asking = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
            with suppress(OSError, subprocess.SubprocessError):
                names.append(subprocess.check_output(asking, text=True, timeout=LISTING_SECONDS))
        return [tag.replace("_", "-") for tag in re.findall(r"[a-z]+_[A-Z]+", " ".join(names))]

    def start(self, text: str, pace: int, tag: str) -> None:
        self.stop()
        speed, voice = str(WORDS_PER_MINUTE[pace]), self._voices[tag] if tag else ""
        if self._name == "say":
            self._run = _Run(
                ["say", *(["-v", voice] if voice else []), "-r", speed, "-f", "-"], text
            )
        elif self._name == "espeak-ng":
            options = ["-v", voice or "en-us", "-b", "1", "-s", speed]
            self._run = _Run(["espeak-ng", *options, "--stdin"], text)
        else:
            options = ["--wait", f"--language={voice or 'en'}", f"--rate={SPD_RATES[pace]}"]
            self._run = _Run(["spd-say", *options, "--", text])

    def is_done(self) -> bool:
        if self._run and self._run.has_ended():
            run, self._run = self._run, None
            # Without a sound device espeak-ng still exits with 0, but it does say "error:".
            if run.process.returncode != 0 or run.last_complaint.startswith("error:"):
                detail = run.last_complaint or f"exit status {run.process.returncode}"
                raise SpeechFailure(
                    f"{self._name} could not speak ({detail}). Check that the sound works."
                )
        return self._run is None

    def stop(self) -> None:
        run, self._run = self._run, None
        if run and not run.has_ended():
            run.end(after_seconds=0)
            if self._name == "spd-say":  # Its server does the speaking, and would carry on.
                _Run(["spd-say", "--cancel"]).end(after_seconds=1)

    def close(self) -> None:
        self.stop()


class _Run:
    """One run of a program. A thread feeds it and hears it out, so that neither side blocks."""

    def __init__(self, command: list[str], text: str = "") -> None:
        self.last_complaint = ""
        try:
            self.process = subprocess.Popen(
                [word.encode() for word in command],  # UTF-8, whatever the locale.
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
            )
        except OSError as error:
            raise SpeechFailure(f"{command[0]} could not be started: {error.strerror}.") from error
        self._thread = threading.Thread(target=self._converse, args=(text,), daemon=True)
        self._thread.start()

    def has_ended(self) -> bool:
        return not self._thread.is_alive()

    def end(self, after_seconds: float) -> None:
        self._thread.join(after_seconds)
        self.process.kill()

    def _converse(self, text: str) -> None:
        with suppress(OSError):
            _, complaints = self.process.communicate(f"{text}\n".encode())
            last_line = complaints.decode(errors="replace").strip().rpartition("\n")[2]
            self.last_complaint = last_line[:200]
