"""Every kind of stored file: a sample of each version, and what damage to it does."""

import random
import shutil
from pathlib import Path

import pytest

from controller.storage import disk
from controller.storage.lists.kept import KeptList, KeptLists
from controller.storage.personal.last_match import LastMatch, load_last_match
from controller.storage.personal.saves import SavedGame, Saves
from controller.storage.personal.seen import SeenPuzzles
from controller.storage.personal.settings import Settings
from controller.storage.results import Results
from controller.storage.store import Store
from model.puzzles.puzzle import Puzzle
from model.results import Result

SAMPLES = Path(__file__).parent / "samples"
STEPS = [[["spin", ""], ["consonant", "t"]], [["vowel", "e"]]]
SAVE = ("5e7a91c04b2d8f36", "words", "Word Wheel, $500", 1773065100.0, "otter")
ROW = ("9c1d", "2026-03-09 14:05", "Owls", "Word Wheel", "Science", 115000, "cents")

# For each kind: where its sample is, how it is read, what it holds, and what stands in for it.
KINDS = {
    "settings": (
        "computers/*/settings.json",
        lambda store: [Settings(store, {})[key] for key in ("theme", "till")],
        ["light", "1,10,25,100"],
        ["dark", "usd"],
    ),
    "saves": (
        "computers/*/saves/*.json",
        lambda store: Saves(store).unfinished(),
        [SavedGame(*SAVE, {"phrase": "THE WATER CYCLE"}, STEPS, 1, True, stage="practice")],
        [],
    ),
    "seen": ("*/*/seen.json", lambda store: SeenPuzzles(store).load(), {7, 4_000_000_000}, set()),
    "last match": (
        "computers/*/last-match.json",
        load_last_match,
        LastMatch(
            [("Owls", ""), ("Robot", "easy")], 8, "friendly", "Sea", [("kept", "Sea")], ["Fish"]
        ),
        None,
    ),
    "lists": (
        "lists/*.json",
        lambda store: KeptLists(store).load(),
        [KeptList("Français 1", (Puzzle("CRÈME BRÛLÉE", "Desserts", "Burnt on top"),))],
        [],
    ),
    "results": (
        "results/*.json",
        lambda store: Results(store, None).load(None),
        [Result(*ROW, ("THE WATER CYCLE",), True, False, game_key="words")],
        [],
    ),
}


@pytest.fixture(autouse=True)
def the_samples_computer(monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", "LAB-01")
    monkeypatch.delenv("CLIENTNAME", raising=False)


def copy_of(version, tmp_path):
    # The usual way to copy calls a function that Wine 8 lacks.
    samples = SAMPLES / f"version-{version}"
    return shutil.copytree(samples, tmp_path / "home")


def damaged(raw, dice):
    at = dice.randrange(len(raw) - 1)
    flipped = bytes([raw[at] ^ 1 << dice.randrange(8)])
    middle = dice.choice([flipped, b"", dice.randbytes(9)])
    return dice.choice([raw[:at], *[raw[:at] + middle + raw[at + 1 :]] * 3])


@pytest.mark.parametrize("version", range(1, disk.VERSION + 1))
@pytest.mark.parametrize("kind", KINDS)
def test_each_version_is_read(kind, version, tmp_path):
    _, read, expected, _ = KINDS[kind]
    store = Store(copy_of(version, tmp_path))
    assert read(store) == expected
    assert store.take_notices() == []


@pytest.mark.parametrize("kind", KINDS)
def test_random_damage_is_always_noticed_and_the_bytes_are_kept(kind, tmp_path):
    pattern, read, _, nothing = KINDS[kind]
    home = copy_of(disk.VERSION, tmp_path)
    [path] = home.glob(pattern)
    sound, dice = path.read_bytes(), random.Random(kind)
    for _ in range(100):
        junk = damaged(sound, dice)
        path.write_bytes(junk)
        store = Store(home)
        assert read(store) == nothing
        assert len(store.take_notices()) == 1
        [kept] = path.parent.glob(f"{path.name}*")
        assert kept.read_bytes() == junk
        kept.unlink()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "data", [None, 5, "text", "AAAA", [[]], {"a": 1}, {"name": [], "puzzles": [[1, 2, 3]]}], ids=str
)
def test_a_sound_file_of_the_wrong_shape_is_set_aside(kind, data, tmp_path):
    pattern, read, _, nothing = KINDS[kind]
    home = copy_of(disk.VERSION, tmp_path)
    [path] = home.glob(pattern)
    path.write_bytes(disk.pack(data))
    assert read(Store(home)) == nothing
    assert [aside.read_bytes() for aside in home.rglob("*.damaged")] == [disk.pack(data)]
