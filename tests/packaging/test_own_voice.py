"""Twenty Welsh words go from a teacher's microphone to a pupil's test at home.

Each word is "said" as a tone of its own, so the pupil can only type what was really played.
"""

import shutil
import subprocess
import time

import pytest

from model.media.recordings import recording_from
from tests.model.media.test_pictures import PHOTO
from tests.support.builds import built, output_of
from tests.support.classroom import computer, findings_in, make_class, set_lesson, word_list
from tests.support.media import pitch_of, tone, wav_of
from tests.support.outside import (
    photograph,
    press,
    redrawing,
    running,
    storing,
    type_text,
    wait_for_stillness,
    wait_for_title,
    wait_until,
)
from tests.support.sound_card import listening, say_into_the_microphone, sound_card

pytestmark = [pytest.mark.long, pytest.mark.only_on("linux")]

WELSH = (
    "ci cath buwch ysgol afal llyfr cadair bwrdd ffenestr drws "
    "coeden blodyn haul lleuad seren traeth mynydd afon ceffyl dafad"
)
WORDS = {round(300 * 1.1**number): word for number, word in enumerate(WELSH.split())}


@pytest.fixture
def card():
    with sound_card():
        yield


@pytest.fixture
def program(card, projector, home, wine):
    return [*wine, built("LameGame.exe")]


def go(screen, *keys):
    press(*keys)
    wait_for_title(screen)
    wait_for_stillness()


def listeners():
    return subprocess.check_output(["pactl", "list", "short", "source-outputs"]).count(b"\n")


def record(pitch):
    before = listeners()
    press("space")
    wait_until(lambda: listeners() > before, "the microphone")
    say_into_the_microphone(wav_of(tone(0) + tone(pitch, 0.6, 0.05) + tone(0)))
    press("space")
    wait_until(lambda: listeners() == before, "the microphone to close")


def word_heard_after(*keys):
    with listening() as played:
        press(*keys)
        wait_until(lambda: any(played()[44:]), "a sound")
        wait_until(lambda: not any(played()[-16_000:]), "its end")
        pitch = pitch_of(recording_from(played()))
    return WORDS[min(WORDS, key=lambda each: abs(each - pitch))]


def test_words_are_recorded_with_one_key_and_tested_at_home(program, tmp_path, monkeypatch):
    folder = make_class(tmp_path / "class", pin="2468")
    set_lesson(folder, "Geiriau", word_list(*WORDS.values(), clue="", language="cy"))
    (tmp_path / "dog.jpg").write_bytes(PHOTO)
    monkeypatch.chdir(tmp_path)
    with running(*program, "class"):
        go("Find your name")
        go("Teacher's PIN", "ctrl+t")
        type_text("2468\n")
        go("class")
        photograph("own voice, this week")
        go("Recordings", "m")
        started = time.monotonic()
        for pitch in WORDS:
            record(pitch)
        print(f"Recorded in {time.monotonic() - started:.0f} s.")
        photograph("own voice, recordings")
        go("Pictures", "p")
        go("A picture for", "a")
        type_text(f"\tZ:{tmp_path}/dog.jpg\n")
        go("Pictures")
        photograph("own voice, pictures")
        go("Recordings", "Escape")
        go("class", "Escape")
        with redrawing():
            press("s")
        press("ctrl+q")

    (at_home := tmp_path / "at home").mkdir()
    shutil.copy(folder.path / "Geiriau.lamegame", at_home)
    monkeypatch.setenv("LAMEGAME_HOME", str(at_home / "account"))
    with running(*program, "at home/Geiriau.lamegame", "--name", "Ana"):
        go("Hello")
        go("Are you", "Return")
        for number in range(len(WORDS)):
            word = word_heard_after("Return")
            if not number:
                photograph("own voice, listening")
                assert word_heard_after("F4") == word
            type_text(word)
        with storing(at_home):
            press("Return")
        photograph("own voice, marks")
        press("ctrl+q")
    assert not list(at_home.glob("account/errors/*"))

    taken = ("at home/Geiriau.lamegame", "--name", "Ana", "--hand-in", "Ana.lamework")
    output_of(program, *taken, folder=tmp_path)
    with computer() as classes:
        classes.class_work(classes.folder(folder.path)).take_hand_in(tmp_path / "Ana.lamework")
    (lesson,) = folder.look(30).school.lessons
    marks = [one.on(lesson).test.mark for one in findings_in(folder.path).pupils.values()]
    assert (sorted(marks), bool(lesson.words[0].picture)) == ([0, 0, 20], True)
