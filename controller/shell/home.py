"""What the three first screens share: the names, a pupil's week and the game room.

One of them is always at the bottom of the pages, and knows the ways from one feature to another.
It shows before any feature is imported, so each is imported where it is opened.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from controller.catalog import KINDS, SPELL, kind_named
from controller.games.room_page import GamePages, RoomPage
from controller.pages.controls import Command, Field
from controller.pages.dialogs import Dialog, ask, closing
from controller.pages.page import Page
from controller.pages.pins import need_pin
from controller.shell.lessons import Home, Lessons
from controller.sitting import Sitting, sit, sitting_for
from controller.storage.personal.saves import SavedGame
from controller.storage.school.endings import CLASS, LESSON, has_ending
from model.game import Refusal
from model.language import _
from model.names import tidy_name

if TYPE_CHECKING:
    from controller.library import LibraryList
    from controller.storage.school.class_folder import ClassFolder
    from controller.storage.school.classes import LessonFile
    from model.puzzles.puzzle import Puzzle
    from model.school.lesson import Lesson


class Shell(GamePages, Protocol):
    lessons: Lessons

    def go_home(self) -> None:
        """Close every page, and begin afresh on the first screen that is now the right one."""

    def perform(self, name: str) -> None: ...

    def quit(self) -> None: ...


class AreYouPage(Dialog):
    """The question before a test."""


class HomePage(RoomPage):
    nav: Shell
    which: Home
    is_plain = True
    in_english = False
    asks_name = False  # Once, before the first game.

    def __init__(self, nav: Shell) -> None:
        super().__init__(nav)
        self.room, self.lessons = nav.sitting.room, nav.lessons
        self._left_as_they_were: dict[str, Page] = {}
        self._last_played = ""

    @property
    def way_back(self) -> str:
        return _("Back")

    def commands(self) -> list[Command]:
        return [
            Command("teachers", _("For teachers"), self.open_teachers_page, "Ctrl+T"),
            Command("open", _("Open a lesson"), self._browse, "Ctrl+O"),
        ]

    def arrive(self) -> None:
        """Do what the command line asked for."""
        room, options = self.room, self.room.options
        if options.resume or options.game:
            self.lessons.look()  # A lab's slow share may have a PIN for the game to ask.
        if options.resume:
            self.resume(room.unfinished(options.game)[0])
        elif options.game:
            self.start_at_once(options.game)
        news = [*room.lab.mistakes[:1]]
        if len(room.lab.mistakes) > 1:
            news.append("About, in the Help menu, lists the other mistakes.")
        if news and self.is_plain:
            news = [_("This computer's settings have a mistake. Tell your teacher.")]
        lists = room.library.chosen_lists if options.puzzles else []
        # Good news goes at the first move, or it would lie over a whole match.
        stays = bool(news) or any(one.has_remarks for one in lists)
        if news := [*news, *(one.headline for one in lists)]:
            self.nav.notify(" ".join(news), stays)

    def start_at_once(self, key: str) -> None:
        """For --game."""

    def enter(self) -> None:
        self.nav.sitting = sit(self.room)

    def modes_of(self, game: str) -> list[Command]:
        # A mode of several games has a command for each, so that it opens on this one.
        return [
            Command(
                mode.key,
                _(mode.title),
                partial(self.play, mode.key, game if mode.mode_of[1:] else ""),
                "F8",
            )
            for mode in KINDS
            if game in mode.mode_of and not self.nav.sitting.lesson
        ]

    def play(self, key: str, then: str = "") -> None:
        """A game is found as it was left, so a slip of Esc loses no tally and no text."""
        from controller.games.starting import first_page

        kind, file = kind_named(key), self.nav.sitting.file

        def open_page() -> None:
            pages = {} if file else self._left_as_they_were
            if key not in pages:
                pages[key] = first_page(self.nav, kind)
            self.nav.open(pages[key])
            if then:
                self.nav.perform(then)

        if file and then:
            text = _("The teacher's PIN is needed to change how this lesson is played.")
            need_pin(self.nav, text, open_page)
        elif file:
            self.play_lesson(file, key)
        else:
            if not kind.mode_of or self.nav.pages == [self]:
                self.focus = self._last_played = key
            self.with_name(open_page)

    def play_lesson(self, file: LessonFile, key: str = "") -> None:
        """Go straight into a game of the lesson, as the lesson is at this moment."""

        def fetched(sitting: Sitting) -> None:
            games = file.as_it_is_now().lesson.offered(self.room.allows)
            game = key or (SPELL if SPELL in games else games[0])
            if game not in games:
                raise Refusal(_("That game is not part of this lesson."))
            sitting.check_may_play(game)
            self._begin(sitting, game)

        fetch = sit(self.room, file).as_it_is_now
        self.nav.in_background(_("One moment."), lambda _progress: fetch(), fetched)

    def resume(self, saved: SavedGame) -> None:
        from controller.games.starting import page_of
        from controller.table import resumed_table

        def go_on(sitting: Sitting) -> None:
            self.room.seat(sitting.pupil)
            self._left_as_they_were.pop(saved.game, None)
            if sitting.file:
                self.lessons.open(sitting.file)
                self._begin(sitting, saved.game)
            else:
                self.nav.sitting, self._last_played = sitting, saved.game
                self.nav.open_alone(page_of(self.nav, resumed_table(sitting, saved)))

        find = partial(sitting_for, self.room, saved)
        if saved.lesson:
            self.nav.in_background(_("One moment."), lambda _progress: find(), go_on)
        elif saved.pupil:
            go_on(find())
        else:
            self.with_name(lambda: go_on(find()))

    def set_up_match(self, lesson: Lesson) -> None:
        from controller.games.word_wheel.setting_up import SetUpPage

        self.nav.open_alone()
        self.nav.sitting = sit(self.room)
        form = SetUpPage(self.nav)
        form.use_lesson(lesson)
        self.nav.open(form)

    def with_name(self, then: Callable[[], object]) -> None:
        if self.asks_name:
            self.asks_name = False
            self._ask_name(then)
        else:
            then()

    def change_pupil(self) -> None:
        """Whatever the last pupil was playing stays saved, under their name."""
        was_playing = self._last_played if isinstance(self.nav.pages[-1], RoomPage) else ""
        depth = len(self.nav.pages)

        def go_on() -> None:
            if was_playing and len(self.nav.pages) < depth:
                self.play(was_playing)

        if self.lessons.has_class:
            self.lessons.seat("")
            self.nav.go_home()
        else:
            self._ask_name(go_on)

    def use_code(self, code: str) -> None:
        self.room.dealer.use_code(code)
        self._forget_pages()  # Their games were dealt under the old luck.

    def choose_lists(self) -> None:
        from controller.lists import ChoosingPage

        if self.nav.sitting.lesson:
            raise Refusal(_("This lesson has its own words."))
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

    def set_for_class(self, words: LibraryList | None, section: str = "") -> None:
        from controller.teacher.entrances import set_for_class

        set_for_class(self.nav, self.room, words, section)

    def offer_lesson(self, path: Path) -> None:
        self.lessons.offer(path)

    def open_lesson(self, path: Path) -> None:
        """The class's own file opens the whole class, where each pupil gets their own week."""

        def opened(file: LessonFile) -> None:
            self.lessons.open(file)
            self.nav.go_home()

        def opened_class(folder: ClassFolder) -> None:
            self.lessons.open_class(folder)
            self.nav.go_home()

        classes, label = self.room.classes, _("One moment.")
        if has_ending(path, CLASS):
            self.nav.in_background(
                label, lambda _progress: classes.open_class(path.parent), opened_class
            )
        else:
            self.nav.in_background(label, lambda _progress: classes.open_lesson(path), opened)

    def open_teachers_page(self) -> None:
        from controller.teacher.entrances import teachers_page

        if self.which == "week":  # The teacher needs none of the pupil's settings.
            self.change_pupil()
        self.lessons.once_read(partial(teachers_page, self.nav, self.room))

    def _begin(self, sitting: Sitting, key: str) -> None:
        """There is one try at a test, so it must not be taken under a name picked by a slip."""
        start, name = partial(self._open_round, sitting, key), sitting.pupil
        if key != SPELL or not sitting.test_is_due:
            start()
            return
        yes = _("Yes, I am {name}").format(name=name)
        buttons = [
            Command("yes", yes, closing(self.nav, start), once=True),
            Command("no", _("No"), self.change_pupil),
        ]
        title = _("Are you {name}?").format(name=name)
        self.nav.open_alone(AreYouPage(self.nav, title, _("This is your test."), buttons))

    def _open_round(self, sitting: Sitting, key: str) -> None:
        """A round that the bell cut off comes before a new one."""
        from controller.games.starting import first_page, page_of
        from controller.table import resumed_table

        self.nav.sitting = sitting
        sitting.drop_stale_rounds(key)
        if saves := sitting.unfinished(key):
            self.nav.open_alone(page_of(self.nav, resumed_table(sitting, saves[0])))
        else:
            self.nav.open_alone(first_page(self.nav, kind_named(key), at_once=True))

    def _ask_name(self, then: Callable[[], object]) -> None:
        def named(name: str) -> None:
            if self.room.pupil != name:
                self.nav.open_alone()
                self._forget_pages()
            self.room.seat(name)
            self.asks_name, self.nav.sitting = False, sit(self.room)
            then()

        text = _("Your results and saved games go under your name. Type it, or leave it empty.")
        ask(self.nav, _("Your name"), text, Field("name", _("Name (optional)")), tidy_name, named)

    def _browse(self) -> None:
        from controller.pages.files import open_file

        open_file(self.nav, self.open_lesson, _("Open a lesson"), LESSON)

    def _forget_pages(self) -> None:
        """The games that are unfinished are saved."""
        self._left_as_they_were = {
            key: page for key, page in self._left_as_they_were.items() if page in self.nav.pages
        }
