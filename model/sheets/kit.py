"""Pages to print, as one HTML file that has no script and fetches nothing.

Any text that is given to these functions is escaped. Only what they return, `Html`, is not.
"""

from __future__ import annotations

import base64
from collections.abc import Iterable
from html import escape
from typing import Any

from model.columns import Column, DataTable
from model.language import _, in_force
from model.spreadsheet import Cell, Number

# A page's content is at most 186 mm by 255 mm: as wide as A4 allows, and as tall as Letter does.
STYLE = """
@page { margin: 12mm; }
* { box-sizing: border-box; }
body { font: 11pt/1.25 Arial, Helvetica, sans-serif; color: #000; background: #fff;
       max-width: 186mm; margin: 0 auto; overflow-wrap: break-word; }
section + section { break-before: page; }
h1 { font-size: 18pt; margin: 0; }
h2 { font-size: 13pt; margin: 5mm 0 0; break-after: avoid; }
p { margin: 1.5mm 0; }
table { border-collapse: collapse; width: 100%; margin-top: 3mm; }
tr { break-inside: avoid; }
th, td { border: 1px solid #555; padding: 1mm 2mm; text-align: left; }
.number { text-align: right; white-space: nowrap; }
.count { text-align: right; width: 11mm; }
.centre { text-align: center; }
.long { overflow-wrap: anywhere; }
.name { display: flex; gap: 6mm; margin: 5mm 0 3mm; }
.name span { flex: 1; border-bottom: 1px solid #555; }
.name span:first-child { flex: 2; }
@media screen { body { padding: 10mm 0; } section + section { margin-top: 20mm; } }
"""
PICTURE_KINDS = {b"\x89PNG": "png", b"GIF8": "gif", b"\xff\xd8\xff": "jpeg"}


class Html(str):
    """Markup, which is not escaped again. A column's heading or cell may be this too."""


def joined(parts: Iterable[Cell], between: str = "") -> Html:
    texts = (each if isinstance(each, Html) else escape(str(each)) for each in parts)
    return Html(between.join(texts))


def tag(name: str, *content: Cell, **attributes: Cell) -> Html:
    """`tag("p.note", text, lang="fr")` has the class `note`. An empty attribute is left out."""
    name, *classes = name.split(".")
    attributes = {"class": " ".join(filter(None, classes)), **attributes}
    given = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value != ""
    )
    return Html(f"<{name}{given}>{joined(content)}</{name}>")


def picture(data: bytes, description: str) -> Html:
    """One that no browser could show gives way to its description."""
    kind = next((kind for start, kind in PICTURE_KINDS.items() if data.startswith(start)), "")
    if not kind:
        return joined([description])
    source = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    return Html(f'<img src="{source}" alt="{escape(description)}">')


def table(data: DataTable[Any], style: str = "") -> Html:
    """The first column heads the rows. On paper, the headings repeat on each page."""
    headings = (tag(f"th.{each.style}", each.heading, scope="col") for each in data.columns)
    rows = (
        tag("tr", *(_cell(column, row, at == 0) for at, column in enumerate(data.columns)))
        for row in data.rows
    )
    body = tag("tbody", joined(rows, "\n"))
    return tag(f"table.{style}", tag("thead", tag("tr", *headings)), body)


def byline(*facts: str, code: str = "") -> Html:
    """The line under a heading, ending in the class code if there is one."""
    return tag(
        "p", " · ".join(filter(None, (*facts, code and _("Class code {code}").format(code=code))))
    )


def name_and_date(pupil: str = "") -> Html:
    """Lines to write on. A name that is known is filled in."""
    return tag(
        "p.name", tag("span", _("Name:"), " ", pupil and tag("b", pupil)), tag("span", _("Date:"))
    )


def page(heading: str, *parts: Html, style: str = "") -> Html:
    """It starts on a new piece of paper, and runs on to more if it has to."""
    return tag(f"section.{style}", joined([tag("h1", heading), *parts], "\n"))


def document(title: str, pages: Iterable[Html], style: str = "") -> str:
    """The whole file. `style` is CSS of our own, which is added to the common style."""
    body = joined(pages, "\n")
    return f"""<!DOCTYPE html>
<html lang="{in_force().code}">
<head>
<meta charset="utf-8">
{tag("title", title)}
<style>{STYLE}{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def _cell(column: Column[Any], row: object, heads_the_row: bool) -> Html:
    value = column.value(row)
    style = column.style or ("number" if isinstance(value, (int, Number)) else "")
    return tag(f"th.{style}", value, scope="row") if heads_the_row else tag(f"td.{style}", value)
