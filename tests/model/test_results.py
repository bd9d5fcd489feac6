import pytest

from model.results import Result, bests, personal_best, results_table, show_score
from model.spreadsheet import csv_bytes

ROW = Result("a", "2026-03-09 14:05", "Owls", "Word Wheel", "Science", 115000, "cents")


@pytest.mark.parametrize(
    ("points", "unit", "shown"),
    [
        (115000, "cents", "$1,150"),
        (-2050, "cents", "-$20.50"),
        (1, "wins", "1 win"),
        (0, "wins", "0 wins"),
        (1, "of 10", "1 of 10"),
    ],
)
def test_show_score(points, unit, shown):
    assert show_score(ROW._replace(points=points, unit=unit)) == shown


def test_bests_are_for_each_player_and_game():
    better = ROW._replace(player=" owls", points=200000)
    cards = ROW._replace(game="High Card", points=2, unit="wins")
    foxes = ROW._replace(player="Foxes", points=-100)
    assert bests([ROW, better, cards, foxes]) == [foxes, cards, better]


@pytest.mark.parametrize(
    ("one", "other"), [("O'Neil", "O’Neil"), ("Işık", "IŞIK"), ("Νίκος", "ΝΙΚΟΣ")]
)
def test_a_pupil_has_one_best_however_the_name_was_typed(one, other):
    better = ROW._replace(player=other, points=200000, game_key="words")
    assert bests([ROW._replace(player=one, game_key="words"), better]) == [better]
    assert personal_best([better], one, "words", "Science") == 200000


def test_of_equal_scores_the_first_unaided_one_is_best():
    undone = ROW._replace(when="2026-03-01 09:00", undo_used=True)
    assert bests([ROW._replace(when="2026-03-10 09:00"), ROW, undone]) == [ROW]


def test_a_count_of_spins_does_not_beat_money():
    even = ROW._replace(points=0)
    assert bests([even, ROW._replace(points=8, unit="spins")]) == [even]


def test_the_export_has_numbers_as_numbers_and_names_as_text():
    rows = [
        ROW._replace(player="=1+1", points=-123405, missed=("RED FOX", "OWL"), undo_used=True),
        ROW._replace(points=7, unit="of 10", host_used=True),
    ]
    assert csv_bytes(results_table(rows)).decode("utf-8-sig").splitlines() == [
        "When,Player,Game,List,Score,Unit,Missed,Undo used,Host used",
        "2026-03-09 14:05,'=1+1,Word Wheel,Science,-1234.05,dollars,RED FOX | OWL,yes,no",
        "2026-03-09 14:05,Owls,Word Wheel,Science,7,of 10,,no,yes",
    ]
