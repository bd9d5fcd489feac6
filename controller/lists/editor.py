"""The word editor: search, add, paste, edit and delete, in a whole list or one of its sections."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from controller.lists.cover import AnswerCover
from controller.lists.puzzle_form import PuzzleForm
from controller.options import ReadOptions
from controller.pages.controls import Choice, Command, Field, Listing
from controller.pages.jobs import Job, Progress
from controller.pages.page import Page, Pages, pasted
from controller.storage.disk import naming
from controller.storage.lists.list_files import playable, unless_settings
from model.list_reader import Reading
from model.puzzles.editing import (
    ListChange,
    check_fits,
    covered,
    lengths_of,
    matching,
    not_in,
    renamed,
)
from model.puzzles.puzzle import Puzzle, PuzzleList, Puzzles
from model.wording import counted

SEARCHED_AT_ONCE = 2000
WHOLE = "all"  # Among the sections, which go by their places.
MOST_REMARKS_SPOKEN = 10

Edited = tuple[tuple[Puzzle, int | None], ...]  # Each with its place in the original, unless new.


class EditorPage(Page):
    """A subclass holds the words: it gives `sections`, and can `change` them and `undo` that."""

    status = ""
    main = ""  # The command that Enter runs outside the table and the search.

    def __init__(self, nav: Pages, needs_pin: bool) -> None:
        super().__init__(nav)
        self.cover = AnswerCover(nav, self.unlocked, needs_pin)
        self.search = Field("search", "Search", changed=self._search)
        self.section = Choice("section", "Section", {WHOLE: ""}, WHOLE, self._turn_to_section)
        self.listing = Listing("puzzles", "Puzzles", {"Phrase": 5, "Category": 3, "Clue": 4})
        self.remarks: tuple[str, ...] = ()
        self._puzzles: Puzzles = ()  # Of the sections in view, one after another.
        self._places: list[int] = []  # Of those that the search has found.
        self._searching: Job | None = None

    @property
    def sections(self) -> Sequence[PuzzleList]:
        raise NotImplementedError

    def change(self, change: ListChange, message: str) -> None:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    @property
    def list_language(self) -> str | None:
        """That of a new word. With None, its letters tell."""
        return next((one.puzzles[0].language for one in self.sections if one.puzzles), None)

    @property
    def chosen_section(self) -> PuzzleList | None:
        return None if self.section.value == WHOLE else self.sections[int(self.section.value)]

    @property
    def default(self) -> str:  # type: ignore[override]
        return {"puzzles": "edit", "search": "found"}.get(self.focus, self.main)

    @property
    def board(self) -> str:
        return self._as_shown(self.listing.cursor).phrase if self._places else ""

    @property
    def language(self) -> str:
        return self._as_shown(self.listing.cursor).language if self._places else ""

    def describe(self) -> tuple[str, ...]:
        return (self.status, *self.remarks[:MOST_REMARKS_SPOKEN])

    def quotes(self) -> tuple[str, ...]:
        return self._cells(self.listing.cursor)[:1] if self._places and self.cover.showing else ()

    def editing_commands(self, can_undo: bool, fixed: str = "") -> list[Command]:
        """`fixed` is why the words cannot be changed, if they cannot."""
        no_row = fixed or ("" if self._places else "No puzzle is selected.")
        unchecked = "Show the answers first, to check the columns." if self.cover.hints_too else ""
        no_undo = "" if can_undo else "There is nothing to undo."
        change, go_to = self.cover.to_change, self.nav.focus
        return [
            self.cover.command(),
            Command("add", "Add", change(self._add), "A", fixed, hint=True),
            Command("paste", "Paste more", change(self._paste), "Ctrl+V", fixed),
            Command("edit", "Edit", change(self._edit), "E", no_row or unchecked),
            Command("delete", "Delete", change(self._delete), "Delete", no_row),
            Command("undo", "Undo", self.undo, "Ctrl+Z", no_undo),
            Command("find", "Search", partial(go_to, "search"), "Ctrl+F", hint=True),
            Command("found", "Go to the puzzles", partial(go_to, "puzzles"), menu=""),
        ]

    def unlocked(self) -> None:
        if self._searching and self.job is self._searching:  # It began while the list was locked.
            self.cancel_job()
        self.fill()

    def fill(self) -> None:
        self._take_sections()
        self._show_places(matching(self._puzzles, self.search.text, self.cover.is_unlocked))

    def _take_sections(self) -> None:
        sections, choice = self.sections, self.section
        choice.options = {WHOLE: f"All {len(sections):,} sections"}
        for place, (name, puzzles) in enumerate(sections if len(sections) > 1 else ()):
            label = f"Section {place + 1:,}" if self.cover.hints_too else name
            choice.options[str(place)] = f"{label} ({counted(len(puzzles), 'puzzle')})"
        if choice.value not in choice.options:
            choice.value = WHOLE
        in_view = [self.chosen_section] if self.chosen_section else sections
        self._puzzles = tuple(chain.from_iterable(one.puzzles for one in in_view))

    def _turn_to_section(self, _value: str) -> None:
        self._take_sections()
        self._places = []
        self.listing.fill(0, self._cells)
        self._search()

    def _search(self) -> None:
        self.listing.move_to(0)
        puzzles, text = self._puzzles, self.search.text
        if self.cover.is_unlocked or len(puzzles) <= SEARCHED_AT_ONCE:
            self._show_places(matching(puzzles, text, self.cover.is_unlocked))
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

    def _show_places(self, places: list[int]) -> None:
        self._places = places
        self.listing.empty = "Nothing matches the search." if self._puzzles else "No puzzles yet."
        self.listing.fill(len(places), self._cells)

    def _locate(self, row: int) -> tuple[int, int]:
        """The section that a row is in, and its place there."""
        place = self._places[row] if self._places else 0
        section = 0 if self.section.value == WHOLE else int(self.section.value)
        while place and place >= len(self.sections[section].puzzles):
            place -= len(self.sections[section].puzzles)
            section += 1
        return section, place

    def _as_shown(self, row: int) -> Puzzle:
        puzzle = self._puzzles[self._places[row]]
        if puzzle.category == self.title:  # It has none of its own.
            puzzle = puzzle._replace(category=self.sections[self._locate(row)[0]].name)
        return puzzle if self.cover.showing else covered(puzzle, self.cover.hints_too)

    def _cells(self, row: int) -> tuple[str, ...]:
        puzzle, shown = self._puzzles[self._places[row]], self._as_shown(row)
        return puzzle.word if self.cover.showing else lengths_of(puzzle), shown.category, shown.clue

    def _new_category(self, section: int) -> str:
        name, puzzles = self.sections[section]
        return puzzles[-1].category if puzzles and not self.cover.hints_too else name

    def _append(self, section: int, new: Puzzles, message: str) -> None:
        end = len(self.sections[section].puzzles)
        above = () if self.chosen_section else self.sections[:section]
        self.search.text = ""
        self.change(ListChange(section, end, end, new), message)
        self.listing.move_to(sum(len(one.puzzles) for one in above) + end)

    def _add(self) -> None:
        section, _ = self._locate(self.listing.cursor)
        blank = Puzzle("", self._new_category(section))
        check = partial(check_fits, self.sections[section].puzzles, None)

        def typed(puzzle: Puzzle) -> None:
            self._append(section, (puzzle,), "The puzzle was added.")

        title, language = "Add a puzzle", self.list_language
        self.nav.open(PuzzleForm(self.nav, title, "Save", blank, typed, False, check, language))

    def _edit(self) -> None:
        section, place = self._locate(self.listing.cursor)
        puzzles = self.sections[section].puzzles
        old, check = puzzles[place], partial(check_fits, puzzles, place)

        def typed(puzzle: Puzzle) -> None:
            self.change(ListChange(section, place, place + 1, (puzzle,)), "The puzzle was changed.")

        title, hidden = "Edit the puzzle", not self.cover.showing
        self.nav.open(PuzzleForm(self.nav, title, "Save", old, typed, hidden, check, old.language))

    def _paste(self) -> None:
        data, read_options = pasted(self.nav, "the words"), ReadOptions(language=self.list_language)
        section, _ = self._locate(self.listing.cursor)

        def read(_: Progress) -> Reading:
            with naming("The clipboard"):
                return playable(unless_settings(data), self.title, read_options)

        def done(reading: Reading) -> None:
            given = renamed(reading.puzzles, self.title, self._new_category(section))
            new = not_in(self.sections[section].puzzles, given)
            self._append(section, new, f"{counted(len(new), 'puzzle')} added.")
            remarks = (str(one) if self.cover.showing else one.masked for one in reading.remarks)
            self.remarks = tuple(remarks) or self.remarks

        self.nav.in_background("Reading the words.", read, done)

    def _delete(self) -> None:
        section, place = self._locate(self.listing.cursor)
        message = f"Puzzle {place + 1:,} was deleted. Ctrl+Z brings it back."
        self.change(ListChange(section, place, place + 1, ()), message)


class WordsPage(EditorPage):
    """Any words, such as a lesson's. It asks for no PIN, and hands them to `then` at the end."""

    main = "use"
    back_label = "Cancel"
    help = (
        "Edit corrects a word, and it stays the same word. One that is deleted and added is new.",
        "Nothing changes until you choose Use these words.",
    )

    def __init__(
        self, nav: Pages, title: str, words: PuzzleList, then: Callable[[Edited], object]
    ) -> None:
        super().__init__(nav, needs_pin=False)
        self.title, self.focus = title, "puzzles" if words.puzzles else "add"
        self.cover.show_for_proofreading()
        self._name, self._then, self.remarks = words.name, then, self.help
        self._versions: list[Edited] = [tuple((one, at) for at, one in enumerate(words.puzzles))]
        self._take_version()

    @property
    def sections(self) -> Sequence[PuzzleList]:
        return (self._words,)

    def commands(self) -> list[Command]:
        use = Command("use", "Use these words", self._use, "U", hint=True, once=True)
        return [use, *self.editing_commands(can_undo=len(self._versions) > 1)]

    def change(self, change: ListChange, message: str) -> None:
        old = self._versions[-1]
        origin = old[change.start][1] if change.stop > change.start else None
        new = ((puzzle, origin) for puzzle in change.new)
        self._versions.append((*old[: change.start], *new, *old[change.stop :]))
        self._take_version()
        self.nav.notify(message)

    def undo(self) -> None:
        self._versions.pop()
        self._take_version()
        self.nav.notify("Undone.")

    def _take_version(self) -> None:
        self._words = PuzzleList(self._name, tuple(puzzle for puzzle, _ in self._versions[-1]))
        self.status = f"{counted(len(self._words.puzzles), 'word')}."
        self.fill()

    def _use(self) -> None:
        self.nav.close()
        self._then(self._versions[-1])
