"""Two running copies that change the same kept lists."""

import shutil
import threading
from pathlib import Path

import pytest

from controller.library import KEPT, Library, LibraryList
from controller.storage import disk
from controller.storage.lists import list_edits
from controller.storage.lists.kept import KeptLists
from controller.storage.store import Store
from model.puzzles.puzzle import Puzzle, PuzzleList

OTTER, HERON, WREN, FOX, PIKE = (
    Puzzle(word, "Week 1") for word in ("OTTER", "HERON", "WREN", "FOX", "PIKE")
)
SAMPLES = Path(__file__).parent / "samples"


class Copy:
    """It has loaded the list, and learns nothing more unless it looks."""

    def __init__(self, home):
        self.store = Store(home)
        self.library = Library(self.store, None)
        (self.seen,) = self.library.fetch()

    def make(self, *puzzles):
        self.seen = self.library.shelve(self.seen._replace(puzzles=puzzles), self.seen)
        return self

    def rename(self, name):
        self.seen = self.library.shelve(self.seen.named(name), self.seen)
        return self

    def look(self):
        self.library.fetch()
        return self.library.take_news()


@pytest.fixture
def copies(tmp_path):
    store = Store(tmp_path)
    KeptLists(store).keep(PuzzleList("Week 1", (OTTER, HERON, WREN)))
    assert store.flush(60)
    return Copy(tmp_path), Copy(tmp_path)


def on_disk(home):
    """What the lists' own files hold."""
    return {one.name: one.puzzles for one in KeptLists(Store(home)).load()}


def test_whoever_saves_second_is_told_and_both_lists_are_kept(copies, tmp_path):
    one, two = copies
    assert one.make(OTTER, FOX).look() == ""
    told = two.make(OTTER, PIKE).look()
    assert told == "Another window saved Week 1 first. Yours is kept as Week 1 (2)."
    assert on_disk(tmp_path) == {"Week 1": (OTTER, FOX), "Week 1 (2)": (OTTER, PIKE)}
    assert list((tmp_path / list_edits.FOLDER).iterdir()) == []


def test_further_edits_go_to_the_same_copy(copies, tmp_path):
    one, two = copies
    one.make(OTTER, FOX).look()
    two.make(OTTER, PIKE).make(PIKE).look()
    assert on_disk(tmp_path) == {"Week 1": (OTTER, FOX), "Week 1 (2)": (PIKE,)}


def test_a_new_name_takes_the_place_of_the_old(copies, tmp_path):
    assert copies[0].rename("Animals").look() == ""
    assert list(on_disk(tmp_path)) == ["Animals"]


def test_renaming_or_deleting_spares_edits_that_were_never_seen(copies, tmp_path):
    one, two = copies
    one.make(OTTER, FOX).look()
    two.library.remove(two.seen)
    assert two.look() == "Week 1 is still there, because another window has changed it."
    assert "Week 1 is still there" in two.rename("Animals").look()
    assert on_disk(tmp_path) == {"Animals": two.seen.puzzles, "Week 1": (OTTER, FOX)}
    one.library.remove(one.seen)
    assert (one.look(), list(on_disk(tmp_path))) == ("", ["Animals"])


def test_an_edit_to_a_list_that_has_gone_keeps_a_copy(copies, tmp_path):
    one, two = copies
    one.rename("Animals").look()
    two.make(OTTER, FOX).look()
    assert on_disk(tmp_path) == {"Animals": one.seen.puzzles, "Week 1": (OTTER, FOX)}


def test_two_new_lists_of_one_name_are_both_kept(copies, tmp_path):
    for copy, puzzle in zip(copies, (FOX, PIKE), strict=True):
        copy.library.shelve(LibraryList(KEPT, "New", (puzzle,)))
        copy.look()
    assert (on_disk(tmp_path)["New"], on_disk(tmp_path)["New (2)"]) == ((FOX,), (PIKE,))


@pytest.mark.parametrize("failing", [list_edits.FOLDER, "lists/"])
def test_an_edit_that_had_to_wait_for_the_disk_is_not_lost(copies, tmp_path, monkeypatch, failing):
    def replace(path, raw, real=disk.replace):
        if path.parent == tmp_path / failing:
            raise OSError("The share is down")
        real(path, raw)

    one, two = copies
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", replace)
        one.make(OTTER, FOX)
        assert one.library.fetch()[0].puzzles == (OTTER, FOX)
        one.store.flush(60)
    two.make(OTTER, PIKE).look()
    assert one.store.flush(60)  # As it closes.
    two.look()
    assert set(on_disk(tmp_path).values()) == {(OTTER, FOX), (OTTER, PIKE)}


def test_a_list_that_cannot_be_read_just_now_is_not_written_over(copies, tmp_path, monkeypatch):
    def read_bytes(path, real=disk.read_bytes):
        if path == locked:
            raise PermissionError
        return real(path)

    one, two = copies
    one.make(OTTER, FOX).look()
    (locked,) = (tmp_path / "lists").iterdir()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "read_bytes", read_bytes)
        two.make(OTTER, PIKE).look()
    assert on_disk(tmp_path) == {"Week 1": (OTTER, FOX), "Week 1 (2)": (OTTER, PIKE)}


def test_windows_that_edit_at_the_same_moment_lose_nothing(copies, tmp_path):
    def add_five(copy, mark):
        for number in range(5):
            copy.make(*copy.seen.puzzles, Puzzle(f"{mark}{number}", "Week 1")).look()

    threads = [threading.Thread(target=add_five, args=(Copy(tmp_path), m)) for m in "ABCD"]
    for act in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            act(thread)
    ends = sorted((len(puzzles), puzzles[-1].phrase) for puzzles in on_disk(tmp_path).values())
    assert ends == [(8, "A4"), (8, "B4"), (8, "C4"), (8, "D4")]


def test_an_edit_that_a_killed_window_of_1_1_0_left_is_made_once(tmp_path, monkeypatch):
    monkeypatch.setattr(list_edits, "LONGEST_TURN_SECONDS", 0)
    home = shutil.copytree(SAMPLES / "list-edit-version-1", tmp_path / "home")
    for _ in range(2):  # The second time, it was killed before it had removed the edit's file.
        edits = SAMPLES / "list-edit-version-1" / list_edits.FOLDER
        shutil.copytree(edits, home / list_edits.FOLDER, dirs_exist_ok=True)
        (home / list_edits.TURN).touch()
        Library(Store(home), None).fetch()
        assert on_disk(home) == {"Week 1": (OTTER, HERON, WREN), "Week 1 (2)": (OTTER, FOX)}
