"""Deleting single rows of the results of finished games."""

import time

import pytest

from controller.storage.results import Results
from controller.storage.store import Store
from model.game import Refusal
from model.results import Result
from tests.support.stored import files_naming

NOW = time.strftime("%Y-%m-%d %H:%M")
ZOLTAN, BEN = (
    Result("match", NOW, name, "Word Wheel", "", 1, "cents") for name in ("Zoltan", "Ben")
)


def players(results):
    rows = results.load(None)
    results.flush(30)
    return sorted(row.player for row in rows)


@pytest.mark.parametrize("has_a_lab", [True, False])
def test_one_row_goes_for_good_and_the_rest_of_its_game_stays(tmp_path, has_a_lab):
    def account(name):
        return Results(Store(tmp_path / name), tmp_path / "shared" if has_a_lab else None)

    pupil = account("pupil")
    pupil.record([ZOLTAN, BEN])
    pupil.record([BEN._replace(id="alone")])
    pupil.flush(30)
    assert files_naming("Zoltan", tmp_path)
    teacher = account("teacher") if has_a_lab else pupil
    for _ in range(2):
        teacher.erase([ZOLTAN])
    assert files_naming("Zoltan", tmp_path / "shared") == []
    assert players(teacher) == players(account("pupil")) == ["Ben", "Ben"]
    assert files_naming("Zoltan", tmp_path) == []


def test_nothing_is_erased_while_the_folder_is_away(tmp_path):
    results = Results(Store(tmp_path / "home"), tmp_path / "drive" / "shared")
    results.record([ZOLTAN])
    results.flush(30)
    (tmp_path / "drive").rename(tmp_path / "away")
    with pytest.raises(Refusal, match="Nothing was erased"):
        results.erase([ZOLTAN])
    assert players(results) == ["Zoltan"]
