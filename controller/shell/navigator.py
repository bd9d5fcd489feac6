"""The window's controller: a stack of pages, with a first screen at the bottom.

Every intent from the view arrives at `run`, which does it, turns a refusal into a message, and
brings the screen up to date.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from controller.locks import Pins
from controller.pages.controls import Command
from controller.pages.display import Display
from controller.pages.jobs import Job, Progress, watch
from controller.pages.page import FieldRefusal, Page
from controller.room import ANSWERS_WAIT, Room
from controller.shell.everywhere import Everywhere
from controller.shell.home import HomePage
from controller.shell.lessons import Lessons
from controller.sitting import sit
from controller.storage.error_log import report_fault
from model.game import Refusal
from model.language import ENGLISH, Language, _, in_force

T = TypeVar("T")

POLL_SECONDS = 0.05
QUICK_JOB_SECONDS = 0.02


class Navigator:
    display: Display

    def __init__(self, room: Room, lessons: Lessons | None = None) -> None:
        self.room = room
        self.sitting = sit(room)  # The one that the next game is handed.
        self.in_english = False
        self.lessons = lessons or Lessons(self, room)
        if not lessons:
            self.lessons.glance()
        self.lobby = self._new_home()
        self._styled_for = room.settings.followed
        self.pages: list[Page] = [self.lobby]
        self._everywhere = Everywhere(self, self.commands, self.quit)
        self.notice = ""
        self.last_folder: Path | None = None
        self._notice_stays = False
        self._shown: Page | None = None
        self._shown_in = ENGLISH
        self._watching_files = False
        self._beside: SideNavigator | None = None

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def lock(self) -> Pins:
        return self.sitting.lock

    @property
    def pupils_language(self) -> Language:
        return self.room.language

    def language(self) -> Language:
        """The one that everything is worded in just now."""
        return ENGLISH if self.in_english else self.pupils_language

    def start(self, display: Display) -> None:
        self.display = display
        self.reword()
        self.run(self.lobby.arrive)

    def commands(self) -> list[Command]:
        commands = [*self.page.commands()]
        taken = {command.key for command in commands}
        for command in self._everywhere.commands():
            commands.append(command._replace(key="") if command.key in taken else command)
        if self.room.settings["letter_keys"] == "off":
            return [one._replace(key="") if len(one.key) == 1 else one for one in commands]
        return commands

    def do(self, name: str) -> None:
        """The player chose a command."""
        self.run(lambda: self.perform(name))

    def perform(self, name: str) -> None:
        if not self._notice_stays:
            self.notice = ""
        command = {command.name: command for command in self.commands()[::-1]}[name]
        if command.blocked:
            raise Refusal(command.blocked)
        command.run()

    def run(self, action: Callable[[], object]) -> None:
        try:
            action()
        except FieldRefusal as refusal:
            refusal.field.error = str(refusal)
            self.focus(refusal.field.name)
        except Refusal as refusal:
            self.notify(str(refusal))
        finally:
            self._bring_up_to_date()

    def focus(self, name: str, quietly: bool = False) -> None:
        self.page.focus = name
        self.display.place_focus(quietly)

    def notify(self, message: str, stays: bool = False) -> None:
        self.notice, self._notice_stays = message, stays
        self.display.say(message)

    def dismiss_notice(self) -> None:
        self.notice = ""
        self.display.refresh()

    def voice_failed(self, problem: str) -> None:
        """Shown but not spoken, or the voice would fail again."""
        self.notice = problem
        self.display.refresh()

    def fail(self, error: BaseException) -> None:
        plain = _("Something went wrong. It is not your fault. Tell your teacher.")
        self.notify(self._plainly(report_fault(self.room.store.folder, error), plain), stays=True)
        self.display.refresh()

    def open(self, page: Page) -> None:
        self._change_pages([*self.pages, page])

    def open_alone(self, *pages: Page) -> None:
        self._change_pages([self.lobby, *pages])

    def go_home(self) -> None:
        self.open_alone()
        self.sitting = sit(self.room)
        self.lobby.leave()
        self.lobby = self._new_home()
        self._change_pages([self.lobby])

    def open_beside(self, make: Callable[[Navigator], Page]) -> None:
        beside = self._beside = self._beside or SideNavigator(self)
        beside.sitting = self.sitting
        beside.pages = [make(beside)]
        self.display.open_beside(beside)

    def close(self) -> None:
        self._change_pages(self.pages[:-1] or self.pages)

    def quit(self) -> None:
        self._change_pages([self.lobby])
        self._shown = self.lobby
        self.display.close()

    def later(
        self, seconds: float, action: Callable[[], object], patient: bool = False
    ) -> Callable[[], None]:
        in_english = self.in_english

        def go_on() -> None:
            self.in_english = in_english  # What a teacher began is finished in English.
            action()

        return self.display.later(seconds, lambda: self.run(go_on), patient)

    def in_background(
        self, label: str, work: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:

        page = self.page
        page.cancel_job()
        job = page.job = Job(label, work)

        watch(
            self,
            job,
            done,
            patience=QUICK_JOB_SECONDS,
            ready=lambda: page is self.page,
            ended=page.cancel_job,
        )
        if page.job is job and page is self._shown:  # Or the page is about to introduce itself.
            self.display.narrator.say_aside(label)

    def _new_home(self) -> HomePage:
        """A start loads only the one that it shows."""
        if self.lessons.home == "names":
            from controller.shell.names import NamesPage

            return NamesPage(self)
        if self.lessons.home == "week":
            from controller.shell.week import WeekPage

            return WeekPage(self)
        from controller.shell.lobby import LobbyPage

        return LobbyPage(self)

    def _plainly(self, details: str, plain: str) -> str:
        """A child is spared paths and causes. They go to About."""
        if not self.lessons.has_class or any(page.keeps_pin for page in self.pages):
            return details
        self.room.troubles.append(details)
        return plain

    def _change_pages(self, pages: list[Page]) -> None:
        if self._shown is self.page:
            self.page.leave()
        for page in self.pages:
            if page not in pages:
                page.cancel_job()
        self.pages = pages
        self._shown = None
        self.notice = ""

    def show_page(self) -> None:
        """Put the front page on the screen, unless it is there.

        This waits until an action is done, so a page that is only passed through is never built.
        """
        if self.pages == [self.lobby] and self.lobby.which != self.lessons.home:
            self.go_home()
        if self._styled_for != self.room.settings.followed:
            self._styled_for = self.room.settings.followed
            self.display.restyle()
        if self._shown is not self.page:
            while self._shown is not self.page:  # A page may give way to another as it enters.
                self._shown, self.in_english = self.page, bool(self.page.in_english)
                self.page.enter()
            self._shown_in = in_force()
            self.display.show()

    def reword(self) -> None:
        if self._shown_in != in_force():
            stale = self.pages[1:]
            self.open_alone()
            self.lobby.leave()
            self.lobby = self._new_home()
            self.open_alone(*filter(None, [page.afresh() for page in stale]))

    def _bring_up_to_date(self) -> None:
        self.in_english = bool(self.page.in_english)
        if self._shown is self.page and self._shown_in != in_force():
            self.page.leave()
            self._shown = None
        self.show_page()
        # A write that is still on its way may yet bring a notice, so look again soon.
        if self.room.is_writing and not self._watching_files:
            self._watching_files = True
            self.later(POLL_SECONDS, self._stop_watching_files)
        if notices := self.room.take_notices():
            plain = _("This computer has a problem with a file. You can play on.")
            told = (it if it == _(ANSWERS_WAIT) else self._plainly(it, plain) for it in notices)
            self.notify(" ".join(dict.fromkeys(told)), stays=True)
        self.display.refresh()

    def _stop_watching_files(self) -> None:
        self._watching_files = False


class SideNavigator(Navigator):
    """The second window's pages. What is done there may change the first window too."""

    SHARED = ("help", "larger", "smaller", "voice", "again", "describe", "hush", "back")

    def __init__(self, first: Navigator) -> None:
        super().__init__(first.room, first.lessons)
        self._first = first

    @property
    def lock(self) -> Pins:
        return self._first.lock

    def commands(self) -> list[Command]:
        kept = {*self.SHARED, *(command.name for command in self.page.commands())}
        close = Command("quit", _("Close this window"), self.quit, "Ctrl+W", hint=True)
        return [*(command for command in super().commands() if command.name in kept), close]

    def run(self, action: Callable[[], object]) -> None:
        super().run(action)
        self._first.run(self._first.display.restyle)

    def quit(self) -> None:
        self.display.close()
