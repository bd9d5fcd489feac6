import errno
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.lists.kept import KeptLists
from controller.storage.results import Results
from controller.storage.store import Store
from model.game import Refusal
from model.results import Result
from tests.support.stored import files_naming, plant_results

ONE_OF_THIRTY = """
import os, pathlib, sys
from controller.storage.lists import kept as lists
from controller.storage import results
from controller.storage.personal import settings
from controller.storage import store
from model.results import Result
home, shared, name = sys.argv[1:]
os.environ["COMPUTERNAME"] = name
mine = store.Store(pathlib.Path(home))
kept = results.Results(mine, pathlib.Path(shared))
print("ready", flush=True)
sys.stdin.read()
settings.Settings(mine, {}).choose("till", name)
for title in (name, "everyone's"):
    lists.KeptLists(mine).keep(lists.PuzzleList(title, ()))
for game in range(3):
    kept.record([Result(f"{name}-{game}", "2026-03-09 14:05", name, "High Card", "", 1, "wins")])
    kept.flush(60)
sys.exit(not kept.flush(60))
"""
OLD_NAME = f"lamegame-2026-01-01-{'0' * 16}.json"


def row(id, player="Owls", days_ago=0, points=100):
    when = time.strftime("%Y-%m-%d 12:00", time.localtime(time.time() - days_ago * 86400))
    return Result(id, when, player, "Word Wheel", "Science", points, "cents", game_key="words")


@pytest.fixture
def shared(tmp_path):
    return tmp_path / "shared"


@pytest.fixture
def copy(tmp_path, shared):
    """Starts another running copy, on an account of the given name, and records some rows."""

    def start(account, *rows):
        results = Results(Store(tmp_path / account), shared)
        results.record(rows)
        assert results.flush(10)
        return results

    return start


def test_the_teacher_sees_the_class_newest_first_with_no_doubles(copy):
    match = [row("a", "Owls", 2), row("a", "Foxes", 2)]
    copy("pupil", *match)
    fractions = []
    assert copy("teacher", row("b")).gather(30, fractions.append, 30).rows == [row("b"), *match]
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


def test_a_file_that_a_sync_program_renamed_still_counts_once(copy, shared):
    copy("pupil", row("a"))
    [path] = shared.iterdir()
    path.with_stem(f"{path.stem} (1)").write_bytes(path.read_bytes())
    path.rename(path.with_stem(f"{path.stem}-PC12"))
    assert copy("teacher").load(30) == [row("a")]


def test_a_game_finished_again_replaces_its_rows_even_from_an_earlier_run(copy):
    first = copy("pupil", row("a", "Owls"), row("a", "Foxes"))
    today = time.strftime("%Y-%m-%d")
    first.record([row("b", points=200)], replacing=[(today, "a")])
    assert first.load(30) == [row("b", points=200)]
    first.flush(10)
    later = copy("pupil")
    later.record([row("c", points=50)], replacing=[(today, "b")])
    later.flush(10)
    assert copy("teacher").load(30) == [row("c", points=50)]


def test_a_copy_has_one_file_which_does_not_name_its_computer(copy, shared, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "desk-seven")
    results = copy("pupil-account", row("a"))
    results.record([row("b")])
    results.flush(10)
    assert len(files_naming("Owls", shared)) == len(os.listdir(shared)) == 1
    assert files_naming("seven", shared) == files_naming("account", shared) == []


def test_older_files_are_not_even_opened(copy, shared):
    results = copy("teacher", row("a", days_ago=29), row("b", days_ago=32))
    old = row("c", days_ago=40)
    sound, junk = (plant_results(shared, old.when[:10], [old]) for _ in range(2))
    junk.write_text("junk\n")
    for path in (sound, junk):
        os.utime(path, (time.time() - 40 * 86400,) * 2)
    assert [result.id for result in results.load(30)] == ["a"]
    assert results.take_notices() == []
    assert [result.id for result in results.load(None)] == ["a", "b", "c"]
    assert len(results.take_notices()) == 1


def test_erasing_takes_only_our_files_and_rows_do_not_come_back(copy, shared):
    pupil, teacher = copy("pupil", row("a")), copy("teacher", row("b"))
    theirs = ["lamegame-marks.json", "marks.xlsx"]
    damaged = OLD_NAME
    for name in [*theirs, damaged, f"{damaged}.12ab.damaged"]:
        (shared / name).write_text("junk")
    teacher.erase_all()
    assert sorted(os.listdir(shared))[1:] == theirs
    assert files_naming("Owls", shared) == []
    assert teacher.load(None) == []
    pupil.record([row("c")])
    pupil.flush(10)
    assert teacher.load(None) == [row("c")]
    assert pupil.take_notices() == []


def test_erasing_leaves_a_newer_file_and_says_so(copy, shared):
    teacher = copy("teacher", row("a"))
    newer = shared / OLD_NAME
    newer.write_text('{"version": 99}')
    with pytest.raises(Refusal, match="newer"):
        teacher.erase_all()
    assert list(shared.glob("lamegame-2*")) == [newer]


def test_erasing_says_when_it_is_not_allowed(copy, monkeypatch):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied")

    teacher = copy("teacher", row("a"))
    monkeypatch.setattr(disk, "remove", refuse)
    with pytest.raises(Refusal, match="read-only"):
        teacher.erase_all()


def test_a_share_that_is_away_gives_one_notice_and_gets_its_rows_later(tmp_path):
    (tmp_path / "server").write_text("not a folder")
    results = Results(Store(tmp_path / "home"), tmp_path / "server" / "results")
    for id in "ab":
        results.record([row(id)])
        assert not results.flush(10)
    assert results.load(30) == [row("b"), row("a")]
    assert len(results.take_notices()) == 1
    (tmp_path / "server").unlink()
    assert results.flush(10)
    assert len(Results(Store(tmp_path / "other"), tmp_path / "server" / "results").load(30)) == 2


def test_the_teacher_is_told_when_the_share_cannot_be_reached(tmp_path):
    results = Results(Store(tmp_path / "home"), tmp_path / "no server" / "results")
    results.load(30)
    assert "cannot be reached" in results.take_notices()[0]
    with pytest.raises(Refusal, match="cannot be reached"):
        results.erase_all()


def test_a_hung_share_holds_up_nothing_else(tmp_path, shared, monkeypatch):
    release, create = threading.Event(), disk.create

    def hang_on_the_share(path, raw):
        if path.parent == shared:
            release.wait(30)
        create(path, raw)

    monkeypatch.setattr(disk, "create", hang_on_the_share)
    store = Store(tmp_path / "home")
    results = Results(store, shared)
    results.record([row("a")])
    store.write("save.json", 1)
    assert store.flush(10)
    assert results.busy
    release.set()
    assert results.flush(10)


def test_thirty_copies_on_one_account_lose_nothing(tmp_path, shared):
    home, names = tmp_path / "home", [str(number) for number in range(1, 31)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[3]}
    command = [sys.executable, "-S", "-c", ONE_OF_THIRTY, home, shared]
    copies = [subprocess.Popen([*command, name], **pipes) for name in names]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.close()
    for copy in copies:
        with copy:
            assert copy.wait(120) == 0

    store = Store(home)
    ids = sorted(f"{name}-{game}" for name in names for game in range(3))
    for results in (Results(store, None), Results(Store(tmp_path / "teacher"), shared)):
        assert sorted(result.id for result in results.load(None)) == ids
    assert {kept.name for kept in KeptLists(store).load()} == {*names, "everyone's"}
    assert len(list(home.glob("computers/*/settings.json"))) == 30
    assert list(tmp_path.rglob("*.damaged")) == []
