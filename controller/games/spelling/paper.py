"""A test that the teacher reads aloud, in the window: a numbered box for each word."""

from __future__ import annotations

from functools import partial
from typing import cast

from controller.games.game_page import GamePage
from controller.games.room_page import GamePages
from controller.games.spelling.dealing import give_way_to
from controller.games.spelling.words import SpellingWordsPage
from controller.pages.controls import Command, Field
from controller.pages.dialogs import confirm
from controller.table import Table
from model.language import N_, _, ngettext
from model.marking.forms import tidy
from model.spelling.keys import Keys
from model.spelling.paper import FINISH, PaperTest, write
from model.spelling.rules import LONGEST_RECORDED, Spelling
from model.spelling.ways import LISTEN_TO_THE_TEACHER
from model.wording import listed

ON_A_SHEET = 10
PAUSE_SECONDS = 2  # In typing. After it a box is saved, in case the computer is switched off.
MOST_EMPTY_NAMED = 10
LETTERS = N_("Letters")


class PaperTestPage(GamePage[PaperTest]):
    default = "next"
    help = (
        N_("Your teacher reads each word with its number. Type it in that box, and press Enter."),
        N_("To change a word, click its box, or go there with Tab or the arrows."),
        N_(
            "For a letter that your keyboard lacks, click its key. Or press F4, move to it with "
            "the arrows and press Enter."
        ),
        N_("Choose Finish when you have checked your words. The marks show after that."),
        N_("There is no clock. Every word is saved as you go."),
    )

    def __init__(self, nav: GamePages, table: Table[PaperTest]) -> None:
        super().__init__(nav, table)
        pupil, count = self.sitting.pupil, len(table.game.words)
        self.title = _("{name}'s test").format(name=pupil) if pupil else _("Test")
        self.fields = [
            Field(f"box {slot + 1}", "", changed=self._keep_soon)
            for slot in range(min(count, ON_A_SHEET))
        ]
        self.places = range(0)  # Of the words on the sheet that is showing.
        self.box_in_hand = ""  # The keys on screen type into it.
        self._show(min(table.game.empty_places, default=0))

    @property
    def status(self) -> str:
        is_whole = len(self.places) == len(self.shown.words)
        return "" if is_whole else self._named(self.places.start)

    @property
    def keys(self) -> Keys | None:
        """None where the keyboard has every letter."""
        keys = self.shown.keys
        return None if "".join((*keys.letters, *keys.extras)).isascii() else keys

    def number(self, slot: int) -> str:
        return str(self.shown.number(self.places[slot])) if slot < len(self.places) else ""

    def describe(self) -> tuple[str, ...]:
        return (_(LISTEN_TO_THE_TEACHER), self.status)

    def hints(self) -> list[tuple[str, str]]:
        return [("Arrows", _("Another box"))]

    def commands(self) -> list[Command]:
        commands = [Command("next", _("Next word"), self._next)]
        for name, key, start in (
            ("earlier", "F7", self.places.start - ON_A_SHEET),
            ("later", "F8", self.places.stop),
        ):
            if 0 <= start < len(self.shown.words):
                turn = partial(self._go_to, start)
                commands.append(Command(name, self._named(start), turn, key))
        if self.keys:
            to_the_keys = partial(self.nav.focus, LETTERS)
            commands.append(Command("letters", _(LETTERS), to_the_keys, "F4", hint=True))
        return [*commands, Command("finish", _("Finish"), self._ask_to_finish, "F9", once=True)]

    def keep(self) -> None:
        """Record each box that has changed."""
        game = self.table.game
        kept = game.first_tries
        moves = [
            write(place, field.text)
            for place, field in zip(self.places, self.fields, strict=False)
            if tidy(field.text)[:LONGEST_RECORDED] != kept[place].typed
        ]
        if moves and not game.over:
            self.table.act(*moves)
            self.history = self.table.history

    def focus_moved(self) -> None:
        if any(field.name == self.focus for field in self.fields):
            self.box_in_hand = self.focus
        self.later(0, self.keep)

    def leave(self) -> None:
        self.call_off()
        self.keep()
        super().leave()

    def _keep_soon(self) -> None:
        self.later(PAUSE_SECONDS, self.keep)

    def _named(self, start: int) -> str:
        end = min(start + ON_A_SHEET, len(self.shown.words)) - 1
        first, last = self.shown.number(start), self.shown.number(end)
        if first == last:
            return _("Word {number}").format(number=first)
        return _("Words {first} to {last}").format(first=first, last=last)

    def _show(self, place: int) -> None:
        """Turn to the sheet that has this word."""
        start, kept = place - place % ON_A_SHEET, self.shown.first_tries
        self.places = range(start, min(start + ON_A_SHEET, len(kept)))
        for slot, field in enumerate(self.fields):
            field.label, field.error = _("Word {number}").format(number=self.number(slot)), ""
            field.text = kept[start + slot].typed if self.number(slot) else ""
            field.visited = True  # So Enter goes to the next box, and not the next empty one.
        self.focus = self.box_in_hand = self.fields[place - start].name

    def _go_to(self, place: int) -> None:
        self.keep()
        self._show(place)
        self.nav.focus(self.focus)

    def _next(self) -> None:
        names = [field.name for field in self.fields]
        place = self.places[names.index(self.box_in_hand)] + 1
        if place < len(self.shown.words):
            self._go_to(place)
        else:
            self.keep()
            self.nav.focus("finish")

    def _ask_to_finish(self) -> None:
        self.keep()
        empty = [str(self.shown.number(place)) for place in self.shown.empty_places]
        if not empty:
            self._finish()
            return
        self._show(self.shown.empty_places[0])  # Where Cancel leads.
        if len(empty) == 1:
            text = _("Box {number} is empty.").format(number=empty[0])
        elif len(empty) <= MOST_EMPTY_NAMED:
            text = _("Boxes {numbers} are empty.").format(numbers=listed(empty, "and"))
        else:
            text = ngettext("{count} box is empty.", "{count} boxes are empty.", len(empty))
            text = text.format(count=len(empty))
        text += " " + _("Once you finish, no word can be changed.")
        confirm(self.nav, _("Finish the test?"), text, _("Finish"), self._finish)

    def _finish(self) -> None:
        self.table.act(FINISH)
        self.nav.display.narrator.sound("win")
        ended = cast(Table[Spelling], self.table)
        give_way_to(self.nav, SpellingWordsPage(self.nav, ended))
