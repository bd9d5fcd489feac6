"""A game's page with one field, in which the question of any move is answered."""

from __future__ import annotations

from controller.asking import Asking
from controller.games.game_page import GamePage
from controller.games.room_page import GamePages
from controller.pages.controls import Field
from controller.table import Table
from model.game import Move, Offer, SomeGame
from model.language import N_, _


class AskingPage(GamePage[SomeGame]):
    def __init__(self, nav: GamePages, table: Table[SomeGame]) -> None:
        super().__init__(nav, table)
        self.answer = Field("answer field", "")
        self.fields = [self.answer]
        self.news = self.history.steps[self.history.position - 1].events
        self.question = Asking(self.shown)
        self.focus = self.get_ready()

    @property
    def asking(self) -> Offer | None:
        return self.question.offer

    @property
    def back_label(self) -> str:
        return N_("Cancel") if self.question.may_cancel else super().back_label

    def back(self) -> None:
        if self.question.may_cancel:
            self.nav.focus(self.get_ready())
        else:
            super().back()

    def get_ready(self) -> str:
        """Open the question that the game is asking, if any. Gives the control to focus."""
        self.question.follow(self.shown)
        self.open_field()
        return self.answer.name if self.asking else self.default

    def open_field(self) -> None:
        self.answer.label = _(self.asking.question).rstrip(":").strip() if self.asking else ""
        self.answer.text = self.answer.error = ""

    def choose(self, offer: Offer) -> None:
        if move := self.question.choose(offer):
            self.act(move)
        else:
            self.open_field()
            self.nav.focus(self.answer.name)

    def give_answer(self) -> None:
        if self.asking:
            self.act(Move(self.asking.verb, self.answer.text))

    def field_for(self, verb: str) -> Field | None:
        return self.answer if self.asking and self.asking.verb == verb else None

    def fill_form(self) -> None:
        """An earlier answer is of no use here, so undo leaves the field empty."""
