"""Undo and redo, and the luck that keeps them honest."""

from dataclasses import replace

import pytest

from model.game import Move, Refusal
from model.history import replay, replayed
from model.luck import SeededLuck
from model.money import EUROS
from model.puzzles.puzzle import Puzzle
from model.word_wheel.rules import WordWheel
from tests.support.luck import match_of, word_wheel


def act(history, *moves):
    """Each move as a step of its own."""
    for move in moves:
        history, _ = history.begin_step().play(Move(*move.split(":")))
    return history


def test_picks_are_the_same_on_every_python():
    picks = [SeededLuck("OTTER").pick(f"spin {number}", 1_000) for number in range(1, 6)]
    assert picks == [63, 622, 339, 990, 387]
    assert SeededLuck("Ж\udcff").pick("spin 1", 1_000) == 929


def test_any_number_of_steps_can_be_undone_and_redone():
    histories = [replay(word_wheel(500, 100))]
    for move in ("spin", "guess:t", "vowel:e", "spin", "guess:z", "give up"):
        histories.append(act(histories[-1], move))
    history = histories[-1]
    assert not history.undo_used
    for earlier in reversed(histories[:-1]):
        history = history.undo()
        assert (history.game, history.events) == (earlier.game, earlier.events)
    with pytest.raises(Refusal, match="nothing to undo"):
        history.undo()
    for later in histories[1:]:
        history = history.redo()
        assert (history.game, history.moves) == (later.game, later.moves)
    with pytest.raises(Refusal, match="nothing to redo"):
        history.redo()
    assert history.undo_used


def test_a_new_move_drops_what_could_be_redone():
    history = act(act(replay(word_wheel(500)), "spin", "guess:z").undo(), "guess:t")
    assert history.why_no_redo and history.moves == (Move("spin"), Move("guess", "t"))


def test_undo_never_rerolls_a_spin_whatever_is_done_first():
    wedges = set()
    for seed in range(30):
        game = WordWheel(Puzzle("WATER", "Science"), SeededLuck(str(seed)), winnings=500)
        first = act(replay(game), "spin")
        assert act(first.undo(), "vowel:e", "solve:no", "spin").game.wedge == first.game.wedge
        wedges.add(first.game.wedge)
    assert len(wedges) > 10


def test_the_moves_of_one_step_are_undone_together():
    history, events = act(replay(word_wheel(500)), "spin").play(Move("guess", "t"))
    assert [event.sentence for event in events] == ["T appears 2 times. You win $1,000!"]
    assert history.undo().moves == ()


def test_replaying_the_moves_gives_the_same_history():
    start = match_of("Owls,Foxes", 500)
    history = act(replay(start), "spin", "guess:z", "pass", "give up")
    assert replay(start, [step.moves for step in history.steps]) == history


@pytest.mark.parametrize("move", ["pass", "accept", "score:1 500", "bank:2 500"])
def test_a_host_s_move_is_noted_until_it_is_undone(move):
    history = act(replay(match_of("Owls,Foxes", 500)), "spin")
    assert not history.host_used
    assert act(history, move).host_used and not act(history, move).undo().host_used


def test_wording_a_game_anew_keeps_the_moves_that_came_before_any_act():
    history, _ = replay(word_wheel(500)).play(Move("spin"))
    history = act(history, "guess:z")
    assert replayed(history) == history
    in_euros = replayed(history, replace(history.start, currency=EUROS))
    assert in_euros.moves == history.moves and in_euros.events[0].sentence == "You spun €500."
