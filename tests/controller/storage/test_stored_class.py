"""A class's files in today's formats, which every later release must open whole."""

import shutil
from pathlib import Path

import pytest

from controller.storage.results import Results
from controller.storage.school.class_folder import ClassFolder
from controller.storage.store import Store
from model.results import Result
from model.school.progress import Taken
from tests.support.classroom import computer, findings_in, work_of
from tests.support.media import pitch_of

SAMPLE = Path(__file__).parent / "samples" / "class-1.2.0"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "school")


def marks_in(path):
    school, pupils, problems = findings_in(path)
    assert problems == []
    [lesson] = school.lessons
    tests = {work.pupil.name: work.on(lesson).test for work in pupils.values()}
    return {name: (test.taken, test.mark, test.out_of) for name, test in tests.items()}


def test_the_class_has_its_pupils_and_its_pin(stored):
    school = ClassFolder(stored / "5C").look_to_change().school
    assert [(it.name, it.groups, it.settings) for it in school.pupils] == [
        ("Anna", ("Red",), {"theme": "contrast"}),
        ("Ben", ("Red",), {}),
        ("Finn", ("Blue",), {}),
    ]
    assert (school.pins, len(school.erased)) == (("1234",), 1)


def test_the_lesson_has_its_days_words_recording_and_picture(stored):
    folder = ClassFolder(stored / "5C")
    [lesson] = folder.look_to_change().school.lessons
    assert (lesson.groups, lesson.first_day, lesson.test_day) == (
        ("Red",),
        "2027-01-11",
        "2027-01-15",
    )
    assert [word.spelling for word in lesson.words] == ["le phare", "la marée", "sable"]
    first = lesson.words[0]
    assert pitch_of(folder.media.read(first.sound)) == 440
    assert folder.media.read(first.picture).startswith(b"\x89PNG")
    assert first.picture_text == "A red tower"


def test_the_marks_count_the_journal_a_ruling_a_correction_and_a_hand_in(stored):
    assert marks_in(stored / "5C") == {
        "Anna": (Taken.FINISHED, 3, 3),
        "Ben": (Taken.UNFINISHED, 1, 3),
        "Finn": (Taken.NOT_TAKEN, 0, 3),
    }


def test_a_users_own_copy_makes_good_the_classs_answers(stored):
    shutil.rmtree(stored / "5C" / "Lame Game results")
    with computer(stored / "ana") as classes:
        work_of(classes, stored / "5C", "Anna")
    assert marks_in(stored / "5C")["Anna"] == (Taken.FINISHED, 2, 3)


def test_a_journal_of_results_is_read(stored):
    row = Result("9c1d", "2027-01-15 09:30", "Ana", "High Card", "", 3, "wins", game_key="cards")
    assert Results(Store(stored / "ana"), None).load(None) == [row]
