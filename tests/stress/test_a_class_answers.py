"""A class answers into one folder while copies are killed and the folder comes and goes."""

import random
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from controller.storage.school.classroom import Classroom

from controller.storage.store import Store
from tests.support.classroom import seaside

ROOT = Path(__file__).parents[2]


def sittings(command, luck, count, answers):
    """The ids of the answers that were marked, and how many were given."""
    marked, given = [], 0
    for _ in range(count):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as copy:
            for _ in range(luck.randint(1, answers)):
                print(file=copy.stdin, flush=True)
                marked.append(copy.stdout.readline().strip())
                given += 1
            if luck.random() < 0.6:
                print(file=copy.stdin, flush=True)
                given += 1
                time.sleep(luck.random() / 200)
                copy.kill()
            output, errors = copy.communicate()
        assert errors == ""
        marked += [line.strip() for line in output.splitlines(keepends=True) if "\n" in line]
    return marked, given


def come_and_go(folder, over, the_class):
    luck, away = random.Random(1), folder.with_name("away")
    while not over.wait(luck.random() / 10):
        the_class.report()
        with suppress(PermissionError):  # Windows will not move a folder with a file open in it.
            folder.rename(away)
            time.sleep(luck.random() ** 3 / 5)
            away.rename(folder)


@pytest.mark.parametrize("accounts", ["one for all", "one each"])
def test_no_marked_answer_is_lost_or_doubled(tmp_path, times, accounts):
    folder = tmp_path / "4B"
    folder.mkdir()
    teacher = Classroom(Store(tmp_path / "teacher"))
    file = teacher.set_lesson(folder / "Week 12.lamegame", seaside(roster=()))
    lesson_copy = shutil.copy(file.path, tmp_path)
    pupils = [f"Pupil {number}" for number in range(times(4, 30))]
    homes = {name: tmp_path / (name if accounts == "one each" else "lab") for name in pupils}

    def pupil(name):
        command = [sys.executable, "-m", "tests.stress.answering"]
        command += [homes[name], folder, lesson_copy, name]
        return sittings(command, random.Random(name), *times((2, 8), (4, 25)))

    over = threading.Event()
    with ThreadPoolExecutor(len(pupils) + 1) as threads:
        weather = threads.submit(come_and_go, folder, over, teacher.folder(folder))
        try:
            played = dict(zip(pupils, threads.map(pupil, pupils), strict=True))
        finally:
            over.set()
        weather.result()
    for home in set(homes.values()):
        next_day = Classroom(Store(home))
        next_day.deliver()
        assert next_day.flush(60) and not next_day.is_waiting(file)

    report, _, problems = teacher.folder(folder).report(patience=60)
    assert problems == []
    for name, (marked, given) in played.items():
        answers = report.tries(name, report.items[0]).answers
        assert set(marked) <= {answer.id for answer in answers}
        assert len({(each.round, each.typed) for each in answers}) == len(answers) <= given
