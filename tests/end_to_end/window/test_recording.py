"""A teacher records a lesson's words and gives them pictures, and a pupil meets them."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from controller.games.spelling.dealing import start_round
from controller.sitting import sit
from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.classes import LessonFile
from controller.teacher.recording import open_media
from model.media.pictures import kept_pixels
from model.media.recordings import recording_from
from tests.support.background import until
from tests.support.classroom import make_class, set_lesson, word_list
from tests.support.console import LAUNCHER
from tests.support.driver import running
from tests.support.hands import Hands
from tests.support.legs_media import BLUE, RED, welsh
from tests.support.legs_spelling import answer
from tests.support.media import Microphone, give_media, pitch_of, plain_picture, tone, wav_of
from tests.support.sound_card import listening, say_into_the_microphone, sound_card


@pytest.fixture
def folder(tmp_path):
    return make_class(tmp_path / "class")


@pytest.fixture
def microphone(monkeypatch):
    return Microphone(monkeypatch)


@contextmanager
def recording(folder, lesson=None, **details):
    lesson = lesson or set_lesson(folder, words=welsh())
    with running(**details) as app:
        app.nav.run(lambda: open_media(app.nav, folder, lesson))
        app.settle()
        yield app


@contextmanager
def practicing(folder, **settings):
    """On a computer that has read nothing of the lesson's recordings and pictures."""
    own = ClassFolder(folder.path)
    with running(**settings) as app:
        sitting = sit(app.room, LessonFile(own, own.look(30).school.lessons[0]), "Ana")
        app.nav.run(lambda: start_round(app.nav, sitting, sitting.options.spelling_way, False))
        app.settle()
        yield app


def stored(folder):
    """Each word's pitch, colour and description, as another computer finds them."""
    other, found = ClassFolder(folder.path), {}
    for word in other.look(30).school.lessons[0].words:
        sound, picture = other.media.read(word.sound), other.media.read(word.picture)
        colour = picture and tuple(plane[0] for plane in kept_pixels(picture).planes)
        if things := list(filter(None, (sound and pitch_of(sound), colour, word.picture_text))):
            found[word.spelling] = things
    return found


def played(app):
    return [pitch_of(part.recording()) for part in app.ear.parts if part.recording]


def record(app, microphone, pitch):
    app.press("Space")
    microphone.say(pitch)
    app.press("Space")


def shows_a_picture(app):
    canvases = app.screen.pictures
    return any(each.type(item) == "image" for each in canvases for item in each.find_all())


def choose_file(app, key, path):
    app.press(key)
    app.go_to("name")
    app.root.focus_lastfor().type_in(str(path))
    app.press("Enter")


def test_one_key_goes_down_the_list_and_each_word_is_saved_at_once(folder, microphone):
    with recording(folder) as app:
        assert app.shows("Mae'r afal yn goch.")
        record(app, microphone, 300)
        assert (played(app), app.page.word.spelling) == ([300], "glas")
        app.press("Space")
        app.until(lambda: stored(folder) == {"coch": [300]})  # A kill now would lose only glas.
        microphone.samples += wav_of(tone(400))[44:]
        app.until(lambda: app.page.level > 0.5)
        app.press("Down", "Space", "Home")
        record(app, microphone, 500)
        app.press("h", "Delete", "y", "Esc")
        assert played(app) == [300, 400, 500, 400]
        assert (app.page is app.nav.lobby, microphone.is_open) == (True, False)
    assert stored(folder) == {"coch": [500]}


def test_silence_esc_and_a_held_key_record_nothing(folder, microphone):
    with recording(folder) as app:
        app.press("Space", "Space")
        assert app.shows("Nothing was heard") and app.page.word.spelling == "coch"
        app.hold("Space", 5)
        assert microphone.is_open
        microphone.say(300)
        app.press("Esc")
        assert (app.page.title, microphone.is_open) == ("Recordings", False)
        app.press("Space", "F1")
        assert not microphone.is_open
    assert stored(folder) == {}


def test_when_the_share_drops_she_is_told_and_nothing_is_lost(folder, microphone):
    with recording(folder) as app:
        away = folder.path.rename(folder.path.with_name("away"))
        record(app, microphone, 300)
        app.until(lambda: app.shows("Not saved yet"))
        app.press("Esc")
        assert app.page.title == "Not saved yet"
        away.rename(folder.path)
        app.press("Esc", "Esc")
        assert app.page is app.nav.lobby
    assert stored(folder) == {"coch": [300]}


def test_files_are_added_one_at_a_time_or_by_the_folder(folder, tmp_path):
    (files := tmp_path / "files").mkdir()
    (files / "take 1.wav").write_bytes(wav_of(tone(300)))
    (files / "melyn.m4a").write_bytes(b"\0\0\0\0ftypM4A ")
    (files / "glas.png").write_bytes(plain_picture(BLUE))
    with recording(folder) as app:
        choose_file(app, "a", files / "melyn.m4a")
        assert "M4A" in app.nav.notice
        choose_file(app, "a", files / "take 1.wav")
        assert (app.page.title, played(app)) == ("Recordings", [300])
        choose_file(app, "f", files)
        assert app.shows("Added 0 recordings and 1 picture.") and app.shows("take 1.wav: No word")
        app.copy("no picture")
        app.press("Enter", "p", "Ctrl+V")
        app.copy(str(files / "glas.png"))
        app.press("End", "Ctrl+V", "d")
        answer(app, "gwyrdd")
        assert app.shows("gives the word away")
        app.press(*["Backspace"] * 6)
        answer(app, "Grass")
        app.press("Esc", "Esc")
    assert stored(folder) == {"coch": [300], "glas": [BLUE], "gwyrdd": [BLUE, "Grass"]}


@pytest.mark.only_on("linux", "win32")
def test_a_picture_is_pasted(folder):
    with recording(folder) as app:
        app.copy("coch")
        app.press("p", "Ctrl+V")
        assert "no picture on the clipboard" in app.nav.notice
        copy_picture(app, RED)
        app.press("Ctrl+V")
        app.until(lambda: shows_a_picture(app))
        app.press("Esc", "Esc")
    assert stored(folder) == {"coch": [RED]}


def copy_picture(app, colour):
    """As another program leaves it."""
    if sys.platform == "win32":
        import ctypes
        import struct

        bitmap = struct.pack("<IiiHH24x", 40, 4, 4, 1, 24) + bytes(colour[::-1]) * 16
        kernel, user = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
        kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = ctypes.c_void_p
        memory = ctypes.c_void_p(kernel.GlobalAlloc(2, len(bitmap)))
        ctypes.memmove(kernel.GlobalLock(memory), bitmap, len(bitmap))
        kernel.GlobalUnlock(memory)
        assert user.OpenClipboard(app.root.winfo_id()) and user.EmptyClipboard()
        user.SetClipboardData(8, memory)
        user.CloseClipboard()
    else:
        app.root.clipboard_clear()
        numbers = " ".join(map(hex, plain_picture(colour)))
        app.root.clipboard_append(numbers, type="image/png", format="image/png")


def test_the_classs_region_is_heard_as_a_sample_and_then_by_its_pupils(folder):
    with recording(folder, set_lesson(folder, words=word_list("phare"), way="listen")) as app:
        app.press("v", "Right", "Right")
        assert app.ear.parts[-1][:2] == ("phare", "fr") and app.ear.parts[-1].regions == "fr-CA"
        app.press("Enter")
        assert app.page.title == "Recordings"
    with practicing(folder) as app:
        assert app.ear.parts[0].regions == "fr-CA"


def test_a_pupil_hears_a_recording_again_at_any_time_and_sees_a_picture(folder):
    give_media(folder, set_lesson(folder, words=welsh()), coch=[300], glas=[BLUE])
    with practicing(folder) as app:
        app.type("co")
        app.press("F4")
        answer(app, "k")
        app.press("F4")
        answer(app, "coch")
        assert played(app) == [300] * 3
        app.until(lambda: shows_a_picture(app))
        assert not app.shows("glas") and "glas" not in " ".join(app.ear.heard)
        answer(app, "glas")
        assert app.shows("yellow") and not shows_a_picture(app)


def test_who_cannot_see_a_picture_gets_its_description_or_the_sound(folder):
    lesson = set_lesson(folder, words=word_list("rouge", "bleu", clue=""))
    give_media(folder, lesson, rouge=[RED, "A tomato"], bleu=[BLUE])
    with practicing(folder, voice="on") as app:
        assert "Picture: A tomato" in app.ear.heard[-1] and "rouge" not in app.ear.heard[-1]
        answer(app, "rouge")
        assert app.ear.parts[-1].text == "bleu" and "bleu" not in str(app.page.describe())


def test_a_damaged_picture_gives_way_to_its_description_or_the_sound(folder):
    lesson = set_lesson(folder, words=word_list("rouge", "bleu", clue=""))
    path = folder.found.paths[give_media(folder, lesson, rouge=[RED, "A tomato"], bleu=[BLUE]).id]
    path.write_bytes(path.read_bytes().replace(b"PLTE", b"XXXX"))
    with practicing(folder) as app:
        app.until(lambda: app.shows("A tomato"))
        answer(app, "rouge")
        app.until(lambda: app.ear.heard == ["bleu"])


def test_in_word_wheel_too_a_damaged_picture_gives_way_to_its_description(folder):
    lesson = set_lesson(folder, words=word_list("rouge", clue=""), activities=("words",))
    path = folder.found.paths[give_media(folder, lesson, rouge=[RED, "A tomato"]).id]
    path.write_bytes(path.read_bytes().replace(b"PLTE", b"XXXX"))
    with running(path, "--name", "Ana") as app:
        app.until(lambda: app.shows("Hello, Ana"))
        app.press("Enter")
        app.until(lambda: app.shows("Picture: A tomato"))


@pytest.mark.long
@pytest.mark.only_on("linux")
def test_a_tone_goes_from_a_real_microphone_to_a_pupils_loudspeaker(folder, tmp_path):
    lesson = set_lesson(folder, words=welsh({"coch": "", "glas": ""}), test_started=True)
    with sound_card():
        with recording(folder, lesson, by=Hands) as app:
            for pitch in (440, 660):
                app.press("Space")
                app.until(lambda: app.shows("Recording. Press Space"))
                say_into_the_microphone(wav_of(tone(pitch, 0.6, 0.05) + tone(0)))
                app.press("Space")
            app.press("Esc")
        command = [sys.executable, LAUNCHER, "--text", "--class", folder.path, "--name", "Ana"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        heard = []
        with subprocess.Popen(command, **pipes) as pupil:
            for typed in (b"", b"\n", b"coch\n"):
                with listening() as speakers:
                    pupil.stdin.write(typed)
                    said = b""
                    while not said.endswith(b"Type the word: "):
                        said += pupil.stdout.read(1) or pytest.fail(said.decode())
                    until(lambda: not any(speakers()[-16_000:]))
                    heard += [recording_from(speakers())] if typed else []
            assert b"2 of 2 right" in pupil.communicate(b"glas\n", timeout=60)[0]
    assert [pitch_of(sound) for sound in heard] == pytest.approx([440, 660], rel=0.03)
