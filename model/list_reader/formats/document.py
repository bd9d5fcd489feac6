"""What every kind of document comes to: a sheet for each table, and for the text between.

Each paragraph, line break and table row counts as a line.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import zip_longest

from model.list_reader.formats.archive import Archive
from model.list_reader.formats.styles import Style
from model.list_reader.sheet import Row, RowLook, Sheet, is_sentence, is_wordy

MOST_LINES_ABOVE_A_TABLE = 4
WIDEST_TABLE = 63
LIST_STYLE = re.compile(r"list ?(?:bullet|number) ?(\d?)")

Cell = list[Row]  # Its lines.


@dataclass
class Paragraph:
    runs: list[str] = field(default_factory=list)
    look: RowLook = RowLook.PLAIN
    level: int = 0
    all_bold: bool = True
    has_hidden_text: bool = False
    is_hidden: bool = False

    def set_style(self, name: str) -> None:
        """The names of the usual styles are stored in English, whatever the writer's language."""
        name = name.lower()
        if name in ("title", "subtitle"):
            self.look = RowLook.TITLE
        elif name.startswith("heading"):
            self.look = RowLook.STRONG
        elif listed := LIST_STYLE.fullmatch(name):
            self.level = int(listed[1] or 1)

    def add(self, text: str, style: Style) -> None:
        if not style.is_hidden:
            self.runs.append(text)
            self.all_bold = self.all_bold and (style.is_bold or not text.strip())
        elif text.strip():
            self.has_hidden_text = True


class Document:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._sheets = [Sheet([])]
        self._line = 0
        self._lines_with_hidden_text: set[int] = set()

    def note_hidden_text(self) -> None:
        self._lines_with_hidden_text.add(self._line + 1)

    def add_paragraph(self, paragraph: Paragraph, cell: Cell | None) -> None:
        if paragraph.has_hidden_text or paragraph.is_hidden:
            self.note_hidden_text()
        look = paragraph.look
        if look is RowLook.PLAIN and paragraph.all_bold and not paragraph.level:
            look = RowLook.STRONG
        lines = self._sheets[-1].rows if cell is None else cell
        for text in "".join(paragraph.runs).split("\n"):
            self._line += cell is None
            if text.strip() and not paragraph.is_hidden:
                self._archive.count(rows=int(cell is None), cells=1)
                lines.append(Row(self._line, (text,), look, paragraph.level))

    def add_table(self, rows: Iterable[tuple[list[Cell], bool]]) -> None:
        """Each row comes with whether it is a header. The few lines above go with the table."""
        before, above = self._sheets[-1].rows, []
        is_list = _is_a_list_too(before)
        while before and (not is_list or before[-1].look is not RowLook.PLAIN):
            row = before.pop()
            above.append(row.looking(RowLook.ASIDE) if row.look is RowLook.PLAIN else row)
        self._sheets.append(Sheet(above[::-1]))
        for cells, is_header in rows:
            self._line += 1
            if any(cells):
                self._add_row(cells, is_header)
        self._sheets.append(Sheet([]))

    def sheets(self) -> list[Sheet]:
        *others, last = self._sheets
        rows = last.rows
        if others and not _is_a_list_too(rows) and all(is_sentence(row.text) for row in rows):
            last.rows = [row.looking(RowLook.ASIDE) for row in rows]
        sheets = [sheet for sheet in self._sheets if sheet.rows]
        lists = sum(any(row.look is RowLook.PLAIN for row in sheet.rows) for sheet in sheets)
        for sheet in sheets:
            sheet.is_one_of_several = lists > 1
        for line in self._lines_with_hidden_text if sheets else ():
            sheets[0].remark(line, "has hidden text, which was left out")
        return sheets

    def _add_row(self, cells: list[Cell], is_header: bool) -> None:
        texts = [[line.text for line in cell] for cell in cells]
        if not any(map(_is_list, cells)):
            texts = [[" ".join(cell)] for cell in texts]
        tops = [cell[0] for cell in cells if cell]
        strong = is_header or all(line.look is not RowLook.PLAIN for line in tops)
        level = int(len(tops) > 1 and all(line.level for line in tops))
        for row in zip_longest(*texts, [""], fillvalue=""):
            self._archive.count(1, len(row) // 10, sum(map(len, row)))
            look = RowLook.STRONG if strong else RowLook.PLAIN
            self._sheets[-1].rows.append(Row(self._line, row, look, level))
            strong = False


def _is_a_list_too(rows: list[Row]) -> bool:
    """Whether the text beside a table is more than a title and instructions."""
    return len(rows) > MOST_LINES_ABOVE_A_TABLE or any(
        row.level or row.text[0].islower() for row in rows
    )


def _is_list(cell: Cell) -> bool:
    """Whether a cell's lines are separate items rather than one text that runs on."""
    several = len(cell) > 2 or (len(cell) == 2 and cell[1].level > 0)
    return several and not any(is_wordy(line.text) for line in cell)
