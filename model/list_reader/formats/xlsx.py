"""An Excel workbook (.xlsx)."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from functools import lru_cache

from model.game import Refusal
from model.list_reader.formats.archive import MOST_PARTS, Archive, check_room
from model.list_reader.formats.elements import DAMAGED, Element
from model.list_reader.formats.number_formats import BUILT_IN, DAY_ZERO, shown
from model.list_reader.formats.workbook import WorkbookTab, sheets_of
from model.list_reader.limits import MOST_CELLS, check_count
from model.list_reader.sheet import Sheet

ESCAPED_CHARACTER = re.compile(r"_x([0-9A-Fa-f]{4})_")
MERGED_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
STRICT_DATE = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d)?")  # In place of a count of days.
TRUE = ("1", "true")


def read_xlsx(archive: Archive, main_part: str) -> list[Sheet]:
    book, links, tabs = _Book(), archive.links(main_part), []
    parts = dict(links.values())
    book.read_styles(archive, parts.get("styles", ""))
    for string in archive.find(parts.get("sharedStrings", "xl/sharedstrings.xml"), "si"):
        book.strings.append(_string(string))
        check_count(len(book.strings), MOST_CELLS)
    for element in archive.open(main_part).find("workbookPr", "sheet"):
        if element.tag == "sheet":
            tab = WorkbookTab(
                archive, element.get("name"), element.get("state", "visible") != "visible"
            )
            tabs.append(tab)
            check_room(len(tabs), MOST_PARTS)
            kind, part = links.get(element.get("id"), ("worksheet", ""))
            if kind == "worksheet" and not tab.hidden:
                book.fill(tab, archive.open(part))
        elif element.get("date1904") in TRUE:
            book.day_zero = datetime(1904, 1, 1)
    return sheets_of(tabs)


class _Book:
    """What the worksheets share. A cell names its string and its style by their numbers."""

    def __init__(self) -> None:
        self.strings: list[str] = []
        self.day_zero = DAY_ZERO
        self._bold_styles: set[str] = set()
        self._format_codes: dict[str, str] = {}

    def read_styles(self, archive: Archive, part: str) -> None:
        codes, fonts_are_bold = dict(BUILT_IN), []
        for section in archive.find(part, "numFmts", "fonts", "cellXfs"):
            for number, each in enumerate(section):
                if each.tag == "numFmt":
                    codes[each.number("numFmtId")] = each.get("formatCode")
                elif each.tag == "font":
                    fonts_are_bold.append(any(bold.is_on() for bold in each.find("b")))
                else:
                    font = each.number("fontId")
                    if any(fonts_are_bold[font : font + 1]):
                        self._bold_styles.add(str(number))
                    self._format_codes[str(number)] = codes.get(each.number("numFmtId"), "")

    def fill(self, tab: WorkbookTab, worksheet: Element) -> None:
        line = 0
        for element in worksheet.find("row", "mergeCell"):
            if element.tag == "row":
                line = element.number("r", line + 1)
                self._add_row(tab, line, element)
            elif merged := MERGED_RANGE.fullmatch(element.get("ref")):
                tab.merge_down(_column(merged[1]), int(merged[2]), int(merged[3]))

    def _add_row(self, tab: WorkbookTab, line: int, row: Element) -> None:
        texts, column, all_bold = {}, -1, True
        for cell in row.find("c"):
            letters, style = cell.get("r").rstrip("0123456789"), cell.get("s", "0")
            column = _column(letters) if letters else column + 1
            text = self._text(cell, style)
            if text is None:
                tab.lines_without_result.append(line)
            elif text.strip():
                texts[column] = text
                all_bold = all_bold and style in self._bold_styles
        if texts:
            tab.add_row(line, texts, all_bold, row.get("hidden") in TRUE)

    def _text(self, cell: Element, style: str) -> str | None:
        """None for a formula that was saved without its result."""
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return _string(cell)
        inside = {each.tag: each.text() for each in cell.find("v", "f")}
        value = inside.get("v")
        if not value:
            return None if "f" in inside and kind != "str" else ""
        try:
            return self._shown(kind, value, style)
        except (IndexError, ValueError):
            raise Refusal(DAMAGED) from None

    def _shown(self, kind: str, value: str, style: str) -> str:
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "FALSE" if value == "0" else "TRUE"
        code = self._format_codes.get(style, "")
        if kind == "d" and code and (moment := STRICT_DATE.match(value)):
            days = (datetime.fromisoformat(moment[0]) - self.day_zero) / timedelta(days=1)
            return shown(str(days), code, self.day_zero)
        return shown(value, code, self.day_zero) if kind == "n" else value


def _string(element: Element) -> str:
    """The runs of a string, without the reading aids (rPh) that Japanese text carries."""
    runs = [(each.tag, each.text()) for each in element.find("t", "rPh")]
    text = "".join([run for tag, run in runs if tag == "t"])
    return ESCAPED_CHARACTER.sub(lambda found: chr(int(found[1], 16)), text)


@lru_cache(maxsize=256)
def _column(letters: str) -> int:
    """0 for A, 25 for Z and 26 for AA."""
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise Refusal(DAMAGED)
    return sum((ord(each) - ord("A") + 1) * 26**at for at, each in enumerate(letters[::-1])) - 1
