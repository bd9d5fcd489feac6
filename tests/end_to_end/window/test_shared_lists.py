"""Lists that others touch too: another window's edits, and the lab's folder on a slow share."""

import threading

import pytest

from controller.library import Library
from controller.storage import folder_reader
from controller.storage.lab import Lab
from controller.storage.lists import lab_lists
from controller.storage.store import Store
from model.puzzles.puzzle import Puzzle
from tests.support.console import launch
from tests.support.driver import running
from tests.support.tour import give_pin


def add_in_another_window(home, phrase):
    library = Library(Store(home), None)
    one = library.fetch()[0]
    library.shelve(one._replace(puzzles=(*one.puzzles, Puzzle(phrase, "Other"))), one)
    return [[each.phrase for each in one.puzzles] for one in library.fetch()]


def test_the_window_that_saves_second_is_told_and_goes_on_with_its_copy(lamegame_home):
    with running() as app:
        app.copy("otter\nheron\nwren")
        app.press("p", "Ctrl+V", "k", "Enter")
        add_in_another_window(lamegame_home, "FOX")
        app.go_to("puzzles")
        app.press("Delete")
        assert app.shows("Another window saved Pasted list first.")
        assert app.page.title == "Pasted list (2)"
        app.press("Delete", "Esc")
        both = add_in_another_window(lamegame_home, "PIKE")
        assert both == [["OTTER", "HERON", "WREN", "FOX", "PIKE"], ["WREN"]]
        app.go_to("lists")
        app.press("Home", "Delete")
        assert app.shows("is still there, because another window has changed it.")


@pytest.fixture
def share(tmp_path, monkeypatch):
    """Notes each file that is opened, and has those named Slow hang until it is told."""

    def bytes_of(path, real=lab_lists.bytes_of):
        share.opened.append(path.name)
        if path.stem == "Slow":
            share.wait()
        return real(path)

    share = threading.Event()
    share.opened = []
    monkeypatch.setattr(lab_lists, "bytes_of", bytes_of)
    for name in ("Week 1.txt", "Year 4/Week 1.txt", "Year 4/Spring/Week 1.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("otter\nheron")
    yield share
    share.set()


def rows(library):
    return {one.name: one.problem or len(one.puzzles) for one in library.fetch()}


def test_a_file_that_hangs_is_named_and_its_list_appears_when_it_comes(
    share, tmp_path, monkeypatch
):
    monkeypatch.setattr(folder_reader, "PATIENCE_SECONDS", 0.05)
    (tmp_path / "Slow.txt").write_text("wren")
    with running(lab=Lab(puzzles=tmp_path)) as app:
        app.press("p")
        app.until(lambda: app.shows("Year 4/Spring/Week 1"))
        assert app.shows("Slow.txt has not answered yet.")
        share.set()
        app.until(lambda: not app.shows("has not answered"))
        app.choose("lists")
        assert app.page.shelved.puzzles == (Puzzle("WREN", "Slow", typed="wren"),)


def test_only_new_and_changed_files_are_read_again(share, tmp_path, lamegame_home):
    library = Library(Store(lamegame_home), tmp_path)
    assert rows(library) == {"Week 1": 2, "Year 4/Week 1": 2, "Year 4/Spring/Week 1": 2}
    share.opened.clear()
    (tmp_path / "Year 4/Spring/Week 1.txt").unlink()
    (tmp_path / "Week 1.txt").write_text("otter\nheron\nwren")
    (tmp_path / "Week 1.csv").write_text("pike")
    assert rows(library) == {"Week 1.txt": 3, "Week 1.csv": 1, "Year 4/Week 1": 2}
    assert sorted(share.opened) == ["Week 1.csv", "Week 1.txt"]


def test_a_file_that_was_locked_is_tried_again(share, tmp_path, lamegame_home, monkeypatch):
    def locked(*_):
        raise PermissionError

    library = Library(Store(lamegame_home), tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("controller.storage.lists.list_files.open", locked, raising=False)
        assert "Week 1.txt cannot be read: it is locked" in rows(library)["Week 1"]
    assert rows(library)["Week 1"] == 2


def test_the_programs_own_files_are_no_lists(tmp_path):
    results = "Results/lamegame-2026-03-09-0123456789abcdef.json"
    for name in ("lamegame.ini", "_internal/a.txt", "Home/errors/a.log", results, ".git/a"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("otter")
    assert rows(Library(Store(tmp_path / "Home"), tmp_path)) == {}


def test_a_folder_that_is_not_there_is_named(tmp_path, lamegame_home):
    folder = tmp_path / "Lists"
    wanted = {"Lists": f"{folder} cannot be read: it is not there."}
    assert rows(Library(Store(lamegame_home), folder)) == wanted


def test_the_console_offers_the_subfolders_lists(share, tmp_path):
    run = launch("--text", typed=["lists", "3", "quit"], lab=f"puzzles = {tmp_path}")
    assert "Word Wheel draws from Year 4/Week 1." in run.out


def test_a_guess_at_the_sides_of_a_labs_list_shows_and_the_teacher_can_change_it(tmp_path):
    path = tmp_path / "Year 4" / "Sea.csv"
    path.parent.mkdir()
    path.write_text("le phare,lighthouse\nla mer,sea\nle sable,sand\nla vague,wave\nle port,dock")
    with running(lab=Lab(puzzles=tmp_path, pin="1234")) as app:
        app.press("p")
        app.until(lambda: app.shows("Sides guessed"))
        app.go_to("lists")
        app.press("Home", "Enter")
        assert app.page.title == "Year 4/Sea" and not app.shows("le phare")
        app.press("w")
        give_pin(app)
        assert app.page.shelved.puzzles[0][:3] == ("LIGHTHOUSE", "Sea", "le phare")
        assert app.shows("This is a copy.")
        library = app.page.library
        assert [one.puzzles[0].word for one in library.lists[:2]] == ["lighthouse", "le phare"]
