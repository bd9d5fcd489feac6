import threading
import time

import pytest

from controller.storage.settings import VOICE_RATES
from tests.support.background import until
from view.voice import voice as voice_module
from view.voice.engine import SpeechFailure
from view.voice.voice import Voice


class FakeEngine:
    def __init__(self):
        self.calls, self.looks, self.done, self.failure = [], 0, False, None
        self.free = threading.Event()
        self.free.set()

    def start(self, text, pace):
        self.calls.append((text, pace))
        self.free.wait(30)
        if self.failure:
            raise self.failure

    def is_done(self):
        self.looks += 1
        return self.done

    def stop(self):
        self.calls.append("stop")

    def close(self):
        self.calls.append("close")


@pytest.fixture
def engine():
    return FakeEngine()


@pytest.fixture
def voice(engine, monkeypatch):
    monkeypatch.setattr(voice_module, "SECONDS_TO_BEGIN", 60)
    voice = Voice(engine)
    yield voice
    engine.free.set()
    voice.close()


def test_it_is_speaking_until_the_engine_is_done_and_then_sleeps(voice, engine):
    voice.say("Hello")
    until(lambda: engine.looks > 1)
    assert voice.speaking
    engine.done = True
    until(lambda: not voice.speaking)
    looks = engine.looks
    time.sleep(4 * voice_module.WATCH_SECONDS)
    assert engine.looks == looks


def test_behind_a_busy_engine_only_the_newest_speech_is_kept(voice, engine):
    engine.free.clear()
    voice.say("first")
    until(lambda: engine.calls)
    voice.say("second")
    voice.say("third [[rate 1]]\x01")
    engine.free.set()
    until(lambda: engine.looks)
    assert engine.calls == [("first", 0), ("third rate 1", 0)]


def test_each_rate_of_the_settings_is_faster_than_the_one_before(voice, engine):
    for rate in VOICE_RATES:
        voice.set_rate(rate)
        voice.say(rate)
        until(lambda rate=rate: rate in dict(engine.calls))
    assert [pace for _, pace in engine.calls] == [-2, -1, 0, 1, 2]


def test_stop_and_close_silence_it(voice, engine):
    voice.say("Hello")
    until(lambda: engine.calls)
    voice.stop()
    assert not voice.speaking
    until(lambda: "stop" in engine.calls)
    voice.close()
    voice.say("too late")
    until(lambda: "close" in engine.calls)
    assert not voice.speaking
    assert engine.calls == [("Hello", 0), "stop", "close"]


def test_nobody_waits_for_ever_on_a_hung_engine(voice, engine, monkeypatch):
    monkeypatch.setattr(voice_module, "SECONDS_TO_BEGIN", 0)
    engine.free.clear()
    voice.say("A")
    until(lambda: engine.calls and not voice.speaking)
    assert engine.looks == 0


def test_a_failure_is_told_and_later_speech_still_works(voice, engine):
    engine.failure = SpeechFailure("No speakers.")
    voice.say("Hello")
    until(lambda: not voice.speaking)
    assert voice.problem == "No speakers."
    engine.failure, engine.done = None, True
    voice.say("Again")
    until(lambda: not voice.speaking)
    assert voice.problem == ""


@pytest.mark.only_on("linux")
def test_with_no_engine_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    voice = Voice()
    voice.say("Hello")
    assert "espeak-ng" in voice.problem
    assert not voice.speaking


@pytest.mark.only_on("win32")
def test_sapi_speaks_or_says_why_not():
    voice = Voice()
    voice.set_rate("fastest")
    voice.say("<b> José Ж")
    until(lambda: not voice.speaking)
    voice.close()
    assert voice.problem == "" or voice.problem.startswith("Windows could not speak (error 8")
    until(lambda: "voice" not in [thread.name for thread in threading.enumerate()])
