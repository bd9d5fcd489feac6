"""Tones and pictures to test with, and stand-ins for the loudspeaker and the microphone."""

import io
import math
import wave
from array import array
from functools import cache
from itertools import pairwise

from model.media.recordings import recording_from
from model.media.wav import RATE, plain_wav, read_wav
from model.png_file import COLOUR, png_file


def tone(pitch, seconds=0.3, strength=0.3, rate=RATE):
    """Its samples, as shares of full strength."""
    steps = range(round(seconds * rate))
    return [strength * math.sin(math.tau * pitch * step / rate) for step in steps]


def sixteen_bit(samples):
    return array("h", [round(32767 * sample) for sample in samples]).tobytes()


def wav_of(samples, rate=RATE, width=2, channels=1):
    """As Python's own writer saves it."""
    top, middle = 2 ** (8 * width - 1) - 1, 128 * (width == 1)
    values = (round(top * sample) + middle for sample in samples)
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((channels, width, rate, 0, "NONE", ""))
        frames = (one.to_bytes(width, "little", signed=width > 1) * channels for one in values)
        wav.writeframes(b"".join(frames))
    return file.getvalue()


@cache
def recorded(pitch):
    return recording_from(plain_wav(sixteen_bit(tone(pitch))))


def pitch_of(wav):
    """Of the tone in a WAV file, to the nearest ten hertz."""
    rate, samples = read_wav(wav)
    least = max(samples) / 2
    rises = [at for at, (before, after) in enumerate(pairwise(samples)) if before < least <= after]
    return round((len(rises) - 1) * rate / (rises[-1] - rises[0]), -1)


def plain_picture(colour, width=120, height=90):
    return png_file(width, [bytes(colour) * width] * height, COLOUR)


class Speakers:
    """Notes the pitch of each recording that is played."""

    def __init__(self, monkeypatch):
        self.pitches, self.playing, self.is_held, self.is_broken = [], False, False, False
        monkeypatch.setattr("view.voice.speaker.Playback", self.play)

    def play(self, wav):
        self.playing = True
        self.pitches.append(pitch_of(wav))
        return self

    def is_done(self):
        if self.is_broken:
            raise OSError("No device.")
        return not self.is_held

    def stop(self):
        self.playing = False


class Microphone:
    """Hears whatever a test says into it."""

    def __init__(self, monkeypatch):
        self.is_open, self.samples = False, b""
        monkeypatch.setattr("view.audio.Microphone", self.open)

    def open(self, rate, seconds):
        self.is_open, self.samples = True, sixteen_bit(tone(0, 0.1))
        return self

    def say(self, pitch, seconds=0.3):
        self.samples += sixteen_bit(tone(pitch, seconds) + tone(0, 0.1))

    def heard(self):
        return self.samples

    def stop(self):
        self.is_open = False
