"""Recordings and pictures in a lesson's file, by the command line and in the console."""

import base64
import shutil
import unicodedata

import pytest

from controller.storage.school.class_folder import ClassFolder
from controller.storage.school.lesson_writing import add_term, delete_lesson
from controller.storage.school.media_saving import MediaSaver
from controller.storage.school.sealed_files import text_of
from model.game import Refusal
from model.media.pictures import picture_from
from tests.support.classroom import answer, make_class, set_lesson
from tests.support.console import console, launch
from tests.support.legs_media import BLUE, RED, welsh
from tests.support.media import (
    Speakers,
    give_media,
    pitch_of,
    plain_picture,
    recorded,
    tone,
    wav_of,
)


@pytest.fixture(autouse=True)
def speakers(monkeypatch):
    """A computer with no voice at all."""
    monkeypatch.setattr("view.voice.voice.system_engine", lambda: None)
    return Speakers(monkeypatch)


@pytest.fixture
def folder(tmp_path):
    return make_class(tmp_path / "class")


def save(tmp_path, words, *options, files=None):
    (tmp_path / "words.tsv").write_text("\n".join(["Word", *words]), encoding="utf-8")
    (tmp_path / "media").mkdir(exist_ok=True)
    for name, content in (files or {}).items():
        (tmp_path / "media" / name).write_bytes(content)
    media = ("--media", tmp_path / "media") if files else ()
    listed = ("--puzzles", tmp_path / "words.tsv", "--list-language", "cy")
    return launch("--save-lesson", tmp_path / "class" / "Week 1", *listed, *media, *options)


def pitches_in(path):
    """As a computer that has not seen the class finds them."""
    folder = ClassFolder(path)
    words = [word for lesson in folder.look(30).school.lessons for word in lesson.words]
    sounds = {word.spelling: folder.media.read(word.sound) for word in words}
    return {spelling: pitch_of(sound) for spelling, sound in sounds.items() if sound}


def practice(path, *typed):
    return console("--class", path, "--name", "Ana", typed=[*typed, "quit"])


def test_a_pupil_with_no_voice_hears_the_recordings_and_takes_the_test(folder, tmp_path, speakers):
    files = {"tŷ.wav": wav_of(tone(300)), "YSGOL.WAV": wav_of(tone(400))}
    saved = save(tmp_path, ["tŷ", "ysgol"], "--test", files=files)
    assert saved.err.endswith("Added 2 recordings and 0 pictures.\n")
    (home := tmp_path / "home").mkdir()
    lesson = shutil.copy(folder.path / "Week 1.lamegame", home)
    assert b"ysgol" not in (home / "Week 1.lamegame").read_bytes().lower()

    run = console(lesson, "--name", "Ana", typed=["", "tŷ", "ysgol"])
    assert speakers.pitches == [300, 300, 400]
    assert "2 of 2 right" in run.out and "ysgol" not in run.out.partition("‹ysgol")[0]


def test_files_are_matched_as_people_name_them_and_the_others_are_told(folder, tmp_path):
    words = ["tŷ", "la marée", "gray / grey", "Sut wyt ti?", "l'eau", "ci", "cath"]
    names = [unicodedata.normalize("NFD", "tŷ"), "la_marée", "grey", "Sut wyt ti", "l’eau.wav"]
    files = {f"{name}.wav": wav_of(tone(300 + 100 * n)) for n, name in enumerate(names)}
    files |= {"ci.mp3": b"ID3", "cath.wav": b"OggS", "dafad.wav": b"", "Thumbs.db": b""}
    saved = save(tmp_path, words, files=files)
    assert pitches_in(folder.path) == dict(zip(words, range(300, 800, 100), strict=False))
    for told in ("ci.mp3: This file's format is MP3", "format is Ogg", "dafad.wav: No word"):
        assert told in saved.err
    assert "Thumbs" not in saved.err


def test_a_folder_with_nothing_to_use_is_refused_and_nothing_is_written(folder, tmp_path):
    saved = save(tmp_path, ["ci"], files={"notes.txt": b""})
    assert (saved.status, "such as ci.wav" in saved.err) == (2, True)
    assert not list(folder.path.glob("*.lamegame"))
    assert launch("--media", tmp_path).status == 2


def test_they_stay_through_a_correction_a_new_pupil_a_later_week_and_a_new_class(folder, tmp_path):
    save(tmp_path, ["ysgoll", "ci"], files={"ysgoll.wav": wav_of(tone(400))})
    assert "correction" in save(tmp_path, ["ysgol", "ci"]).err
    (tmp_path / "names.txt").write_text("Zoe\n")
    assert launch("--save-class", folder.path, "--roster", tmp_path / "names.txt").status == 0
    assert pitches_in(folder.path) == {"ysgol": 400}

    (first,) = folder.look(30).school.lessons
    later = set_lesson(folder, "Week 2", welsh({"ysgol": ""}))
    delete_lesson(folder, first)
    assert pitches_in(folder.path) == {"ysgol": 400}

    next_year = make_class(tmp_path / "next year")
    next_year.media.draw_on(folder.media)
    add_term(next_year, [later])
    assert pitches_in(next_year.path) == {"ysgol": 400}


def test_a_new_recording_reaches_every_lesson_with_the_word_and_its_review(folder, speakers):
    first = set_lesson(folder, "Week 1", welsh({"ci": "", "cath": ""}))
    answer(folder, "Ana", first, ("ci", "ki"), "cath")
    second = set_lesson(folder, "Week 2", welsh({"cath": ""}))
    give_media(folder, first, ci=[300], cath=[400])
    assert folder.found.school.lesson(second.id).words[0].sound
    assert "From an earlier lesson" in practice(folder.path, "cath").out
    assert speakers.pitches == [400, 300]


def test_a_saved_round_does_not_keep_a_recording_that_was_done_again(folder, speakers):
    lesson = set_lesson(folder, words=welsh({"ci": "", "cath": ""}), test_started=True)
    lesson = give_media(folder, lesson, ci=[300], cath=[400])
    practice(folder.path, "ci")
    give_media(folder, lesson, cath=[500])
    practice(folder.path, "cath")
    assert speakers.pitches == [300, 400, 500]


def test_in_practice_enter_plays_a_recording_beside_a_clue_and_while_copying(folder, speakers):
    give_media(folder, set_lesson(folder, words=welsh({"ci": "dog"}), way="clue"), ci=[300])
    assert "Copy it" in practice(folder.path, "", "ki", "").out
    assert speakers.pitches == [300, 300]


def test_damage_costs_only_its_own_recording_and_a_cut_only_what_was_cut_off(folder):
    lesson = give_media(folder, set_lesson(folder, words=welsh()), coch=[300], glas=[400])
    path = folder.found.paths[lesson.id]
    whole = path.read_bytes()
    path.write_bytes(whole.replace(recorded(300), recorded(500)))
    assert pitches_in(folder.path) == {"glas": 400}
    assert "cannot be played" in practice(folder.path).out
    path.write_bytes(whole[:-3000])
    assert ClassFolder(folder.path).look(30).school.lessons[0].words == lesson.words
    assert len(pitches_in(folder.path)) == 1
    path.write_bytes(whole[:-10])
    give_media(ClassFolder(folder.path), lesson, melyn=[500])
    assert pitches_in(folder.path) == {"coch": 300, "glas": 400, "melyn": 500}


def test_a_lesson_s_file_that_is_copied_into_another_class_keeps_them(folder, tmp_path, speakers):
    lesson = give_media(folder, set_lesson(folder, words=welsh({"ci": ""})), ci=[300])
    other = make_class(tmp_path / "other", ["Ana", "Zoe"])
    shutil.copy(folder.found.paths[lesson.id], other.path)
    (tmp_path / "names.txt").write_text("Idris\n")
    assert launch("--save-class", other.path, "--roster", tmp_path / "names.txt").status == 0
    practice(other.path)
    assert speakers.pitches == [300]


def test_a_term_takes_a_folder_of_them(folder, tmp_path):
    (tmp_path / "term.csv").write_text("Week 1,Week 2\nci,afal\ncath,ci\n")
    (tmp_path / "afal.wav").write_bytes(wav_of(tone(400)))
    term = ("--puzzles", tmp_path / "term.csv", "--from", "2027-01-11", "--media", tmp_path)
    assert launch("--save-term", folder.path, *term).status == 0
    assert pitches_in(folder.path) == {"afal": 400}


def test_finding_a_lesson_does_not_read_on_into_its_recordings(folder):
    pitches = {"coch": [300], "glas": [400], "melyn": [500], "gwyrdd": [600]}
    lesson = give_media(folder, set_lesson(folder, words=welsh()), **pitches)
    path = folder.found.paths[lesson.id]
    assert len(text_of(path)) < path.stat().st_size / 2


def test_a_lesson_past_its_limit_is_not_written_and_nothing_is_lost(folder, monkeypatch):
    lesson = give_media(folder, set_lesson(folder, words=welsh()), coch=[300])
    saver = MediaSaver(folder, lesson)
    with monkeypatch.context() as patch:
        patch.setattr("controller.storage.school.media_files.MOST_IN_A_LESSON", 6000)
        saver.save(lesson.words[1]._replace(sound=folder.media.add(recorded(400))))
        saver.wait()
        with pytest.raises(Refusal, match="Make two lessons"):
            folder.media.zipped(saver.lesson)
    assert ("50 MB" in saver.trouble, pitches_in(folder.path)) == (True, {"coch": 300})
    saver.save()
    saver.wait()
    assert (saver.trouble, pitches_in(folder.path)) == ("", {"coch": 300, "glas": 400})


def test_the_console_gives_a_pictures_description_or_the_sound_and_never_letters(folder, speakers):
    lesson = set_lesson(folder, words=welsh({"coch": "", "glas": ""}), way="clue")
    give_media(folder, lesson, coch=[RED, "As coch as a tomato"], glas=[BLUE, 400])
    run = practice(folder.path, "coch")
    assert "Picture: As _____ as a tomato" in run.out and "Letters" not in run.out
    assert speakers.pitches == [400]


def test_word_wheel_in_the_console_describes_the_picture(folder):
    lesson = set_lesson(folder, words=welsh({"glas": ""}), activities=("words",))
    give_media(folder, lesson, glas=[BLUE, "The sky"])
    assert "Picture: The sky" in practice(folder.path).out


def test_a_sheet_has_the_pictures_of_a_lesson_or_of_a_folder(folder, tmp_path):
    save(tmp_path, ["coch", "glas"], files={"coch.png": plain_picture(RED)})
    from_a_list = ("--puzzles", tmp_path / "words.tsv", "--media", tmp_path / "media")
    for source in ((folder.path / "Week 1.lamegame",), from_a_list):
        sheet = tmp_path / f"{len(source)}.html"
        assert launch(*source, "--worksheet", sheet, "--sheet", "practice").status == 0
        assert base64.b64encode(picture_from(plain_picture(RED))) in sheet.read_bytes()
