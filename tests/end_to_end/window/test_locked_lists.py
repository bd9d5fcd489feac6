"""What a lab's PIN keeps from pupils: the PIN itself, and the words of a list."""

import os

import pytest

from controller.console.launch import open_console_version, same_lesson
from controller.library import OPENED, Library, LibraryList
from controller.options import Options
from controller.room import Room
from controller.sitting import sit
from controller.storage.lab import Lab
from controller.storage.lists.list_files import HOLDS_SETTINGS, unless_settings
from controller.storage.store import Store
from model.game import Refusal
from model.puzzles.puzzle import Puzzle
from tests.support.console import LAUNCHER, launch
from tests.support.driver import running
from tests.support.tour import give_pin, open_as_a_file

INI = "[lab]\n; Ask Mr Li\nbetting = off\npin = 0427\n"
EXAMPLE = LAUNCHER.with_name("lamegame.example.ini").read_text("utf-8")
LOCKED = Lab(pin="1234")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        *(INI, INI.replace("\n", "\r"), EXAMPLE, EXAMPLE.replace(";pin", "pin"), "PIN: otter"),
        "[lab] Teacher’s PIN = été\nResults folder = R\nthem = dark",
    ],
    ids=range(6),
)
def test_settings_are_known_by_what_they_hold(text, encoding):
    with pytest.raises(Refusal, match="the lab's settings"):
        unless_settings(text.encode(encoding))


@pytest.mark.parametrize(
    "text", ["pin\nneedle", "pin = alfiler\nneedle = aguja", "password: a secret\nvirus: a pest"]
)
def test_a_list_that_has_the_word_pin_is_still_a_list(text):
    assert unless_settings(text.encode())


def test_a_copy_of_this_labs_file_is_known_however_odd_it_is(tmp_path, monkeypatch):
    odd = "Room 4\nSet up by Mr Li\npin = 0427\n"
    (tmp_path / "lamegame.ini").write_text(odd, "utf-16")
    monkeypatch.setattr("controller.storage.lists.list_files.program_folder", lambda: tmp_path)
    with pytest.raises(Refusal, match="the lab's settings"):
        unless_settings(odd.encode())


@pytest.mark.parametrize("name", ["LameGame.ini", "words.txt"])
@pytest.mark.parametrize("way", [["--text"], ["--text", "--puzzles"], ["--check-puzzles"]])
def test_the_command_line_does_not_read_settings_as_words(tmp_path, name, way):
    (tmp_path / name).write_text(INI)
    assert launch(*way, tmp_path / name) == (2, "", f"lamegame: {name}: {HOLDS_SETTINGS}\n")


def test_nor_does_the_window(tmp_path, lamegame_home):
    (tmp_path / "words.txt").write_text(INI)
    (listed,) = Library(Store(lamegame_home), tmp_path).fetch()
    assert (listed.puzzles, listed.problem) == ((), f"words.txt: {HOLDS_SETTINGS}")
    with running(lab=LOCKED) as app:
        app.copy(INI)
        app.press("p", "Ctrl+V")
        assert app.shows(f"The clipboard: {HOLDS_SETTINGS}")
        app.nav.last_folder = tmp_path
        app.press("Ctrl+O", "Enter")
        assert app.shows(f"words.txt: {HOLDS_SETTINGS}")


@pytest.mark.parametrize("at_once", [1, 2000], ids=["long list", "short list"])
def test_a_search_finds_nothing_through_what_is_hidden(monkeypatch, at_once):
    def found(text):
        app.press("Ctrl+F")
        app.type(text)
        app.settle()
        return app.page.listing.count

    monkeypatch.setattr("controller.lists.editor.SEARCHED_AT_ONCE", at_once)
    with running(lab=LOCKED) as app:
        app.press("p")
        open_as_a_file(
            app, "category,word,clue\nLand,volcano,a volcano erupts\nOtters,otter,it swims"
        )
        assert [found(text) for text in ("erupts", "otters", "swims", "land")] == [0, 0, 1, 1]
        app.press("Enter", "s")
        give_pin(app)
        assert found("erupts") == 1


def test_a_list_that_she_has_just_pasted_shows_until_she_leaves_it():
    with running(lab=LOCKED) as app:
        app.copy("island\ntide")
        app.press("p", "Ctrl+V")
        assert app.shows("island") and not app.shows("Hidden")
        app.press("k")
        assert app.page.title == "Teacher's PIN"
        app.press("Esc", "Esc")
        app.choose("lists")
        assert app.shows("Hidden: 6 letters") and not app.shows("island")


def test_choosing_categories_shows_none_that_is_an_answer():
    with running(lab=LOCKED) as app:
        app.copy("category,word\nLand,volcano\nOtters,otter")
        app.press("p", "Ctrl+V", "m", "l")
        assert app.shows("Land") and not app.shows("Otters")


@pytest.fixture
def room(tmp_path, monkeypatch, lamegame_home):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    room = Room(Options(), lamegame_home, LOCKED, {})
    birds = LibraryList(OPENED, "Year 4/Birds", (Puzzle("KINGFISHER", "Bird", "Blue"),))
    room.library.choose(room.library.shelve(birds))
    return room


def test_a_list_is_handed_to_the_console_unreadably_and_then_goes(room, tmp_path):
    options = same_lesson(sit(room))
    (file,) = tmp_path.iterdir()
    assert not any(word in file.read_bytes() for word in (b"KINGFISHER", b"Bird", b"Blue"))
    run = launch("--text", *options, typed=["lists", "", "4", "give up", "quit"])
    assert "draws from Year 4/Birds." in run.out and "The phrase was: KINGFISHER" in run.out
    assert list(tmp_path.iterdir()) == []
    assert "from the window again" in launch("--text", *options).err


def test_it_also_goes_if_no_console_starts(room, tmp_path, monkeypatch):
    def cannot_start(*_, **__):
        raise FileNotFoundError

    same_lesson(sit(room))
    os.utime(next(tmp_path.iterdir()), (0, 0))  # This one was left long ago.
    monkeypatch.setattr("subprocess.Popen", cannot_start)
    with pytest.raises(Refusal):
        open_console_version(same_lesson(sit(room)))
    assert list(tmp_path.iterdir()) == []
