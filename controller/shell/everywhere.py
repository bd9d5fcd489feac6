"""The commands that work on every screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.games.room_page import GamePages
from controller.pages.controls import CHOOSE_LANGUAGE, LANGUAGE_KEY, Command
from controller.pages.page import Page
from controller.shell.help import AboutPage, HelpPage
from controller.shell.language import LanguagePage
from controller.shell.settings import SettingsPage
from controller.storage.personal.settings import TEXT_SIZES
from model.language import _

LONGEST_NAME_IN_A_HEADER = 14


def _not_you(name: str) -> str:
    if len(name) > LONGEST_NAME_IN_A_HEADER:
        name = name[: LONGEST_NAME_IN_A_HEADER - 1].rstrip() + "…"
    # Translators: a button, for when another pupil has sat down.
    return _("Not {name}?").format(name=name) if name else _("Your name")


class Everywhere:
    def __init__(
        self,
        nav: GamePages,
        on_offer: Callable[[], list[Command]],
        quit: Callable[[], None],
    ) -> None:
        self._nav, self._room, self._settings = nav, nav.sitting.room, nav.sitting.room.settings
        self._on_offer, self._quit = on_offer, quit

    def commands(self) -> list[Command]:
        page, display, at_home = self._nav.pages[-1], self._nav.display, len(self._nav.pages) == 1
        shows_hints = at_home and not self._nav.lobby.is_plain
        voice_is_on = self._settings["voice"] == "on"
        is_heard = voice_is_on or self._settings["screen_reader"] == "on"
        no_voice = "" if is_heard else _("The voice is off. Press F3 to turn it on.")
        no_board = no_voice or ("" if page.board else _("This screen has no letter board."))
        shows_f5 = voice_is_on and not no_board
        about = partial(self._open_once, AboutPage, self._room)
        settings = partial(self._open_once, SettingsPage, self._nav.sitting.settings)
        languages = partial(self._open_once, LanguagePage, self._room)
        read_board = partial(display.narrator.say_word_by_word, page.board)
        view, voice = partial(Command, menu="View"), partial(Command, menu="Voice")
        switch = _("Voice off") if voice_is_on else _("Voice on")
        commands = [
            Command("help", _("Help"), self._open_help, "F1", menu="Help", hint=True),
            Command("about", _("About Lame Game"), about, menu="Help"),
            view("settings", _("Settings"), settings, "F2", hint=shows_hints),
            view(CHOOSE_LANGUAGE, _("Language"), languages, LANGUAGE_KEY, hint=at_home),
            view("larger", _("Larger text"), partial(self._step_text, 1), "Ctrl++"),
            view("smaller", _("Smaller text"), partial(self._step_text, -1), "Ctrl+-"),
            voice("voice", switch, partial(self._toggle, "voice"), "F3", hint=shows_hints),
            view(
                "full screen", _("Full screen"), self._toggle_full_screen, "F11", hint=shows_hints
            ),
            voice("again", _("Say that again"), display.narrator.say_again, "F4", no_voice),
            voice("board", _("Read the board"), read_board, "F5", no_board, hint=shows_f5),
            voice("describe", _("Read everything"), display.say_everything, "F6", no_voice),
            voice("hush", _("Stop speaking"), display.narrator.hush, "Ctrl", no_voice),
            voice("console", _("Open the console version"), self._open_console),
        ]
        if page.shows_pupil and (at_home or self._room.pupil):
            label = _not_you(self._room.pupil)
            commands.append(Command("pupil", label, self._nav.lobby.change_pupil, "F12"))
        if not at_home:
            commands.append(Command("back", _(page.back_label), page.back, "Esc", hint=True))
        elif self._settings["full_screen"] == "on":
            commands.append(
                Command("window", _("Leave full screen"), self._toggle_full_screen, "Esc", menu="")
            )
        return [*commands, Command("quit", _("Quit"), self._quit, "Ctrl+Q")]

    def _open_once(self, make: Callable[..., Page], subject: object) -> None:
        """Open a page, or go back to it, so that pressing its key again never piles up pages."""
        nav = self._nav
        while any(type(page) is make for page in nav.pages[:-1]):
            nav.close()
        if type(nav.pages[-1]) is not make:
            nav.open(make(nav, subject))

    def _open_help(self) -> None:
        if isinstance(self._nav.pages[-1], HelpPage):
            self._nav.close()
        else:
            self._nav.open(HelpPage(self._nav, self._on_offer()))

    def _step_text(self, places: int) -> None:
        sizes = list(TEXT_SIZES)
        place = sizes.index(self._settings["text_size"]) + places
        self._settings.choose("text_size", sizes[max(0, min(place, len(sizes) - 1))])
        self._nav.display.restyle()
        self._nav.display.say(_("Text size {size}%.").format(size=self._settings["text_size"]))

    def _toggle(self, key: str) -> None:
        self._settings.choose(key, "off" if self._settings[key] == "on" else "on")
        self._nav.display.restyle()

    def _toggle_full_screen(self) -> None:
        self._toggle("full_screen")
        self._nav.display.say(
            _("Full screen on.") if self._settings["full_screen"] == "on" else _("Full screen off.")
        )

    def _open_console(self) -> None:
        from controller.console.launch import open_console_version, same_lesson

        games = [page.kind.key for page in self._nav.pages if hasattr(page, "kind")]
        at_home = len(self._nav.pages) == 1
        open_console_version(same_lesson(self._nav.sitting, "".join(games[-1:]), at_home))
        self._nav.notify(_("The console version has opened in a window of its own."))
