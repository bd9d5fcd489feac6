"""Choosing a file to open, or a place to save one.

The system's own dialog is one button away, but it is neither themed nor spoken by our voice.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.pages.controls import Command, Field, Listing
from controller.pages.dialogs import confirm
from controller.pages.navigator import Navigator
from controller.pages.page import FieldRefusal, Page
from controller.storage.browsing import Item, items_in, usual_places
from controller.storage.exports import write_file
from model.game import Refusal


def open_file(nav: Navigator, then: Callable[[Path], object]) -> None:
    def chosen(page: FilesPage, path: Path, exists: bool) -> None:
        if not exists:
            raise FieldRefusal(page.name, "There is no such file. Choose one from the list.")
        nav.close()
        then(path)

    nav.open(FilesPage(nav, "Open a list", "", chosen))


def save_file(nav: Navigator, title: str, name: str, make: Callable[[], bytes]) -> None:
    """Ask where to save what `make` gives, and save it. `make` runs in the background."""

    def write(page: FilesPage, path: Path) -> None:
        def done(_: None) -> None:
            while page in nav.pages:
                nav.close()
            nav.notify(f"Saved as {path}", stays=True)

        nav.in_background("Saving.", lambda _: write_file(path, make()), done)

    def chosen(page: FilesPage, path: Path, exists: bool) -> None:
        if exists:
            text = f"There is already a file called {path.name} in that folder."
            confirm(nav, "Replace it?", text, "Replace", partial(write, page, path))
        else:
            write(page, path)

    nav.open(FilesPage(nav, title, name, chosen))


class FilesPage(Page):
    screen = "files"
    default = "choose"
    back_label = "Cancel"
    help = (
        "Enter goes into a folder, or chooses a file. Backspace goes up to the folder above.",
        "A name or a whole path can be typed instead. Places lists the usual folders.",
        "System dialog opens the computer's own dialog, which Lame Game's voice cannot read.",
    )

    def __init__(
        self,
        nav: Navigator,
        title: str,
        save_as: str,
        chosen: Callable[[FilesPage, Path, bool], None],
    ) -> None:
        super().__init__(nav)
        self.title = title
        self.name = Field("name", "File name" if save_as else "Or type a name or a path", save_as)
        self.listing = Listing(
            "files", "Files", {"Name": 5, "Kind": 1, "Changed": 2}, "This folder is empty."
        )
        self.folder: Path | None = None  # None shows the usual places.
        self.focus = "name" if save_as else "files"
        self._save_as = save_as
        self._chosen = chosen
        self._items: list[Item] = []
        self._arrived = False

    @property
    def status(self) -> str:
        return f"In {self.folder}" if self.folder else "Choose a place."

    def describe(self) -> tuple[str, ...]:
        return (self.status,)

    def enter(self) -> None:
        if not self._arrived:
            self._arrived = True
            self._go_to(self.nav.last_folder, first_place=bool(self._save_as))

    def commands(self) -> list[Command]:
        top = "" if self.folder else "This is the list of places."
        row = self._items[self.listing.cursor] if self._items else None
        typed = self._save_as or (self.name.text.strip() and self.focus != "files")
        submit = Command(
            "submit",
            "Save" if self._save_as else "Open",
            self._take_typed if typed else self._take_row,
        )
        choose = submit._replace(name="choose", menu="")
        if self.focus == "files" and row:
            choose = choose._replace(
                label="Go in" if row.is_folder else "Choose", run=self._take_row
            )
        return [
            submit,
            choose,
            Command("up", "Up", self._go_up, "Backspace", top, hint=True),
            Command("places", "Places", partial(self._go_to, None), "Ctrl+P", top),
            Command("system", "System dialog", self._browse, "Ctrl+O"),
        ]

    def _go_to(self, folder: Path | None, first_place: bool = False) -> None:
        def look(_: object) -> tuple[Path | None, list[Item]]:
            there = folder or (usual_places()[0].path if first_place else None)
            return there, items_in(there) if there else usual_places()

        def arrive(found: tuple[Path | None, list[Item]]) -> None:
            self.folder, items = self.nav.last_folder, self._items = found
            self.listing.cursor = 0
            self.listing.fill(len(items), lambda row: items[row].cells)
            self.nav.display.say(self.status)
            self.nav.focus(self.focus)

        self.nav.last_folder = None  # If it has gone, the next visit starts from the places.
        self.nav.in_background("Opening the folder.", look, arrive)

    def _go_up(self) -> None:
        above = self.folder.parent if self.folder else None
        self._go_to(None if above == self.folder else above)

    def _take_row(self) -> None:
        if not self._items:
            raise Refusal("This folder is empty. Backspace goes up to the one above.")
        item = self._items[self.listing.cursor]
        if item.is_folder:
            self._go_to(item.path)
        else:
            self._chosen(self, item.path, True)

    def _take_typed(self) -> None:
        # Windows puts quotes around a path that is copied.
        path = Path(os.path.expanduser(self.name.text.strip().strip('"')))
        if not path.name and not path.anchor:
            raise FieldRefusal(self.name, f"Type a name for the file, such as {self._save_as}.")
        if not (self.folder or path.is_absolute()):
            raise FieldRefusal(
                self.name, "First choose a place from the list, or type a whole path."
            )
        typed = (self.folder or Path()) / path
        file = (
            typed
            if typed.suffix or not typed.name
            else typed.with_suffix(Path(self._save_as).suffix)
        )

        def found(facts: tuple[bool, bool]) -> None:
            if facts[0]:
                self.name.text = self._save_as
                self._go_to(typed)
            else:
                self._chosen(self, file, facts[1])

        self.nav.in_background(
            "Looking.", lambda _: (os.path.isdir(typed), os.path.exists(file)), found
        )

    def _browse(self) -> None:
        if path := self.nav.display.browse(str(self.folder or ""), self._save_as):
            self.nav.last_folder = Path(path).parent
            # The system's dialog has already asked before replacing a file.
            self._chosen(self, Path(path), not self._save_as)
