"""What the window and the console both experiment with: the games on offer and the payouts."""

from __future__ import annotations

from controller.games.room_page import chosen_currency
from controller.sitting import Sitting
from model.language import N_
from model.luck import SeededLuck
from model.money import DOLLARS, Currency
from model.number_wheel import PAYOUTS
from model.odds.experiments import Experiment, high_cards, number_wheel, word_wheel
from model.odds.trials import Prediction, Run, start_run
from model.word_wheel.rulebook import rules_named

EXPORT_NAME = "The odds"
ONLY_HERE = N_("The game's own payouts do not change.")


class Bench:
    def __init__(self, sitting: Sitting, in_window: bool = False) -> None:
        self._room = sitting
        self._in_window = in_window
        self.payouts = dict(PAYOUTS)  # A copy: the game's own never change.

    @property
    def currency(self) -> Currency:
        return chosen_currency(self._room) if self._in_window else DOLLARS

    @property
    def wheel(self) -> Experiment:
        return number_wheel(self.payouts, self._room.lab.betting, self.currency)

    @property
    def experiments(self) -> dict[str, Experiment]:
        """Those whose games this lab allows, by key."""
        words = word_wheel(rules_named(self._room.settings["rules"]), self.currency)
        every = (self.wheel, words, high_cards())
        return {each.key: each for each in every if self._room.allows(each.key)}

    @property
    def has_wagers(self) -> bool:
        return self._room.lab.betting and self._room.allows("numbers")

    def start(self, experiment: Experiment, trials: int, prediction: Prediction) -> Run:
        luck = SeededLuck(self._room.dealer.next_seed(f"odds of {experiment.key}"))
        return start_run(experiment, luck, trials, prediction)
