"""Choosing the language. Each is shown by its own name, so a child needs no English to find it."""

from __future__ import annotations

from functools import partial

from controller.languages import LANGUAGE, TEMPLATE, packed
from controller.pages.controls import Command
from controller.pages.page import Page, Pages
from controller.room import Room
from model.language import N_, _

NOTES = (
    N_("The translations were written by an AI model. No native speaker has reviewed them."),
    N_(
        "To correct one, or to add a language, save the template, fill it in with Poedit, and put "
        "the .mo file beside the program."
    ),
    N_("The teacher's pages stay in English."),
)


class LanguagePage(Page):
    title = N_("Language")
    help = NOTES

    def __init__(self, nav: Pages, room: Room) -> None:
        super().__init__(nav)
        self._room = room
        self.names = room.languages.names()
        self.focus = self.default = room.language.code

    def describe(self) -> tuple[str, ...]:
        return (*map(_, NOTES), *self._room.languages.troubles)

    def opening(self) -> tuple[str, ...]:
        return ()

    def commands(self) -> list[Command]:
        languages = [
            Command(code, name, partial(self._choose, code), str(at) if at < 10 else "", menu="")
            for at, (code, name) in enumerate(self.names.items(), 1)
        ]
        # Translators: a button. The template is the file that a translator fills in.
        return [*languages, Command("template", _("Save the template"), self._save_template)]

    def _choose(self, code: str) -> None:
        self._room.settings.choose(LANGUAGE, code)
        self.nav.close()
        self.nav.reword()

    def _save_template(self) -> None:
        from controller.pages.files import save_file  # Every start loads this page.

        save_file(self.nav, _("Save the template"), TEMPLATE, partial(packed, TEMPLATE))
