"""Walking through folders, to choose a file or a folder.

The system's own dialog is one button away, but it is neither themed nor spoken by our voice.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from controller.pages.controls import Choice, Command, Field, Listing
from controller.pages.dialogs import ask, confirm
from controller.pages.page import FieldRefusal, Page, Pages, read_field
from controller.storage.browsing import (
    FolderEntry,
    check_allowed,
    is_off_limits,
    items_in,
    make_folder,
    read_folder_name,
    usual_places,
)
from model.game import Refusal
from model.language import N_, _, pgettext


class FilesPage(Page):
    """Walking through folders. What is done with the chosen file is up to `take`."""

    default = "choose"
    back_label = N_("Cancel")
    help: tuple[str, ...] = (
        N_("Enter goes into a folder, or chooses a file. Backspace goes up to the folder above."),
        N_("A name or a whole path can be typed instead. Places lists the usual folders."),
        N_("System dialog opens the computer's own dialog, which Lame Game's voice cannot read."),
    )
    format: Choice | None = None
    save_as = ""  # The name that is suggested, if a file is to be saved.
    wanted = ""  # The cursor starts on the first file with this ending.

    def __init__(self, nav: Pages, title: str, name: Field) -> None:
        super().__init__(nav)
        self.title = title
        self.name = name
        self.listing = Listing(
            "files",
            # Translators: a list of files, and its headings. Changed is the date.
            _("Files"),
            {_("Name"): 5, _("Kind"): 1, _("Changed"): 2},
            _("This folder is empty."),
        )
        self.folder: Path | None = None  # None shows the usual places.
        self.focus = "name" if self.save_as else "files"
        self._items: list[FolderEntry] = []
        self._arrived = False

    def take(self, path: Path, replacing: bool = False) -> None:
        """A file was chosen. If `replacing`, the user has agreed to lose what it holds."""
        raise NotImplementedError

    @property
    def status(self) -> str:
        return _("In {folder}").format(folder=self.folder) if self.folder else _("Choose a place.")

    def describe(self) -> tuple[str, ...]:
        return (self.status,)

    def enter(self) -> None:
        if not self._arrived:
            self._arrived = True
            last = self.nav.last_folder  # The system's dialog may have been anywhere.
            self._go_to(
                None if last and is_off_limits(last) else last, first_place=bool(self.save_as)
            )

    def commands(self) -> list[Command]:
        top = "" if self.folder else _("This is the list of places.")
        typed = self.save_as or (self.name.text.strip() and self.focus != "files")
        submit = Command(
            "submit",
            _("Save") if self.save_as else _("Open"),
            self._take_typed if typed else self._take_row,
        )
        enter = submit._replace(name="choose", menu="")
        if self.focus == "files" and self._items:
            # Translators: a button. It opens a folder.
            label = _("Go in") if self._row.is_folder else _("Choose")
            enter = enter._replace(label=label, run=self._take_row)
        return [
            submit,
            enter,
            Command(
                "up",
                pgettext("to the folder above", "Up"),
                self._go_up,
                "Backspace",
                top,
                hint=True,
            ),
            Command("places", _("Places"), partial(self._go_to, None), "Ctrl+P", top),
            Command("system", _("System dialog"), self._browse, "Ctrl+O"),
        ]

    @property
    def _row(self) -> FolderEntry:
        return self._items[self.listing.cursor]

    def _go_to(self, folder: Path | None, first_place: bool = False) -> None:
        def look(_unused: object) -> tuple[Path | None, list[FolderEntry]]:
            there = folder
            if first_place and not folder:
                there = next((place.path for place in usual_places()), None)
            return there, items_in(there) if there else usual_places()

        def arrive(found: tuple[Path | None, list[FolderEntry]]) -> None:
            self.folder, items = self.nav.last_folder, self._items = found
            endings = ("" if item.is_folder else item.path.suffix.lower() for item in items)
            rows = (row for row, ending in enumerate(endings) if ending == self.wanted)
            self.listing.cursor = next(rows, 0) if self.wanted else 0
            self.listing.fill(len(items), lambda row: items[row].cells)
            self.nav.display.say(self.status)
            self.nav.focus(self.focus)

        self.nav.last_folder = None  # If it has gone, the next visit starts from the places.
        self.nav.in_background(_("Opening the folder."), look, arrive)

    def _go_up(self) -> None:
        above = self.folder.parent if self.folder else None
        is_top = not above or above == self.folder or is_off_limits(above)
        self._go_to(None if is_top else above)

    def _take_row(self) -> None:
        if not self._items:
            raise Refusal(_("This folder is empty. Backspace goes up to the one above."))
        item = self._row
        if item.is_folder:
            self._go_to(item.path)
        else:
            self.take(item.path)

    def _take_typed(self) -> None:
        # Windows puts quotes around a path that is copied.
        path = Path(os.path.expanduser(self.name.text.strip().strip('"')))
        if not path.name and not path.anchor:
            raise FieldRefusal(
                self.name, _("Type a name for the file, such as {name}.").format(name=self.save_as)
            )
        if not (self.folder or path.is_absolute()):
            raise FieldRefusal(
                self.name, _("First choose a place from the list, or type a whole path.")
            )
        typed = (self.folder or Path()) / path
        read_field(self.name, lambda _unused: check_allowed(typed))

        def found(is_folder: bool) -> None:
            if is_folder:
                self._take_folder(typed)
            else:
                self.take(typed)

        self.nav.in_background(_("Looking."), lambda _unused: os.path.isdir(typed), found)

    def _take_folder(self, typed: Path) -> None:
        self.name.text = self.save_as
        self._go_to(typed)

    def _browse(self) -> None:
        if path := self.nav.display.browse(str(self.folder or ""), self.save_as):
            self.nav.last_folder = Path(path).parent
            self.take(Path(path), replacing=True)  # The system's dialog asks about that itself.


class OpenPage(FilesPage):
    def __init__(
        self, nav: Pages, title: str, then: Callable[[Path], object], wanted: str = ""
    ) -> None:
        super().__init__(nav, title, Field("name", _("Or type a name or a path")))
        self._then, self.wanted = then, wanted

    def take(self, path: Path, replacing: bool = False) -> None:
        def found(exists: bool) -> None:
            if not exists:
                raise FieldRefusal(self.name, _("There is no such file. Choose one from the list."))
            self.nav.close()
            self._then(path)

        self.nav.in_background(_("Looking."), lambda _unused: os.path.exists(path), found)


class FolderPage(FilesPage):
    help = (
        "Enter goes into a folder, and Backspace goes up to the one above. Use this folder "
        "chooses the one that you are in.",
        "A name or a whole path can be typed instead. If there is no such folder, it can be made.",
    )

    def __init__(
        self, nav: Pages, title: str, then: Callable[[Path], object], start: Path | None
    ) -> None:
        super().__init__(nav, title, Field("name", "Or type a folder's name or path"))
        self._then = then
        self._usual_folder, nav.last_folder = nav.last_folder, start

    def leave(self) -> None:
        """Forget the class's folder, or the next report would be saved where pupils read it."""
        self.nav.last_folder = self._usual_folder

    def commands(self) -> list[Command]:
        usual = {command.name: command for command in super().commands()}
        typed = self.name.text.strip()
        nowhere = "" if self.folder else "First go into one of the places."
        use = self._take_typed if typed else lambda: self._take_folder(self.folder or Path())
        submit = Command("submit", "Use this folder", use, "Ctrl+U", "" if typed else nowhere)
        goes_in = self.focus == "files" and self._items and self._row.is_folder
        return [
            submit._replace(hint=True),
            usual["choose"] if goes_in else submit._replace(name="choose", key="", menu=""),
            Command("new", "New folder", self._ask_name, "Ctrl+N", nowhere, hint=True),
            usual["up"],
            usual["places"],
        ]

    def take(self, path: Path, replacing: bool = False) -> None:
        """A path was typed that is no folder yet."""
        text = f"There is no folder {path}."
        confirm(self.nav, "Make it?", text, "Make the folder", partial(self._make, path))

    def _take_folder(self, typed: Path) -> None:
        self.nav.close()
        self._then(Path(os.path.abspath(typed)))

    def _ask_name(self) -> None:
        here, field = self.folder or Path(), Field("folder", "Name")
        text = f"It is made in {here}, and chosen."
        ask(self.nav, "New folder", text, field, read_folder_name, lambda n: self._make(here / n))

    def _make(self, path: Path) -> None:
        self.nav.in_background(
            "Making the folder.", lambda _unused: make_folder(path), self._take_folder
        )
