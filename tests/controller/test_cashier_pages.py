"""Stars, bests and lessons in Be the cashier, through a fake display."""

import threading
from contextlib import contextmanager
from pathlib import Path

from controller.command_line import read_options
from controller.games import cashier
from controller.games.cashier.worksheets import worksheet_bytes
from controller.room import Room
from controller.shell.navigator import Navigator
from controller.storage.lab import Lab
from model.cashier.levels import BEGINNER, LEVELS
from model.cashier.sales import count_up
from tests.support.classroom import make_class, set_lesson
from tests.support.fake_display import FakeDisplay


@contextmanager
def shop(home, pupil="", shared=None, lesson=None):
    options = read_options(["--till", "gbp", "--name", pupil] if pupil else ["--till", "gbp"])
    room = Room(options, home, Lab(results=shared), {}, lesson)
    nav = Navigator(room)
    nav.start(FakeDisplay())
    if lesson:
        nav.do("start")
    else:
        nav.run(lambda: nav.open(cashier.first_page(nav)))
    try:
        yield nav
    finally:
        room.close()


def do(nav, *names):
    for name in names:
        nav.do(name)
        nav.run(nav.display.skip)


def play_a_round(nav, misses=0):
    page = nav.page
    while not page.shown.over:
        game = page.shown
        if game.served:
            do(nav, "go")
        elif game.turn < misses:
            do(nav, "skip")
        else:
            hops = count_up(game.sale, game.till)
            do(nav, *(page.command_for(hop.piece) for hop in hops for _ in range(hop.pieces)), "go")
    return page.ending.partition("first time. ")[2]


def test_the_best_follows_a_name_to_any_computer_and_is_nobody_elses(tmp_path, monkeypatch):
    monkeypatch.setattr("controller.games.cashier.bests.QUICK_SECONDS", 5)
    for computer, pupil, stars_before, misses, ending in (
        ("one", "Ana", 0, 3, "2 stars!"),
        ("one", "Ben", 0, 5, "1 star!"),
        ("two", "ana", 2, 1, "3 stars! That is your best yet!"),
        ("one", "Ana", 3, 4, "2 stars! Your best is 9."),
        ("one", "", 0, 0, "3 stars!"),
        ("two", "", 0, 5, "1 star!"),
    ):
        with shop(tmp_path / computer, pupil, tmp_path / "class") as nav:
            assert [nav.page.stars_at(level) for level in (BEGINNER, LEVELS[0])] == [
                stars_before,
                0,
            ]
            do(nav, "level 0")
            assert play_a_round(nav, misses) == ending == nav.display.said[-1]


def test_a_share_that_hangs_does_not_hold_up_a_round(tmp_path, monkeypatch):
    answers, shared = threading.Event(), tmp_path / "class"
    shared.mkdir()
    (shared / "lamegame-2020-01-01-0123456789abcdef.json").touch()

    def read_bytes(path, real=Path.read_bytes):
        if path.parent == shared:
            answers.wait(30)
        return real(path)

    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    with shop(tmp_path / "home", "Ana", shared) as nav:
        do(nav, "level 0")
        assert play_a_round(nav) == "3 stars!"
        assert nav.room.results.late
        answers.set()


def test_a_lesson_starts_at_once_keeps_to_its_level_and_goes_on_where_it_stood(
    tmp_path, monkeypatch
):
    folder = make_class(tmp_path / "4B")
    set_lesson(folder, "Shop", activities=("practice",), level="0", till="eur")
    monkeypatch.setattr("controller.shell.navigator.QUICK_JOB_SECONDS", 30)
    with shop(tmp_path / "home", "Ana", lesson=folder.path) as nav:
        play_a_round(nav)
        do(nav, "go", "skip", "go")
        left = nav.page.shown
        assert (left.list_name, left.turn) == ("Level 0, Euros", 1)
    with shop(tmp_path / "home", "Ana", lesson=folder.path) as nav:
        assert nav.page.shown == left


def test_small_amounts_are_in_pence_in_the_window_and_at_level_0(tmp_path):
    with shop(tmp_path) as nav:
        assert b"\xa30." not in worksheet_bytes(nav.sitting, BEGINNER)
        assert b"\xa30." not in worksheet_bytes(nav.sitting, LEVELS[0], in_window=True)
        assert b"\xa30." in worksheet_bytes(nav.sitting, LEVELS[0])
        do(nav, "level 1", "add 1", "skip")
        assert "£0." not in " ".join([*nav.page.describe(), *nav.display.said])
