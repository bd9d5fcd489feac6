"""What the window relies on at a table, and the console never shows."""

import pytest

from controller.catalog import kind_named
from controller.options import Options
from controller.room import Room
from controller.sitting import sit
from controller.storage.lab import Lab
from controller.table import RefusedMove, new_table, resumed_table
from model.game import Move, Refusal


@pytest.fixture
def room(lamegame_home):
    room = Room(Options(seed="otter"), lamegame_home, Lab(), {})
    yield room
    room.close()


def test_a_form_is_played_whole_or_not_at_all(room):
    table = new_table(sit(room), kind_named("change"))
    with pytest.raises(RefusedMove) as refusal:
        table.act(Move("owed", "3"), Move("paid", "lots"))
    assert refusal.value.verb == "paid"
    assert table.history.moves == () and room.unfinished() == []


def test_a_game_that_is_undone_and_finished_again_has_one_result(room):
    table = new_table(sit(room), kind_named("words"))
    table.act(Move("give up"))
    assert room.unfinished() == []
    table.undo()
    assert [saved.id for saved in room.unfinished()] == [table.id]
    table.act(Move("solve", table.game.round.puzzle.phrase))
    assert [(row.missed, row.undo_used) for row in room.results.load(None)] == [((), True)]


def test_number_wheel_resumes_between_two_spins(room):
    table = new_table(sit(room), kind_named("numbers"))
    table.act(Move("spins", "4"), Move("bet", "5"))
    table.carry_on(table.game.automatic_move())
    assert resumed_table(sit(room), room.unfinished()[0]).history == table.history


@pytest.mark.parametrize(
    "damage",
    [
        {"steps": [[], [["dance", ""]]]},
        {"steps": [], "position": 0},
        {"setup": {}},
        {"setup": {"till": 7}},
    ],
)
def test_a_save_that_will_not_replay_is_set_aside(room, damage):
    new_table(sit(room), kind_named("change")).act(Move("owed", "3"))
    with pytest.raises(Refusal, match="set aside"):
        resumed_table(sit(room), room.unfinished()[0]._replace(**damage))
    assert room.unfinished() == []


def test_a_game_is_labelled_with_its_class_code_and_number(room):
    seeds = [new_table(sit(room), kind_named(key)).seed for key in ("cards", "numbers", "cards")]
    assert room.dealer.label(seeds[2]) == "Class code OTTER, game 2"
    room.dealer.use_code("")
    assert room.dealer.label(seeds[2]) == room.dealer.label(room.dealer.next_seed("cards")) == ""
