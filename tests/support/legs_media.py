"""The tour's leg through recording, pictures and a word that has a picture."""

from __future__ import annotations

from collections.abc import Iterator

import pytest

from controller.catalog import kind_named
from controller.games.spelling.dealing import start_round
from controller.games.starting import page_of
from controller.sitting import sit
from controller.storage.school.classes import LessonFile
from controller.table import new_table
from controller.teacher.recording import open_media
from model.puzzles.puzzle import PuzzleList, make_puzzle
from tests.support.classroom import make_class, set_lesson
from tests.support.driver import Driver
from tests.support.media import Microphone, give_media

WELSH = {"coch": "Mae'r afal yn goch.", "glas": "", "melyn": "yellow", "gwyrdd": "green"}
RED, BLUE = (200, 30, 30), (30, 60, 200)


def welsh(clues: dict[str, str] = WELSH) -> PuzzleList:
    return PuzzleList("Lliwiau", tuple(make_puzzle(it, "", to, "cy") for it, to in clues.items()))


def sound_and_pictures(app: Driver) -> Iterator[str]:
    folder = make_class(app.room.store.folder / "Dosbarth 2")
    lesson = set_lesson(folder, "Lliwiau", welsh())
    lesson = give_media(folder, lesson, coch=[RED, "A warm colour"], glas=[440, BLUE])
    with pytest.MonkeyPatch.context() as patch:
        microphone = Microphone(patch)
        app.nav.run(lambda: open_media(app.nav, folder, lesson))
        app.settle()
        yield "recordings"
        app.press("Space")
        microphone.say(330)
        app.press("Space", "v")
    yield "class-voice"
    app.press("Esc", "p", "Home")
    yield "pictures"
    app.press("Esc", "Esc")
    sitting = sit(app.room, LessonFile(folder, lesson), "Ana")
    app.nav.run(lambda: start_round(app.nav, sitting, "", False))
    app.settle()
    yield "spell-picture"
    app.room.saves.discard(app.page.table.id)
    lesson = set_lesson(folder, "Coch", welsh({"coch": WELSH["coch"]}), activities=("words",))
    table = new_table(sit(app.room, LessonFile(folder, lesson), "Ana"), kind_named("words"))
    app.nav.run(lambda: app.nav.open_alone(page_of(app.nav, table)))
    app.until(lambda: app.page.picture)
    assert any("A warm colour" in line for line in app.page.describe())
    yield "word-wheel-picture"
    app.room.saves.discard(table.id)
