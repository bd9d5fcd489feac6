from dataclasses import replace

import pytest

from model.game import Move, Refusal
from model.luck import SeededLuck
from model.make_change import make_change
from model.money import EUROS, POUNDS, show_money
from model.number_wheel import NumberWheel
from model.odds import experiments
from model.odds.pots import spread_of_pots
from model.odds.tables import averages_table, outcomes_table, pots_table, spreadsheet_rows
from model.odds.trials import Prediction, start_run
from model.results import Result, results_table, show_score
from model.tills.catalog import TILLS
from model.word_wheel.host import SCORE
from model.word_wheel.rulebook import JUNIOR
from tests.support.luck import match_of, play, play_out


def test_word_wheel_says_the_same_in_pounds():
    def everything(match):
        moves = ("spin", "guess:t", "vowel:e", "spin", "solve:x", "award", "next round", "spin")
        said = []
        for move in (*moves, "guess:z", "end match"):
            said += [*match.describe(), *(o.question + o.blocked for o in match.offers())]
            match, lines = play(match, move)
            said += lines
        return "\n".join(said), match.scores()[0].unit

    match = match_of("A,B", 500, 0, 100, phrases=("THE CAT", "OWL"))
    pounds = replace(match, round=replace(match.round, currency=POUNDS))
    assert everything(pounds) == (everything(match)[0].replace("$", "£"), "pence")
    assert pounds.correction(SCORE, 1, "-£1,500") == Move("score", "2 -1500")
    with pytest.raises(Refusal, match="whole pounds"):
        pounds.correction(SCORE, 1, "£2.50")


def test_a_bet_in_euros_is_replayed_in_dollars():
    euros = NumberWheel(SeededLuck("a"), spins=8, currency=EUROS)
    move, said = euros.bet_move("€1.250,50"), []
    for game in (euros, NumberWheel(SeededLuck("a"), spins=8)):
        said.append(" ".join(play_out(game.play(move)[0])[0].describe()))
    assert said[0].startswith("€1,250.50") and said[0] == said[1].replace("$", "€")


def test_a_result_keeps_its_currency():
    result = Result("a", "2026-03-09 14:05", "Ana", "Word Wheel", "", 115_000, POUNDS.unit)
    assert show_score(result) == "£1,150"
    assert list(results_table([result])[1][4:6]) == ["1150", "pounds"]


def test_the_odds_follow_the_rules_and_the_currency():
    wheel = experiments.word_wheel(JUNIOR, POUNDS)
    assert wheel.exact_answers() == (
        "The exact chance is 1 in 4, or 25.00%.",
        "A spin is worth +£975 to the player.",
    )
    assert wheel.watched == "£100" and "Bankrupt" not in repr(wheel)
    table = pots_table(spread_of_pots(experiments.number_wheel(currency=EUROS), 4, 0))
    assert (table.rows[0][0], spreadsheet_rows([table])[2][0]) == ("-€100.00", "-100.00")


def test_the_exact_answer_can_be_held_back():
    run = start_run(experiments.number_wheel(), SeededLuck("a"), 10, Prediction()).until(10)
    for exact in (False, True):
        shown = repr((run.findings(exact), outcomes_table(run, exact), averages_table(run, exact)))
        assert [each in shown for each in ("1 in 16", "6.25%", "1.5625")] == [exact] * 3


def test_small_amounts_are_written_as_children_meet_them():
    currencies = [TILLS[key].for_children().currency for key in ("gbp", "usd", "eur")]
    assert [show_money(38, each) for each in currencies] == ["38p", "38¢", "38c"]
    assert show_money(100, currencies[0]) == "£1.00"


def test_a_us_till_with_no_pennies_rounds_to_five_cents():
    change = make_change(62, 100, TILLS["usd-rounded"])
    assert [piece.cents for piece, _ in change.pieces] == [25, 10, 5]
