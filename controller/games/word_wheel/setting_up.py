"""Word Wheel's set-up: who plays, for how long, and with which puzzles. Enter alone starts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from controller.games.room_page import CodeField, GamePages, RoomPage
from controller.games.word_wheel.class_words import (
    as_list,
    choose_class,
    choose_class_words,
    known_classes,
)
from controller.games.word_wheel.dealing import Plan, asked_for, list_name
from controller.games.word_wheel.starting import (
    ask_secret,
    last_match,
    plan_of,
    recall_lists,
    start,
)
from controller.games.word_wheel.teams import TeamsPage
from controller.games.word_wheel.toss_ups import SCHEDULES
from controller.pages.controls import Choice, Command, Field
from controller.pages.page import read_field
from controller.storage.school.class_folder import ClassFolder
from model.language import N_, _, ngettext, pgettext
from model.names import tidy_name
from model.puzzles.puzzle import PuzzleList
from model.school.lesson import Lesson
from model.word_wheel.rulebook import PRIZE_RULES, RULES
from model.word_wheel.seats import (
    MOST_SEATS,
    SOLO,
    TEAM_NAMES,
    Seat,
    most_rounds,
    seated,
    shown_name,
    stored_name,
)
from model.wording import show_number

TEAMS_IN_A_CLASS, ROUNDS_FOR_A_CLASS = 3, 5
PLAYED_BY = {
    "": N_("Person or team"),
    "easy": N_("Computer, easy"),
    "medium": N_("Computer, medium"),
    "hard": N_("Computer, hard"),
}


def _translated(options: dict[str, str]) -> dict[str, str]:
    return {key: _(label) for key, label in options.items()}


def _one_to(most: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(1, most + 1)}


class SetUpPage(RoomPage):
    title = N_("Word Wheel")
    default = "start"
    invitation = N_("Press Enter to start, or Tab for the choices.")
    help: tuple[str, ...] = (
        N_("Press Enter to start at once, or first choose the players, rounds, rules and puzzles."),
        N_(
            "For the players or the rounds, type the number. There can be a round for every puzzle."
        ),
        N_("The set-up is remembered. Next time, T on Word Wheel's first board plays it again."),
        N_(
            "Up to six people, teams or computers can play. An empty name becomes Player 1, "
            "and so on."
        ),
        N_("In a toss-up, letters appear one at a time until a team calls out the phrase."),
        N_(
            "With a class, W chooses among its lessons and hardest words, and D deals it into "
            "teams."
        ),
        N_("Secret phrase lets a friend type one phrase for the others to guess."),
        N_(
            "With a class code, every computer that has the same list gets the same puzzles "
            "and spins."
        ),
    )

    def __init__(self, nav: GamePages) -> None:
        super().__init__(nav)
        line = _("{rules} rules: {description}")
        self.help += tuple(
            line.format(rules=_(rules.label), description=_(rules.description))
            for rules in RULES.values()
        )
        self._classes: list[ClassFolder] = []
        self._class_words: PuzzleList | None = None
        self._last = last_match(self.sitting)
        plan = plan_of(self._last) if self._last else asked_for(self.sitting)
        self.players = Choice(
            "players", _("Players or teams"), _one_to(MOST_SEATS), str(len(plan.seats))
        )
        self.rounds = Choice("rounds", _("Rounds"), {}, str(plan.rounds))
        self._fit_rounds(at_least=plan.rounds)
        options = {key: _(rules.label) for key, rules in RULES.items()}
        self._usual_rules = self._rules_to_start_with()
        self.rules = Choice(
            "rules", _("Rules"), options, plan.rules if self._last else self._usual_rules
        )
        self.rules.blocked = self.sitting.settings.why_fixed("rules")
        self.toss_ups = Choice("toss-ups", _("Toss-ups"), _translated(SCHEDULES), plan.toss_ups)
        self.code = CodeField(nav, "game")
        seats = (*plan.seats, *SOLO * MOST_SEATS)[:MOST_SEATS]
        self.names = [
            Field(f"name {n}", _("Name {number}").format(number=n), shown_name(seat.name))
            for n, seat in enumerate(seats, 1)
        ]
        # Translators: spoken before a choice such as "Computer, easy".
        label, levels = _("Player {number} is"), _translated(PLAYED_BY)
        self.levels = [
            Choice(f"level {n}", label.format(number=n), levels, seat.level)
            for n, seat in enumerate(seats, 1)
        ]
        self.focus = "start"

    @property
    def summary(self) -> str:
        players, rounds = int(self.players.value), int(self.rounds.value)
        parts = (
            ngettext("{count} player", "{count} players", players).format(count=players),
            ngettext("{count} round", "{count} rounds", rounds).format(count=rounds),
            _("{rules} rules").format(rules=_(RULES[self.rules.value].label)),
        )
        return f"{', '.join(parts)}."

    @property
    def rules_in_brief(self) -> str:
        return _(RULES[self.rules.value].description)

    @property
    def puzzles_line(self) -> str:
        count = len(self._words.puzzles)
        line = ngettext("{list}: {count} puzzle.", "{list}: {count} puzzles.", count)
        return line.format(list=list_name(self._words.name), count=show_number(count))

    @property
    def _words(self) -> PuzzleList:
        library = self.sitting.library
        return self._class_words or PuzzleList(library.chosen_name, tuple(library.pool()))

    def afresh(self) -> SetUpPage:
        return SetUpPage(self.nav)

    def describe(self) -> tuple[str, ...]:
        return (self.summary, self.puzzles_line, self.code.status)

    def hints(self) -> list[tuple[str, str]]:
        return [("Tab", _("Next")), ("Left/Right", pgettext("verb", "Change"))]

    def commands(self) -> list[Command]:
        commands = [
            Command("start", _("Start"), self.start),
            Command("choose", _("Choose puzzles"), self._choose_lists, "L"),
            Command("secret", _("Secret phrase"), self._ask_secret, "T"),
            *self.nav.lobby.modes_of("words"),
        ]
        if self._classes:
            words = partial(choose_class_words, self.nav, self._use_words, self._classes)
            teams = partial(choose_class, self.nav, self._classes, self._deal_teams)
            commands.append(Command("class words", _("The class's words"), words, "W"))
            commands.append(Command("deal teams", _("Deal the class into teams"), teams, "D"))
        for saved in self.sitting.unfinished("words")[:1]:
            commands.append(
                Command("continue", _("Continue"), partial(self.nav.lobby.resume, saved), "C")
            )
        return commands

    def enter(self) -> None:
        if self._usual_rules != self._rules_to_start_with():  # Changed in Settings.
            self.rules.value = self._usual_rules = self._rules_to_start_with()
        last, self._last = self._last, None
        if last:
            recall_lists(self.nav, last, lambda _unused: self._fit_rounds())
        else:
            self._fit_rounds()
        if not self.sitting.lesson:  # That has its own words.
            self.watch(lambda _unused: known_classes(self.sitting.room), self._offer_classes)

    def use_lesson(self, lesson: Lesson) -> None:
        """For a teacher who has given her PIN. With no teams from last time, she is given some."""
        if self.players.value == "1":
            self._use_teams([_(name) for name in TEAM_NAMES[:TEAMS_IN_A_CLASS]])
            self.rounds.value = str(ROUNDS_FOR_A_CLASS)
        self.rounds.value = str(min(int(self.rounds.value), len(lesson.words)))
        self._use_words(as_list(lesson.title, lesson.words))

    def forget_class_words(self) -> None:
        """The form is kept, and whoever opens it next has given no PIN."""
        self._class_words = None

    def _offer_classes(self, classes: list[ClassFolder]) -> None:
        self._classes = classes

    def _choose_lists(self) -> None:
        self.forget_class_words()
        self.nav.lobby.choose_lists()

    def _use_words(self, words: PuzzleList) -> None:
        self._class_words, self.focus = words, "start"
        self._fit_rounds()

    def _deal_teams(self, folder: ClassFolder) -> None:
        typed = [name.text.strip() for name in self.names[: int(self.players.value)]]
        self.nav.open(TeamsPage(self.nav, folder.found.school, typed, self._use_teams))

    def _use_teams(self, names: Sequence[str]) -> None:
        self.players.value, self.focus = str(len(names)), "start"
        for name, field, level in zip(names, self.names, self.levels, strict=False):
            field.text, level.value = name, ""

    def _rules_to_start_with(self) -> str:
        """Nobody goes below zero in front of the class, unless the teacher has asked for that."""
        settings = self.sitting.settings
        were_asked_for = self.sitting.options.rules or settings.why_fixed("rules")
        allow_debt = RULES[settings["rules"]].misses_cost
        return PRIZE_RULES.key if allow_debt and not were_asked_for else settings["rules"]

    def _fit_rounds(self, at_least: int = 0) -> None:
        """The list may have changed, and with it how many rounds there can be."""
        most = max(at_least, most_rounds(len(self._words.puzzles)))
        self.rounds.options = _one_to(most)
        self.rounds.value = str(min(int(self.rounds.value), most))

    def start(self) -> None:
        start(self.nav, self._plan()._replace(class_words=self._class_words))

    def _plan(self) -> Plan:
        count = int(self.players.value)
        wanted = tuple(
            Seat(stored_name(read_field(name, tidy_name)), level.value)
            for name, level in zip(self.names[:count], self.levels, strict=False)
        )
        self.code.use()
        self.focus = "start"
        seats = wanted if wanted == SOLO else seated(wanted)
        return Plan(seats, int(self.rounds.value), self.rules.value, toss_ups=self.toss_ups.value)

    def _ask_secret(self) -> None:
        ask_secret(self.nav, self._plan())
