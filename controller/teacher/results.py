"""The Results screen: finished games, each player's bests, export and erase."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from controller.catalog import CASHIER, SPELL
from controller.pages.controls import Choice, Command, Field, Listing
from controller.pages.dialogs import confirm
from controller.pages.files import export_table
from controller.pages.page import Page, Pages
from controller.pages.pins import is_unlocked, unlock
from controller.room import Room
from controller.storage.results import FoundResults
from model.names import name_key
from model.results import Result, bests, results_table, show_score
from model.wording import counted

WATCH_SECONDS = 0.5
PERIODS = {"0": "Today", "7": "Last 7 days", "30": "Last 30 days", "all": "All time"}
VIEWS = {"games": "Every game", "bests": "Each player's best"}
COLUMNS = {
    "Player": 13,
    "Game": 12,
    "Score": 9,
    "List": 12,
    "Missed": 20,
    "Helped by": 10,
    "When": 15,
}


def results_command(nav: Pages, room: Room) -> Command:
    return Command("results", "Results of games", lambda: nav.open(ResultsPage(nav, room)), "G")


class ResultsPage(Page):
    title = "Results"
    help = (
        "Each finished game has a row for each player. Computer players have none.",
        "Missed names the puzzles that the player did not solve. Helped by says whether undo or "
        "the host's moves were used. Replay means that the same game of a class code had been "
        "begun before, so its answers may have been known.",
        "A Number Wheel score is what was won or lost, whatever the bet.",
        "Export writes the rows that are showing to an Excel workbook, or to a CSV file.",
        "If the lab has a shared results folder, the whole class is here. Nothing about a pupil "
        "is kept beyond the name that was typed and the scores.",
        "With a PIN set, a pupil sees only their own results. Show all needs the PIN.",
    )

    def __init__(self, nav: Pages, room: Room) -> None:
        super().__init__(nav)
        self._results, self._is_shared = room.results, bool(room.lab.results)
        self._pupil, self._has_class = room.pupil, bool(room.lessons)
        self.period = Choice("period", "Period", PERIODS, "30", lambda _: self._load())
        self.view = Choice("view", "Show", VIEWS, "games", lambda _: self._fill())
        self.search = Field("search", "Find a player, game or list", changed=self._fill)
        self.listing = Listing("results", "Results", COLUMNS)
        self.focus = "results"
        self._found: FoundResults | None = None
        self._rows: list[Result] = []
        self._locked = not is_unlocked(nav)

    @property
    def status(self) -> str:
        whose = " from the whole class" if self._is_shared else ""
        if self._locked:
            whose = f" for {self._pupil}" if self._pupil else ""
        return f"{counted(len(self._rows), 'result')}{whose}."

    @property
    def caution(self) -> str:
        """Why the rows may not be the whole truth."""
        if not self._found:
            return ""
        misdated = "Some are dated in the future, so a clock is wrong. They come last."
        return f"{self._found.what_is_late} {misdated if self._found.misdated else ''}".strip()

    def describe(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.status, self.caution)))

    def enter(self) -> None:
        if self._found is None:
            self._load()
        else:
            self._watch()

    def commands(self) -> list[Command]:
        hidden = self._locked and self._found and self._found.rows
        nothing = "" if self._rows or hidden else "There are no results to export."
        no_row = "" if self._rows else "No row is selected."
        export = partial(self._unlock, "export results", self._export)
        erase = partial(self._unlock, "erase results", self._ask_to_erase)
        show = partial(self._unlock, "see everybody's results", partial(self.nav.focus, "results"))
        return [
            Command("export", "Export", export, "X", nothing, hint=True),
            Command("reload", "Refresh", self._load, "R", hint=True),
            *([Command("show", "Show all", show, "S")] if self._locked else []),
            Command("delete", "Delete row", self._ask_to_delete, "Delete", no_row),
            Command("erase", "Erase all", erase),
        ]

    def _load(self) -> None:
        self.call_off()
        days = None if self.period.value == "all" else int(self.period.value)
        self.nav.in_background(
            "Reading the results.", partial(self._results.gather, days), self._show
        )

    def _show(self, found: FoundResults) -> None:
        self._found = found
        self._fill()
        self.nav.display.say(*self.describe())
        self._watch()

    def _watch(self) -> None:
        """Take in the files that were late, as they come."""

        def look() -> None:
            if self._found and self._results.late != self._found.late:
                self._show(self._results.so_far())
            else:
                self._watch()

        self.call_off()
        if self._found and self._found.late and not self.job:
            self.later(WATCH_SECONDS, look)

    def _fill(self) -> None:
        wanted = self.search.text.strip().casefold()
        loaded = self._found.rows if self._found else []
        rows = [
            row
            for row in loaded
            if not self._locked or self._is_own(row)
            if wanted in f"{row.player}\n{row.game}\n{row.list_name}".casefold()
        ]
        rows = self._rows = bests(rows) if self.view.value == "bests" else rows
        self.listing.empty = (
            "Nothing matches." if loaded else "No game was finished in this period."
        )
        if loaded and self._locked and not wanted:
            self.listing.empty = "None of these results is yours. Show all needs the teacher's PIN."
        if not loaded and self._found and self._found.late:
            self.listing.empty = "No results have come yet."
        self.listing.fill(len(rows), lambda place: self._cells(rows[place]))

    def _cells(self, row: Result) -> tuple[str, ...]:
        missed = "; ".join(row.missed)
        if self._locked and missed:
            missed = f"{len(row.missed)} (hidden)"
        return (
            row.player or "(no name)",
            row.game,
            show_score(row),
            row.list_name,
            missed,
            row.helped_by,
            row.when,
        )

    def _is_own(self, row: Result) -> bool:
        """In the class's folder, a row with no name may be anybody's."""
        is_alike = name_key(row.player) == name_key(self._pupil)
        if self._has_class and row.game_key in (SPELL, CASHIER):
            return False  # These are marks, and anybody can pick any name.
        return is_alike and (bool(self._pupil) or not self._is_shared)

    def _unlock(self, purpose: str, then: Callable[[], object]) -> None:
        """The PIN is asked for once, and holds until the page is closed."""

        def unlocked() -> None:
            self._locked = False
            self._fill()
            then()

        if self._locked:
            unlock(self.nav, purpose, unlocked)
        else:
            then()

    def _ask_to_delete(self) -> None:
        row = self._rows[self.listing.cursor]
        which = f"{row.player or 'No name'}, {row.game}, {show_score(row)}, {row.when}"
        erase = partial(self._erase, partial(self._results.erase, [row]), "The row was deleted.")
        text = f"{which}. It cannot be undone."
        ask = partial(confirm, self.nav, "Delete this row?", text, "Delete", erase)
        self._unlock("delete a result", ask)

    def _export(self) -> None:
        rows = self._rows
        export_table(self.nav, "Export results", "Lame Game results", lambda: results_table(rows))

    def _ask_to_erase(self) -> None:
        whose = "the whole class's" if self._is_shared else "all"
        text = f"This erases {whose} results, from every period. It cannot be undone."
        erase = partial(self._erase, self._results.erase_all, "All results were erased.")
        confirm(self.nav, "Erase all results?", text, "Erase", erase)

    def _erase(self, erase: Callable[[], None], news: str) -> None:
        def erased(_: None) -> None:
            self._load()
            self.nav.notify(news)

        self.call_off()
        self.nav.in_background("Erasing the results.", lambda _: erase(), erased)
