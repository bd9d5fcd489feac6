"""A page is the controller of one screen: its commands, its fields and its words."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar

from controller.pages.controls import Command, Field
from controller.pages.display import Cancel, Display
from controller.pages.jobs import Job, Progress, watch
from controller.storage.personal.saves import SavedGame
from model.game import Refusal
from model.language import N_, Language, _
from model.speech import in_brief

if TYPE_CHECKING:
    from controller.library import LibraryList
    from model.puzzles.puzzle import Puzzle
    from model.school.lesson import Lesson

T = TypeVar("T")
TEACHERS = ("controller.teacher.", "controller.lists.")


def tab_hint() -> tuple[str, str]:
    return "Tab", _("Next field")


class FieldRefusal(Refusal):
    """A refusal that belongs beside a field."""

    def __init__(self, field: Field, reason: object) -> None:
        super().__init__(str(reason))
        self.field = field


def read_field(field: Field, read: Callable[[str], T]) -> T:
    """`read(text)`, with any refusal sent to the field."""
    try:
        return read(field.text)
    except Refusal as reason:
        raise FieldRefusal(field, reason) from reason


class Lock(Protocol):
    """The teacher's PIN."""

    @property
    def has_pin(self) -> bool: ...

    def check_pin(self, typed: str) -> None: ...


class Lobby(Protocol):
    """The ways from one feature to another, which only the game room knows."""

    focus: str
    is_plain: bool  # Whether it spares a young child every hint that can be spared.

    @property
    def way_back(self) -> str:
        """The label of the button that leads to it."""

    def play(self, key: str, then: str = "") -> None:
        """Open a game as it was left, and run its command `then`."""

    def resume(self, saved: SavedGame) -> None: ...

    def set_up_match(self, lesson: Lesson) -> None:
        """Leave the teacher's pages for Word Wheel's set-up, with this lesson's words."""

    def modes_of(self, game: str) -> list[Command]:
        """The commands that lead from a game to its teaching modes."""

    def use_code(self, code: str) -> None: ...

    def choose_lists(self) -> None: ...

    def open_puzzles(self, then: Literal["", "paste", "open"] = "") -> None:
        """Show the lists, and `then` paste a new one or open its file."""

    def set_for_class(self, words: LibraryList | None, section: str = "") -> None:
        """The whole list or one section of it. With no words, the lesson is of Be the cashier."""

    def offer_lesson(self, path: Path) -> None:
        """Offer a lesson in the game room, such as one that has just been written."""

    def change_pupil(self) -> None:
        """Ask who is playing."""

    def ask_secret(self, then: Callable[[Puzzle], object]) -> None: ...


class Pages(Protocol):
    """The stack of open pages, as a page sees it."""

    display: Display
    pages: list[Page]
    last_folder: Path | None  # Where a file was last opened or saved.
    in_english: bool  # Set it before a teacher's dialog that has no page of hers beneath it.

    @property
    def lobby(self) -> Lobby: ...

    @property
    def lock(self) -> Lock: ...

    @property
    def pupils_language(self) -> Language: ...

    def open(self, page: Page) -> None: ...

    def open_alone(self, *pages: Page) -> None:
        """Close all but the game room, and open these on top of it."""

    def open_beside(self, make: Callable[[Any], Page]) -> None:
        """Open a page in a second window. `make` is given that window's own `Pages`."""

    def close(self) -> None: ...

    def reword(self) -> None:
        """Make the open pages afresh, since the language has changed."""

    def show_page(self) -> None:
        """Put the front page on the screen now, and not once the action is done."""

    def focus(self, name: str, quietly: bool = False) -> None:
        """Send the focus to a control. It is spoken even if it was there already."""

    def notify(self, message: str, stays: bool = False) -> None:
        """Show a message until the next command or, if it `stays`, until the next screen."""

    def later(
        self, seconds: float, action: Callable[[], object], patient: bool = False
    ) -> Cancel: ...

    def in_background(
        self, label: str, work: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:
        """Do slow work for the front page. Closing the page, or starting more, cancels it."""


def pasted(nav: Pages, what: str) -> bytes:
    """The clipboard's text, as a file would hold it. `what` is what should have been copied."""
    text = nav.display.clipboard()
    if not text.strip():
        raise Refusal(f"There is no text on the clipboard. Copy {what} first, then paste.")
    return text.encode(errors="replace")


class Page:
    title = ""
    help: tuple[str, ...] = ()
    default = ""  # The command that Enter runs from anything but a button.
    invitation = ""  # Said on arrival, but only while Enter would run the default.
    shows_pupil = False  # Whether its header says who is playing, and offers to change that.
    # The teacher's pages are, and the pupil's are not. Any other is as the page that opens it.
    in_english: bool | None = None
    keeps_pin = False  # Whether a PIN, once typed, holds until this page closes.
    is_the_teachers = False  # Whether it took a class's PIN to get here.

    def __init__(self, nav: Pages) -> None:
        self.nav = nav
        if self.in_english is None:
            self.in_english = nav.in_english or type(self).__module__.startswith(TEACHERS)
        nav.in_english = self.in_english  # At once, for the words that the page is made with.
        self.focus = ""  # The name of the control that has the focus, or that should.
        self.job: Job | None = None
        self.pins: set[str] = set()
        self.call_off: Cancel = lambda: None

    def afresh(self) -> Page | None:
        """The same page in a new language. With none, it is closed when the language changes."""
        return None

    def commands(self) -> list[Command]:
        return []

    def hints(self) -> list[tuple[str, str]]:
        """Keys that are no command, such as the arrows, with what each does here."""
        return []

    def opening(self) -> tuple[str, ...]:
        """What is spoken on arrival, after the title: what matters most, in few words."""
        return in_brief(self.describe())

    def describe(self) -> tuple[str, ...]:
        """What the screen shows, other than its controls, in words."""
        return ()

    @property
    def board(self) -> str:
        """The letter board, if the screen has one."""
        return ""

    @property
    def language(self) -> str:
        """That of the list in use. Its voice says the board, single letters and `quotes`."""
        return ""

    def quotes(self) -> tuple[str, ...]:
        """The list's own words that may be spoken just now."""
        return ()

    @property
    def busy(self) -> bool:
        """Whether something is playing out, which a key or a click would skip."""
        return False

    def skip(self) -> None:
        self.nav.display.skip()

    def enter(self) -> None:
        """The page has come to the front."""

    def leave(self) -> None:
        """The page is about to be covered or closed."""
        self.call_off()

    def unlocked(self) -> None:
        """The page has just been given a PIN to hold."""

    def watch(
        self, work: Callable[[Progress], T], done: Callable[[T], object], after: float = 0
    ) -> None:
        """Do work in the background, unannounced. It is called off just as `later` is."""
        if after:
            self.later(after, lambda: self.watch(work, done))
        else:
            self.call_off()
            job = Job("", work)
            self.call_off = job.cancel
            watch(self.nav, job, done)

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        """Do this after a while, in place of any such action. Leaving the page calls it off."""
        self.call_off()
        self.call_off = self.nav.later(seconds, action)

    def cancel_job(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None

    def back(self) -> None:
        self.nav.close()

    @property
    def back_label(self) -> str:
        return self.nav.lobby.way_back if self.nav.pages[1:2] == [self] else N_("Back")
