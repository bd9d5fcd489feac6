"""A LibreOffice document (.odt), with its tracked changes read as if accepted."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat

from model.list_reader.formats.archive import Archive
from model.list_reader.formats.document import WIDEST_TABLE, Cell, Document, Paragraph
from model.list_reader.formats.elements import Element
from model.list_reader.formats.open_document import CELLS, UNREAD, read_runs, repeats, style_of
from model.list_reader.formats.styles import Styles
from model.list_reader.sheet import RowLook, Sheet

MergedCell = tuple[Cell, int]  # A column's last cell, and how many more rows it serves.


def read_odt(archive: Archive, body: Element, styles: Styles) -> list[Sheet]:
    reader = _Reader(archive, styles)
    reader.read_blocks(body, None, 0)
    return reader.document.sheets()


class _Reader:
    def __init__(self, archive: Archive, styles: Styles) -> None:
        self.document = Document(archive)
        self._archive, self._styles = archive, styles

    def read_blocks(self, parent: Element, cell: Cell | None, level: int) -> None:
        for element in parent:
            if element.tag in ("p", "h"):
                self._read_paragraph(element, cell, level)
            elif element.tag == "table":
                self.document.add_table(self._rows(element, []))
            elif element.tag == "section" and (
                element.get("display") == "none" or element.get("is-hidden") == "true"
            ):
                self.document.note_hidden_text()
            elif element.tag not in UNREAD:
                self.read_blocks(element, cell, level + (element.tag == "list"))

    def _read_paragraph(self, element: Element, cell: Cell | None, level: int) -> None:
        style, paragraph = style_of(element, "paragraph", self._styles), Paragraph()
        paragraph.set_style(style.name or "")
        paragraph.level = max(paragraph.level, level)
        if element.tag == "h" and paragraph.look is RowLook.PLAIN:
            paragraph.look = RowLook.STRONG
        for drawing in read_runs(element, paragraph, style, self._styles):
            self.read_blocks(drawing, cell, 0)
        self.document.add_paragraph(paragraph, cell)

    def _rows(self, parent: Element, merges: list[MergedCell]) -> Iterator[tuple[list[Cell], bool]]:
        for element in parent:
            if element.tag == "table-row":
                cells = self._cells(element, merges)
                times = repeats(element, "number-rows-repeated") if any(cells) else 1
                self._archive.expect(rows=times)
                self._archive.count(cells=(times - 1) * len(cells))
                yield from repeat((cells, parent.tag == "table-header-rows"), times)
            else:
                yield from self._rows(element, merges)

    def _cells(self, row: Element, merges: list[MergedCell]) -> list[Cell]:
        cells: list[Cell] = []
        for element in row.find(*CELLS):
            cell: Cell = []
            if element.tag == "table-cell":
                self.read_blocks(element, cell, 0)
            times = min(repeats(element, "number-columns-repeated"), WIDEST_TABLE)
            self._archive.count(cells=times)
            own = (cell, repeats(element, "number-rows-spanned") - 1)
            for column in range(len(cells), len(cells) + times):
                above, rows_left = merges[column] if column < len(merges) else ([], 0)
                merges[column : column + 1] = [(above, rows_left - 1) if rows_left else own]
                cells.append(merges[column][0])
        return cells
