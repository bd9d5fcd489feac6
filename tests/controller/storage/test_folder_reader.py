import os
import threading

import pytest

from controller.storage.folder_reader import FolderReader
from tests.support.background import until

SURE = 30  # Patience that only a file which really hangs would use up.


class Reader:
    """Reads text, notes what it opened, and hangs on files named so until released."""

    def __init__(self):
        self.opened = []
        self.release = threading.Event()

    def __call__(self, path):
        self.opened.append(path.name)
        if "hangs" in path.name:
            self.release.wait(60)
        return path.read_text()


@pytest.fixture
def read():
    reader = Reader()
    yield reader
    reader.release.set()


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def test_files_that_hang_are_named_hold_up_no_other_and_come_in_the_end(tmp_path, read):
    stuck = [f"a hangs {number}" for number in range(5)]
    fill(tmp_path, *stuck, "b", "c")
    gathering = FolderReader(tmp_path, read)
    gathering.visit(patience=0.01)
    until(lambda: len(gathering.so_far().found) == 2)
    assert list(gathering.so_far().found.values()) == ["b", "c"]
    assert gathering.so_far().late == [tmp_path / name for name in stuck]
    gathering.visit(patience=0.05)
    read.release.set()
    until(lambda: not gathering.so_far().late)
    assert list(gathering.so_far().found.values()) == [*stuck, "b", "c"]
    assert sorted(read.opened) == [*stuck, "b", "c"]


def test_a_slow_share_is_asked_for_several_files_at_once(tmp_path):
    fill(tmp_path, *"abcdefgh")
    together = threading.Barrier(8, timeout=SURE)
    assert len(FolderReader(tmp_path, lambda _: together.wait()).visit(patience=SURE).found) == 8


def test_a_listing_that_hangs_is_named_and_what_was_read_before_stays(tmp_path, read, monkeypatch):
    fill(tmp_path, "a")
    gathering, scandir = FolderReader(tmp_path, read), os.scandir
    gathering.visit(patience=SURE)
    monkeypatch.setattr(os, "scandir", lambda path: read.release.wait(60) and scandir(path))
    gathered = gathering.visit(patience=0.01)
    assert (gathered.late, gathered.found) == ([tmp_path], {tmp_path / "a": "a"})


def test_only_what_has_changed_is_read_again(tmp_path, read):
    fill(tmp_path, "changed", "gone", "same")
    gathering = FolderReader(tmp_path, read)
    gathering.visit(patience=SURE)
    read.opened.clear()
    (tmp_path / "changed").write_text("anew")
    (tmp_path / "gone").unlink()
    fill(tmp_path, "new")
    fractions = []
    gathered = gathering.visit(progress=fractions.append, patience=SURE)
    assert list(gathered.found.values()) == ["anew", "new", "same"]
    assert sorted(read.opened) == ["changed", "new"]
    assert fractions[-1] == 1


def test_subfolders_are_read_to_a_depth_and_unwanted_files_are_not_opened(tmp_path, read):
    fill(tmp_path, "a", "no", "one/b", "one/two/c", "not/d")
    gathering = FolderReader(tmp_path, read, depth=1)
    gathered = gathering.visit(lambda path: not path.name.startswith("no"), patience=SURE)
    assert list(gathered.found.values()) == ["a", "one/b"]
    assert sorted(read.opened) == ["a", "b"]


def test_what_cannot_be_read_is_named_and_tried_again(tmp_path, read):
    folder = tmp_path / "away"
    gathering = FolderReader(folder, read)
    assert isinstance(gathering.visit(patience=SURE).failed[folder], FileNotFoundError)
    fill(folder, "a")
    gathered = gathering.visit(patience=SURE)
    assert (gathered.found, gathered.failed) == ({folder / "a": "a"}, {})


def test_a_fault_in_the_reader_reaches_the_caller(tmp_path):
    fill(tmp_path, "a")
    with pytest.raises(ZeroDivisionError):
        FolderReader(tmp_path, lambda _: 1 / 0).visit(patience=SURE)


def test_a_file_that_another_copy_takes_away_is_no_failure(tmp_path):
    fill(tmp_path, "a")
    gathered = FolderReader(tmp_path, lambda path: path.unlink() or path.read_text()).visit(
        patience=SURE
    )
    assert (gathered.found, gathered.failed, gathered.gone) == ({}, {}, [tmp_path / "a"])


def test_a_file_that_goes_with_its_whole_folder_is_a_failure(tmp_path):
    fill(tmp_path, "share/a")

    def read_as_the_share_drops(path):
        path.parent.rename(tmp_path / "away")
        return path.read_text()

    gathered = FolderReader(tmp_path / "share", read_as_the_share_drops).visit(patience=SURE)
    assert (list(gathered.failed), gathered.gone) == ([tmp_path / "share" / "a"], [])


def test_looks_that_follow_each_other_at_once_all_get_their_answer(tmp_path):
    (tmp_path / "a").touch()
    reader = FolderReader(tmp_path, lambda path: path.name)
    assert all(not reader.visit(patience=30).late for _ in range(300))
