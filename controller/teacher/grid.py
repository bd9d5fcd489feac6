"""A report as a grid with a cursor. A cell is worked out only when it is shown."""

from __future__ import annotations

import zlib
from functools import lru_cache

from model.school.items import Item
from model.school.report import Mark, Report
from model.wording import counted

MOST_TYPED = 5


class Grid:
    name = "grid"

    def __init__(self) -> None:
        self.pupils: list[str] = []
        self.items: list[Item] = []
        self.row = self.column = 0
        self.edition = 0  # How the view knows that the cells have changed.
        self.hides_names = False
        self.empty = ""  # What is shown in place of no pupils.
        self.show(Report([], []))

    @property
    def pupil(self) -> str:
        return self.pupils[self.row] if self.pupils else ""

    @property
    def is_hardest_first(self) -> bool:
        return self.items == self.report.items

    def show(self, report: Report, keep_order: bool = False) -> None:
        """The cursor stays with its pupil and, if the order is kept, with its word."""
        pupil, item = self.pupil, self.items[self.column : self.column + 1]
        self.report = report
        self.standing = lru_cache(None)(report.standing)
        self.missed = lru_cache(None)(report.missed)
        self.missed_by = lru_cache(None)(self._missed_by)
        # In the register's order, a class would know whose each row is.
        self.pupils = sorted(report.pupils, key=_scrambled) if self.hides_names else report.pupils
        before = {each: at for at, each in enumerate(self.items if keep_order else ())}
        self.items = sorted(report.items, key=lambda each: before.get(each, len(before)))
        self.edition += 1
        self.move_to(
            self.pupils.index(pupil) if pupil in self.pupils else self.row,
            self.items.index(item[0]) if keep_order and item and item[0] in self.items else 0,
        )

    def move_to(self, row: int, column: int) -> None:
        self.row = max(0, min(row, len(self.pupils) - 1))
        self.column = max(0, min(column, len(self.items) - 1))

    def label(self, row: int) -> str:
        return f"Pupil {row + 1:,}" if self.hides_names else self.pupils[row]

    def _missed_by(self, item: Item) -> str:
        """Under a column's name. "0 missed" would pass a word that nobody has tried."""
        if any(self.report.tries(pupil, item).mark is not Mark.UNTRIED for pupil in self.pupils):
            return f"{self.missed(item):,} missed"
        return "Not tried"

    def mark(self, row: int, column: int) -> Mark:
        return self.report.tries(self.pupils[row], self.items[column]).mark

    @property
    def cell(self) -> str:
        return self.cell_at(self.row, self.column)

    def cell_at(self, row: int, column: int) -> str:
        """`Ana, la mouette: missed in the last round. 3 tries on 2 days.`"""
        if not self.items:
            return self.label(row) if self.pupils else self.empty
        item = self.items[column]
        name = self.report.name_of(item)
        if not self.pupils:
            return f"{name}: not tried yet."
        tries = self.report.tries(self.pupils[row], item)
        return f"{self.label(row)}, {name}: {tries.in_words()}"

    @property
    def typed(self) -> str:
        """The wrong answers of this pupil, and the class's most common."""
        if not self.items:
            return ""
        item = self.items[self.column]
        own = list(dict.fromkeys(self.report.tries(self.pupil, item).wrong))[-MOST_TYPED:]
        parts = [f"Typed: {', '.join(own)}."] if own else []
        for typed, pupils in self.report.wrong_spellings(item)[:1]:
            if pupils > 1:
                parts.append(f"Most common in the class: {typed} ({counted(pupils, 'pupil')}).")
        return " ".join(parts)


def _scrambled(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace"))
