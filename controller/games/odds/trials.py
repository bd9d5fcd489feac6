"""The first page of The odds: predict, run the trials, and watch them settle."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from controller.games.odds.bench import Bench
from controller.games.odds.tables import TablesPage
from controller.games.odds.wagers import PayoutsPage, PotsPage
from controller.games.room_page import GamePages, RoomPage
from controller.pages.controls import Choice, Command, Field
from controller.pages.page import Page, read_field, tab_hint
from model.language import N_, _
from model.number_wheel import bare_name
from model.odds.experiments import Experiment
from model.odds.tables import averages_table, outcomes_table
from model.odds.trials import (
    FEWEST_TRIALS,
    MOST_TRIALS,
    Prediction,
    Run,
    read_average,
    read_share,
    read_trials,
)
from model.wording import show_number

PAUSES_SECONDS = 0.6  # Shared out between the frames, so that a short run can be watched too.
GROWTH = 1.3  # From one frame to the next, so that the first few trials can be seen too.
MOST_A_FRAME = 40_000  # So that a key never waits long.


class TrialsPage(RoomPage):
    title = N_("The odds")
    default = "run"

    def __init__(self, nav: GamePages) -> None:
        super().__init__(nav)
        self.help = (
            _(
                "Choose a game, predict what will happen, and press Enter to run the trials. A "
                "prediction may be left empty."
            ),
            _(
                "The bars show how often each outcome came up, and the line the average gain so "
                "far."
            ),
            _(
                "When the class is ready, Exact answer adds a diamond at each exact chance, and a "
                "dashed line at the expected value."
            ),
            _("Try {least} trials a few times, then {most}. Which can you trust?").format(
                least=FEWEST_TRIALS, most=show_number(MOST_TRIALS)
            ),
            _("Table gives the same figures in rows, to read aloud or to export."),
        )
        self.bench = Bench(self.sitting, in_window=True)
        titles = {key: _(each.title) for key, each in self.bench.experiments.items()}
        self.game = Choice("game", _("Game"), titles, next(iter(titles)), self._choose)
        self.share, self.average = (
            Field("share", "", is_amount=True),
            Field("average", "", is_amount=True),
        )
        self.trials = Field("trials", "", "100", is_amount=True)
        self.shown: Run | None = None
        self.runs = 0
        self._running: Run | None = None
        self._watched = True
        self._start_afresh()
        self.focus = "share"

    @property
    def status(self) -> str:
        return self.experiment.scoring

    @property
    def busy(self) -> bool:
        return self._running is not None

    @property
    def findings(self) -> tuple[str, str]:
        if self.shown and self.shown.finished:
            return self.shown.findings(self.exact)
        if self.shown or self.busy:
            return (_("Running…"), "")
        return (
            self.experiment.facts,
            _("Predict first. Then run the trials, and ask for the exact answer."),
        )

    def describe(self) -> tuple[str, ...]:
        return (f"{_(self.experiment.title)}.", self.status, *self.findings)

    def afresh(self) -> Page:
        return TrialsPage(self.nav)

    def hints(self) -> list[tuple[str, str]]:
        return [tab_hint()]

    def commands(self) -> list[Command]:
        no_table = "" if self.shown else _("There are no figures yet. Run some trials first.")
        no_exact = "" if self.shown else _("Predict and run some trials first.")
        exact = _("Hide answer") if self.exact else _("Exact answer")
        commands = [
            # Translators: a button. It starts the trials.
            Command("run", _("Run"), self._run, once=True),
            Command("exact", exact, self._show_or_hide_exact, "Ctrl+E", no_exact, hint=True),
            # Translators: a table of figures.
            Command("table", _("Table"), self._open_table, "Ctrl+T", no_table, hint=True),
        ]
        if self.bench.has_wagers:
            commands += [
                Command(
                    "payouts", _("Payouts"), partial(self._open, PayoutsPage), "Ctrl+P", hint=True
                ),
                Command(
                    "pots", _("Final pots"), partial(self._open, PotsPage), "Ctrl+F", hint=True
                ),
            ]
        games = self.game.options.items()
        return commands + [
            Command(key, _("Odds of {game}").format(game=title), partial(self._choose, key))
            for key, title in games
        ]

    def enter(self) -> None:
        if self.experiment != self.bench.experiments[self.game.value]:
            self._start_afresh()  # Another game, or other payouts, rules or money.

    def leave(self) -> None:
        if self._running:
            self.call_off()
            self.shown, self._running = self._running.until(self._running.wanted), None

    def skip(self) -> None:
        self._watched = False

    def _choose(self, key: str) -> None:
        self.leave()
        self.game.value = key
        self.enter()

    def _start_afresh(self) -> None:
        self.experiment: Experiment = self.bench.experiments[self.game.value]
        outcome = bare_name(self.experiment.name_of(self.experiment.watched_outcome))
        unit = self.experiment.symbol or _("points")
        self.share.label = _("Predict: {outcome} in what %?").format(outcome=outcome)
        self.average.label = _("Predict: average gain ({unit})").format(unit=unit)
        self.trials.label = _("{trials} ({least} to {most})").format(
            trials=self.experiment.trials_heading,
            least=FEWEST_TRIALS,
            most=show_number(MOST_TRIALS),
        )
        self.shown = None
        self.exact = False  # Whether the exact answer has been asked for.
        for field in (self.share, self.average):
            field.text = field.error = ""

    def _show_or_hide_exact(self) -> None:
        self.leave()
        self.exact = not self.exact
        hidden = (_("The exact answer is hidden."),)
        self.nav.display.say(*(self.experiment.exact_answers() if self.exact else hidden))

    def _run(self) -> None:
        self.leave()
        share = read_field(self.share, read_share)
        average = read_field(self.average, lambda typed: read_average(typed, self.experiment))
        wanted = read_field(self.trials, read_trials)
        self.runs += 1
        self._watched = self.sitting.settings.may_move
        self._carry_on(self.bench.start(self.experiment, wanted, Prediction(share, average)))

    def _carry_on(self, run: Run) -> None:
        more = run.done * (GROWTH - 1) + 1 if self._watched else MOST_A_FRAME
        run = run.until(run.done + min(more, MOST_A_FRAME))
        self._running = None if run.finished else run
        if self._watched or run.finished:
            self.shown = run
        if run.finished:
            self.nav.display.say(*run.findings(self.exact))
        else:
            frames = math.log(run.wanted, GROWTH)
            wait = PAUSES_SECONDS / frames if self._watched and more < MOST_A_FRAME else 0
            self.later(wait, partial(self._carry_on, run))

    def _open(self, page: Callable[[GamePages, Bench], Page]) -> None:
        self._choose("numbers")
        self.nav.open(page(self.nav, self.bench))

    def _open_table(self) -> None:
        self.leave()
        if run := self.shown:
            tables = (outcomes_table, averages_table)
            self.nav.open(TablesPage(self.nav, lambda: [of(run, self.exact) for of in tables]))
