"""Where Be the cashier starts: choosing a level, a till and a class code, or a worksheet."""

from __future__ import annotations

from functools import partial

from controller.games.cashier.bests import Bests
from controller.games.cashier.dealing import chosen_level, list_name, new_round
from controller.games.cashier.round import RoundPage
from controller.games.cashier.worksheets import OPEN_IT, file_name, worksheet_bytes
from controller.games.room_page import CodeField, GamePages, RoomPage
from controller.pages.controls import Choice, Command
from controller.pages.dialogs import ask_form, closing
from controller.pages.files import save_file
from controller.pages.pins import need_pin
from controller.storage.personal.saves import SavedGame
from controller.table import resumed_table, summary_of
from model.cashier.levels import ALL_LEVELS, LEVELS, Level, Reward, level_named
from model.cashier.sales import SALES_A_ROUND
from model.language import N_, _, ngettext
from model.tills.catalog import TILLS, till_named
from model.tills.till import Till

LONGEST_WAIT_SECONDS = 5  # For results that are slow to come.


class LevelsPage(RoomPage):
    title = N_("Be the cashier")

    def __init__(self, nav: GamePages) -> None:
        super().__init__(nav)
        tills = {key: till.name for key, till in TILLS.items()}
        self.tills = Choice(
            "till", _("Till"), tills, "", partial(self.sitting.settings.choose, "till")
        )
        self.tills.blocked = self.sitting.settings.why_fixed("till")
        self.code = CodeField(nav, "round")
        self.in_lesson = self.sitting.lesson is not None  # Then it has no class code or worksheet.
        self.summary = ngettext(
            "Count out the change for {count} customer. There is no clock.",
            "Count out the change for {count} customers. There is no clock.",
            SALES_A_ROUND,
        ).format(count=SALES_A_ROUND)
        self.help = (
            " ".join([self.summary, _("Move to a level and press Enter.")]),
            *(f"{level.name}. {_(level.summary)}" for level in ALL_LEVELS),
        )
        if not self.in_lesson:
            self.help += (
                _(
                    "With a class code, every computer with the same level and till gets the same "
                    "sales."
                ),
                _("Worksheet saves a page of sales to print, with its answer key."),
            )
        self._level = chosen_level(self.sitting)
        self.focus = self.default = command_for(self._level)
        self._show_till()

    @property
    def till(self) -> Till:
        return till_named(self.tills.value)

    def stars_at(self, level: Level) -> int:
        best = self._bests.at(list_name(level, self.till))
        return 0 if best is None else Reward(best).stars

    def _in_words(self, level: Level) -> str:
        stars = self.stars_at(level)
        won = ngettext("You have {count} star.", "You have {count} stars.", stars) if stars else ""
        return f"{level.name}. {_(level.summary)} {won.format(count=stars)}".strip()

    def afresh(self) -> LevelsPage:
        return LevelsPage(self.nav)

    def describe(self) -> tuple[str, ...]:
        levels = map(self._in_words, ALL_LEVELS)
        till = f"{self.till.name}. {self.till.rounding_note}"
        return (self.summary, *levels, till, *(() if self.in_lesson else (self.code.status,)))

    def hints(self) -> list[tuple[str, str]]:
        numbers = [(f"0-{len(LEVELS)}", _("Level"))]
        return [
            *(numbers if self.sitting.settings["letter_keys"] == "on" else ()),
            ("Tab", _("Next")),
        ]

    def commands(self) -> list[Command]:
        commands = [
            Command(
                command_for(level),
                _(level.title),
                partial(self._start, level),
                str(level.number),
                once=True,
            )
            for level in ALL_LEVELS
        ]
        for saved in self.sitting.unfinished("practice")[:1]:
            resume = partial(self._resume, saved)
            commands.append(
                Command(
                    "continue", _("Continue {game}").format(game=summary_of(saved)), resume, "C"
                )
            )
        if self.in_lesson:
            return commands
        return [*commands, Command("worksheet", _("Worksheet"), self._worksheet, "W", hint=True)]

    def enter(self) -> None:
        self._show_till()
        self._bests = Bests(self.sitting)
        if self._bests.more_may_come:
            self.watch(lambda _unused: Bests(self.sitting, LONGEST_WAIT_SECONDS), self._take_bests)

    def _take_bests(self, bests: Bests) -> None:
        self._bests = bests

    def _show_till(self) -> None:
        self.tills.value = self.sitting.settings["till"]
        self.tills.options.setdefault(self.tills.value, self.till.name)

    def _start(self, level: Level) -> None:
        if not self.in_lesson:
            self.code.use()
        self._level = level
        self.focus = self.default = command_for(level)
        self.nav.open(RoundPage(self.nav, new_round(self.sitting, level)))

    def _resume(self, saved: SavedGame) -> None:
        self.nav.open(RoundPage(self.nav, resumed_table(self.sitting, saved)))

    def _worksheet(self) -> None:
        self.code.use()
        why = _("The teacher's PIN is needed to make a worksheet, since it has the answers.")
        need_pin(self.nav, why, self._ask_level)

    def _ask_level(self) -> None:
        names = {str(level.number): level.name for level in ALL_LEVELS}
        choice = Choice("level", _("Level"), names, str(self._level.number))
        save = closing(self.nav, lambda: self._save(level_named(choice.value)))
        text = _("One page of sales in {till}, and one with the answers.").format(
            till=self.till.name
        )
        text += f" {_(OPEN_IT)}"
        ask_form(self.nav, _("Worksheet"), text, [choice], save, _("Save"))

    def _save(self, level: Level) -> None:
        data = worksheet_bytes(self.sitting, level, in_window=True)
        save_file(self.nav, _("Save the worksheet"), file_name(level), lambda: data)


def command_for(level: Level) -> str:
    return f"level {level.number}"
