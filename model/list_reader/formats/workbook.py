"""What every kind of workbook comes to: a sheet of rows for each tab that holds a list."""

from __future__ import annotations

import re
from bisect import bisect_left

from model.list_reader.formats.archive import Archive
from model.list_reader.report import Remark
from model.list_reader.sheet import Row, RowLook, Sheet

UNNAMED = re.compile(
    r"(sheet|table|tabelle|tabellenblatt|tableau|tabla|tabella|tabel|feuil|feuille|hoja|foglio|blad|folha|planilha|arkusz|ark"
    r"|taul|list|munka|лист) ?\d*( \(\d+\))?",
    re.I,
)
INSTRUCTIONS = re.compile(r"read ?me|instructions|how to use|anleitung|instrucciones", re.I)
NUMBERS_CAPTION = re.compile(r"(Table|Tabelle|Tableau|Tabla|Tabella|Tabela|Tabel) \d+")
SHORTEST_NOTE = 100


class WorkbookTab:
    def __init__(self, archive: Archive, name: str, hidden: bool) -> None:
        self._archive, self.name, self.hidden = archive, name, hidden
        self.rows: list[Row] = []
        self.lines_without_result: list[int] = []

    def add_row(self, line: int, texts: dict[int, str], is_bold: bool, hidden: bool) -> None:
        """`texts` has the cells that are not empty, by their columns."""
        width = max(texts) + 2  # The empty cell at the end shows that this is a table.
        self._archive.count(1, width, sum(map(len, texts.values())))
        cells = tuple([texts.get(column, "") for column in range(width)])
        self.rows.append(
            Row(line, cells, RowLook.STRONG if is_bold else RowLook.PLAIN, hidden=hidden)
        )

    def merge_down(self, column: int, first_line: int, last_line: int) -> None:
        """A cell that is merged down several rows belongs to each of them."""
        rows = self.rows
        first = bisect_left(rows, first_line, key=lambda row: row.line)
        end = bisect_left(rows, last_line + 1, key=lambda row: row.line)
        if first < end and rows[first].line == first_line and column < len(rows[first].cells):
            text = rows[first].cells[column]
            for index in range(first + 1, end):
                cells = list(rows[index].cells)
                cells += [""] * (column + 1 - len(cells))
                cells[column] = text
                self._archive.count(0, 1 + len(cells) // 10, len(text))
                rows[index] = rows[index]._replace(cells=tuple(cells))


def sheets_of(tabs: list[WorkbookTab]) -> list[Sheet]:
    sheets = []
    for number, tab in enumerate(tabs, 1):
        sheet = Sheet([], row_word=f"Sheet {number}, row" if len(tabs) > 1 else "Row")
        if reason := _reason_to_leave_out(tab, len(tabs)):
            sheet.remarks.append(Remark(0, f"Sheet {number}", f"was left out: {reason}", tab.name))
        else:
            sheet.rows = tab.rows
            if tab.rows and NUMBERS_CAPTION.fullmatch(tab.rows[0].text):
                sheet.leave_out(sheet.rows.pop(0), "it is the table's caption")
            for line in tab.lines_without_result:
                says = "has a formula with no result: open the workbook and save it again"
                sheet.remark(line, says)
        sheets.append(sheet)
    if sum(1 for sheet in sheets if sheet.rows) > 1:
        for sheet, tab in zip(sheets, tabs, strict=True):
            # Numbers makes a tab for each table, such as "Animals - Table 1".
            words = (part for part in tab.name.split(" - ") if not UNNAMED.fullmatch(part))
            if sheet.rows and (name := " - ".join(words)):
                sheet.name = name
                sheet.findings.append("A sheet's name is the category where its rows name none.")
    return sheets


def _reason_to_leave_out(tab: WorkbookTab, tab_count: int) -> str:
    if tab.hidden:
        return "it is hidden"
    if tab_count == 1:
        return ""
    if INSTRUCTIONS.fullmatch(tab.name):
        return "it is named as instructions"
    # The summary is in the teacher's language, but it opens with a note that names both programs.
    note = tab.rows[0].text if tab.rows and tab.rows[0].filled == 1 else ""
    is_note = len(note) > SHORTEST_NOTE and "Numbers" in note and "Excel" in note
    if is_note or tab.name.lower() == "export summary":
        return "it is the summary that Numbers adds"
    return ""
