"""One list: the preview of what was read, and the place to play, set, keep and export it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from controller.library import KEPT, LAB, OPENED, Library, LibraryList
from controller.lists.editor import EditorPage
from controller.lists.rereading import Rereading
from controller.pages.controls import Command, Field
from controller.pages.dialogs import ask
from controller.pages.files import save_in_a_format
from controller.pages.page import Pages
from controller.pages.pins import unlock
from controller.pages.sheets import ask_for_sheet
from controller.storage.exports import CSV, WORKBOOK
from controller.storage.school.endings import file_name_for
from model.game import Refusal
from model.list_reader import as_csv, as_workbook
from model.names import read_list_name
from model.puzzles.editing import ListChange
from model.puzzles.puzzle import PuzzleList
from model.spelling.on_paper import sheet_of
from model.wording import counted

ONLY_A_COPY = (
    "This is a copy. For the whole lab, export it in place of the file in the lab's folder."
)


class ListPage(EditorPage):
    keeps_pin = True
    main = "play"
    help = (
        "Play starts Word Wheel with this list at once. Set up chooses teams and rounds first.",
        "Set for the class makes a lesson of it, for every pupil to practice. Spell it starts a "
        "round of spelling here.",
        "If the list has weeks or units, choose one under Section to play it or set it alone.",
        "The answers are covered in full screen, which may be a projector. Unless you have just "
        "pasted the list, they also need the teacher's PIN, if there is one.",
        "The remarks say how the list was read, and name each line that was left out. Swap sides "
        "has pupils guess the other column, Both ways has them guess each, and Read as offers "
        "every other way.",
        "Language gives the list its alphabet, so that Ñ or Ä has a key of its own. Encoding is "
        "there for a file that is not Unicode, in case its letters look wrong.",
        "A list that is not kept lasts until Lame Game closes. To edit the built-in list or one "
        "of the lab's, keep a copy first.",
        "Print a sheet makes a practice sheet, a word search, a crossword or a test.",
        "Export writes an Excel workbook or a CSV file, which Lame Game reads back the same.",
    )

    def __init__(
        self, nav: Pages, library: Library, shelved: LibraryList, is_own: bool = False
    ) -> None:
        """`is_own` if whoever is at the keyboard has just brought it, and so knows its words."""
        super().__init__(nav, needs_pin=not is_own)
        if any(page.is_the_teachers for page in nav.pages):
            self.cover.show_for_proofreading()
        self.library, self.shelved = library, shelved
        self.rereading = Rereading(nav, self.cover, lambda: self.shelved, self._reread)
        self._earlier: list[LibraryList] = []  # For undo.
        self._in_the_room = {command.name for command in nav.pages[0].commands()}
        self.focus = "play" if shelved.puzzles else "read as" if shelved.data else "add"
        self.fill()

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.shelved.name

    @property
    def status(self) -> str:  # type: ignore[override]
        one, count = self.shelved, counted(len(self.shelved.puzzles), "puzzle")
        size = f"{count} in {len(one.sections):,} sections" if one.own_sections else count
        until = ", so it goes when Lame Game closes" if one.source == OPENED else ""
        return f"{size}. {one.where}{until}."

    @property
    def sections(self) -> Sequence[PuzzleList]:
        return self.shelved.sections

    @property
    def list_language(self) -> str | None:
        return self.shelved.language

    def commands(self) -> list[Command]:
        one = self.shelved
        empty = "" if one.puzzles else "This list has no puzzles yet."
        fixed = "" if one.can_change else "This list cannot be changed here. Keep a copy first."
        keep = "Keep" if one.source == OPENED else "Rename" if one.source == KEPT else "Keep a copy"
        no_wheel, no_spelling = (
            empty if game in self._in_the_room else "This lab's lamegame.ini leaves that game out."
            for game in ("words", "spell")
        )
        set_up = partial(self._play, "words", "set up")
        return [
            Command("play", "Play", partial(self._play, "words", "start"), "P", no_wheel),
            Command("set up", "Set up a match", set_up, "M", no_wheel, hint=True),
            Command("class", "Set for the class", self._set_for_class, "C", empty, hint=True),
            Command("spell", "Spell it", partial(self._play, "spell", "start"), "I", no_spelling),
            Command(
                "keep", keep, partial(unlock, self.nav, "change lists", self._keep), "K", hint=True
            ),
            Command("export", "Export", self.cover.to_read(self._export), "X", empty),
            Command("sheet", "Print a sheet", self.cover.to_read(self._print_sheet), "T", empty),
            *self.rereading.commands(fixed),
            *self.editing_commands(bool(self._earlier), fixed),
        ]

    def fill(self) -> None:
        super().fill()
        self.remarks = self.rereading.remarks() or ("No remarks.",)

    def change(self, change: ListChange, message: str) -> None:
        self._become(self.shelved.with_sections(change.made_in(self.sections)), message)

    def undo(self) -> None:
        before, now = self._earlier.pop(), self.shelved
        if before.reading and now.reading and before.reading.columns != now.reading.columns:
            self.cover.cover_hints()
        self._become(before, "Undone.", remember=False)

    def _reread(self, changed: LibraryList, message: str) -> None:
        if changed.source != LAB:
            self._become(changed, message)
            return
        name = self.library.free_name(OPENED, changed.name.rpartition("/")[2])
        self._become(changed.named(name)._replace(source=OPENED), message)
        self.nav.notify(f"{message} {ONLY_A_COPY}", stays=True)

    def _become(self, changed: LibraryList, message: str, remember: bool = True) -> None:
        library, old = self.library, self.shelved
        if changed.key != old.key:
            self._follow(changed)
        elif remember and changed.sections != old.sections:
            self._earlier.append(old)
        self.shelved = library.shelve(changed, old if old.can_change else None)
        self.fill()
        self.nav.notify(message)
        if changed.source == KEPT:
            self.nav.in_background(message, library.fetch_kept, self._saved)

    def _follow(self, successor: LibraryList) -> None:
        """The list has a new name or place, so undo starts afresh and games draw from that one."""
        library = self.library
        if self.shelved.key in library.chosen:
            library.chosen = library.chosen - {self.shelved.key} | {successor.key}
        self._earlier.clear()
        self.shelved = successor

    def _saved(self, kept: list[LibraryList]) -> None:
        """If another window saved the list first, this page goes on with its own copy."""
        self.library.restock(kept, (KEPT,))
        mine = self.shelved
        alike = [one.name for one in kept if one.as_kept[1:] == mine.as_kept[1:]]
        if alike and mine.name not in alike:
            self._follow(mine._replace(name=alike[0]))
            self.nav.display.show()
        if news := self.library.take_news():
            self.nav.notify(news, stays=True)

    @property
    def _section_name(self) -> str:
        return self.chosen_section.name if self.chosen_section else ""

    def _play(self, game: str, then: str) -> None:
        self.library.choose(self.shelved, section=self._section_name)
        self.nav.open_alone()
        self.nav.lobby.play(game, then=then)

    def _set_for_class(self) -> None:
        self.nav.lobby.set_for_class(self.shelved, self._section_name)

    def _print_sheet(self) -> None:
        """Each section in view has a sheet of its own."""
        name, sections = self.shelved.name, self.shelved.for_lessons(self._section_name)
        language = self.nav.pupils_language
        sheets = [sheet_of(one.name or name, [one])._replace(language=language) for one in sections]
        ask_for_sheet(self.nav, self._section_name or name, sheets)

    def _keep(self) -> None:
        def named(name: str) -> None:
            self._become(self.shelved.named(name)._replace(source=KEPT), f"Kept as {name}.")

        ask_list_name(self.nav, self.library, "Keep this list", self.shelved.name, named)

    def _export(self) -> None:
        """A file holds one language, so of a list that goes both ways it has the first way."""
        whole = self.shelved
        one = whole.each_section(lambda old: tuple(p for p in old if p.language == whole.language))
        makers = {WORKBOOK: partial(as_workbook, one.puzzles), CSV: partial(as_csv, one.puzzles)}
        title = "Export the list" if one.puzzles == whole.puzzles else "Export the list, one way"
        save_in_a_format(self.nav, title, file_name_for(one.name, ""), makers)


def ask_list_name(
    nav: Pages, library: Library, title: str, wanted: str, then: Callable[[str], object]
) -> None:
    def read(typed: str) -> str:
        name = read_list_name(typed)
        if library.free_name(KEPT, name) != name:
            raise Refusal("A kept list already has that name. Choose another, or delete that one.")
        return name

    def ask_now(fetched: list[LibraryList]) -> None:
        library.restock(fetched, (KEPT,))  # Another computer may have taken a name meanwhile.
        field = Field("name", "Name of the list", library.free_name(KEPT, wanted))
        text = "A kept list is there every time Lame Game starts on this account."
        ask(nav, title, text, field, read, then)

    nav.in_background("Looking at the kept lists.", library.fetch_kept, ask_now)
