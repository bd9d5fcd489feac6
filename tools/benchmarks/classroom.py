"""The report on a class's year: its time, its memory, and how many files it opens.

The folder is laid out as a year of use leaves it. Each round is a run with a file of its own, and
the first pupil to open a lesson packs the files that are there. Each view is a new process.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from controller.storage import disk
from controller.storage.school.answer_files import AnswerFolder, topic_of
from controller.storage.school.classroom import Classroom
from controller.storage.school.lesson_files import RESULTS, open_lesson, write_lesson
from controller.storage.store import Store
from model.game import Answered
from model.puzzles.puzzle import PuzzleList, make_puzzle
from model.school.answers import Round, new_answers
from model.school.hand_in import entries_of
from model.school.lesson import SPELL, Lesson
from tools.benchmarks.start import Row, status_number

PUPILS, LESSONS, WORDS, ROUNDS = 35, 40, 20, 3
VIEWS = 3  # The middle one counts.
MISSED_SHARE = 0.2  # Each miss is one more answer, since the word comes back.


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        year, larger = Path(scratch, "year"), Path(scratch, "larger")
        answers = write_year(year, LESSONS)
        write_year(larger, 10 * LESSONS)
        one = _view(year, f"Week {LESSONS}.lamegame")
        whole, tenfold = _view(year), _view(larger)
    ratio, megabytes = tenfold["seconds"] / whole["seconds"], whole["kib"] * 1024 / 1e6
    progress = f"{_show(whole)}, {whole['reports']} reports of progress"
    return [
        ("One lesson's report, first view", _show(one), "under 1 s", one["seconds"] < 1),
        (
            f"A class's year of {answers:,} answers",
            progress,
            "under 3 s, with progress",
            whole["seconds"] < 3 and whole["reports"] > 1,
        ),
        ("Memory for that year", f"{megabytes:.0f} MB", "under 150 MB", megabytes < 150),
        (
            "Ten times that",
            f"{_show(tenfold)}: {ratio:.1f} times as long",
            "at most 12 times",
            ratio <= 12,
        ),
        ("Files opened to refresh the year", f"{whole['again']}", "none", not whole["again"]),
    ]


def write_year(folder: Path, lessons: int, pupils: int = PUPILS) -> int:
    """Returns how many answers there are."""
    (folder / RESULTS).mkdir(parents=True)
    luck, count = random.Random(1), 0
    roster = tuple(f"Pupil {number}" for number in range(pupils))
    for week in range(1, lessons + 1):
        title = f"Week {week}"
        puzzles = tuple(make_puzzle(f"la marée {week} {n}", title, "tide") for n in range(WORDS))
        lesson = Lesson(title, (PuzzleList(title, puzzles),), roster=roster)
        lesson = write_lesson(folder / f"{title}.lamegame", lesson).lesson
        for day in range(1, ROUNDS + 1):
            AnswerFolder(folder / RESULTS).pack()
            for pupil in roster:
                missed = [each.word for each in puzzles if luck.random() < MISSED_SHARE]
                given = [
                    Answered(title, each.word, each.word[: -1 if miss else None], not miss)
                    for each in puzzles
                    for miss in [True] * (each.word in missed) + [False]
                ]
                round = Round(disk.new_id(), pupil, lesson.id, SPELL)
                answers = new_answers(
                    round, given, [], f"2026-03-0{day}", 1_773_000_000_000 + count
                )
                name = f"{topic_of(lesson.id)}-{disk.new_id()}.json"
                (folder / RESULTS / name).write_bytes(disk.pack(entries_of(answers)))
                count += len(answers)
    return count


def _show(view: dict[str, float]) -> str:
    return f"{view['seconds']:.2f} s, {view['opened']} files opened"


def _view(folder: Path, lesson: str = "") -> dict[str, float]:
    command = [sys.executable, "-m", __name__, str(folder), lesson]
    root = Path(__file__).resolve().parents[2]
    views = [json.loads(subprocess.check_output(command, cwd=root)) for _ in range(VIEWS)]
    return dict(sorted(views, key=lambda view: view["seconds"])[VIEWS // 2])


def _look(folder: Path, name: str) -> dict[str, float]:
    opened: list[object] = []
    sys.addaudithook(
        lambda event, facts: (
            opened.append(facts)
            if event == "open" and str(facts[0]).startswith(str(folder))
            else None
        )
    )
    reports: list[float] = []
    began = time.perf_counter()
    lesson = open_lesson(folder / name).lesson if name else None
    the_class = Classroom(Store(folder / "home")).folder(folder)
    findings = the_class.report(lesson, reports.append, patience=60)
    standings = {findings.report.standing(pupil) for pupil in findings.report.pupils}
    seconds, first = time.perf_counter() - began, len(opened)
    if findings.problems or "Not started" in standings:
        raise SystemExit(f"The report is not whole. {findings.problems}")
    the_class.report(lesson)
    counts = {"opened": first, "again": len(opened) - first, "reports": len(reports)}
    return {"seconds": seconds, "kib": status_number(os.getpid(), "VmHWM"), **counts}


if __name__ == "__main__":
    print(json.dumps(_look(Path(sys.argv[1]), sys.argv[2])))
