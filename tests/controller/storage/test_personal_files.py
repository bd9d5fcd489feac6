"""Settings, puzzles seen and kept lists, and the places where they are kept."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from controller.storage import places
from controller.storage.lists.kept import KeptList, KeptLists
from controller.storage.personal import seen
from controller.storage.personal.seen import SeenPuzzles
from controller.storage.personal.settings import SETTINGS, Settings
from controller.storage.store import Store
from model.game import Refusal
from model.puzzles.puzzle import Puzzle
from model.tills.catalog import TILLS

ROOT = Path(__file__).parents[3]


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def next_run(store):
    assert store.flush(20)
    return Store(store.folder)


def test_only_chosen_settings_outlast_a_change_of_the_labs_defaults(store):
    settings = Settings(store, {"theme": "light", "sounds": "on"})
    assert (settings["theme"], settings["voice"]) == ("light", "off")
    settings.choose("theme", "dark")
    later = Settings(next_run(store), {"theme": "contrast", "text_size": "150"})
    assert (later["theme"], later["sounds"], later["text_size"]) == ("dark", "off", "150")


def test_an_override_lasts_for_one_run_or_until_a_choice(store):
    settings = Settings(store, {})
    settings.override("voice", "on")
    settings.override("till", "1,10,25")
    settings.choose("till", "eur")
    assert (settings["voice"], settings["till"]) == ("on", "eur")
    later = Settings(next_run(store), {})
    assert (later["voice"], later["till"]) == ("off", "eur")


def test_reset_forgets_earlier_choices_but_not_later_ones(store):
    settings = Settings(store, {"theme": "light"})
    settings.choose("theme", "dark")
    store.flush(10)
    settings.reset()
    settings.choose("sounds", "on")
    for each in (settings, Settings(next_run(store), {"theme": "light"})):
        assert (each["theme"], each["sounds"]) == ("light", "on")


@pytest.mark.parametrize(("key", "value"), [("theme", "blue"), ("till", "0,5"), ("hue", "on")])
def test_a_wrong_setting_is_refused(store, key, value):
    with pytest.raises(Refusal, match=r"theme|piece|hue"):
        Settings(store, {}).choose(key, value)


def test_a_setting_from_a_later_release_is_passed_over_and_kept(store):
    name = f"computers/{places.computer_name()}/settings.json"
    store.write(name, {"theme": "sepia", "sounds": "on"})
    settings = Settings(store, {})
    settings.choose("voice", "on")
    assert (settings["theme"], settings["sounds"]) == ("dark", "on")
    assert next_run(store).read(name, dict)["theme"] == "sepia"


def test_settings_offers_every_till():
    [till] = [setting for setting in SETTINGS if setting.key == "till"]
    assert list(till.options) == list(TILLS)


def test_computers_on_one_account_share_lists_but_nothing_personal(store, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "one")
    Settings(store, {}).choose("theme", "light")
    SeenPuzzles(store).save({1})
    KeptLists(store).keep(KeptList("Week 1", ()))
    monkeypatch.setenv("COMPUTERNAME", "two")
    other = next_run(store)
    assert Settings(other, {})["theme"] == "dark"
    assert SeenPuzzles(other).load() == set()
    assert KeptLists(other).load() == [KeptList("Week 1", ())]


def test_the_puzzles_seen_longest_ago_are_forgotten_first(store, monkeypatch):
    monkeypatch.setattr(seen, "MOST_REMEMBERED", 3)
    puzzles = SeenPuzzles(store)
    for marks in ({9}, {9, 5, 7}, {9, 5, 1}, {9, 5, 1, 3}):
        puzzles.save(marks)
    assert SeenPuzzles(next_run(store)).load() == {5, 1, 3}


def test_a_list_may_have_any_name(store):
    names = [
        "",
        "CON",
        "con",
        "../up",
        "a/b\\c:*?",
        "Жук",
        "Еж",
        "x" * 999,
        "🙂\ud83d\0",
        "a.",
        "a",
    ]
    lists = KeptLists(store)
    for name in names:
        lists.keep(KeptList(name, (Puzzle("OWL", name),)))
    loaded = KeptLists(next_run(store)).load()
    assert sorted(loaded) == sorted(KeptList(name, (Puzzle("OWL", name),)) for name in names)
    assert os.listdir(store.folder) == ["lists"]


def test_lists_are_replaced_and_removed_by_name(store):
    lists = KeptLists(store)
    lists.keep(KeptList("Birds", (Puzzle("OWL", "Night"),)))
    lists.keep(KeptList("Fish", ()))
    store.flush(10)
    birds = KeptList("Birds", (Puzzle("WREN", "Day"),))
    lists.keep(birds)
    lists.remove("Fish")
    assert lists.load() == KeptLists(next_run(store)).load() == [birds]


@pytest.mark.parametrize(
    ("computer", "client", "name"),
    [
        ("LAB-07", "Console", "lab-07"),
        ("SERVER", "DESK 3", "server-desk-3"),
        ("../Класс:1", "", "класс-1"),
        ("COM1", "", "com1-pc"),
        ("...", "", "unnamed"),
    ],
)
def test_computer_name(monkeypatch, computer, client, name):
    monkeypatch.setenv("COMPUTERNAME", computer)
    monkeypatch.setenv("CLIENTNAME", client)
    assert places.computer_name() == name


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("win32", "roaming/LameGame"),
        ("darwin", "Library/Application Support/LameGame"),
        ("linux", ".local/share/lamegame"),
    ],
)
def test_home_folder(monkeypatch, tmp_path, lamegame_home, platform, folder):
    assert places.home_folder() == lamegame_home
    for name in ("LAMEGAME_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, "")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path / "roaming"))
    monkeypatch.setattr(sys, "platform", platform)
    assert places.home_folder() == tmp_path / folder


@pytest.mark.parametrize("program", ["LameGame.exe", "LameGame.app/Contents/MacOS/LameGame"])
def test_program_folder_of_a_build(monkeypatch, tmp_path, program):
    assert places.program_folder() == ROOT
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert places.program_folder() == tmp_path


def test_program_folder_of_a_pyz(tmp_path):
    with zipfile.ZipFile(tmp_path / "lamegame.pyz", "w") as pyz:
        pyz.write(places.__file__, "places.py")
        pyz.writestr("__main__.py", "import places; (places.program_folder() / 'here').touch()")
    subprocess.run([sys.executable, tmp_path / "lamegame.pyz"], check=True, timeout=60)
    assert (tmp_path / "here").exists()
