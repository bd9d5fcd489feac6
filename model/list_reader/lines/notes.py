"""Lines that are about the list and not part of it: settings, comments, rules and code fences."""

from __future__ import annotations

import re

from model.list_reader.sheet import Row, RowLook, Sheet

SETTING = re.compile(
    r'"?sep=(?P<mark>.)"?[,;\t]*|#(?P<name>separator|html|tags|columns|deck|notetype|if matches'
    r"|(?:guid|notetype|deck|tags) column):(?P<value>.*)",
    re.I,
)
SEPARATOR_NAMES = {
    "\t": "tab",
    ",": "comma",
    ";": "semicolon",
    "|": "bar",
    "pipe": "bar",
    ":": "colon",
}
DECORATION = re.compile(r"(?:```|~~~)\w*|//\s.*|(?=.*?[-=_*─═]{3})[-=_*─═+|:\s]+|\|[-|: ]+")
UNDERLINE = re.compile(r"[-=─═+|:\s]+")
EMPTY_ROW = re.compile(r'[\s,;|"]*')
MOST_ANKI_COLUMNS = 30


def take_notes(sheet: Sheet) -> str:
    """Remove such lines, and return the separator's name if one of them gives it."""
    rows: list[Row] = []
    settings: dict[str, str] = {}
    for row in sheet.rows:
        text = row.cells[0].strip()
        if text[:1].isalnum() and (rows or "=" not in text):
            rows.append(row)
        elif not rows and (setting := SETTING.fullmatch(row.cells[0].rstrip(" "))):
            name = (setting["name"] or "separator").lower()
            settings[name] = setting["mark"] or setting["value"]
            sheet.leave_out(row, "it is a setting for another program")
        elif len(text) < 1000 and DECORATION.fullmatch(text):
            is_below_the_top = len(rows) > 1 and rows[-1].line == rows[-2].line + 1
            underlines = rows and rows[-1].line == row.line - 1 and UNDERLINE.fullmatch(text)
            if underlines and (not is_below_the_top or "|" in text):
                rows[-1] = rows[-1].looking(RowLook.STRONG)
            sheet.leave_out(row, "it is a comment or a decoration")
        elif not EMPTY_ROW.fullmatch(text):
            rows.append(row)
    sheet.rows = rows
    mark = settings.get("separator", "").lower()
    _name_anki_columns(sheet, settings)
    return SEPARATOR_NAMES.get(mark, mark if mark in SEPARATOR_NAMES.values() else "")


def _name_anki_columns(sheet: Sheet, settings: dict[str, str]) -> None:
    """Anki numbers its own columns. The first two of the others are a card's front and back."""
    if not sheet.rows or not settings.keys() - {"separator"}:
        return
    own = {
        value.strip(): name.removesuffix(" column")
        for name, value in settings.items()
        if name.endswith(" column")
    }
    sides = iter(re.split(r"[\t,;|]", settings.get("columns", "front,back")))
    names = [own.get(str(number)) or next(sides, "") for number in range(1, MOST_ANKI_COLUMNS)]
    while names and not names[-1]:
        names.pop()
    sheet.rows.insert(0, Row(0, tuple(names) or ("",), RowLook.HEADER))
