"""The microphone and the loudspeaker, against a virtual sound card and against none."""

import threading
import time

import pytest

from model.game import Refusal
from model.media.recordings import recording_from
from model.media.wav import RATE, plain_samples
from tests.support.background import until
from tests.support.media import pitch_of, tone, wav_of
from tests.support.sound_card import listening, say_into_the_microphone, sound_card
from view.audio import Microphone

ECHO_ON_WINDOWS = """
import pathlib, sys, time
from model.media.recordings import meter_level, recording_from
from model.media.wav import RATE, plain_samples, plain_wav
from view.audio import Microphone, Playback
def until(condition):
    while not condition():
        time.sleep(0.01)
microphone = Microphone(RATE, 30)
until(microphone.heard)
pathlib.Path(sys.argv[1]).touch()
until(lambda: meter_level(microphone.heard()[-1600:]) > 0.5)
until(lambda: not meter_level(microphone.heard()[-16000:]))
heard = microphone.heard()
microphone.stop()
playback = Playback(plain_wav(plain_samples(recording_from(plain_wav(heard)))))
until(playback.is_done)
time.sleep(0.5)
playback.stop()
"""


@pytest.mark.long
@pytest.mark.only_on("linux")
def test_under_wine_a_tone_is_recorded_and_played_again(tmp_path):
    from tools.machine import wine

    def speak_when_asked():
        while not (tmp_path / "ready").exists():
            time.sleep(0.05)
        say_into_the_microphone(wav_of(tone(440, 1)))

    with sound_card(), listening() as played:
        threading.Thread(target=speak_when_asked, daemon=True).start()
        wine.run_windows_python(["-c", ECHO_ON_WINDOWS, wine.windows_path(tmp_path / "ready")], 3)
        again = recording_from(played())
    assert pitch_of(again) == pytest.approx(440, rel=0.05)
    assert len(plain_samples(again)) / 2 / RATE == pytest.approx(1.4, abs=0.15)


@pytest.mark.only_on("linux")
def test_with_no_recorder_or_no_microphone_it_says_which(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match="no program to record with"):
        Microphone(RATE, 1)
    (tmp_path / "parecord").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "parecord").chmod(0o755)
    microphone = Microphone(RATE, 1)
    with pytest.raises(Refusal, match="No microphone was found"):
        until(microphone.heard)

    (tmp_path / "arecord").write_text("#!/bin/sh\nexec /bin/cat /dev/zero\n")
    (tmp_path / "arecord").chmod(0o755)
    microphone = Microphone(RATE, 1)
    until(lambda: microphone.heard() == bytes(2 * RATE))


@pytest.mark.only_on("win32")
@pytest.mark.parametrize(
    ("devices", "error", "told"), [(0, 2, "No microphone"), (1, 4, "Another"), (1, 1, "Privacy")]
)
def test_windows_says_why_there_is_no_microphone(monkeypatch, devices, error, told):
    monkeypatch.setattr("view.audio.windows.winmm.waveInOpen", lambda *_: error)
    monkeypatch.setattr("view.audio.windows.winmm.waveInGetNumDevs", lambda: devices)
    with pytest.raises(Refusal, match=told):
        Microphone(RATE, 1)
