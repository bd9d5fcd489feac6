"""The first screen of a class: its names, to pick from or to find by typing."""

from __future__ import annotations

from functools import partial

from controller.pages.controls import Command, Field
from controller.pages.page import FieldRefusal, read_field
from controller.pages.pins import need_pin
from controller.shell.home import HomePage, Shell
from model.language import N_, _
from model.names import LONGEST_NAME, alphabetical, name_key, without_accents

NAMES_AT_ONCE = 36
NAME_COMMANDS = tuple(f"pupil {place}" for place in range(NAMES_AT_ONCE))
ONCE_SHOWN_SECONDS = 0.25


class NamesPage(HomePage):
    which = "names"
    title = N_("Find your name")
    default = "ok"
    shows_pupil = False
    help = (
        N_("Click your name, or move to it with the arrows and press Enter."),
        N_("Or type its first letters, and press Enter when it is the only one left."),
        N_("For teachers, and the game room, are in the Game menu."),
    )

    def __init__(self, nav: Shell) -> None:
        super().__init__(nav)
        self.name = Field("name", _("Your name"), changed=self._find)
        self._names: list[str] = []
        self._plain: dict[str, str] = {}
        self._found: list[str] = []
        self._is_a_match = True  # If not, those that were found are the nearest.
        self._first_shown = 0

    @property
    def count(self) -> int:
        self._keep_up()
        return len(self._plain)

    @property
    def shown(self) -> list[str]:
        self._keep_up()
        return self._found[self._first_shown : self._first_shown + NAMES_AT_ONCE]

    @property
    def status(self) -> str:
        if not self.count:
            return _("Type your name, then press Enter.")
        return "" if self._is_a_match else _("No name starts like that.")

    def describe(self) -> tuple[str, ...]:
        return (self.status or _("Type your name, or press Down for the list."),)

    def commands(self) -> list[Command]:
        commands = [
            Command(command, name, partial(self._pick, name), menu="", once=True)
            for command, name in zip(NAME_COMMANDS, self.shown, strict=False)
        ]
        commands.append(Command("ok", self._meant or _("OK"), self._take_typed, menu="", once=True))
        if len(self._found) > NAMES_AT_ONCE:
            commands.append(Command("more", _("More names"), self._turn_page, repeats=True))
        elif len(self._found) < self.count:
            commands.append(Command("more", _("More names"), self._show_all, "Esc"))
        game_room = partial(self.lessons.once_read, self._open_game_room)
        return [
            *commands,
            *super().commands(),
            Command("games", _("Game room"), game_room, "Ctrl+G"),
        ]

    def enter(self) -> None:
        super().enter()
        self.later(ONCE_SHOWN_SECONDS, self.lessons.look)

    @property
    def _meant(self) -> str:
        """The one name that what was typed can mean. Ana is not kept waiting by Anabel."""
        typed = name_key(self.name.text)
        if len(self._found) == 1 and typed and self._is_a_match:
            return self._found[0]
        return next((name for name in self.shown if typed and name_key(name) == typed), "")

    def _keep_up(self) -> None:
        """The teacher may have added a pupil."""
        if (names := self.lessons.names) != self._names:
            self._names = names
            self._plain = {name: _plain(name) for name in sorted(names, key=alphabetical)}
            self._find()

    def _find(self) -> None:
        """A slip of the finger never takes every name away."""
        typed = start = _plain(self.name.text)
        while not (found := self._starting(start)) and start:
            start = start[: min(len(start) - 1, LONGEST_NAME)]
        self._found = sorted(found, key=lambda name: not self._plain[name].startswith(start))
        self._is_a_match, self._first_shown = bool(found) and start == typed, 0

    def _starting(self, start: str) -> list[str]:
        return [name for name, plain in self._plain.items() if f" {start}" in f" {plain}"]

    def _turn_page(self) -> None:
        following = self._first_shown + NAMES_AT_ONCE
        self._first_shown = following if following < len(self._found) else 0
        self.nav.display.say(f"{self.shown[0]} … {self.shown[-1]}")

    def _show_all(self) -> None:
        self.name.type("")
        self.nav.focus(self.name.name)

    def _take_typed(self) -> None:
        if self._meant:
            self._pick(self._meant)
        elif self._is_a_match and self.name.text.strip():
            self.nav.focus(NAME_COMMANDS[0])
        elif self._is_a_match:
            raise FieldRefusal(self.name, _("Type your name, or pick it below."))
        else:
            self.lessons.once_read(lambda: self._seat(read_field(self.name, self.lessons.name_for)))

    def _pick(self, name: str) -> None:
        self.lessons.once_read(lambda: self._seat(self.lessons.name_for(name)))

    def _seat(self, name: str) -> None:
        self.lessons.seat(name)
        self.nav.go_home()
        if self.room.options.game and self.room.opened:
            self.nav.lobby.play(self.room.options.game)

    def _open_game_room(self) -> None:
        def go() -> None:
            self.lessons.wants_game_room = True
            self.nav.go_home()

        if all(school.game_room == "always" for school in self.lessons.schools):
            go()
        else:
            need_pin(self.nav, _("The teacher's PIN is needed to open the game room."), go)


def _plain(name: str) -> str:
    """Zoë is found on a keyboard that has no ë, Mary-Jo by Jo, and O'Neil by oneil."""
    return without_accents(name_key(name.replace("-", " "))).replace("'", "").replace("ʼ", "")
