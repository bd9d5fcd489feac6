"""A lesson of forty recorded words with photos: its size, how soon a word sounds, and refusals."""

from __future__ import annotations

import random
import struct
import subprocess
import tempfile
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.lesson_writing import change_lesson
from controller.storage.school.media_import import add_folder, read_picture, read_recording
from model.game import Refusal
from model.media.formats import MOST_FILE_BYTES
from model.media.pixels import Pixels
from model.png_file import COLOUR, png_file
from model.speech import Said
from tests.support.classroom import make_class, set_lesson, word_list
from tests.support.media import plain_picture, tone, wav_of
from tests.support.sound_card import listening, sound_card
from tools.benchmarks.slow_share import slow_down
from tools.machine import packages
from view.voice.voice import Voice

WORDS = [f"{first}{rest}" for first in "bcdfghlmnp" for rest in ("ara", "eli", "oro", "usa")]
TRIES = 9


def measure() -> list[tuple[str, str, str, bool]]:
    packages.install(packages.FOR_LONG_TESTS)
    with tempfile.TemporaryDirectory() as scratch:
        lesson = _write_lesson(Path(scratch))
        size = lesson.stat().st_size / 10**6
        start = _time_to_sound(lesson.parent) * 1000
        seconds, megabytes = map(max, zip(*_refusals(Path(scratch, "bad")), strict=True))
    return [
        ("Forty words, each with a sentence and a photo", f"{size:.1f} MB", "5 MB", size <= 5),
        ("A word's sound starts, from a slow share", f"{start:.0f} ms", "150 ms", start <= 150),
        (
            "Refusing a recording or a picture",
            f"{seconds:.2f} s, and at most {megabytes:.0f} MB",
            "2 s and 200 MB",
            seconds <= 2 and megabytes <= 200,
        ),
    ]


def _write_lesson(scratch: Path) -> Path:
    (files := scratch / "files").mkdir()
    for word in WORDS:
        speech = f"{word}. Mae {word} yn yr ysgol heddiw. {word}."
        subprocess.run(["espeak-ng", "-v", "cy", "-w", files / f"{word}.wav", speech], check=True)
        (files / f"{word}.png").write_bytes(_photo(random.Random(word)))
    folder = make_class(scratch / "class")
    lesson = set_lesson(folder, words=word_list(*WORDS, language="cy"))
    words = add_folder(files, lesson.words, folder.media).words
    change_lesson(folder, lesson, lambda it: it._replace(words=words))
    return folder.found.paths[lesson.id]


def _photo(dice: random.Random) -> bytes:
    """Colours that blend into each other, with a camera's grain."""
    blend = Pixels(16, 12, tuple(dice.randbytes(16 * 12) for _ in range(3))).fitted(400, 300)
    grainy = bytes(min(255, one + dice.randrange(8)) for one in blend.as_ppm()[-360_000:])
    return png_file(400, [grainy[at : at + 1200] for at in range(0, 360_000, 1200)], COLOUR)


def _time_to_sound(path: Path) -> float:
    """Until the loudspeaker is heard. Nothing has been fetched ahead, as for a first word."""
    folder, voice, times = ClassFolder(path), Voice(), []
    words = folder.look(30).school.lessons[0].words
    slow_down(path)
    with sound_card():
        for word in words[:TRIES]:
            with listening() as heard:
                started = time.perf_counter()
                voice.say([Said("", "cy", recording=partial(folder.media.read, word.sound))])
                while not any(heard()[44:]):
                    time.sleep(0.002)
                times.append(time.perf_counter() - started)
                voice.stop()
                time.sleep(0.5)
    voice.close()
    return median(times)


def _refusals(path: Path) -> list[tuple[float, float]]:
    """The seconds and megabytes that each takes."""
    png, wav = plain_picture((0, 0, 0)), wav_of(tone(440))
    bad = [
        (read_picture, png[:16] + struct.pack(">II", 10**5, 10**5) + png[24:]),
        (read_picture, png[:33] + bytes(MOST_FILE_BYTES - 33)),
        (read_picture, b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xa0\x0f\xa0\x0f\0\2\1\x44\0"),
        (read_picture, b"\xff\xd8".ljust(MOST_FILE_BYTES, b"\xff")),
        (read_recording, wav[:40].ljust(MOST_FILE_BYTES, b"\0")),
        (read_recording, wav.ljust(2 * MOST_FILE_BYTES)),
    ]
    costs = []
    for read, content in bad:
        path.write_bytes(content)
        tracemalloc.start()
        started = time.perf_counter()
        with suppress(Refusal):
            read(path)
            raise AssertionError("A bad file was not refused.")
        costs.append((time.perf_counter() - started, tracemalloc.get_traced_memory()[1] / 10**6))
        tracemalloc.stop()
    return costs
