"""The game room, from which every game is chosen. With no class it is the first screen."""

from __future__ import annotations

from functools import partial

from controller.catalog import KINDS, Kind, kind_named
from controller.pages.controls import Command, Field
from controller.pages.dialogs import Option, ask, choose
from controller.shell.home import HomePage, Shell
from controller.storage.personal.saves import SavedGame
from model.language import N_, _
from model.names import read_code
from model.speech import THE_REST
from model.tills.catalog import till_named
from model.tills.till import Piece

KEYS = {"spell": "S", "practice": "B", "odds": "D"}  # Of the games that have no number.
MOST_LESSONS_OFFERED = 9


class LobbyPage(HomePage):
    which = "game room"
    title = "Lame Game"
    is_plain = False
    help = (
        N_("Choose a game by its number, or move to it with the arrows and press Enter."),
        N_("Every move is saved. Continue takes up an unfinished game where it stood."),
        N_("Puzzles opens or pastes a list of your own words for Word Wheel and Spell it."),
        N_("For teachers, in the Game menu, sets lessons for a class and shows its marks."),
        N_("A class code gives every computer the same puzzles, cards and spins."),
    )

    def __init__(self, nav: Shell) -> None:
        super().__init__(nav)
        self.asks_name = bool(self.room.lab.results and not self.room.pupil)
        self.shows_pupil = bool(self.room.pupil or not self.lessons.schools)
        self.focus = "".join(kind.key for kind in self.room.menu[:1])
        if self.saves or self.room.options.puzzles:
            self.focus = "words" if self.room.options.puzzles else "continue"

    @property
    def way_back(self) -> str:
        return _("Game room")

    @property
    def subtitle(self) -> str:
        words, code = _("Computer Game Room. Play money only."), self.room.dealer.code
        in_use = _("Class code {code}.").format(code=code) if code else ""
        return " ".join([words, _("F3 turns on the voice."), in_use]).strip()

    @property
    def saves(self) -> list[SavedGame]:
        """A lesson's rounds go on from the pupil's week."""
        return [saved for saved in self.room.unfinished() if not saved.lesson]

    @property
    def unnumbered(self) -> list[Kind]:
        return [kind for kind in KINDS if not kind.has_number and self.room.allows(kind.key)]

    @property
    def coins(self) -> list[Piece]:
        """Three of the till's, for Make Change's picture."""
        pieces = till_named(self.room.settings["till"]).pieces
        coins = [piece for piece in pieces if not piece.is_note and piece.cents < 100] or pieces
        return list(dict.fromkeys((*coins[:2], coins[-1])))

    def describe(self) -> tuple[str, ...]:
        others = ", ".join(_(kind.title) for kind in self.unnumbered)
        return (
            _("Computer Game Room."),
            *self._numbered(),
            f"{len(self.room.menu) + 1}, {_('Quit')}.",
            *([_("Also {games}.").format(games=others)] if others else []),
            *(_("Unfinished: {game}.").format(game=saved_label(it)) for it in self.saves[:1]),
        )

    def opening(self) -> tuple[str, ...]:
        return (*self._numbered(), _(THE_REST))

    def hints(self) -> list[tuple[str, str]]:
        keys_are_on = self.room.settings["letter_keys"] == "on" and self.room.menu
        return [(f"1-{len(self.room.menu) + 1}" if keys_are_on else "Arrows", _("Choose"))]

    def commands(self) -> list[Command]:
        commands = [
            Command(kind.key, _(kind.title), partial(self.play, kind.key), str(number))
            for number, kind in enumerate(self.room.menu, 1)
        ]
        commands.append(Command("leave", _("Quit"), self.nav.quit, str(len(commands) + 1), menu=""))
        commands.append(Command("q", _("Quit"), self.nav.quit, "Q", menu=""))
        commands += [
            Command(kind.key, _(kind.title), partial(self.play, kind.key), KEYS.get(kind.key, ""))
            for kind in self.unnumbered
        ]
        if saves := self.saves:
            label = _("Continue {game}").format(game=_(kind_named(saves[0].game).title))
            commands.append(Command("continue", label, partial(self.resume, saves[0]), "C"))
        if len(saves) > 1:
            commands.append(Command("saves", _("Other saves"), self._choose_save, "O"))
        if self.lessons.schools:
            label = _("My week") if self.room.pupil else _("Names")
            commands.append(Command("lessons", label, self._go_to_class, "Esc", hint=True))
        elif self.lessons.elsewhere:
            commands.append(Command("lessons", _("My lesson"), self._choose_lesson, "L"))
        in_class = bool(self.lessons.schools and self.room.pupil)
        if self.room.allows("words") or self.room.allows("spell"):
            puzzles = Command("puzzles", _("Puzzles"), self.open_puzzles, "P")
            commands.append(puzzles._replace(hint=not in_class))
        teachers, browse = super().commands()
        return [
            *commands,
            teachers._replace(key="T", hint=not in_class),
            teachers._replace(name="teachers anywhere", menu=""),
            browse,
            Command("results", _("Results"), self._open_results, "R"),
            Command("code", _("Class code"), self._ask_code, "K"),
        ]

    def enter(self) -> None:
        super().enter()
        self.lessons.look()

    def start_at_once(self, key: str) -> None:
        from controller.games.starting import first_page

        kind = kind_named(key)
        self.focus = self._last_played = key
        self.with_name(lambda: self.nav.open(first_page(self.nav, kind, not kind.mode_of)))

    def _numbered(self) -> list[str]:
        return [f"{number}, {_(kind.title)}." for number, kind in enumerate(self.room.menu, 1)]

    def _go_to_class(self) -> None:
        self.lessons.seat(self.room.pupil)

    def _choose_lesson(self) -> None:
        paths = self.lessons.elsewhere[:MOST_LESSONS_OFFERED]
        if len({path.parent for path in paths}) == 1:  # The others are among its earlier weeks.
            self.open_lesson(paths[0])
        else:
            options = [(path.stem, partial(self.open_lesson, path)) for path in paths]
            choose(self.nav, _("My lesson"), _("Which one?"), options)

    def _ask_code(self) -> None:
        text = _(
            "Any short word will do, such as OTTER. Every computer with the same code and the same "
            "list gets the same puzzles, cards and spins. Leave it empty for luck of your own."
        )
        field = Field("code", _("Class code"), self.room.dealer.code)
        ask(self.nav, _("Class code"), text, field, read_code, self.use_code)

    def _choose_save(self) -> None:
        options: list[Option] = []
        for saved in self.saves:
            label = saved_label(saved)
            while label in dict(options):  # Two games were left within one second.
                label = _("{game}, earlier").format(game=label)
            options.append((label, partial(self.resume, saved)))
        choose(self.nav, _("Unfinished games"), _("Which one?"), options)

    def _open_results(self) -> None:
        from controller.teacher.results import ResultsPage

        self.nav.open(ResultsPage(self.nav, self.room))


def saved_label(saved: SavedGame) -> str:
    from datetime import datetime

    from controller.table import summary_of
    from model.dates import show_date

    moment = datetime.fromtimestamp(saved.saved_at)
    when = f"{show_date(moment.date(), moment.date(), short=True)}, {moment:%H:%M:%S}"
    return ", ".join(filter(None, (_(kind_named(saved.game).title), summary_of(saved), when)))
