"""Files with a right check and wrong contents, of the sorts that random damage has turned up."""

import sys

import pytest

from controller.storage import disk
from controller.storage.store import Store
from tests.stress.damage import repacked, unpacked, use, with_value
from tests.stress.program import Computer
from tests.support.console import launch


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPUTERNAME", Computer.name)
    monkeypatch.setenv("CLIENTNAME", "")
    monkeypatch.setenv("LAMEGAME_HOME", str(tmp_path / "home"))
    return use(Computer(None, tmp_path / "home", shared=tmp_path / "class"), last_played="words")


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("saved_at", 10**400),
        ("saved_at", 1e308),
        ("saved_at", float("nan")),
        ("seed", "x"),
        ("setup list", 7),
        ("setup summary", None),
        ("setup seats", None),
    ],
    ids=lambda value: str(value)[:13],
)
def test_a_save_is_set_aside_with_one_notice(files, place, value):
    raw = files["saves"].read_bytes()
    files["saves"].write_bytes(repacked(raw, with_value(unpacked(raw), place.split(), value)))
    run = launch("--text", typed=["resume"])
    assert run.status == 0 and (run.out + run.err).count("set aside") == 1
    assert not files["saves"].exists()


def test_the_console_tells_of_damage_before_it_asks_anything_more(files):
    def typed():
        told = sys.stderr.getvalue
        assert told().count("set aside") == 1
        yield "results"
        assert told().count("set aside") == 2

    for kind in ("settings", "results"):
        files[kind].write_bytes(bytes(99))
    assert launch("--text", typed=typed()).status == 0


def test_entries_can_be_added_to_a_file_that_has_lost_its_shape(tmp_path):
    (tmp_path / "a.json").write_bytes(disk.pack([1]))
    store = Store(tmp_path)
    store.merge("a.json", {"b": 2})
    assert store.flush(60)
    assert store.read("a.json", dict) == {"b": 2}
    assert len(store.take_notices()) == len(list(tmp_path.glob("*.damaged"))) == 1
