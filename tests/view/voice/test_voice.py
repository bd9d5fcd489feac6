import threading
import time
from unittest import mock

import pytest

from controller.storage.personal.settings import SPEEDS
from model.language import Language, speaking
from model.speech import UNKNOWN_LANGUAGE, Said
from tests.support.background import until
from tests.support.media import Speakers, recorded
from view.voice import voice as voice_module
from view.voice.engine import SpeechFailure, best_tag
from view.voice.speaker import CANNOT_SPEAK
from view.voice.voice import Voice


class FakeEngine:
    def __init__(self):
        self.calls, self.looks, self.done, self.failure = [], 0, False, None
        self.free = threading.Event()
        self.free.set()
        self.listings = 0

    def tags(self):
        self.listings += 1
        self.free.wait(30)
        if self.failure:
            raise self.failure
        return ["en-GB", "fr-CA"]

    def preferred(self):
        return []

    def start(self, text, pace, tag):
        self.calls.append((text, pace, tag) if tag else (text, pace))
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
    for rate in SPEEDS:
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
    assert (voice.problem, voice.detail) == (CANNOT_SPEAK, "No speakers.")
    engine.failure, engine.done = None, True
    voice.say("Again")
    until(lambda: not voice.speaking)
    assert voice.problem == ""


def test_parts_are_said_in_order_each_after_the_one_before_has_ended(voice, engine):
    voice.say([Said("la marée", "fr"), Said("tide"), Said("colour", "en")])
    until(lambda: engine.looks > 1)
    assert engine.calls == [("la marée", 0, "fr-CA")] and voice.speaking
    engine.done = True
    until(lambda: not voice.speaking)
    assert engine.calls[1:] == [("tide", 0), ("colour", 0, "en-GB")]


def test_newer_speech_drops_the_parts_that_were_still_to_come(voice, engine):
    voice.say([Said("la marée", "fr"), Said("tide")])
    until(lambda: engine.calls)
    voice.say("Right!")
    until(lambda: len(engine.calls) == 2)
    engine.done = True
    until(lambda: not voice.speaking)
    assert engine.calls == [("la marée", 0, "fr-CA"), ("Right!", 0)]


def test_a_language_with_no_voice_is_never_read_by_another(voice, engine):
    engine.done = True
    voice.say([Said("Hund", "de"), Said("ß", "de", "sharp S"), Said("x", UNKNOWN_LANGUAGE)])
    until(lambda: not voice.speaking)
    voice.say([Said("Hund", "de")])
    until(lambda: not voice.speaking)
    assert engine.calls == [("sharp S", 0), "stop"]


def test_asking_for_a_language_never_waits_for_the_system_and_asks_it_once(voice, engine):
    engine.free.clear()
    assert voice.why_not_in("fr") is None
    until(lambda: engine.listings)
    assert voice.why_not_in("fr") is None
    engine.free.set()
    assert voice.why_not_in("fr", wait_seconds=30) == ""
    assert voice.why_not_in("de").startswith("This computer has no German voice.")
    assert "does not say which language" in voice.why_not_in(UNKNOWN_LANGUAGE)
    assert (engine.listings, engine.calls) == (1, [])


def test_a_system_that_cannot_list_its_voices_still_says_the_programs_own_words(voice, engine):
    engine.failure = SpeechFailure("No list.")
    assert "no French voice" in voice.why_not_in("fr", wait_seconds=30)
    engine.failure, engine.done = None, True
    voice.say([Said("la marée", "fr"), Said("tide")])
    until(lambda: not voice.speaking)
    assert engine.calls == [("tide", 0)]


@pytest.mark.parametrize(
    ("language", "tags", "best"),
    [
        ("fr", "fr-BE fr-FR", "fr-FR"),
        ("fr", "fry fr-CA", "fr-CA"),
        ("en", "en-029 en-gb en-us", "en-us"),
        ("no", "nn-NO nb-NO", "nb-NO"),
        ("sr-Latn", "hr-HR sr-Latn-RS", "sr-Latn-RS"),
        ("sr", "hr-HR bs-Latn-BA", ""),
        ("be", "fr-BE", ""),
    ],
)
def test_any_region_of_the_language_will_do_and_no_other_language(language, tags, best):
    assert best_tag(language, tags.split()) == best


@pytest.mark.parametrize(
    ("language", "tags", "preferred", "best"),
    [
        ("en", "en-US en-GB", "en-GB", "en-GB"),
        ("en", "en-029 en-gb-scotland en-gb en-us", "en-NZ", "en-gb"),
        ("pt", "pt-PT pt-BR", "en-US pt-BR", "pt-BR"),
        ("pt", "pt pt-br", "pt-PT", "pt"),
        ("fr", "fr-FR fr-CA", "en-CA", "fr-CA"),
        ("fr", "fr-CA fr-BE fr-FR", "en-CA fr-BE", "fr-BE"),
        ("fr", "fr-CA fr-FR", "en-GB", "fr-FR"),
        ("es", "es es-419", "es-MX", "es-419"),
        ("cy", "en-GB", "en-GB", ""),
    ],
)
def test_the_preferred_region_comes_first(language, tags, preferred, best):
    assert best_tag(language, tags.split(), preferred.split()) == best


def test_the_classs_region_outranks_the_users(voice, engine):
    engine.done, engine.tags = True, lambda: ["en-US", "en-GB", "en-AU"]
    engine.preferred = lambda: ["en-GB"]
    voice.say([Said("owl", "en"), Said("emu", "en", regions="fr-CA en-AU")])
    until(lambda: not voice.speaking)
    assert engine.calls == [("owl", 0, "en-GB"), ("emu", 0, "en-AU")]


class TestRecordings:
    WORD = Said("ysgol", "cy", recording=lambda: recorded(440))

    @pytest.fixture(autouse=True)
    def speakers(self, monkeypatch):
        return Speakers(monkeypatch)

    def test_one_takes_its_turn_and_needs_no_voice(self, voice, engine, speakers):
        assert voice.why_not(self.WORD) == ""
        speakers.is_held = True
        voice.say([Said("Listen."), self.WORD, Said("school")])
        until(lambda: engine.looks > 1)
        assert speakers.pitches == []
        engine.done = True
        until(lambda: speakers.pitches == [440])
        assert engine.calls[-1] == ("Listen.", 0) and voice.speaking
        speakers.is_held = False
        until(lambda: not voice.speaking)
        assert (engine.calls[-1], voice.problem) == (("school", 0), "")

    def test_newer_speech_stops_it(self, voice, engine, speakers):
        speakers.is_held = True
        voice.say([self.WORD])
        until(lambda: speakers.playing)
        voice.say("Right!")
        until(lambda: ("Right!", 0) in engine.calls)
        assert not speakers.playing

    def test_it_is_heard_though_the_voice_fails_or_there_is_none(self, engine, speakers):
        engine.failure = SpeechFailure("No voice.")
        for found in (engine, None):
            with mock.patch("view.voice.voice.system_engine", lambda found=found: found):
                voice = Voice()
            voice.say([Said("Listen."), self.WORD, Said("school")])
            until(lambda voice=voice: not voice.speaking)
            voice.close()
            assert voice.problem == ""
        assert speakers.pitches == [440, 440]

    def test_stopping_it_is_no_failure_where_there_is_no_voice(self, speakers, monkeypatch):
        monkeypatch.setattr("view.voice.voice.system_engine", lambda: None)
        speakers.is_held, voice = True, Voice()
        voice.say([self.WORD])
        until(lambda: speakers.playing)
        voice.stop()
        voice.close()
        assert (voice.problem, speakers.playing) == ("", False)

    def test_a_damaged_one_gives_way_to_a_voice_or_is_told(self, voice, engine):
        engine.done = True
        for language, problem in (("fr", ""), ("cy", voice_module.NO_RECORDING)):
            voice.say([Said("mer", language, recording=lambda: b"RIFF")])
            until(lambda: not voice.speaking)
            assert voice.problem == problem
        assert ("mer", 0, "fr-CA") in engine.calls

    def test_with_no_loudspeaker_it_says_so(self, voice, speakers):
        speakers.is_broken = True
        voice.say([self.WORD])
        until(lambda: not voice.speaking)
        assert voice.problem == "The sound is not working on this computer."


@pytest.mark.only_on("linux")
def test_with_no_engine_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    voice = Voice()
    voice.say("Hello")
    assert voice.problem == voice.why_not_in("fr") != "" and "espeak-ng" in voice.detail
    assert not voice.speaking


@pytest.mark.only_on("win32")
def test_sapi_speaks_or_says_why_not():
    voice = Voice()
    voice.set_rate("fastest")
    voice.say("<b> José Ж")
    until(lambda: not voice.speaking)
    voice.close()
    assert voice.problem == "" or voice.detail.startswith("Windows could not speak (error 8")
    until(lambda: "voice" not in [thread.name for thread in threading.enumerate()])


@pytest.mark.only_on("win32")
def test_sapi_answers_which_languages_it_has():
    voice = Voice()
    assert voice.why_not_in("la", wait_seconds=30).startswith("This computer has no Latin voice.")
    voice.close()
    until(lambda: "voice" not in [thread.name for thread in threading.enumerate()])


def test_the_programs_own_words_get_a_voice_of_their_language_or_none(voice, engine):
    engine.done = True
    with speaking(Language("fr")):
        voice.say([Said("Bonjour"), Said("otter", "en"), Said("Hund", "de", "Chien")])
        until(lambda: not voice.speaking)
        assert voice.why_not_in("", 5) == ""
    with speaking(Language("uk")):
        voice.say([Said("Привіт"), Said("heron", "en")])
        until(lambda: not voice.speaking)
        assert voice.why_not_in("", 5) == "This computer has no Ukrainian voice."
    spoken = [(text, tag) for text, _pace, tag in engine.calls]
    assert spoken == [
        ("Bonjour", "fr-CA"),
        ("otter", "en-GB"),
        ("Chien", "fr-CA"),
        ("heron", "en-GB"),
    ]
