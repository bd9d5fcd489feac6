import array
import io
import itertools
import threading
import wave

import pytest

from tests.support.background import until
from view.sounds import TUNES, Sounds, play_wav, wav_bytes


def is_playing():
    return "sounds" in [thread.name for thread in threading.enumerate()]


@pytest.mark.parametrize("name", ["tick", "ding", "miss", "win"])
def test_each_sound_is_a_short_quiet_wav_of_its_notes(name):
    with wave.open(io.BytesIO(wav_bytes(name))) as wav:
        samples = array.array("h", wav.readframes(wav.getnframes()))
        assert len(samples) < wav.getframerate()
    assert 3000 < max(samples) < 12_000
    assert samples[0] == samples[-1] == 0
    waves = sum(before < 0 <= after for before, after in itertools.pairwise(samples))
    assert waves == pytest.approx(sum(pitch * seconds for pitch, seconds in TUNES[name]), rel=0.05)


def test_while_one_plays_only_the_newest_waits_and_ticks_are_dropped():
    played, free = [], threading.Event()
    sounds = Sounds(lambda wav: played.append(wav) or free.wait(30))
    sounds.play("tick")
    until(lambda: played)
    for name in ("ding", "win", "tick"):
        sounds.play(name)
    free.set()
    until(lambda: not is_playing())
    sounds.close()
    sounds.play("miss")
    until(lambda: not is_playing())
    assert played == [wav_bytes("tick"), wav_bytes("win")]


def test_without_a_device_it_does_not_keep_trying():
    tried = []
    sounds = Sounds(lambda wav: bool(tried.append(wav)))
    for _ in range(3):
        sounds.play("ding")
        until(lambda: not is_playing())
    assert len(tried) == 1


@pytest.mark.only_on("linux", "darwin")
def test_the_first_player_that_works_gets_the_sound(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not play_wav(wav_bytes("ding"))
    for name, script in [("paplay", "exit 1"), ("aplay", f'/bin/cp "$1" "{tmp_path}/heard"')]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    assert play_wav(wav_bytes("ding"))
    assert (tmp_path / "heard").read_bytes() == wav_bytes("ding")


@pytest.mark.only_on("win32")
def test_windows_is_silent_about_a_sound_that_it_cannot_play(monkeypatch):
    monkeypatch.setattr("view.audio.windows.winmm.waveOutOpen", lambda *_: 2)
    assert not play_wav(wav_bytes("tick"))
