"""What the games' pages have beyond other pages: a sitting, with its settings and its luck."""

from __future__ import annotations

from typing import Protocol

from controller.pages.controls import Field
from controller.pages.page import Page, Pages, read_field
from controller.sitting import Sitting
from model.language import _
from model.money import Currency
from model.names import read_code
from model.tills.catalog import till_named


class GamePages(Pages, Protocol):
    sitting: Sitting


class RoomPage(Page):
    nav: GamePages
    shows_pupil = True
    in_english = False

    def __init__(self, nav: GamePages) -> None:
        super().__init__(nav)
        self.sitting = nav.sitting


class CodeField(Field):
    """The class code, on a screen from which games are started."""

    def __init__(self, nav: GamePages, what_is_dealt: str) -> None:
        # Translators: a word that gives every computer in the class the same luck.
        super().__init__("code", _("Class code (optional)"))
        self._nav = nav
        self._what_is_dealt = what_is_dealt

    @property
    def status(self) -> str:
        code = self._nav.sitting.dealer.code
        if self._what_is_dealt == "round":
            status = _("{code} is in use. Type it again to go back to its first round.")
        else:
            status = _("{code} is in use. Type it again to go back to its first game.")
        return status.format(code=code) if code else ""

    def use(self) -> None:
        if code := read_field(self, read_code):
            self._nav.lobby.use_code(code)
            self.text = ""  # Or the next game would be the code's first once more.


def chosen_currency(sitting: Sitting) -> Currency:
    """The window writes money in the till's way. The console keeps its dollars."""
    return till_named(sitting.settings["till"]).currency
