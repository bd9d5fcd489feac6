"""A run of trials, made a batch at a time so that it can be watched as it settles.

The batches grow as the run does, which spaces them evenly on a chart whose axis goes 1, 10, 100.
Each has its own label, so a seed gives the same run on a slow computer as on a fast one.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from model.language import _
from model.luck import SeededLuck
from model.odds.experiments import Experiment, TrialOutcome
from model.odds.figures import percent, read_number, read_whole_number

FEWEST_TRIALS = 10
MOST_TRIALS = 1_000_000
BATCH_ENDS = (*range(10, 20), *range(20, 50, 2), *range(50, 100, 5))  # Repeated for each tenfold.


class Prediction(NamedTuple):
    """What the pupil expects. Either part may be left out."""

    share: Fraction | None = None  # Of the trials that give the watched outcome.
    average: Fraction | None = None


@dataclass(frozen=True)
class Run:
    experiment: Experiment
    luck: SeededLuck
    wanted: int
    prediction: Prediction
    counts: tuple[int, ...]  # One for each outcome.
    averages: tuple[tuple[int, Fraction], ...] = ()  # Trials and average gain after each batch.

    @property
    def done(self) -> int:
        return sum(self.counts)

    @property
    def finished(self) -> bool:
        return self.done == self.wanted

    def share(self, outcome: TrialOutcome) -> Fraction:
        return Fraction(self.counts[self.experiment.outcomes.index(outcome)], self.done or 1)

    def next_batch(self) -> Run:
        outcomes, ways = self.experiment.outcomes, self.experiment.ways
        done = next(stop for stop in batch_ends(self.wanted) if stop > self.done)
        random = self.luck.generator(f"trial {self.done + 1}").random
        places = [
            place for place, outcome in enumerate(outcomes) for _unused in range(outcome.ways)
        ]
        batch = Counter([places[int(random() * ways)] for _unused in range(done - self.done)])
        counts = tuple(count + batch[place] for place, count in enumerate(self.counts))
        gain = sum(count * outcome.gain for count, outcome in zip(counts, outcomes, strict=True))
        return replace(self, counts=counts, averages=(*self.averages, (done, Fraction(gain, done))))

    def until(self, trials: float) -> Run:
        """The run once it has made at least this many trials."""
        run = self
        while run.done < min(trials, run.wanted):
            run = run.next_batch()
        return run

    def findings(self, exact: bool = True) -> tuple[str, str]:
        """What happened beside what was predicted: a share, then the average.

        Without `exact` the exact answers are held back, until the class asks for them.
        """
        experiment, (share, average) = self.experiment, self.prediction
        chance, worth = experiment.exact_answers() if exact else ("", "")
        watched, predicted = experiment.watched_outcome, _("You predicted {figure}.")
        # Translators: such as "Green came up in 31.25% of 100 spins."
        came_up = _("{outcome} came up in {percent} of {trials}.").format(
            outcome=experiment.name_of(watched),
            percent=percent(self.share(watched)),
            trials=experiment.trials(self.done),
        )
        gained = _("The average gain was {gain}.").format(
            gain=experiment.show_gain(self.averages[-1][1])
        )
        first = (came_up, chance, "" if share is None else predicted.format(figure=percent(share)))
        second = (
            gained,
            worth,
            "" if average is None else predicted.format(figure=experiment.show_gain(average)),
        )
        return " ".join(filter(None, first)), " ".join(filter(None, second))


def start_run(experiment: Experiment, luck: SeededLuck, wanted: int, prediction: Prediction) -> Run:
    return Run(experiment, luck, wanted, prediction, (0,) * len(experiment.outcomes))


def batch_ends(wanted: int) -> list[int]:
    """The number of trials made after each batch."""
    ends = (step * 10**power // 10 for power in range(len(str(wanted))) for step in BATCH_ENDS)
    return sorted({wanted, *(end for end in ends if end < wanted)})


def read_trials(typed: str) -> int:
    return read_whole_number(typed, FEWEST_TRIALS, MOST_TRIALS)


def read_share(typed: str) -> Fraction | None:
    """A prediction in percent, or None for none."""
    return read_number(typed, 0, 100, "%") / 100 if typed.strip() else None


def read_average(typed: str, experiment: Experiment) -> Fraction | None:
    """A predicted average, which must lie between the worst gain and the best, or None."""
    gains = [outcome.gain for outcome in experiment.outcomes]
    return read_number(typed, min(gains), max(gains), experiment.symbol) if typed.strip() else None
