"""Whatever one of a class's files holds, pupils and the teacher get a message and never a fault."""

import random
import shutil

import pytest

from tests.stress.damage import cut_short, flipped, reshaped, zeroed
from tests.support.classroom import answer, make_class, set_lesson
from tests.support.console import launch

HARMS = (reshaped, reshaped, reshaped, cut_short, flipped, zeroed)


@pytest.mark.parametrize("ending", ["lamegame", "lameclass", "journal", "lamework"])
def test_a_damaged_file_of_a_class(tmp_path, ending, times, lamegame_home):
    folder = make_class(tmp_path / "4B", {"Ana": "Red", "Ben": "Blue"})
    choices = {"way": "clue", "test_way": "clue", "marking": "none", "till": "gbp", "code": "A"}
    lesson = set_lesson(folder, groups=("Red",), test_day="2020-01-01", **choices)
    answer(folder, "Ana", lesson, ("sable", "sabl"), in_test=True)
    launch(folder.found.paths[lesson.id], "--name", "Ana", "--hand-in", folder.path / "Ana")
    for number in range(times(12, 400)):
        dice, path = random.Random(number), shutil.copytree(folder.path, tmp_path / str(number))
        [victim] = path.rglob(f"*.{ending}")
        victim.write_bytes(HARMS[number % len(HARMS)](victim.read_bytes(), dice))
        runs = (
            launch("--text", path, "--name", "Ana", typed=["le phare", "x", "x"]),
            launch(path / "Week 12 - Red.lamegame", "--export-report", tmp_path / "out.csv"),
        )
        assert {run.status for run in runs} <= {0, 2}, (number, runs)
        shutil.rmtree(lamegame_home, ignore_errors=True)
