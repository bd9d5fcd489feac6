"""Two running copies that change the same kept lists."""

import random
import shutil
import threading
from pathlib import Path

import pytest

from controller.library import KEPT, Library, LibraryList
from controller.storage import disk
from controller.storage.lists import list_edits
from controller.storage.lists.kept import KeptLists
from controller.storage.store import Store
from model.puzzles.merging import Edit, merged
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
    return dict(KeptLists(Store(home)).load())


def test_additions_edits_and_deletions_from_both_all_count(copies, tmp_path):
    one, two = copies
    clued = OTTER._replace(clue="It swims")
    assert one.make(clued, HERON, WREN, FOX).look() == ""
    assert two.make(OTTER, WREN, PIKE).look() == ""
    assert on_disk(tmp_path) == {"Week 1": (clued, WREN, FOX, PIKE)}
    assert list((tmp_path / list_edits.FOLDER).iterdir()) == []


def test_two_edits_of_one_puzzle_are_both_kept_and_told(copies, tmp_path):
    edits = [OTTER._replace(clue=clue) for clue in ("It swims", "It floats")]
    news = [copy.make(edit, HERON, WREN).look() for copy, edit in zip(copies, edits, strict=True)]
    assert on_disk(tmp_path) == {"Week 1": (*edits, HERON, WREN)}
    assert news == ["", "Two windows changed one puzzle of Week 1. Both are kept: delete one."]


def test_a_new_name_takes_the_other_windows_edits_along(copies, tmp_path):
    one, two = copies
    one.make(OTTER, FOX).look()
    two.rename("Animals").look()
    assert on_disk(tmp_path) == {"Animals": (Puzzle("OTTER", "Animals"), Puzzle("FOX", "Animals"))}


def test_an_edit_to_a_list_that_has_gone_keeps_a_copy(copies, tmp_path):
    one, two = copies
    one.rename("Animals").look()
    assert "renamed or deleted Week 1" in two.make(OTTER, FOX).look()
    assert on_disk(tmp_path) == {"Animals": one.seen.puzzles, "Week 1": (OTTER, FOX)}


def test_a_list_is_not_deleted_with_edits_that_were_never_seen(copies, tmp_path):
    one, two = copies
    one.make(OTTER, FOX).look()
    two.library.remove(two.seen)
    assert "was not deleted" in two.look()
    one.library.remove(one.seen)
    assert (one.look(), on_disk(tmp_path)) == ("", {})


def test_two_new_lists_of_one_name_become_one(copies, tmp_path):
    for copy, puzzle in zip(copies, (FOX, PIKE), strict=True):
        copy.library.shelve(LibraryList(KEPT, "New", (OTTER, puzzle)))
        copy.look()
    assert on_disk(tmp_path)["New"] == (OTTER, FOX, PIKE)


@pytest.mark.parametrize("failing", [list_edits.FOLDER, "lists/"])
def test_an_edit_that_had_to_wait_for_the_disk_undoes_no_later_one(
    copies, tmp_path, monkeypatch, failing
):
    def replace(path, raw, real=disk.replace):
        if path.parent == tmp_path / failing:
            raise OSError("The share is down")
        real(path, raw)

    one, two = copies
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", replace)
        patch.setattr(
            list_edits, "_create", _refused if failing != "lists/" else list_edits._create
        )
        one.make(OTTER, HERON, WREN, FOX)
        assert one.library.fetch()[0].puzzles == (OTTER, HERON, WREN, FOX)
        one.store.flush(60)
    two.make(OTTER, PIKE).look()
    assert one.store.flush(60)  # As it closes.
    assert set(Copy(tmp_path).seen.puzzles) == {OTTER, FOX, PIKE}


def _refused(_):
    raise PermissionError


def test_a_list_that_cannot_be_read_just_now_is_not_written_over(copies, tmp_path, monkeypatch):
    def read_bytes(path, real=disk.read_bytes):
        return _refused(path) if path.parent.name == "lists" else real(path)

    one, two = copies
    one.make(OTTER, FOX).look()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "read_bytes", read_bytes)
        two.make(OTTER, HERON, WREN, PIKE).look()
    two.look()
    assert on_disk(tmp_path) == {"Week 1": (OTTER, FOX, PIKE)}


def test_no_window_gets_in_between_anothers_reading_and_writing(copies, tmp_path, monkeypatch):
    def keep(self, puzzle_list, real=KeptLists.keep):
        if other.ident is None:
            other.start()
            other.join(0.3)  # It has to wait for its turn, so this runs out.
        real(self, puzzle_list)

    one, two = copies
    other = threading.Thread(target=lambda: two.make(OTTER, HERON, WREN, PIKE).look())
    monkeypatch.setattr(KeptLists, "keep", keep)
    one.make(OTTER, HERON, WREN, FOX).look()
    other.join()
    assert on_disk(tmp_path) == {"Week 1": (OTTER, HERON, WREN, FOX, PIKE)}


def test_windows_that_edit_at_the_same_moment_lose_nothing(copies, tmp_path):
    def add_five(copy, mark):
        for number in range(5):
            copy.make(*copy.seen.puzzles, Puzzle(f"{mark}{number}", "Week 1")).look()

    threads = [threading.Thread(target=add_five, args=(Copy(tmp_path), m)) for m in "ABCD"]
    for act in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            act(thread)
    assert len(set(Copy(tmp_path).seen.puzzles)) == 3 + 20


def test_a_window_that_was_killed_in_its_turn_leaves_its_edit_to_the_next(tmp_path, monkeypatch):
    home = shutil.copytree(SAMPLES / "list-edit-version-1", tmp_path / "home")
    (home / list_edits.TURN).touch()
    monkeypatch.setattr(list_edits, "LONGEST_TURN_SECONDS", 0)
    Copy(home)
    assert on_disk(home) == {"Week 1": (OTTER, WREN, FOX)}


def test_merging_keeps_every_change_and_doing_it_twice_loses_nothing():
    dice, every = random.Random(1), (OTTER, HERON, WREN, FOX, PIKE)
    for _ in range(500):
        base, mine, theirs = (tuple(dice.sample(every, dice.randint(0, 5))) for _ in range(3))
        wanted = (set(mine) & set(theirs)) | (set(mine + theirs) - set(base))
        assert sorted(merged(base, mine, theirs)) == sorted(wanted)
        edit = Edit(PuzzleList("A", base), PuzzleList(dice.choice("AB"), mine))
        lists = {"A": PuzzleList("A", theirs)}
        edit.make_in(lists)
        (once,) = lists.values()
        edit.make_in(lists)
        (twice,) = lists.values()
        assert all(twice.puzzles.count(puzzle) == 1 for puzzle in once.puzzles)
