"""Choosing a file or a folder, and saving a file, which can then be opened."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from controller.pages.controls import Choice, Command, Field
from controller.pages.dialogs import Dialog, Option, choose, closing, confirm
from controller.pages.page import Pages
from controller.pages.walking import FilesPage, FolderPage, OpenPage
from controller.storage.exports import (
    CSV,
    PAGE,
    WORKBOOK,
    GuardedFolder,
    open_in_its_program,
    page_bytes,
    write_file,
)
from controller.storage.places import with_ending
from controller.storage.school.endings import file_name_for
from model.language import N_, _
from model.spreadsheet import Rows, csv_bytes
from model.xlsx import xlsx_bytes

Makers = Mapping[str, Callable[[], bytes]]  # What makes the file, by the ending of its format.

FORMAT_NAMES = {
    WORKBOOK: N_("Excel workbook (.xlsx)"),
    CSV: "CSV text (.csv)",
    PAGE: N_("Page to print (.html)"),
}


def open_file(
    nav: Pages, then: Callable[[Path], object], title: str = N_("Open a list"), wanted: str = ""
) -> None:
    nav.open(OpenPage(nav, title, then, wanted))


def choose_folder(
    nav: Pages, title: str, then: Callable[[Path], object], start: Path | None = None
) -> None:
    nav.open(FolderPage(nav, title, then, start))


def save_file(nav: Pages, title: str, name: str, make: Callable[[], bytes]) -> None:
    """Ask where to save what `make` gives, and save it. `make` runs in the background."""
    stem, ending = os.path.splitext(name)
    save_in_a_format(nav, title, stem, {ending: make})


def save_page(nav: Pages, name: str, html: Callable[[], str], title: str = "") -> None:
    """Save a page to print from a browser. `name` is any text, and has no ending."""
    title = title or "Save the page to print"
    save_file(nav, title, file_name_for(name, PAGE), lambda: page_bytes(html()))


def export_table(
    nav: Pages, title: str, name: str, rows: Callable[[], Rows], others: Makers | None = None
) -> None:
    """Save a table as a workbook or, if that is chosen, as CSV. `name` has no ending."""
    makers = {WORKBOOK: lambda: xlsx_bytes(rows()), CSV: lambda: csv_bytes(rows())}
    save_in_a_format(nav, title, name, {**makers, **(others or {})})


def save_in_a_format(nav: Pages, title: str, name: str, makers: Makers) -> None:
    """The first format is the usual one. `name` has no ending."""
    nav.open(SavePage(nav, title, name, makers))


class SavePage(FilesPage):
    def __init__(self, nav: Pages, title: str, name: str, makers: Makers) -> None:
        self._makers = makers
        self._stem, self._ending = name, next(iter(makers))
        self.save_as = name + self._ending
        super().__init__(
            nav, title, Field("name", _("File name"), self.save_as, changed=self._typed)
        )
        if len(makers) > 1:
            formats = {ending: _(FORMAT_NAMES[ending]) for ending in makers}
            self.format = Choice("format", _("Format"), formats, self._ending, self._change_format)
            self.help += (
                _(
                    "A workbook opens alike in every country, in Excel, LibreOffice or Google "
                    "Sheets. Choose CSV for a program that asks for it."
                ),
            )

    def take(self, path: Path, replacing: bool = False) -> None:
        file = path.parent / with_ending(path.name, self._ending, [*self._makers])

        def found(exists: bool) -> None:
            if exists and not (replacing and file == path):
                text = _("There is already a file called {name} in that folder.").format(
                    name=file.name
                )
                confirm(self.nav, _("Replace it?"), text, _("Replace"), partial(self._write, file))
            else:
                self._write(file)

        self.nav.in_background(_("Looking."), lambda _unused: os.path.exists(file), found)

    def _ending_of(self, name: str) -> str:
        """The ending of one of our formats, if the name has one."""
        return next((ending for ending in self._makers if name.lower().endswith(ending)), "")

    def _typed(self) -> None:
        if ending := self._ending_of(self.name.text.strip(' "')):
            self._use(ending)

    def _change_format(self, ending: str) -> None:
        name = self.name.text.strip(' "')
        if old := self._ending_of(name):
            self.name.text = name[: -len(old)] + ending
        self._use(ending)

    def _use(self, ending: str) -> None:
        self._ending, self.save_as = ending, self._stem + ending
        if self.format:
            self.format.value = ending

    def _write(self, file: Path) -> None:
        def write(_unused: object) -> GuardedFolder | None:
            try:
                write_file(file, self._makers[self._ending_of(file.name)]())
            except GuardedFolder as guarded:
                return guarded
            return None

        def done(guarded: GuardedFolder | None) -> None:
            if guarded:
                self._offer_another_folder(file, guarded)
                return
            while self in self.nav.pages:
                self.nav.close()
            _offer_to_open(self.nav, file)

        self.nav.in_background(_("Saving."), write, done)

    def _offer_another_folder(self, file: Path, guarded: GuardedFolder) -> None:
        self.name.text = file.name
        options: list[Option] = []
        if guarded.instead:
            save_there = partial(self.take, guarded.instead / file.name)
            options.append(
                (_("Save it in {folder}").format(folder=guarded.instead.name), save_there)
            )
        options.append((_("Choose another folder"), partial(self._go_to, None)))
        choose(self.nav, _("Windows guards that folder"), str(guarded), options)


def _offer_to_open(nav: Pages, file: Path) -> None:
    if file.suffix.lower() not in FORMAT_NAMES:  # Such as a hand-in, which no other program shows.
        nav.notify(_("Saved as {file}").format(file=file), stays=True)
        return

    def launch() -> None:
        nav.in_background(
            _("Opening {name}.").format(name=file.name),
            lambda _unused: open_in_its_program(file),
            told,
        )

    def told(_unused: None) -> None:
        printing = [_("Press Ctrl+P there to print it.")] if file.suffix.lower() == PAGE else []
        nav.notify(
            " ".join([_("{name} is opening in its own window.").format(name=file.name), *printing])
        )

    button = Command("open", _("Open"), closing(nav, launch), "O", once=True)
    nav.open(
        Dialog(nav, _("Saved"), _("Saved as {file}").format(file=file), [button], leave=_("Done"))
    )
