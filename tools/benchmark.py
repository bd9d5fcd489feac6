"""Measure Lame Game against its goals, and print a table in Markdown. It needs Linux.

Each part runs in a process and on a screen of its own. Leave the machine otherwise idle.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support.screen import private_screen

PARTS = (
    "start",
    "packed_start",
    "first_word",
    "response",
    "growth",
    "lists",
    "media",
    "results",
    "classroom",
    "term",
    "mark_book",
    "opponents",
    "odds",
)


def measure_part(part: str) -> None:
    with private_screen((1920, 1080)):
        print(json.dumps(import_module(f"tools.benchmarks.{part}").measure()))


def headline(measured: str) -> float:
    """A row's ratio, or else its first amount."""
    found = re.search(r"([\d.]+) (x|times as long)\b", measured) or re.search(
        r"(\d[\d.,]*)(?![\d%])", measured
    )
    return float(found[1].replace(",", "").rstrip(".")) if found else 0


def print_part(part: str, runs: int) -> bool:
    """Each figure as its median run gave it. Returns whether those meet their goals."""
    command = [sys.executable, __file__, part, "--once"]
    tables = [json.loads(subprocess.check_output(command).splitlines()[-1]) for _ in range(runs)]
    all_met = True
    for rows in zip(*tables, strict=True):
        ranked = sorted(rows, key=lambda row: headline(row[1]))
        figure, measured, goal, met = ranked[runs // 2]
        spread = f"{headline(ranked[0][1]):g} to {headline(ranked[-1][1]):g}" if runs > 1 else ""
        print(
            f"| {figure} | {measured} | {spread} | {goal} | {'yes' if met else 'NO'} |", flush=True
        )
        all_met &= met
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="measure only this")
    parser.add_argument("--runs", type=int, default=3, help="how many runs to take the median of")
    parser.add_argument("--once", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.once:
        measure_part(options.part)
        return 0
    print("| Figure | Median run | Range | Goal | Met |\n|---|---|---|---|---|", flush=True)
    met = [print_part(part, options.runs) for part in PARTS if options.part in (None, part)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
