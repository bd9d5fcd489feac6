"""The puzzle lists of this run, and which of them Word Wheel draws from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from controller.options import ReadOptions
from controller.storage.lists.kept import KeptList
from controller.storage.lists.list_edits import Edit, ListEdits
from controller.storage.store import Store
from model.language import N_, _
from model.names import first_free
from model.puzzles.built_in import built_in_list
from model.puzzles.editing import renamed, whole_list
from model.puzzles.puzzle import Puzzle, PuzzleList, Puzzles
from model.wording import counted, show_number

if TYPE_CHECKING:
    from controller.storage.lists.lab_lists import LabList, LabLists
    from model.list_reader import Reading

BUILT_IN, LAB, KEPT, OPENED = "built in", "lab", "kept", "opened"
LESSON = "lesson"
WHERE = {
    # Translators: where a list of words comes from. Kept is saved on this computer.
    BUILT_IN: N_("Comes with the game"),
    LAB: N_("In the lab's folder"),
    KEPT: N_("Kept"),
    OPENED: N_("Not kept"),
    LESSON: N_("In the lesson"),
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
    puzzles: tuple[Puzzle, ...] = ()  # A word that is in several sections is here once.
    reading: Reading | None = None  # What was made of its file, if it has one.
    data: bytes = b""  # The file itself, if it may be read again in another way.
    problem: str = ""  # Why its file gave no puzzles.
    read_options: ReadOptions = ReadOptions()
    is_new: bool = False  # The window has not yet asked about what was a guess in reading it.
    is_unnamed: bool = False  # Its name is only a label for the shelf.
    own_sections: tuple[PuzzleList, ...] = ()  # Its weeks or units, if it has several.
    only_section: str = ""  # Set in a chosen list that has been cut down to that section.

    @property
    def key(self) -> tuple[str, str]:
        return self.source, self.name

    @property
    def can_change(self) -> bool:
        return self.source in (KEPT, OPENED)

    @property
    def sections(self) -> tuple[PuzzleList, ...]:
        """A plain list is its own one section."""
        return self.own_sections or (PuzzleList(self.name, self.puzzles),)

    def with_sections(self, sections: Sequence[PuzzleList]) -> LibraryList:
        """The list with these words. A section that has none left goes."""
        left = tuple(one for one in sections if one.puzzles)
        if len(left) > 1:
            return self._replace(puzzles=whole_list(left), own_sections=left)
        return self._replace(puzzles=left[0].puzzles if left else (), own_sections=())

    def each_section(self, change: Callable[[Puzzles], Puzzles]) -> LibraryList:
        return self.with_sections([PuzzleList(name, change(old)) for name, old in self.sections])

    def as_read(self, reading: Reading) -> LibraryList:
        return self.with_sections(reading.sections)._replace(reading=reading)

    def read_with(
        self, options: ReadOptions, progress: Callable[[float], None] | None = None
    ) -> LibraryList:
        """What its file holds when it is read in this way. This blocks."""
        from controller.storage.lists.list_files import read_as

        reading = read_as(options, self.data, self.name, progress)
        return self.as_read(reading)._replace(read_options=options)

    @property
    def was_edited(self) -> bool:
        return self.reading is not None and self.sections != self.as_read(self.reading).sections

    @property
    def language(self) -> str | None:
        """None until it has a puzzle, or one is chosen."""
        return self.puzzles[0].language if self.puzzles else self.read_options.language

    def named(self, name: str) -> LibraryList:
        rename = partial(renamed, old=self.name, new=name)
        reading = self.reading
        if reading:
            as_read = self.as_read(reading).each_section(rename)
            reading = reading._replace(puzzles=as_read.puzzles, sections=as_read.sections)
        return self.each_section(rename)._replace(name=name, reading=reading, is_unnamed=False)

    def for_lessons(self, section: str = "") -> list[PuzzleList]:
        """Each section, or the one with that name. One with no name takes its lesson's title."""
        sections = self.own_sections or [("" if self.is_unnamed else self.name, self.puzzles)]
        return [
            PuzzleList(name, renamed(puzzles, self.name, name))
            for name, puzzles in sections
            if section in ("", name)
        ]

    @property
    def as_kept(self) -> KeptList:
        return KeptList(self.name, self.puzzles, self.own_sections)

    @property
    def cells(self) -> tuple[str, str, str]:
        """Its row in a table of lists."""
        name = _(self.name) if self.source == BUILT_IN else self.name
        return name, show_number(len(self.puzzles)), self.problem or self.where

    @property
    def where(self) -> str:
        """Pupils open the lab's lists too, so a guess about one is shown and not asked about."""
        sides = self.reading.sides if self.reading and self.source == LAB else None
        # Translators: a list has words and clues, and the game has guessed which are which.
        guess = _("Sides guessed.") if sides and sides.is_guess else ""
        return f"{guess} {_(WHERE[self.source])}".strip()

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
        self.section = ""  # The one to draw from, if a single list is chosen but not all of it.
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
        if len(chosen) == 1 and self.section in dict(chosen[0].own_sections):
            (section,) = chosen[0].for_lessons(self.section)
            return [chosen[0].with_sections([section])._replace(only_section=section.name)]
        return chosen or [self._built_in]

    @property
    def chosen_name(self) -> str:
        return " + ".join(
            f"{one.name}: {one.only_section}" if one.only_section else one.name
            for one in self.chosen_lists
        )

    def pool(self) -> list[Puzzle]:
        """The puzzles that a game may draw. Never empty."""
        puzzles = [puzzle for one in self.chosen_lists for puzzle in one.puzzles]
        return [
            each for each in puzzles if each.category not in self.categories_left_out
        ] or puzzles

    def choose(self, *lists: LibraryList, section: str = "") -> None:
        self.chosen, self.section = {one.key for one in lists}, section
        self.categories_left_out = set()

    def shelve(self, one: LibraryList, instead_of: LibraryList | None = None) -> LibraryList:
        """Add a list, or change one. A kept list is also saved."""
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
            one.as_kept if one and one.source == KEPT else None for one in before_and_after
        )
        if before or after:
            self._kept.add(Edit(before, after))

    def free_name(self, source: str, wanted: str) -> str:
        """`wanted`, with a number if another list from the same source has that name."""
        return first_free(wanted, lambda name: (source, name) in self._shelves)

    def open_files(self, paths: Iterable[str], read_options: ReadOptions) -> None:
        """Choose the lists that were named on the command line."""
        from controller.storage.lists.lab_lists import read_given  # It loads the list reader.

        opened = []
        for given in paths:
            name, puzzles, reading, data = read_given(given, read_options)
            one = LibraryList(
                OPENED, name, puzzles, reading, data, "", read_options, is_new=bool(reading)
            )
            one = one.as_read(reading) if reading else one
            opened.append(self.shelve(one._replace(name=self.free_name(OPENED, one.name))))
        self.choose(*opened)

    def fetch(self, progress: Callable[[float], None] | None = None) -> list[LibraryList]:
        """The kept lists and the lab's, as they are on disk now. This blocks."""
        return self.fetch_kept() + (_from_the_lab(self._lab.visit(progress)) if self._lab else [])

    def fetch_kept(self, _progress: object = None) -> list[LibraryList]:
        return [
            LibraryList(KEPT, name, puzzles, own_sections=sections)
            for name, puzzles, sections in self._kept.load()
        ]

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
        return _from_the_lab(self._lab.so_far()) if self._lab else []

    @cached_property
    def _lab(self) -> LabLists | None:
        if not self._lab_folder:
            return None
        from controller.storage.lists.lab_lists import LabLists  # It loads the list reader.

        return LabLists(self._lab_folder, self._own_folder)


def _from_the_lab(lists: list[LabList]) -> list[LibraryList]:
    return [
        LibraryList(LAB, name, data=data).as_read(reading)
        if reading
        else LibraryList(LAB, name, problem=problem)
        for name, reading, data, problem in lists
    ]
