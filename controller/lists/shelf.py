"""The Puzzles screen: every list, and the ways to get a new one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.library import KEPT, LAB, OPENED, Library, LibraryList
from controller.lists.list_page import ListPage, ask_list_name
from controller.options import ReadOptions
from controller.pages.controls import Command, Listing
from controller.pages.files import open_file
from controller.pages.jobs import Job, Progress
from controller.pages.page import Page, Pages, pasted
from controller.pages.pins import unlock
from controller.storage.disk import naming
from controller.storage.lists.list_files import bytes_of, name_of, unless_settings
from model.names import LONGEST_LIST_NAME
from model.puzzles.puzzle import PASTED_LIST
from model.wording import counted

LOOK_AGAIN_SECONDS = 0.5


class LibraryPage(Page):
    """A page that shows every list. It fetches them, and adds the lab's late ones as they come."""

    def __init__(self, nav: Pages, library: Library) -> None:
        super().__init__(nav)
        self.library = library
        self.has_looked = False
        self._looking: Job | None = None

    def fill(self) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        self.fill()
        if not self.has_looked and not self.job:  # Looking would cancel the reading of a file.
            self.look("Looking for lists.")
        elif self.has_looked:
            self.watch(self.library.fetch_late, self._take_late)

    def leave(self) -> None:
        """What is being fetched would be out of date once another page has changed a list."""
        super().leave()
        if self._looking is self.job:
            self.cancel_job()

    def look(self, label: str) -> None:
        self.nav.in_background(label, self.library.fetch, self._take_all)
        self._looking = self.job

    def _take_all(self, fetched: list[LibraryList]) -> None:
        self.library.restock(fetched)
        self.fill()
        self.has_looked = True
        if news := self.library.take_news():
            self.nav.notify(news, stays=True)
        self._wait_for_late()

    def _take_late(self, fetched: list[LibraryList]) -> None:
        before = self.library.lists
        self.library.restock(fetched, (LAB,))
        if self.library.lists != before:
            self.fill()
        self._wait_for_late()

    def _wait_for_late(self) -> None:
        if self.library.is_waiting:
            self.watch(self.library.fetch_late, self._take_late, after=LOOK_AGAIN_SECONDS)


class ShelfPage(LibraryPage):
    title = "Puzzles"
    default = "view"
    keeps_pin = True
    help = (
        "Copy your words in any program and choose Paste a list, or open a file: text, CSV, "
        "Excel, Word, LibreOffice or JSON. Almost any layout will do.",
        "You then see how the list was read, and can play it at once or keep it.",
        "Lists in the lab's folder and its subfolders appear here by themselves. Word Wheel's "
        "set-up chooses among all the lists and their categories.",
    )

    def __init__(self, nav: Pages, library: Library) -> None:
        super().__init__(nav, library)
        self.listing = Listing("lists", "Lists", {"List": 5, "Puzzles": 2, "Where": 4})
        self._lists: list[LibraryList] = []
        self._deleted: list[LibraryList] = []
        self.fill()

    def describe(self) -> tuple[str, ...]:
        count = len(self._lists)
        return (f"There {'is' if count == 1 else 'are'} {counted(count, 'list')}.",)

    def commands(self) -> list[Command]:
        current = self._lists[self.listing.cursor]
        fixed = "" if current.can_change else f"{current.name} cannot be deleted from here."
        no_undo = "" if self._deleted else "No list has been deleted."
        return [
            Command("paste", "Paste a list", self.paste, "Ctrl+V", hint=True),
            Command("open", "Open a file", self.browse, "Ctrl+O", hint=True),
            Command("new", "New list", self._guarded(self._new), "N"),
            Command("view", "View the list", partial(self._view, current), blocked=current.problem),
            Command(
                "delete",
                "Delete",
                self._guarded(partial(self._delete, current)),
                "Delete",
                fixed,
                once=True,
            ),
            Command("undo", "Undo delete", self._undo, "Ctrl+Z", no_undo),
        ]

    def _guarded(self, change: Callable[[], None]) -> Callable[[], None]:
        return partial(unlock, self.nav, "change lists", change)

    def fill(self) -> None:
        current = [one.key for one in self._lists[self.listing.cursor :][:1]]
        lists = self._lists = self.library.lists
        self.listing.fill(len(lists), lambda row: lists[row].cells)
        # A list that arrives must not slip under the cursor just as Delete is pressed.
        for place, one in enumerate(lists):
            if one.key in current and self.has_looked:
                self.listing.move_to(place)

    def _view(self, one: LibraryList, is_own: bool = False) -> None:
        self.fill()
        self.listing.move_to(self._lists.index(one))
        page = ListPage(
            self.nav,
            self.library,
            self.library.shelve(one._replace(is_new=False)) if one.is_new else one,
            is_own,
        )
        self.nav.open(page)
        if one.is_new:
            page.rereading.ask_about_guesses()

    def paste(self) -> None:
        data = pasted(self.nav, "your list")
        self._read("The clipboard", "", lambda: unless_settings(data))

    def browse(self) -> None:
        open_file(self.nav, self._open)

    def _open(self, path: Path) -> None:
        self._read(path.name, name_of(path), partial(bytes_of, path))

    def _read(self, origin: str, file_name: str, get_bytes: Callable[[], bytes]) -> None:
        read_options = ReadOptions(language=self.library.language)

        def work(progress: Progress) -> LibraryList:
            with naming(origin):
                one = LibraryList(OPENED, file_name or PASTED_LIST, data=get_bytes(), is_new=True)
                return one.read_with(read_options, progress)

        def done(one: LibraryList) -> None:
            title = one.reading.title if one.reading and not file_name else ""
            has_title = 0 < len(title) <= LONGEST_LIST_NAME
            one = one.named(self.library.free_name(OPENED, title if has_title else one.name))
            one = self.library.shelve(one._replace(is_unnamed=not (file_name or has_title)))
            # A file may be one of the lab's lists, which a pupil has come across.
            self._view(one, not file_name or any(page.is_the_teachers for page in self.nav.pages))

        self.nav.in_background("Reading the list.", work, done)

    def _new(self) -> None:
        def named(name: str) -> None:
            one = self.library.shelve(LibraryList(KEPT, name))
            self.fill()
            self.nav.open(ListPage(self.nav, self.library, one))

        ask_list_name(self.nav, self.library, "New list", "My words", named)

    def _delete(self, one: LibraryList) -> None:
        self.library.remove(one)
        self._deleted.append(one)
        self.fill()
        self._tell(f"{one.name} was deleted. Ctrl+Z brings it back.")

    def _undo(self) -> None:
        one = self._deleted.pop()
        self.library.shelve(one._replace(name=self.library.free_name(one.source, one.name)))
        self.fill()
        self._tell(f"{one.name} is back.")

    def _tell(self, change: str) -> None:
        self.nav.notify(change)
        self.look(change)
