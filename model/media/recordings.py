"""Makes any sound a word's recording: of one rate and one loudness, with no silence around it."""

from __future__ import annotations

import math
from array import array
from collections.abc import Sequence
from operator import mul

from model.game import Refusal
from model.media.wav import FULL, RATE, Sound, kept_wav, read_wav

FRAME = RATE // 50  # Loudness is judged a fiftieth of a second at a time.
# In frames. A key's click is shorter than any syllable. The margin keeps a soft f or a last t.
SHORTEST_SOUND, MARGIN = 4, 10
FADE = RATE // 100  # In samples. A sound that is cut off at full strength clicks.
# Shares of full strength. Below FAINT, a sound that never rises or falls is only hiss.
SILENT, FAINT, WANTED, HIGHEST = 0.002, 0.02, 0.14, 0.95
QUIETEST_DECIBELS = -60
FILTER_WAVES, FILTER_PHASES = 6, 64


class NothingHeard(Refusal):
    def __init__(self) -> None:
        super().__init__("Nothing can be heard in this recording.")


def recording_from(wav: bytes) -> bytes:
    """The form in which a lesson keeps it."""
    samples = _at_our_rate(read_wav(wav))
    middle = sum(samples) / (len(samples) or 1)  # Cheap microphones rest away from zero.
    samples = [sample - middle for sample in samples]
    levels = [_level(samples[at : at + FRAME]) for at in range(0, len(samples), FRAME)]
    spoken = _frames_with_speech(levels)
    start, end = max(0, spoken[0] - MARGIN) * FRAME, (spoken[-1] + 1 + MARGIN) * FRAME
    samples = samples[start:end]
    usual = math.sqrt(sum(levels[frame] ** 2 for frame in spoken) / len(spoken))
    peak = max(max(map(abs, samples[at * FRAME - start :][:FRAME])) for at in spoken)
    gain = min(WANTED / usual, HIGHEST * FULL / peak)
    last = len(samples) - 1
    return kept_wav(
        [one * gain * min(FADE, at, last - at) / FADE for at, one in enumerate(samples)]
    )


def meter_level(latest: bytes) -> float:
    """How loud some 16-bit samples are, from 0 to 1 as the ear judges it."""
    level = _level(array("h", latest))
    return max(0.0, 1 - 20 * math.log10(level) / QUIETEST_DECIBELS) if level else 0.0


def _level(samples: Sequence[float]) -> float:
    return math.sqrt(sum(map(mul, samples, samples)) / (len(samples) or 1)) / FULL


def _frames_with_speech(levels: list[float]) -> list[int]:
    starts = range(len(levels) - SHORTEST_SOUND + 1)
    held = [min(levels[at : at + SHORTEST_SOUND]) for at in starts]
    loudest = max(held, default=0)
    background = sorted(levels)[len(levels) // 10] if levels else 0
    if loudest < SILENT or loudest < min(FAINT, 2.5 * background):
        raise NothingHeard
    least = min(max(2.5 * background, loudest / 30), loudest / 4)
    return sorted({at + n for at in starts if held[at] >= least for n in range(SHORTEST_SOUND)})


def _at_our_rate(sound: Sound) -> Sequence[float]:
    """Each new sample is a weighted sum of the old ones near it.

    The weights leave out pitches too high for our rate, which would come back as lower ones.
    """
    if sound.rate == RATE:
        return sound.samples
    stretch = max(1, sound.rate / RATE)
    reach = math.ceil(FILTER_WAVES * stretch)
    weights = [
        [
            _weight((at - phase / FILTER_PHASES) / stretch) / stretch
            for at in range(-reach, reach + 1)
        ]
        for phase in range(FILTER_PHASES)
    ]
    padded = array("f", [0] * reach) + array("f", sound.samples) + array("f", [0] * reach)
    samples = []
    for number in range(len(sound.samples) * RATE // sound.rate):
        at, phase = divmod(number * sound.rate * FILTER_PHASES // RATE, FILTER_PHASES)
        samples.append(sum(map(mul, weights[phase], padded[at : at + 2 * reach + 1])))
    return samples


def _weight(distance: float) -> float:
    """Lanczos's curve."""
    angle = math.pi * distance
    if abs(distance) >= FILTER_WAVES:
        return 0
    return (
        FILTER_WAVES * math.sin(angle) * math.sin(angle / FILTER_WAVES) / angle**2 if angle else 1
    )
