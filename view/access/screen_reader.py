"""Keeps a screen reader up to date with one window, and does what it asks.

It works only when the window has changed or a request has come, and no fault in it stops a game.
"""

from __future__ import annotations

import sys
import tkinter as tk
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from controller.pages.dialogs import Dialog
from model.language import N_, _
from view.access.snapshot import AccessEvent, Request, Role, Snapshot, changes
from view.access.survey import Shown, Survey, in_a_row, in_words

if sys.platform == "win32":
    from view.access.bridge import Bridge

LINES_KEPT = 20
GREETING = N_("F3 turns the game's own voice on or off. F1 is help, and F6 reads everything.")
NOT_HERE = N_(
    "Screen readers can read this window only on Windows. F3 turns on the game's own voice."
)


class Link(Protocol):
    """The way to the screen reader. `Bridge` is the real one; tests have a fake."""

    snapshot: Snapshot
    requests: deque[Request]

    def has_focus(self) -> bool: ...

    def raise_event(self, event: AccessEvent, number: int) -> None: ...

    def announce(self, text: str) -> None: ...

    def close(self) -> None: ...


def connect(window: int, doorbell: int) -> Link | None:
    if sys.platform == "win32":
        return Bridge(window, doorbell)
    return None


class ScreenReader:
    def __init__(self, window: Shown) -> None:
        self._window = window
        self.link: Link | None = None
        self._survey: Survey | None = None
        self._page: object = None
        self._news: list[str] = []
        self._echo = self.update_timer = ""
        self._has_greeted = self._has_failed = self._has_returned = False
        # Windows cannot call Tk for us, but Tk does listen for a window being asked to close.
        self._doorbell = tk.Toplevel(window.root)
        self._doorbell.withdraw()
        self._doorbell.protocol("WM_DELETE_WINDOW", self.serve_requests)
        self._starting = window.root.after_idle(self._safely, self._connect)

    def tell(self, news: Sequence[str], echo: str) -> None:
        """What our own voice would say. The `echo` is its words for what a key has just done."""
        self._news += news
        self._echo = echo or self._echo
        self.update_soon()

    def update_soon(self) -> None:
        self.update_timer = self.update_timer or self._window.root.after(
            1, self._safely, self._update
        )

    def close(self) -> None:
        if self.link:
            self._safely(self.link.close)
        self.link = self._survey = None
        for timer in filter(None, (self.update_timer, self._starting)):
            self._window.root.after_cancel(timer)
        self._doorbell.destroy()

    def _safely(self, work: Callable[[], None]) -> None:
        """A fault is told once. After that the game goes on, and so does whatever still works."""
        try:
            work()
        except Exception as error:
            if not self._has_failed:
                self._has_failed = True
                self._window.nav.fail(error)

    def _connect(self) -> None:
        self.link = connect(self._window.root.winfo_id(), self._doorbell.winfo_id())
        if self.link:
            self.update_soon()
        else:
            self._window.nav.run(lambda: self._window.nav.notify(_(NOT_HERE)))

    def _update(self) -> None:
        self._window.root.update_idletasks()  # Places are known only after the layout.
        self.update_timer, link, screen = "", self.link, self._window.screen
        if not link:
            self._news.clear()
        elif screen and screen.is_laid_out and screen.page is self._window.nav.page:
            self._safely(lambda: self._look_again(link))
            self._announce(link)

    def _look_again(self, link: Link) -> None:
        screen, old = self._window.screen, link.snapshot
        assert screen
        last = self._survey if screen.page is self._page else None
        survey = self._survey = Survey(self._window, screen, last.ids if last else {})
        new = link.snapshot = survey.snapshot
        self._page = screen.page
        events = list(changes(old, new))
        if self._has_returned and new.focus == old.focus:
            events.append((AccessEvent.FOCUS, new.focus))
        self._has_returned = False
        for event, number in events:
            link.raise_event(event, number)
        told = (*self._news, *(last.errors if last else ()))
        errors = [error for error in survey.errors if error not in told]
        self._news += errors
        if errors or _speaks_for_itself(old, new, events):
            self._echo = ""
        if not last:
            # As the focus enters, a screen reader says the page's name, and a dialog's text.
            page = screen.page
            said = (_(page.title), page.text) if isinstance(page, Dialog) else (_(page.title),)
            self._news = [line for line in self._news if line not in said]

    def _announce(self, link: Link) -> None:
        """In the background nothing is said, but the first words wait for the window's turn."""
        lines = [*self._news, self._echo, *([] if self._has_greeted else [_(GREETING)])]
        if link.has_focus():
            self._has_greeted = True
            if text := in_a_row([in_words(line) for line in lines]):
                link.announce(text)
        self._news, self._echo = [] if self._has_greeted else self._news[-LINES_KEPT:], ""

    def serve_requests(self) -> None:
        while self.link and self.link.requests:
            request = self.link.requests.popleft()
            self._has_returned |= request.verb == "return"
            self._safely(partial(self._do, request))
        self.update_soon()

    def _do(self, request: Request) -> None:
        """As the keyboard would, so that every rule of a key holds for a screen reader too."""
        window, survey = self._window, self._survey
        if not (survey and window.screen and request.node in survey.targets):
            return
        control, told = survey.targets[request.node]
        if control not in window.screen.controls.values() or not control.is_showing():
            return
        if told.place is not None:
            if told.place not in [part.place for part in control.parts()]:
                return
            control.move_to_part(told.place)
        if control is not window.focus.control:
            window.focus.go_to(control)
        if request.verb == "write":
            control.tk.call(control, "selection", "range", 0, "end")
            control.type_in(request.text)
        elif request.verb == "act":
            window.keyboard.presses.held = False
            window.keyboard.click_on_key(told.press)
        window.nav.display.refresh()


def _speaks_for_itself(old: Snapshot, new: Snapshot, events: list[tuple[AccessEvent, int]]) -> bool:
    """Whether a screen reader says enough unprompted. It echoes typing, but cannot see erasing."""
    kinds = {event for event, number in events if number == new.focus} - {AccessEvent.PLACE}
    if AccessEvent.FOCUS not in kinds and new.nodes[new.focus].role == Role.TEXT:
        before, after = (each.nodes[new.focus].value or "" for each in (old, new))
        return before != after and len(after) >= len(before)
    return bool(kinds)
