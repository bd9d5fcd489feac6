"""The two pages that are only read: help for a screen, and About."""

from __future__ import annotations

from controller.notices import notices
from controller.pages.controls import Command
from controller.pages.key_names import name_of_key
from controller.pages.page import Page, Pages
from controller.room import Room
from controller.version import VERSION
from model.language import N_, _

MOVING_ABOUT = (
    ("Tab", N_("Next control (Shift+Tab for the one before)")),
    ("Enter", N_("Press the button, or submit the form")),
    ("Page Down", N_("Scroll a long screen (Page Up to go back)")),
    ("F10", N_("The menu bar")),
)


class ReadingPage(Page):
    default = "back"
    paragraphs: tuple[str, ...] = ()
    keys: tuple[tuple[str, str], ...] = ()

    def hints(self) -> list[tuple[str, str]]:
        return [("Arrows", _("Read line by line"))]

    @property
    def key_lines(self) -> tuple[str, ...]:
        return tuple(f"{name_of_key(key)}:\t{does}" for key, does in self.keys)

    def describe(self) -> tuple[str, ...]:
        return (*self.paragraphs, *self.key_lines)

    def opening(self) -> tuple[str, ...]:
        return self.describe()


class HelpPage(ReadingPage):
    def __init__(self, nav: Pages, commands: list[Command]) -> None:
        super().__init__(nav)
        page = nav.pages[-1]
        self.title = _("Help") if nav.lobby.is_plain else _("Help for the game room")
        if nav.pages[1:]:
            self.title = _("Help for {screen}").format(screen=_(page.title))
        self.paragraphs = tuple(map(_, page.help))
        keys = [(command.key, command.label) for command in commands if command.key]
        self.keys = (*page.hints(), *keys, *((key, _(does)) for key, does in MOVING_ABOUT))


class AboutPage(ReadingPage):
    title = N_("About Lame Game")
    help = (N_("The version, where things are stored, and the notices of what is bundled."),)

    def __init__(self, nav: Pages, room: Room) -> None:
        super().__init__(nav)
        self.paragraphs = (
            _("Lame Game {version}: an offline game room for school computer labs.").format(
                version=VERSION
            ),
            _("It uses no network. Settings, saves and results are in {folder}.").format(
                folder=room.store.folder
            ),
            *room.lab.mistakes,
            *room.troubles,
            *room.languages.troubles,
            *filter(None, [nav.display.narrator.trouble]),
            *(" ".join(part.split()) for part in notices().split("\n\n") if part.strip()),
        )

    def opening(self) -> tuple[str, ...]:
        return self.paragraphs[:2]
