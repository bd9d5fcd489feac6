"""A sound card that exists only in software: a private PulseAudio with two null sinks."""

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from model.media.wav import RATE, plain_wav
from tests.support.background import until

SET_UP = """
load-module module-native-protocol-unix socket={folder}/socket auth-anonymous=1
load-module module-null-sink sink_name=speakers norewinds=1
load-module module-null-sink sink_name=room norewinds=1
load-module module-remap-source source_name=microphone master=room.monitor
set-default-sink speakers
set-default-source microphone
"""


@contextmanager
def sound_card() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "set-up").write_text(SET_UP.format(folder=folder))
        command = ["pulseaudio", "-n", "-F", "set-up", "--exit-idle-time=-1", "--log-level=0"]
        own = {**os.environ, "HOME": folder, "XDG_RUNTIME_DIR": folder}
        with (
            subprocess.Popen(command, cwd=folder, env=own, stderr=subprocess.DEVNULL) as server,
            mock.patch.dict(os.environ, PULSE_SERVER=f"unix:{folder}/socket"),
        ):
            try:
                until(lambda: not subprocess.run(["pactl", "info"], capture_output=True).returncode)
                yield
            finally:
                server.terminate()


def say_into_the_microphone(wav: bytes) -> None:
    subprocess.run(["paplay", "--device=room", "--latency-msec=50"], input=wav, check=True)


@contextmanager
def listening() -> Iterator[Callable[[], bytes]]:
    """Gives a function for what the loudspeakers have lately played, as a WAV file."""
    command = ["parecord", "--device=speakers.monitor", "--raw", "--latency-msec=30"]
    command += ["--format=s16le", "--channels=1", f"--rate={RATE}"]
    with tempfile.NamedTemporaryFile() as file, subprocess.Popen(command, stdout=file) as ear:
        try:
            until(lambda: os.path.getsize(file.name))
            yield lambda: plain_wav(Path(file.name).read_bytes()[-20 * RATE :])
        finally:
            ear.terminate()
