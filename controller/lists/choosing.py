"""Choosing the lists and the categories that Word Wheel draws from."""

from __future__ import annotations

from controller.library import Library, LibraryList
from controller.lists.shelf import LibraryPage, ShelfPage
from controller.pages.controls import Command, Listing
from controller.pages.page import Pages
from model.game import Refusal
from model.language import N_, _, ngettext
from model.puzzles.built_in import category_name
from model.puzzles.puzzle import Puzzle
from model.puzzles.spoilers import gives_away
from model.wording import show_number


class ChoosingPage(LibraryPage):
    title = N_("Choose puzzles")
    default = "done"
    in_english = False
    help = (
        N_("Space ticks or unticks a list or a category. Only this one unticks all the others."),
        N_("Word Wheel draws from the ticked categories of the ticked lists."),
        N_("To add a list of your own, choose Open or paste a list."),
    )

    def __init__(self, nav: Pages, library: Library) -> None:
        super().__init__(nav, library)
        columns = {_("List"): 5, _("Puzzles"): 2, _("Where"): 4}
        self.lists = Listing("lists", _("Lists"), columns, toggle=self._toggle_list)
        columns = {_("Category"): 3, _("Puzzles"): 1}
        self.categories = Listing(
            "categories", _("Categories"), columns, toggle=self._toggle_category
        )
        self._last_table = self.lists
        self.fill()

    @property
    def status(self) -> str:
        count, section = self._count, self.library.chosen_lists[0].only_section
        status = ngettext("{count} puzzle chosen.", "{count} puzzles chosen.", count)
        if section:
            status = ngettext(
                "{count} puzzle chosen, from {section} alone.",
                "{count} puzzles chosen, from {section} alone.",
                count,
            )
        return status.format(count=show_number(count), section=section)

    def describe(self) -> tuple[str, ...]:
        return (self.status,)

    def hints(self) -> list[tuple[str, str]]:
        # Translators: a verb: put a tick in its box.
        return [("Space", _("Tick"))]

    def commands(self) -> list[Command]:
        if self.focus in (self.lists.name, self.categories.name):
            self._last_table = self.lists if self.focus == self.lists.name else self.categories
        return [
            Command("done", _("Done"), self.back),
            Command("only", _("Only this one"), self._only_this, "O", hint=True),
            Command("all", _("All categories"), self._all_categories, "A", hint=True),
            Command("puzzles", _("Open or paste a list"), self._open_shelf, "P"),
        ]

    def fill(self) -> None:
        library = self.library
        lists = self._lists = library.lists
        chosen = library.chosen = {one.key for one in library.chosen_lists}
        puzzles: dict[str, list[Puzzle]] = {}
        for puzzle in (each for one in library.chosen_lists for each in one.puzzles):
            puzzles.setdefault(puzzle.category, []).append(puzzle)
        names = self._names = list(puzzles)
        if library.categories_left_out >= set(names):
            library.categories_left_out = set()
        self._count = len(library.pool())
        self.lists.fill(
            len(lists),
            lambda row: lists[row].cells,
            lambda row: lists[row].key in chosen,
        )
        self.categories.fill(
            len(names),
            lambda row: self._category_cells(names[row], puzzles[names[row]]),
            lambda row: names[row] not in library.categories_left_out,
        )

    def _category_cells(self, name: str, puzzles: list[Puzzle]) -> tuple[str, str]:
        spoiled = (gives_away(name, each.phrase, each.alphabet) for each in puzzles)
        is_answer = self.nav.lock.has_pin and all(spoiled)
        return _("(hidden)") if is_answer else category_name(name), show_number(len(puzzles))

    def _playable(self, row: int) -> LibraryList:
        one = self._lists[row]
        if not one.puzzles:
            raise Refusal(one.problem or _("{name} has no puzzles yet.").format(name=one.name))
        return one

    def _toggle_list(self, row: int) -> None:
        chosen = self.library.chosen ^ {self._playable(row).key}
        if not chosen:
            raise Refusal(_("One list has to stay ticked. Tick another first."))
        self.library.chosen, self.library.section = chosen, ""
        self.fill()

    def _toggle_category(self, row: int) -> None:
        left_out = self.library.categories_left_out ^ {self._names[row]}
        if left_out >= set(self._names):
            raise Refusal(_("One category has to stay ticked. Tick another first."))
        self.library.categories_left_out = left_out
        self.fill()

    def _only_this(self) -> None:
        if self._last_table is self.lists:
            self.library.choose(self._playable(self.lists.cursor))
        else:
            kept = self._names[self.categories.cursor]
            self.library.categories_left_out = set(self._names) - {kept}
        self.fill()
        self.nav.display.say(self.status)

    def _all_categories(self) -> None:
        self.library.categories_left_out = set()
        self.fill()
        self.nav.display.say(self.status)

    def _open_shelf(self) -> None:
        self.nav.open(ShelfPage(self.nav, self.library))
