"""A class answers while copies are killed, the folder comes and goes, and a sync meddles."""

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

from tests.support.classroom import PATIENCE, computer, findings_in, make_class, set_lesson, work_of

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


class Sync:
    """Carries a folder's files to the teacher's: late, out of order, part-written and twice."""

    def __init__(self, source, target):
        self.source, self.target, self.luck, self.on_the_way = source, target, random.Random(2), []

    def look(self):
        with suppress(OSError):
            for path in self.source.rglob("*.*"):
                self.on_the_way.append((path.relative_to(self.source), path.read_bytes()))
        self.luck.shuffle(self.on_the_way)
        del self.on_the_way[200:]

    def deliver(self, share):
        for _ in range(int(len(self.on_the_way) * share)):
            name, raw = self.on_the_way.pop()
            path, roll = self.target / name, self.luck.random()
            if name.suffix == ".journal" and roll < 0.1:
                path = path.with_stem(f"{path.stem}-PC{self.luck.randrange(3)}")
            if name.suffix == ".journal" and 0.05 < roll < 0.15:
                raw = raw[: self.luck.randrange(len(raw) + 1)]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(raw)

    def settle(self):
        self.deliver(1)
        shutil.copytree(self.source, self.target, dirs_exist_ok=True)


def meddle(folder, sync, teacher, over):
    luck, away = random.Random(1), folder.with_name("away")
    while not over.wait(luck.random() / 10):
        sync.look()
        sync.deliver(0.5)
        teacher.look()
        with suppress(PermissionError):  # Windows will not move a folder with a file open in it.
            folder.rename(away)
            time.sleep(luck.random() ** 3 / 5)
            away.rename(folder)


@pytest.mark.parametrize("accounts", ["one for all", "one each"])
def test_no_marked_answer_is_lost_or_doubled(tmp_path, times, accounts):
    pupils = [f"Pupil {number}" for number in range(times(4, 30))]
    folder = make_class(tmp_path / "4B", pupils)
    lesson, sync = set_lesson(folder), Sync(folder.path, tmp_path / "synced")
    sync.settle()
    homes = {name: tmp_path / (name if accounts == "one each" else "lab") for name in pupils}

    def pupil(name):
        command = [sys.executable, "-m", "tests.stress.answering", homes[name], folder.path, name]
        return sittings(command, random.Random(name), *times((2, 8), (4, 25)))

    over = threading.Event()
    with computer() as classes, ThreadPoolExecutor(len(pupils) + 1) as threads:
        teacher = classes.class_work(classes.folder(sync.target))
        weather = threads.submit(meddle, folder.path, sync, teacher, over)
        try:
            played = dict(zip(pupils, threads.map(pupil, pupils), strict=True))
        finally:
            over.set()
        weather.result()
        for name, home in homes.items():
            with computer(home) as next_day:
                assert not work_of(next_day, folder.path, name).is_waiting
        sync.settle()
        views = (teacher.look(patience=PATIENCE), findings_in(folder.path))

    for findings in views:
        assert findings.problems == []
        for name, (marked, given) in played.items():
            answers = findings.pupils[findings.school.pupil_named(name).id].on(lesson).answers
            assert set(marked) <= {answer.id for answer in answers}
            assert len({(each.round, each.typed) for each in answers}) == len(answers) <= given
