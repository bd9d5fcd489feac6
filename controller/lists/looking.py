"""Bringing a page's lists up to date with the disk."""

from __future__ import annotations

from collections.abc import Callable

from controller.library import Library, LibraryList
from controller.pages.jobs import Job
from controller.pages.page import Page

LOOK_AGAIN_SECONDS = 0.5


class Lookout:
    """Fetches the lists for the front page, and then adds the lab's late ones as they come."""

    def __init__(self, page: Page, library: Library, show: Callable[[], object]) -> None:
        self._page = page
        self._library = library
        self._show = show
        self._job: Job | None = None
        self.has_looked = False

    def arrive(self) -> None:
        """Looking would cancel any other work of the page's, such as reading a file."""
        if self.has_looked or self._page.job:
            self._follow()
        else:
            self.look("Looking for lists.")

    def look(self, label: str) -> None:
        self._page.nav.in_background(label, self._library.fetch, self._fetched)
        self._job = self._page.job

    def stop(self) -> None:
        """What was fetched before another page has changed a list would be out of date."""
        self._page.call_off()
        if self._job is self._page.job:
            self._page.cancel_job()

    def _fetched(self, fetched: list[LibraryList]) -> None:
        self._library.restock(fetched)
        self._show()
        self.has_looked = True
        if news := self._library.take_news():
            self._page.nav.notify(news, stays=True)
        self._follow()

    def _follow(self) -> None:
        self._page.call_off()
        if self._library.is_waiting:
            self._page.later(LOOK_AGAIN_SECONDS, self._follow)
        if self._library.take_late_lists():
            self._show()
