"""The puzzle lists of this run, and which of them Word Wheel draws from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from controller.options import ReadOptions
from controller.storage.lists.list_edits import Edit, ListEdits
from controller.storage.store import Store
from model.names import first_free
from model.puzzles.built_in import built_in_list
from model.puzzles.editing import renamed
from model.puzzles.puzzle import Puzzle, PuzzleList
from model.wording import counted

if TYPE_CHECKING:
    from controller.storage.lists.lab_lists import LabList, LabLists
    from model.list_reader import Reading

BUILT_IN, LAB, KEPT, OPENED = "built in", "lab", "kept", "opened"
LESSON = "lesson"
WHERE = {
    BUILT_IN: "Comes with the game",
    LAB: "In the lab's folder",
    KEPT: "Kept",
    OPENED: "Not kept",
    LESSON: "In the lesson",
}
# The first release's saves name a list's source by these words.
FIRST_NAMES = {
    "Comes with the game": BUILT_IN,
    "In the lab's folder": LAB,
    "Kept": KEPT,
    "Not kept": OPENED,
}


class LibraryList(NamedTuple):
    """A list, and where it came from."""

    source: str
    name: str
    puzzles: tuple[Puzzle, ...]
    reading: Reading | None = None  # What was made of its file, if it has one.
    data: bytes = b""  # The file itself, if it may be read again in another way.
    problem: str = ""  # Why its file gave no puzzles.
    way: ReadOptions = ReadOptions()
    is_new: bool = False  # The window has not yet asked about what was a guess in reading it.
    is_unnamed: bool = False  # Its name is only a label for the shelf.

    @property
    def key(self) -> tuple[str, str]:
        return self.source, self.name

    @property
    def can_change(self) -> bool:
        return self.source in (KEPT, OPENED)

    @property
    def was_edited(self) -> bool:
        return self.reading is not None and self.puzzles != self.reading.puzzles

    @property
    def language(self) -> str | None:
        """None until it has a puzzle, or one is chosen."""
        return self.puzzles[0].language if self.puzzles else self.way.language

    def named(self, name: str) -> LibraryList:
        if name == self.name:
            return self._replace(is_unnamed=False)
        puzzles, reading = renamed(self.puzzles, self.name, name), self.reading
        if reading:
            as_read = renamed(reading.puzzles, self.name, name) if self.was_edited else puzzles
            reading = reading._replace(puzzles=as_read)
        return self._replace(name=name, puzzles=puzzles, reading=reading, is_unnamed=False)

    @property
    def for_a_lesson(self) -> PuzzleList:
        """With an empty name if it has none of its own, so that it takes the lesson's."""
        name = "" if self.is_unnamed else self.name
        return PuzzleList(name, renamed(self.puzzles, self.name, name))

    @property
    def cells(self) -> tuple[str, str, str]:
        """Its row in a table of lists."""
        return self.name, f"{len(self.puzzles):,}", self.problem or self.where

    @property
    def where(self) -> str:
        """Pupils open the lab's lists too, so a guess about one is shown and not asked about."""
        sides = self.reading.sides if self.reading and self.source == LAB else None
        return ("Sides guessed. " if sides and sides.is_guess else "") + WHERE[self.source]

    @property
    def headline(self) -> str:
        """How reading its file went, in a line."""
        news = f"{self.name}: {counted(len(self.puzzles), 'puzzle')} for Word Wheel."
        if self.has_remarks:
            news += " There are remarks on how it was read, under Puzzles."
        return news

    @property
    def has_remarks(self) -> bool:
        return bool(self.reading and (self.reading.remarks or self.reading.guessed))

    def remarks(self, masked: bool) -> tuple[str, ...]:
        if not self.reading:
            return ()
        remarks = self.reading.remarks
        return (self.reading.layout, *(each.masked if masked else str(each) for each in remarks))


class Library:
    def __init__(
        self,
        store: Store,
        lab_folder: Path | None,
        language: str | None = None,
        set_lists: Sequence[PuzzleList] = (),
    ) -> None:
        """`set_lists` are a lesson's, which has a library of its own."""
        self.language = language  # Of the lists that are opened in the window, if it was given.
        self._kept = ListEdits(store)
        self._own_folder = store.folder
        self._lab_folder = lab_folder
        self._built_in = LibraryList(BUILT_IN, *built_in_list())
        self._shelves = {self._built_in.key: self._built_in}
        self.chosen = {self._built_in.key}
        self.categories_left_out: set[str] = set()
        if set_lists:
            self.choose(*(self.shelve(LibraryList(LESSON, *one)) for one in set_lists))

    @property
    def lists(self) -> list[LibraryList]:
        """A lesson's stay in the teacher's order."""
        order = (LESSON, OPENED, LAB, KEPT, BUILT_IN)
        return sorted(
            self._shelves.values(),
            key=lambda one: (order.index(one.source), one.name.casefold() * (one.source != LESSON)),
        )

    @property
    def chosen_lists(self) -> list[LibraryList]:
        """Never empty: when the chosen lists are gone, the built-in one stands in."""
        chosen = [one for one in self.lists if one.key in self.chosen and one.puzzles]
        return chosen or [self._built_in]

    @property
    def chosen_name(self) -> str:
        return " + ".join(one.name for one in self.chosen_lists)

    def pool(self) -> list[Puzzle]:
        """The puzzles that a game may draw. Never empty."""
        puzzles = [puzzle for one in self.chosen_lists for puzzle in one.puzzles]
        return [
            each for each in puzzles if each.category not in self.categories_left_out
        ] or puzzles

    def choose(self, *lists: LibraryList) -> None:
        self.chosen = {one.key for one in lists}
        self.categories_left_out = set()

    def shelve(self, one: LibraryList, instead_of: LibraryList | None = None) -> LibraryList:
        """Add a list, or change one. For a kept list, only the difference reaches the disk."""
        if instead_of:
            self._shelves.pop(instead_of.key, None)
        self._shelves[one.key] = one
        self._store_edit(instead_of, one)
        return one

    def remove(self, one: LibraryList) -> None:
        self._shelves.pop(one.key, None)
        self._store_edit(one, None)

    def _store_edit(self, *before_and_after: LibraryList | None) -> None:
        before, after = (
            PuzzleList(one.name, one.puzzles) if one and one.source == KEPT else None
            for one in before_and_after
        )
        if before or after:
            self._kept.add(Edit(before, after))

    def find(self, key: tuple[str, str]) -> LibraryList | None:
        return self._shelves.get(key)

    def free_name(self, source: str, wanted: str) -> str:
        """`wanted`, with a number if another list from the same source has that name."""
        return first_free(wanted, lambda name: (source, name) in self._shelves)

    def open_files(self, paths: Iterable[str], way: ReadOptions) -> None:
        """Choose the lists that were named on the command line."""
        from controller.storage.lists.lab_lists import read_given  # It loads the list reader.

        opened = []
        for given in paths:
            name, puzzles, reading, data = read_given(given, way)
            one = LibraryList(OPENED, name, puzzles, reading, data, "", way, is_new=bool(reading))
            opened.append(self.shelve(one._replace(name=self.free_name(OPENED, one.name))))
        self.choose(*opened)

    def fetch(self, progress: Callable[[float], None] | None = None) -> list[LibraryList]:
        """The kept lists and the lab's, as they are on disk now. This blocks."""
        return self.fetch_kept() + (_shelved(self._lab.visit(progress)) if self._lab else [])

    def fetch_kept(self, _progress: object = None) -> list[LibraryList]:
        return [LibraryList(KEPT, *one) for one in self._kept.load()]

    def restock(self, fetched: list[LibraryList], sources: tuple[str, ...] = (KEPT, LAB)) -> None:
        """Put what was fetched in the place of all the lists from those sources."""
        others = [one for one in self._shelves.values() if one.source not in sources]
        self._shelves = {one.key: one for one in others + fetched}

    def take_news(self) -> str:
        """What fetching found of edits that clashed with another window's."""
        return " ".join(self._kept.take_news())

    @property
    def is_waiting(self) -> bool:
        """Whether some of the lab's files had not answered when they were last fetched."""
        return self._lab is not None and self._lab.is_waiting

    def fetch_late(self, _progress: object = None) -> list[LibraryList]:
        """The lab's lists, with those that have come since `fetch`."""
        return _shelved(self._lab.so_far()) if self._lab else []

    @cached_property
    def _lab(self) -> LabLists | None:
        if not self._lab_folder:
            return None
        from controller.storage.lists.lab_lists import LabLists  # It loads the list reader.

        return LabLists(self._lab_folder, self._own_folder)


def _shelved(lists: list[LabList]) -> list[LibraryList]:
    return [
        LibraryList(LAB, name, reading.puzzles if reading else (), reading, data, problem)
        for name, reading, data, problem in lists
    ]
