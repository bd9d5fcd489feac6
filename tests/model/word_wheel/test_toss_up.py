import pytest

from model.game import Move, Refusal
from model.luck import SeededLuck
from model.puzzles.puzzle import make_puzzle
from model.word_wheel.match import start_match
from model.word_wheel.rulebook import CLASSIC, RULES
from model.word_wheel.seats import read_players
from tests.support.luck import play


def toss_up(players="Owls,Foxes,Otters", rules=CLASSIC, seed="otter"):
    puzzles = (make_puzzle("l'été à Nice", "Trips", "", "fr"), make_puzzle("owl", "Birds"))
    return play(start_match(read_players(players), puzzles, SeededLuck(seed), rules), "toss up")[0]


@pytest.mark.parametrize("seed", "abcde")
def test_tiles_appear_one_at_a_time_and_the_last_stays_hidden(seed):
    match = toss_up(seed=seed)
    assert match.board == "_'___ _ ____"
    for left in range(8, 0, -1):
        match, [said] = play(match, "letter")
        letter, _, _, word, _, place = said.replace(",", "").rstrip(".").split()
        assert match.board.split()[int(word) - 1][int(place) - 1] == letter
        assert match.board.count("_") == left
        assert f"The phrase is: {match.board}" in match.describe()
    with pytest.raises(Refusal, match="last letter"):
        play(match, "letter")


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_winner_banks_the_prize_and_opens_the_next_round(rules):
    match, _ = play(toss_up(rules=rules), "letter", "call:otters", "accept")
    assert (match.banked, match.board, match.solvers) == ((0, 0, 1000), "L'ÉTÉ À NICE", (2,))
    match, _ = play(match, "next round")
    assert (match.player.name, match.board, match.offers()[0].verb) == ("Otters", "___", "spin")


def test_a_refused_team_loses_nothing_and_waits_until_all_have_tried():
    match, _ = play(toss_up(), "call:1", "refuse", "call:3", "refuse")
    with pytest.raises(Refusal, match="Owls must wait"):
        play(match, "call:1")
    match, _ = play(match, "call:2", "refuse", "call:1", "accept")
    assert match.banked == (1000, 0, 0)


def test_computers_sit_out():
    match = toss_up("Robot:easy,Owls")
    assert match.automatic_move() is None
    with pytest.raises(Refusal, match="Robot is a computer"):
        play(match, "call:1")
    with pytest.raises(Refusal, match="Computers sit out"):
        toss_up("A:easy,B:hard")


@pytest.mark.parametrize(
    "moves",
    [
        ["spin"],
        ["accept"],
        ["call:"],
        ["call:4"],
        ["call:1", "letter"],
        ["give up", "next round", "hint", "toss up"],
    ],
    ids=str,
)
def test_a_move_out_of_its_time_is_refused(moves):
    match, _ = play(toss_up(), *moves[:-1])
    with pytest.raises(Refusal):
        play(match, moves[-1])


def test_ending_the_match_keeps_a_toss_up_secret_only_if_no_tile_has_been_shown():
    match, _ = play(toss_up(), "give up", "next round", "toss up")
    assert play(match, "end match")[0].board == "L'ÉTÉ À NICE"
    assert play(match, "letter", "end match")[0].board == "OWL"


def test_a_toss_up_is_no_answer_for_the_teachers_report():
    _, events = play(toss_up(), "call:1")[0].play(Move("accept"))
    assert [event.answered for event in events if event.answered] == []
