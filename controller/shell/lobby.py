"""The game room: the first screen, from which every game is chosen.

It shows before any feature is imported, so each is imported where it is opened.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from controller.catalog import KINDS, Kind, kind_named
from controller.games.room_page import GamePages, RoomPage
from controller.pages.controls import Command, Field
from controller.pages.dialogs import Option, ask, choose
from controller.pages.page import Page
from controller.pages.pins import unlock
from controller.shell.lessons import Lessons
from controller.shell.pupil import PupilCorner, command_for
from controller.sitting import Sitting, sit, sitting_for
from controller.storage.personal.saves import SavedGame
from model.game import Refusal
from model.names import read_code
from model.speech import THE_REST
from model.tills.catalog import till_named
from model.tills.till import Piece

if TYPE_CHECKING:
    from model.puzzles.puzzle import Puzzle, PuzzleList

KEYS = {"spell": "S", "practice": "B", "odds": "D"}  # Of the games that have no number.


class LobbyPage(RoomPage):
    title = "Lame Game"
    help = (
        "Choose a game by its number, or move to it with the arrows and press Enter.",
        "A lesson that your teacher has set is at the top. Choose its game, and then your name.",
        "Every move is saved. If a game was left unfinished, Continue takes it up where it stood.",
        "Puzzles opens or pastes a list of your own words for Word Wheel and Spell it.",
        "For teachers sets a lesson for a class, and shows who needs which words.",
        "A class code gives every computer the same puzzles, cards and spins.",
    )

    def __init__(
        self, nav: GamePages, perform: Callable[[str], None], quit: Callable[[], None]
    ) -> None:
        super().__init__(nav)
        self.room = nav.sitting.room
        self._perform, self._quit = perform, quit
        self._left_as_they_were: dict[str, Page] = {}
        self._last_played = ""
        self.lessons = Lessons(nav, self.room, self._focus_the_lesson)
        self.corner = PupilCorner(nav, self.lessons, self._start_activity, self._forget_pages)
        self.focus = "continue" if self.room.unfinished() else ""
        if not self.focus and self.room.menu:
            self.focus = self.room.menu[0].key
        self._first_focus = self.focus

    @property
    def subtitle(self) -> str:
        code = f" Class code {self.room.dealer.code}." if self.room.dealer.code else ""
        return f"Computer Game Room. Play money only. F3 turns on the voice.{code}"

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
        games = (f"{number}, {kind.title}." for number, kind in enumerate(self.room.menu, 1))
        saves = (f"Unfinished: {saved_label(saved)}." for saved in self.room.unfinished()[:1])
        others = ", ".join(kind.title for kind in self.unnumbered)
        return (
            "Computer Game Room.",
            *self.corner.describe(),
            *games,
            f"{len(self.room.menu) + 1}, Quit.",
            *([f"Also {others}."] if others else []),
            *saves,
        )

    def opening(self) -> tuple[str, ...]:
        games = (f"{number}, {kind.title}." for number, kind in enumerate(self.room.menu, 1))
        return (*(self.corner.describe() or games), THE_REST)

    def hints(self) -> list[tuple[str, str]]:
        keys_are_on = self.room.settings["letter_keys"] == "on" and self.room.menu
        return [(f"1-{len(self.room.menu) + 1}" if keys_are_on else "Arrows", "Choose")]

    def commands(self) -> list[Command]:
        commands = [
            Command(kind.key, kind.title, partial(self._pick, kind), str(number))
            for number, kind in enumerate(self.room.menu, 1)
        ]
        commands.append(Command("leave", "Quit", self._quit, str(len(commands) + 1), menu=""))
        commands.append(Command("q", "Quit", self._quit, "Q", menu=""))
        commands += [
            Command(kind.key, kind.title, partial(self._pick, kind), KEYS.get(kind.key, ""))
            for kind in self.unnumbered
        ]
        if saves := self.room.unfinished():
            label = f"Continue {kind_named(saves[0].game).title}"
            commands.append(Command("continue", label, partial(self.resume, saves[0]), "C"))
        if len(saves) > 1:
            commands.append(Command("saves", "Other saves", self._choose_save, "O"))
        commands += self.corner.commands()
        if self.room.allows("words") or self.room.allows("spell"):
            commands.append(Command("puzzles", "Puzzles", self.open_puzzles, "P", hint=True))
        return [
            *commands,
            Command("teachers", "For teachers", self._open_teachers_page, "T"),
            Command("results", "Results", self._open_results, "R", hint=True),
            Command("code", "Class code", self._ask_code, "K"),
        ]

    def arrive(self) -> None:
        """Do what the command line asked for."""
        options = self.room.options
        self.lessons.look(at_start=True)
        self._focus_the_lesson()
        if options.resume:
            self.resume(self.room.unfinished(options.game)[0])
        elif options.game and self.room.opened:
            self.corner.play(options.game)
        elif options.game:
            self.corner.with_name(partial(self._start_at_once, kind_named(options.game)))
        elif options.puzzles:
            self.focus = "words"
        news = [*self.room.lab.mistakes[:1]]
        if len(self.room.lab.mistakes) > 1:
            news.append("About, in the Help menu, lists the other mistakes.")
        if options.puzzles:
            news.extend(one.headline for one in self.room.library.chosen_lists)
        if news:
            self.nav.notify(" ".join(news), stays=True)

    def enter(self) -> None:
        self.nav.sitting = sit(self.room)
        self.lessons.look()

    def modes_of(self, game: str) -> list[Command]:
        # A mode of several games has a command for each, so that it opens on this one.
        return [
            Command(
                mode.key,
                mode.title,
                partial(self.play, mode.key, game if mode.mode_of[1:] else ""),
                "F8",
            )
            for mode in KINDS
            if game in mode.mode_of and not self.nav.sitting.lesson
        ]

    def play(self, key: str, then: str = "") -> None:
        """A game is found as it was left, so a slip of Esc loses no tally and no text."""
        from controller.games.starting import first_page

        kind = kind_named(key)

        def open_page() -> None:
            pages = {} if self.nav.sitting.lesson else self._left_as_they_were
            if key not in pages:
                pages[key] = first_page(self.nav, kind)
            self.nav.open(pages[key])
            if then:
                self._perform(then)

        if self.nav.sitting.lesson and then:
            return unlock(self.nav, "change how this lesson is played", open_page)
        if self.nav.sitting.lesson:
            return self.corner.play(key)
        if not kind.mode_of or self.nav.pages == [self]:
            self.focus = self._last_played = key
        return self.corner.with_name(open_page)

    def resume(self, saved: SavedGame) -> None:
        from controller.games.starting import page_of
        from controller.table import resumed_table

        def go_on(sitting: Sitting) -> None:
            self.room.seat(sitting.pupil)
            self.nav.sitting, self._last_played = sitting, saved.game
            self._left_as_they_were.pop(saved.game, None)
            if sitting.file:
                self.lessons.put_first(sitting.file)
            if sitting.can_continue(saved):
                self.nav.open_alone(page_of(self.nav, resumed_table(sitting, saved)))
            else:  # The test has begun since, or a word was corrected.
                self.room.saves.discard(saved.id)
                self._start_activity(saved.game)

        find = partial(sitting_for, self.room, saved)
        if saved.lesson:
            self.nav.in_background("Opening the lesson.", lambda _: find(), go_on)
        elif saved.pupil:
            go_on(find())
        else:
            self.corner.with_name(lambda: go_on(find()))

    def choose_lists(self) -> None:
        from controller.lists import ChoosingPage

        if self.nav.sitting.lesson:
            raise Refusal("This lesson has its own words.")
        self.nav.open(ChoosingPage(self.nav, self.room.library))

    def open_puzzles(self, then: Literal["", "paste", "open"] = "") -> None:
        from controller.lists import ShelfPage

        shelf = ShelfPage(self.nav, self.room.library)
        self.nav.open(shelf)
        if then:
            self.nav.show_page()
            {"paste": shelf.paste, "open": shelf.browse}[then]()

    def ask_secret(self, then: Callable[[Puzzle], object]) -> None:
        from controller.lists import secret_form

        self.nav.open(secret_form(self.nav, then))

    def set_for_class(self, lists: Sequence[PuzzleList]) -> None:
        from controller.teacher.entrances import set_for_class

        set_for_class(self.nav, self.room, lists)

    def offer_lesson(self, path: Path) -> None:
        self.lessons.open(path)

    def hand_in(self) -> None:
        self.corner.hand_in()

    def change_pupil(self) -> None:
        """The next pupil finds the same game, with their own words and saves."""
        was_playing = self._last_played if isinstance(self.nav.pages[-1], RoomPage) else ""
        depth = len(self.nav.pages)

        def go_on() -> None:
            if was_playing and len(self.nav.pages) < depth:
                self.play(was_playing)

        self.corner.change(go_on)

    def use_code(self, code: str) -> None:
        self.room.dealer.use_code(code)
        self._forget_pages()  # Their games were dealt under the old luck.

    def _pick(self, kind: Kind) -> None:
        """A pupil who was told to choose this game may have missed its button on the lesson."""
        freely = partial(self.play, kind.key)
        if kind.key in self.corner.activities:
            lesson = (self.corner.title, partial(self.corner.play, kind.key))
            text = "Play your teacher's lesson, or something else?"
            choose(self.nav, kind.title, text, [lesson, ("Something else", freely)])
        else:
            freely()

    def _forget_pages(self) -> None:
        """The games that are unfinished are saved."""
        self._left_as_they_were = {
            key: page for key, page in self._left_as_they_were.items() if page in self.nav.pages
        }

    def _focus_the_lesson(self) -> None:
        """Unless the player has moved on while a slow share was being read."""
        if self.focus == self._first_focus and not self._last_played and self.corner.activities:
            self.focus = command_for(self.corner.activities[0])

    def _start_activity(self, key: str) -> None:
        """A round that the bell cut off comes before a new one."""
        from controller.games.starting import first_page, page_of
        from controller.table import resumed_table

        self.focus, self._last_played = command_for(key), key
        if saves := self.nav.sitting.unfinished(key):
            self.nav.open_alone(page_of(self.nav, resumed_table(self.nav.sitting, saves[0])))
        else:
            self.nav.open_alone(first_page(self.nav, kind_named(key), at_once=True))

    def _start_at_once(self, kind: Kind) -> None:
        from controller.games.starting import first_page

        self.focus = self._last_played = kind.key
        self.nav.open(first_page(self.nav, kind, at_once=not kind.mode_of))

    def _ask_code(self) -> None:
        text = (
            "Any short word will do, such as OTTER. Every computer with the same code and the same "
            "list gets the same puzzles, cards and spins. Leave it empty for luck of your own."
        )
        field = Field("code", "Class code", self.room.dealer.code)
        ask(self.nav, "Class code", text, field, read_code, self.use_code)

    def _choose_save(self) -> None:
        options: list[Option] = []
        for saved in self.room.unfinished():
            label = saved_label(saved)
            while label in dict(options):  # Two games were left within one second.
                label += ", earlier"
            options.append((label, partial(self.resume, saved)))
        choose(self.nav, "Unfinished games", "Which one?", options)

    def _open_results(self) -> None:
        from controller.teacher.results import ResultsPage

        self.nav.open(ResultsPage(self.nav, self.room))

    def _open_teachers_page(self) -> None:
        from controller.teacher.entrances import teachers_page

        teachers_page(self.nav, self.room)


def saved_label(saved: SavedGame) -> str:
    when = time.strftime("%b %d, %H:%M:%S", time.localtime(saved.saved_at))
    return ", ".join(filter(None, (kind_named(saved.game).title, saved.summary, when)))
