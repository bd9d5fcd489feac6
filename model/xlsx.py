"""A table as an Excel workbook (.xlsx), which is a zip archive of a few XML files.

Unlike CSV it says what each cell is, so it opens alike in every country: a number is a number
whatever the decimal mark, and text is never taken for a formula or a date.
"""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from html import escape

from model.game import Refusal
from model.names import first_free
from model.spreadsheet import Cell, Heading, Number, Rows, When

MOST_ROWS, LONGEST_CELL = 1_048_576, 32_767  # Excel's own limits.
NARROWEST, WIDEST = 8, 60  # Of a column, in characters.
DAY_ZERO = datetime(1899, 12, 30)
FIRST_DAY = datetime(1900, 3, 1)  # Before it, Excel counts a leap day that never was.
TEXT, DAY_AND_TIME = "@", r"yyyy\-mm\-dd\ hh:mm"
BUILT_IN_FORMATS = {"General": 0, "0": 1, "0.00": 2, "0%": 9, "0.00%": 10, TEXT: 49}
FIRST_OWN_FORMAT = 164
# What XML cannot hold is written as _x0001_, and so is the underscore of text that looks so.
NEEDS_A_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")

SCHEMAS = "http://schemas.openxmlformats.org"
MAIN = f'xmlns="{SCHEMAS}/spreadsheetml/2006/main"'
LINKS = f"{SCHEMAS}/officeDocument/2006/relationships"
LONGEST_SHEET_NAME = 31
NOT_IN_A_SHEET_NAME = re.compile(r"[][:*?/\\\x00-\x1f\ufffe\uffff]")

Parts = Mapping[str, str]  # The path of each file in the archive, with its kind.


def xlsx_bytes(rows: Rows) -> bytes:
    """A workbook of one sheet."""
    return workbook_bytes({"Sheet1": rows})


def workbook_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """Each sheet is given under its name. The same rows always give the same bytes."""
    if any(len(rows) > MOST_ROWS for rows in sheets.values()):
        raise Refusal(f"A workbook holds at most {MOST_ROWS:,} rows. Save it as CSV.")
    cells = _Cells()
    paths = {f"worksheets/sheet{n}.xml": rows for n, rows in enumerate(sheets.values(), 1)}
    parts = dict.fromkeys(paths, "worksheet")
    parts |= {"styles.xml": "styles", "sharedStrings.xml": "sharedStrings"}
    tabs = "".join(
        f'<sheet name="{escape(name)}" sheetId="{n}" r:id="rId{n}"/>'
        for n, name in enumerate(_sheet_names(sheets), 1)
    )
    files = {
        "[Content_Types].xml": _content_types(parts),
        "_rels/.rels": _links({"xl/workbook.xml": "officeDocument"}),
        "xl/workbook.xml": (
            f'<workbook {MAIN} xmlns:r="{LINKS}"><bookViews><workbookView/></bookViews>'
            f"<sheets>{tabs}</sheets></workbook>"
        ),
        "xl/_rels/workbook.xml.rels": _links(parts),
        **{f"xl/{path}": _worksheet(rows, cells) for path, rows in paths.items()},
        "xl/styles.xml": cells.styles(),
        "xl/sharedStrings.xml": cells.strings(),
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, xml in files.items():
            text = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}'
            content = text.encode(errors="replace")
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


class _Cells:
    """Writes cells, and gathers the strings and the styles that they refer to by number."""

    def __init__(self) -> None:
        self._strings: dict[str, int] = {}
        self._styles = {("General", False): 0}  # A number format, and whether it is bold.

    def xml(self, place: str, cell: Cell) -> str:
        kind, (value, form) = "n", _as_number(cell)
        if form == TEXT:
            if len(value) > LONGEST_CELL:
                raise Refusal(f"Cell {place} is too long for a workbook. Save it as CSV.")
            kind, value = "s", str(self._strings.setdefault(value, len(self._strings)))
        style = self._styles.setdefault((form, isinstance(cell, Heading)), len(self._styles))
        return f'<c r="{place}" s="{style}" t="{kind}"><v>{value}</v></c>'

    def strings(self) -> str:
        coded = (NEEDS_A_CODE.sub(lambda it: f"_x{ord(it[0]):04X}_", s) for s in self._strings)
        items = (f'<si><t xml:space="preserve">{escape(s, quote=False)}</t></si>' for s in coded)
        return f"<sst {MAIN}>{''.join(items)}</sst>"

    def styles(self) -> str:
        forms = dict.fromkeys(form for form, _ in self._styles if form not in BUILT_IN_FORMATS)
        own = {form: number for number, form in enumerate(forms, FIRST_OWN_FORMAT)}
        numbers = BUILT_IN_FORMATS | own
        font = '<font>{}<sz val="11"/><name val="Calibri"/></font>'
        fill = '<fill><patternFill patternType="{}"/></fill>'
        style = '<xf numFmtId="{}" fontId="{:d}" fillId="0" borderId="0"{}/>'
        applied = ' xfId="0" applyNumberFormat="1" applyFont="1"'
        sections = {
            "numFmts": [f'<numFmt numFmtId="{n}" formatCode="{form}"/>' for form, n in own.items()],
            "fonts": [font.format(""), font.format("<b/>")],
            "fills": [fill.format("none"), fill.format("gray125")],  # Excel expects these two.
            "borders": ["<border><left/><right/><top/><bottom/><diagonal/></border>"],
            "cellStyleXfs": [style.format(0, False, "")],
            "cellXfs": [style.format(numbers[form], bold, applied) for form, bold in self._styles],
            "cellStyles": ['<cellStyle name="Normal" xfId="0" builtinId="0"/>'],
        }
        body = "".join(
            f'<{tag} count="{len(items)}">{"".join(items)}</{tag}>'
            for tag, items in sections.items()
            if items
        )
        return f"<styleSheet {MAIN}>{body}</styleSheet>"


def _as_number(cell: Cell) -> tuple[str, str]:
    """What is stored of a cell, and the format that shows it. That is TEXT for no number."""
    if isinstance(cell, int):
        return str(cell), "0"
    if isinstance(cell, Number):
        digits, percent, _ = cell.partition("%")
        form = "0" + re.sub("[0-9]", "0", digits.lstrip("-0123456789")) + percent
        return digits + ("E-2" if percent else ""), form
    if isinstance(cell, When):
        try:
            moment = datetime.fromisoformat(cell).replace(tzinfo=None)
        except ValueError:
            return cell, TEXT
        if moment >= FIRST_DAY:
            return str((moment - DAY_ZERO) / timedelta(days=1)), DAY_AND_TIME
    return cell, TEXT


def _worksheet(rows: Rows, cells: _Cells) -> str:
    widths = [NARROWEST] * max([1, *map(len, rows)])
    letters = [_column_letters(column) for column in range(len(widths))]
    lines = []
    for number, row in enumerate(rows, 1):
        line = ""
        for column, cell in enumerate(row):
            if cell != "":
                line += cells.xml(f"{letters[column]}{number}", cell)
            if len(row) > 1:  # A title alone in its row runs on into the next columns.
                widths[column] = max(widths[column], len(str(cell)))
        lines.append(f'<row r="{number}">{line}</row>')
    # A date or a number that does not fit its column shows as ####, and capitals are wide.
    columns = "".join(
        f'<col min="{n}" max="{n}" width="{min(width * 1.2 + 2, WIDEST):.0f}" customWidth="1"/>'
        for n, width in enumerate(widths, 1)
    )
    has_headings = rows and len(rows[0]) > 1 and isinstance(rows[0][0], Heading)
    frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
    view = f'<sheetView workbookViewId="0">{frozen if has_headings else ""}</sheetView>'
    return (
        f"<worksheet {MAIN}><sheetViews>{view}</sheetViews><cols>{columns}</cols>"
        f"<sheetData>{''.join(lines)}</sheetData></worksheet>"
    )


def _column_letters(column: int) -> str:
    """A for 0, Z for 25 and AA for 26."""
    before, last = divmod(column, 26)
    return (_column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _sheet_names(wanted: Iterable[str]) -> list[str]:
    """Excel calls a workbook damaged if a name is long, repeated or has certain marks."""
    names: dict[str, str] = {"history": ""}  # Excel keeps this one for itself.
    for each in wanted:
        words = NOT_IN_A_SHEET_NAME.sub(" ", each).split()
        name = " ".join(words)[:LONGEST_SHEET_NAME].strip(" '") or "Sheet"
        if name.lower() in names:
            name = first_free(name[: LONGEST_SHEET_NAME - 7], lambda one: one.lower() in names)
        names[name.lower()] = name
    return list(filter(None, names.values()))


def _links(parts: Parts) -> str:
    links = "".join(
        f'<Relationship Id="rId{n}" Type="{LINKS}/{kind}" Target="{path}"/>'
        for n, (path, kind) in enumerate(parts.items(), 1)
    )
    return f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>'


def _content_types(parts: Parts) -> str:
    family = "application/vnd.openxmlformats"
    overrides = "".join(
        f'<Override PartName="/xl/{path}" '
        f'ContentType="{family}-officedocument.spreadsheetml.{kind}+xml"/>'
        for path, kind in {"workbook.xml": "sheet.main", **parts}.items()
    )
    return (
        f'<Types xmlns="{SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{family}-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
    )
