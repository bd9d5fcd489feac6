import re

from controller.pages.controls import Listing
from model.columns import Column, DataTable
from model.list_reader import read_sheets
from model.sheets.kit import document, name_and_date, page, picture, table, tag
from model.spreadsheet import csv_bytes
from model.xlsx import workbook_bytes

MARKS = DataTable(
    [
        Column("Pupil", lambda row: row[0], width=3),
        Column("Mark", lambda row: row[1]),
        Column("Note", lambda _: ""),
    ],
    [("<Ana>", 0), ("=Ben", "")],
).without_empty_columns()


def test_one_table_serves_the_screen_a_file_and_a_page():
    listing = Listing("rows", "Marks", {})
    listing.show(MARKS)
    assert (listing.columns, listing.row(0)) == ({"Pupil": 3, "Mark": 1}, ["<Ana>", "0"])
    lines = csv_bytes(MARKS.with_headings()).decode("utf-8-sig").split()
    assert lines == ["Pupil,Mark", "<Ana>,0", "'=Ben,"]
    assert '<th scope="row">&lt;Ana&gt;</th><td class="number">0</td>' in table(MARKS)


def test_a_workbook_has_several_sheets_with_names_that_excel_takes():
    names = ["Marks", "marks", "Red/Blue: [1]", "History", "A very long name for one small sheet"]
    sheets = read_sheets(workbook_bytes({name: [[name, "x"]] for name in names}))
    assert [sheet.rows[-1].cells[0] for sheet in sheets] == names
    assert [sheet.name for sheet in sheets] == [
        "Marks",
        "marks (2)",
        "Red Blue 1",
        "History (2)",
        "A very long name for one small",
    ]


def test_text_stays_text_wherever_it_goes():
    text = '"><script>'
    parts = (name_and_date(text), tag("p", text, lang=text), picture(b"GIF89a", text))
    html = document(text, [page(text, *parts, picture(b"damaged", text))])
    assert "<script" not in html
    assert html.count("&quot;&gt;&lt;script&gt;") == 7
    assert re.findall('src="(.*?)"', html) == ["data:image/gif;base64,R0lGODlh"]
