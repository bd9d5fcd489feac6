"""How long a million trials take, and the fewest pieces for an amount at the limit."""

from __future__ import annotations

from time import perf_counter

from model.luck import SeededLuck
from model.money import MOST_CENTS
from model.odds.experiments import high_cards, number_wheel, word_wheel
from model.odds.trials import MOST_TRIALS, Prediction, start_run
from model.tills.catalog import till_named

AWKWARD_DRAWERS = ("1,10,25,100", "991,997,1000", "1,9973,10000")


def measure() -> list[tuple[str, str, str, bool]]:
    """Each figure, what was measured, the goal, and whether it is met."""
    runs = []
    for experiment in (number_wheel(), word_wheel(), high_cards()):
        run = start_run(experiment, SeededLuck("benchmark"), MOST_TRIALS, Prediction())
        batches = []
        while not run.finished:
            began = perf_counter()
            run = run.next_batch()
            batches.append(perf_counter() - began)
        runs.append(batches)
    return [
        _row("A million trials, slowest game", max(map(sum, runs)), 1000),
        _row("Longest batch of trials between two frames", max(map(max, runs)), 50),
        _row("Fewest pieces near the limit, awkward drawer", max(map(_sale, AWKWARD_DRAWERS)), 500),
    ]


def _sale(drawer: str) -> float:
    """Seconds to open the drawer and make change from it."""
    began = perf_counter()
    till_named(drawer).fewest_pieces(MOST_CENTS - 70)
    return perf_counter() - began


def _row(figure: str, seconds: float, goal_ms: int) -> tuple[str, str, str, bool]:
    return figure, f"{seconds * 1000:.0f} ms", f"under {goal_ms:,} ms", seconds * 1000 < goal_ms
