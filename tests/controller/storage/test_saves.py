import random
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.personal import saves
from controller.storage.personal.saves import SavedGame, Saves, new_id
from controller.storage.store import Store

PLAY_FOR_EVER = """
import itertools, pathlib, sys
from controller.storage.personal import saves
from controller.storage import store
saves.LONGEST_WAIT_SECONDS = 30  # However busy this machine is, its disk is not a slow folder.
kept = saves.Saves(store.Store(pathlib.Path(sys.argv[1])))
for move in itertools.count(1):
    kept.keep(saves.SavedGame("a", "words", "", 0.0, "", {}, [[["spin", ""]]] * move, move, False))
    print(move, flush=True)
"""


def game(id, hours_ago=0):
    setup = {"phrase": "THE WATER CYCLE"}
    saved_at = time.time() - hours_ago * 3600
    return SavedGame(id, "words", "Round 1", saved_at, "otter", setup, [[["spin", ""]]], 1, False)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def files(store):
    store.flush(10)
    return [path for path in store.folder.rglob("*") if path.is_file()]


def test_games_come_back_newest_first_on_their_own_computer(store, monkeypatch):
    games = [game(new_id(), hours) for hours in (2, 0, 1)]  # The clock was put back.
    for saved in games:
        Saves(store).keep(saved)
    assert all(b"WATER" not in path.read_bytes() for path in files(store))
    assert Saves(Store(store.folder)).unfinished() == games[::-1]
    monkeypatch.setenv("COMPUTERNAME", "another")
    assert Saves(store).unfinished() == []


def test_discarding_removes_the_file_and_setting_aside_keeps_it(store):
    kept = Saves(store)
    kept.keep(game("done"))
    kept.keep(game("odd"))
    store.flush(10)
    kept.discard("done")
    kept.set_aside("odd")
    assert kept.unfinished() == []
    [aside] = files(store)
    assert aside.match("odd.json.*.damaged")
    assert len(store.take_notices()) == 1


@pytest.mark.parametrize("years_fast", [1, 0, -1])
def test_the_saves_made_last_are_kept_whatever_the_clock_said(store, years_fast):
    for number in range(42):
        Saves(store).keep(game(str(number), -years_fast * 24 * 365 if number < 41 else 0))
    store.flush(20)
    assert [int(saved.id) for saved in Saves(store).unfinished()] == list(range(41, 1, -1))
    assert len(files(store)) == 40


def test_the_saves_of_two_running_copies_fall_in_order(store):
    first, second = Saves(store), Saves(store)
    first.keep(game("a", 5))
    for id, hours_ago in (("b", 4), ("c", 3)):
        second.keep(game(id, hours_ago))
    first.keep(game("a", 2))
    assert [saved.id for saved in Saves(store).unfinished()] == list("acb")


def test_the_disk_is_read_once(store, monkeypatch):
    Saves(store).keep(game("a"))
    store.flush(10)
    kept = Saves(store)
    before = kept.unfinished()
    files(store)[0].write_text("junk")
    assert kept.unfinished() == before != []
    assert store.take_notices() == []


def test_a_slow_folder_is_waited_for_at_most_once(store, monkeypatch):
    release, waits = threading.Event(), []
    wait = threading.Condition.wait_for

    def note_wait(condition, predicate, timeout):
        if not predicate() and timeout > 0:
            waits.append(timeout)
        return wait(condition, predicate, timeout)

    monkeypatch.setattr(disk, "replace", lambda *_: release.wait(30))
    monkeypatch.setattr(threading.Condition, "wait_for", note_wait)
    kept = Saves(store)
    for _ in range(50):
        kept.keep(game("a"))
    assert store.busy
    release.set()
    assert sum(waits) < 3 * saves.LONGEST_WAIT_SECONDS


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_at_most_the_move_in_progress(tmp_path, seed):
    command = [sys.executable, "-c", PLAY_FOR_EVER, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as player:
        shown = [player.stdout.readline() for _ in range(random.Random(seed).randint(2, 30))]
        player.kill()
        shown += player.stdout.readlines()
    store = Store(tmp_path)
    [saved] = Saves(store).unfinished()
    assert saved.position >= len(shown) - 1
    assert store.take_notices() == []
