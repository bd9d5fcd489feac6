from controller.storage import result_files
from model.results import Result, bests

ROW = Result("id", "2026-03-09 14:05", "Ana", "Word Wheel", "", 1, "cents")


def stored(row, leaving_out=""):
    [entry] = result_files.entries_of([row], 1)
    entry["rows"][0].pop(leaving_out, None)
    return result_files.ResultFile([entry]).games["id"].rows[0]


def test_a_result_under_a_title_and_one_under_a_key_are_of_one_game():
    released = stored(ROW, leaving_out="game_key")
    retitled = stored(ROW._replace(game="Wheel of Words", game_key="words", points=2))
    assert [(row.game, row.points) for row in bests([released, retitled])] == [("Word Wheel", 2)]


def test_the_result_of_a_game_that_is_not_here_keeps_its_title():
    assert stored(ROW._replace(game="Pig", game_key="pig")).game == "Pig"
