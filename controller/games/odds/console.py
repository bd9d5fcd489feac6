"""The odds in the console. Tables take the place of the charts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.games.odds.bench import EXPORT_NAME, ONLY_HERE, Bench
from controller.prompts.questions import ask_new_file, ask_until_read
from controller.prompts.terminal import Terminal
from controller.sitting import Sitting
from controller.storage.exports import CSV, write_table
from model.game import Refusal
from model.money import read_amount
from model.number_wheel import BET, SPINS, bare_name, read_spins
from model.odds.experiments import Experiment, read_payout
from model.odds.pots import spread_of_pots
from model.odds.tables import (
    ChartTable,
    averages_table,
    outcomes_table,
    payouts_table,
    pots_table,
    spreadsheet_rows,
)
from model.odds.trials import (
    FEWEST_TRIALS,
    MOST_TRIALS,
    Prediction,
    read_average,
    read_share,
    read_trials,
)


class OddsDialogue:
    def __init__(self, sitting: Sitting, terminal: Terminal) -> None:
        self.bench = Bench(sitting)
        self.terminal = terminal
        self.tables: tuple[ChartTable, ...] = ()  # Of whatever was worked out last.

    def explore(self) -> None:
        commands: dict[str, tuple[str, Callable[[], None]]] = {
            "trials": ("predict, then run many spins or deals", self.trials),
            "pots": ("how a game of Number Wheel can end", self.pots),
            "payouts": ("try other payouts for Number Wheel", self.payouts),
            "table": ("the figures behind the last result", self.table),
            "export": ("save those figures as a CSV file", self.export),
        }
        if not self.bench.has_wagers:
            del commands["pots"], commands["payouts"]
        self.terminal.say("The odds", *(f"{verb}: {does}" for verb, (does, _) in commands.items()))
        question = f"What would you like to do ({', '.join(commands)}, quit)?"
        while (typed := self.terminal.ask(question).strip().lower()) not in ("q", "quit"):
            try:
                if typed not in commands:
                    raise Refusal(f"Invalid choice. Type {', '.join(commands)} or quit.")
                commands[typed][1]()
            except Refusal as refusal:
                self.terminal.say(str(refusal))

    def pots(self) -> None:
        spins = ask_until_read(self.terminal, SPINS.question, read_spins)
        bet = ask_until_read(self.terminal, BET.question, read_amount)
        spread = spread_of_pots(self.bench.wheel, spins, bet)
        self.terminal.say(*spread.ending_lines)
        self.tables = (pots_table(spread),)

    def trials(self) -> None:
        ask = partial(ask_until_read, self.terminal)
        experiment = self._ask_experiment()
        trials = f"{experiment.trial}s"
        self.terminal.say(
            experiment.facts, experiment.scoring, "Predict first. Enter alone skips a prediction."
        )
        share = ask(
            f"What percent of {trials} will be {bare_name(experiment.watched)}?", read_share
        )
        average = ask(
            "What will the average gain be?", lambda typed: read_average(typed, experiment)
        )
        wanted = ask(f"How many {trials} ({FEWEST_TRIALS} to {MOST_TRIALS:,})?", read_trials)
        run = self.bench.start(experiment, wanted, Prediction(share, average)).until(wanted)
        self.terminal.say(*run.findings())
        self.tables = (outcomes_table(run), averages_table(run))

    def payouts(self) -> None:
        self.terminal.say(f"Type whole dollars, or press Enter to keep a payout. {ONLY_HERE}")
        for name, now in self.bench.payouts.items():
            question = f"Payout for {bare_name(name)} (now {self.bench.wheel.show_gain(now)}):"
            self.bench.payouts[name] = ask_until_read(
                self.terminal, question, partial(_payout_or, now)
            )
        self.terminal.say(self.bench.wheel.worth(), self.bench.wheel.fairness())
        self.tables = (payouts_table(self.bench.wheel),)

    def table(self) -> None:
        for table in self._last_tables():
            self.terminal.say(table.title, *table.sentences())

    def export(self) -> None:
        rows = spreadsheet_rows(self._last_tables())
        file = ask_new_file(self.terminal, EXPORT_NAME + CSV)
        write_table(Path(file), rows)
        self.terminal.say(f"The figures are in {file}.")

    def _last_tables(self) -> tuple[ChartTable, ...]:
        if not self.tables:
            raise Refusal("There are no figures yet. Run some trials first.")
        return self.tables

    def _ask_experiment(self) -> Experiment:
        numbered = {str(n): each for n, each in enumerate(self.bench.experiments.values(), 1)}

        def read(typed: str) -> Experiment:
            if typed.strip() not in numbered:
                raise Refusal(f"Invalid option. Enter a number from 1 to {len(numbered)}.")
            return numbered[typed.strip()]

        if len(numbered) == 1:
            return numbered["1"]
        self.terminal.say(*(f"{number}. {each.title}" for number, each in numbered.items()))
        return ask_until_read(self.terminal, "Which game?", read)


def _payout_or(now: int, typed: str) -> int:
    return read_payout(typed) if typed.strip() else now
