"""A LibreOffice workbook (.ods). Unlike Excel's, its cells hold their text as it shows."""

from __future__ import annotations

from model.list_reader.formats.archive import MOST_PARTS, Archive, check_room
from model.list_reader.formats.document import Paragraph
from model.list_reader.formats.elements import Element
from model.list_reader.formats.open_document import CELLS, read_runs, repeats, style_of
from model.list_reader.formats.styles import PLAIN, Styles
from model.list_reader.formats.workbook import WorkbookTab, sheets_of
from model.list_reader.sheet import Sheet

WIDEST_SHEET = 16_384
BARE_VALUES = ("string-value", "value", "date-value", "boolean-value")


def read_ods(archive: Archive, body: Element, styles: Styles) -> list[Sheet]:
    tabs = []
    for table in body:
        if table.tag == "table":
            tab = WorkbookTab(
                archive, table.get("name"), bool(style_of(table, "table", styles).is_hidden)
            )
            tabs.append(tab)
            check_room(len(tabs), MOST_PARTS)
            if not tab.hidden:
                _Reader(archive, styles, tab).read(table)
    return sheets_of(tabs)


class _Reader:
    def __init__(self, archive: Archive, styles: Styles, tab: WorkbookTab) -> None:
        self._archive, self._styles, self._tab = archive, styles, tab
        self._column_styles: list[str] = []
        self._merges: list[tuple[int, int, int]] = []

    def read(self, table: Element) -> None:
        line = 1
        for element in table.find("table-column", "table-row"):
            if element.tag == "table-row":
                times = repeats(element, "number-rows-repeated")
                self._add_rows(element, line, times)
                line += times
            else:
                room = WIDEST_SHEET - len(self._column_styles)
                times = min(repeats(element, "number-columns-repeated"), room)
                self._column_styles += [element.get("default-cell-style-name")] * times
        for merge in self._merges:
            self._tab.merge_down(*merge)

    def _add_rows(self, row: Element, line: int, times: int) -> None:
        """A sheet may end in a million repeats of an empty row, so only text is ever repeated."""
        texts: dict[int, str] = {}
        column, all_bold = 0, True
        for cell in row.find(*CELLS):
            end = column + repeats(cell, "number-columns-repeated")
            text = self._text(cell) if cell.tag == "table-cell" else ""
            if text is None:
                self._tab.lines_without_result.append(line)
            elif text.strip():
                check_room(end, WIDEST_SHEET)
                texts |= dict.fromkeys(range(column, end), text)
                all_bold = all_bold and self._is_bold(cell, row, column)
                if spanned := cell.number("number-rows-spanned"):
                    self._merges.append((column, line, line + spanned - 1))
            column = end
        if texts:
            self._archive.expect(times, times * max(texts), times * sum(map(len, texts.values())))
            hidden = row.get("visibility", "visible") != "visible"
            for each in range(line, line + times):
                self._tab.add_row(each, texts, all_bold, hidden)

    def _is_bold(self, cell: Element, row: Element, column: int) -> bool:
        of_column = "".join(self._column_styles[column : column + 1])
        name = cell.get("style-name") or row.get("default-cell-style-name") or of_column
        return bool(self._styles[f"table-cell {name}"].is_bold)

    def _text(self, cell: Element) -> str | None:
        """None for a formula that was saved without its result."""
        lines = []
        for element in cell:
            if element.tag == "p":
                paragraph = Paragraph()
                for _ in read_runs(element, paragraph, PLAIN, self._styles):
                    pass  # A drawing is no part of the cell.
                lines.append("".join(paragraph.runs))
        if lines:
            return "\n".join(lines)
        # Programs other than LibreOffice may store only the value.
        value = next(filter(None, map(cell.get, BARE_VALUES)), "")
        return None if cell.get("formula") and not (value or cell.get("value-type")) else value
