"""Tones and pictures to test with, and stand-ins for the loudspeaker and the microphone."""

from __future__ import annotations

import io
import math
import wave
from array import array
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.media_saving import MediaSaver
from model.media.pictures import picture_from
from model.media.pixels import Colour
from model.media.recordings import recording_from
from model.media.wav import RATE, plain_wav, read_wav
from model.png_file import COLOUR, png_file
from model.school.lesson import Lesson


def tone(pitch: int, seconds: float = 0.3, strength: float = 0.3, rate: int = RATE) -> list[float]:
    """Its samples, as shares of full strength."""
    steps = range(round(seconds * rate))
    return [strength * math.sin(math.tau * pitch * step / rate) for step in steps]


def sixteen_bit(samples: Iterable[float]) -> bytes:
    return array("h", [round(32767 * sample) for sample in samples]).tobytes()


def wav_of(samples: Iterable[float], rate: int = RATE, width: int = 2, channels: int = 1) -> bytes:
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
def recorded(pitch: int) -> bytes:
    return recording_from(plain_wav(sixteen_bit(tone(pitch))))


def pitch_of(wav: bytes) -> float:
    """Of the tone in a WAV file, to the nearest ten hertz."""
    rate, samples = read_wav(wav)
    least = max(samples) / 2
    rises = [at for at, (before, after) in enumerate(pairwise(samples)) if before < least <= after]
    # A busy machine leaves gaps in what it plays, so the usual time for some waves is taken.
    waves = min(30, len(rises) - 1)
    spans = (later - earlier for earlier, later in zip(rises, rises[waves:], strict=False))
    return round(waves * rate / median(spans), -1)


def plain_picture(colour: Colour, width: int = 120, height: int = 90) -> bytes:
    return png_file(width, [bytes(colour) * width] * height, COLOUR)


def give_media(
    folder: ClassFolder, lesson: Lesson, **by_spelling: list[int | Colour | str]
) -> Lesson:
    """Each word's pitch, colour or description, or several of them. Gives the lesson afterwards."""
    saver = MediaSaver(folder, lesson)
    for word in lesson.words:
        for thing in by_spelling.get(word.spelling, ()):
            if isinstance(thing, int):
                word = word._replace(sound=folder.media.add(recorded(thing)))
            elif isinstance(thing, tuple):
                word = word._replace(picture=folder.media.add(picture_from(plain_picture(thing))))
            else:
                word = word._replace(picture_text=thing)
        saver.save(word)
    saver.wait()
    assert saver.trouble == ""
    return folder.found.school.lesson(lesson.id) or lesson


class Speakers:
    """Notes the pitch of each recording that is played."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.pitches: list[float] = []
        self.playing = self.is_held = self.is_broken = False
        monkeypatch.setattr("view.voice.speaker.Playback", self.play)

    def play(self, wav: bytes) -> Speakers:
        self.playing = True
        self.pitches.append(pitch_of(wav))
        return self

    def is_done(self) -> bool:
        if self.is_broken:
            raise OSError("No device.")
        return not self.is_held

    def stop(self) -> None:
        self.playing = False


class Microphone:
    """Hears whatever a test says into it."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.is_open, self.samples = False, b""
        monkeypatch.setattr("view.audio.Microphone", self.open)

    def open(self) -> Microphone:
        self.is_open, self.samples = True, sixteen_bit(tone(0, 0.1))
        return self

    def say(self, pitch: int, seconds: float = 0.3) -> None:
        self.samples += sixteen_bit(tone(pitch, seconds) + tone(0, 0.1))

    def heard(self) -> bytes:
        return self.samples

    def stop(self) -> None:
        self.is_open = False
