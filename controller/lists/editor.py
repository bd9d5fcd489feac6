"""One list: the preview of what was read, and the place to search, edit, keep and export it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.library import KEPT, LAB, OPENED, Library, LibraryList
from controller.lists.cover import Cover
from controller.lists.puzzle_form import PuzzleForm
from controller.lists.rereading import Rereading
from controller.pages.controls import Command, Field, Listing
from controller.pages.dialogs import ask
from controller.pages.files import save_in_a_format
from controller.pages.jobs import Job, Progress
from controller.pages.page import Page, Pages
from controller.pages.sheets import ask_for_sheet
from controller.storage.exports import CSV, WORKBOOK
from controller.storage.school.endings import file_name_for
from model.game import Refusal
from model.list_reader import as_csv, as_workbook
from model.names import read_list_name
from model.puzzles.editing import covered, lengths_of, matching, with_puzzle
from model.puzzles.puzzle import Puzzle
from model.spelling.on_paper import sheet_of
from model.wording import counted

SEARCHED_AT_ONCE = 2000
ONLY_A_COPY = (
    "This is a copy. For the whole lab, export it in place of the file in the lab's folder."
)


class ListPage(Page):
    keeps_pin = True
    help = (
        "Play starts Word Wheel with this list at once. Set up chooses teams and rounds first.",
        "Set for the class makes a lesson of it, for every pupil to practice. Spell it starts a "
        "round of spelling here.",
        "The answers stay covered until you ask, since the screen may be on a projector.",
        "The remarks say how the list was read, and name each line that was left out. Swap sides "
        "has pupils guess the other column, and Read as offers every other way. All three columns "
        "are then covered until you show the answers.",
        "Language gives the list its alphabet, so that Ñ or Ä has a key of its own. Encoding is "
        "there for a file that is not Unicode, in case its letters look wrong.",
        "A list that is not kept lasts until Lame Game closes. To edit the built-in list or one "
        "of the lab's, keep a copy first.",
        "Print a sheet makes a practice sheet, a word search, a crossword or a test.",
        "Export writes an Excel workbook or a CSV file, which Lame Game reads back the same.",
    )

    def __init__(self, nav: Pages, library: Library, shelved: LibraryList) -> None:
        super().__init__(nav)
        self.library, self.shelved = library, shelved
        self.cover = Cover(nav, self.unlocked)
        self.rereading = Rereading(nav, self.cover, lambda: self.shelved, self._reread)
        self.search = Field("search", "Search", changed=self._search)
        self.listing = Listing("puzzles", "Puzzles", {"Phrase": 5, "Category": 3, "Clue": 4})
        self._changes: list[tuple[LibraryList, LibraryList]] = []  # Before and after, for undo.
        self._places: list[int] = []
        self._searching: Job | None = None
        self._in_the_room = {command.name for command in nav.pages[0].commands()}
        self.focus = "play" if shelved.puzzles else "read as" if shelved.data else "add"
        self._fill()

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.shelved.name

    @property
    def default(self) -> str:  # type: ignore[override]
        return {"puzzles": "edit", "search": "found"}.get(self.focus, "play")

    @property
    def status(self) -> str:
        until = ", so it goes when Lame Game closes" if self.shelved.source == OPENED else ""
        return f"{counted(len(self.shelved.puzzles), 'puzzle')}. {self.shelved.where}{until}."

    @property
    def board(self) -> str:
        return self._as_shown(self.listing.cursor).phrase if self._places else ""

    def describe(self) -> tuple[str, ...]:
        return (self.status, *self.remarks[:10])

    @property
    def language(self) -> str:
        return self._as_shown(self.listing.cursor).language if self._places else ""

    def quotes(self) -> tuple[str, ...]:
        return self._cells(self.listing.cursor)[:1] if self._places and self.cover.showing else ()

    def commands(self) -> list[Command]:
        one = self.shelved
        empty = "" if one.puzzles else "This list has no puzzles yet."
        fixed = "" if one.can_change else "This list cannot be changed here. Keep a copy first."
        no_row = fixed or ("" if self._places else "No puzzle is selected.")
        change, read = self.cover.to_change, self.cover.to_read
        unchecked = "Show the answers first, to check the columns." if self.cover.hints_too else ""
        keep = "Keep" if one.source == OPENED else "Rename" if one.source == KEPT else "Keep a copy"
        no_wheel, no_spelling = (
            empty if game in self._in_the_room else "This lab's lamegame.ini leaves that game out."
            for game in ("words", "spell")
        )
        return [
            Command("play", "Play", partial(self._play, True), "P", no_wheel),
            Command(
                "set up", "Set up a match", partial(self._play, False), "M", no_wheel, hint=True
            ),
            Command("class", "Set for the class", self._set_for_class, "C", empty, hint=True),
            Command("spell", "Spell it", self._spell, "I", no_spelling),
            Command("keep", keep, change(self._keep), "K", hint=True),
            self.cover.command(),
            Command("export", "Export", read(self._export), "X", empty),
            Command("sheet", "Print a sheet", read(self._print_sheet), "T", empty),
            *self.rereading.commands(fixed),
            Command("add", "Add", change(partial(self._edit, None)), "A", fixed, hint=True),
            Command("edit", "Edit", change(self._edit_current), "E", no_row or unchecked),
            Command("delete", "Delete", change(self._delete), "Delete", no_row),
            Command(
                "undo",
                "Undo",
                self._undo,
                "Ctrl+Z",
                "" if self._changes else "There is nothing to undo.",
            ),
            Command("find", "Search", partial(self.nav.focus, "search"), "Ctrl+F", hint=True),
            Command("found", "Go to the puzzles", partial(self.nav.focus, "puzzles"), menu=""),
        ]

    def unlocked(self) -> None:
        if self._searching and self.job is self._searching:  # It began while the list was locked.
            self.cancel_job()
        self._fill()

    def _as_shown(self, row: int) -> Puzzle:
        puzzle = self.shelved.puzzles[self._places[row]]
        return puzzle if self.cover.showing else covered(puzzle, self.cover.hints_too)

    def _cells(self, row: int) -> tuple[str, ...]:
        puzzle, shown = self.shelved.puzzles[self._places[row]], self._as_shown(row)
        return puzzle.word if self.cover.showing else lengths_of(puzzle), shown.category, shown.clue

    def _search(self) -> None:
        self.listing.move_to(0)
        puzzles, text = self.shelved.puzzles, self.search.text
        if self.cover.is_unlocked or len(puzzles) <= SEARCHED_AT_ONCE:
            self._fill()
            return

        def search(progress: Progress) -> list[int]:
            """Telling which clues are hidden is too slow to do between two keys."""
            places: list[int] = []
            for first in range(0, len(puzzles), SEARCHED_AT_ONCE):
                progress(first / len(puzzles))
                some = puzzles[first : first + SEARCHED_AT_ONCE]
                places += (first + place for place in matching(some, text, unlocked=False))
            return places

        self.nav.in_background("Searching.", search, self._show_places)
        self._searching = self.job

    def _fill(self) -> None:
        self._show_places(matching(self.shelved.puzzles, self.search.text, self.cover.is_unlocked))

    def _show_places(self, places: list[int]) -> None:
        self._places = places
        nothing = "Nothing matches the search." if self.shelved.puzzles else "No puzzles yet."
        self.listing.empty = nothing
        self.listing.fill(len(self._places), self._cells)
        self.remarks = self.rereading.remarks() or ("No remarks.",)

    def _reread(self, changed: LibraryList, message: str) -> None:
        if changed.source != LAB:
            self._become(changed, message)
            return
        name = self.library.free_name(OPENED, changed.name.rpartition("/")[2])
        self._become(changed.named(name)._replace(source=OPENED), message)
        self.nav.notify(f"{message} {ONLY_A_COPY}", stays=True)

    def _become(self, changed: LibraryList, message: str, remember: bool = True) -> None:
        library = self.library
        if changed.key != self.shelved.key:
            if self.shelved.key in library.chosen:
                library.chosen = library.chosen - {self.shelved.key} | {changed.key}
            self._changes.clear()
        elif remember and changed.puzzles != self.shelved.puzzles:
            self._changes.append((self.shelved, changed))
        self.shelved = library.shelve(changed, self.shelved if self.shelved.can_change else None)
        self._fill()
        self.nav.notify(message)
        if changed.source == KEPT:
            self.nav.in_background(message, library.fetch_kept, self._catch_up)

    def _catch_up(self, kept: list[LibraryList]) -> None:
        """If another window saved the list first, this page goes on with its own copy."""
        library, mine = self.library, self.shelved
        library.restock(kept, (KEPT,))
        alike = [one for one in kept if one.puzzles == mine.puzzles]
        if alike and mine.key not in (one.key for one in alike):
            self.shelved = mine._replace(name=alike[0].name)
            self._changes.clear()
            self.nav.display.show()
        if news := library.take_news():
            self.nav.notify(news, stays=True)

    def _play(self, at_once: bool) -> None:
        self.library.choose(self.shelved)
        self.nav.open_alone()
        self.nav.lobby.play("words", then="start" if at_once else "set up")

    def _spell(self) -> None:
        self.library.choose(self.shelved)
        self.nav.open_alone()
        self.nav.lobby.play("spell", then="start")

    def _set_for_class(self) -> None:
        self.nav.lobby.set_for_class([self.shelved.for_a_lesson])

    def _keep(self) -> None:
        def named(name: str) -> None:
            self._become(self.shelved.named(name)._replace(source=KEPT), f"Kept as {name}.")

        ask_list_name(self.nav, self.library, "Keep this list", self.shelved.name, named)

    def _print_sheet(self) -> None:
        name = self.shelved.name
        ask_for_sheet(self.nav, name, [sheet_of(name, [self.shelved.for_a_lesson])])

    def _export(self) -> None:
        name = file_name_for(self.shelved.name, "")
        puzzles = self.shelved.puzzles
        makers = {WORKBOOK: partial(as_workbook, puzzles), CSV: partial(as_csv, puzzles)}
        save_in_a_format(self.nav, "Export the list", name, makers)

    def _edit_current(self) -> None:
        self._edit(self._places[self.listing.cursor])

    def _edit(self, place: int | None) -> None:
        puzzles = self.shelved.puzzles
        blank = Puzzle(
            "", puzzles[-1].category if puzzles and not self.cover.hints_too else self.title
        )

        def checked(puzzle: Puzzle) -> tuple[Puzzle, ...]:
            return with_puzzle(
                puzzles, place, puzzle._replace(category=puzzle.category or self.title)
            )

        def typed(puzzle: Puzzle) -> None:
            done = "added" if place is None else "changed"
            if place is None:
                self.search.text = ""
            self._become(self.shelved._replace(puzzles=checked(puzzle)), f"The puzzle was {done}.")
            if place is None:
                self.listing.move_to(self.listing.count - 1)

        title, first = (
            ("Add a puzzle", blank) if place is None else ("Edit the puzzle", puzzles[place])
        )
        hidden = place is not None and not self.cover.showing
        language = self.shelved.language
        self.nav.open(PuzzleForm(self.nav, title, "Save", first, typed, hidden, checked, language))

    def _delete(self) -> None:
        place, puzzles = self._places[self.listing.cursor], self.shelved.puzzles
        left = self.shelved._replace(puzzles=puzzles[:place] + puzzles[place + 1 :])
        self._become(left, f"Puzzle {place + 1:,} was deleted. Ctrl+Z brings it back.")

    def _undo(self) -> None:
        before, after = self._changes.pop()
        if before.reading and after.reading and before.reading.columns != after.reading.columns:
            self.cover.cover_hints()
        self._become(before, "Undone.", remember=False)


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
