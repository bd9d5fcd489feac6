"""The way in from the game room: a board at once, with the set-up and the last match a key away."""

from __future__ import annotations

from functools import cached_property, partial

from controller.catalog import kind_named
from controller.games.room_page import GamePages, RoomPage
from controller.games.word_wheel.dealing import asked_for, preview, reworded
from controller.games.word_wheel.playing import WordWheelPage
from controller.games.word_wheel.setting_up import SetUpPage
from controller.games.word_wheel.starting import last_match, plan_of, recall_lists, start
from controller.pages.controls import Command
from controller.storage.personal.last_match import LastMatch
from controller.table import new_table
from model.game import Move
from model.history import replayed
from model.language import _


class QuickStart(RoomPage):
    """It is never shown. The game room keeps it, and so the form is found as it was left."""

    @cached_property
    def form(self) -> SetUpPage:
        return SetUpPage(self.nav)

    def commands(self) -> list[Command]:
        return [Command("start", "Start", self.enter), Command("set up", "Set up", self._set_up)]

    def enter(self) -> None:
        self.nav.close()
        plan = asked_for(self.sitting)
        if any(seat.is_computer for seat in plan.seats):  # It may move first.
            table = new_table(self.sitting, kind_named("words"), plan.set_up)
            self.nav.open(WordWheelPage(self.nav, table))
        else:
            self.nav.open(FirstBoard(self.nav))

    def _set_up(self) -> None:
        self.nav.close()
        self.form.forget_class_words()
        self.nav.open(self.form)


class FirstBoard(WordWheelPage):
    """Until its first move it is a preview: nothing is saved, and no puzzle or game is used up.

    So a teacher who passes through it stays in step with the class code.
    """

    def __init__(self, nav: GamePages) -> None:
        self.is_preview = True
        self._last = last_match(nav.sitting)
        super().__init__(nav, preview(nav.sitting))

    def afresh(self) -> WordWheelPage:
        if self.is_preview:
            return FirstBoard(self.nav)
        self.table.history = replayed(self.table.history)
        return WordWheelPage(self.nav, self.table)

    def commands(self) -> list[Command]:
        if not (self.is_preview and self._last):
            return super().commands()
        again = partial(self._play_again, self._last)
        label = _("Last teams") if len(self._last.seats) > 1 else _("Last match")
        return [*super().commands(), Command("last match", label, again, "T", hint=True, once=True)]

    def opening(self) -> tuple[str, ...]:
        # Translators: spoken, as in "M for Set up a match."
        way = _("{key} for {button}.")
        commands = (one for one in self.commands() if one.key in ("M", "T"))
        ways = [way.format(key=one.key, button=one.label) for one in commands]
        return (*super().opening(), *(ways if self.is_preview else ()))

    def enter(self) -> None:
        if self.is_preview:  # The list, the rules or the code may have changed meanwhile.
            table = preview(self.sitting)
            if (table.seed, table.setup) != (self.table.seed, self.table.setup):
                self.sit_at(table)
                self.focus = self.get_ready()
        super().enter()

    def act(self, *moves: Move) -> None:
        if self.is_preview:
            self._try_out(self.shown, moves)
            self.is_preview = False
            self.table = reworded(
                new_table(self.sitting, self.kind, asked_for(self.sitting).set_up)
            )
        super().act(*moves)

    def _play_again(self, last: LastMatch) -> None:
        def go(problem: str) -> None:
            if problem:
                self.set_up()
                self.nav.notify(problem, stays=True)
            else:
                start(self.nav, plan_of(last))

        recall_lists(self.nav, last, go)
