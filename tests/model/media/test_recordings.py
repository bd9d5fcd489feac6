"""Any usual WAV file becomes the same small recording."""

import math
import struct
from random import Random

import pytest

from model.game import Refusal
from model.media.recordings import NothingHeard, meter_level, recording_from
from model.media.wav import RATE, plain_samples, plain_wav, read_wav
from tests.support.media import pitch_of, sixteen_bit, tone, wav_of


def seconds_of(kept):
    return len(plain_samples(kept)) / 2 / RATE


def hiss(seconds, strength):
    dice = Random(1)
    return [dice.gauss(0, strength) for _ in range(round(seconds * RATE))]


def by_hand(kind, bits, body, more=b"", size=None):
    form = struct.pack("<HHIIHH", kind, 1, RATE, RATE * bits // 8, bits // 8, bits) + more
    notes = b"LIST\3\0\0\0Ana\0"  # Of an odd size, and so padded.
    data = b"data" + struct.pack("<I", len(body) if size is None else size) + body
    return b"RIFF\0\0\0\0WAVEfmt " + struct.pack("<I", len(form)) + form + notes + data


@pytest.mark.parametrize(
    ("rate", "width", "channels"),
    [(8000, 1, 1), (11025, 2, 1), (16000, 2, 2), (44100, 2, 2), (48000, 3, 1), (96000, 4, 2)],
)
def test_every_usual_rate_and_depth(rate, width, channels):
    kept = recording_from(wav_of(tone(440, rate=rate), rate, width, channels))
    assert (pitch_of(kept), round(seconds_of(kept), 2), len(kept) < 5000) == (440, 0.3, True)


def test_floating_point_extended_and_piped_files_and_no_notes_are_kept():
    floats = struct.pack("<4801f", *tone(440), math.nan)
    extension = struct.pack("<HHIH14x", 22, 32, 4, 3)
    for wav in (
        by_hand(3, 32, floats),
        by_hand(0xFFFE, 32, floats, extension),
        by_hand(1, 16, sixteen_bit(tone(440)), size=0xFFFFFFFF),
    ):
        assert pitch_of(kept := recording_from(wav)) == 440 and b"Ana" not in kept


def test_a_pitch_too_high_for_our_rate_does_not_come_back_as_a_lower_one():
    both = map(sum, zip(tone(440, rate=48000), tone(12000, rate=48000), strict=True))
    assert pitch_of(recording_from(wav_of(both, 48000))) == 440


def test_silence_and_the_keys_clicks_are_trimmed():
    click = tone(2000, 0.03, 0.9)
    take = click + hiss(1, 0.002) + tone(300, 0.5, 0.1) + hiss(1, 0.002) + click
    assert seconds_of(recording_from(wav_of(take))) == pytest.approx(0.9, abs=0.05)


def test_a_pause_between_the_word_and_its_sentence_stays():
    take = tone(300) + hiss(1, 0.001) + tone(300, strength=0.05)
    assert seconds_of(recording_from(wav_of(take))) == pytest.approx(1.6, abs=0.05)


def test_quiet_and_loud_takes_end_up_alike_and_true_to_their_shape():
    wanted = tone(440, strength=0.14 * math.sqrt(2) * 32768)[200:-200]
    for strength in (0.03, 0.9):
        samples = read_wav(recording_from(wav_of(tone(440, strength=strength)))).samples
        assert list(samples[200:-200]) == pytest.approx(wanted, abs=200)


@pytest.mark.parametrize(
    "take", [[], tone(0, 1), [0.2] * RATE, hiss(1, 0.008), tone(0) + tone(900, 0.03) + tone(0)]
)
def test_silence_hiss_or_a_click_is_nothing(take):
    with pytest.raises(NothingHeard):
        recording_from(wav_of(take))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ID3\4" + bytes(99), "MP3"),
        (b"\0\0\0\x20ftypM4A ", "M4A"),
        (b"OggS", "Ogg"),
        (b"fLaC", "FLAC"),
        (b"", "empty"),
        (by_hand(0x11, 4, bytes(99)), "ADPCM"),
        (by_hand(1, 0, bytes(99)), "unusual"),
        (by_hand(1, 16, bytes(99), size=10**9), "30 seconds"),
        (wav_of(tone(440))[:900], "cut short"),
        (wav_of(tone(440))[:30], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        recording_from(data)


def test_only_a_kept_recording_is_played():
    assert plain_samples(b"junk") == plain_samples(plain_wav(bytes(99))) == b""


def test_the_meter_rises_with_the_sound():
    levels = [meter_level(sixteen_bit(tone(440, strength=each))) for each in (0, 0.01, 0.1, 1)]
    assert [round(level, 1) for level in levels] == [0, 0.3, 0.6, 0.9]
