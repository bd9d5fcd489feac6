"""The move that ends a game, at the moments that a random kill seldom finds."""

import threading

import pytest

from controller.catalog import kind_named
from controller.options import Options
from controller.room import Room
from controller.sitting import sit
from controller.storage import disk
from controller.storage.lab import Lab
from controller.storage.personal import saves
from controller.storage.writer import FileChange, Writer
from controller.table import new_table
from model.game import Move


@pytest.fixture
def table(lamegame_home, monkeypatch):
    """A new match that is on disk, in a room that never tires of waiting for it."""
    monkeypatch.setattr(saves, "LONGEST_WAIT_SECONDS", 60)
    table = new_table(sit(Room(Options(), lamegame_home, Lab(), {})), kind_named("words"))
    table.sitting.room.close()
    return table


def test_changes_are_made_in_the_order_of_their_latest_versions():
    """Or a save that was still waiting would be removed before its game's result was written."""
    release, made = threading.Event(), []
    writer = Writer(lambda name, change: release.wait(60) and not made.append(name))
    for name in ("another file", "save", "result", "save"):
        writer.submit(name, FileChange("write"))
    release.set()
    assert writer.flush(60)
    assert made[:3] == ["another file", "result", "save"]


@pytest.mark.parametrize("move", ["spin", "give up"])
def test_no_move_is_shown_until_the_one_before_is_on_disk(move, table, monkeypatch):
    shown, was_shown_first, replace = threading.Event(), [], disk.replace

    def slowly(path, raw):
        was_shown_first.append(shown.wait(0.05))
        replace(path, raw)

    monkeypatch.setattr(disk, "replace", slowly)
    table.act(Move("solve", "no"))
    table.act(Move(move))
    shown.set()
    table.sitting.room.close()
    assert was_shown_first[0] is False


def test_a_new_game_waits_for_the_last_move_but_not_for_its_own_files(table, monkeypatch):
    shown, written_first, replace = threading.Event(), [], disk.replace

    def slowly(path, raw):
        if not shown.wait(0.05 if path.stem == table.id else 30):
            written_first.append(path.stem)
        replace(path, raw)

    monkeypatch.setattr(disk, "replace", slowly)
    table.act(Move("spin"))
    new_table(table.sitting, kind_named("words"))
    shown.set()
    table.sitting.room.close()
    assert written_first == [table.id]
