"""What must not show on the way to the teacher's pages."""

import shutil
import threading

import pytest

from controller.storage.school.class_folder import ClassFolder
from tests.support.classroom import make_class, set_lesson, word_list
from tests.support.driver import PATIENCE, running
from tests.support.legs_teacher import PIN, arrive, give_path, type_in


@pytest.fixture
def folder(tmp_path):
    folder = make_class(tmp_path / "4B", {"Ana": "Red", "Ben": "Blue"}, PIN)
    set_lesson(folder, "Week 1", word_list("otter", "heron"))
    return folder


@pytest.mark.parametrize("key", ["c", "f"])
def test_a_pupil_cannot_give_a_pin_to_a_copy_of_a_lesson(folder, tmp_path, key):
    (own := tmp_path / "Mine").mkdir()
    shutil.copy(folder.path / "Week 1.lamegame", own)
    with running() as app:
        app.press("t", key)
        give_path(app, own)
        arrive(app, "has copies of another class's lessons")
        assert not app.shows("New PIN")


def test_a_pin_typed_while_the_share_is_slow_goes_nowhere(folder, monkeypatch):
    answers, look = threading.Event(), ClassFolder.look
    with running() as app:
        app.room.classes.teach(folder.path)
        app.room.store.catch_up(PATIENCE)
        monkeypatch.setattr(ClassFolder, "look", lambda *it: answers.wait(PATIENCE) and look(*it))
        app.tap("t")
        app.type(PIN)
        assert app.shows("slow to answer")
        answers.set()
        arrive(app, "The PIN of 4B")
        type_in(app, PIN)
        arrive(app, "Week 1")
